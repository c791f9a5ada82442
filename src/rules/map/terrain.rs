//! What a hex can be, and what can stand between two hexes.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use crate::rules::combat::{actions::CombatAction, situation::Circumstance};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, Display, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Terrain {
    #[default]
    Field,
    Pavement,
    Shrubs,
    Debris,
    Forest,
    Foliage,
    Swamp,
    Shallows,
    Indoors,
    /// Rock or the like, which stops sight and movement.
    Blocked,
}

impl Terrain {
    /// What it is to someone who fires at a target in it.
    pub const fn circumstance(self) -> Option<Circumstance> {
        match self {
            Self::Shrubs => Some(Circumstance::Shrubs),
            Self::Debris => Some(Circumstance::Debris),
            Self::Forest => Some(Circumstance::Forest),
            Self::Foliage => Some(Circumstance::Foliage),
            Self::Indoors => Some(Circumstance::Indoors),
            Self::Field | Self::Pavement | Self::Swamp | Self::Shallows | Self::Blocked => None,
        }
    }

    pub const fn mobility(self) -> i32 {
        match self {
            Self::Shrubs | Self::Forest => -1,
            Self::Debris | Self::Indoors => -2,
            Self::Foliage => -3,
            Self::Field | Self::Pavement | Self::Swamp | Self::Shallows | Self::Blocked => 0,
        }
    }

    /// The rating of the cover that can be taken in it.
    pub const fn cover(self) -> Option<u32> {
        match self {
            Self::Indoors => Some(1),
            Self::Forest => Some(2),
            Self::Debris => Some(3),
            _ => None,
        }
    }

    /// The modifier of an ambusher's Recon.
    pub const fn stealth(self) -> i32 {
        match self {
            Self::Pavement => -2,
            Self::Field => -1,
            Self::Shrubs | Self::Shallows | Self::Blocked => 0,
            Self::Debris | Self::Forest | Self::Swamp | Self::Indoors => 1,
            Self::Foliage => 2,
        }
    }

    /// Sight ends in the last of so many hexes of it. The figure for indoors is ours: it stands for a building's walls.
    pub const fn sight(self) -> Option<usize> {
        match self {
            Self::Forest => Some(3),
            Self::Foliage | Self::Indoors | Self::Blocked => Some(1),
            _ => None,
        }
    }

    /// It allows only a crawling pace.
    pub const fn is_wet(self) -> bool {
        matches!(self, Self::Swamp | Self::Shallows)
    }
}

/// It stands on the side between two hexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Barrier {
    Wall,
    LowWall,
    Door,
}

impl Barrier {
    pub const fn crossing(self) -> CombatAction {
        match self {
            Self::Wall => CombatAction::Climb,
            Self::LowWall | Self::Door => CombatAction::Cross,
        }
    }
}
