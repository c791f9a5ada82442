//! A campaign's journey. This file has its records, and what is refused.

pub mod clock;
pub mod encounter;
mod open;
pub mod overrides;
pub mod panel;
pub mod setup;
pub mod shift;
pub mod shown;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::ImportBounds,
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    limits::{CHARACTERS_PER_CAMPAIGN, EVENTS_PER_DAY, ROUTE_HEXES, TRAVELERS},
    rules::{
        calendar::SHIFTS_PER_DAY,
        options::is_default,
        travel::{
            JourneyState, TravelerDay, VehicleWeek,
            movement::Obstacle,
            rolls::MadeRoll,
            settings::UpkeepPart,
            tasks::{Activity, Task, TaskPlan},
        },
    },
    table::{ChannelId, CharacterId, NameKind, ShiftId, UserId, VehicleId, journal::travel::TravelLog},
};

/// Every player character and every vehicle of the party travels, unless it is left out.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Journey {
    shift: ShiftId,
    state: JourneyState,
    /// What the referee calls the place. Moving on clears it.
    place: Option<String>,
    left_out: BTreeSet<CharacterId>,
    parked: BTreeSet<VehicleId>,
    days: BTreeMap<CharacterId, TravelerDay>,
    weeks: BTreeMap<VehicleId, VehicleWeek>,
    /// The day so far, for the journal.
    today: Option<TravelLog>,
}

impl Record for Journey {
    const KIND: &'static str = "journey";
    const KEY: RecordKey = RecordKey::Single;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::megabytes(1));
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        self.state.is_valid()
            && self.place.iter().all(|place| NameKind::Place.name(place).is_ok())
            && self.today.iter().all(|log| log.is_valid() && log.events.0.len() <= EVENTS_PER_DAY)
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> UserRelation {
        UserRelation::anonymized_if(self.today.as_mut().is_some_and(|log| log.erase(user)))
    }
}
register_record!(Journey);

/// The players' standing choices. An undo leaves them alone.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct TravelPlans {
    plans: BTreeMap<CharacterId, TaskPlan>,
    /// Who gave the last order, and is called when a referee is needed.
    referee: UserId,
}

impl Record for TravelPlans {
    const KIND: &'static str = "travel-plans";
    const KEY: RecordKey = RecordKey::Single;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        self.plans.len() <= CHARACTERS_PER_CAMPAIGN
            && self.plans.values().flat_map(|plan| &plan.repairs).all(|name| NameKind::Item.name(name).is_ok())
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> UserRelation {
        let was_referee = self.referee == user.id;
        if was_referee {
            self.referee = UserId::default();
        }
        UserRelation::anonymized_if(was_referee)
    }
}
register_record!(TravelPlans);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct TravelOrder {
    activity: Activity,
    /// With this one.
    shifts: u32,
    /// Those who fail a forced march stay behind.
    leaves_stragglers: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct TravelerRolls {
    #[serde(skip_serializing_if = "is_default")]
    rolls: Vec<MadeRoll>,
    begun: Option<Task>,
    ruled: Option<u32>,
}

/// The rolls of a shift that has not ended. Nothing else changes until it does, so one undo takes the whole shift back.
/// It counts only while the journey is at that shift.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct ShiftInProgress {
    shift: ShiftId,
    order: Option<TravelOrder>,
    travelers: BTreeMap<CharacterId, TravelerRolls>,
    /// The revision of the newest change when a referee last gave an order or a ruling in this shift.
    #[serde(default)]
    ordered_after: Option<u64>,
}

/// More than one person can roll for any number of routes in one shift.
const MAX_ROLLS: usize = 20 * ROUTE_HEXES as usize;

impl Record for ShiftInProgress {
    const KIND: &'static str = "travel-shift";
    const KEY: RecordKey = RecordKey::Single;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::megabytes(1));
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        let is_valid = |own: &TravelerRolls| {
            own.rolls.len() <= MAX_ROLLS
                && own.rolls.iter().all(|made| made.roll.is_valid())
                && own.ruled.is_none_or(|successes| successes <= MOST_RULED)
        };
        self.order.is_none_or(|order| (1..=SHIFTS_PER_DAY).contains(&order.shifts))
            && self.travelers.len() <= TRAVELERS
            && self.travelers.values().all(is_valid)
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(ShiftInProgress);

/// The most successes that a referee can rule, which is what two dice can give.
pub const MOST_RULED: u32 = 4;

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum TravelChangeKind {
    StartJourney,
    EndJourney,
    Route,
    Travelers,
    Surroundings,
    Hardship,
    Encounter,
}

#[derive(Debug)]
pub enum TravelRefusal {
    NoJourney,
    AlreadyUnderWay,
    NoTravelers,
    TooManyTravelers,
    TooManyVehicles,
    NotTraveling {
        name: String,
    },
    /// The button is for a shift, a roll or an encounter that is over.
    Outdated,
    Elsewhere {
        channel: ChannelId,
    },
    Blocked(Obstacle),
    NoShiftWaits,
    /// Its rolls would be lost.
    ShiftBegun,
    DeathUndecided,
    NothingToRoll,
    NothingToPush,
    /// They have rolled for this shift's task.
    TaskBegun {
        name: String,
    },
    NoEncounter,
    NothingToChange,
    NobodyNamed,
    TurnedOff {
        part: UpkeepPart,
    },
    UnknownTerrain {
        typed: String,
    },
    NotAnAmount {
        typed: String,
    },
    OneWayToRoll,
    OneOverride,
    JumpTooLong,
    SetsAndPasses,
}
