//! The words for what is on a map.

use crate::{
    discord::text::join,
    i18n::t,
    picture::map::MapSymbol,
    rules::map::{
        hex::{Bearing, MapHex},
        sight::SightObstacle,
        terrain::{Barrier, Terrain},
    },
    table::combat::attack::OutOfReach,
};

/// A group may be in more, which the map shows.
const HEXES_LISTED: usize = 4;

pub fn terrain(terrain: Terrain) -> String {
    t!(map_terrain, terrain = <&str>::from(terrain))
}

pub fn barrier(barrier: Barrier) -> String {
    t!(map_barrier, barrier = <&str>::from(barrier))
}

pub fn direction(direction: Bearing) -> String {
    t!(map_direction, direction = <&str>::from(direction))
}

pub fn distance(hexes: u32) -> String {
    t!(map_distance, hexes)
}

/// Such as `D5, forest`.
pub fn place((hex, ground): (MapHex, Terrain)) -> String {
    format!("{hex}, {}", terrain(ground))
}

pub fn hexes(hexes: &[MapHex]) -> String {
    let more = (hexes.len() > HEXES_LISTED).then(|| "…".to_owned());
    join(hexes.iter().take(HEXES_LISTED).map(MapHex::to_string).chain(more), ", ")
}

pub fn symbol(symbol: MapSymbol) -> String {
    match symbol {
        MapSymbol::Terrain(ground) => terrain(ground),
        MapSymbol::Barrier(kind) => barrier(kind),
        other => t!(map_symbol, symbol = <&str>::from(other)),
    }
}

/// A sentence.
pub fn out_of_reach(cause: OutOfReach) -> String {
    match cause {
        OutOfReach::Melee { hexes } => t!(map_not_in_same_hex, distance = distance(hexes)),
        OutOfReach::Range { hexes, most } => t!(map_out_of_range, distance = distance(hexes), most),
        OutOfReach::Sight(SightObstacle::Limit(hexes)) => t!(map_beyond_sight, hexes),
        OutOfReach::Sight(SightObstacle::Terrain(ground, hex)) => {
            t!(map_sight_ends_in, terrain = terrain(ground), hex = hex.to_string())
        }
        OutOfReach::Sight(SightObstacle::Barrier(kind, hex)) => {
            t!(map_sight_ends_at_wall, is_low = kind == Barrier::LowWall, hex = hex.to_string())
        }
    }
}

/// A few words.
pub fn out_of_reach_briefly(cause: OutOfReach) -> String {
    match cause {
        OutOfReach::Melee { .. } => t!(map_brief_out_of_reach),
        OutOfReach::Range { .. } => t!(map_brief_out_of_range),
        OutOfReach::Sight(_) => t!(map_brief_out_of_sight),
    }
}
