//! Task checks: a d20 against an asset, scaled by the difficulty.

use serde::{Deserialize, Serialize};

use crate::rules::{classic::roll_die, dice::Dice};

/// A face at least this far from the target is outstanding or catastrophic.
const MARGIN: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum TaskDifficulty {
    Easy,
    Average,
    Difficult,
    Formidable,
    Impossible,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TaskVerdict {
    Outstanding,
    Success,
    Failure,
    Catastrophic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TaskCheck {
    /// An attribute, plus a skill's level if there is one.
    pub asset: i32,
    pub modifier: i32,
    pub difficulty: TaskDifficulty,
    pub direct_fire: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TaskRoll {
    pub task: TaskCheck,
    pub face: i32,
    pub verdict: TaskVerdict,
}

impl TaskVerdict {
    pub const fn succeeds(self) -> bool {
        matches!(self, Self::Outstanding | Self::Success)
    }
}

impl TaskCheck {
    pub fn target(self) -> i32 {
        let asset = (self.asset + self.modifier).max(0);
        match self.difficulty {
            TaskDifficulty::Easy => asset * 4,
            TaskDifficulty::Average => asset * 2,
            TaskDifficulty::Difficult => asset,
            TaskDifficulty::Formidable => asset / 2,
            TaskDifficulty::Impossible => asset / 4,
        }
    }

    pub fn roll(self, dice: &mut dyn Dice) -> TaskRoll {
        let face = roll_die(dice, 20);
        let target = self.target();
        let always_fails = if self.direct_fire { 17 } else { 20 };
        let verdict = match face == 1 || face <= target && face < always_fails {
            true if face <= target - MARGIN => TaskVerdict::Outstanding,
            true => TaskVerdict::Success,
            false if face >= target + MARGIN => TaskVerdict::Catastrophic,
            false => TaskVerdict::Failure,
        };
        TaskRoll { task: self, face, verdict }
    }
}
