//! Reading a typed list of gear into names and counts.

use serde::{Deserialize, Serialize};

use super::GearListError;
use crate::{
    limits::{NAME_CHARS, PIECES_PER_ITEM},
    rules::names::{fold, normalize, same, split_list},
};

const NUMBER_WORDS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/// After one of these, a number is part of the name.
const UNITS: [&str; 8] = ["mm", "cm", "m", "gauge", "ga", "cal", "kg", "l"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GearLine {
    pub name: String,
    pub count: Option<u32>,
    /// The player has said that it is none of the gear that it resembles.
    pub is_plain: bool,
}

impl GearLine {
    pub fn new(name: impl Into<String>, count: Option<u32>) -> Self {
        Self { name: name.into(), count, is_plain: false }
    }
}

/// The commas of `7,62` and `1,000` part no list.
fn with_decimal_points(text: &str) -> String {
    let chars = Vec::from_iter(text.chars());
    let is_digit = |at: Option<usize>| at.and_then(|at| chars.get(at)).is_some_and(char::is_ascii_digit);
    let is_decimal = |at: usize| {
        let number = chars[..at].iter().rev().take_while(|c| **c != ' ' && **c != ',');
        let opens_word = is_digit(at.checked_sub(1)) && number.clone().all(char::is_ascii_digit) && number.count() <= 2;
        opens_word && is_digit(Some(at + 1)) && chars.get(at + 2).is_some_and(|c| *c != ' ')
    };
    let is_thousands =
        |at: usize| (1..=3).all(|after| is_digit(Some(at + after))) && chars.get(at + 4).is_none_or(|c| *c == ' ');
    let plain = |(at, &c): (usize, &char)| {
        if c == ',' && is_decimal(at) { (!is_thousands(at)).then_some('.') } else { Some(c) }
    };
    chars.iter().enumerate().filter_map(plain).collect()
}

/// `AKM with 4 mags` and `AKM (4 mags)` are two lines, and `rations (3)` has its count at the end.
fn pieces(text: &str) -> Vec<String> {
    let bracketed = text.strip_suffix(')').and_then(|text| text.rsplit_once('('));
    match bracketed.or_else(|| text.split_once(" with ")).or_else(|| text.split_once(" + ")) {
        Some((name, count)) if bracketed.is_some() && count_in(count).is_some() => {
            vec![format!("{count} {}", name.trim())]
        }
        Some((weapon, ammo)) if super::ammo_request(ammo).is_some() => {
            vec![weapon.trim().to_owned(), ammo.trim().to_owned()]
        }
        _ => vec![text.to_owned()],
    }
}

/// `4`, `4x` or `x4`. The error is for a number that can be no count.
fn count_in(word: &str) -> Option<Result<u32, ()>> {
    let digits = word.trim_matches(['x', 'X', '×']).trim_start_matches('+');
    let is_number = digits.trim_start_matches('-').chars().all(|c| c.is_ascii_digit())
        && digits.ends_with(|c: char| c.is_ascii_digit());
    is_number
        .then(|| digits.parse().ok().filter(|&count: &u32| (1..=PIECES_PER_ITEM).contains(&(count as usize))).ok_or(()))
}

fn line(text: &str) -> Result<GearLine, GearListError> {
    let is_times = |word: &str| ["x", "X", "×"].contains(&word);
    let words = Vec::from_iter(text.split(' '));
    let (name, count) = match words[..] {
        [first, times, ref rest @ ..]
            if is_times(times)
                && !rest.is_empty()
                && (rest.len() > 2 || !rest[0].starts_with(|c: char| c.is_ascii_digit()))
                && count_in(first).is_some() =>
        {
            (rest, count_in(first))
        }
        [first, second, ..]
            if count_in(first).is_some() && !UNITS.contains(&fold(second).as_str()) && !is_times(second) =>
        {
            (&words[1..], count_in(first))
        }
        [first, _, ..] if ["a", "an"].contains(&fold(first).as_str()) => (&words[1..], Some(Ok(1))),
        [first, _, ..] if let Some(count) = (1..).zip(NUMBER_WORDS).find(|(_, word)| same(word, first)) => {
            (&words[1..], Some(Ok(count.0)))
        }
        [ref rest @ .., last] if !rest.is_empty() && last.starts_with(['x', 'X', '×']) && count_in(last).is_some() => {
            (rest, count_in(last))
        }
        _ => (&words[..], None),
    };
    let count = count.transpose().map_err(|()| GearListError::BadCount { typed: text.to_owned() })?;
    let name = name.join(" ");
    if name.chars().count() > NAME_CHARS {
        return Err(GearListError::NameTooLong { typed: name });
    }
    Ok(GearLine::new(name, count))
}

/// Whether [`read`] must be told of a name to leave it whole.
pub fn is_easily_misread(name: &str) -> bool {
    name.contains([',', ';'])
        || name.contains(' ') && (name.contains(" and ") || !line(name).is_ok_and(|line| line.count.is_none()))
}

/// `known` names are never cut, though they have a comma, an `and` or a number.
pub fn read(typed: &str, known: &[impl AsRef<str>], limit: usize) -> Result<Vec<GearLine>, GearListError> {
    let text = with_decimal_points(&normalize(&typed.replace('\n', ";")));
    let is_known = |part: &str| known.iter().any(|name| same(name.as_ref(), part));
    let mut lines = Vec::new();
    for part in split_list(&text, known).into_iter().map(|part| part.trim().trim_end_matches('.')) {
        if is_known(part) {
            lines.push(GearLine::new(part, None));
        } else if let Some(whole) = line(part).ok().filter(|whole| is_known(&whole.name)) {
            lines.push(whole);
        } else {
            for piece in part
                .trim_start_matches("and ")
                .split(" and ")
                .map(str::trim)
                .flat_map(pieces)
                .filter(|piece| !piece.is_empty())
            {
                lines.push(line(&piece)?);
            }
        }
        if lines.len() > limit {
            return Err(GearListError::TooManyLines { limit });
        }
    }
    if lines.is_empty() { Err(GearListError::Empty) } else { Ok(lines) }
}
