//! Ratings, and the attributes that carry them.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Rating {
    D,
    C,
    B,
    A,
}

impl Rating {
    pub const fn sides(self) -> u8 {
        match self {
            Self::D => 6,
            Self::C => 8,
            Self::B => 10,
            Self::A => 12,
        }
    }

    pub fn with_sides(sides: u32) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|rating| u32::from(rating.sides()) == sides)
    }

    /// `None` at the top of the ladder.
    pub fn up(self) -> Option<Self> {
        Self::with_sides(u32::from(self.sides()) + 2)
    }

    /// `None` at the bottom of the ladder.
    pub fn down(self) -> Option<Self> {
        Self::with_sides(u32::from(self.sides()) - 2)
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(ascii_case_insensitive)]
pub enum Attribute {
    #[strum(to_string = "STR", serialize = "strength")]
    Str,
    #[strum(to_string = "AGL", serialize = "agility", serialize = "agi")]
    Agl,
    #[strum(to_string = "INT", serialize = "intelligence")]
    Int,
    #[strum(to_string = "EMP", serialize = "empathy")]
    Emp,
}

impl Attribute {
    pub const fn is_mental(self) -> bool {
        matches!(self, Self::Int | Self::Emp)
    }
}
