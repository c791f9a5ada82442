//! Reads a line of ordinary dice.

use super::{DiceGroup, DiceSum, DiceTerm, KeepRule};
use crate::{
    limits::{DICE_PER_COMMAND, PLAIN_DICE_NUMBER, ROLL_TEXT_CHARS, TOTALS_PER_COMMAND},
    rules::{
        names::normalize,
        notation::{
            NotationParseError, RollInput, Visibility,
            lexer::{NotationToken, TokenKind, tokens},
        },
    },
};

/// All that a typed line asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlainDiceRequest {
    /// A repeated sum is here once for each time.
    pub sums: Vec<DiceSum>,
    pub title: Option<String>,
    pub visibility: Visibility,
}

/// `word` is the word at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiceParseError {
    TooLong,
    NoDice,
    Unexpected {
        word: String,
    },
    /// The line stops after this word.
    Unfinished {
        word: String,
    },
    /// `2d6x10` may repeat or multiply.
    RepeatOrTimes {
        word: String,
        times: u32,
    },
    Zero {
        word: String,
    },
    NumberTooLarge {
        word: String,
    },
    /// The term keeps none of its dice, or more than it has.
    BadKeep {
        word: String,
    },
    TooManyDice,
    TooManySums,
    TwoTitles,
    TwoAudiences,
}

impl PlainDiceRequest {
    pub fn read(line: &str, title: Option<&str>, visibility: Option<Visibility>) -> Result<Self, DiceParseError> {
        if line.chars().count() > ROLL_TEXT_CHARS {
            return Err(DiceParseError::TooLong);
        }
        let line = normalize(line);
        let (line, heading) = line.split_at(line.find('#').unwrap_or(line.len()));
        let (audience, words): (Vec<&str>, Vec<&str>) =
            line.split(' ').partition(|word| word.to_lowercase().trim_end_matches('.').parse::<Visibility>().is_ok());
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
            let part = part.trim_matches(['`', '"', '\'']);
            // The lexer skips these, which would turn `(2d6+1)*2` or `2d6/2` into another sum.
            if let Some(word) = part.split(' ').find(|word| word.contains(['(', ')', '/', '&', '_', '"', '\'', '`'])) {
                return Err(DiceParseError::Unexpected { word: word.to_owned() });
            }
            let (times, sum) = SumParser { rest: &tokens(part), last: part }.repeated()?;
            if sums.iter().map(DiceSum::dice).sum::<u64>() + sum.dice().saturating_mul(times.into()) > DICE_PER_COMMAND
            {
                return Err(DiceParseError::TooManyDice);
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

struct SumParser<'a> {
    rest: &'a [NotationToken<'a>],
    /// The word that the latest token was in.
    last: &'a str,
}

impl<'a> SumParser<'a> {
    /// Takes the next token if `read` makes something of it.
    fn take<T>(&mut self, read: impl Fn(&'a TokenKind) -> Option<T>) -> Option<T> {
        let (token, rest) = self.rest.split_first()?;
        let value = read(&token.kind)?;
        self.rest = rest;
        self.last = token.chunk;
        Some(value)
    }

    fn take_kind(&mut self, wanted: &TokenKind) -> bool {
        self.take(|kind| (kind == wanted).then_some(())).is_some()
    }

    fn word(&mut self, word: &str) -> bool {
        self.take_kind(&TokenKind::Word(word.to_owned()))
    }

    fn times(&mut self) -> bool {
        self.take_kind(&TokenKind::Other('*')) || self.take_kind(&TokenKind::Other('×'))
    }

    fn number(&mut self) -> Option<u32> {
        self.take(|kind| if let TokenKind::Number(number) = kind { Some(*number) } else { None })
    }

    fn error_here(&self) -> DiceParseError {
        match self.rest.first() {
            Some(token) => DiceParseError::Unexpected { word: token.chunk.to_owned() },
            None => DiceParseError::Unfinished { word: self.last.to_owned() },
        }
    }

    fn in_range(&self, number: u64, least: u64) -> Result<u32, DiceParseError> {
        match u32::try_from(number) {
            _ if number < least => Err(DiceParseError::Zero { word: self.last.to_owned() }),
            Ok(number @ ..=PLAIN_DICE_NUMBER) => Ok(number),
            _ => Err(DiceParseError::NumberTooLarge { word: self.last.to_owned() }),
        }
    }

    fn repeated(mut self) -> Result<(u32, DiceSum), DiceParseError> {
        let start = self.rest;
        let mut after_d = false;
        let times = match self.number() {
            Some(0) => return Err(DiceParseError::Zero { word: self.last.to_owned() }),
            Some(times) if self.word("x") || self.take_kind(&TokenKind::Other('×')) => times,
            // In `6xd20` the two letters are one word.
            Some(times) if self.word("xd") => {
                after_d = true;
                times
            }
            _ => {
                self.rest = start;
                1
            }
        };
        let mut terms = Vec::new();
        while terms.is_empty() || !self.rest.is_empty() {
            let negative = !after_d && self.take_kind(&TokenKind::Minus);
            if !(after_d || negative || self.take_kind(&TokenKind::Plus) || terms.is_empty()) {
                return Err(self.error_here());
            }
            let term = self.term(std::mem::take(&mut after_d))?;
            terms.push(DiceTerm { factor: if negative { -term.factor } else { term.factor }, ..term });
        }
        let sum = DiceSum(terms);
        if sum.dice() == 0 { Err(DiceParseError::NoDice) } else { Ok((times, sum)) }
    }

    /// Numbers and at most one handful of dice, multiplied together. `after_d` says that the `d` is already read.
    fn term(&mut self, mut after_d: bool) -> Result<DiceTerm, DiceParseError> {
        let mut factor = 1;
        let mut dice = None;
        loop {
            let number = if after_d { None } else { self.number() };
            match number {
                _ if dice.is_none() && (std::mem::take(&mut after_d) || self.word("d")) => {
                    dice = Some(self.handful(number.unwrap_or(1))?);
                }
                Some(number) => factor = self.in_range(u64::from(factor) * u64::from(number), 0)?,
                None => return Err(self.error_here()),
            }
            if self.word("x") {
                let times = self.number().ok_or_else(|| self.error_here())?;
                return Err(DiceParseError::RepeatOrTimes { word: self.last.to_owned(), times });
            }
            if !self.times() {
                return Ok(DiceTerm { factor: factor.into(), dice, faces: Vec::new() });
            }
        }
    }

    fn handful(&mut self, count: u32) -> Result<DiceGroup, DiceParseError> {
        let sides = self
            .number()
            .or_else(|| self.take_kind(&TokenKind::Other('%')).then_some(100))
            .ok_or_else(|| self.error_here())?;
        if u64::from(count) > DICE_PER_COMMAND {
            return Err(DiceParseError::TooManyDice);
        }
        let count = self.in_range(count.into(), 1)?;
        let sides = self.in_range(sides.into(), 1)?;
        let Some(word) = ["k", "kh", "kl", "dh", "dl"].into_iter().find(|word| self.word(word)) else {
            return Ok(DiceGroup { count, sides, keep: KeepRule::All });
        };
        let named = self.number().unwrap_or(1);
        let kept = if word.starts_with('k') { named } else { count.saturating_sub(named) };
        if !(1..=count).contains(&kept) {
            return Err(DiceParseError::BadKeep { word: self.last.to_owned() });
        }
        let keep = if matches!(word, "kl" | "dh") { KeepRule::Lowest(kept) } else { KeepRule::Highest(kept) };
        Ok(DiceGroup { count, sides, keep })
    }
}
