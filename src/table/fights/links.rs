//! What the rest of the table needs of a fight: the sheets behind its combatants, and their marks.

use serde::{Deserialize, Serialize};

use super::{Entry, Fight, Member, Pressed, effects::FightEffect, marks::Mark};
use crate::{
    rules::{
        combat::mark::{CombatantState, Label},
        game::AnySheet,
        initiative::{
            Actor,
            setup::{Profile, Setup},
        },
        names::same,
        sheet::Down,
    },
    store::Direction,
    table::{ChannelId, Id, Person, Result, Tx, characters::AnyCharacter},
};

/// One combatant's place in one fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    channel: ChannelId,
    pub(in crate::table) fight: Id,
    pub(in crate::table) actor: Actor,
    pub(in crate::table) number: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Combatant {
    pub spot: Spot,
    pub name: String,
    pub group: Option<String>,
    pub owner: Person,
    pub npc: bool,
    pub hidden: bool,
    /// By the seat.
    pub seen: bool,
    pub sheet: Option<Id>,
    /// It is the NPC that the seat acts as, if it names no one.
    pub usual: bool,
    pub acting: bool,
    /// The labels of all that hold.
    pub marks: Vec<Label>,
    pub prone: bool,
    pub ambushing: bool,
    pub suppressed: bool,
    /// Incapacitated or dead.
    pub down: bool,
    pub dead: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub down: Option<Down>,
    pub damage: u32,
    /// Alive, with a lethal injury.
    pub dying: bool,
    /// In an older game's fight.
    pub profile: Option<Profile>,
}

impl State {
    fn of(sheet: &AnySheet, setup: Option<Setup>) -> Self {
        match sheet {
            AnySheet::Fourth(sheet) => Self {
                down: sheet.down(),
                damage: sheet.damage,
                dying: !sheet.dead && sheet.worst_injury().is_some(),
                profile: None,
            },
            older => Self { profile: setup.and_then(|setup| setup.read(older)), ..Self::default() },
        }
    }
}

impl Member {
    pub(super) fn of(character: &AnyCharacter, number: Option<u32>) -> Self {
        Self { number, sheet: Some(character.id), state: State::of(character.sheet(), None), ..Self::default() }
    }
}

impl Entry {
    pub(super) fn sheets(&self) -> impl Iterator<Item = Id> {
        self.members.iter().filter_map(|member| member.sheet)
    }
}

