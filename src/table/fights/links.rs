//! What the rest of the table needs of a fight: the sheets behind its combatants, and their marks.

use serde::{Deserialize, Serialize};

use super::{
    EntryMember, Fight, FightEntry, TurnRef,
    effects::FightEffect,
    maps::{Battlefield, Position},
    marks::CombatantMark,
};
use crate::{
    limits::{FIGHTS_PER_CAMPAIGN, SHEET_NUMBER},
    rules::{
        combat::{
            actions::CombatAction,
            mark::{CombatantState, MarkLabel},
            situation::{Aim, Cover},
        },
        game::AnySheet,
        initiative::{
            ActorNumber, FightMoment,
            setup::{InitiativeProfile, InitiativeSetup},
        },
        names::same,
        sheet::{FourthEditionSheet, Incapacitation, ammo, gear::Item},
    },
    store::ScanDirection,
    table::{
        ChannelId, CharacterId, FightId, Person, Result, SceneId, Tx, VehicleId, characters::AnyCharacter, vehicles,
    },
};

/// One combatant's place in one fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CombatantRef {
    channel: ChannelId,
    pub(in crate::table) fight: FightId,
    pub(in crate::table) actor: ActorNumber,
    pub(in crate::table) number: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Combatant {
    pub combatant_ref: CombatantRef,
    pub name: String,
    pub group: Option<String>,
    pub owner: Person,
    pub npc: bool,
    pub hidden: bool,
    /// Whether the caller can see this combatant.
    pub seen: bool,
    pub sheet: Option<CharacterId>,
    /// Set if this is a vehicle, which can be attacked and does not act.
    pub vehicle: Option<VehicleId>,
    pub aboard: Option<super::vehicles::Aboard>,
    /// The caller acts as this NPC when they name no one.
    pub is_default_npc: bool,
    pub acting: bool,
    /// The labels of the marks in effect.
    pub marks: Vec<MarkLabel>,
    pub prone: bool,
    pub ambushing: bool,
    pub suppressed: bool,
    /// Incapacitated or dead.
    pub down: bool,
    pub dead: bool,
    pub status: SheetStatus,
    /// Those taken in this round.
    pub actions: Vec<CombatAction>,
    pub counts_actions: bool,
    pub acting_order: super::actions::ActingOrder,
    pub position: Position,
}

impl Combatant {
    pub fn has(&self, state: CombatantState) -> bool {
        self.marks.contains(&MarkLabel::State(state))
    }

    /// They can be hit only through their vehicle.
    pub fn is_shielded(&self) -> bool {
        self.aboard.is_some_and(|aboard| !aboard.place.is_exposed)
    }

    pub fn is_able(&self) -> bool {
        !self.down && !self.suppressed
    }

    /// In hexes, if both are on the map.
    pub fn distance_to(&self, other: &Self) -> Option<u32> {
        Some(self.position.hex?.distance(other.position.hex?))
    }

    pub fn may_strike_freely(&self, target: CombatantRef) -> bool {
        self.position.free_blow.is_some_and(|(member, _)| member == target.into())
    }

    /// The aim that they have from an earlier action. Overwatch counts as aimed.
    pub fn held_aim(&self) -> Option<Aim> {
        let is_aiming = self.has(CombatantState::Aiming) || self.has(CombatantState::Overwatch);
        self.has(CombatantState::ScopeAiming).then_some(Aim::Scope).or(is_aiming.then_some(Aim::Fast))
    }
}

#[derive(Clone, Debug)]
pub struct HeldWeapon {
    pub name: String,
    /// Rounds left and the capacity, if they are counted.
    pub rounds: Option<(u32, u32)>,
    pub jammed: bool,
    pub can_reload: bool,
}

