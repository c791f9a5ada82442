//! Task checks: a d20 against an asset, scaled by the difficulty.

use serde::{Deserialize, Serialize};

use crate::rules::{dice::Dice, older::d};

/// So far from the target, a result is outstanding or catastrophic.
const MARGIN: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Average,
    Difficult,
    Formidable,
    Impossible,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Outstanding,
    Success,
    Failure,
    Catastrophic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    /// An attribute, plus a skill's level if there is one.
    pub asset: i32,
    pub modifier: i32,
    pub difficulty: Difficulty,
    pub direct_fire: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub task: Task,
    pub face: i32,
    pub verdict: Verdict,
}

impl Verdict {
    pub const fn succeeds(self) -> bool {
        matches!(self, Self::Outstanding | Self::Success)
    }
}

impl Task {
    pub fn target(self) -> i32 {
        let asset = (self.asset + self.modifier).max(0);
        match self.difficulty {
            Difficulty::Easy => asset * 4,
            Difficulty::Average => asset * 2,
            Difficulty::Difficult => asset,
            Difficulty::Formidable => asset / 2,
            Difficulty::Impossible => asset / 4,
        }
    }

    pub fn roll(self, dice: &mut dyn Dice) -> Attempt {
        let (face, target) = (d(dice, 20), self.target());
        let always_fails = if self.direct_fire { 17 } else { 20 };
        let verdict = match face == 1 || face <= target && face < always_fails {
            true if face <= target - MARGIN => Verdict::Outstanding,
            true => Verdict::Success,
            false if face >= target + MARGIN => Verdict::Catastrophic,
            false => Verdict::Failure,
        };
        Attempt { task: self, face, verdict }
    }
}
