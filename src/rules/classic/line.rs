//! Reads a line that changes a classic game's sheet, such as `STR 7 AGL 5, Small Arms (STR) 4, rads +2`.

use std::ops::RangeInclusive;

use crate::rules::{
    names::{UnmatchedName, fold, normalize},
    sheet::{LimitExceeded, quantity::SheetQuantity},
};

/// Why an edit line was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditLineParseError {
    NeedsNumber {
        name: String,
    },
    NumberWithoutName {
        word: String,
    },
    Unknown(UnmatchedName),
    /// Close to the name of a figure or a skill.
    Misspelt {
        typed: String,
        meant: String,
    },
    /// Close to the name of a specialty.
    MisspeltSpecialty {
        typed: String,
        meant: String,
    },
    /// One of the sheet's own attributes or figures, where a skill belongs.
    NotASkill {
        typed: String,
    },
    /// A figure that only another game has.
    OtherGame {
        typed: String,
    },
    /// A figure that is worked out from others.
    Derived {
        typed: String,
        figure: DerivedFigure,
    },
    /// Other text, in a line that takes only skills and their levels.
    NeedsLevel {
        text: String,
    },
    /// A change to a figure that has no value yet, with a value to show as an example.
    Unset {
        figure: &'static str,
        example: i32,
    },
    OutOfRange {
        name: String,
        range: RangeInclusive<i32>,
    },
    LimitExceeded(LimitExceeded),
    /// The line must name exactly `count` different skills, with no levels.
    NeedsSkillNames {
        count: usize,
    },
}

/// A figure on a version 2.2 sheet that can't be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum DerivedFigure {
    Age,
    Weight,
    LoadOrHitCapacity,
    ThrowRange,
    UnarmedDamage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedNumber {
    pub value: i32,
    pub signed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditLineChange {
    Number {
        label: String,
        amount: TypedNumber,
    },
    /// One of the sheet's keywords, and the words after it.
    Text {
        keyword: &'static str,
        text: String,
    },
}

impl TypedNumber {
    /// A signed number adds, and a bare one replaces.
    pub fn apply(self, figure: &mut i32) {
        *figure = if self.signed { figure.saturating_add(self.value) } else { self.value };
    }

    fn read(word: &str) -> Option<Self> {
        let word = word.trim_end_matches(['%', '.']).replace('$', "");
        let digits = word.strip_prefix(['+', '-']).unwrap_or(&word);
        let on_overflow = if word.starts_with('-') { i32::MIN } else { i32::MAX };
        (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
            .then(|| Self { value: word.parse().unwrap_or(on_overflow), signed: digits != word })
    }
}

pub fn within(name: impl ToString, value: i32, range: RangeInclusive<i32>) -> Result<(), EditLineParseError> {
    if range.contains(&value) { Ok(()) } else { Err(EditLineParseError::OutOfRange { name: name.to_string(), range }) }
}

pub fn at_most(quantity: SheetQuantity, limit: usize, found: usize) -> Result<(), EditLineParseError> {
    crate::rules::sheet::at_most(quantity, limit, found).map_err(EditLineParseError::LimitExceeded)
}

/// The next part and the rest. The comma in `30,000` is not a separator.
fn next_part(line: &str) -> (&str, &str) {
    let in_number = |at: usize| {
        line[..at].ends_with(|c: char| c.is_ascii_digit())
            && line[at + 1..].bytes().take_while(u8::is_ascii_digit).count() == 3
    };
    let end = line.match_indices([',', ';']).map(|(at, _)| at).find(|&at| !in_number(at));
    end.map_or((line, ""), |at| (&line[..at], &line[at + 1..]))
}

/// A part that opens with one of `keywords` is text. `note` takes the rest of its line.
pub fn read(text: &str, keywords: &[&'static str]) -> Result<Vec<EditLineChange>, EditLineParseError> {
    let mut changes = Vec::new();
    for line in text.lines().map(normalize) {
        let mut rest = line.as_str();
        while !rest.trim().is_empty() {
            let whole = rest.trim_start();
            let part;
            (part, rest) = next_part(whole);
            let opening = part.split([' ', ':', '=']).next().unwrap_or_default();
            let after = |text: &str| text[opening.len()..].trim_start_matches([' ', ':', '=']).trim_end().to_owned();
            match keywords.iter().find(|keyword| **keyword == fold(opening)) {
                _ if ["note", "notes"].contains(&&*fold(opening)) => {
                    changes.push(EditLineChange::Text { keyword: "note", text: after(whole) });
                    rest = "";
                }
                Some(keyword) => changes.push(EditLineChange::Text { keyword, text: after(part) }),
                None => read_numbers(part, &mut changes)?,
            }
        }
    }
    Ok(changes)
}

/// Adds a change for each number, labelled with the words before it.
fn read_numbers(part: &str, changes: &mut Vec<EditLineChange>) -> Result<(), EditLineParseError> {
    let part = part.replace(',', "").replace('=', " ").replace("+ ", "+").replace(" - ", " -");
    let mut label: Vec<&str> = Vec::new();
    for word in part.split_whitespace() {
        // `STR7`, `STR:7` and `rads+2` are a name and a number.
        let (name, number) = word.split_at(word.find(|c: char| c.is_ascii_digit()).unwrap_or(word.len()));
        let name = if number.is_empty() { name } else { name.trim_end_matches(['+', '-', '$']) };
        let Some(amount) = TypedNumber::read(&word[name.len()..]) else {
            label.push(word);
            continue;
        };
        label.push(name);
        match std::mem::take(&mut label).join(" ").trim_end_matches([' ', ':']) {
            "" => return Err(EditLineParseError::NumberWithoutName { word: word.to_owned() }),
            name => changes.push(EditLineChange::Number { label: name.to_owned(), amount }),
        }
    }
    if label.is_empty() { Ok(()) } else { Err(EditLineParseError::NeedsNumber { name: label.join(" ") }) }
}

/// The one of `options` that the text names or starts.
pub fn one_of<T: Copy + ToString>(text: &str, options: &[T]) -> Result<T, EditLineParseError> {
    crate::rules::names::find_by_start(text, options.iter().map(|option| (option.to_string(), *option)))
        .map_err(EditLineParseError::Unknown)
}

/// A keyword alone means yes.
pub fn yes_or_no(text: &str) -> Result<bool, EditLineParseError> {
    Ok(text.is_empty() || one_of(text, &["yes", "no"])? == "yes")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_read_as_people_type_it() {
        let clean = read("STR 7, AGL 5, money 30000, rads -2, wound serious, note a, b", &["wound"]).unwrap();
        let typed = read("STR7 AGL: 5;money=$30,000 rads–2,, Wound: serious; Note: a, b", &["wound"]).unwrap();
        assert_eq!((clean.len(), &clean), (6, &typed));
        assert_eq!(
            clean[3],
            EditLineChange::Number { label: "rads".into(), amount: TypedNumber { value: -2, signed: true } }
        );
        assert_eq!(read("STR 7 8", &[]), Err(EditLineParseError::NumberWithoutName { word: "8".into() }));
        assert_eq!(read("STR 7, Small Arms", &[]), Err(EditLineParseError::NeedsNumber { name: "Small Arms".into() }));
        assert_eq!(read("STR 7.5", &[]), Err(EditLineParseError::NeedsNumber { name: "STR 7.5".into() }));
    }
}
