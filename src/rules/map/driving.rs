//! A vehicle's route over a map, and how far one action drives along it.

use itertools::Itertools;

use super::{
    BattleMap,
    hex::MapHex,
    movement::{MOST_SUCCESSES, cheapest_route},
    terrain::Terrain,
};
use crate::rules::vehicle::figures::Speed;

impl BattleMap {
    /// The share of a move that this step takes, where a whole move is the product of the two speeds. `None` at a
    /// wall, a door or a building.
    fn driving_cost(&self, from: MapHex, to: MapHex, speed: Speed) -> Option<u32> {
        let (own, other) = match self.terrain(to) {
            _ if self.barrier(from, to).is_some() => return None,
            Terrain::Blocked | Terrain::Indoors => return None,
            Terrain::Pavement => (speed.on_road, speed.off_road),
            _ => (speed.off_road, speed.on_road),
        };
        (own > 0).then_some(other.max(1))
    }

    /// The quickest route, with both ends.
    pub fn driving_route(&self, from: MapHex, to: MapHex, speed: Speed) -> Option<Vec<MapHex>> {
        cheapest_route(from, to, |one, next| if next == from { Some(1) } else { self.driving_cost(one, next, speed) })
    }

    /// The hex that is reached with no success on a Driving roll, with one, and so on, as long as more would help.
    /// One success goes as far again, and each further one a hex more. Empty if the route has no step to drive.
    pub fn plan_drive(&self, route: &[MapHex], speed: Speed) -> Vec<MapHex> {
        let costs = route.iter().tuple_windows().map_while(|(&from, &to)| self.driving_cost(from, to, speed));
        let totals = Vec::from_iter(costs.scan(0, |total, cost| {
            *total += cost;
            Some(*total)
        }));
        let steps_with = |successes: u32| {
            let allowed = speed.on_road.max(1) * speed.off_road.max(1) * (1 + successes.min(1));
            let paid = totals.iter().filter(|&&total| total <= allowed).count();
            (paid + successes.saturating_sub(1) as usize).min(totals.len())
        };
        let most = steps_with(MOST_SUCCESSES);
        let steps = (0..=MOST_SUCCESSES).map(steps_with).take_while_inclusive(|&steps| steps < most);
        steps.filter(|&steps| steps > 0).map(|steps| route[steps]).collect()
    }
}
