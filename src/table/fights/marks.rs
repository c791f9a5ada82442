//! Marks on combatants, such as prone or overwatch.

use serde::{Deserialize, Serialize};

use super::{
    EntryMember, EntryOrMember, Fight, FightChangeKind, FightEntry, FightNews, FightUpdate, OpenFight,
    changes::RosterChange, effects::FightEffect, links::CombatantRef,
};
use crate::{
    limits::{MARK_ROUNDS, MARKS_PER_COMBATANT},
    rules::{
        combat::{
            mark::{CombatantState, MarkLabel},
            situation::Cover,
        },
        initiative::FightMoment,
    },
    table::{NameKind, Result, Tx},
};

pub const SUGGESTED: [&str; 10] = [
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

/// An expired mark stays stored, so that Back can restore it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CombatantMark {
    pub(super) label: MarkLabel,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) until: Option<FightMoment>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardMark {
    pub label: MarkLabel,
    pub rounds_left: Option<u32>,
    /// Which members of a group have it; empty if all do.
    pub members: Vec<u32>,
}

impl CombatantMark {
    fn holds(&self, now: FightMoment) -> bool {
        self.until.is_none_or(|until| now < until)
    }
}

/// The same point of a later round. A fight that has not begun counts from its start.
pub(super) fn rounds_from(now: FightMoment, rounds: u32) -> FightMoment {
    FightMoment { round: now.round.max(1) + rounds, ..now }
}

impl EntryMember {
    /// The marks in effect, with dead or incapacitated if the sheet says so.
    pub(super) fn active_marks(&self, now: FightMoment) -> impl Iterator<Item = CombatantMark> {
        let down = self.state.down.map(|down| {
            if down == crate::rules::sheet::Incapacitation::Dead {
                CombatantState::Dead
            } else {
                CombatantState::Incapacitated
            }
        });
        let marks = self
            .marks
            .iter()
            .filter(move |mark| mark.holds(now) && down.is_none_or(|down| mark.label != MarkLabel::State(down)));
        down.map(|down| CombatantMark { label: MarkLabel::State(down), until: None }).into_iter().chain(marks.cloned())
    }

    pub(super) fn has(&self, state: CombatantState, now: FightMoment) -> bool {
        self.active_marks(now).any(|mark| mark.label == MarkLabel::State(state))
    }

    pub(super) fn is_down(&self, now: FightMoment) -> bool {
        self.has(CombatantState::Incapacitated, now) || self.has(CombatantState::Dead, now)
    }

    pub(super) fn drop_ended_marks(&mut self, now: FightMoment) {
        self.marks.retain(|mark| mark.holds(now));
    }

    /// Returns whether the member had the mark.
    pub(super) fn unmark(&mut self, label: &MarkLabel, now: FightMoment) -> bool {
        let had = self.marks.iter().any(|mark| mark.holds(now) && mark.label == *label);
        self.marks.retain(|mark| mark.holds(now) && mark.label != *label);
        had
    }

    pub(super) fn mark(&mut self, label: &MarkLabel, now: FightMoment, until: Option<FightMoment>) {
        self.unmark(label, now);
        self.marks.push(CombatantMark { label: label.clone(), until });
    }
}

impl FightEntry {
    pub(super) fn shown_marks(&self, now: FightMoment) -> Vec<BoardMark> {
        let mut shown: Vec<BoardMark> = Vec::new();
        for member in &self.members {
            for mark in member.active_marks(now) {
                let rounds_left = mark
                    .until
                    .map(|until| until.round.saturating_sub(now.round.max(1)) + u32::from(until.beat > now.beat));
                match shown.iter_mut().find(|listed| listed.label == mark.label && listed.rounds_left == rounds_left) {
                    Some(same) => same.members.extend(member.number),
                    None => shown.push(BoardMark {
                        label: mark.label.clone(),
                        rounds_left,
                        members: Vec::from_iter(member.number),
                    }),
                }
            }
        }
        shown
            .iter_mut()
            .filter(|listed| listed.members.len() == self.members.len())
            .for_each(|listed| listed.members.clear());
        shown
    }
}

