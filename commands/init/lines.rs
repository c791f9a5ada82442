//! A combatant's line on the board.

use std::collections::BTreeMap;

use super::classic;
use crate::{
    commands::shared::{map, words},
    discord::text::{bold, clip, dotted, escape, join},
    i18n::t,
    rules::{
        combat::mark::{CombatantState, MarkLabel},
        initiative::setup::InitiativeSetup,
    },
    table::fights::{BoardLine, marks::BoardMark},
};

/// Only a large group with many different marks makes a line this long.
const LINE_CHARS: usize = 1000;

fn mark(mark: &BoardMark) -> String {
    let label = escape(&words::mark(&mark.label));
    // Suppression always ends with the turn that it costs.
    let is_suppression = mark.label == MarkLabel::State(CombatantState::Suppressed);
    match mark.rounds_left.filter(|&rounds| !is_suppression || rounds > 1) {
        Some(rounds) => t!(fight_note_timed_mark, mark = label, rounds),
        None => label,
    }
}

/// Each note with the number of the member that it is about, or `None` for the whole entry.
fn notes(line: &BoardLine) -> impl Iterator<Item = (Option<u32>, String)> {
    let marks = line.marks.iter().flat_map(|held| {
        let whole = held.members.is_empty().then_some(None);
        held.members.iter().copied().map(Some).chain(whole).map(|number| (number, mark(held)))
    });
    let damage = line.damage.iter().map(|&(number, damage)| (number, t!(fight_note_damage, damage)));
    marks.chain(damage).chain(line.over_actions.iter().map(|&number| (number, t!(fight_note_over_actions))))
}

/// A combatant's name and state. Under a group come those of its members who differ from the rest.
pub fn describe(line: &BoardLine, setup: Option<InitiativeSetup>, more: Option<String>) -> String {
    let name = if line.acting { bold(&line.name) } else { escape(&line.name) };
    let group = line.group.map(|size| format!(" ×{size}")).unwrap_or_default();
    let mut own = vec![format!("{name}{group}{}", if line.acting { " ◀" } else { "" })];
    own.extend((!line.hexes.is_empty()).then(|| map::words::hexes(&line.hexes)));
    own.extend(line.hidden.then(|| t!(fight_note_hidden)));
    own.extend(line.notes.iter().map(|note| classic::note(note, setup)));
    let mut by_member = BTreeMap::<u32, Vec<String>>::new();
    for (number, note) in notes(line) {
        number.map_or(&mut own, |number| by_member.entry(number).or_default()).push(note);
    }
    let mut alike: Vec<(Vec<u32>, Vec<String>)> = Vec::new();
    for (number, notes) in by_member {
        match alike.iter_mut().find(|(_, same)| *same == notes) {
            Some((numbers, _)) => numbers.push(number),
            None => alike.push((vec![number], notes)),
        }
    }
    let members = alike.iter().map(|(numbers, notes)| {
        t!(fight_members, name = escape(&line.name), numbers = join(numbers, ", "), notes = join(notes, ", "))
    });
    clip(&join([dotted(own.into_iter().chain(more))].into_iter().chain(members), "\n"), LINE_CHARS)
}

/// With its card first.
pub fn numbered(line: &BoardLine, setup: Option<InitiativeSetup>) -> String {
    let number = line.number.map_or(if line.face_down { "?" } else { "–" }.to_owned(), |number| number.to_string());
    format!("`{number}` {}", describe(line, setup, None))
}