impl Fight {
    /// A player's entry follows its sheet to a new player, and to a new name that is free.
    pub(super) async fn read_sheets(&mut self, tx: &Tx<'_>) -> Result<()> {
        let names = Vec::from_iter(self.entries.iter().map(|entry| entry.name.clone()));
        let setup = self.setup();
        for entry in &mut self.entries {
            for member in &mut entry.members {
                let Some(id) = member.sheet else { continue };
                let Some(character) = AnyCharacter::read(tx, id).await? else { continue };
                member.state = State::of(character.sheet(), setup);
                // None are due from someone who has since died or been saved.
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
        Ok(())
    }

    /// The seat's NPC whose turn it is. During another player's turn, its first hidden one whose turn waits.
    pub(super) fn usual_npc(&self, tx: &Tx<'_>) -> Option<&Entry> {
        match self.acting() {
            Some(entry) if entry.npc && entry.is_played_by(tx) => Some(entry),
            Some(entry) if entry.owner.id == tx.seat.who.id => None,
            _ => self.waiting_turns(tx).first().map(|(entry, _)| *entry),
        }
    }
}

/// The sheets in any of the campaign's fights, each with whether it is hidden there.
pub(in crate::table) async fn sheets_in_play(tx: &Tx<'_>) -> Result<Vec<(Id, bool)>> {
    let mut fights = tx.scan::<Fight>("", None, Direction::Ascending, super::MAX_FIGHTS).await?;
    // A scan does not show what this action has done to the fight here.
    let here = tx.fight_channel.to_string();
    fights.retain(|(channel, _)| *channel != here);
    fights.extend(tx.get::<Fight>(&here).await?.map(|fight| (here, fight)));
    let entries = fights.iter().flat_map(|(_, fight)| &fight.entries);
    Ok(entries.flat_map(|entry| entry.sheets().chain(entry.model).map(|id| (id, entry.hidden))).collect())
}

/// Everyone in this channel's fight, hidden or not. The fourth edition's combat has no part in an older game's.
pub(in crate::table) async fn combatants(tx: &Tx<'_>) -> Result<Vec<Combatant>> {
    let Some(fight) = Fight::here(tx).await?.filter(|it| it.setup().is_none()) else { return Ok(Vec::new()) };
    let (now, acting) = fight.turn();
    let usual = fight.usual_npc(tx).map(|entry| entry.actor);
    let members = fight.entries.iter().flat_map(|entry| entry.members.iter().map(move |member| (entry, member)));
    let combatant = |(entry, member): (&Entry, &Member)| Combatant {
        spot: Spot::new(tx.fight_channel, fight.id, entry.actor, member.number),
        name: entry.member_name(member),
        group: member.number.map(|_| entry.name.clone()),
        owner: entry.owner.clone(),
        npc: entry.npc,
        hidden: entry.hidden,
        seen: entry.is_seen_by(tx),
        sheet: member.sheet,
        usual: usual == Some(entry.actor),
        acting: acting == Some(entry.actor),
        marks: member.standing(now).map(|mark| mark.label).collect(),
        prone: member.has(CombatantState::Prone, now),
        ambushing: member.has(CombatantState::Ambushing, now),
        suppressed: member.has(CombatantState::Suppressed, now),
        down: member.is_down(now),
        dead: member.has(CombatantState::Dead, now),
    };
    Ok(members.map(combatant).collect())
}

pub(in crate::table) async fn fight_id(tx: &Tx<'_>) -> Result<Option<Id>> {
    Ok(tx.get::<Fight>(tx.fight_channel).await?.map(|fight| fight.id))
}

/// Has Next look at a new attack or blast.
pub(in crate::table) async fn note_attack(tx: &mut Tx<'_>, scene: Id) -> Result<()> {
    const KEPT: usize = 20;
    let Some(mut fight) = tx.get::<Fight>(tx.fight_channel).await? else { return Ok(()) };
    fight.attacks.push(scene);
    fight.attacks.drain(..fight.attacks.len().saturating_sub(KEPT));
    Ok(tx.put(tx.fight_channel, &fight)?)
}

/// The labels of the marks that hold on a combatant, the newest last.
pub(in crate::table) async fn marks_on(tx: &Tx<'_>, spot: Spot) -> Result<Vec<Label>> {
    let Some(fight) = tx.get::<Fight>(spot.channel).await?.filter(|fight| fight.id == spot.fight) else {
        return Ok(Vec::new());
    };
    let members = fight.entry(spot.actor).into_iter().flat_map(|entry| &entry.members);
    let marks = members.filter(|member| spot.is_of(member)).flat_map(|member| member.standing(fight.turn().0));
    Ok(marks.map(|mark| mark.label).collect())
}

/// The turn that stands here, and whose it is.
pub(in crate::table) async fn turn(tx: &Tx<'_>) -> Result<Option<(Pressed, Actor)>> {
    let fight = tx.get::<Fight>(tx.fight_channel).await?.filter(|it| it.setup().is_none());
    Ok(fight.and_then(|fight| Some((Pressed { fight: fight.id, step: fight.step }, fight.turn().1?))))
}

impl Spot {
    pub(super) const fn new(channel: ChannelId, fight: Id, actor: Actor, number: Option<u32>) -> Self {
        Self { channel, fight, actor, number }
    }

    /// One who was alone becomes number 1 when others of their kind arrive.
    fn is_of(self, member: &Member) -> bool {
        member.number.unwrap_or(1) == self.number.unwrap_or(1)
    }

    /// Does nothing if they have left the fight, or it is over.
    async fn change<T>(self, tx: &mut Tx<'_>, change: impl FnOnce(&mut Member) -> T) -> Result<Option<T>> {
        let Some(mut fight) = tx.get::<Fight>(self.channel).await?.filter(|fight| fight.id == self.fight) else {
            return Ok(None);
        };
        let members =
            fight.entries.iter_mut().filter(|entry| entry.actor == self.actor).flat_map(|entry| &mut entry.members);
        let outcome = members.into_iter().find(|member| self.is_of(member)).map(change);
        fight.version += 1;
        tx.put(self.channel, &fight)?;
        Ok(outcome)
    }

    /// Returns the mark that it replaced.
    pub(in crate::table) async fn set_mark(
        self,
        tx: &mut Tx<'_>,
        label: &Label,
        mark: Option<Mark>,
    ) -> Result<Option<Mark>> {
        let replace = |member: &mut Member| {
            let old = member.marks.extract_if(.., |it| it.label == *label).last();
            member.marks.extend(mark);
            old
        };
        Ok(self.change(tx, replace).await?.flatten())
    }

    /// As part of an action that can be undone.
    pub(in crate::table) async fn mark(self, tx: &mut Tx<'_>, state: CombatantState) -> Result<()> {
        let label = Label::State(state);
        let old = self.set_mark(tx, &label, Some(Mark { label: label.clone(), until: None })).await?;
        tx.journal.note(&FightEffect::Marked(self, label, old));
        Ok(())
    }

    /// Returns the damage that it had.
    pub(in crate::table) async fn set_damage(self, tx: &mut Tx<'_>, damage: impl FnOnce(u32) -> u32) -> Result<u32> {
        let change = |member: &mut Member| {
            let old = member.damage;
            member.damage = damage(old).min(crate::rules::sheet::MAX_NUMBER);
            old
        };
        Ok(self.change(tx, change).await?.unwrap_or(0))
    }

    /// Changes how many death rolls wait in the private view, and returns how many did.
    pub(in crate::table) async fn set_death_rolls(self, tx: &mut Tx<'_>, due: impl FnOnce(u32) -> u32) -> Result<u32> {
        let change = |member: &mut Member| {
            let old = member.death_rolls;
            member.death_rolls = due(old).min(crate::rules::sheet::MAX_NUMBER);
            old
        };
        Ok(self.change(tx, change).await?.unwrap_or(0))
    }

    /// As part of an action that can be undone.
    pub(in crate::table) async fn change_death_rolls(
        self,
        tx: &mut Tx<'_>,
        due: impl FnOnce(u32) -> u32,
    ) -> Result<()> {
        let old = self.set_death_rolls(tx, due).await?;
        tx.journal.note(&FightEffect::DeathRollsDue(self, old));
        Ok(())
    }

    /// For one who has no sheet, as part of an action that can be undone.
    pub(in crate::table) async fn hurt(self, tx: &mut Tx<'_>, damage: i32) -> Result<()> {
        let old = self.set_damage(tx, |old| old.saturating_add_signed(damage)).await?;
        tx.journal.note(&FightEffect::Hurt(self, old));
        Ok(())
    }
}
