//! Marks on combatants, such as prone or overwatch.

use serde::{Deserialize, Serialize};

use super::{
    ChangeKind, Changed, Entry, Fight, Member, News, Open, Pick, changes::Step, effects::FightEffect, links::Spot,
};
use crate::{
    rules::{
        combat::mark::{CombatantState, Label},
        initiative::Moment,
    },
    table::{Result, Thing, Tx},
};

const MAX_MARKS: usize = 8;
pub const MAX_ROUNDS: u32 = 100;
pub const USUAL: [&str; 10] = [
    "prone",
    "partial cover",
    "full cover",
    "suppressed",
    "overwatch",
    "aiming",
    "moving",
    "bipod",
    "incapacitated",
    "dead",
];

/// One that has run out stays stored, so that Back brings it back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub(super) label: Label,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) until: Option<Moment>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shown {
    pub label: Label,
    pub rounds_left: Option<u32>,
    /// Which members of a group have it; empty if all do.
    pub members: Vec<u32>,
}

impl Mark {
    fn holds(&self, now: Moment) -> bool {
        self.until.is_none_or(|until| now < until)
    }
}

/// The same point of a later round. A fight that has not begun counts from its start.
pub(super) fn rounds_from(now: Moment, rounds: u32) -> Moment {
    Moment { round: now.round.max(1) + rounds, ..now }
}

impl Member {
    /// Its marks that hold, and one for what its sheet says.
    pub(super) fn standing(&self, now: Moment) -> impl Iterator<Item = Mark> {
        let down = self.state.down.map(|down| {
            if down == crate::rules::sheet::Down::Dead { CombatantState::Dead } else { CombatantState::Incapacitated }
        });
        let marks = self
            .marks
            .iter()
            .filter(move |mark| mark.holds(now) && down.is_none_or(|down| mark.label != Label::State(down)));
        down.map(|down| Mark { label: Label::State(down), until: None }).into_iter().chain(marks.cloned())
    }

    pub(super) fn has(&self, state: CombatantState, now: Moment) -> bool {
        self.standing(now).any(|mark| mark.label == Label::State(state))
    }

    pub(super) fn is_down(&self, now: Moment) -> bool {
        self.has(CombatantState::Incapacitated, now) || self.has(CombatantState::Dead, now)
    }

    pub(super) fn drop_ended_marks(&mut self, now: Moment) {
        self.marks.retain(|mark| mark.holds(now));
    }

    /// Says whether they had it.
    pub(super) fn unmark(&mut self, label: &Label, now: Moment) -> bool {
        let had = self.marks.iter().any(|mark| mark.holds(now) && mark.label == *label);
        self.marks.retain(|mark| mark.holds(now) && mark.label != *label);
        had
    }

    pub(super) fn mark(&mut self, label: &Label, now: Moment, until: Option<Moment>) {
        self.unmark(label, now);
        self.marks.push(Mark { label: label.clone(), until });
    }
}

impl Entry {
    pub(super) fn shown_marks(&self, now: Moment) -> Vec<Shown> {
        let mut shown: Vec<Shown> = Vec::new();
        for member in &self.members {
            for mark in member.standing(now) {
                let rounds_left = mark
                    .until
                    .map(|until| until.round.saturating_sub(now.round.max(1)) + u32::from(until.beat > now.beat));
                match shown.iter_mut().find(|it| it.label == mark.label && it.rounds_left == rounds_left) {
                    Some(same) => same.members.extend(member.number),
                    None => shown.push(Shown {
                        label: mark.label.clone(),
                        rounds_left,
                        members: Vec::from_iter(member.number),
                    }),
                }
            }
        }
        shown.iter_mut().filter(|it| it.members.len() == self.members.len()).for_each(|it| it.members.clear());
        shown
    }
}

impl Fight {
    /// Notes the marks of that label, before they change.
    fn journal_marks(&self, tx: &mut Tx<'_>, pick: Pick, name: &str, label: &Label) {
        let entry = &self.entries[pick.entry];
        self.journal_entry(tx, ChangeKind::Mark, entry, name, Step::Marked(entry.actor));
        for member in &entry.members[pick.members(entry)] {
            let spot = Spot::new(tx.fight_channel, self.id, entry.actor, member.number);
            let old = member.marks.iter().rfind(|mark| mark.label == *label).cloned();
            tx.journal.note(&FightEffect::Marked(spot, label.clone(), old));
        }
    }
}

/// Puts a mark on an entry or a member, or with `remove`, takes it off.
pub async fn mark(tx: &mut Tx<'_>, name: &str, label: &str, rounds: Option<u32>, remove: bool) -> Result<Changed> {
    let mut open = Open::load(tx, None).await?;
    let (pick, name) = open.pick(tx, name)?;
    let entry = &open.fight.entries[pick.entry];
    open.fight.speak_for(tx, entry)?;
    let now = open.fight.order.get().now();
    let picked = pick.members(entry);
    let mut label = Thing::Mark.name(label)?;
    if remove {
        let held = entry.members[picked.clone()].iter().flat_map(|member| &member.marks).filter(|mark| mark.holds(now));
        let held = std::collections::BTreeSet::from_iter(held.map(|mark| mark.label.to_string()));
        label = Thing::Mark.find(&label, held.into_iter().map(|label| (label.clone(), label)))?;
    }
    let label = Label::from(label);
    open.fight.journal_marks(tx, pick, &name, &label);
    let rounds = rounds.map(|rounds| rounds.clamp(1, MAX_ROUNDS));
    for member in &mut open.fight.entries[pick.entry].members[picked] {
        if remove {
            member.unmark(&label, now);
        } else {
            member.mark(&label, now, rounds.map(|rounds| rounds_from(now, rounds)));
            Thing::Mark.at_most(MAX_MARKS, member.marks.len())?;
        }
    }
    open.save(tx, if remove { News::Unmarked(name, label) } else { News::Marked(name, label, rounds) })
}
