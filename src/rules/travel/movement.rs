//! A shift on the move: how far it goes, its rolls, and its fuel.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{
    Expedition, PartyVehicle, ShiftRun, ShiftSpent, TravelTable, TravelerIndex, VehicleWeek,
    events::{PartyNote, PersonNote, StockChange, TravelEvent},
    rolls::{RollKey, RollKind, WantedRoll},
    route::{Leg, PARTS, merged},
    settings::{EncounterRate, UpkeepPart},
    supplies::Supply,
    tasks::{Assignment, Task},
    terrain::{Ground, TravelTerrain},
};
use crate::rules::{
    calendar::{Light, STRETCHES_PER_SHIFT, Weather},
    map::hex::Direction,
    sheet::hardship::Hardship,
    skill::Skill,
    vehicle::{
        Stopped,
        figures::{FuelKind, Liters, VehicleFeature},
    },
};

/// So many shifts of marching in a day need no roll.
const FREE_MARCHES: u8 = 2;

/// Why the party can't set out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NoRoute,
    NobodyAble,
    Vehicle { name: String, cause: Stopped },
    TooFewDrivers,
    NeedsBoat,
}

impl Obstacle {
    /// Whether leaving the vehicles behind would clear it.
    pub const fn is_of_vehicles(&self) -> bool {
        matches!(self, Self::Vehicle { .. } | Self::TooFewDrivers)
    }
}

/// How far a shift goes.
#[derive(Clone, Default)]
struct Reach {
    /// A leg for each hex that is entered.
    steps: Vec<Leg>,
    /// The [`PARTS`] of the next hex that are done.
    progress: u32,
    /// What cut it short.
    cause: Option<PartyNote>,
}

impl Reach {
    fn stop_before(&mut self, hex: usize, progress_at_start: u32, cause: Option<PartyNote>) {
        self.steps.truncate(hex);
        self.progress = if hex == 0 { progress_at_start } else { 0 };
        self.cause = cause;
    }
}

impl PartyVehicle {
    fn fuel_for(&self, ground: Ground) -> Liters {
        let is_road = ground.is_road();
        self.sheet.fuel_kind().map_or(Liters(0), |_| self.sheet.fuel_for(is_road.into(), (!is_road).into()))
    }
}

/// The whole liters to pour into a tank before a hex. `None` if even they don't pay for it.
fn refill_for(fuel: Liters, vehicle: &PartyVehicle, ground: Ground, carried: u32) -> Option<u32> {
    let cost = vehicle.fuel_for(ground).0;
    let room = u32::try_from((vehicle.sheet.tank().0 - fuel.0) / Liters::ONE.0).unwrap_or(0);
    let poured = if fuel.0 >= cost { 0 } else { room.min(carried) };
    (fuel.0 + u64::from(poured) * Liters::ONE.0 >= cost).then_some(poured)
}

impl Expedition {
    /// In hexes a shift.
    pub fn rate(&self, ground: Ground, is_riding: bool) -> u32 {
        let slowness = self.terrain.of(ground.surface()).slowness;
        let driven = |vehicle: &PartyVehicle| {
            let speed = vehicle.sheet.figures.travel_speed;
            let rate = if ground.is_road() { speed.on_road } else { speed.off_road.div_ceil(slowness) };
            if self.sky().light == Light::Dark { rate.div_ceil(2) } else { rate }
        };
        let marched = if ground.is_road() || ground.terrain == TravelTerrain::Open { 2 } else { 1 };
        // What can't move by itself here is pushed at the pace of a march.
        self.party.vehicles.iter().filter(|_| is_riding).map(driven).min().filter(|&rate| rate > 0).unwrap_or(marched)
    }

    /// How many of these hexes the tanks and the fuel that is carried pay for, and the vehicle that runs dry first.
    pub fn fuel_reach(&self, hexes: impl Iterator<Item = Ground>) -> Option<(usize, &PartyVehicle)> {
        let vehicles = Some(&self.party.vehicles).filter(|_| self.settings.counts(UpkeepPart::Fuel))?;
        let mut tanks = Vec::from_iter(vehicles.iter().map(|vehicle| vehicle.sheet.fuel));
        let kinds = vehicles.iter().filter_map(|vehicle| vehicle.sheet.fuel_kind());
        let mut cans = BTreeMap::from_iter(kinds.map(|kind| (kind as u8, self.carried_fuel(kind))));
        for (paid, ground) in hexes.enumerate() {
            for (vehicle, fuel) in vehicles.iter().zip(&mut tanks) {
                let Some(carried) = vehicle.sheet.fuel_kind().and_then(|kind| cans.get_mut(&(kind as u8))) else {
                    continue;
                };
                let Some(poured) = refill_for(*fuel, vehicle, ground, *carried) else { return Some((paid, vehicle)) };
                *carried -= poured;
                fuel.0 = fuel.0 + u64::from(poured) * Liters::ONE.0 - vehicle.fuel_for(ground).0;
            }
        }
        None
    }

