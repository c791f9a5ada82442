//! An oracle of our own design, which answers yes or no.

use serde::{Deserialize, Serialize};

use super::dice::Dice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum OracleOdds {
    #[strum(to_string = "very unlikely")]
    VeryUnlikely,
    Unlikely,
    #[default]
    Even,
    Likely,
    #[strum(to_string = "very likely")]
    VeryLikely,
}

impl OracleOdds {
    /// The lowest face of the d10 that says yes.
    pub const fn yes_from(self) -> u8 {
        match self {
            Self::VeryUnlikely => 10,
            Self::Unlikely => 8,
            Self::Even => 6,
            Self::Likely => 4,
            Self::VeryLikely => 2,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum AnswerStrength {
    But,
    Plain,
    And,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OracleRoll {
    /// The d10 that decides it.
    pub face: u8,
    pub is_yes: bool,
    pub strength: AnswerStrength,
    pub has_twist: bool,
}

impl OracleRoll {
    /// Rolls a d10 for the answer, a d6 for its strength and a d10 for a twist.
    pub fn new(odds: OracleOdds, dice: &mut dyn Dice) -> Self {
        let face = dice.roll(10);
        let strength = match dice.roll(6) {
            1 => AnswerStrength::But,
            6 => AnswerStrength::And,
            _ => AnswerStrength::Plain,
        };
        Self { face, is_yes: face >= odds.yes_from(), strength, has_twist: dice.roll(10) == 1 }
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;
    use num_rational::Ratio;
    use strum::VariantArray;

    use super::{AnswerStrength::*, *};
    use crate::rules::dice::ScriptedDice;

    #[test]
    fn the_docs_give_the_exact_odds() {
        let doc = include_str!("../../docs/solo.md");
        for &odds in OracleOdds::VARIANTS {
            let all = Vec::from_iter(iproduct!(1..=10, 1..=6, 1..=10).map(|faces| {
                let mut dice = ScriptedDice::new(<[u32; 3]>::from(faces));
                let roll = OracleRoll::new(odds, &mut dice);
                dice.finish().unwrap();
                roll
            }));
            let share = |test: &dyn Fn(&OracleRoll) -> bool| {
                Ratio::new(all.iter().filter(|roll| test(roll)).count(), all.len())
            };
            let answers = [(true, And), (true, Plain), (true, But), (false, But), (false, Plain), (false, And)];
            let cells = answers.map(|answer| share(&|roll| (roll.is_yes, roll.strength) == answer).to_string());
            let yes = share(&|roll| roll.is_yes) * 100;
            let row = format!("| `{odds}` | {yes}% | {} | {} |", cells.join(" | "), share(&|roll| roll.has_twist));
            assert!(doc.contains(&row), "{row}");
        }
    }
}
