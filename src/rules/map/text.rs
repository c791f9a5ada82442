//! A map as it is stored, and as a pack's file has it.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    BattleMap, Cell, HexSide, MapError,
    hex::{Direction, MapHex, MapSize},
    scenes::USUAL_DISTANCE,
    selection,
    terrain::{Barrier, Terrain},
};
use crate::{limits::BARRIERS_PER_MAP, rules::names::normalize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MapText {
    /// A letter for each hex. A capital is on a hill.
    pub rows: Vec<String>,
    /// A list of hexes.
    #[serde(skip_serializing_if = "String::is_empty")]
    smoke: String,
    /// These three list sides, such as `C4 N, C4 NE`.
    #[serde(skip_serializing_if = "String::is_empty")]
    walls: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    low_walls: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    doors: String,
    /// The hexes in which the players' characters and the NPCs begin.
    party: String,
    enemies: String,
}

const fn letter(terrain: Terrain) -> char {
    match terrain {
        Terrain::Field => 'o',
        Terrain::Pavement => 'p',
        Terrain::Shrubs => 's',
        Terrain::Debris => 'd',
        Terrain::Forest => 'f',
        Terrain::Foliage => 't',
        Terrain::Swamp => 'm',
        Terrain::Shallows => 'w',
        Terrain::Indoors => 'i',
        Terrain::Blocked => 'x',
    }
}

fn read_cell(typed: char) -> Result<Cell, MapError> {
    let terrain = Terrain::VARIANTS.iter().copied().find(|&terrain| letter(terrain) == typed.to_ascii_lowercase());
    let terrain = terrain.ok_or(MapError::UnknownLetter { letter: typed })?;
    Ok(Cell { terrain, is_hill: typed.is_ascii_uppercase(), has_smoke: false })
}

impl BattleMap {
    /// Such as `C4 N`.
    pub fn sides_with(&self, barrier: Barrier) -> impl Iterator<Item = String> {
        let sides = self.barriers().filter(move |(_, held)| *held == barrier).map(|(side, _)| side.of_hex());
        sides.map(|(hex, direction)| format!("{hex} {direction}"))
    }

    /// As a list that can be typed.
    pub fn hexes_where(&self, test: impl Fn(Cell) -> bool) -> Vec<String> {
        selection::write(self.size.hexes().filter(|&hex| test(self.cell(hex))))
    }

    fn read_side(&self, typed: &str) -> Result<HexSide, MapError> {
        let not_a_side = || MapError::NotASide { typed: typed.to_owned() };
        let (hex, direction) = typed.split_once(char::is_whitespace).ok_or_else(not_a_side)?;
        let hex = self.size.check(hex.parse()?)?;
        let direction = Direction::named(direction).ok_or_else(not_a_side)?;
        Ok(HexSide::between(hex, self.neighbor(hex, direction).ok_or(MapError::BarrierOnEdge)?))
    }
}

impl From<BattleMap> for MapText {
    fn from(map: BattleMap) -> Self {
        let hex_letter =
            |cell: Cell| if cell.is_hill { letter(cell.terrain).to_ascii_uppercase() } else { letter(cell.terrain) };
        let row = |row: i32| {
            (0..map.size.columns()).map(|column| hex_letter(map.cell(map.size.clamped(column, row)))).collect()
        };
        Self {
            rows: (0..map.size.rows()).map(row).collect(),
            smoke: map.hexes_where(|cell| cell.has_smoke).join(", "),
            walls: map.sides_with(Barrier::Wall).join(", "),
            low_walls: map.sides_with(Barrier::LowWall).join(", "),
            doors: map.sides_with(Barrier::Door).join(", "),
            party: map.start(false).to_string(),
            enemies: map.start(true).to_string(),
        }
    }
}

impl TryFrom<MapText> for BattleMap {
    type Error = MapError;

    fn try_from(text: MapText) -> Result<Self, MapError> {
        let read_row = |row: &String| row.chars().filter(|c| !c.is_whitespace()).map(read_cell).collect();
        let rows: Vec<Vec<Cell>> = text.rows.iter().filter(|row| !row.trim().is_empty()).map(read_row).try_collect()?;
        let columns = rows.iter().map(Vec::len).all_equal_value().ok();
        let size = columns.and_then(|columns| MapSize::new(columns, rows.len())).ok_or(MapError::UnevenRows)?;
        let mut map = Self::blank(size, USUAL_DISTANCE);
        map.cells = size.hexes().map(|hex| rows[hex.row() as usize][hex.column() as usize]).collect();
        if !text.smoke.trim().is_empty() {
            let smoke = selection::read(&text.smoke, size)?;
            smoke.into_iter().flat_map(|group| group.hexes).for_each(|hex| map.add_smoke(hex));
        }
        for (sides, barrier) in
            [(text.walls, Barrier::Wall), (text.low_walls, Barrier::LowWall), (text.doors, Barrier::Door)]
        {
            for side in sides.split([',', ';']).map(str::trim).filter(|side| !side.is_empty()) {
                map.barriers.insert(map.read_side(side)?, barrier);
            }
        }
        for (start, typed) in
            map.starts.iter_mut().zip([text.party, text.enemies]).filter(|(_, typed)| !typed.is_empty())
        {
            *start = size.check(normalize(&typed).parse::<MapHex>()?)?;
        }
        if map.barriers.len() <= BARRIERS_PER_MAP { Ok(map) } else { Err(MapError::TooManyBarriers) }
    }
}

/// A map in a pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedMap {
    pub name: String,
    pub map: BattleMap,
}
