//! Generated maps. Their layouts and distances are ours.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use strum::VariantArray;

use super::{
    BattleMap,
    hex::{Direction, MapHex, MapSize, area},
    paint::WallSide,
    terrain::{Barrier, Terrain},
};
use crate::rules::dice::{Dice, FairDice};

/// How many hexes apart the sides begin on a blank map.
pub const USUAL_DISTANCE: u32 = 8;
/// The counts below are for a map of this many hexes.
const USUAL_HEXES: i32 = 280;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum MapScene {
    Blank,
    Field,
    #[strum(to_string = "forest road")]
    ForestRoad,
    Village,
    Ruins,
    Road,
    Woods,
    Hills,
    Mountains,
    Swamp,
    Shore,
}

impl MapScene {
    const fn distance(self) -> u32 {
        match self {
            Self::Field | Self::Road | Self::Hills | Self::Mountains | Self::Shore => 11,
            Self::Blank | Self::ForestRoad | Self::Village => USUAL_DISTANCE,
            Self::Ruins | Self::Woods | Self::Swamp => 6,
        }
    }

    /// The same seed gives the same map. The two starts are in sight of each other.
    pub fn generate(self, size: MapSize, seed: u32, distance: Option<u32>) -> BattleMap {
        let map = BattleMap::blank(size, distance.unwrap_or(self.distance()));
        let mut builder = SceneBuilder { map, dice: FairDice(Xoshiro256PlusPlus::seed_from_u64(seed.into())) };
        match self {
            Self::Blank => {}
            Self::Field => builder.field(),
            Self::ForestRoad => builder.forest_road(),
            Self::Village => builder.village(),
            Self::Ruins => builder.ruins(),
            Self::Road => builder.open_road(),
            Self::Woods => builder.woods(),
            Self::Hills => builder.hills(),
            Self::Mountains => builder.mountains(),
            Self::Swamp => builder.swamp(),
            Self::Shore => builder.shore(),
        }
        builder.open_line_between_starts();
        builder.map
    }
}

struct SceneBuilder {
    map: BattleMap,
    dice: FairDice<Xoshiro256PlusPlus>,
}

impl SceneBuilder {
    fn between(&mut self, least: i32, most: i32) -> i32 {
        least - 1 + self.dice.number((most - least + 1).max(1).unsigned_abs()).cast_signed()
    }

    fn chance(&mut self, percent: i32) -> bool {
        self.between(1, 100) <= percent
    }

    fn any_hex(&mut self) -> MapHex {
        let size = self.map.size;
        size.clamped(self.between(0, size.columns() - 1), self.between(0, size.rows() - 1))
    }

    /// A count for the usual map, at this map's size.
    fn scaled(&self, count: i32) -> i32 {
        (count * self.map.size.columns() * self.map.size.rows() + USUAL_HEXES / 2) / USUAL_HEXES
    }

    /// About so many hexes that hang together.
    fn patch(&mut self, center: MapHex, hexes: i32) -> Vec<MapHex> {
        let mut patch = vec![center];
        for _ in 0..4 * hexes {
            let from = patch[self.between(0, patch.len() as i32 - 1) as usize];
            let next = self.map.neighbor(from, Direction::of_d6(self.dice.roll(6)));
            patch.extend(next.filter(|next| !patch.contains(next) && patch.len() < hexes as usize));
        }
        patch
    }

    fn replace(&mut self, hexes: impl IntoIterator<Item = MapHex>, old: Terrain, new: Terrain) {
        for hex in Vec::from_iter(hexes.into_iter().filter(|&hex| self.map.terrain(hex) == old)) {
            self.map.set_terrain(hex, new);
        }
    }

    fn scatter(&mut self, patches: i32, hexes: i32, old: Terrain, new: Terrain) {
        for _ in 0..self.scaled(patches) {
            let (center, hexes) = (self.any_hex(), self.between(hexes / 2 + 1, hexes));
            let patch = self.patch(center, hexes);
            self.replace(patch, old, new);
        }
    }

