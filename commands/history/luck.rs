//! Each player's dice beside what fair dice would show.

use super::{HistoryAction, Selection, view};
use crate::{
    discord::{
        message::{Button, Card, Reply},
        text::{bold, count, dotted},
    },
    rules::odds::Luck,
    table::history::{Found, MAX_READ},
};

const PLAYERS: usize = 20;
/// In standard deviations. Fair dice pass it about one time in twenty.
const NOTABLE: f64 = 2.0;

fn entry(name: &str, luck: Luck) -> String {
    let verdict = match luck.successes.deviations() {
        None => "too few to tell",
        Some(NOTABLE..) => "lucky",
        Some(deviations) if deviations <= -NOTABLE => "unlucky",
        Some(_) => "as expected",
    };
    let Luck { successes, banes, .. } = luck;
    format!(
        "{}\nSuccesses **{}**, expected {:.1}\nOnes **{}**, expected {:.1}\n",
        dotted([bold(name), count(luck.rolls, "roll", "rolls"), verdict.to_owned()]),
        successes.seen,
        successes.expected,
        banes.seen,
        banes.expected
    )
}

pub(super) fn card(selection: Selection, found: &Found) -> Reply {
    let ((players, all), query) = (found.luck(), selection.query);
    if players.is_empty() {
        let which = if query.public_only { "public checks" } else { "checks" };
        return Reply::private(format!(
            "I have no {which} to count {}. `/roll B C` makes one.",
            view::whose(selection)
        ));
    }
    let everyone = (players.len() > 1).then(|| entry("Everyone together", all));
    let mut lines = Vec::from_iter(everyone);
    lines.extend(players.iter().take(PLAYERS).map(|(player, luck)| entry(&player.name, *luck)));
    if players.len() > PLAYERS {
        lines.push(format!("And {} more: `/history show:luck player:` shows anyone's.", players.len() - PLAYERS));
    }
    let footer = format!(
        "Counts every throw of a base or ammo die in {}{}, but not suppression checks or opposing sides. With fair dice, about one player in 20 is lucky or unlucky.",
        if query.public_only { "public rolls" } else { "the rolls that you may see" },
        if found.more { format!(", the latest {MAX_READ}") } else { String::new() },
    );
    let buttons = [
        (!query.public_only, "Rolls", HistoryAction::Older),
        (!query.public_only && !query.everywhere, "Show the table", HistoryAction::Share),
    ];
    let buttons = buttons.into_iter().filter(|(shown, ..)| *shown);
    Reply {
        content: format!("Luck of rolls {}", view::whose(selection)),
        buttons: buttons.map(|(_, label, action)| Button::new(label, selection.control(action, None))).collect(),
        private: !query.public_only,
        ..Card { footer, ..Card::new("", lines) }.into()
    }
}
