//! Changing a map's terrain, hills, smoke and walls.

use std::collections::BTreeSet;

use itertools::Itertools;
use strum::VariantArray;

use super::{
    BattleMap, Cell, HexSide, MapError,
    hex::{Direction, MapHex},
    selection::{self, HexGroup},
    terrain::{Barrier, Terrain},
};
use crate::{
    limits::BARRIERS_PER_MAP,
    rules::{
        names,
        vocabulary::{self, WordKind},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Terrain(Terrain),
    Hill(bool),
    Smoke(bool),
    /// `None` takes walls and doors away.
    Barrier(Option<Barrier>),
    /// Back to a level field, with no smoke or walls.
    Clear,
}

const NAMES: [(&str, Paint); 9] = [
    ("wall", Paint::Barrier(Some(Barrier::Wall))),
    ("low wall", Paint::Barrier(Some(Barrier::LowWall))),
    ("door", Paint::Barrier(Some(Barrier::Door))),
    ("no wall", Paint::Barrier(None)),
    ("smoke", Paint::Smoke(true)),
    ("no smoke", Paint::Smoke(false)),
    ("hill", Paint::Hill(true)),
    ("no hill", Paint::Hill(false)),
    ("clear", Paint::Clear),
];

/// Other words that people use, each list with what it stands for.
const OTHER_NAMES: [(&str, Paint); 14] = [
    ("open, open ground, grass, meadow", Paint::Terrain(Terrain::Field)),
    ("road, street, bridge", Paint::Terrain(Terrain::Pavement)),
    ("bush, bushes, shrubland, scrub", Paint::Terrain(Terrain::Shrubs)),
    ("rubble, ruin, wreck", Paint::Terrain(Terrain::Debris)),
    ("wood, tree", Paint::Terrain(Terrain::Forest)),
    ("dense foliage, thicket", Paint::Terrain(Terrain::Foliage)),
    ("marsh, bog", Paint::Terrain(Terrain::Swamp)),
    ("water, stream, river, ford", Paint::Terrain(Terrain::Shallows)),
    ("building, house, inside", Paint::Terrain(Terrain::Indoors)),
    ("blocking, rock, cliff", Paint::Terrain(Terrain::Blocked)),
    ("high wall, high barrier", Paint::Barrier(Some(Barrier::Wall))),
    ("low barrier, fence, sandbag", Paint::Barrier(Some(Barrier::LowWall))),
    ("doorway, gate", Paint::Barrier(Some(Barrier::Door))),
    ("erase, nothing, none", Paint::Clear),
];

impl Paint {
    pub fn all() -> impl Iterator<Item = (&'static str, Self)> {
        Terrain::VARIANTS.iter().map(|&terrain| (terrain.into(), Self::Terrain(terrain))).chain(NAMES)
    }

    pub fn find(typed: &str) -> Result<Self, MapError> {
        let english = vocabulary::meaning(WordKind::Map, typed, |word| Self::find_in_english(word).is_ok());
        Self::find_in_english(english.unwrap_or(typed))
    }

    fn find_in_english(typed: &str) -> Result<Self, MapError> {
        let others =
            OTHER_NAMES.into_iter().flat_map(|(words, paint)| words.split(", ").map(move |word| (word, paint)));
        let singular = typed.trim().trim_end_matches(['s', 'S']);
        match Self::all().chain(others).find(|(name, _)| names::same(name, typed) || names::same(name, singular)) {
            Some((_, paint)) => Ok(paint),
            None => names::find_by_start(typed, Self::all()).map_err(MapError::UnknownPaint),
        }
    }
}

/// Where a wall stands, of the sides on which a group of hexes ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum WallSide {
    Around,
    North,
    East,
    South,
    West,
    Northeast,
    Southeast,
    Southwest,
    Northwest,
}

impl WallSide {
    /// A line gets a wall along it, and anything else a wall around it.
    fn usual(group: &HexGroup) -> Self {
        match group.hexes[..] {
            [first, .., last] if group.is_line => {
                if first.column().abs_diff(last.column()) >= first.row().abs_diff(last.row()) {
                    Self::North
                } else {
                    Self::West
                }
            }
            _ => Self::Around,
        }
    }

