//! Ordinary dice as a message.

use super::DiceAction;
use crate::{
    commands::{
        Control,
        message::{Button, Card, Reply},
        older::view::{Told, roller},
        roll,
        text::{dotted, join},
    },
    rules::{
        notation::Visibility,
        ordinary::{Handful, Keep, Sum, Term},
    },
    table::ordinary::Thrown,
};

/// More would bury the totals on a phone.
const FACES_SHOWN: u64 = 120;

fn handful(Handful { count, sides, keep }: Handful) -> String {
    let count = if count == 1 { String::new() } else { count.to_string() };
    match keep {
        Keep::All => format!("{count}d{sides}"),
        Keep::Highest(kept) => format!("{count}d{sides}kh{kept}"),
        Keep::Lowest(kept) => format!("{count}d{sides}kl{kept}"),
    }
}

/// The sum as it was asked for, with `faces` after each handful of dice.
pub fn written(sum: &Sum, faces: impl Fn(&Term) -> String) -> String {
    let terms = sum.0.iter().map(|term| {
        let (sign, size) = (if term.factor < 0 { '−' } else { '+' }, term.factor.abs());
        match term.dice.map(handful) {
            None => format!("{sign} {size}"),
            Some(dice) if size == 1 => format!("{sign} {dice}{}", faces(term)),
            Some(dice) => format!("{sign} {dice}{} × {size}", faces(term)),
        }
    });
    join(terms, " ").trim_start_matches("+ ").to_owned()
}

pub fn total(sum: &Sum) -> String {
    format!("**{}**", sum.total()).replace('-', "−")
}

/// The total first, then how it came about. Dice that don't count are struck out.
pub fn line(sum: &Sum, with_faces: bool) -> String {
    let faces = |term: &Term| {
        let faces =
            term.kept().into_iter().map(|(face, kept)| if kept { face.to_string() } else { format!("~~{face}~~") });
        if with_faces && (sum.0.len() > 1 || sum.dice() > 1 || term.factor != 1) {
            format!(" ({})", join(faces, ", "))
        } else {
            String::new()
        }
    };
    format!("{} ← {}", total(sum), written(sum, faces))
}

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
