//! Changes to who is in a fight, as the journal keeps them, and taking them back.

use serde::{Deserialize, Serialize};

use super::{ChangeKind, Changed, Entry, Fight, FightRefusal, Member, News, Open, effects::FightEffect, roster};
use crate::{
    rules::{
        initiative::{Actor, Order},
        names::fold,
    },
    table::{ChannelId, Id, Result, Tx},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::table) struct FightChange {
    channel: ChannelId,
    fight: Id,
    step: Step,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Step {
    Started,
    Ended(Box<Fight>),
    Entered {
        actor: Actor,
        name: String,
    },
    /// The entry with only the members that went, and the order and version of the fight before that.
    Removed {
        entry: Box<Entry>,
        order: Box<Order>,
        version: u64,
    },
    /// The numbers of those who joined a group, and whether it was one combatant before.
    Reinforced {
        actor: Actor,
        numbers: Vec<u32>,
        was_alone: bool,
    },
    Revealed(Actor),
    Hidden(Actor),
    /// The marks themselves are journalled for each member. This ties them to the entry.
    Marked(Actor),
}

impl FightChange {
    /// A later change depends on this one if it touches or needs one of these.
    pub fn touches(&self) -> Vec<String> {
        let entry = |actor: Actor| format!("entry/{}/{}", self.fight, actor.0);
        let named = |actor: Actor, name: &str| {
            let setbacks = format!("fight/{}/{}", self.fight, actor.0);
            vec![entry(actor), setbacks, format!("entry-name/{}/{}", self.fight, fold(name))]
        };
        let whole = [self.needs(), format!("fights-in/{}", self.channel)];
        match &self.step {
            Step::Started => whole.to_vec(),
            Step::Ended(fight) => fight.entries.iter().map(|left| entry(left.actor)).chain(whole).collect(),
            Step::Entered { actor, name } => named(*actor, name),
            Step::Removed { entry, .. } => named(entry.actor, &entry.name),
            Step::Reinforced { actor, .. } | Step::Revealed(actor) | Step::Hidden(actor) | Step::Marked(actor) => {
                vec![entry(*actor)]
            }
        }
    }

    /// It depends on the start of its fight, though not on the other changes that do.
    pub fn needs(&self) -> String {
        format!("fight/{}", self.fight)
    }

    /// Does nothing in another channel's fight.
    pub async fn undo(&self, tx: &mut Tx<'_>) -> Result<()> {
        if self.channel != tx.seat.channel && Some(self.channel) != tx.seat.parent {
            return Ok(());
        }
        tx.fight_channel = self.channel;
        let mut fight = match (&self.step, tx.get::<Fight>(self.channel).await?) {
            (Step::Ended(_), Some(_)) => return Err(FightRefusal::UndoMeetsAnother.into()),
            (Step::Ended(ended), None) => {
                super::need_room(tx).await?;
                return Ok(tx.put(self.channel, &**ended)?);
            }
            (_, Some(fight)) if fight.id == self.fight => fight,
            _ => return Err(FightRefusal::UndoInEndedFight.into()),
        };
        fight.tell_deck_who_is_hidden();
        match &self.step {
            Step::Started if fight.entries.is_empty() => {
                fight.delete(tx);
                return Ok(());
            }
            Step::Started => return Err(FightRefusal::UndoOfFightUnderWay.into()),
            Step::Entered { actor, .. } => {
                fight.entries.retain(|entry| entry.actor != *actor);
                fight.order.get_mut().leave(*actor, tx.settings.rules, &mut *tx.dice);
            }
            Step::Removed { entry, order, version } => fight.bring_back(tx, entry, order, *version)?,
            Step::Reinforced { actor, numbers, was_alone } => {
                for entry in fight.entries.iter_mut().filter(|entry| entry.actor == *actor) {
                    let is_new = |member: &Member| member.number.is_some_and(|number| numbers.contains(&number));
                    if !entry.members.iter().all(is_new) {
                        entry.members.retain(|member| !is_new(member));
                    }
                    entry.members.iter_mut().filter(|_| *was_alone).for_each(|member| member.number = None);
                }
            }
            Step::Revealed(actor) | Step::Hidden(actor) => {
                for entry in fight.entries.iter_mut().filter(|entry| entry.actor == *actor) {
                    entry.hidden = matches!(self.step, Step::Revealed(_));
                }
            }
            Step::Ended(_) | Step::Marked(_) => {}
        }
        fight.version += 1;
        Ok(tx.put(self.channel, &fight)?)
    }
}

impl Fight {
    pub(super) fn journal(&self, tx: &mut Tx<'_>, deed: ChangeKind, step: Step) {
        tx.call_it(deed, None);
        let change = FightChange { channel: tx.fight_channel, fight: self.id, step };
        tx.journal.note(&FightEffect::Fight(change));
    }

    /// As [`Self::journal`], for a change to one entry, which goes by `name`.
    pub(super) fn journal_entry(&self, tx: &mut Tx<'_>, deed: ChangeKind, entry: &Entry, name: &str, step: Step) {
        tx.call_it(deed, (!entry.hidden).then(|| name.to_owned()));
        tx.journal.private |= entry.hidden;
        self.journal(tx, deed, step);
    }

    fn bring_back(&mut self, tx: &mut Tx<'_>, removed: &Entry, earlier: &Order, version: u64) -> Result<()> {
        if let Some(group) = self.entries.iter_mut().find(|entry| entry.actor == removed.actor) {
            group.members.extend(removed.members.iter().cloned());
            group.members.sort_by_key(|member| member.number);
            return roster::need_within_limits(&self.entries);
        }
        let name = self.free_name(removed, None);
        self.entries.push(Entry { name, ..removed.clone() });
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
pub(in crate::table) struct BeforeUndo(Option<Open>);

impl BeforeUndo {
    pub async fn read(tx: &Tx<'_>) -> Result<Self> {
        Ok(Self(Fight::here(tx).await?.map(Open::of)))
    }

    /// What the table must be told of the fight, once the undo has put everything back.
    pub async fn changes(self, tx: &mut Tx<'_>) -> Result<Vec<Changed>> {
        let now = Fight::here(tx).await?.map(Open::of);
        match (self.0, now) {
            (Some(before), Some(mut now)) if before.fight.id == now.fight.id => {
                let differs = now.fight.follow_sheets(tx, true) || now.fight.version != before.fight.version;
                let open = Open { fight: now.fight, ..before };
                Ok(Vec::from_iter(differs.then(|| open.save(tx, News::Followed)).transpose()?))
            }
            (gone, restored) => {
                let gone = gone.map(|open| open.unchanged(tx, News::Withdrawn));
                let restored = restored.map(|open| open.save(tx, News::Shown)).transpose()?;
                Ok(gone.into_iter().chain(restored).collect())
            }
        }
    }
}