    /// Turns some of the `old` hexes that border on `beside` into `new` ones.
    fn fringe(&mut self, beside: Terrain, percent: i32, old: Terrain, new: Terrain) {
        let map = &self.map;
        let mut border =
            Vec::from_iter(map.size.hexes().filter(|&hex| map.neighbors(hex).any(|next| map.terrain(next) == beside)));
        border.retain(|_| self.chance(percent));
        self.replace(border, old, new);
    }

    /// From west to east through both starts. Beyond them it bends so often in a hundred steps.
    fn road(&mut self, bends: i32) -> Vec<MapHex> {
        let [west, east] = self.map.starts;
        let mut road = Vec::from_iter(area(west, east));
        for (mut hex, ways) in [(west, [Direction::Nw, Direction::Sw]), (east, [Direction::Ne, Direction::Se])] {
            let bend = ways[usize::from(self.chance(50))];
            loop {
                let level = ways[usize::from(hex.column() % 2 == 0)];
                let way = if self.chance(bends) { bend } else { level };
                let Some(next) = self.map.neighbor(hex, way) else { break };
                hex = *road.push_mut(next);
            }
        }
        road.iter().for_each(|&hex| self.map.set_terrain(hex, Terrain::Pavement));
        road
    }

    /// From north to south, wandering off its column so often in a hundred steps.
    fn across(&mut self, column: i32, bends: i32) -> Vec<MapHex> {
        let mut line = vec![self.map.size.clamped(column, 0)];
        while let Some(&hex) = line.last().filter(|hex| hex.row() < self.map.size.rows() - 1) {
            let aside = if self.chance(50) { Direction::Se } else { Direction::Sw };
            let way = if self.chance(bends) { aside } else { Direction::S };
            line.extend(self.map.neighbor(hex, way));
        }
        line
    }

    fn hill(&mut self) {
        let (center, hexes) = (self.any_hex(), self.between(9, 16));
        let patch = self.patch(center, hexes);
        let is_enclosed = |hex: &MapHex| self.map.neighbors(*hex).filter(|next| patch.contains(next)).count() >= 3;
        let enclosed = Vec::from_iter(self.map.size.hexes().filter(is_enclosed));
        enclosed.into_iter().for_each(|hex| self.map.change_cell(hex, |cell| cell.is_hill = !cell.terrain.is_wet()));
    }

    fn field(&mut self) {
        let size = self.map.size;
        let [west, east] = self.map.starts;
        if self.chance(60) {
            let column = self.between(west.column() + 3, east.column() - 3);
            let stream = self.across(column, 45);
            self.replace(stream, Terrain::Field, Terrain::Shallows);
            self.fringe(Terrain::Shallows, 15, Terrain::Field, Terrain::Swamp);
            self.fringe(Terrain::Shallows, 25, Terrain::Field, Terrain::Shrubs);
        }
        // Each side has a copse within a run or two.
        for start in [west, east] {
            let row = start.row() + if self.chance(50) { 3 } else { -3 };
            let copse = self.patch(size.clamped(start.column(), row), 7);
            self.replace(copse, Terrain::Field, Terrain::Forest);
        }
        self.scatter(2, 14, Terrain::Field, Terrain::Forest);
        self.fringe(Terrain::Forest, 30, Terrain::Field, Terrain::Shrubs);
        for _ in 0..self.scaled(3) {
            let (from, length) = (self.any_hex(), self.between(3, 6));
            let mut boundary = Vec::from_iter(area(from, size.clamped(from.column() + length, from.row())));
            boundary.retain(|&hex| self.map.terrain(hex) == Terrain::Field);
            if self.chance(50) {
                self.replace(boundary, Terrain::Field, Terrain::Shrubs);
            } else {
                self.map.set_barriers(&boundary, WallSide::North, Some(Barrier::LowWall));
            }
        }
        self.scatter(2, 1, Terrain::Field, Terrain::Debris);
        (0..self.scaled(1)).for_each(|_| self.hill());
    }

