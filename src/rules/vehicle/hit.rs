//! What a hit does to a vehicle's parts, once its armor has been worked out.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{
    Component, Place, Seat, VehicleSheet,
    figures::{Facing, Liters, VehicleFeature},
};
use crate::rules::{
    combat::hit::DamageProfile,
    dice::Dice,
    rating::Rating,
    roll::Die,
    sheet::{
        gear::{Item, ItemId},
        weapon::WeaponClass,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum VehiclePart {
    /// The first ten are inside, in the order of a d10.
    Fuel,
    Engine,
    Suspension,
    Ammunition,
    Cargo,
    Driver,
    Passenger,
    Gunner,
    Commander,
    Radio,
    /// Or tracks.
    Wheels,
    Weapon,
    FireControl,
    Antenna,
    Stores,
    ExposedOccupant,
    Ricochet,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartEffect {
    /// The part is absent, or its own armor held.
    None,
    Fuel {
        lost: Liters,
        ignites: bool,
    },
    Reliability {
        lost: u32,
        left: u32,
    },
    Ammunition {
        is_all_lost: bool,
        explodes: Option<Rating>,
    },
    /// `left` is its reliability. Something with none loses a piece.
    Item {
        name: String,
        left: Option<u32>,
    },
    Disabled,
    /// By their position among those aboard.
    Occupant(usize),
    Ricochet,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartHit {
    pub part: VehiclePart,
    pub absorbed: u32,
    pub effect: PartEffect,
}

/// A hit on its way through a vehicle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartHits {
    /// The d10 for the first part, unless that was called.
    pub face: Option<u8>,
    pub parts: Vec<PartHit>,
    /// What no part absorbed.
    pub lost: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Impact {
    pub profile: DamageProfile,
    /// From further successes and ammo sixes.
    pub bonus: u32,
    /// What the armor let through.
    pub through: u32,
    pub facing: Facing,
    pub called: Option<VehiclePart>,
    pub explosive: Option<Rating>,
}

/// The successes of two dice of this size.
pub fn successes_of_two(size: Rating, dice: &mut dyn Dice) -> u32 {
    let sides = size.sides();
    (0..2).map(|_| Die { sides, face: dice.roll(sides), was: None }.successes()).sum()
}

/// No die is rolled where there is no choice.
fn pick(count: usize, dice: &mut dyn Dice) -> usize {
    if count > 1 { dice.number(count as u32) as usize - 1 } else { 0 }
}

fn rounds(item: &Item) -> u32 {
    item.magazine().map_or(0, |magazine| magazine.loaded + magazine.spares.iter().sum::<u32>())
}

impl VehicleSheet {
    /// `aboard` has the living. The result says what reaches them, and all else is done to the vehicle.
    pub fn take_hit(&mut self, impact: Impact, aboard: &[Place], dice: &mut dyn Dice) -> PartHits {
        if impact.through > 0 && impact.called.is_none() {
            return self.penetrate(impact, aboard, dice);
        }
        let face = impact.called.is_none().then(|| {
            // Only a hit on the side can strike the wheels, so elsewhere the die has no 1.
            if impact.facing == Facing::Side { dice.roll(10) } else { 1 + dice.roll(9) }
        });
        let part = impact.called.unwrap_or(match face {
            Some(1) => VehiclePart::Wheels,
            Some(2) => VehiclePart::Weapon,
            Some(3) => VehiclePart::FireControl,
            Some(4) => VehiclePart::Antenna,
            Some(5 | 6) => VehiclePart::Stores,
            Some(7 | 8) => VehiclePart::ExposedOccupant,
            _ => VehiclePart::Ricochet,
        });
        let absorbed = impact.profile.damage + impact.bonus;
        let effect = self.strike_outside(part, impact, aboard, dice).filter(|_| absorbed > 0);
        PartHits { face, parts: vec![PartHit { part, absorbed, effect: effect.unwrap_or(PartEffect::None) }], lost: 0 }
    }

    fn strike_outside(
        &mut self,
        part: VehiclePart,
        impact: Impact,
        aboard: &[Place],
        dice: &mut dyn Dice,
    ) -> Option<PartEffect> {
        let Impact { profile, bonus, .. } = impact;
        let through = |armor: u32| {
            let damage = (profile.damage + bonus).saturating_sub(profile.effective_protection(armor));
            Some(damage).filter(|&damage| damage > 0 && !profile.is_stopped_by(armor))
        };
        let damage = through(0)?;
        match part {
            VehiclePart::Wheels if self.reliability > 0 => {
                Some(self.wear(through(self.armor_at(Facing::Side).div_ceil(2))?))
            }
            VehiclePart::Weapon => {
                let main = self.weapons().next()?.id;
                let id = self.pick_item(|sheet, item| sheet.mounted.contains(&item.id), dice)?;
                let is_armored = id == main && self.has(VehicleFeature::Turret);
                let damage = through(if is_armored { self.armor_at(Facing::Front).div_ceil(2) } else { 0 })?;
                Some(self.damage_item(id, damage)?.1)
            }
            VehiclePart::FireControl => self.disable(Component::FireControl),
            VehiclePart::Antenna => self.disable(Component::Antenna),
            VehiclePart::Stores => {
                let id = self.pick_item(|sheet, item| sheet.outside.contains(&item.id), dice)?;
                Some(self.damage_item(id, damage)?.1)
            }
            VehiclePart::ExposedOccupant => {
                let exposed = Vec::from_iter((0..aboard.len()).filter(|&at| aboard[at].is_exposed));
                exposed.get(pick(exposed.len(), dice)).copied().map(PartEffect::Occupant)
            }
            VehiclePart::Ricochet => Some(PartEffect::Ricochet),
            _ => None,
        }
    }

    fn penetrate(&mut self, impact: Impact, aboard: &[Place], dice: &mut dyn Dice) -> PartHits {
        let face = dice.roll(10);
        let mut hits = PartHits { face: Some(face), parts: Vec::new(), lost: impact.through };
        for &part in VehiclePart::VARIANTS.iter().take(face.into()).rev() {
            let seats: &[Seat] = match part {
                VehiclePart::Driver => &[Seat::Driver],
                VehiclePart::Passenger => &[Seat::Passenger, Seat::Cargo],
                VehiclePart::Gunner => &[Seat::Gunner],
                VehiclePart::Commander => &[Seat::Commander],
                _ => &[],
            };
            let mut people = Vec::from_iter((0..aboard.len()).filter(|&at| seats.contains(&aboard[at].seat)));
            while hits.lost > 0 && !people.is_empty() {
                let absorbed = hits.lost.min(impact.profile.crit.unwrap_or(u32::MAX).max(1));
                hits.lost -= absorbed;
                let effect = PartEffect::Occupant(people.remove(pick(people.len(), dice)));
                hits.parts.push(PartHit { part, absorbed, effect });
            }
            if hits.lost > 0
                && let Some((absorbed, effect)) = self.strike_inside(part, hits.lost, impact.explosive, dice)
            {
                hits.lost -= absorbed;
                hits.parts.push(PartHit { part, absorbed, effect });
            }
        }
        hits
    }

    /// What the part absorbs, and the effect. `None` if it is absent or disabled.
    fn strike_inside(
        &mut self,
        part: VehiclePart,
        damage: u32,
        explosive: Option<Rating>,
        dice: &mut dyn Dice,
    ) -> Option<(u32, PartEffect)> {
        let has_engine = self.figures.fuel.is_some();
        match part {
            VehiclePart::Fuel if has_engine && self.tank() >= Liters::ONE => {
                let before = self.fuel;
                self.tank_hits += 1;
                self.fuel = before.min(self.tank());
                let ignites = before.0 > 0 && explosive.is_some_and(|power| successes_of_two(power, dice) > 0);
                if ignites {
                    (self.is_wrecked, self.fuel) = (true, Liters(0));
                }
                Some((1, PartEffect::Fuel { lost: Liters(before.0 - self.fuel.0), ignites }))
            }
            VehiclePart::Engine if has_engine && self.reliability > 0 => Some((damage, self.wear(damage))),
            VehiclePart::Suspension if self.reliability > 0 => Some((damage.min(self.reliability), self.wear(damage))),
            VehiclePart::Ammunition if self.weapons().any(|weapon| rounds(weapon) > 0) => {
                Some((damage.min(2), self.destroy_ammunition(damage >= 2, dice)))
            }
            VehiclePart::Cargo => {
                let is_inside =
                    |sheet: &Self, item: &Item| !sheet.mounted.contains(&item.id) && !sheet.outside.contains(&item.id);
                let id = self.pick_item(is_inside, dice)?;
                self.damage_item(id, damage)
            }
            VehiclePart::Radio => Some((1, self.disable(Component::Radio)?)),
            _ => None,
        }
    }

    fn destroy_ammunition(&mut self, is_all_lost: bool, dice: &mut dyn Dice) -> PartEffect {
        let stocked = self.weapons().filter(|item| rounds(item) > 0).filter_map(|item| item.weapon.as_ref());
        let heavy = stocked.filter(|weapon| weapon.class == Some(WeaponClass::Heavy)).filter_map(|weapon| weapon.blast);
        let strongest = heavy.max_by_key(|power| power.sides()).filter(|_| is_all_lost || dice.roll(6) >= 4);
        let explodes = strongest.map(|power| match power {
            Rating::D => Rating::C,
            Rating::C => Rating::B,
            Rating::B | Rating::A => Rating::A,
        });
        self.is_wrecked |= explodes.is_some();
        let is_all_lost = is_all_lost || explodes.is_some();
        for item in self.gear.items.iter_mut().filter(|item| self.mounted.contains(&item.id)) {
            let left = if is_all_lost { 0 } else { rounds(item) / 2 };
            let Some(magazine) = item.magazine_mut() else { continue };
            magazine.loaded = magazine.loaded.min(left);
            magazine.spares.clear();
            magazine.stow(left - magazine.loaded);
        }
        PartEffect::Ammunition { is_all_lost, explodes }
    }

    fn wear(&mut self, damage: u32) -> PartEffect {
        let lost = damage.min(self.reliability);
        self.reliability -= lost;
        PartEffect::Reliability { lost, left: self.reliability }
    }

    fn disable(&mut self, component: Component) -> Option<PartEffect> {
        (self.works(component) && self.disabled.insert(component)).then_some(PartEffect::Disabled)
    }

    /// A random one of those that pass the test and are not broken.
    fn pick_item(&self, test: impl Fn(&Self, &Item) -> bool, dice: &mut dyn Dice) -> Option<ItemId> {
        let is_whole = |item: &&Item| item.count > 0 && item.reliability.is_none_or(|reliability| reliability.now > 0);
        let items = Vec::from_iter(self.gear.items.iter().filter(is_whole).filter(|item| test(self, item)));
        Some(items.get(pick(items.len(), dice))?.id)
    }

    /// Something with no reliability absorbs a point and loses a piece, which is our own rule.
    fn damage_item(&mut self, id: ItemId, damage: u32) -> Option<(u32, PartEffect)> {
        let item = self.gear.get_mut(id)?;
        let absorbed = item.reliability.map_or(1, |reliability| reliability.now).min(damage);
        item.wear(absorbed);
        let (name, left) = (item.name.clone(), item.reliability.map(|reliability| reliability.now));
        if left.is_none() {
            self.gear.take(id, Some(1));
        }
        Some((absorbed, PartEffect::Item { name, left }))
    }
}
