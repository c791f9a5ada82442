//! Reads a line of ordinary dice: its sums, its title and who sees it.

use super::{DiceParseError, DiceSum, parser};
use crate::{
    limits::{DICE_PER_COMMAND, REROLLING_DICE_PER_COMMAND, ROLL_TEXT_CHARS, TOTALS_PER_COMMAND},
    rules::{
        names::normalize,
        notation::{
            NotationParseError, RollInput, Visibility,
            lexer::{TokenKind, tokens},
        },
    },
};

/// A title does not begin with these, since they belong to the dice here or in other bots.
const DICE_WORDS: [&str; 24] = [
    "kh",
    "kl",
    "dh",
    "dl",
    "ro",
    "rr",
    "df",
    "adv",
    "advantage",
    "dis",
    "disadvantage",
    "plus",
    "minus",
    "times",
    "divided",
    "half",
    "double",
    "keep",
    "drop",
    "highest",
    "lowest",
    "reroll",
    "explode",
    "exploding",
];

/// All that a typed line asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlainDiceRequest {
    /// A repeated sum is here once for each time.
    pub sums: Vec<DiceSum>,
    pub title: Option<String>,
    pub visibility: Visibility,
}

fn is_audience(word: &str) -> bool {
    word.to_lowercase().trim_end_matches('.').parse::<Visibility>().is_ok()
}

fn begins_title(word: &str) -> bool {
    let letters = word.trim_matches(|c: char| !c.is_alphanumeric());
    let is_plain = letters.chars().count() > 1
        && !word.contains(|c: char| c.is_ascii_digit())
        && !word.starts_with(['+', '-', '*', '/']);
    is_plain
        && letters.starts_with(char::is_alphabetic)
        && !is_audience(word)
        && !DICE_WORDS.contains(&letters.to_lowercase().as_str())
}

/// Such as `2d8`, `+5` or `adv`, which a title with no `#` would silently swallow.
fn looks_like_dice(word: &str) -> bool {
    let kinds = Vec::from_iter(tokens(word).into_iter().map(|token| token.kind));
    let has_die = kinds.windows(2).any(|pair| matches!(pair, [TokenKind::Word(d), TokenKind::Number(_)] if d == "d"));
    let is_advantage = matches!(&kinds[..], [TokenKind::Word(word)] if ["adv", "advantage", "dis", "disadvantage"].contains(&word.as_str()));
    has_die
        || is_advantage
        || word.starts_with(['+', '*'])
        || matches!(kinds[..], [TokenKind::Minus, TokenKind::Number(_), ..])
        || word.contains('+') && word.ends_with(|c: char| c.is_ascii_digit())
}

/// Cuts the plain words off the end of the dice.
fn split_title(line: &str) -> Result<(Vec<&str>, Vec<&str>), DiceParseError> {
    let mut words = Vec::from_iter(line.split_whitespace());
    let Some(start) = words.iter().skip(1).position(|word| begins_title(word)).map(|at| at + 1) else {
        return Ok((words, Vec::new()));
    };
    let title = words.split_off(start);
    // In `d6 secret door`, the word may be either.
    if let Some(word) = words[1..].last().into_iter().chain(&title).find(|word| is_audience(word)) {
        return Err(DiceParseError::AudienceOrTitle { word: word.to_lowercase() });
    } else if let Some(word) = title.iter().find(|word| looks_like_dice(word)) {
        return Err(DiceParseError::DiceInTitle { word: (*word).to_owned() });
    }
    Ok((words, title))
}

fn rerolling_dice(sum: &DiceSum) -> u64 {
    let groups = sum.terms().into_iter().filter_map(|term| term.dice);
    groups.filter(|dice| dice.explodes || dice.reroll.is_some()).map(|dice| u64::from(dice.count)).sum()
}

impl PlainDiceRequest {
    pub fn read(line: &str, title: Option<&str>, visibility: Option<Visibility>) -> Result<Self, DiceParseError> {
        if line.chars().count() > ROLL_TEXT_CHARS {
            return Err(DiceParseError::TooLong);
        }
        let line = normalize(line);
        let (line, heading) = line.split_at(line.find('#').unwrap_or(line.len()));
        let (words, title_words) = split_title(line)?;
        let heading = match (&title_words[..], heading) {
            ([], heading) => heading.to_owned(),
            (words, "") => format!("#{}", words.join(" ")),
            _ => return Err(DiceParseError::TwoTitles),
        };
        let (audience, words): (Vec<&str>, Vec<&str>) = words.into_iter().partition(|word| is_audience(word));
        // Titles and audiences are written just as in a check.
        let dice = &format!("{}{heading}", audience.join(" "));
        let labels =
            RollInput { dice, title, visibility, ..RollInput::default() }.read().map_err(|error| match error {
                NotationParseError::TwoTitles => DiceParseError::TwoTitles,
                NotationParseError::Conflict { .. } => DiceParseError::TwoAudiences,
                _ => DiceParseError::TooLong,
            })?;

        let mut sums = Vec::new();
        for part in words.join(" ").split([',', ';']).map(str::trim).filter(|part| !part.is_empty()) {
            let (times, sum) = parser::read_repeated(part.trim_matches(['`', '"', '\'']))?;
            let with_these = |count: fn(&DiceSum) -> u64| {
                sums.iter().map(count).sum::<u64>() + count(&sum).saturating_mul(times.into())
            };
            if with_these(DiceSum::dice) > DICE_PER_COMMAND {
                return Err(DiceParseError::TooManyDice);
            } else if with_these(rerolling_dice) > REROLLING_DICE_PER_COMMAND {
                return Err(DiceParseError::TooManyRerolling);
            }
            sums.extend(std::iter::repeat_n(sum, times as usize));
        }
        match sums.len() {
            0 => Err(DiceParseError::NoDice),
            1..=TOTALS_PER_COMMAND => {
                Ok(Self { sums, title: labels.title, visibility: labels.visibility.unwrap_or_default() })
            }
            _ => Err(DiceParseError::TooManySums),
        }
    }
}
