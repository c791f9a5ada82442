//! Ordinary dice as a message.

use super::DiceAction;
use crate::{
    commands::{
        roll,
        shared::{
            classic::view::{ClassicRollText, roller},
            sums::{line, total},
        },
    },
    discord::{
        control::Control,
        message::{Button, Card, Reply},
        text::{dotted, join},
    },
    i18n::t,
    limits::{EXPLOSIONS_PER_DIE, FACES_SHOWN_PER_MESSAGE},
    rules::{notation::Visibility, plain_dice::DiceSum},
    table::rolls::plain_dice::VisiblePlainDice,
};

pub fn roll_reply(thrown: &VisiblePlainDice) -> Reply {
    let record = &thrown.record;
    let audience = thrown.record.audience();
    let with_faces = record.sums.iter().map(DiceSum::thrown).sum::<u64>() <= FACES_SHOWN_PER_MESSAGE;
    let mut lines: Vec<String> = record.sums.iter().map(|sum| line(sum, with_faces)).collect();
    // A long sum repeated many times would not fit, and its totals are what matters.
    if lines.iter().map(String::len).sum::<usize>() > Card::PAGE {
        lines = vec![dotted(record.sums.iter().map(total))];
    }
    let mark = match audience {
        Visibility::Public => record.revealed.map(|_| t!(roll_mark_revealed)),
        Visibility::Secret => Some(t!(roll_mark_secret)),
        Visibility::Blind => Some(t!(roll_mark_blind)),
    };
    let told = record.reading.as_deref().map(ClassicRollText::of);
    let title = roll::view::title(record.title.as_deref().or(told.as_ref().map(|told| told.title.as_str())));
    let was_cut_short = record.sums.iter().flat_map(DiceSum::terms).any(|term| term.was_cut_short());
    let cut_short = was_cut_short.then(|| t!(dice_explosion_limit, limit = EXPLOSIONS_PER_DIE));
    let card = Card {
        author: roller(&record.roller.name, record.reading.as_deref()),
        tone: told.as_ref().map(|told| told.tone).unwrap_or_default(),
        footer: join((!with_faces).then(|| t!(dice_too_many_faces)).into_iter().chain(cut_short), " "),
        ..Card::new(dotted([title].into_iter().chain(mark)), told.map_or(lines, |told| told.lines()))
    };
    let reveal = Button::new(t!(roll_button_reveal), Control::new(DiceAction::Reveal, thrown.campaign, thrown.id, 0));
    let awaits_applying = record.reading.iter().flat_map(|reading| &reading.hits).any(|hit| hit.has_killed.is_none());
    let apply = Button::new(t!(combat_button_apply), Control::new(DiceAction::Apply, thrown.campaign, thrown.id, 0));
    let buttons = awaits_applying
        .then(|| apply.primary())
        .into_iter()
        .chain((audience == Visibility::Secret).then_some(reveal))
        .collect();
    Reply { buttons, private: audience != Visibility::Public, ..card.into() }.with_prose(record.prose.as_deref())
}
