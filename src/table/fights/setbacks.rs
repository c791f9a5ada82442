//! The wounds and freezes that are stored in a classic game's fight, and how they are undone.

use serde::{Deserialize, Serialize};

use super::{EntryMember, EntryOrMember, Fight, FightChangeKind, FightEntry, effects::FightEffect};
use crate::{
    limits::ENTRIES_PER_FIGHT,
    rules::{
        initiative::{ActorNumber, countdown::PanicFreeze},
        v22::initiative::WoundLevel,
    },
    table::{FightId, NameKind, Result, Tx},
};

/// What a setback replaced.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum PriorWoundOrFreeze {
    Wound(WoundLevel),
    Freeze(Option<PanicFreeze>),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::table) struct WoundOrFreezeChange {
    fight: FightId,
    actor: ActorNumber,
    before: PriorWoundOrFreeze,
    /// The group that the combatant was split from, and their number in it.
    left: Option<(ActorNumber, Option<u32>)>,
}

impl WoundOrFreezeChange {
    pub fn touches(&self) -> Vec<String> {
        let actors = [self.actor].into_iter().chain(self.left.map(|(group, _)| group));
        actors.map(|actor| format!("fight/{}/{}", self.fight, actor.0)).collect()
    }

    /// Does nothing if its fight is over, or in another channel.
    pub async fn undo(self, tx: &mut Tx<'_>) -> Result<()> {
        let Some(mut fight) = tx.get::<Fight>(tx.fight_channel).await?.filter(|fight| fight.id == self.fight) else {
            return Ok(());
        };
        fight.undo_setback(tx, self)?;
        fight.version += 1;
        Ok(tx.put(tx.fight_channel, &fight)?)
    }
}

impl Fight {
    /// Journals a wound or a freeze, and returns the actor to apply it to. A group's member is split off into an entry
    /// of their own, since they no longer act with the group.
    pub(super) fn journal_wound_or_freeze(
        &mut self,
        tx: &mut Tx<'_>,
        pick: EntryOrMember,
        before: PriorWoundOrFreeze,
    ) -> Result<ActorNumber> {
        let entries = self.entries.len();
        let group = &mut self.entries[pick.entry];
        let mut setback = WoundOrFreezeChange { fight: self.id, actor: group.actor, before, left: None };
        let name = pick.member.map_or_else(|| group.name.clone(), |at| group.member_name(&group.members[at]));
        let kind = if matches!(before, PriorWoundOrFreeze::Wound(_)) {
            FightChangeKind::Wound
        } else {
            FightChangeKind::Freeze
        };
        tx.label_change(kind, (!group.hidden).then(|| name.clone()));
        tx.journal.private |= group.hidden;
        if let Some(at) = pick.member.filter(|_| group.members.len() > 1) {
            NameKind::Combatant.at_most(ENTRIES_PER_FIGHT, entries + 1)?;
            self.joined += 1;
            let member = group.members.remove(at);
            let from = group.actor;
            let actor = ActorNumber(self.joined);
            setback.actor = actor;
            setback.left = Some((from, member.number));
            let entry = FightEntry {
                actor,
                name,
                members: vec![EntryMember { number: None, ..member }],
                waiting_turn: None,
                ..group.clone()
            };
            self.entries.push(entry);
            self.countdown_mut()?.split(from, actor);
        }
        tx.journal.record_effect(&FightEffect::SetBack(setback));
        Ok(setback.actor)
    }

    fn undo_setback(
        &mut self,
        tx: &mut Tx<'_>,
        WoundOrFreezeChange { actor, before, left, .. }: WoundOrFreezeChange,
    ) -> Result<()> {
        match before {
            PriorWoundOrFreeze::Wound(wound) => _ = self.countdown_mut()?.wound(actor, wound, true),
            PriorWoundOrFreeze::Freeze(freeze) => self.countdown_mut()?.undo_freeze(actor, freeze),
        }
        let at = |actor| self.entries.iter().position(|entry| entry.actor == actor);
        if let Some((group, number)) = left
            && let (Some(one), Some(group)) = (at(actor), at(group))
            && self.entries[one].hidden == self.entries[group].hidden
        {
            let back = std::mem::take(&mut self.entries[one].members);
            self.entries[group].members.extend(back.into_iter().map(|member| EntryMember { number, ..member }));
            self.entries[group].members.sort_by_key(|member| member.number);
            self.entries.remove(one);
            self.order.get_mut().leave(actor, tx.settings.rules, &mut *tx.dice);
        }
        Ok(())
    }
}
