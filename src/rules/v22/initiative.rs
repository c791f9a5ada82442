//! Initiative ratings, what wounds do to them, and panic.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::rules::{
    dice::Dice,
    names::{self, Unmatched},
    older::d,
    owb::play::Save,
};

pub const MAX_RATING: i32 = 20;

/// A character's standing when the war broke out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Regular,
    Reservist,
    /// Also militia, volunteers and government agents.
    Draftee,
}

/// What careers do to a rating. Each counts once at most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Background {
    /// Elite troops, or two terms of crime or law enforcement.
    pub bonus: bool,
    /// The last military career was behind the lines.
    pub penalty: bool,
}

/// A rating, and how it came about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rated {
    pub status: Status,
    pub background: Background,
    /// All but the last were rolled again.
    pub faces: Vec<i32>,
    /// White Box adds the character's level.
    pub level: i32,
    pub rating: i32,
}

impl Status {
    /// `d6` may pause a creation, which is why this takes no dice.
    pub fn rate<E>(
        self,
        background: Background,
        level: i32,
        mut d6: impl FnMut() -> Result<i32, E>,
    ) -> Result<Rated, E> {
        let (mut faces, mut base) = (Vec::new(), 0);
        while base == 0 {
            let face = *faces.push_mut(d6()?);
            base = match self {
                Self::Regular => face,
                Self::Reservist => (face + 1) / 2,
                Self::Draftee => face / 2,
            };
        }
        let rating = (base + i32::from(background.bonus) - i32::from(background.penalty)).max(1) + level;
        Ok(Rated { status: self, background, faces, level, rating })
    }

    pub fn roll(self, background: Background, level: i32, dice: &mut dyn Dice) -> Rated {
        let Ok(rated) = self.rate::<std::convert::Infallible>(background, level, || Ok(d(dice, 6)));
        rated
    }
}

/// The variant that sets a rating by military terms.
pub fn by_terms(military_terms: i32, bonus: bool) -> i32 {
    military_terms.max(1) + i32::from(bonus)
}

/// How good a non-player character is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Quality {
    Novice = 1,
    Experienced = 3,
    Veteran = 4,
    Elite = 5,
    Animal = 6,
}

impl Quality {
    pub const fn rating(self) -> i32 {
        self as i32
    }

    pub fn find(typed: &str) -> Result<Self, Unmatched> {
        let all = Self::VARIANTS.iter().map(|it| (it.to_string(), *it));
        if names::same(typed, "expert") { Ok(Self::Experienced) } else { names::find(typed, all) }
    }
}

/// The worst that a character has.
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
pub enum Wound {
    #[default]
    None = 0,
    Slight = 1,
    Serious = 3,
    Critical = 5,
}

impl Wound {
    pub const fn penalty(self) -> i32 {
        self as i32
    }
}

/// What a panic roll is set against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Nerve {
    Initiative,
    Coolness,
    Level,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Panic {
    pub nerve: Nerve,
    /// After wounds.
    pub against: i32,
    pub face: i32,
    /// White Box may allow one.
    pub save: Option<Save>,
    /// Which turns of a fight they are now frozen in.
    pub frozen: Option<RangeInclusive<u32>>,
    /// White Box calls a turn a round.
    #[serde(default)]
    pub in_rounds: bool,
}

impl Panic {
    /// The save is rolled only if there is a panic to cancel.
    pub fn roll(nerve: Nerve, current: i32, save: Option<i32>, dice: &mut dyn Dice) -> Self {
        let (against, face) = (current.max(0), d(dice, 6));
        let save = save.filter(|_| face > against).map(|number| Save::roll(number, 0, dice));
        Self { nerve, against, face, save, frozen: None, in_rounds: false }
    }

    pub fn turns(&self) -> u32 {
        if self.save.is_some_and(Save::succeeds) { 0 } else { (self.face - self.against).max(0).unsigned_abs() }
    }
}
