//! A handful of equal dice, and what is done with their faces.

use serde::{Deserialize, Serialize};

use crate::{
    limits::EXPLOSIONS_PER_DIE,
    rules::{dice::Dice, options::is_default},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiceGroup {
    pub count: u32,
    pub sides: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub keep: KeepRule,
    /// Three sides, which are worth −1, 0 and +1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_fate: bool,
    /// The highest face adds another die.
    #[serde(default, skip_serializing_if = "is_default")]
    pub explodes: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reroll: Option<RerollRule>,
    /// The dice with these faces are counted, and nothing is added up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub successes: Option<FaceRange>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KeepRule {
    #[default]
    All,
    Highest(u32),
    Lowest(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FaceRange {
    Exactly(u32),
    AtLeast(u32),
    AtMost(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RerollRule {
    pub faces: FaceRange,
    /// Otherwise the die is rolled until it shows another face.
    pub once: bool,
}

impl FaceRange {
    /// The lowest and the highest on a die with these sides.
    const fn ends(self, sides: u32) -> (u32, u32) {
        match self {
            Self::Exactly(face) => (face, face),
            Self::AtLeast(face) => (face, sides),
            Self::AtMost(face) => (1, face),
        }
    }

    pub const fn contains(self, face: u32) -> bool {
        let (lowest, highest) = self.ends(u32::MAX);
        lowest <= face && face <= highest
    }

    /// How many faces of the die it has. 0 if it names a face that the die lacks.
    pub const fn size(self, sides: u32) -> u32 {
        let (lowest, highest) = self.ends(sides);
        if lowest == 0 || lowest > highest || highest > sides { 0 } else { highest - lowest + 1 }
    }
}

impl RerollRule {
    /// Rolling until another face comes is one even throw among those faces, so it takes no loop.
    fn throw_again(self, sides: u32, dice: &mut dyn Dice) -> u32 {
        if self.once {
            return dice.number(sides);
        }
        let skipped = self.faces.size(sides);
        let face = dice.number(sides - skipped);
        if face < self.faces.ends(sides).0 { face } else { face + skipped }
    }
}

impl DiceGroup {
    /// A d66 or d666 is a d6 for each digit.
    pub(super) const fn digits(self) -> Option<u32> {
        match self.sides {
            66 => Some(2),
            666 => Some(3),
            _ => None,
        }
    }

    fn throw_one(self, dice: &mut dyn Dice) -> u32 {
        match self.digits() {
            Some(digits) => (0..digits).fold(0, |face, _| face * 10 + dice.number(6)),
            None => dice.number(self.sides),
        }
    }

    /// The faces that stand, and those that were rolled again, each with the index of the face that replaced it.
    pub(super) fn throw(self, dice: &mut dyn Dice) -> (Vec<u32>, Vec<(usize, u32)>) {
        let mut faces = Vec::new();
        let mut rerolled = Vec::new();
        for _ in 0..self.count {
            for _ in 0..=EXPLOSIONS_PER_DIE {
                let mut face = self.throw_one(dice);
                if let Some(rule) = self.reroll.filter(|rule| rule.faces.contains(face)) {
                    rerolled.push((faces.len(), face));
                    face = rule.throw_again(self.sides, dice);
                }
                faces.push(face);
                if !self.explodes || face < self.sides {
                    break;
                }
            }
        }
        (faces, rerolled)
    }

    /// The most faces that can stand.
    pub(super) const fn most_faces(self) -> usize {
        self.count as usize * if self.explodes { 1 + EXPLOSIONS_PER_DIE } else { 1 }
    }

    pub fn worth(self, face: u32) -> i64 {
        i64::from(face) - if self.is_fate { 2 } else { 0 }
    }
}
