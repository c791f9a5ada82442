//! Reads one sum of ordinary dice.

use super::{DiceGroup, DiceSum, DiceTerm, FaceRange, KeepRule, RerollRule};
use crate::{
    limits::{BRACKET_DEPTH, DICE_PER_COMMAND, PLAIN_DICE_NUMBER, PLAIN_DICE_TOTAL},
    rules::notation::lexer::{NotationToken, TokenKind, tokens_between},
};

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
    /// Bots differ on whether `>5` takes in the 5. These are the spellings of both readings.
    TwoReadings {
        word: String,
        readings: [String; 2],
    },
    /// In `d6!>=5` the faces may explode, or be counted.
    ExplodeOrCount {
        word: String,
    },
    /// It names a face that the die lacks, or would never stop.
    BadFaces {
        word: String,
    },
    DivisionByZero,
    UnclosedBracket,
    BracketsTooDeep,
    TotalTooLarge,
    /// A word such as `secret` may say who sees the roll, or be part of its title.
    AudienceOrTitle {
        word: String,
    },
    DiceInTitle {
        word: String,
    },
    TooManyRerolling,
    TooManyDice,
    TooManySums,
    TwoTitles,
    TwoAudiences,
}

/// A sum, and how many times it is to be rolled.
pub(super) fn read_repeated(text: &str) -> Result<(u32, DiceSum), DiceParseError> {
    SumParser { rest: &tokens_between(text, ""), last: text }.repeated()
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

    /// Takes any one of these characters.
    fn sign(&mut self, signs: &str) -> bool {
        self.take(|kind| matches!(kind, TokenKind::Other(sign) if signs.contains(*sign)).then_some(())).is_some()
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
            Some(times) if self.word("x") || self.sign("×") => times,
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
        let sum = self.sum(after_d, 0)?;
        match sum {
            _ if !self.rest.is_empty() => Err(self.error_here()),
            _ if sum.dice() == 0 => Err(DiceParseError::NoDice),
            _ if sum.depth() > BRACKET_DEPTH => Err(DiceParseError::BracketsTooDeep),
            _ if sum.depth() > 0 && sum.largest() > PLAIN_DICE_TOTAL => Err(DiceParseError::TotalTooLarge),
            _ => Ok((times, sum)),
        }
    }

    /// `after_d` says that the first `d` is already read. It is within `depth` brackets.
    fn sum(&mut self, mut after_d: bool, depth: usize) -> Result<DiceSum, DiceParseError> {
        let mut terms = Vec::new();
        loop {
            let negative = !after_d && self.take_kind(&TokenKind::Minus);
            if !(after_d || negative || self.take_kind(&TokenKind::Plus) || terms.is_empty()) {
                return Ok(DiceSum(terms));
            }
            let term = self.term(std::mem::take(&mut after_d), depth)?;
            terms.push(DiceTerm { factor: if negative { -term.factor } else { term.factor }, ..term });
        }
    }

    /// Multiplies and divides from left to right.
    fn term(&mut self, after_d: bool, depth: usize) -> Result<DiceTerm, DiceParseError> {
        let mut term = DiceTerm::ONE;
        self.multiply(&mut term, after_d, depth)?;
        loop {
            if self.word("x") {
                let times = self.number().ok_or_else(|| self.error_here())?;
                return Err(DiceParseError::RepeatOrTimes { word: self.last.to_owned(), times });
            }
            let divides = self.sign("/÷");
            if !divides && !self.sign("*×") {
                return Ok(term);
            }
            // What was divided is rounded before anything else is done to it.
            if term.divisor.is_some() {
                term = DiceTerm { brackets: vec![DiceSum(vec![term])], ..DiceTerm::ONE };
            }
            match divides.then(|| self.number()) {
                None => self.multiply(&mut term, false, depth)?,
                Some(None) => return Err(self.error_here()),
                Some(Some(0)) => return Err(DiceParseError::DivisionByZero),
                Some(Some(divisor)) => term.divisor = Some(self.in_range(divisor.into(), 1)?),
            }
        }
    }

    /// Reads a number, a handful of dice or a bracket into the term.
    fn multiply(&mut self, term: &mut DiceTerm, after_d: bool, depth: usize) -> Result<(), DiceParseError> {
        if !after_d && self.sign("(") {
            let inner = if depth < BRACKET_DEPTH {
                self.sum(false, depth + 1)?
            } else {
                return Err(DiceParseError::BracketsTooDeep);
            };
            term.brackets.push(inner);
            return match self.sign(")") {
                true => Ok(()),
                false if self.rest.is_empty() => Err(DiceParseError::UnclosedBracket),
                false => Err(self.error_here()),
            };
        }
        let number = if after_d { None } else { self.number() };
        let dice = match number {
            _ if after_d || self.word("d") => self.handful(number.unwrap_or(1))?,
            _ if self.word("df") => {
                DiceGroup { count: self.count(number.unwrap_or(1))?, sides: 3, is_fate: true, ..DiceGroup::default() }
            }
            Some(number) => {
                term.factor = self.in_range(term.factor.unsigned_abs() * u64::from(number), 0)?.into();
                return Ok(());
            }
            None => return Err(self.error_here()),
        };
        if term.dice.is_none() && term.brackets.is_empty() {
            term.dice = Some(dice);
        } else {
            term.brackets.push(DiceSum(vec![DiceTerm { dice: Some(dice), ..DiceTerm::ONE }]));
        }
        Ok(())
    }

    fn count(&self, count: u32) -> Result<u32, DiceParseError> {
        if u64::from(count) > DICE_PER_COMMAND {
            Err(DiceParseError::TooManyDice)
        } else {
            self.in_range(count.into(), 1)
        }
    }

    /// What follows the `d`. Each of its rules may come once, in any order.
    fn handful(&mut self, count: u32) -> Result<DiceGroup, DiceParseError> {
        let sides = self.number().or_else(|| self.sign("%").then_some(100)).ok_or_else(|| self.error_here())?;
        let mut dice =
            DiceGroup { count: self.count(count)?, sides: self.in_range(sides.into(), 1)?, ..DiceGroup::default() };
        let mut drops = false;
        loop {
            let is_plain_die = dice.digits().is_none();
            if dice.keep == KeepRule::All
                && let Some(word) = ["k", "kh", "kl", "dh", "dl"].into_iter().find(|word| self.word(word))
            {
                drops = word.starts_with('d');
                dice.keep = self.keep_rule(word, dice.count)?;
            } else if is_plain_die && !dice.explodes && self.sign("!") {
                dice.explodes = true;
                if self.number().is_some() || self.is_before_comparison() {
                    return Err(DiceParseError::ExplodeOrCount { word: self.last.to_owned() });
                }
            } else if is_plain_die
                && dice.reroll.is_none()
                && let Some(word) = ["r", "ro", "rr"].into_iter().find(|word| self.word(word))
            {
                dice.reroll = Some(RerollRule { faces: self.reroll_faces(word)?, once: word != "rr" });
            } else if is_plain_die && dice.successes.is_none() && self.is_before_comparison() {
                dice.successes = Some(self.comparison("")?);
            } else {
                return self.checked(dice, drops);
            }
        }
    }

    fn checked(&self, dice: DiceGroup, drops: bool) -> Result<DiceGroup, DiceParseError> {
        let ranges = dice.reroll.map(|rule| rule.faces).into_iter().chain(dice.successes);
        let never_stops = dice.explodes && dice.sides == 1
            || dice.reroll.is_some_and(|rule| rule.faces.size(dice.sides) == dice.sides);
        let is_for_total = matches!(dice.successes, Some(FaceRange::AtMost(face)) if face > dice.sides);
        if never_stops || is_for_total || ranges.map(|range| range.size(dice.sides)).any(|size| size == 0) {
            Err(DiceParseError::BadFaces { word: self.last.to_owned() })
        } else if drops && dice.explodes {
            // A drop is stored as the number that is kept, which an explosion would change.
            Err(DiceParseError::BadKeep { word: self.last.to_owned() })
        } else {
            Ok(dice)
        }
    }

    fn keep_rule(&mut self, word: &str, count: u32) -> Result<KeepRule, DiceParseError> {
        let named = self.number().unwrap_or(1);
        let kept = if word.starts_with('k') { named } else { count.saturating_sub(named) };
        if !(1..=count).contains(&kept) {
            return Err(DiceParseError::BadKeep { word: self.last.to_owned() });
        }
        Ok(if matches!(word, "kl" | "dh") { KeepRule::Lowest(kept) } else { KeepRule::Highest(kept) })
    }

    /// Some bots read `r2` as the 2 alone, and others as 2 and below.
    fn reroll_faces(&mut self, word: &str) -> Result<FaceRange, DiceParseError> {
        match self.number() {
            Some(face @ ..=1) => Ok(FaceRange::Exactly(face)),
            Some(face) => Err(self.two_readings([format!("{word}={face}"), format!("{word}<={face}")])),
            None => self.comparison(word),
        }
    }

    fn is_before_comparison(&self) -> bool {
        self.rest.first().is_some_and(|token| {
            matches!(token.kind, TokenKind::Other('<' | '>' | '≤' | '≥'))
                || token.kind == TokenKind::Colon && token.chunk.contains('=')
        })
    }

    /// `before` is the word that it follows.
    fn comparison(&mut self, before: &str) -> Result<FaceRange, DiceParseError> {
        let sign = self
            .take(|kind| if let TokenKind::Other(sign @ ('<' | '>' | '≤' | '≥')) = kind { Some(*sign) } else { None });
        let has_equals = self.take_kind(&TokenKind::Colon);
        let face = if sign.is_some() || has_equals { self.number() } else { None }.ok_or_else(|| self.error_here())?;
        match (sign, has_equals) {
            (None, _) => Ok(FaceRange::Exactly(face)),
            (Some('>'), false) => {
                Err(self.two_readings([face, face.saturating_add(1)].map(|least| format!("{before}>={least}"))))
            }
            (Some('<'), false) => {
                Err(self.two_readings([face, face.saturating_sub(1)].map(|most| format!("{before}<={most}"))))
            }
            (Some('>' | '≥'), _) => Ok(FaceRange::AtLeast(face)),
            (Some(_), _) => Ok(FaceRange::AtMost(face)),
        }
    }

    fn two_readings(&self, readings: [String; 2]) -> DiceParseError {
        DiceParseError::TwoReadings { word: self.last.to_owned(), readings }
    }
}