impl HeldWeapon {
    pub(in crate::table) fn of(sheet: &FourthEditionSheet, item: &Item) -> Self {
        let magazine = item.magazine().filter(|_| sheet.counts_ammo);
        let has_loose =
            ammo::calibre_of_weapon(item).is_some_and(|calibre| ammo::loose_count(&sheet.gear, calibre) > 0);
        Self {
            name: item.name.clone(),
            rounds: magazine.map(|magazine| (magazine.loaded, magazine.capacity)),
            jammed: item.weapon.as_ref().is_some_and(|weapon| weapon.jammed),
            can_reload: magazine.is_some_and(|magazine| {
                magazine.spares.iter().any(|&spare| spare > magazine.loaded)
                    || has_loose && magazine.loaded < magazine.capacity
            }),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rounds.is_some_and(|(left, _)| left == 0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SheetStatus {
    pub down: Option<Incapacitation>,
    pub damage: u32,
    /// Alive, with a lethal injury.
    pub dying: bool,
    /// In a classic game's fight.
    pub profile: Option<InitiativeProfile>,
}

impl SheetStatus {
    fn of(sheet: &AnySheet, setup: Option<InitiativeSetup>) -> Self {
        let profile = setup.and_then(|setup| setup.profile_from_sheet(sheet));
        match sheet {
            AnySheet::Fourth(sheet) => Self {
                down: sheet.down(),
                damage: sheet.damage,
                dying: !sheet.dead && sheet.worst_injury().is_some(),
                profile: None,
            },
            AnySheet::V22(own) => Self { damage: own.damage.total(), profile, ..Self::default() },
            AnySheet::Owb(own) => Self { damage: own.damage.unsigned_abs(), profile, ..Self::default() },
        }
    }
}

impl EntryMember {
    pub(super) fn of(character: &AnyCharacter, number: Option<u32>) -> Self {
        Self { number, sheet: Some(character.id), state: SheetStatus::of(character.sheet(), None), ..Self::default() }
    }
}

impl FightEntry {
    pub(super) fn sheets(&self) -> impl Iterator<Item = CharacterId> {
        self.members.iter().filter_map(|member| member.sheet)
    }
}

impl Fight {
    /// A player's entry follows its sheet to a new player, and to a new name that is free.
    pub(super) async fn read_sheets(&mut self, tx: &Tx<'_>) -> Result<()> {
        let names = Vec::from_iter(self.entries.iter().map(|entry| entry.name.clone()));
        let setup = self.setup();
        let mut boarded = Vec::new();
        for entry in &mut self.entries {
            // Each member of a White Box group has the hit points of its sheet.
            if let Some(model) = entry.model.filter(|_| setup.is_some())
                && let Some(AnySheet::Owb(model)) =
                    AnyCharacter::read(tx, model).await?.as_ref().map(AnyCharacter::sheet)
            {
                for member in entry.members.iter_mut().filter(|member| member.sheet.is_none()) {
                    member.state.down =
                        model.max_hp.filter(|hp| member.damage >= hp.unsigned_abs()).map(|_| Incapacitation::Dead);
                }
            }
            for member in &mut entry.members {
                let Some(id) = member.sheet else { continue };
                let Some(character) = AnyCharacter::read(tx, id).await? else { continue };
                member.state = SheetStatus::of(character.sheet(), setup);
                boarded.extend(character.vehicle.filter(|_| setup.is_none()));
                if let AnySheet::Fourth(sheet) = character.sheet() {
                    member.held = sheet.gear.in_hand().map(|item| HeldWeapon::of(sheet, item));
                    if character.vehicle.is_some() {
                        let gunner = vehicles::with_mounted_weapons(tx, character.clone().of_game()?).await?;
                        member.held = gunner.sheet().gear.in_hand().map(|item| HeldWeapon::of(sheet, item));
                    }
                }
                // No death rolls are due from someone who has since died or been saved.
                if !member.state.dying {
                    member.death_rolls = 0;
                }
                if let Some(owner) = character.owner.filter(|_| member.number.is_none()) {
                    entry.owner = owner;
                    if !names.iter().any(|name| same(name, &character.name)) {
                        entry.name = character.name;
                    }
                }
            }
        }
        // Anyone may try anew on someone who has got up and falls again.
        let members = self.entries.iter().flat_map(|entry| &entry.members);
        let down = Vec::from_iter(members.filter_map(|member| member.state.down.and(member.sheet)));
        for member in self.entries.iter_mut().flat_map(|entry| &mut entry.members) {
            member.actions.tried.retain(|(patient, _)| down.contains(patient));
        }
        self.read_vehicles(tx, boarded).await
    }

    /// The caller's NPC whose turn it is. During another player's turn, the caller's first hidden NPC whose turn waits.
    pub(super) fn default_npc(&self, tx: &Tx<'_>) -> Option<&FightEntry> {
        match self.acting() {
            Some(entry) if entry.npc && entry.is_played_by(tx) => Some(entry),
            Some(entry) if entry.owner.id == tx.caller.person.id => None,
            _ => self.waiting_turns(tx).first().map(|(entry, _)| *entry),
        }
    }
}

/// The sheets in any of the campaign's fights, each with whether it is hidden there.
pub(in crate::table) async fn sheets_in_play(tx: &Tx<'_>) -> Result<Vec<(CharacterId, bool)>> {
    let mut fights = tx.scan::<Fight>("", None, ScanDirection::Ascending, FIGHTS_PER_CAMPAIGN).await?;
    // A scan does not show what this action has done to the fight here.
    let here = tx.fight_channel.to_string();
    fights.retain(|(channel, _)| *channel != here);
    fights.extend(tx.get::<Fight>(&here).await?.map(|fight| (here, fight)));
    let entries = fights.iter().flat_map(|(_, fight)| &fight.entries);
    Ok(entries.flat_map(|entry| entry.sheets().chain(entry.model).map(|id| (id, entry.hidden))).collect())
}

/// The sheets that are hidden in any of the campaign's fights.
pub(in crate::table) async fn hidden_sheets(tx: &Tx<'_>) -> Result<Vec<CharacterId>> {
    Ok(sheets_in_play(tx).await?.into_iter().filter_map(|(id, hidden)| hidden.then_some(id)).collect())
}

/// Everyone in this channel's fight, hidden or not. The fourth edition's combat has no part in a classic game's.
pub(in crate::table) async fn combatants(tx: &Tx<'_>) -> Result<Vec<Combatant>> {
    Ok(combatants_and_map(tx).await?.0)
}

/// The people, the vehicles and the map.
pub(in crate::table) async fn combatants_and_map(
    tx: &Tx<'_>,
) -> Result<(Vec<Combatant>, Vec<Combatant>, Option<Battlefield>)> {
    let fight = Fight::here(tx).await?.filter(|fight| fight.setup().is_none());
    Ok(fight
        .map(|fight| (combatants_of(tx, &fight), fight.vehicle_combatants(tx), fight.battlefield()))
        .unwrap_or_default())
}

pub(in crate::table) async fn combatants_of_any_game(tx: &Tx<'_>) -> Result<Vec<Combatant>> {
    Ok(Fight::here(tx).await?.map(|fight| combatants_of(tx, &fight)).unwrap_or_default())
}

fn combatants_of(tx: &Tx<'_>, fight: &Fight) -> Vec<Combatant> {
    let (now, acting) = fight.turn();
    let usual = fight.default_npc(tx).map(|entry| entry.actor);
    let members = fight.entries.iter().flat_map(|entry| entry.members.iter().map(move |member| (entry, member)));
    let combatant = |(entry, member): (&FightEntry, &EntryMember)| Combatant {
        combatant_ref: CombatantRef::new(tx.fight_channel, fight.id, entry.actor, member.number),
        name: entry.member_name(member),
        group: member.number.map(|_| entry.name.clone()),
        owner: entry.owner.clone(),
        npc: entry.npc,
        hidden: entry.hidden,
        seen: entry.is_seen_by(tx),
        sheet: member.sheet,
        vehicle: None,
        aboard: member.aboard,
        is_default_npc: usual == Some(entry.actor),
        acting: acting == Some(entry.actor),
        marks: member.active_marks(now).map(|mark| mark.label).collect(),
        prone: member.has(CombatantState::Prone, now),
        ambushing: member.has(CombatantState::Ambushing, now),
        suppressed: member.has(CombatantState::Suppressed, now),
        down: member.is_down(now),
        dead: member.has(CombatantState::Dead, now),
        status: member.state,
        actions: member.actions.in_round(now.round),
        counts_actions: fight.counts_actions(tx),
        acting_order: member.acting_order(now),
        position: fight.position_of(member),
    };
    members.map(combatant).collect()
}

pub(in crate::table) async fn fight_id(tx: &Tx<'_>) -> Result<Option<FightId>> {
    Ok(tx.get::<Fight>(tx.fight_channel).await?.map(|fight| fight.id))
}

/// Of this channel's fight, or 0.
pub(in crate::table) async fn round(tx: &Tx<'_>) -> Result<u32> {
    Ok(moment(tx).await?.round)
}

pub(in crate::table) async fn moment(tx: &Tx<'_>) -> Result<FightMoment> {
    Ok(tx.get::<Fight>(tx.fight_channel).await?.map(|fight| fight.turn().0).unwrap_or_default())
}

pub(in crate::table) async fn latest_attack(tx: &Tx<'_>) -> Result<Option<SceneId>> {
    Ok(tx.get::<Fight>(tx.fight_channel).await?.and_then(|fight| fight.attacks.last().copied()))
}

/// Records a new attack or blast, so that Next can check whether it is finished.
pub(in crate::table) async fn note_attack(tx: &mut Tx<'_>, scene: SceneId) -> Result<()> {
    const ATTACKS_KEPT: usize = 20;
    let Some(mut fight) = tx.get::<Fight>(tx.fight_channel).await? else { return Ok(()) };
    fight.attacks.push(scene);
    fight.is_pass_asked = false;
    fight.attacks.drain(..fight.attacks.len().saturating_sub(ATTACKS_KEPT));
    Ok(tx.put(tx.fight_channel, &fight)?)
}

/// Records the death rolls of a round's end, so that the board can say whom they wait for.
pub(in crate::table) async fn note_death_rolls(tx: &mut Tx<'_>, scene: SceneId) -> Result<()> {
    let Some(fight) = tx.get::<Fight>(tx.fight_channel).await? else { return Ok(()) };
    Ok(tx.put(tx.fight_channel, &Fight { death_rolls: Some(scene), ..fight })?)
}

/// The labels of the marks that hold on a combatant, the newest last.
pub(in crate::table) async fn marks_on(tx: &Tx<'_>, combatant_ref: CombatantRef) -> Result<Vec<MarkLabel>> {
    let Some(fight) = combatant_ref.load_fight(tx).await? else { return Ok(Vec::new()) };
    let vehicle =
        fight.vehicles.iter().filter(|vehicle| vehicle.actor == combatant_ref.actor).map(|vehicle| &vehicle.member);
    let members = fight.entry(combatant_ref.actor).into_iter().flat_map(|entry| &entry.members).chain(vehicle);
    let marks =
        members.filter(|member| combatant_ref.is_of(member)).flat_map(|member| member.active_marks(fight.turn().0));
    Ok(marks.map(|mark| mark.label).collect())
}

impl CombatantRef {
    pub(super) const fn new(channel: ChannelId, fight: FightId, actor: ActorNumber, number: Option<u32>) -> Self {
        Self { channel, fight, actor, number }
    }

    /// One who was alone becomes number 1 when others of their kind arrive.
    fn is_of(self, member: &EntryMember) -> bool {
        member.number.unwrap_or(1) == self.number.unwrap_or(1)
    }

    /// `None` if it is over.
    pub(super) async fn load_fight(self, tx: &Tx<'_>) -> Result<Option<Fight>> {
        Ok(tx.get::<Fight>(self.channel).await?.filter(|fight| fight.id == self.fight))
    }

    pub(super) fn store_fight(self, tx: &mut Tx<'_>, fight: Fight) -> Result<()> {
        Ok(tx.put(self.channel, &Fight { version: fight.version + 1, ..fight })?)
    }

    pub(super) fn member_in(self, fight: &mut Fight) -> Option<&mut EntryMember> {
        if let Some(vehicle) = fight.vehicles.iter_mut().find(|vehicle| vehicle.actor == self.actor) {
            return Some(&mut vehicle.member);
        }
        let entry = fight.entries.iter_mut().find(|entry| entry.actor == self.actor)?;
        entry.members.iter_mut().find(|member| self.is_of(member))
    }

    /// Does nothing if they have left the fight, or it is over.
    pub(super) async fn change<T>(
        self,
        tx: &mut Tx<'_>,
        change: impl FnOnce(&mut EntryMember) -> T,
    ) -> Result<Option<T>> {
        let Some(mut fight) = self.load_fight(tx).await? else { return Ok(None) };
        let outcome = self.member_in(&mut fight).map(change);
        self.store_fight(tx, fight)?;
        Ok(outcome)
    }

    /// Returns the mark that it replaced.
    pub(in crate::table) async fn set_mark(
        self,
        tx: &mut Tx<'_>,
        label: &MarkLabel,
        mark: Option<CombatantMark>,
    ) -> Result<Option<CombatantMark>> {
        let replace = |member: &mut EntryMember| {
            let old = member.marks.extract_if(.., |held| held.label == *label).last();
            member.marks.extend(mark);
            old
        };
        Ok(self.change(tx, replace).await?.flatten())
    }

    /// The change is journalled, so it can be undone.
    async fn change_mark(self, tx: &mut Tx<'_>, label: MarkLabel, holds: bool) -> Result<()> {
        let old = self.set_mark(tx, &label, holds.then(|| CombatantMark { label: label.clone(), until: None })).await?;
        tx.journal.record_effect(&FightEffect::Marked(self, label, old));
        Ok(())
    }

    pub(in crate::table) async fn mark(self, tx: &mut Tx<'_>, state: CombatantState) -> Result<()> {
        self.change_mark(tx, MarkLabel::State(state), true).await
    }

    /// Takes off those of the states that they have.
    pub(in crate::table) async fn unmark(self, tx: &mut Tx<'_>, states: &[CombatantState]) -> Result<()> {
        for label in marks_on(tx, self).await? {
            if matches!(&label, MarkLabel::State(state) if states.contains(state)) {
                self.change_mark(tx, label, false).await?;
            }
        }
        Ok(())
    }

    /// Damage and close combat end overwatch, and with it any aim through a scope.
    pub(in crate::table) async fn end_overwatch(self, tx: &mut Tx<'_>) -> Result<()> {
        if marks_on(tx, self).await?.contains(&MarkLabel::State(CombatantState::Overwatch)) {
            self.unmark(tx, &CombatantState::READY_TO_FIRE).await?;
        }
        Ok(())
    }

    /// Puts this cover in place of any that they are marked with.
    pub(in crate::table) async fn mark_cover(self, tx: &mut Tx<'_>, cover: Cover) -> Result<()> {
        for label in marks_on(tx, self).await? {
            if matches!(label, MarkLabel::Cover(..)) {
                self.change_mark(tx, label, false).await?;
            }
        }
        match MarkLabel::of_cover(cover) {
            Some(label) => self.change_mark(tx, label, true).await,
            None => Ok(()),
        }
    }

    /// Returns the damage that it had.
    pub(in crate::table) async fn set_damage(self, tx: &mut Tx<'_>, damage: impl FnOnce(u32) -> u32) -> Result<u32> {
        let change = |member: &mut EntryMember| {
            let old = member.damage;
            member.damage = damage(old).min(SHEET_NUMBER);
            old
        };
        Ok(self.change(tx, change).await?.unwrap_or(0))
    }

    /// Changes how many death rolls wait in the private view, and returns how many did.
    pub(in crate::table) async fn set_death_rolls(self, tx: &mut Tx<'_>, due: impl FnOnce(u32) -> u32) -> Result<u32> {
        let change = |member: &mut EntryMember| {
            let old = member.death_rolls;
            member.death_rolls = due(old).min(SHEET_NUMBER);
            old
        };
        Ok(self.change(tx, change).await?.unwrap_or(0))
    }

    /// The change is journalled, so it can be undone.
    pub(in crate::table) async fn change_death_rolls(
        self,
        tx: &mut Tx<'_>,
        due: impl FnOnce(u32) -> u32,
    ) -> Result<()> {
        let old = self.set_death_rolls(tx, due).await?;
        tx.journal.record_effect(&FightEffect::DeathRollsDue(self, old));
        Ok(())
    }

    /// Damages a combatant who has no sheet. The change is journalled, so it can be undone.
    pub(in crate::table) async fn hurt(self, tx: &mut Tx<'_>, damage: i32) -> Result<()> {
        let old = self.set_damage(tx, |old| old.saturating_add_signed(damage)).await?;
        tx.journal.record_effect(&FightEffect::Hurt(self, old));
        Ok(())
    }
}

/// The turn in this channel's fight, if it is this combatant's. Only the latest `attack` offers a group's next.
pub(in crate::table) async fn turn_of(tx: &Tx<'_>, who: CombatantRef, attack: SceneId) -> Result<Option<AttackerTurn>> {
    let is_theirs = |fight: &Fight| fight.id == who.fight && fight.turn().1 == Some(who.actor);
    let Some(mut fight) = tx.get::<Fight>(tx.fight_channel).await?.filter(is_theirs) else { return Ok(None) };
    if fight.acting().is_some_and(|entry| entry.members.len() > 1) {
        fight.read_sheets(tx).await?;
    }
    let next = fight
        .acting()
        .filter(|entry| entry.members.len() > 1 && !entry.hidden)
        .and_then(|entry| fight.acting_combatant(tx, entry, false));
    Ok(Some(AttackerTurn {
        turn: TurnRef { fight: fight.id, step: fight.step },
        is_pass_asked: fight.is_pass_asked,
        next_member: next.filter(|next| {
            next.has_sheet && !next.is_done && fight.attacks.last().is_none_or(|&latest| latest <= attack)
        }),
    }))
}

/// The turn that an attacker is still on.
#[derive(Clone, Debug)]
pub struct AttackerTurn {
    pub turn: TurnRef,
    /// It passes once the checks that hold it up are rolled.
    pub is_pass_asked: bool,
    /// Of a group, one who has yet to attack.
    pub next_member: Option<super::turn_view::ActingCombatant>,
}
