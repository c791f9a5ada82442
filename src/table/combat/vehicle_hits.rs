//! What hits do to a vehicle and to those aboard, and applying it.

use serde::{Deserialize, Serialize};

use super::{
    outcomes::{self, TargetOutcome},
    participants::{Combatants, Participant},
    suppression,
};
use crate::{
    rules::{
        combat::{
            hit::{DamageProfile, Hit},
            mark::CombatantState,
            situation::Cover,
        },
        dice::{Dice, RepeatedDice},
        location::HitLocation,
        notation::Notation,
        options::Ablation,
        rating::Rating,
        sheet::gear::Kit,
        vehicle::{
            Place,
            figures::Facing,
            hit::{Impact, PartEffect, PartHits, VehiclePart, successes_of_two},
        },
    },
    table::{Person, Result, Tx, VehicleId, characters::Character, fights::links, vehicles::Vehicle},
};

/// Each success of its dice is a point of damage, whatever the armor.
const FIRE: DamageProfile = DamageProfile { damage: 1, crit: Some(2), armor: 0 };
const FUEL_FIRE: Rating = Rating::C;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct VehicleOutcome {
    pub facing: Facing,
    /// For the first hit.
    pub called: Option<VehiclePart>,
    pub explosive: Option<Rating>,
    /// For each of the outcome's hits.
    pub parts: Vec<PartHits>,
    /// The living who were aboard when it was hit, as [`PartEffect::Occupant`] counts them.
    pub aboard: Option<Vec<(Participant, Place)>>,
    /// What reaches each person, in order. One person may have several.
    pub people: Vec<(HarmSource, TargetOutcome)>,
    /// Once applied: those who have checked after a penetration, and whether each must bail out.
    pub bails: Vec<(Participant, bool)>,
    pub is_wrecked: bool,
    /// Apply found the vehicle changed since the hits were worked out.
    pub has_changed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum HarmSource {
    Hit,
    Blast,
    Fire,
    Ricochet,
}

/// Those aboard while hits are worked out, each with their gear as the hits so far have left it.
struct Occupants {
    people: Vec<(Participant, Place, Kit)>,
    ablation: Ablation,
    harms: Vec<(HarmSource, TargetOutcome)>,
}

impl Occupants {
    fn hit(
        &mut self,
        at: usize,
        source: HarmSource,
        profile: DamageProfile,
        bonus: u32,
        dice: &mut dyn Dice,
    ) -> Option<&mut TargetOutcome> {
        let (who, _, kit) = self.people.get_mut(at)?;
        let mut hit = Hit::new(None, bonus, dice);
        let ignores_armor = source == HarmSource::Fire;
        let armor = kit.armor_at(hit.location).filter(|_| !ignores_armor);
        hit.work_out(profile, armor.as_ref().map_or(0, |armor| armor.rating), 0, self.ablation, dice);
        armor.into_iter().for_each(|armor| armor.rating -= u32::from(hit.outcome.armor.ablated));
        let outcome = TargetOutcome {
            hits: vec![hit],
            ignores_armor,
            ..TargetOutcome::new(who.clone(), profile, Cover::default(), 0)
        };
        Some(&mut self.harms.push_mut((source, outcome)).1)
    }

    /// Rolls two dice against each who is `reached`.
    fn expose(&mut self, source: HarmSource, size: Rating, reached: impl Fn(Place) -> bool, dice: &mut dyn Dice) {
        let profile = if source == HarmSource::Fire { FIRE } else { DamageProfile::of_blast(size) };
        for at in Vec::from_iter((0..self.people.len()).filter(|&at| reached(self.people[at].1))) {
            if let Some(bonus) = successes_of_two(size, dice).checked_sub(1) {
                self.hit(at, source, profile, bonus, dice);
            }
        }
    }

    /// `is_outside_blast`: it reaches those who are exposed by itself.
    fn take(&mut self, impact: Impact, hits: &PartHits, is_outside_blast: bool, dice: &mut dyn Dice) {
        for hit in &hits.parts {
            match hit.effect {
                PartEffect::Occupant(at) if hit.part == VehiclePart::ExposedOccupant => {
                    let outcome = self.hit(at, HarmSource::Hit, impact.profile, impact.bonus, dice);
                    outcome.into_iter().for_each(|outcome| outcome.suppresses = true);
                }
                PartEffect::Occupant(at) => drop(self.hit(
                    at,
                    HarmSource::Hit,
                    DamageProfile { damage: hit.absorbed, ..impact.profile },
                    0,
                    dice,
                )),
                PartEffect::Ammunition { explodes: Some(power), .. } => {
                    self.expose(HarmSource::Blast, power, |_| true, dice)
                }
                PartEffect::Fuel { ignites: true, .. } => self.expose(HarmSource::Fire, FUEL_FIRE, |_| true, dice),
                _ => {}
            }
        }
        if let Some(power) = impact.explosive.filter(|_| impact.through > 0) {
            self.expose(HarmSource::Blast, power, |place| !(is_outside_blast && place.is_exposed), dice);
        }
    }
}

/// An NPC counts as hidden if they are so in any fight, or if the vehicle is in this fight and they are not.
async fn living_aboard(tx: &Tx<'_>, combatants: &Combatants, vehicle: &Vehicle) -> Result<Vec<(Participant, Place)>> {
    let hidden = links::hidden_sheets(tx).await?;
    let is_in_fight = combatants.vehicle(vehicle.id).is_some();
    let living = vehicle.crew(tx).await?.into_iter().filter(|(character, _)| !character.sheet().dead);
    let occupant = |(character, place): (Character, Place)| {
        let mut who = combatants.of_character(&character);
        if who.npc && who.combatant_ref.is_none() && (is_in_fight || hidden.contains(&character.id)) {
            who.name.clear();
        }
        (who, place)
    };
    Ok(living.map(occupant).collect())
}

impl TargetOutcome {
    /// A hit on a vehicle rolls no location, and meets cover as a torso does.
    pub(super) fn fixed_location(&self) -> Option<HitLocation> {
        self.target.vehicle.map(|_| HitLocation::Torso)
    }

    pub(super) fn has_penetrated(&self) -> bool {
        self.vehicle.is_some() && self.hits.iter().any(|hit| hit.outcome.damage > 0)
    }

    /// Its target, and those aboard.
    pub(super) fn participants(&self) -> impl Iterator<Item = &Participant> {
        let others = self.vehicle.iter().flat_map(|vehicle| {
            vehicle
                .aboard
                .iter()
                .flatten()
                .map(|(who, _)| who)
                .chain(vehicle.people.iter().map(|(_, harm)| &harm.target))
        });
        [&self.target].into_iter().chain(others)
    }

    /// Works the hits out in turn against the vehicle as it is now, and returns what they leave of it.
    pub(super) async fn work_out_on_vehicle(&mut self, tx: &mut Tx<'_>, id: VehicleId) -> Result<Vehicle> {
        let mut vehicle = Vehicle::load(tx, id).await?;
        let combatants = Combatants::read(tx).await?;
        let outcome = self.vehicle.get_or_insert_default();
        if outcome.aboard.is_none() {
            outcome.aboard = Some(living_aboard(tx, &combatants, &vehicle).await?);
        }
        let mut people = Vec::new();
        for (who, place) in outcome.aboard.iter().flatten() {
            let gear = who.character(tx).await?.map(|character| character.sheet().gear.clone());
            people.push((who.clone(), *place, gear.unwrap_or_default()));
        }
        let places = Vec::from_iter(people.iter().map(|&(_, place, _)| place));
        let mut occupants = Occupants { people, ablation: tx.settings.rules.ablation, harms: Vec::new() };
        let (facing, explosive) = (outcome.facing, outcome.explosive);
        outcome.parts.clear();
        outcome.has_changed = false;
        for (at, hit) in self.hits.iter_mut().enumerate() {
            let called = outcome.called.filter(|_| at == 0);
            let by_hand = hit.set_damage;
            // A called shot never penetrates.
            hit.set_damage = called.map(|_| 0).or(by_hand);
            let on_armor = DamageProfile { crit: None, ..self.profile };
            hit.work_out(
                on_armor,
                vehicle.sheet.armor_at(facing),
                self.cover.at(hit.location),
                occupants.ablation,
                &mut *tx.dice,
            );
            hit.set_damage = by_hand;
            if by_hand == Some(0) {
                outcome.parts.push(PartHits::default());
                continue;
            }
            vehicle.sheet.armor[facing as usize] -= u32::from(hit.outcome.armor.ablated);
            let impact = Impact {
                profile: self.profile,
                bonus: hit.bonus,
                through: hit.outcome.damage,
                facing,
                called,
                explosive,
            };
            let dice = &mut RepeatedDice::new(&mut hit.part_dice, &mut *tx.dice);
            let parts = outcome.parts.push_mut(vehicle.sheet.take_hit(impact, &places, dice));
            occupants.take(impact, parts, self.blast.is_some(), dice);
        }
        let ricochets = outcome.parts.iter().flat_map(|hits| &hits.parts).any(|hit| hit.effect == PartEffect::Ricochet);
        if let Some(own) = combatants.vehicle(id).filter(|_| ricochets && self.blast.is_none()) {
            let on_foot = combatants
                .in_fight
                .iter()
                .filter(|who| who.aboard.is_none() && !who.down && !who.hidden && who.distance_to(own) == Some(0));
            let check = |who: Participant| {
                (HarmSource::Ricochet, TargetOutcome { target: who, suppresses: true, ..TargetOutcome::default() })
            };
            occupants.harms.extend(on_foot.map(Participant::from).map(check));
        }
        for (_, harm) in &mut occupants.harms {
            Box::pin(harm.work_out(tx)).await?;
        }

        outcome.people = occupants.harms;
        outcome.is_wrecked = vehicle.sheet.is_wrecked;
        self.injuries = vec![None; self.hits.len()];
        Ok(vehicle)
    }

    /// Works it out again, and says whether the vehicle has changed so that other parts are hit, or to another effect.
    pub(super) async fn is_overtaken(&mut self, tx: &mut Tx<'_>) -> Result<bool> {
        let Some(id) = self.target.vehicle else { return Ok(false) };
        let parts = |outcome: &Self| outcome.vehicle.as_ref().map(|vehicle| vehicle.parts.clone());
        let shown = parts(self);
        self.work_out_on_vehicle(tx, id).await?;
        Ok(parts(self) != shown)
    }

    /// Applies all of it, and rolls every check that it calls for.
    pub(super) async fn apply_to_vehicle(&mut self, tx: &mut Tx<'_>, id: VehicleId, by: Option<Person>) -> Result<()> {
        let mut vehicle = self.work_out_on_vehicle(tx, id).await?;
        vehicle.save(tx)?;
        let has_penetrated = self.has_penetrated();
        let outcome = self.vehicle.get_or_insert_default();
        let mut checked = Vec::new();
        for (_, harm) in &mut outcome.people {
            harm.suppresses &= !checked.contains(&harm.target);
            checked.extend(harm.suppresses.then(|| harm.target.clone()));
            Box::pin(outcomes::apply_to_target(tx, harm, None)).await?;
            if harm.awaits_check() && harm.target.sheet.is_some() {
                harm.suppression_check = Some(suppression::check(tx, &harm.target, &Notation::default(), None).await?);
            }
        }
        let is_aboard = |who: &Participant| who.sheet.and_then(|sheet| vehicle.place_of(sheet)).is_some();
        for (who, _) in outcome.aboard.iter().flatten().filter(|(who, _)| has_penetrated && is_aboard(who)) {
            if who.character(tx).await?.is_some_and(|character| character.sheet().down().is_none()) {
                let roll = suppression::roll_coolness(tx, who, &Notation::default(), None).await?;
                let bails = roll.is_none_or(|(roll, _)| roll.successes() == 0);
                if let Some(combatant_ref) = who.combatant_ref.filter(|_| bails) {
                    combatant_ref.mark(tx, CombatantState::BailingOut).await?;
                }
                outcome.bails.push((who.clone(), bails));
            }
        }
        (self.applied, self.applied_by) = (true, by);
        Ok(())
    }
}