    pub fn carried_fuel(&self, kind: FuelKind) -> u32 {
        self.party.count(Supply::of_fuel(kind))
    }

    /// How many hexes of the route the fuel lasts, if not to its end.
    pub fn fuel_shortage(&self) -> Option<(usize, &PartyVehicle)> {
        self.fuel_reach(self.state.route.steps().map(|step| step.ground))
    }

    fn can_enter(&self, ground: Ground) -> bool {
        let floats = |vehicle: &PartyVehicle| vehicle.sheet.has(VehicleFeature::Amphibious);
        ground.surface() != TravelTerrain::Water || self.can_ride() && self.party.vehicles.iter().all(floats)
    }

    pub fn obstacle(&self) -> Option<Obstacle> {
        let Some(next) = self.state.route.steps().next() else { return Some(Obstacle::NoRoute) };
        let able = self.party.travelers.iter().filter(|traveler| traveler.sheet.down().is_none()).count();
        let disabled = |vehicle| {
            let PartyVehicle { name, sheet, .. }: &PartyVehicle = vehicle;
            // A shift may yet fill an empty tank, and free a vehicle that is stuck.
            let cause = sheet.stopped().filter(|cause| matches!(cause, Stopped::Wrecked | Stopped::Broken))?;
            Some(Obstacle::Vehicle { name: name.clone(), cause })
        };
        let dry = || {
            let (_, vehicle) = self.fuel_reach([next.ground].into_iter())?;
            Some(Obstacle::Vehicle { name: vehicle.name.clone(), cause: Stopped::Empty })
        };
        (able == 0)
            .then_some(Obstacle::NobodyAble)
            .or_else(|| self.party.vehicles.iter().find_map(disabled))
            .or_else(dry)
            .or((able < self.party.vehicles.len()).then_some(Obstacle::TooFewDrivers))
            .or((!self.can_enter(next.ground)).then_some(Obstacle::NeedsBoat))
    }

    /// How far the shift goes if every roll but those for the weather succeeds.
    fn reach(&self, is_riding: bool, loses_a_hex: bool) -> Reach {
        let route = &self.state.route;
        let stretches_left = if self.calendar.is_late_in_shift() {
            STRETCHES_PER_SHIFT - self.calendar.stretches
        } else {
            STRETCHES_PER_SHIFT
        };
        let mut time = PARTS / STRETCHES_PER_SHIFT * stretches_left;
        let mut reach = Reach { progress: route.progress, ..Reach::default() };
        // One more hex, so that a party with time to spare still arrives when it loses one.
        for step in route.steps().chain(route.steps().last()) {
            let rate = self.rate(step.ground, is_riding);
            let Some(left) = time.checked_sub((PARTS - reach.progress) / rate) else {
                // Rounding leaves less than a part for each hex.
                reach.progress += if time > rate { time * rate } else { 0 };
                break;
            };
            (time, reach.progress) = (left, 0);
            reach.steps.push(step);
        }
        if loses_a_hex {
            let has_hex = reach.steps.pop().is_some();
            // They don't end further back than they began.
            let least = if reach.steps.is_empty() { route.progress } else { 0 };
            reach.progress = if has_hex { reach.progress.max(least) } else { least };
        }
        reach.steps.truncate(route.hexes() as usize);
        let ahead = || route.steps().take(reach.steps.len() + usize::from(reach.progress > 0)).map(|step| step.ground);
        let dry = self.fuel_reach(ahead()).map(|(hex, _)| (hex, PartyNote::OutOfFuel));
        let wet = ahead().position(|ground| !self.can_enter(ground)).map(|hex| (hex, PartyNote::AtWater));
        if let Some((hex, cause)) = dry.into_iter().chain(wet).min_by_key(|&(hex, _)| hex) {
            reach.stop_before(hex, route.progress, Some(cause));
        }
        reach
    }

