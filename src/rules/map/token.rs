//! A combatant as a map shows them, and the part of the map that a picture is to show.

use super::hex::{Bearing, MapHex, MapSize, area};
use crate::rules::{combat::situation::CoverExtent, names::numbered};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Token {
    /// A few characters, from the name.
    pub label: String,
    pub hex: MapHex,
    pub is_npc: bool,
    pub is_hidden: bool,
    pub is_up: bool,
    pub is_prone: bool,
    pub is_suppressed: bool,
    pub is_down: bool,
    pub cover: CoverExtent,
    /// The direction that their overwatch covers.
    pub watches: Option<Bearing>,
    /// Set for a vehicle.
    pub faces: Option<Bearing>,
}

/// Letters for the token of a name, that differ from those that are `taken`. One letter and a number would look like
/// a hex, so it has two where the name does.
pub fn letters(name: &str, taken: &[String]) -> String {
    /// The pictures' font has the Latin, Greek and Cyrillic letters.
    const LAST_DRAWN: char = '\u{4ff}';
    let numbered_name = name.rsplit_once(' ').filter(|(_, last)| last.len() <= 2 && last.parse::<u8>().is_ok());
    let (words, number) = numbered_name.unwrap_or((name, ""));
    let mut own = words.chars().filter(|&c| c.is_alphanumeric() && c <= LAST_DRAWN);
    let first = String::from_iter(own.next().unwrap_or('?').to_uppercase().take(1));
    let pairs =
        Vec::from_iter(own.filter(|c| c.is_alphabetic()).map(|second| format!("{first}{}", second.to_lowercase())));
    let likeliest = pairs.first().unwrap_or(&first).clone();
    let free = pairs
        .iter()
        .chain([&likeliest])
        .map(|letters| format!("{letters}{number}"))
        .find(|label| !taken.contains(label));
    free.unwrap_or_else(|| numbered(&likeliest, |label| taken.contains(&label.replace(' ', ""))).replace(' ', ""))
}

/// A rectangle of hexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MapFrame {
    pub first: MapHex,
    pub last: MapHex,
}

impl MapFrame {
    /// In columns and rows. Past the larger, labels can't be read on a phone.
    const LEAST: (i32, i32) = (9, 6);
    const MOST: (i32, i32) = (17, 14);

    pub fn whole(size: MapSize) -> Self {
        Self { first: MapHex::default(), last: size.last() }
    }

    pub const fn columns(self) -> i32 {
        self.last.column() - self.first.column() + 1
    }

    pub const fn rows(self) -> i32 {
        self.last.row() - self.first.row() + 1
    }

    pub fn contains(self, hex: MapHex) -> bool {
        (self.first.column()..=self.last.column()).contains(&hex.column())
            && (self.first.row()..=self.last.row()).contains(&hex.row())
    }

    pub fn hexes(self) -> impl Iterator<Item = MapHex> {
        area(self.first, self.last)
    }

    /// Everyone, with a margin. If that is too much: whoever is up, the nearest enemy, and as many others as fit.
    pub fn of_action(size: MapSize, tokens: &[Token]) -> Self {
        let Some(center) = tokens.iter().min_by_key(|token| (!token.is_up, token.is_down, token.is_npc)) else {
            return Self::whole(size);
        };
        let mut wanted = Vec::from_iter(tokens);
        wanted.sort_by_key(|token| (token.is_down, token.hex.distance(center.hex)));
        let enemy = wanted.iter().find(|token| token.is_npc != center.is_npc).copied();
        let mut frame = Self { first: center.hex, last: center.hex };
        for hex in enemy.into_iter().chain(wanted).map(|token| token.hex) {
            let wider = Self {
                first: size.clamped(frame.first.column().min(hex.column()), frame.first.row().min(hex.row())),
                last: size.clamped(frame.last.column().max(hex.column()), frame.last.row().max(hex.row())),
            };
            if wider.columns() <= Self::MOST.0 && wider.rows() <= Self::MOST.1 {
                frame = wider;
            }
        }
        let padded = |first: i32, count: i32, margin: i32, (least, most): (i32, i32), whole: i32| {
            let wanted = (count + 2 * margin).clamp(least, most).min(whole);
            let first = (first - (wanted - count) / 2).clamp(0, whole - wanted);
            (first, first + wanted - 1)
        };
        let (left, right) =
            padded(frame.first.column(), frame.columns(), 1, (Self::LEAST.0, Self::MOST.0), size.columns());
        let (top, bottom) = padded(frame.first.row(), frame.rows(), 2, (Self::LEAST.1, Self::MOST.1), size.rows());
        Self { first: size.clamped(left, top), last: size.clamped(right, bottom) }
    }
}
