//! Ordinary dice that are added up, such as `2d6+2`, `d66`, `(2d6+3)*2` and `6x 4d6kh3`.

mod group;
pub mod in_text;
mod line;
mod parser;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::{
    group::{DiceGroup, FaceRange, KeepRule, RerollRule},
    line::PlainDiceRequest,
    parser::DiceParseError,
};
use super::dice::Dice;
use crate::limits::{BRACKET_DEPTH, DICE_PER_COMMAND, EXPLOSIONS_PER_DIE, PLAIN_DICE_NUMBER};

/// Terms to add up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiceSum(pub Vec<DiceTerm>);

/// The product of its dice, its brackets and its factor, divided by its divisor and rounded down.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiceTerm {
    /// Negative for a term that is taken away.
    pub factor: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice: Option<DiceGroup>,
    /// Empty until rolled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faces: Vec<u32>,
    /// The faces that were rolled again, each with the index of the face that replaced it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rerolled: Vec<(usize, u32)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub brackets: Vec<DiceSum>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub divisor: Option<u32>,
}

impl DiceTerm {
    /// The number 1.
    pub const ONE: Self =
        Self { factor: 1, dice: None, faces: Vec::new(), rerolled: Vec::new(), brackets: Vec::new(), divisor: None };

    /// Each face in the order thrown, and whether it counts.
    pub fn kept(&self) -> Vec<(u32, bool)> {
        let dice = self.dice.unwrap_or_default();
        let mut ranked: Vec<usize> = (0..self.faces.len()).collect();
        let keep = match dice.keep {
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
        ranked
            .into_iter()
            .take(keep)
            .for_each(|at| kept[at].1 = dice.successes.is_none_or(|wanted| wanted.contains(self.faces[at])));
        kept
    }

    /// Whether a die would have exploded again, but for the limit.
    pub fn was_cut_short(&self) -> bool {
        let mut runs = self
            .dice
            .filter(|dice| dice.explodes)
            .into_iter()
            .flat_map(|dice| self.faces.split(move |&face| face < dice.sides));
        runs.any(|run| run.len() > EXPLOSIONS_PER_DIE)
    }

    fn value(&self) -> i64 {
        let thrown = self.dice.map(|dice| {
            let counted = self.kept().into_iter().filter(|&(_, counts)| counts);
            counted.map(|(face, _)| if dice.successes.is_some() { 1 } else { dice.worth(face) }).sum()
        });
        let product = thrown
            .into_iter()
            .chain(self.brackets.iter().map(DiceSum::total))
            .fold(self.factor.abs(), i64::saturating_mul);
        self.factor.signum() * product.div_euclid(self.divisor.unwrap_or(1).into())
    }

    /// No step in working it out is larger.
    fn largest(&self) -> u64 {
        let thrown = self.dice.map(|dice| dice.most_faces() as u64 * u64::from(dice.sides));
        let parts = thrown.into_iter().chain(self.brackets.iter().map(DiceSum::largest));
        parts.fold(self.factor.unsigned_abs().max(1), u64::saturating_mul)
    }
}

impl DiceSum {
    /// Its terms and all those within their brackets, as they are written.
    pub fn terms(&self) -> Vec<&DiceTerm> {
        self.0.iter().flat_map(|term| [term].into_iter().chain(term.brackets.iter().flat_map(Self::terms))).collect()
    }

    fn depth(&self) -> usize {
        self.0.iter().flat_map(|term| &term.brackets).map(|inner| 1 + inner.depth()).max().unwrap_or(0)
    }

    fn largest(&self) -> u64 {
        self.0.iter().map(DiceTerm::largest).fold(0, u64::saturating_add)
    }

    /// Whether dice could have given these faces. Used to check a sum from a file.
    pub fn is_valid(&self) -> bool {
        let is_valid = |term: &DiceTerm| {
            let dice = term.dice.unwrap_or_default();
            let rerolled = term.rerolled.iter().map(|(_, face)| face);
            term.factor.unsigned_abs() <= PLAIN_DICE_NUMBER.into()
                && term.divisor != Some(0)
                && (dice.count as usize..=dice.most_faces()).contains(&term.faces.len())
                && term.rerolled.len() <= term.faces.len()
                && term.faces.iter().chain(rerolled).all(|face| (1..=dice.sides.min(PLAIN_DICE_NUMBER)).contains(face))
        };
        self.depth() <= BRACKET_DEPTH
            && self.dice() <= DICE_PER_COMMAND
            && self.terms().into_iter().all(is_valid)
            && self.largest() <= i64::MAX.unsigned_abs()
    }

    pub fn roll(mut self, dice: &mut dyn Dice) -> Self {
        for term in &mut self.0 {
            (term.faces, term.rerolled) = term.dice.map(|handful| handful.throw(dice)).unwrap_or_default();
            term.brackets = std::mem::take(&mut term.brackets).into_iter().map(|inner| inner.roll(dice)).collect();
        }
        self
    }

    pub fn total(&self) -> i64 {
        self.0.iter().map(DiceTerm::value).sum()
    }

    /// How many it asks for.
    pub fn dice(&self) -> u64 {
        self.terms().into_iter().filter_map(|term| term.dice).map(|dice| u64::from(dice.count)).sum()
    }

    /// How many faces it showed, with explosions and rerolls.
    pub fn thrown(&self) -> u64 {
        self.terms().into_iter().map(|term| (term.faces.len() + term.rerolled.len()) as u64).sum()
    }
}
