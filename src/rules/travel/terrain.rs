//! The kinds of travel hex, and their figures.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    limits::MODIFIER_STEPS,
    rules::{map::scenes::MapScene, names::fold, options::is_default},
};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TravelTerrain {
    #[default]
    Road,
    Open,
    Woods,
    Hills,
    Mountains,
    Water,
    Swamp,
    Ruins,
}

impl TravelTerrain {
    const fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Road => &["road", "highway", "rd"],
            Self::Open => &["open", "field", "plain", "farmland"],
            Self::Woods => &["wood", "forest", "woodland"],
            Self::Hills => &["hill", "hilly"],
            Self::Mountains => &["mountain", "mtn"],
            Self::Water => &["water", "lake", "river"],
            Self::Swamp => &["swamp", "marsh", "marshe", "bog"],
            Self::Ruins => &["ruin", "town", "city", "urban"],
        }
    }

    /// By one word, singular or plural.
    pub fn named(word: &str) -> Option<Self> {
        let word = fold(word);
        let singular = word.strip_suffix('s').unwrap_or(&word);
        Self::VARIANTS.iter().copied().find(|terrain| terrain.spellings().contains(&singular))
    }

    const fn figures(self) -> TerrainFigures {
        let (slowness, drive, forage, hunt, scrounge, distance) = match self {
            Self::Road => (1, 3, None, 0, Some(1), 2),
            Self::Open => (1, 1, Some(-1), 1, Some(0), 4),
            Self::Woods => (2, -1, Some(1), 1, Some(-1), 1),
            Self::Hills => (2, 0, Some(0), 0, Some(-1), 2),
            Self::Mountains => (3, -1, Some(-2), -1, Some(-2), 3),
            Self::Water => (1, 2, None, 0, None, 4),
            Self::Swamp => (4, -1, Some(-1), 0, Some(-2), 2),
            Self::Ruins => (2, 0, Some(-2), -1, Some(2), 1),
        };
        TerrainFigures { slowness, drive, forage, hunt, scrounge, distance }
    }
}

/// One travel hex.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ground {
    pub terrain: TravelTerrain,
    /// The way through it is a road, though its terrain is another.
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_road: bool,
}

impl Ground {
    pub const fn of(terrain: TravelTerrain) -> Self {
        Self { terrain, by_road: false }
    }

    /// What one walks or drives on.
    pub const fn surface(self) -> TravelTerrain {
        if self.by_road { TravelTerrain::Road } else { self.terrain }
    }

    pub fn is_road(self) -> bool {
        self.surface() == TravelTerrain::Road
    }

    /// What lies around. A road with no other terrain runs through the open.
    pub fn land(self) -> TravelTerrain {
        if self.terrain == TravelTerrain::Road { TravelTerrain::Open } else { self.terrain }
    }

    pub fn scene(self) -> MapScene {
        match self.terrain {
            TravelTerrain::Woods if self.by_road => MapScene::ForestRoad,
            TravelTerrain::Ruins => MapScene::Ruins,
            _ if self.by_road => MapScene::Road,
            TravelTerrain::Road => MapScene::Road,
            TravelTerrain::Open => MapScene::Field,
            TravelTerrain::Woods => MapScene::Woods,
            TravelTerrain::Hills => MapScene::Hills,
            TravelTerrain::Mountains => MapScene::Mountains,
            TravelTerrain::Water => MapScene::Shore,
            TravelTerrain::Swamp => MapScene::Swamp,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TerrainFigures {
    /// What it divides off-road driving speed by.
    pub slowness: u32,
    pub drive: i32,
    /// `None` where it can't be done.
    pub forage: Option<i32>,
    pub hunt: i32,
    pub scrounge: Option<i32>,
    /// What it multiplies an encounter's 2d10 hexes by.
    pub distance: u32,
}

/// The figures that a pack gives a terrain in place of the usual ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TerrainChange {
    slowness: Option<u32>,
    drive: Option<i32>,
    forage: Option<i32>,
    hunt: Option<i32>,
    scrounge: Option<i32>,
    distance: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TerrainTable(BTreeMap<TravelTerrain, TerrainChange>);

impl TerrainTable {
    pub fn of(&self, terrain: TravelTerrain) -> TerrainFigures {
        let usual = terrain.figures();
        let change = self.0.get(&terrain).copied().unwrap_or_default();
        TerrainFigures {
            slowness: change.slowness.unwrap_or(usual.slowness),
            drive: change.drive.unwrap_or(usual.drive),
            forage: change.forage.or(usual.forage),
            hunt: change.hunt.unwrap_or(usual.hunt),
            scrounge: change.scrounge.or(usual.scrounge),
            distance: change.distance.unwrap_or(usual.distance),
        }
    }

    /// It keeps its own change to a terrain that both change.
    pub fn with_fallback(self, mut other: Self) -> Self {
        other.0.extend(self.0);
        other
    }

    pub fn is_valid(&self) -> bool {
        self.0.values().all(|change| {
            let mut factors = [change.slowness, change.distance].into_iter().flatten();
            let mut modifiers = [change.drive, change.forage, change.hunt, change.scrounge].into_iter().flatten();
            factors.all(|factor| (1..=MODIFIER_STEPS as u32).contains(&factor))
                && modifiers.all(|modifier| modifier.unsigned_abs() <= MODIFIER_STEPS as u32)
        })
    }
}
