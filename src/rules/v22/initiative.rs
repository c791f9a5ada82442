//! Initiative ratings, what wounds do to them, and panic.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::rules::{
    classic::roll_die,
    dice::Dice,
    names::{self, UnmatchedName},
    owb::play::SavingThrow,
};

pub const MAX_RATING: i32 = 20;

/// A character's military status when the war broke out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum MilitaryStatus {
    Regular,
    Reservist,
    /// Also militia, volunteers and government agents.
    Draftee,
}

/// What careers do to a rating. Each counts once at most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CareerInitiativeEffects {
    /// Elite troops, or two terms of crime or law enforcement.
    pub bonus: bool,
    /// The last military career was behind the lines.
    pub penalty: bool,
}

/// A rating, and how it came about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InitiativeRatingRoll {
    pub status: MilitaryStatus,
    pub background: CareerInitiativeEffects,
    /// All but the last were rolled again.
    pub faces: Vec<i32>,
    /// White Box adds the character's level.
    pub level: i32,
    pub rating: i32,
}

impl MilitaryStatus {
    /// `d6` may pause a creation, which is why this takes no dice.
    pub fn rate<E>(
        self,
        background: CareerInitiativeEffects,
        level: i32,
        mut d6: impl FnMut() -> Result<i32, E>,
    ) -> Result<InitiativeRatingRoll, E> {
        let mut faces = Vec::new();
        let mut base = 0;
        while base == 0 {
            let face = *faces.push_mut(d6()?);
            base = match self {
                Self::Regular => face,
                Self::Reservist => (face + 1) / 2,
                Self::Draftee => face / 2,
            };
        }
        let rating = (base + i32::from(background.bonus) - i32::from(background.penalty)).max(1) + level;
        Ok(InitiativeRatingRoll { status: self, background, faces, level, rating })
    }

    pub fn roll(self, background: CareerInitiativeEffects, level: i32, dice: &mut dyn Dice) -> InitiativeRatingRoll {
        let Ok(rated) = self.rate::<std::convert::Infallible>(background, level, || Ok(roll_die(dice, 6)));
        rated
    }
}

/// The variant that sets a rating by military terms.
pub fn by_terms(military_terms: i32, bonus: bool) -> i32 {
    military_terms.max(1) + i32::from(bonus)
}

/// How good a non-player character is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum NpcQuality {
    Novice = 1,
    Experienced = 3,
    Veteran = 4,
    Elite = 5,
    Animal = 6,
}

impl NpcQuality {
    pub const fn rating(self) -> i32 {
        self as i32
    }

    pub fn find(typed: &str) -> Result<Self, UnmatchedName> {
        let all = Self::VARIANTS.iter().map(|quality| (quality.to_string(), *quality));
        if names::same(typed, "expert") { Ok(Self::Experienced) } else { names::find(typed, all) }
    }
}

/// A character's worst wound.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum WoundLevel {
    #[default]
    None = 0,
    Slight = 1,
    Serious = 3,
    Critical = 5,
}

impl WoundLevel {
    pub const fn penalty(self) -> i32 {
        self as i32
    }
}

/// What a panic roll is set against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PanicStat {
    Initiative,
    Coolness,
    Level,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PanicCheck {
    #[serde(rename = "nerve")]
    pub stat: PanicStat,
    /// The number to roll against, after wounds.
    pub against: i32,
    pub face: i32,
    /// White Box may allow a save.
    pub save: Option<SavingThrow>,
    /// Which turns of a fight they are now frozen in.
    pub frozen: Option<RangeInclusive<u32>>,
    /// White Box calls a turn a round.
    #[serde(default)]
    pub in_rounds: bool,
}

impl PanicCheck {
    /// The save is rolled only if there is a panic to cancel.
    pub fn roll(stat: PanicStat, current: i32, save: Option<i32>, dice: &mut dyn Dice) -> Self {
        let against = current.max(0);
        let face = roll_die(dice, 6);
        let save = save.filter(|_| face > against).map(|number| SavingThrow::roll(number, 0, dice));
        Self { stat, against, face, save, frozen: None, in_rounds: false }
    }

    pub fn turns(&self) -> u32 {
        if self.save.is_some_and(SavingThrow::succeeds) { 0 } else { (self.face - self.against).max(0).unsigned_abs() }
    }
}