    fn forest_road(&mut self) {
        self.replace(self.map.size.hexes(), Terrain::Field, Terrain::Forest);
        let road = self.road(60);
        self.scatter(2, 12, Terrain::Forest, Terrain::Field);
        self.fringe(Terrain::Field, 50, Terrain::Forest, Terrain::Shrubs);
        self.fringe(Terrain::Pavement, 45, Terrain::Forest, Terrain::Shrubs);
        self.scatter(4, 7, Terrain::Forest, Terrain::Foliage);
        self.scatter(1, 7, Terrain::Forest, Terrain::Swamp);
        let wreck = road[self.between(0, road.len() as i32 - 1) as usize];
        let verge = self.map.neighbor(wreck, Direction::S);
        verge.into_iter().for_each(|hex| self.map.set_terrain(hex, Terrain::Debris));
    }

    /// A building on open ground, unless it would touch another.
    fn house(&mut self, hexes: &[MapHex]) -> bool {
        let map = &self.map;
        let is_free = |&hex: &MapHex| {
            map.terrain(hex) == Terrain::Field && map.neighbors(hex).all(|next| map.terrain(next) != Terrain::Indoors)
        };
        let is_built = hexes.iter().all(is_free);
        self.replace(hexes.iter().copied().filter(|_| is_built), Terrain::Field, Terrain::Indoors);
        is_built
    }

    fn village(&mut self) {
        let size = self.map.size;
        let mut street = self.road(25);
        street.sort();
        let column = self.between(size.columns() / 2 - 2, size.columns() / 2 + 1);
        let lane = self.across(column, 20);
        self.replace(lane.iter().copied(), Terrain::Field, Terrain::Pavement);
        let center = size.clamped(column, self.map.start(false).row());
        let reach = (size.columns().max(size.rows()) * 2 / 5).unsigned_abs();
        let along_street = itertools::iproduct!(street, [Direction::N, Direction::S]);
        let along_lane = itertools::iproduct!(lane, [Direction::Nw, Direction::Se]);
        for (hex, back) in along_street.chain(along_lane).filter(|(hex, _)| hex.distance(center) <= reach) {
            let plot = self.map.route_in_direction(hex, back.into(), 4);
            let depth = self.between(1, 2) as usize;
            let Some((house, garden)) = plot.get(1..).and_then(|plot| plot.split_at_checked(depth)) else { continue };
            if self.chance(70) && self.house(house) && self.chance(45) {
                let garden =
                    Vec::from_iter(garden.iter().copied().filter(|&hex| self.map.terrain(hex) == Terrain::Field));
                self.replace(garden.iter().copied(), Terrain::Field, Terrain::Shrubs);
                self.map.set_barriers(&garden, WallSide::Around, Some(Barrier::LowWall));
            }
        }
        for _ in 0..self.scaled(8) {
            let hex = self.any_hex();
            let orchard = if hex.distance(center) + 1 > reach { self.patch(hex, 8) } else { Vec::new() };
            self.replace(orchard, Terrain::Field, Terrain::Forest);
        }
        self.scatter(4, 2, Terrain::Field, Terrain::Shrubs);
        self.scatter(6, 1, Terrain::Indoors, Terrain::Debris);
    }

