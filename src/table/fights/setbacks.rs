//! The wounds and freezes that an older game's fight keeps itself, and taking them back.

use serde::{Deserialize, Serialize};

use super::{ChangeKind, Entry, Fight, Member, Pick, effects::FightEffect, roster};
use crate::{
    rules::{
        initiative::{Actor, countdown::Freeze},
        v22::initiative::Wound,
    },
    table::{Id, Result, Thing, Tx},
};

/// What a setback replaced.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Before {
    Wound(Wound),
    Freeze(Option<Freeze>),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::table) struct Setback {
    fight: Id,
    actor: Actor,
    before: Before,
    /// The group that it took them out of, and their number there.
    left: Option<(Actor, Option<u32>)>,
}

impl Setback {
    pub fn touches(&self) -> Vec<String> {
        let actors = [self.actor].into_iter().chain(self.left.map(|(group, _)| group));
        actors.map(|actor| format!("fight/{}/{}", self.fight, actor.0)).collect()
    }

    /// Does nothing if its fight is over, or in another channel.
    pub async fn undo(self, tx: &mut Tx<'_>) -> Result<()> {
        let Some(mut fight) = tx.get::<Fight>(tx.fight_channel).await?.filter(|fight| fight.id == self.fight) else {
            return Ok(());
        };
        fight.lift(tx, self)?;
        fight.version += 1;
        Ok(tx.put(tx.fight_channel, &fight)?)
    }
}

impl Fight {
    /// Whom a wound or a panic falls on, as part of an action that can be undone. One of a group leaves it, since
    /// they no longer act with it.
    pub(super) fn set_back(&mut self, tx: &mut Tx<'_>, pick: Pick, before: Before) -> Result<Actor> {
        let (entries, group) = (self.entries.len(), &mut self.entries[pick.entry]);
        let mut setback = Setback { fight: self.id, actor: group.actor, before, left: None };
        let name = pick.member.map_or_else(|| group.name.clone(), |at| group.member_name(&group.members[at]));
        let deed = if matches!(before, Before::Wound(_)) { ChangeKind::Wound } else { ChangeKind::Freeze };
        tx.call_it(deed, (!group.hidden).then(|| name.clone()));
        tx.journal.private |= group.hidden;
        if let Some(at) = pick.member.filter(|_| group.members.len() > 1) {
            Thing::Combatant.at_most(roster::MAX_ENTRIES, entries + 1)?;
            self.joined += 1;
            let (member, from, actor) = (group.members.remove(at), group.actor, Actor(self.joined));
            (setback.actor, setback.left) = (actor, Some((from, member.number)));
            let entry = Entry {
                actor,
                name,
                members: vec![Member { number: None, ..member }],
                waiting_turn: None,
                ..group.clone()
            };
            self.entries.push(entry);
            self.countdown_mut()?.split(from, actor);
        }
        tx.journal.note(&FightEffect::SetBack(setback));
        Ok(setback.actor)
    }

    fn lift(&mut self, tx: &mut Tx<'_>, Setback { actor, before, left, .. }: Setback) -> Result<()> {
        match before {
            Before::Wound(wound) => _ = self.countdown_mut()?.wound(actor, wound, true),
            Before::Freeze(freeze) => self.countdown_mut()?.thaw(actor, freeze),
        }
        let at = |actor| self.entries.iter().position(|entry| entry.actor == actor);
        if let Some((group, number)) = left
            && let (Some(one), Some(group)) = (at(actor), at(group))
            && self.entries[one].hidden == self.entries[group].hidden
        {
            let back = std::mem::take(&mut self.entries[one].members);
            self.entries[group].members.extend(back.into_iter().map(|member| Member { number, ..member }));
            self.entries[group].members.sort_by_key(|member| member.number);
            self.entries.remove(one);
            self.order.get_mut().leave(actor, tx.settings.rules, &mut *tx.dice);
        }
        Ok(())
    }
}
