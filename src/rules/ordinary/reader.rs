//! Reads a line of ordinary dice.

use super::{Handful, Keep, MAX_DICE, MAX_NUMBER, MAX_SUMS, Sum, Term};
use crate::rules::{
    names::tidy,
    notation::{
        MAX_CHARS, Slip, Typed, Visibility,
        lexer::{Kind, Token, tokens},
    },
};

/// All that a typed line asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// A repeated sum is here once for each time.
    pub sums: Vec<Sum>,
    pub title: Option<String>,
    pub visibility: Visibility,
}

/// A `String` is the word at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiceSlip {
    TooLong,
    NoDice,
    Unexpected(String),
    /// The line stops after this word.
    Unfinished(String),
    /// `2d6x10` may repeat or multiply; with the number.
    RepeatOrTimes(String, u32),
    Zero(String),
    NumberTooLarge(String),
    /// It keeps none of its dice, or more than it has.
    BadKeep(String),
    TooManyDice,
    TooManySums,
    TwoTitles,
    TwoAudiences,
}

impl Request {
    pub fn read(line: &str, title: Option<&str>, visibility: Option<Visibility>) -> Result<Self, DiceSlip> {
        if line.chars().count() > MAX_CHARS {
            return Err(DiceSlip::TooLong);
        }
        let line = tidy(line);
        let (line, heading) = line.split_at(line.find('#').unwrap_or(line.len()));
        let (audience, words): (Vec<&str>, Vec<&str>) =
            line.split(' ').partition(|word| word.to_lowercase().trim_end_matches('.').parse::<Visibility>().is_ok());
        // Titles and audiences are written just as in a check.
        let dice = &format!("{}{heading}", audience.join(" "));
        let labels = Typed { dice, title, visibility, ..Typed::default() }.read().map_err(|slip| match slip {
            Slip::TwoTitles => DiceSlip::TwoTitles,
            Slip::Conflict(..) => DiceSlip::TwoAudiences,
            _ => DiceSlip::TooLong,
        })?;

        let mut sums = Vec::new();
        for part in words.join(" ").split([',', ';']).map(str::trim).filter(|part| !part.is_empty()) {
            let part = part.trim_matches(['`', '"', '\'']);
            // The lexer skips these, which would turn `(2d6+1)*2` or `2d6/2` into another sum.
            if let Some(word) = part.split(' ').find(|word| word.contains(['(', ')', '/', '&', '_', '"', '\'', '`'])) {
                return Err(DiceSlip::Unexpected(word.to_owned()));
            }
            let (times, sum) = Reader { rest: &tokens(part), last: part }.repeated()?;
            if sums.iter().map(Sum::dice).sum::<u64>() + sum.dice().saturating_mul(times.into()) > MAX_DICE {
                return Err(DiceSlip::TooManyDice);
            }
            sums.extend(std::iter::repeat_n(sum, times as usize));
        }
        match sums.len() {
            0 => Err(DiceSlip::NoDice),
            1..=MAX_SUMS => Ok(Self { sums, title: labels.title, visibility: labels.visibility.unwrap_or_default() }),
            _ => Err(DiceSlip::TooManySums),
        }
    }
}

struct Reader<'a> {
    rest: &'a [Token<'a>],
    /// The word that the latest token was in.
    last: &'a str,
}