    /// A wall along the north or south of several columns needs the slanted sides between them too.
    fn has(self, hex: MapHex, direction: Direction, columns: &BTreeSet<i32>) -> bool {
        use Direction as D;
        let is_between = hex.neighbor(direction).is_some_and(|next| columns.contains(&next.column()));
        match (self, direction) {
            (Self::North, D::N | D::Ne | D::Nw) | (Self::South, D::S | D::Se | D::Sw) => is_between,
            (Self::Around, _) | (Self::East, D::Ne | D::Se) | (Self::West, D::Nw | D::Sw) => true,
            (Self::Northeast, D::Ne)
            | (Self::Southeast, D::Se)
            | (Self::Southwest, D::Sw)
            | (Self::Northwest, D::Nw) => true,
            _ => false,
        }
    }
}

impl BattleMap {
    pub(super) fn set_terrain(&mut self, hex: MapHex, terrain: Terrain) {
        self.change_cell(hex, |cell| cell.terrain = terrain);
    }

    /// Returns how many sides that is.
    pub(super) fn set_barriers(&mut self, hexes: &[MapHex], side: WallSide, barrier: Option<Barrier>) -> usize {
        let inside = BTreeSet::from_iter(hexes.iter().copied());
        let columns = BTreeSet::from_iter(hexes.iter().map(|hex| hex.column()));
        let mut count = 0;
        for (&hex, &direction) in itertools::iproduct!(hexes, Direction::VARIANTS) {
            let Some(next) = self.neighbor(hex, direction) else { continue };
            if side.has(hex, direction, &columns)
                && (!inside.contains(&next) || barrier.is_none() && side == WallSide::Around)
            {
                count += 1;
                match barrier {
                    Some(barrier) => self.barriers.insert(HexSide::between(hex, next), barrier),
                    None => self.barriers.remove(&HexSide::between(hex, next)),
                };
            }
        }
        count
    }

    /// A wall with no `side` gets the usual one for each group. Returns the sides that were used.
    fn paint_barrier(
        &mut self,
        groups: &[HexGroup],
        barrier: Option<Barrier>,
        side: Option<WallSide>,
    ) -> Result<Vec<WallSide>, MapError> {
        if barrier == Some(Barrier::Door) && side.is_none() {
            return Err(MapError::DoorNeedsSide);
        }
        let side_of = |group: &HexGroup| {
            side.unwrap_or(if barrier.is_some() { WallSide::usual(group) } else { WallSide::Around })
        };
        let sides = Vec::from_iter(groups.iter().map(side_of).unique());
        let mut count = 0;
        for &side in &sides {
            let alike = Vec::from_iter(groups.iter().filter(|group| side_of(group) == side).cloned());
            count += self.set_barriers(&selection::hexes(&alike), side, barrier);
        }
        match count {
            0 => Err(MapError::BarrierOnEdge),
            _ if self.barriers.len() > BARRIERS_PER_MAP => Err(MapError::TooManyBarriers),
            _ => Ok(sides),
        }
    }

    /// Returns the map with the paint on it and, for a wall, the sides that it is on.
    pub fn painted(
        &self,
        groups: &[HexGroup],
        paint: Paint,
        side: Option<WallSide>,
    ) -> Result<(Self, Vec<WallSide>), MapError> {
        let mut map = self.clone();
        let hexes = selection::hexes(groups);
        match paint {
            Paint::Barrier(barrier) => return map.paint_barrier(groups, barrier, side).map(|sides| (map, sides)),
            _ if side.is_some() => return Err(MapError::SideWithoutBarrier),
            Paint::Terrain(terrain) => hexes.iter().for_each(|&hex| map.set_terrain(hex, terrain)),
            Paint::Hill(is_hill) => hexes.iter().for_each(|&hex| map.change_cell(hex, |cell| cell.is_hill = is_hill)),
            Paint::Smoke(has_smoke) => {
                hexes.iter().for_each(|&hex| map.change_cell(hex, |cell| cell.has_smoke = has_smoke))
            }
            Paint::Clear => {
                hexes.iter().for_each(|&hex| map.change_cell(hex, |cell| *cell = Cell::default()));
                map.set_barriers(&hexes, WallSide::Around, None);
            }
        }
        Ok((map, Vec::new()))
    }
}