    /// Blocks of buildings between streets. Most have fallen, and left walls standing.
    fn ruins(&mut self) {
        const BLOCK: (i32, i32) = (6, 5);
        let size = self.map.size;
        let (shift, middle) = (self.between(0, BLOCK.0 - 1), self.map.start(false).row());
        let is_street = |hex: &MapHex| (hex.column() + shift) % BLOCK.0 == 0 || (hex.row() - middle) % BLOCK.1 == 0;
        self.replace(size.hexes().filter(is_street), Terrain::Field, Terrain::Pavement);
        let is_corner = |hex: &MapHex| {
            [1, 4].contains(&((hex.column() + shift) % BLOCK.0))
                && [1, 3].contains(&(hex.row() - middle).rem_euclid(BLOCK.1))
        };
        for corner in size.hexes().filter(is_corner) {
            let plot = Vec::from_iter(area(corner, size.clamped(corner.column() + 1, corner.row() + 1)));
            match self.between(1, 10) {
                1..=3 if self.house(&plot) => {}
                1..=8 => {
                    self.replace(plot.iter().copied(), Terrain::Field, Terrain::Debris);
                    let side =
                        [WallSide::North, WallSide::East, WallSide::South, WallSide::West][self.between(0, 3) as usize];
                    let barrier = if self.chance(55) { Barrier::Wall } else { Barrier::LowWall };
                    self.map.set_barriers(&plot, side, Some(barrier));
                }
                _ => self.replace(plot, Terrain::Field, Terrain::Shrubs),
            }
        }
        self.fringe(Terrain::Debris, 8, Terrain::Pavement, Terrain::Debris);
        self.scatter(6, 3, Terrain::Field, Terrain::Shrubs);
        self.scatter(8, 1, Terrain::Debris, Terrain::Blocked);
    }

    fn open_road(&mut self) {
        self.road(30);
        self.fringe(Terrain::Pavement, 30, Terrain::Field, Terrain::Shrubs);
        self.scatter(3, 12, Terrain::Field, Terrain::Forest);
        self.scatter(3, 1, Terrain::Field, Terrain::Debris);
    }

    fn woods(&mut self) {
        self.replace(self.map.size.hexes(), Terrain::Field, Terrain::Forest);
        self.scatter(3, 12, Terrain::Forest, Terrain::Field);
        self.fringe(Terrain::Field, 50, Terrain::Forest, Terrain::Shrubs);
        self.scatter(5, 7, Terrain::Forest, Terrain::Foliage);
    }

    fn hills(&mut self) {
        self.scatter(3, 10, Terrain::Field, Terrain::Forest);
        self.scatter(8, 5, Terrain::Field, Terrain::Shrubs);
        (0..self.scaled(7)).for_each(|_| self.hill());
    }

    fn mountains(&mut self) {
        self.scatter(8, 4, Terrain::Field, Terrain::Blocked);
        self.fringe(Terrain::Blocked, 40, Terrain::Field, Terrain::Debris);
        self.hills();
    }

    fn swamp(&mut self) {
        self.scatter(10, 22, Terrain::Field, Terrain::Swamp);
        self.scatter(4, 6, Terrain::Swamp, Terrain::Shallows);
        self.fringe(Terrain::Swamp, 50, Terrain::Field, Terrain::Shrubs);
        self.scatter(3, 6, Terrain::Field, Terrain::Forest);
    }

    /// Water lies between the two sides.
    fn shore(&mut self) {
        let [west, east] = self.map.starts;
        let is_water = |hex: &MapHex| (west.column() + 2..east.column() - 1).contains(&hex.column());
        self.replace(self.map.size.hexes().filter(is_water), Terrain::Field, Terrain::Shallows);
        self.fringe(Terrain::Shallows, 35, Terrain::Field, Terrain::Swamp);
        self.fringe(Terrain::Swamp, 40, Terrain::Field, Terrain::Shrubs);
        self.scatter(4, 8, Terrain::Field, Terrain::Forest);
    }

    fn open_line_between_starts(&mut self) {
        let [west, east] = self.map.starts;
        let line = Vec::from_iter(area(west, east));
        for &hex in &line {
            let terrain = self.map.terrain(hex);
            if terrain.sight().is_some() || terrain.is_wet() && [west, east].contains(&hex) {
                self.map.set_terrain(hex, if terrain == Terrain::Blocked { Terrain::Debris } else { Terrain::Shrubs });
            }
        }
        self.map.barriers.retain(|side, _| !(line.contains(&side.0) && line.contains(&side.1)));
    }
}