impl Fight {
    /// A combatant is in one cover at a time.
    fn take_off_other_cover(&mut self, tx: &mut Tx<'_>, pick: EntryOrMember, name: &str, cover: &MarkLabel) {
        let picked = pick.members(&self.entries[pick.entry]);
        let now = self.turn().0;
        while let Some(other) = self.entries[pick.entry].members[picked.clone()]
            .iter()
            .flat_map(|member| &member.marks)
            .map(|mark| &mark.label)
            .find(|label| matches!(label, MarkLabel::Cover(..)) && *label != cover)
            .cloned()
        {
            self.journal_marks(tx, pick, name, &other);
            self.entries[pick.entry].members[picked.clone()]
                .iter_mut()
                .for_each(|member| _ = member.unmark(&other, now));
        }
    }

    /// Journals the marks with that label, before they change.
    fn journal_marks(&self, tx: &mut Tx<'_>, pick: EntryOrMember, name: &str, label: &MarkLabel) {
        let entry = &self.entries[pick.entry];
        self.journal_entry(tx, FightChangeKind::Mark, entry, name, RosterChange::Marked(entry.actor));
        for member in &entry.members[pick.members(entry)] {
            let combatant_ref = CombatantRef::new(tx.fight_channel, self.id, entry.actor, member.number);
            let old = member.marks.iter().rfind(|mark| mark.label == *label).cloned();
            tx.journal.record_effect(&FightEffect::Marked(combatant_ref, label.clone(), old));
        }
    }
}

/// Puts a mark on an entry or a member, or with `remove`, takes it off.
pub async fn mark(tx: &mut Tx<'_>, name: &str, label: &str, rounds: Option<u32>, remove: bool) -> Result<FightUpdate> {
    let mut open = OpenFight::load(tx, None).await?;
    let (pick, name) = open.find_by_name(tx, name)?;
    let entry = &open.fight.entries[pick.entry];
    open.fight.need_control_of(tx, entry)?;
    let now = open.fight.order.get().now();
    let picked = pick.members(entry);
    let mut label = MarkLabel::in_english(&NameKind::Mark.name(label)?);
    if remove {
        let held = entry.members[picked.clone()].iter().flat_map(|member| &member.marks).filter(|mark| mark.holds(now));
        let held = std::collections::BTreeSet::from_iter(held.map(|mark| mark.label.to_string()));
        label = NameKind::Mark.find(&label, held.into_iter().map(|label| (label.clone(), label)))?;
    }
    let is_unrated = !remove && !label.ends_with(|c: char| c.is_ascii_digit());
    let label = match (MarkLabel::from(label), open.fight.terrain_cover(&entry.members[picked.clone()])) {
        (MarkLabel::Cover(cover, _), Some(rating))
            if is_unrated && let Some(rated) = MarkLabel::of_cover(Cover { rating, ..cover }) =>
        {
            rated
        }
        (label, _) => label,
    };
    if matches!(label, MarkLabel::Cover(..)) && !remove {
        open.fight.take_off_other_cover(tx, pick, &name, &label);
    }
    open.fight.journal_marks(tx, pick, &name, &label);
    let rounds = rounds.map(|rounds| rounds.clamp(1, MARK_ROUNDS));
    for member in &mut open.fight.entries[pick.entry].members[picked] {
        if remove {
            member.unmark(&label, now);
        } else {
            member.mark(&label, now, rounds.map(|rounds| rounds_from(now, rounds)));
            NameKind::Mark.at_most(MARKS_PER_COMBATANT, member.marks.len())?;
        }
    }
    open.save(tx, if remove { FightNews::Unmarked { name, label } } else { FightNews::Marked { name, label, rounds } })
}
