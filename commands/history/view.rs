//! Pages of past rolls.

use super::{HistoryAction, HistorySelection, csv::HistoryCsv};
use crate::{
    commands::{
        roll::{
            self,
            faces::{self, RollLineExtras},
        },
        shared::{
            classic::view::{ClassicRollText, roller},
            sums,
        },
    },
    discord::{
        message::{Button, Card, Reply},
        text::{bold, channel_link, clip, dotted, escape, mention, relative_time},
    },
    i18n::t,
    rules::{notation::Visibility, plain_dice::DiceSum},
    table::{
        ChannelId,
        history::{HistoryEntry, HistoryPage, HistoryRoll},
        rolls::VisibleRoll,
    },
};

/// For a name or a title, so that a page always fits one message.
const SHOWN_NAME_CHARS: usize = 50;
/// A plain roll with more dice than this shows only its totals.
const DICE_LISTED: u64 = 12;
const SUMS_LISTED: usize = 10;

impl HistorySelection {
    /// The `$scope` of a message.
    pub(super) const fn scope(self) -> &'static str {
        match (self.query.player, self.query.everywhere) {
            (None, false) => "channel",
            (None, true) => "campaign",
            (Some(_), false) => "player_in_channel",
            (Some(_), true) => "player_in_campaign",
        }
    }

    /// The `$player` of a message. Empty if the scope names no player.
    pub(super) fn player(self) -> String {
        self.query.player.map(mention).unwrap_or_default()
    }
}

fn no_rolls(selection: HistorySelection) -> Reply {
    Reply::private(t!(history_none, scope = selection.scope(), player = selection.player()))
}

/// Who rolled, what became of the roll, and its result.
fn check(rolled: &VisibleRoll) -> (String, Vec<String>, String) {
    let result = dotted(faces::lines(&rolled.result, RollLineExtras { sources: None, ..roll::extras(rolled) }));
    let marks = [
        rolled.result.pushed.then(|| t!(history_pushed)),
        rolled.withdrawn.is_some().then(|| t!(history_push_undone)),
        rolled.struck_by.is_some().then(|| t!(history_undone)),
    ];
    let marks = marks.into_iter().flatten().collect();
    (roll::author(rolled), marks, if rolled.struck_by.is_some() { format!("~~{result}~~") } else { result })
}

fn plain_dice_result(sums: &[DiceSum]) -> String {
    match sums {
        [sum] if sum.terms().len() <= SUMS_LISTED => sums::line(sum, sum.thrown() <= DICE_LISTED),
        _ => {
            dotted(sums.iter().take(SUMS_LISTED).map(sums::total).chain((sums.len() > SUMS_LISTED).then(|| "…".into())))
        }
    }
}

pub(super) fn place(channel: ChannelId) -> String {
    if channel == ChannelId::ELSEWHERE { t!(history_other_server) } else { channel_link(channel) }
}

fn entry(entry: &HistoryEntry, everywhere: bool) -> String {
    let heading = entry.heading();
    let mut title = heading.title.map(crate::commands::roll::view::translated_title);
    let (who, marks, result) = match &entry.roll {
        HistoryRoll::Check { rolled, .. } => check(rolled),
        HistoryRoll::Dice(record) if let Some(reading) = &record.reading => {
            let told = ClassicRollText::of(reading);
            title.get_or_insert_with(|| told.title.clone());
            (roller(&record.roller.name, Some(reading)), Vec::new(), told.short())
        }
        HistoryRoll::Dice(record) => (record.roller.name.clone(), Vec::new(), plain_dice_result(&record.sums)),
    };
    let parts = [
        Some(bold(&clip(&who, SHOWN_NAME_CHARS))),
        title.map(|title| escape(&clip(&title, SHOWN_NAME_CHARS))),
        match heading.audience {
            Visibility::Public => None,
            Visibility::Secret => Some(t!(history_secret)),
            Visibility::Blind => Some(t!(history_blind)),
        },
        (!marks.is_empty()).then(|| dotted(marks)),
        everywhere.then(|| place(entry.channel)),
        Some(relative_time(entry.made)),
    ];
    format!("{}\n{result}\n", dotted(parts.into_iter().flatten()))
}

pub(super) fn page(selection: HistorySelection, entries: &[HistoryEntry], newer: bool, older: bool) -> Reply {
    let (Some(first), Some(last)) = (entries.first(), entries.last()) else { return no_rolls(selection) };
    let buttons = [
        (newer, t!(history_button_newer), HistoryAction::Newer, Some(first.id)),
        (older, t!(history_button_older), HistoryAction::Older, Some(last.id)),
        (true, t!(history_button_luck), HistoryAction::Luck, None),
        (true, t!(history_button_export), HistoryAction::Export, None),
    ];
    let buttons = buttons.into_iter().filter(|(shown, ..)| *shown);
    let lines = entries.iter().map(|roll| entry(roll, selection.query.everywhere)).collect();
    Reply {
        content: t!(history_heading, scope = selection.scope(), player = selection.player()),
        buttons: buttons.map(|(_, label, action, from)| Button::new(label, selection.control(action, from))).collect(),
        private: true,
        ..Card::new("", lines).into()
    }
}

pub(super) fn export(selection: HistorySelection, found: &HistoryPage, sheet: HistoryCsv) -> Reply {
    let Some(last) = found.entries.iter().take(sheet.rows).next_back() else { return no_rolls(selection) };
    let more = found.more || sheet.rows < found.entries.len();
    let older = Button::new(t!(history_button_export_older), selection.control(HistoryAction::Export, Some(last.id)));
    let exported = t!(history_exported, count = sheet.rows, scope = selection.scope(), player = selection.player());
    Reply {
        file: Some(("rolls.csv".to_owned(), sheet.bytes)),
        buttons: Vec::from_iter(more.then_some(older)),
        ..Reply::private(if more { format!("{exported} {}", t!(history_export_has_older)) } else { exported })
    }
}
