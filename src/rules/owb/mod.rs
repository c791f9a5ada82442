//! Operation White Box, and its conversion to Twilight: 2000. Its turn order is in [`super::initiative::countdown`].

pub mod creation;
pub mod play;
pub mod sheet;

use serde::{Deserialize, Serialize};
pub use sheet::OwbSheet;

use super::v22::initiative::CareerInitiativeEffects;

pub const MAX_LEVEL: i32 = 5;
pub const MAX_SCORE: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum OwbAbility {
    Strength,
    Intelligence,
    Wisdom,
    Constitution,
    Dexterity,
    Charisma,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "title_case")]
pub enum OwbClass {
    Charmer,
    CombatEngineer,
    Grunt,
    Sniper,
    Tactician,
    Wheelman,
    /// The Maquis.
    Partisan,
    /// The Uberlaufer.
    Defector,
}

impl OwbClass {
    /// Every class is basic but the two for characters from the Eastern Bloc.
    pub const fn is_basic(self) -> bool {
        !matches!(self, Self::Partisan | Self::Defector)
    }

    pub const fn hit_dice(self) -> usize {
        if matches!(self, Self::Grunt | Self::Defector) { 2 } else { 1 }
    }

    /// What the class does to individual initiative, as careers do in version 2.2.
    pub const fn background(self) -> CareerInitiativeEffects {
        CareerInitiativeEffects {
            bonus: matches!(self, Self::Sniper),
            penalty: matches!(self, Self::Charmer | Self::Wheelman),
        }
    }

    /// The least d6 that makes an officer: 1 takes no roll, and 7 allows none.
    pub const fn officer_on(self, level: i32) -> i32 {
        match self {
            Self::Partisan | Self::Defector => 7,
            Self::Tactician if level >= 3 => 1,
            Self::Tactician => 4,
            _ => 6,
        }
    }
}

#[cfg(test)]
mod tests;
