//! Earning and spending experience in the fourth edition.

use serde::{Deserialize, Serialize};

use crate::rules::{
    dice::Dice,
    rating::{Attribute, Rating},
    sheet::FourthEditionSheet,
};

pub const SPECIALTY_COST: u32 = 10;
/// The lowest face of the empathy die at which empathy falls.
const EMPATHY_FALLS_AT: u8 = 6;

/// The questions at the end of a game. A yes to any but the last is worth 1 XP.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum GameQuestion {
    TookPart,
    MoralCode,
    BigDream,
    NewHex,
    Danger,
    Buddy,
    PassedCuf,
}

impl GameQuestion {
    pub fn xp(self) -> u32 {
        (self != Self::PassedCuf).into()
    }
}

/// What it costs to raise a skill. `from` is `None` if it is untrained.
pub fn skill_cost(from: Option<Rating>, to: Rating) -> u32 {
    let steps = [(Rating::D, 5), (Rating::C, 10), (Rating::B, 15), (Rating::A, 20)];
    steps.into_iter().filter(|&(rating, _)| Some(rating) > from && rating <= to).map(|(_, cost)| cost).sum()
}

/// One die that may move a rating by a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingRoll {
    pub before: Rating,
    pub face: u8,
    pub after: Rating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CoolnessRolls {
    pub cuf: RatingRoll,
    /// Only if CUF rose.
    pub empathy: Option<RatingRoll>,
}

/// The rolls after a game with a successful CUF roll. `None` if CUF is at A.
pub fn roll_coolness(sheet: &mut FourthEditionSheet, dice: &mut dyn Dice) -> Option<CoolnessRolls> {
    let higher = sheet.cuf.up()?;
    let face = dice.roll(sheet.cuf.sides());
    let cuf = RatingRoll { before: sheet.cuf, face, after: if face == 1 { higher } else { sheet.cuf } };
    sheet.cuf = cuf.after;
    let empathy = (face == 1).then(|| {
        let before = sheet.attribute(Attribute::Emp);
        let face = dice.roll(before.sides());
        let after = before.down().filter(|_| face >= EMPATHY_FALLS_AT).unwrap_or(before);
        sheet.attributes.insert(Attribute::Emp, after);
        RatingRoll { before, face, after }
    });
    Some(CoolnessRolls { cuf, empathy })
}
