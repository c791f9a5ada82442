//! A battle map of 10 m hexes.

mod driving;
pub mod hex;
pub mod movement;
pub mod paint;
pub mod scenes;
pub mod selection;
pub mod sight;
pub mod terrain;
#[cfg(test)]
mod tests;
pub mod text;
pub mod token;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use self::{
    hex::{Direction, MapHex, MapSize},
    terrain::{Barrier, Terrain},
    text::MapText,
};
use super::names::UnmatchedName;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    #[error("{typed} is not a hex")]
    NotAHex { typed: String },
    #[error("{hex} is off the map, which ends at {last}")]
    OffMap { hex: MapHex, last: MapHex },
    #[error("{typed} is not a size")]
    NotASize { typed: String },
    #[error("{} is not a terrain", .0.typed)]
    UnknownPaint(UnmatchedName),
    #[error("only a wall or a door has a side")]
    SideWithoutBarrier,
    #[error("a door needs a side")]
    DoorNeedsSide,
    #[error("the wall would stand on the map's edge")]
    BarrierOnEdge,
    #[error("too many walls")]
    TooManyBarriers,
    /// These three are faults in a map's text.
    #[error("the rows are too few, too many, or of different lengths")]
    UnevenRows,
    #[error("{letter} stands for no terrain")]
    UnknownLetter { letter: char },
    #[error("{typed} is not a hex with a side")]
    NotASide { typed: String },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub terrain: Terrain,
    pub is_hill: bool,
    pub has_smoke: bool,
}

/// The side between two hexes. The lower hex is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HexSide(MapHex, MapHex);

impl HexSide {
    fn between(one: MapHex, other: MapHex) -> Self {
        Self(one.min(other), one.max(other))
    }

    /// One of its hexes, and which of that hex's sides it is.
    pub fn of_hex(self) -> (MapHex, Direction) {
        let direction =
            Direction::VARIANTS.iter().copied().find(|&direction| self.0.neighbor(direction) == Some(self.1));
        (self.0, direction.unwrap_or(Direction::S))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "MapText", into = "MapText")]
pub struct BattleMap {
    size: MapSize,
    /// Column by column.
    cells: Vec<Cell>,
    barriers: BTreeMap<HexSide, Barrier>,
    /// Where the players' characters begin, and where the NPCs do.
    starts: [MapHex; 2],
}

impl BattleMap {
    /// The sides begin in the middle row, so many hexes apart as far as the map allows.
    pub fn blank(size: MapSize, distance: u32) -> Self {
        let distance = distance.min(size.columns().unsigned_abs() - 1).cast_signed();
        let first = (size.columns() - 1 - distance) / 2;
        let starts = [first, first + distance].map(|column| size.clamped(column, (size.rows() - 1) / 2));
        Self { size, cells: size.hexes().map(|_| Cell::default()).collect(), barriers: BTreeMap::new(), starts }
    }

    pub const fn size(&self) -> MapSize {
        self.size
    }

    fn index(&self, hex: MapHex) -> Option<usize> {
        self.size.contains(hex).then(|| (hex.column() * self.size.rows() + hex.row()) as usize)
    }

    /// Off the map, it is blocked.
    pub fn cell(&self, hex: MapHex) -> Cell {
        let cell = self.index(hex).and_then(|at| self.cells.get(at));
        cell.copied().unwrap_or(Cell { terrain: Terrain::Blocked, ..Cell::default() })
    }

    pub fn terrain(&self, hex: MapHex) -> Terrain {
        self.cell(hex).terrain
    }

    fn change_cell(&mut self, hex: MapHex, change: impl FnOnce(&mut Cell)) {
        self.index(hex).and_then(|at| self.cells.get_mut(at)).map(change);
    }

    pub fn add_smoke(&mut self, hex: MapHex) {
        self.change_cell(hex, |cell| cell.has_smoke = true);
    }

    pub fn neighbor(&self, hex: MapHex, direction: Direction) -> Option<MapHex> {
        hex.neighbor(direction).filter(|&next| self.size.contains(next))
    }

    pub fn neighbors(&self, hex: MapHex) -> impl Iterator<Item = MapHex> {
        Direction::VARIANTS.iter().filter_map(move |&direction| self.neighbor(hex, direction))
    }

    pub fn barrier(&self, one: MapHex, other: MapHex) -> Option<Barrier> {
        self.barriers.get(&HexSide::between(one, other)).copied()
    }

    pub fn barriers(&self) -> impl Iterator<Item = (HexSide, Barrier)> {
        self.barriers.iter().map(|(&side, &barrier)| (side, barrier))
    }

    pub const fn start(&self, for_npcs: bool) -> MapHex {
        self.starts[for_npcs as usize]
    }

    /// The hexes in which a side is set up, the first choice first. None is nearer to the other side than its start.
    pub fn starting_hexes(&self, for_npcs: bool) -> Vec<MapHex> {
        const REACH: u32 = 3;
        let (own, other) = (self.start(for_npcs), self.start(!for_npcs));
        let is_fit = |hex: &MapHex| {
            hex.distance(own) <= REACH
                && hex.distance(other) >= own.distance(other)
                && self.terrain(*hex) != Terrain::Blocked
        };
        let mut hexes = Vec::from_iter(self.size.hexes().filter(is_fit));
        hexes.sort_by_cached_key(|&hex| {
            let is_out_of_sight = self.obstacle(hex, other, sight::SightConditions::default()).is_some();
            (is_out_of_sight, hex.distance(own), hex.squared_distance(other))
        });
        hexes
    }
}
