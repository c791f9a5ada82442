//! Routes over a map, and how far one action goes along them.

use hexx::{Hex, algorithms::a_star};
use itertools::Itertools;

use super::{
    BattleMap,
    hex::{Bearing, Direction, MapHex},
    terrain::{Barrier, Terrain},
};
use crate::rules::combat::actions::CombatAction;

pub const RUN_HEXES: u32 = 2;
/// Two dice give no more successes than this.
pub const MOST_SUCCESSES: u32 = 4;
/// What a carried backpack does to Mobility.
pub const BACKPACK_MODIFIER: i32 = -2;

/// What one action does on a route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlannedMove {
    pub action: CombatAction,
    /// The hex that is reached with no success on a Mobility roll, with one, and so on, as long as more would help.
    pub stops: Vec<MapHex>,
    /// The wall or door in front of the last stop.
    pub barrier: Option<Barrier>,
}

/// With both ends. `step_cost` is `None` for a step that cannot be taken. Of routes that cost the same, the one nearest
/// the straight line wins.
pub(super) fn cheapest_route(
    from: MapHex,
    to: MapHex,
    step_cost: impl Fn(MapHex, MapHex) -> Option<u32>,
) -> Option<Vec<MapHex>> {
    /// More than any number of hexes that a route can be off the line.
    const WEIGHT: u32 = 1000;
    let straight = from.line_to(to);
    let cost = |one: Hex, next: Hex| {
        let (one, next) = (MapHex::of(one)?, MapHex::of(next)?);
        Some(WEIGHT * step_cost(one, next)? + u32::from(!straight.contains(&next)))
    };
    a_star(from.axial(), to.axial(), cost)?.into_iter().map(MapHex::of).collect()
}

impl BattleMap {
    /// How many of a move's hexes this step takes.
    fn step_cost(&self, from: MapHex, to: MapHex) -> u32 {
        1 + u32::from(self.cell(to).is_hill && !self.cell(from).is_hill)
    }

    /// A step's share of the time that a route takes, in hexes of running.
    fn effort(&self, from: MapHex, to: MapHex) -> u32 {
        let crossing = self.barrier(from, to).map_or(0, |barrier| if barrier == Barrier::Wall { 6 } else { 2 });
        self.step_cost(from, to) + u32::from(self.terrain(to).is_wet()) + crossing
    }

    /// The quickest route, with both ends. It goes round the `enemies` where it can, and keeps near the straight line.
    pub fn route(&self, from: MapHex, to: MapHex, enemies: &[MapHex]) -> Option<Vec<MapHex>> {
        const ENEMY_EFFORT: u32 = 8;
        cheapest_route(from, to, |one, next| {
            let is_open = next == from || self.terrain(next) != Terrain::Blocked;
            let danger = if next != to && enemies.contains(&next) { ENEMY_EFFORT } else { 0 };
            is_open.then(|| self.effort(one, next) + danger)
        })
    }

    /// The route to the nearest other hex that offers cover and has no enemy in it.
    pub fn route_to_cover(&self, from: MapHex, enemies: &[MapHex]) -> Option<Vec<MapHex>> {
        /// A hex that is near may lie behind a wall, so this many are compared.
        const COMPARED: usize = 12;
        let offers_cover =
            |hex: &MapHex| *hex != from && self.terrain(*hex).cover().is_some() && !enemies.contains(hex);
        let nearest = self.size.hexes().filter(offers_cover).sorted_by_key(|&hex| from.squared_distance(hex));
        let rank = |route: &Vec<MapHex>| {
            let effort: u32 = route.iter().tuple_windows().map(|(&one, &next)| self.effort(one, next)).sum();
            (effort, std::cmp::Reverse(route.last().and_then(|&hex| self.terrain(hex).cover())))
        };
        nearest.take(COMPARED).filter_map(|hex| self.route(from, hex, enemies)).min_by_key(rank)
    }

