//! Ordinary dice as a message.

use super::DiceAction;
use crate::{
    commands::{
        roll,
        shared::{
            classic::view::{Told, roller},
            sums::{line, total},
        },
    },
    discord::{
        control::Control,
        message::{Button, Card, Reply},
        text::dotted,
    },
    rules::{notation::Visibility, ordinary::Sum},
    table::rolls::plain_dice::Thrown,
};

/// More would bury the totals on a phone.
const FACES_SHOWN: u64 = 120;

pub fn thrown(thrown: &Thrown) -> Reply {
    let (record, audience) = (&thrown.record, thrown.record.audience());
    let with_faces = record.sums.iter().map(Sum::dice).sum::<u64>() <= FACES_SHOWN;
    let mut lines: Vec<String> = record.sums.iter().map(|sum| line(sum, with_faces)).collect();
    // A long sum repeated many times would not fit, and its totals are what matters.
    if lines.iter().map(String::len).sum::<usize>() > Card::PAGE {
        lines = vec![dotted(record.sums.iter().map(total))];
    }
    let mark = match audience {
        Visibility::Public => record.revealed.map(|_| "revealed".to_owned()),
        hidden => Some(hidden.to_string()),
    };
    let told = record.reading.as_deref().map(Told::of);
    let title = roll::view::title(record.title.as_deref().or(told.as_ref().map(|told| told.title)));
    let card = Card {
        author: roller(&record.roller.name, record.reading.as_deref()),
        tone: told.as_ref().map(|told| told.tone).unwrap_or_default(),
        footer: if with_faces { "" } else { "Too many faces to show. The CSV in /history has them all." }.to_owned(),
        ..Card::new(dotted([title].into_iter().chain(mark)), told.map_or(lines, |told| told.lines()))
    };
    let reveal = Button::new("Reveal", Control::new(DiceAction::Reveal, thrown.campaign, thrown.id, 0));
    let buttons = Vec::from_iter((audience == Visibility::Secret).then_some(reveal));
    Reply { buttons, private: audience != Visibility::Public, ..card.into() }
}
