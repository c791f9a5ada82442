//! Ordinary dice that are added up, such as `2d6+2`, `d66` and `6x 4d6kh3`.

pub mod in_text;
mod reader;

pub use reader::{DiceSlip, Request};
use serde::{Deserialize, Serialize};

use super::{dice::Dice, options::is_default};

pub const MAX_DICE: u64 = 1000;
pub const MAX_SUMS: usize = 30;
/// For sides, constants and factors. With the other limits, no total comes near the end of an `i64`.
pub const MAX_NUMBER: u32 = 1_000_000;

/// Terms to add up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sum(pub Vec<Term>);

/// Some dice times a factor, or with no dice, the factor alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Term {
    /// Negative for a term that is taken away.
    pub factor: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice: Option<Handful>,
    /// Empty until rolled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faces: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handful {
    pub count: u32,
    pub sides: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub keep: Keep,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Keep {
    #[default]
    All,
    Highest(u32),
    Lowest(u32),
}

impl Handful {
    /// A d66 or d666 is a d6 for each digit.
    const fn digits(self) -> Option<u32> {
        match self.sides {
            66 => Some(2),
            666 => Some(3),
            _ => None,
        }
    }

    fn throw(self, dice: &mut dyn Dice) -> u32 {
        match self.digits() {
            Some(digits) => (0..digits).fold(0, |face, _| face * 10 + dice.number(6)),
            None => dice.number(self.sides),
        }
    }
}

impl Term {
    /// Each face in the order thrown, and whether it counts.
    pub fn kept(&self) -> Vec<(u32, bool)> {
        let mut ranked: Vec<usize> = (0..self.faces.len()).collect();
        let keep = match self.dice.map(|dice| dice.keep).unwrap_or_default() {
            Keep::All => ranked.len(),
            Keep::Highest(count) => {
                ranked.sort_by_key(|&at| std::cmp::Reverse(self.faces[at]));
                count as usize
            }
            Keep::Lowest(count) => {
                ranked.sort_by_key(|&at| self.faces[at]);
                count as usize
            }
        };
        let mut kept: Vec<_> = self.faces.iter().map(|&face| (face, false)).collect();
        ranked.into_iter().take(keep).for_each(|at| kept[at].1 = true);
        kept
    }

    fn value(&self) -> i64 {
        let faces = self.kept().into_iter().filter(|&(_, kept)| kept).map(|(face, _)| i64::from(face));
        self.factor * if self.dice.is_some() { faces.sum() } else { 1 }
    }
}

impl Sum {
    /// Whether dice could have given it. For one that comes from a file.
    pub fn is_sound(&self) -> bool {
        let sound = |term: &Term| {
            let (count, sides) = term.dice.map_or((0, 0), |dice| (dice.count, dice.sides));
            term.factor.unsigned_abs() <= MAX_NUMBER.into()
                && term.faces.len() == count as usize
                && term.faces.iter().all(|face| (1..=sides.min(MAX_NUMBER)).contains(face))
        };
        self.dice() <= MAX_DICE && self.0.iter().all(sound)
    }

    pub fn roll(mut self, dice: &mut dyn Dice) -> Self {
        for term in &mut self.0 {
            term.faces = term.dice.map_or(Vec::new(), |it| (0..it.count).map(|_| it.throw(dice)).collect());
        }
        self
    }

    pub fn total(&self) -> i64 {
        self.0.iter().map(Term::value).sum()
    }

    pub fn dice(&self) -> u64 {
        self.0.iter().filter_map(|term| term.dice).map(|dice| u64::from(dice.count)).sum()
    }
}

#[cfg(test)]
mod tests;