    /// Those on foot, whatever else they do.
    fn marchers<'s>(&'s self, assignment: &'s Assignment) -> impl Iterator<Item = TravelerIndex> + Clone {
        let marches = |&who: &TravelerIndex| {
            !assignment.is_riding
                && assignment.tasks[who] != Task::Drive
                && self.party.travelers[who].sheet.down().is_none()
        };
        self.everyone().filter(marches)
    }

    /// Whether going on would be a forced march for anyone.
    pub fn is_march_forced(&self) -> bool {
        !self.can_ride() && self.party.travelers.iter().any(|traveler| traveler.day.marches >= FREE_MARCHES)
    }

    /// Those who have failed a forced march.
    pub fn stragglers(&self, assignment: &Assignment) -> Vec<TravelerIndex> {
        let has_failed = |&who: &TravelerIndex| {
            let traveler = &self.party.travelers[who];
            traveler.day.marches >= FREE_MARCHES && traveler.has_failed(RollKind::ForcedMarch)
        };
        self.marchers(assignment).filter(has_failed).collect()
    }

    /// Whether nobody would be left to go on.
    pub fn do_all_straggle(&self, assignment: &Assignment) -> bool {
        let able = self.party.travelers.iter().filter(|traveler| traveler.sheet.down().is_none());
        able.count() == self.stragglers(assignment).len()
    }

    /// Whoever has the task, or else the best of those who are awake.
    fn navigator(&self, assignment: &Assignment) -> Option<TravelerIndex> {
        let stragglers = self.stragglers(assignment);
        let able = self.everyone().filter(|who| {
            !stragglers.contains(who)
                && assignment.tasks[*who] != Task::Sleep
                && self.party.travelers[*who].sheet.down().is_none()
        });
        let has_begun = |&who: &TravelerIndex| {
            self.party.travelers[who]
                .rolls
                .iter()
                .any(|made| matches!(made.key.kind, RollKind::Navigate | RollKind::DarkMarch))
        };
        let picked = able.clone().filter(|&who| assignment.tasks[who] == Task::Navigate);
        able.clone()
            .find(has_begun)
            .or_else(|| self.best(picked, Skill::Survival))
            .or_else(|| self.best(able, Skill::Survival))
    }

    fn hex_key(&self, kind: RollKind, hex: usize) -> Option<RollKey> {
        Some(RollKey { kind, hex: Some((hex as u32, self.state.route.steps().nth(hex)?.ground.surface())) })
    }

    /// Asks for the rolls of a march, and cuts the reach by those that have failed.
    fn march(&self, assignment: &Assignment, wanted: &mut Vec<WantedRoll>) -> Reach {
        let sky = self.sky();
        let stragglers = self.stragglers(assignment);
        let mut is_slowed = false;
        for who in self.marchers(assignment) {
            let traveler = &self.party.travelers[who];
            if let Some(extra) = traveler.day.marches.checked_sub(FREE_MARCHES) {
                wanted.push(WantedRoll::new(who, RollKind::ForcedMarch, if extra > 0 { -2 } else { 0 }));
            }
            if sky.weather == Weather::Rain && !stragglers.contains(&who) {
                wanted.push(WantedRoll::new(who, RollKind::WeatherMarch, 0));
                is_slowed |= traveler.has_failed(RollKind::WeatherMarch);
            }
        }
        let mut reach = self.reach(false, is_slowed);
        reach.cause = reach.cause.or(is_slowed.then_some(PartyNote::SlowedByWeather));
        let mut ahead = self.state.route.steps().take(reach.steps.len() + usize::from(reach.progress > 0));
        if let Some(hex) = ahead.position(|step| !step.ground.is_road()).filter(|_| sky.light == Light::Dark)
            && let Some(who) = self.navigator(assignment)
        {
            wanted.push(WantedRoll::new(who, RollKind::DarkMarch, 0));
            if self.party.travelers[who].has_failed(RollKind::DarkMarch) {
                reach.stop_before(hex, self.state.route.progress, Some(PartyNote::StoppedByDark));
            }
        }
        reach
    }

    /// As [`Self::march`]. A mishap ends the shift's drive, and its drivers are returned.
    fn drive(&self, assignment: &Assignment, wanted: &mut Vec<WantedRoll>) -> (Reach, Vec<TravelerIndex>) {
        let mut reach = self.reach(true, false);
        let surfaces = self.state.route.steps().take(reach.steps.len().max(1)).map(|step| step.ground.surface());
        let mut first = 0;
        for (hexes, surface) in surfaces.dedup_with_count() {
            let Some(key) = self.hex_key(RollKind::Drive, first) else { break };
            let modifier = self.terrain.of(surface).drive - if self.calendar.weather == Weather::Rain { 2 } else { 0 };
            wanted.extend(assignment.drivers.iter().map(|&who| WantedRoll::new(who, key, modifier)));
            let failed = Vec::from_iter(
                assignment.drivers.iter().copied().filter(|&who| self.party.travelers[who].has_failed(key)),
            );
            if !failed.is_empty() {
                reach.stop_before((first + hexes.div_ceil(2)).min(reach.steps.len()), self.state.route.progress, None);
                return (reach, failed);
            }
            first += hexes;
        }
        (reach, Vec::new())
    }

    fn plan_move(&self, assignment: &Assignment) -> MovePlan {
        let drivers = self.party.vehicles.iter().zip(&assignment.drivers);
        let stuck = drivers.filter(|(vehicle, _)| vehicle.sheet.is_stuck);
        let mut wanted = Vec::from_iter(stuck.map(|(_, &who)| WantedRoll::new(who, RollKind::FreeVehicle, 0)));
        let is_held = wanted.iter().any(|roll| self.party.travelers[roll.who].has_failed(roll.key));
        let (reach, mishaps) = match assignment.is_riding {
            _ if is_held => (
                Reach { steps: Vec::new(), progress: self.state.route.progress, cause: Some(PartyNote::DugOut) },
                Vec::new(),
            ),
            true => self.drive(assignment, &mut wanted),
            false => (self.march(assignment, &mut wanted), Vec::new()),
        };
        let mut strays = Vec::new();
        if let Some(who) = self.navigator(assignment) {
            for (hex, step) in reach.steps.iter().enumerate().filter(|(_, step)| !step.ground.is_road()) {
                let key = RollKey { kind: RollKind::Navigate, hex: Some((hex as u32, step.ground.surface())) };
                wanted.push(WantedRoll::new(who, key, 0));
                strays.extend(self.party.travelers[who].has_failed(key).then_some(hex));
            }
        }
        MovePlan { wanted, reach, mishaps, strays }
    }

    pub(super) fn moving_rolls(&self, assignment: &Assignment) -> Vec<WantedRoll> {
        self.plan_move(assignment).wanted
    }
}