    /// Straight on for at most so many hexes, until the map ends or is blocked.
    pub fn route_in_direction(&self, from: MapHex, bearing: Bearing, hexes: u32) -> Vec<MapHex> {
        let next = |&hex: &MapHex| hex.step(bearing).filter(|&next| self.terrain(next) != Terrain::Blocked);
        std::iter::successors(Some(from), next).take(hexes as usize + 1).collect()
    }

    /// As far as one run can go, with each step leading further from the threat.
    pub fn route_away(&self, from: MapHex, threat: MapHex, enemies: &[MapHex]) -> Vec<MapHex> {
        let next = |&hex: &MapHex| {
            let is_better = |next: &MapHex| {
                next.squared_distance(threat) > hex.squared_distance(threat)
                    && self.terrain(*next) != Terrain::Blocked
                    && !enemies.contains(next)
            };
            // Someone in the threat's own hex heads away from the other enemies.
            let from_others = |next: MapHex| enemies.iter().map(|&enemy| next.squared_distance(enemy)).sum::<i32>();
            self.neighbors(hex).filter(is_better).max_by_key(|&next| {
                (
                    self.barrier(hex, next).is_none(),
                    next.distance(threat),
                    std::cmp::Reverse(self.effort(hex, next)),
                    next.squared_distance(threat),
                    from_others(next),
                )
            })
        };
        std::iter::successors(Some(from), next).take((RUN_HEXES + MOST_SUCCESSES) as usize + 1).collect()
    }

    /// A run goes two hexes, and one more for each success. Crawling and wading go one, and one more at most. A wall
    /// or a door takes an action of its own, and an enemy's hex ends the move. `None` if the route has no step.
    pub fn plan_move(&self, route: &[MapHex], is_prone: bool, enemies: &[MapHex]) -> Option<PlannedMove> {
        let &[from, first, ..] = route else { return None };
        if let Some(barrier) = self.barrier(from, first) {
            return Some(PlannedMove { action: barrier.crossing(), stops: vec![first], barrier: None });
        }
        let steps_with = |successes: u32| {
            let mut spent = 0;
            let mut is_slow = is_prone || self.terrain(from).is_wet();
            let can_step = |&(&hex, &next): &(&MapHex, &MapHex)| {
                spent += self.step_cost(hex, next);
                is_slow |= self.terrain(next).is_wet();
                let allowed = if is_slow { 1 + successes.min(1) } else { RUN_HEXES + successes };
                spent <= allowed && self.barrier(hex, next).is_none() && (hex == from || !enemies.contains(&hex))
            };
            route.iter().tuple_windows().take_while(can_step).count()
        };
        let most = steps_with(MOST_SUCCESSES);
        let steps = (0..=MOST_SUCCESSES).map(steps_with).take_while_inclusive(|&steps| steps < most);
        let is_wading = self.terrain(from).is_wet() || self.terrain(first).is_wet();
        Some(PlannedMove {
            action: if is_prone {
                CombatAction::Crawl
            } else if is_wading {
                CombatAction::Wade
            } else {
                CombatAction::Run
            },
            stops: steps.map(|steps| route[steps]).collect(),
            barrier: route.get(most + 1).and_then(|&next| self.barrier(route[most], next)),
        })
    }
}

/// The stop that a roll reaches.
pub fn stop_for(stops: &[MapHex], successes: u32) -> Option<MapHex> {
    stops.get(successes as usize).or(stops.last()).copied()
}

/// Where a missed explosive lands: a d6 hexes off, at most half the distance rounded up, in the direction of another
/// d6. It may be off the map.
pub fn landing(from: MapHex, aimed_at: MapHex, (hexes, direction): (u8, u8)) -> Hex {
    let off = u32::from(hexes).min(from.distance(aimed_at).div_ceil(2));
    aimed_at.axial() + Direction::of_d6(direction).step() * off.cast_signed()
}
