//! What the rest of the table needs of a fight: the sheets behind its combatants, and their marks.

use serde::{Deserialize, Serialize};

use super::{
    Entry, Fight, Member, Pressed,
    marks::{self, Mark},
};
use crate::{
    rules::{
        game::{AnySheet, GameSheet},
        initiative::{
            Actor,
            setup::{Profile, Setup},
        },
        names::same,
        sheet::Down,
    },
    store::Direction,
    table::{
        ChannelId, Id, Person, Result, Tx,
        characters::{AnyCharacter, Character},
        journal::Effect,
    },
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
    pub acting: bool,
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
    /// In an older game's fight.
    pub profile: Option<Profile>,
}

impl State {
    fn of(sheet: &AnySheet, setup: Option<Setup>) -> Self {
        match sheet {
            AnySheet::Fourth(sheet) => Self { down: sheet.down(), damage: sheet.damage, profile: None },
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
}

/// For a referee, the NPC of that game whose turn it is here. Of a group, the first who is still in action, or
/// the sheet that it was copied from.
pub(in crate::table) async fn acting_npc<S: GameSheet>(tx: &Tx<'_>) -> Result<Option<Character<S>>> {
    let fight = if tx.is_referee() { Fight::here(tx).await? } else { None };
    let sheet = fight.and_then(|fight| {
        let (now, entry) = (fight.turn().0, fight.acting()?);
        let linked = entry.members.iter().filter(|member| member.sheet.is_some());
        let first = linked.min_by_key(|member| (member.is_down(now), member.has(marks::SUPPRESSED, now)));
        first.map_or(entry.model, |member| member.sheet)
    });
    let Some(id) = sheet else { return Ok(None) };
    Ok(AnyCharacter::read(tx, id).await?.filter(AnyCharacter::is_npc).and_then(|it| it.of_game().ok()))
}

/// The sheets in any of the campaign's fights, each with whether it is hidden there.
pub(in crate::table) async fn sheets_in_play(tx: &Tx<'_>) -> Result<Vec<(Id, bool)>> {
    let fights = tx.scan::<Fight>("", None, Direction::Ascending, super::MAX_FIGHTS).await?;
    let entries = fights.iter().flat_map(|(_, fight)| &fight.entries);
    Ok(entries.flat_map(|entry| entry.sheets().chain(entry.model).map(|id| (id, entry.hidden))).collect())
}

/// Everyone in this channel's fight, hidden or not. The fourth edition's combat has no part in an older game's.
pub(in crate::table) async fn combatants(tx: &Tx<'_>) -> Result<Vec<Combatant>> {
    let Some(fight) = Fight::here(tx).await?.filter(|it| it.setup().is_none()) else { return Ok(Vec::new()) };
    let (now, acting) = fight.turn();
    let members = fight.entries.iter().flat_map(|entry| entry.members.iter().map(move |member| (entry, member)));
    let combatant = |(entry, member): (&Entry, &Member)| Combatant {
        spot: Spot { channel: tx.seat.channel, fight: fight.id, actor: entry.actor, number: member.number },
        name: entry.member_name(member),
        group: member.number.map(|_| entry.name.clone()),
        owner: entry.owner.clone(),
        npc: entry.npc,
        hidden: entry.hidden,
        seen: entry.is_seen_by(tx),
        sheet: member.sheet,
        acting: acting == Some(entry.actor),
        prone: member.has(marks::PRONE, now),
        ambushing: member.has(marks::AMBUSHING, now),
        suppressed: member.has(marks::SUPPRESSED, now),
        down: member.is_down(now),
        dead: member.has(marks::DEAD, now),
    };
    Ok(members.map(combatant).collect())
}

/// The turn that stands here, and whose it is.
pub(in crate::table) async fn turn(tx: &Tx<'_>) -> Result<Option<(Pressed, Actor)>> {
    let fight = tx.get::<Fight>(tx.seat.channel).await?.filter(|it| it.setup().is_none());
    Ok(fight.and_then(|fight| Some((Pressed { fight: fight.id, step: fight.step }, fight.turn().1?))))
}

impl Spot {
    /// Does nothing if they have left the fight, or it is over.
    async fn change<T>(self, tx: &mut Tx<'_>, change: impl FnOnce(&mut Member) -> T) -> Result<Option<T>> {
        let Some(mut fight) = tx.get::<Fight>(self.channel).await?.filter(|fight| fight.id == self.fight) else {
            return Ok(None);
        };
        let members =
            fight.entries.iter_mut().filter(|entry| entry.actor == self.actor).flat_map(|entry| &mut entry.members);
        let outcome = members.into_iter().find(|member| member.number == self.number).map(change);
        fight.version += 1;
        tx.put(self.channel, &fight)?;
        Ok(outcome)
    }

    /// Returns the mark that it replaced.
    pub(in crate::table) async fn set_mark(
        self,
        tx: &mut Tx<'_>,
        label: &str,
        mark: Option<Mark>,
    ) -> Result<Option<Mark>> {
        let replace = |member: &mut Member| {
            let old = member.marks.extract_if(.., |it| same(&it.label, label)).last();
            member.marks.extend(mark);
            old
        };
        Ok(self.change(tx, replace).await?.flatten())
    }

    /// As part of an action that can be undone.
    pub(in crate::table) async fn mark(self, tx: &mut Tx<'_>, label: &str) -> Result<()> {
        let old = self.set_mark(tx, label, Some(Mark { label: label.to_owned(), until: None })).await?;
        tx.journal.effects.push(Effect::Marked(self, label.to_owned(), old));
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

    /// For one who has no sheet, as part of an action that can be undone.
    pub(in crate::table) async fn hurt(self, tx: &mut Tx<'_>, damage: i32) -> Result<()> {
        let old = self.set_damage(tx, |old| old.saturating_add_signed(damage)).await?;
        tx.journal.effects.push(Effect::Hurt(self, old));
        Ok(())
    }
}
