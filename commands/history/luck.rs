//! Each player's dice beside what fair dice would show.

use super::{HistoryAction, HistorySelection};
use crate::{
    discord::{
        message::{Button, Card, Reply},
        text::{bold, decimal, dotted},
    },
    i18n::t,
    limits::HISTORY_READ_ROLLS,
    rules::odds::Luck,
    table::history::HistoryPage,
};

const PLAYERS_LISTED: usize = 20;
/// In standard deviations. Fair dice pass it about one time in twenty.
const NOTABLE: f64 = 2.0;

fn entry(name: &str, luck: Luck) -> String {
    let verdict = match luck.successes.deviations() {
        None => t!(history_luck_too_few),
        Some(NOTABLE..) => t!(history_luck_lucky),
        Some(deviations) if deviations <= -NOTABLE => t!(history_luck_unlucky),
        Some(_) => t!(history_luck_as_expected),
    };
    let Luck { successes, banes, .. } = luck;
    format!(
        "{}\n{}\n{}\n",
        dotted([bold(name), t!(history_luck_rolls, count = luck.rolls), verdict]),
        t!(history_luck_successes, seen = successes.seen, expected = decimal(format!("{:.1}", successes.expected))),
        t!(history_luck_ones, seen = banes.seen, expected = decimal(format!("{:.1}", banes.expected))),
    )
}

pub(super) fn card(selection: HistorySelection, found: &HistoryPage) -> Reply {
    let (players, all) = found.luck();
    let query = selection.query;
    let scope = selection.scope();
    let player = selection.player();
    if players.is_empty() {
        return Reply::private(if query.public_only {
            t!(history_luck_none_public, scope, player)
        } else {
            t!(history_luck_none, scope, player)
        });
    }
    let everyone = (players.len() > 1).then(|| entry(&t!(history_luck_everyone), all));
    let mut lines = Vec::from_iter(everyone);
    lines.extend(players.iter().take(PLAYERS_LISTED).map(|(player, luck)| entry(&player.name, *luck)));
    if players.len() > PLAYERS_LISTED {
        lines.push(t!(history_luck_more_players, count = players.len() - PLAYERS_LISTED));
    }
    let counted = if found.more {
        t!(history_luck_counts_latest, public_only = query.public_only, limit = HISTORY_READ_ROLLS)
    } else {
        t!(history_luck_counts_all, public_only = query.public_only)
    };
    let footer = format!("{counted} {}", t!(history_luck_fair_dice));
    let buttons = [
        (!query.public_only, t!(history_button_rolls), HistoryAction::Older),
        (!query.public_only && !query.everywhere, t!(history_button_share), HistoryAction::Share),
    ];
    let buttons = buttons.into_iter().filter(|(shown, ..)| *shown);
    Reply {
        content: t!(history_luck_heading, scope, player),
        buttons: buttons.map(|(_, label, action)| Button::new(label, selection.control(action, None))).collect(),
        private: !query.public_only,
        ..Card { footer, ..Card::new("", lines) }.into()
    }
}
