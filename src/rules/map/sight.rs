//! What can be seen from where, and what a shot crosses.

use itertools::Itertools;

use super::{
    BattleMap,
    hex::MapHex,
    terrain::{Barrier, Terrain},
};
use crate::rules::combat::situation::Circumstance;

#[derive(Clone, Copy, Debug, Default)]
pub struct SightConditions {
    /// How many hexes the light and the weather allow.
    pub limit: Option<u32>,
    /// Someone at either end is prone.
    pub is_low: bool,
}

/// How many hexes one sees in this light and weather. `night_sight` is what the moon and the clouds allow, if known.
pub const fn sight_limit(
    light: Option<Circumstance>,
    weather: Option<Circumstance>,
    night_sight: Option<u32>,
) -> Option<u32> {
    match (light, matches!(weather, Some(Circumstance::Rain | Circumstance::Snow))) {
        (Some(Circumstance::Darkness), true) => Some(5),
        (Some(Circumstance::Darkness), false) if night_sight.is_some() => night_sight,
        (Some(Circumstance::Darkness), false) => Some(10),
        (_, true) => Some(20),
        (_, false) => None,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SightObstacle {
    /// Sight ends in this hex.
    Terrain(Terrain, MapHex),
    /// It stands on the far side of this hex.
    Barrier(Barrier, MapHex),
    Limit(u32),
}

#[derive(Clone, Debug)]
pub struct SightLine {
    /// The hexes between the two ends.
    pub crossed: Vec<MapHex>,
    pub obstacle: Option<SightObstacle>,
    /// At either end, or between them.
    pub has_smoke: bool,
}

impl BattleMap {
    fn first_obstacle(&self, line: &[MapHex], is_low: bool) -> Option<SightObstacle> {
        let mut passed: Vec<Terrain> = Vec::new();
        for (steps, (&hex, &next)) in line.iter().tuple_windows().enumerate() {
            let terrain = self.terrain(hex);
            if let Some(depth) = terrain.sight().filter(|_| steps > 0) {
                passed.push(terrain);
                if passed.iter().filter(|&&other| other == terrain).count() >= depth {
                    return Some(SightObstacle::Terrain(terrain, hex));
                }
            }
            let blocks = |barrier: &Barrier| *barrier == Barrier::Wall || *barrier == Barrier::LowWall && is_low;
            if let Some(barrier) = self.barrier(hex, next).filter(blocks) {
                return Some(SightObstacle::Barrier(barrier, hex));
            }
        }
        None
    }

    /// From center to center. Along the sides of hexes it takes the clearer of the two lines, and of two that are
    /// alike, the one that crosses fewer hexes of `avoided`.
    pub fn sight_line(&self, from: MapHex, to: MapHex, conditions: SightConditions, avoided: &[MapHex]) -> SightLine {
        let too_far = conditions.limit.filter(|&limit| from.distance(to) > limit).map(SightObstacle::Limit);
        let traced = |line: Vec<MapHex>| SightLine {
            obstacle: self.first_obstacle(&line, conditions.is_low).or(too_far),
            has_smoke: line.iter().any(|&hex| self.cell(hex).has_smoke),
            crossed: line.into_iter().filter(|&hex| hex != from && hex != to).collect(),
        };
        let rank = |line: &SightLine| {
            (line.obstacle.is_some(), line.has_smoke, line.crossed.iter().filter(|hex| avoided.contains(hex)).count())
        };
        let clearest = from.lines_to(to).into_iter().map(traced).min_by_key(rank);
        clearest.unwrap_or(SightLine { crossed: Vec::new(), obstacle: too_far, has_smoke: false })
    }

    /// `None` if the two see each other.
    pub fn obstacle(&self, from: MapHex, to: MapHex, conditions: SightConditions) -> Option<SightObstacle> {
        self.sight_line(from, to, conditions, &[]).obstacle
    }
}
