//! Pages of past rolls.

use super::{HistoryAction, Selection, csv::Sheet};
use crate::{
    commands::{
        roll::{
            self,
            faces::{self, Extras},
        },
        shared::{
            classic::view::{Told, roller},
            sums,
        },
    },
    discord::{
        message::{Button, Card, Reply},
        text::{bold, clip, count, dotted, escape, mention},
    },
    rules::{notation::Visibility, ordinary::Sum},
    table::{
        ChannelId,
        history::{Entry, Found, What},
        rolls::Rolled,
    },
};

/// For a name or a title, so that a page always fits one message.
const NAME: usize = 50;
/// Ordinary dice past these are cut down to their totals.
const DICE: u64 = 12;
const SUMS: usize = 10;

/// Such as `by @Kim in this channel`.
pub(super) fn whose(Selection { query, .. }: Selection) -> String {
    let place = if query.everywhere { "in this campaign" } else { "in this channel" };
    query.player.map_or(place.to_owned(), |player| format!("by {} {place}", mention(player)))
}

pub(super) fn none(selection: Selection) -> String {
    format!("I have no rolls to show you {}. `/roll B C` makes one.", whose(selection))
}

/// Who rolled, what became of the roll, and its result.
fn check(rolled: &Rolled) -> (String, Vec<&'static str>, String) {
    let result = dotted(faces::lines(&rolled.result, Extras { sources: None, ..roll::extras(rolled) }));
    let marks = [
        (rolled.result.pushed, "pushed"),
        (rolled.withdrawn.is_some(), "push undone"),
        (rolled.struck_by.is_some(), "undone"),
    ];
    let marks = marks.into_iter().filter_map(|(holds, mark)| holds.then_some(mark)).collect();
    (roll::author(rolled), marks, if rolled.struck_by.is_some() { format!("~~{result}~~") } else { result })
}

fn throw(sums: &[Sum]) -> String {
    match sums {
        [sum] if sum.0.len() <= SUMS => sums::line(sum, sum.dice() <= DICE),
        _ => dotted(sums.iter().take(SUMS).map(sums::total).chain((sums.len() > SUMS).then(|| "…".into()))),
    }
}

pub(super) fn place(channel: ChannelId) -> String {
    if channel == ChannelId::ELSEWHERE { "another server".to_owned() } else { format!("<#{channel}>") }
}

fn entry(entry: &Entry, everywhere: bool) -> String {
    let mut heading = entry.heading();
    let (who, marks, result) = match &entry.what {
        What::Check(rolled, _) => check(rolled),
        What::Dice(record) if let Some(reading) = &record.reading => {
            let told = Told::of(reading);
            heading.title.get_or_insert(told.title);
            (roller(&record.roller.name, Some(reading)), Vec::new(), told.short())
        }
        What::Dice(record) => (record.roller.name.clone(), Vec::new(), throw(&record.sums)),
    };
    let parts = [
        Some(bold(&clip(&who, NAME))),
        heading.title.map(|title| escape(&clip(title, NAME))),
        (heading.audience != Visibility::Public).then(|| heading.audience.to_string()),
        (!marks.is_empty()).then(|| dotted(marks)),
        everywhere.then(|| place(entry.channel)),
        Some(format!("<t:{}:R>", entry.made.seconds())),
    ];
    format!("{}\n{result}\n", dotted(parts.into_iter().flatten()))
}

pub(super) fn page(selection: Selection, entries: &[Entry], newer: bool, older: bool) -> Reply {
    let (Some(first), Some(last)) = (entries.first(), entries.last()) else { return Reply::private(none(selection)) };
    let buttons = [
        (newer, "Newer", HistoryAction::Newer, Some(first.id)),
        (older, "Older", HistoryAction::Older, Some(last.id)),
        (true, "Luck", HistoryAction::Luck, None),
        (true, "Export CSV", HistoryAction::Export, None),
    ];
    let buttons = buttons.into_iter().filter(|(shown, ..)| *shown);
    let lines = entries.iter().map(|it| entry(it, selection.query.everywhere)).collect();
    Reply {
        content: format!("Rolls {}, newest first", whose(selection)),
        buttons: buttons.map(|(_, label, action, from)| Button::new(label, selection.control(action, from))).collect(),
        private: true,
        ..Card::new("", lines).into()
    }
}

pub(super) fn export(selection: Selection, found: &Found, sheet: Sheet) -> Reply {
    let Some(last) = found.entries.iter().take(sheet.rows).next_back() else { return Reply::private(none(selection)) };
    let more = found.more || sheet.rows < found.entries.len();
    let older = Button::new("Export older", selection.control(HistoryAction::Export, Some(last.id)));
    let rolls = count(sheet.rows as u32, "roll", "rolls");
    Reply {
        file: Some(("rolls.csv".to_owned(), sheet.bytes)),
        buttons: Vec::from_iter(more.then_some(older)),
        ..Reply::private(format!(
            "{rolls} {}, newest first.{}",
            whose(selection),
            if more { " There are older ones." } else { "" }
        ))
    }
}