impl<'a> Reader<'a> {
    /// Takes the next token if `read` makes something of it.
    fn take<T>(&mut self, read: impl Fn(&'a Kind) -> Option<T>) -> Option<T> {
        let (token, rest) = self.rest.split_first()?;
        let value = read(&token.kind)?;
        (self.rest, self.last) = (rest, token.chunk);
        Some(value)
    }

    fn is(&mut self, wanted: &Kind) -> bool {
        self.take(|kind| (kind == wanted).then_some(())).is_some()
    }

    fn word(&mut self, word: &str) -> bool {
        self.is(&Kind::Word(word.to_owned()))
    }

    fn times(&mut self) -> bool {
        self.is(&Kind::Other('*')) || self.is(&Kind::Other('×'))
    }

    fn number(&mut self) -> Option<u32> {
        self.take(|kind| if let Kind::Number(number) = kind { Some(*number) } else { None })
    }

    fn stuck(&self) -> DiceSlip {
        match self.rest.first() {
            Some(token) => DiceSlip::Unexpected(token.chunk.to_owned()),
            None => DiceSlip::Unfinished(self.last.to_owned()),
        }
    }

    fn in_range(&self, number: u64, least: u64) -> Result<u32, DiceSlip> {
        match u32::try_from(number) {
            _ if number < least => Err(DiceSlip::Zero(self.last.to_owned())),
            Ok(number @ ..=MAX_NUMBER) => Ok(number),
            _ => Err(DiceSlip::NumberTooLarge(self.last.to_owned())),
        }
    }

    fn repeated(mut self) -> Result<(u32, Sum), DiceSlip> {
        let start = self.rest;
        let mut opened = false;
        let times = match self.number() {
            Some(0) => return Err(DiceSlip::Zero(self.last.to_owned())),
            Some(times) if self.word("x") || self.is(&Kind::Other('×')) => times,
            // In `6xd20` the two letters are one word.
            Some(times) if self.word("xd") => {
                opened = true;
                times
            }
            _ => {
                self.rest = start;
                1
            }
        };
        let mut terms = Vec::new();
        while terms.is_empty() || !self.rest.is_empty() {
            let negative = !opened && self.is(&Kind::Minus);
            if !(opened || negative || self.is(&Kind::Plus) || terms.is_empty()) {
                return Err(self.stuck());
            }
            let term = self.term(std::mem::take(&mut opened))?;
            terms.push(Term { factor: if negative { -term.factor } else { term.factor }, ..term });
        }
        let sum = Sum(terms);
        if sum.dice() == 0 { Err(DiceSlip::NoDice) } else { Ok((times, sum)) }
    }

    /// Numbers and at most one handful of dice, multiplied together. `opened` says that its `d` is taken.
    fn term(&mut self, mut opened: bool) -> Result<Term, DiceSlip> {
        let (mut factor, mut dice) = (1, None);
        loop {
            let number = if opened { None } else { self.number() };
            match number {
                _ if dice.is_none() && (std::mem::take(&mut opened) || self.word("d")) => {
                    dice = Some(self.handful(number.unwrap_or(1))?);
                }
                Some(number) => factor = self.in_range(u64::from(factor) * u64::from(number), 0)?,
                None => return Err(self.stuck()),
            }
            if self.word("x") {
                let times = self.number().ok_or_else(|| self.stuck())?;
                return Err(DiceSlip::RepeatOrTimes(self.last.to_owned(), times));
            }
            if !self.times() {
                return Ok(Term { factor: factor.into(), dice, faces: Vec::new() });
            }
        }
    }

    fn handful(&mut self, count: u32) -> Result<Handful, DiceSlip> {
        let sides = self.number().or_else(|| self.is(&Kind::Other('%')).then_some(100)).ok_or_else(|| self.stuck())?;
        if u64::from(count) > MAX_DICE {
            return Err(DiceSlip::TooManyDice);
        }
        let (count, sides) = (self.in_range(count.into(), 1)?, self.in_range(sides.into(), 1)?);
        let Some(word) = ["k", "kh", "kl", "dh", "dl"].into_iter().find(|word| self.word(word)) else {
            return Ok(Handful { count, sides, keep: Keep::All });
        };
        let named = self.number().unwrap_or(1);
        let kept = if word.starts_with('k') { named } else { count.saturating_sub(named) };
        if !(1..=count).contains(&kept) {
            return Err(DiceSlip::BadKeep(self.last.to_owned()));
        }
        let keep = if matches!(word, "kl" | "dh") { Keep::Lowest(kept) } else { Keep::Highest(kept) };
        Ok(Handful { count, sides, keep })
    }
}
