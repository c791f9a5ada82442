//! The message that sums up a fight.

use super::{classic, lines};
use crate::{
    commands::character,
    discord::{
        message::{Card, Reply, split_lines},
        text::{channel_link, dotted, escape_entry},
    },
    i18n::t,
    rules::{
        combat::mark::{CombatantState, MarkLabel},
        initiative::TurnOrderNote,
    },
    table::{combat::summary::FightSummary, fights::BoardLine},
};

fn line(summary: &FightSummary, line: &BoardLine) -> String {
    let sheet = summary.sheets.get(&line.actor);
    let mut lasting = BoardLine { acting: false, over_actions: Vec::new(), ..line.clone() };
    lasting
        .marks
        .retain(|mark| matches!(mark.label, MarkLabel::State(CombatantState::Incapacitated | CombatantState::Dead)));
    lasting.notes.retain(|note| matches!(note, TurnOrderNote::Wounded(_) | TurnOrderNote::Down));
    let mut notes = Vec::new();
    if let Some(sheet) = sheet {
        lasting.marks.retain(|_| sheet.down().is_none());
        lasting.damage.clear();
        let is_hurt = sheet.damage + sheet.stress > 0 || sheet.dead;
        let injuries = Vec::from_iter(sheet.conditions.iter().filter(|condition| condition.injury));
        notes.extend(is_hurt.then(|| character::view::health(sheet)));
        notes.extend((!is_hurt && injuries.is_empty()).then(|| t!(fight_summary_unhurt)));
        notes.extend(injuries.iter().map(|injury| format!("🩸 {}", escape_entry(&injury.name))));
    }
    let fired = summary.rounds_fired.get(&line.actor).filter(|&&count| count > 0);
    notes.extend(fired.map(|count| t!(fight_summary_fired, count)));
    lines::describe(&lasting, summary.board.setup, Some(dotted(notes)).filter(|notes| !notes.is_empty()))
}

pub fn ended(summary: &FightSummary) -> Reply {
    let board = &summary.board;
    let entries = board.lines.iter().filter(|line| !line.notes.contains(&TurnOrderNote::SecondAction));
    let all = Vec::from_iter(entries.map(|entry| line(summary, entry)));
    let mut lines = split_lines(&all, Card::PAGE)[0].to_vec();
    lines.extend((lines.len() < all.len()).then(|| t!(fight_hidden_more, count = all.len() - lines.len())));
    lines.extend(summary.is_partial.then(|| t!(fight_summary_is_partial)));
    let card = Card::new(t!(fight_summary_title, unit = classic::round_unit(board.setup), rounds = board.round), lines);
    Reply { content: t!(fight_ended, channel = channel_link(board.channel)), ..card.into() }
}
