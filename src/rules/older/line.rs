//! Reads a line that changes an older game's sheet, such as `STR 7 AGL 5, Small Arms (STR) 4, rads +2`.

use std::ops::RangeInclusive;

use crate::rules::names::{Unmatched, fold, tidy};

/// A `String` is the text at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineSlip {
    NeedsNumber(String),
    Stray(String),
    Unknown(Unmatched),
    /// With the figure or skill that was likely meant.
    Misspelt(String, String),
    /// With the specialty that was likely meant.
    MisspeltSpecialty(String, String),
    /// One of the sheet's own attributes or figures, where a skill belongs.
    NotASkill(String),
    /// A figure that only another game has.
    OtherGame(String),
    /// With what it is worked out from.
    Derived(String, &'static str),
    /// In a line that takes only skills and their levels.
    NeedsLevel(String),
    /// A change to a figure that has no value yet, with a value to show as an example.
    Unset(&'static str, i32),
    Range(String, RangeInclusive<i32>),
    /// What there is too much of, and the limit.
    TooMany(&'static str, usize),
    /// The line must name just so many different skills, with no levels.
    Names(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub value: i32,
    pub signed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Number(String, Amount),
    /// One of the sheet's keywords, and the words after it.
    Text(&'static str, String),
}

impl Amount {
    /// A signed number adds, and a bare one replaces.
    pub fn apply(self, figure: &mut i32) {
        *figure = if self.signed { figure.saturating_add(self.value) } else { self.value };
    }

    fn read(word: &str) -> Option<Self> {
        let word = word.trim_end_matches(['%', '.']).replace('$', "");
        let digits = word.strip_prefix(['+', '-']).unwrap_or(&word);
        let size = if word.starts_with('-') { i32::MIN } else { i32::MAX };
        (!digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit()))
            .then(|| Self { value: word.parse().unwrap_or(size), signed: digits != word })
    }
}

pub fn within(name: impl ToString, value: i32, range: RangeInclusive<i32>) -> Result<(), LineSlip> {
    if range.contains(&value) { Ok(()) } else { Err(LineSlip::Range(name.to_string(), range)) }
}

pub fn at_most(what: &'static str, limit: usize, found: usize) -> Result<(), LineSlip> {
    if found <= limit { Ok(()) } else { Err(LineSlip::TooMany(what, limit)) }
}

/// The next part and the rest. The comma in `30,000` parts nothing.
fn next_part(line: &str) -> (&str, &str) {
    let in_number = |at: usize| {
        line[..at].ends_with(|c: char| c.is_ascii_digit())
            && line[at + 1..].bytes().take_while(u8::is_ascii_digit).count() == 3
    };
    let end = line.match_indices([',', ';']).map(|(at, _)| at).find(|&at| !in_number(at));
    end.map_or((line, ""), |at| (&line[..at], &line[at + 1..]))
}

/// A part that opens with one of `keywords` is text. `note` takes the rest of its line.
pub fn read(text: &str, keywords: &[&'static str]) -> Result<Vec<Change>, LineSlip> {
    let mut changes = Vec::new();
    for line in text.lines().map(tidy) {
        let mut rest = line.as_str();
        while !rest.trim().is_empty() {
            let whole = rest.trim_start();
            let part;
            (part, rest) = next_part(whole);
            let opening = part.split([' ', ':', '=']).next().unwrap_or_default();
            let after = |text: &str| text[opening.len()..].trim_start_matches([' ', ':', '=']).trim_end().to_owned();
            match keywords.iter().find(|keyword| **keyword == fold(opening)) {
                _ if ["note", "notes"].contains(&&*fold(opening)) => {
                    changes.push(Change::Text("note", after(whole)));
                    rest = "";
                }
                Some(keyword) => changes.push(Change::Text(keyword, after(part))),
                None => numbers(part, &mut changes)?,
            }
        }
    }
    Ok(changes)
}

/// Each number, with the words before it.
fn numbers(part: &str, changes: &mut Vec<Change>) -> Result<(), LineSlip> {
    let part = part.replace(',', "").replace('=', " ").replace("+ ", "+").replace(" - ", " -");
    let mut label: Vec<&str> = Vec::new();
    for word in part.split_whitespace() {
        // `STR7`, `STR:7` and `rads+2` are a name and a number.
        let (name, number) = word.split_at(word.find(|c: char| c.is_ascii_digit()).unwrap_or(word.len()));
        let name = if number.is_empty() { name } else { name.trim_end_matches(['+', '-', '$']) };
        let Some(amount) = Amount::read(&word[name.len()..]) else {
            label.push(word);
            continue;
        };
        label.push(name);
        match std::mem::take(&mut label).join(" ").trim_end_matches([' ', ':']) {
            "" => return Err(LineSlip::Stray(word.to_owned())),
            name => changes.push(Change::Number(name.to_owned(), amount)),
        }
    }
    if label.is_empty() { Ok(()) } else { Err(LineSlip::NeedsNumber(label.join(" "))) }
}

/// The one of `options` that the text names or starts.
pub fn one_of<T: Copy + ToString>(text: &str, options: &[T]) -> Result<T, LineSlip> {
    crate::rules::names::find_by_start(text, options.iter().map(|it| (it.to_string(), *it))).map_err(LineSlip::Unknown)
}

/// A keyword alone means yes.
pub fn yes(text: &str) -> Result<bool, LineSlip> {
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
        assert_eq!(clean[3], Change::Number("rads".into(), Amount { value: -2, signed: true }));
        assert_eq!(read("STR 7 8", &[]), Err(LineSlip::Stray("8".into())));
        assert_eq!(read("STR 7, Small Arms", &[]), Err(LineSlip::NeedsNumber("Small Arms".into())));
        assert_eq!(read("STR 7.5", &[]), Err(LineSlip::NeedsNumber("STR 7.5".into())));
    }
}
