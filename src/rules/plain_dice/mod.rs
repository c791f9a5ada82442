//! Ordinary dice that are added up, such as `2d6+2`, `d66` and `6x 4d6kh3`.

pub mod in_text;
mod parser;

pub use parser::{DiceParseError, PlainDiceRequest};

use serde::{Deserialize, Serialize};

use crate::{
    limits::{DICE_PER_COMMAND, PLAIN_DICE_NUMBER},
    rules::{dice::Dice, options::is_default},
};

/// Terms to add up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiceSum(pub Vec<DiceTerm>);

/// Some dice times a factor, or with no dice, the factor alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiceTerm {
    /// Negative for a term that is taken away.
    pub factor: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice: Option<DiceGroup>,
    /// Empty until rolled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faces: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiceGroup {
    pub count: u32,
    pub sides: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub keep: KeepRule,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KeepRule {
    #[default]
    All,
    Highest(u32),
    Lowest(u32),
}

impl DiceGroup {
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

impl DiceTerm {
    /// Each face in the order thrown, and whether it counts.
    pub fn kept(&self) -> Vec<(u32, bool)> {
        let mut ranked: Vec<usize> = (0..self.faces.len()).collect();
        let keep = match self.dice.map(|dice| dice.keep).unwrap_or_default() {
            KeepRule::All => ranked.len(),
            KeepRule::Highest(count) => {
                ranked.sort_by_key(|&at| std::cmp::Reverse(self.faces[at]));
                count as usize
            }
            KeepRule::Lowest(count) => {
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

impl DiceSum {
    /// Whether dice could have given these faces. Used to check a sum from a file.
    pub fn is_valid(&self) -> bool {
        let is_valid = |term: &DiceTerm| {
            let (count, sides) = term.dice.map_or((0, 0), |dice| (dice.count, dice.sides));
            term.factor.unsigned_abs() <= PLAIN_DICE_NUMBER.into()
                && term.faces.len() == count as usize
                && term.faces.iter().all(|face| (1..=sides.min(PLAIN_DICE_NUMBER)).contains(face))
        };
        self.dice() <= DICE_PER_COMMAND && self.0.iter().all(is_valid)
    }

    pub fn roll(mut self, dice: &mut dyn Dice) -> Self {
        for term in &mut self.0 {
            term.faces =
                term.dice.map_or(Vec::new(), |handful| (0..handful.count).map(|_| handful.throw(dice)).collect());
        }
        self
    }

    pub fn total(&self) -> i64 {
        self.0.iter().map(DiceTerm::value).sum()
    }

    pub fn dice(&self) -> u64 {
        self.0.iter().filter_map(|term| term.dice).map(|dice| u64::from(dice.count)).sum()
    }
}

#[cfg(test)]
mod tests;