struct MovePlan {
    wanted: Vec<WantedRoll>,
    reach: Reach,
    /// The drivers who have one.
    mishaps: Vec<TravelerIndex>,
    /// The steps on which the navigator went wrong.
    strays: Vec<usize>,
}

impl ShiftRun<'_> {
    pub(super) fn travel(&mut self, assignment: &Assignment) -> Vec<ShiftSpent> {
        let MovePlan { reach, mishaps, strays, .. } = self.world.plan_move(assignment);
        let marchers = Vec::from_iter(self.world.marchers(assignment));
        self.left_behind = self.world.stragglers(assignment);
        self.world.party.vehicles.iter_mut().for_each(|vehicle| vehicle.sheet.is_stuck = false);
        for who in self.world.everyone() {
            if self.left_behind.contains(&who) {
                self.log.add(TravelEvent::Person { who, note: PersonNote::LeftBehind });
            } else if marchers.contains(&who) {
                self.count_march(who);
            } else if !assignment.is_riding && assignment.tasks[who] != Task::Drive {
                self.log.add(TravelEvent::Person { who, note: PersonNote::Carried });
            }
        }
        if !reach.steps.is_empty() {
            self.log
                .add(TravelEvent::Moved { legs: merged(reach.steps.iter().copied()), is_driven: assignment.is_riding });
        }
        let has_moved = !reach.steps.is_empty() || reach.progress > self.world.state.route.progress;
        for (hex, &step) in reach.steps.iter().enumerate() {
            self.enter(step, strays.contains(&hex));
        }
        let state = &mut self.world.state;
        state.route.advance(reach.steps.len(), reach.progress);
        state.shifts_in_place = 0;
        state.camp.take_if(|_| has_moved);
        let end = match (has_moved, state.route.legs.is_empty()) {
            (false, _) => Some(PartyNote::NoHeadway),
            (_, true) => Some(PartyNote::Arrived),
            _ => state.route.is_begun().then_some(PartyNote::Partway),
        };
        reach.cause.into_iter().chain(end).for_each(|note| self.note(note));
        for who in mishaps {
            self.mishap(TravelTable::DrivingMishaps, who, assignment.drivers.iter().position(|&driver| driver == who));
        }
        if let Some((hexes, vehicle)) = self.world.fuel_shortage().filter(|&(hexes, _)| hexes > 0) {
            self.log.add(TravelEvent::FuelShort { vehicle: vehicle.name.clone(), hexes: hexes as u32 });
        }
        self.meet_on_the_way(&reach.steps, assignment);
        self.note_care(assignment);
        let is_closed = self.world.has_closed_vehicles();
        let spent = |&task: &Task| ShiftSpent {
            has_rested: matches!(task, Task::Rest | Task::Sleep),
            has_slept: task == Task::Sleep,
            is_sheltered: assignment.is_riding && is_closed,
        };
        assignment.tasks.iter().map(spent).collect()
    }

    fn count_march(&mut self, who: TravelerIndex) {
        let day = &mut self.world.party.travelers[who].day;
        day.marches = day.marches.saturating_add(1);
        if day.marches > FREE_MARCHES + 1 && self.world.settings.counts(UpkeepPart::Sleep) {
            self.begin(who, Hardship::SleepDeprived);
        }
    }

    fn enter(&mut self, step: Leg, strays: bool) {
        let mut direction = step.direction;
        if strays {
            let is_left = self.dice.roll(6) % 2 == 1;
            direction = direction.map(|meant: Direction| meant.turned(if is_left { 5 } else { 1 }));
            self.log.add(TravelEvent::Strayed { is_left, into: direction });
        }
        for vehicle in 0..self.world.party.vehicles.len() {
            self.pay_for(vehicle, step.ground);
        }
        let state = &mut self.world.state;
        match direction.map(Direction::step) {
            Some(offset) => {
                state.position = (state.position.0.saturating_add(offset.x), state.position.1.saturating_add(offset.y))
            }
            // With no direction, it can't be known to be a hex that was tried before.
            None => state.tries.clear(),
        }
        state.ground = step.ground;
        state.hexes = state.hexes.saturating_add(1);
        state.hotspot = None;
    }

    fn pay_for(&mut self, at: usize, ground: Ground) {
        let vehicle = &mut self.world.party.vehicles[at];
        if vehicle.week == VehicleWeek::Unused {
            vehicle.week = VehicleWeek::Driven;
        }
        let Some(kind) = vehicle.sheet.fuel_kind().filter(|_| self.world.settings.counts(UpkeepPart::Fuel)) else {
            return;
        };
        let vehicle = &self.world.party.vehicles[at];
        let wanted = refill_for(vehicle.sheet.fuel, vehicle, ground, self.world.carried_fuel(kind)).unwrap_or(0);
        let poured = Liters(u64::from(self.take(Supply::of_fuel(kind), wanted, StockChange::Used)) * Liters::ONE.0);
        let vehicle = &mut self.world.party.vehicles[at];
        let used = vehicle.fuel_for(ground).min(Liters(vehicle.sheet.fuel.0 + poured.0));
        vehicle.sheet.fuel = Liters(vehicle.sheet.fuel.0 + poured.0 - used.0);
        for (change, liters) in [(StockChange::Gained, poured), (StockChange::Used, used)] {
            if liters.0 > 0 {
                self.log.add(TravelEvent::Fuel { change, vehicle: vehicle.name.clone(), liters });
            }
        }
    }

    /// A shift's card falls in the hex that is entered about halfway.
    fn meet_on_the_way(&mut self, steps: &[Leg], assignment: &Assignment) {
        let halfway = steps.get(steps.len().saturating_sub(1) / 2).map_or(self.world.state.ground, |step| step.ground);
        let places = match self.world.settings.encounters {
            EncounterRate::Shift => vec![halfway],
            EncounterRate::Hex => steps.iter().map(|step| step.ground).collect(),
            EncounterRate::Off => Vec::new(),
        };
        places.into_iter().for_each(|ground| self.draw_encounter(ground, assignment));
    }
}
