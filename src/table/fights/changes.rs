//! Journalled changes to who is in a fight, and how they are undone.

use serde::{Deserialize, Serialize};

use super::{
    EntryMember, Fight, FightChangeKind, FightEntry, FightNews, FightRefusal, FightUpdate, OpenFight,
    effects::FightEffect, roster,
};
use crate::{
    rules::{
        initiative::{ActorNumber, AnyTurnOrder},
        names::fold,
    },
    table::{ChannelId, FightId, Result, Tx},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::table) struct FightChange {
    channel: ChannelId,
    fight: FightId,
    step: RosterChange,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum RosterChange {
    Started,
    Ended(Box<Fight>),
    Entered {
        actor: ActorNumber,
        name: String,
    },
    /// The entry with only the members that went, and the order and version of the fight before that.
    Removed {
        entry: Box<FightEntry>,
        order: Box<AnyTurnOrder>,
        version: u64,
    },
    /// The numbers of those who joined a group, and whether it was one combatant before.
    Reinforced {
        actor: ActorNumber,
        numbers: Vec<u32>,
        was_alone: bool,
    },
    Revealed(ActorNumber),
    Hidden(ActorNumber),
    /// The marks themselves are journalled for each member. This ties them to the entry.
    Marked(ActorNumber),
}

impl FightChange {
    /// A later change depends on this one if it touches or needs one of these.
    pub fn touches(&self) -> Vec<String> {
        let entry = |actor: ActorNumber| format!("entry/{}/{}", self.fight, actor.0);
        let named = |actor: ActorNumber, name: &str| {
            let setbacks = format!("fight/{}/{}", self.fight, actor.0);
            vec![entry(actor), setbacks, format!("entry-name/{}/{}", self.fight, fold(name))]
        };
        let fight_keys = [self.needs(), format!("fights-in/{}", self.channel)];
        match &self.step {
            RosterChange::Started => fight_keys.to_vec(),
            RosterChange::Ended(fight) => {
                fight.entries.iter().map(|left| entry(left.actor)).chain(fight_keys).collect()
            }
            RosterChange::Entered { actor, name } => named(*actor, name),
            RosterChange::Removed { entry, .. } => named(entry.actor, &entry.name),
            RosterChange::Reinforced { actor, .. }
            | RosterChange::Revealed(actor)
            | RosterChange::Hidden(actor)
            | RosterChange::Marked(actor) => {
                vec![entry(*actor)]
            }
        }
    }

    /// The key of the fight's start. Every change to the fight depends on it, without touching it.
    pub fn needs(&self) -> String {
        format!("fight/{}", self.fight)
    }

    /// Does nothing in another channel's fight.
    pub async fn undo(&self, tx: &mut Tx<'_>) -> Result<()> {
        if ![Some(tx.caller.channel), tx.caller.parent, Some(tx.fight_channel)].contains(&Some(self.channel)) {
            return Ok(());
        }
        tx.fight_channel = self.channel;
        let mut fight = match (&self.step, tx.get::<Fight>(self.channel).await?) {
            (RosterChange::Ended(_), Some(_)) => return Err(FightRefusal::UndoMeetsAnother.into()),
            (RosterChange::Ended(ended), None) => {
                super::need_room(tx).await?;
                return Ok(tx.put(self.channel, &**ended)?);
            }
            (_, Some(fight)) if fight.id == self.fight => fight,
            _ => return Err(FightRefusal::UndoInEndedFight.into()),
        };
        fight.tell_deck_who_is_hidden();
        match &self.step {
            RosterChange::Started if fight.entries.is_empty() => {
                fight.delete(tx);
                return Ok(());
            }
            RosterChange::Started => return Err(FightRefusal::UndoOfFightUnderWay.into()),
            RosterChange::Entered { actor, .. } => {
                fight.entries.retain(|entry| entry.actor != *actor);
                fight.order.get_mut().leave(*actor, tx.settings.rules, &mut *tx.dice);
            }
            RosterChange::Removed { entry, order, version } => fight.bring_back(tx, entry, order, *version)?,
            RosterChange::Reinforced { actor, numbers, was_alone } => {
                for entry in fight.entries.iter_mut().filter(|entry| entry.actor == *actor) {
                    let is_new = |member: &EntryMember| member.number.is_some_and(|number| numbers.contains(&number));
                    if !entry.members.iter().all(is_new) {
                        entry.members.retain(|member| !is_new(member));
                    }
                    entry.members.iter_mut().filter(|_| *was_alone).for_each(|member| member.number = None);
                }
            }
            RosterChange::Revealed(actor) | RosterChange::Hidden(actor) => {
                for entry in fight.entries.iter_mut().filter(|entry| entry.actor == *actor) {
                    entry.hidden = matches!(self.step, RosterChange::Revealed(_));
                }
            }
            RosterChange::Ended(_) | RosterChange::Marked(_) => {}
        }
        fight.version += 1;
        Ok(tx.put(self.channel, &fight)?)
    }
}

impl Fight {
    pub(super) fn journal(&self, tx: &mut Tx<'_>, kind: FightChangeKind, step: RosterChange) {
        tx.label_change(kind, None);
        let change = FightChange { channel: tx.fight_channel, fight: self.id, step };
        tx.journal.record_effect(&FightEffect::Fight(change));
    }

    /// As [`Self::journal`], for a change to one entry, which goes by `name`.
    pub(super) fn journal_entry(
        &self,
        tx: &mut Tx<'_>,
        kind: FightChangeKind,
        entry: &FightEntry,
        name: &str,
        step: RosterChange,
    ) {
        tx.label_change(kind, (!entry.hidden).then(|| name.to_owned()));
        tx.journal.private |= entry.hidden;
        self.journal(tx, kind, step);
    }

    fn bring_back(
        &mut self,
        tx: &mut Tx<'_>,
        removed: &FightEntry,
        earlier: &AnyTurnOrder,
        version: u64,
    ) -> Result<()> {
        if let Some(group) = self.entries.iter_mut().find(|entry| entry.actor == removed.actor) {
            group.members.extend(removed.members.iter().cloned());
            group.members.sort_by_key(|member| member.number);
            return roster::need_within_limits(&self.entries);
        }
        let name = self.free_name(removed, None);
        self.entries.push(FightEntry { name, ..removed.clone() });
        self.entries.sort_by_key(|entry| entry.actor);
        // If nothing has happened since, they also get back the turn that their removal passed on.
        if self.version == version + 1 {
            self.order.clone_from(earlier);
        } else {
            self.tell_deck_who_is_hidden();
            self.order.readmit(removed.actor, earlier, &mut *tx.dice);
        }
        roster::need_within_limits(&self.entries)
    }
}

/// This channel's fight as it stood before an undo.
pub(in crate::table) struct FightBeforeUndo(Option<OpenFight>);

impl FightBeforeUndo {
    pub async fn read(tx: &Tx<'_>) -> Result<Self> {
        Ok(Self(Fight::here(tx).await?.map(OpenFight::of)))
    }

    /// What the table must be told of the fight, once the undo has put everything back.
    pub async fn changes(self, tx: &mut Tx<'_>) -> Result<Vec<FightUpdate>> {
        let now = Fight::here(tx).await?.map(OpenFight::of);
        match (self.0, now) {
            (Some(before), Some(mut now)) if before.fight.id == now.fight.id => {
                let differs = now.fight.sync_with_sheets(tx, true) || now.fight.version != before.fight.version;
                let open = OpenFight { fight: now.fight, ..before };
                Ok(Vec::from_iter(differs.then(|| open.save(tx, FightNews::OrderUpdated)).transpose()?))
            }
            (gone, restored) => {
                let gone = gone.map(|open| open.unchanged(tx, FightNews::StartUndone));
                let restored = restored.map(|open| open.save(tx, FightNews::Shown)).transpose()?;
                Ok(gone.into_iter().chain(restored).collect())
            }
        }
    }
}
