//! What happened while time passed. All of it is public.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{
    TravelTable, TravelerIndex,
    rolls::RollKind,
    route::{Leg, merged},
    supplies::Supply,
};
use crate::rules::{map::hex::Direction, roll::Die, sheet::hardship::Hardship, vehicle::figures::Liters};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PartyNote {
    Partway,
    NoHeadway,
    Arrived,
    SlowedByWeather,
    StoppedByDark,
    DugOut,
    OutOfFuel,
    AtWater,
    AllStopped,
    TooLateForTasks,
    MadeCamp,
    HidCamp,
    Encounter,
    NoRoom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PersonNote {
    LeftBehind,
    Carried,
    Sleepless,
    Explored,
    Incapacitated,
    Infected,
    // Why a task could not be done.
    NothingHere,
    NoWeapon,
    NoFishingGear,
    NothingToCook,
    NoStill,
    NoPlantMatter,
    NothingToRepair,
    NothingToMaintain,
    NoSparePart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum HardshipChange {
    Began,
    Ended,
    /// It waits for a referee.
    WouldKill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HarmCause {
    Push,
    Mishap,
    Hardship(Hardship),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum StockChange {
    Gained,
    Used,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RadChange {
    Gained,
    Shed,
    TurnedPermanent,
}

/// Of a vehicle or an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum GearNote {
    Worn,
    Neglected,
    Broken,
    Stuck,
    Repaired,
    Maintained,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TravelEvent {
    /// It has no dice if a referee ruled on it.
    Rolled {
        who: TravelerIndex,
        kind: RollKind,
        dice: Vec<Die>,
        successes: u32,
    },
    Moved {
        legs: Vec<Leg>,
        is_driven: bool,
    },
    Strayed {
        is_left: bool,
        into: Option<Direction>,
    },
    Party(PartyNote),
    Person {
        who: TravelerIndex,
        note: PersonNote,
    },
    Hardship {
        who: TravelerIndex,
        hardship: Hardship,
        change: HardshipChange,
    },
    Harmed {
        who: TravelerIndex,
        cause: HarmCause,
        damage: u32,
        stress: u32,
    },
    Recovered {
        who: TravelerIndex,
        damage: u32,
        stress: u32,
    },
    InjuryHealed {
        who: TravelerIndex,
        injury: String,
    },
    Rads {
        who: TravelerIndex,
        change: RadChange,
        count: u32,
    },
    Stock {
        change: StockChange,
        item: String,
        count: u32,
    },
    Fuel {
        change: StockChange,
        vehicle: String,
        liters: Liters,
    },
    Gear {
        name: String,
        note: GearNote,
        points: u32,
    },
    /// `pick` is the dice's total or the card. There is no `text` without a table.
    TableRow {
        table: TravelTable,
        pick: String,
        text: Option<String>,
    },
    RunningLow {
        supply: Supply,
        days: u32,
    },
    FuelShort {
        vehicle: String,
        hexes: u32,
    },
}

impl TravelEvent {
    pub const fn who(&self) -> Option<TravelerIndex> {
        match *self {
            Self::Rolled { who, .. }
            | Self::Person { who, .. }
            | Self::Hardship { who, .. }
            | Self::Harmed { who, .. }
            | Self::Recovered { who, .. }
            | Self::InjuryHealed { who, .. }
            | Self::Rads { who, .. } => Some(who),
            _ => None,
        }
    }

    pub const fn who_mut(&mut self) -> Option<&mut TravelerIndex> {
        match self {
            Self::Rolled { who, .. }
            | Self::Person { who, .. }
            | Self::Hardship { who, .. }
            | Self::Harmed { who, .. }
            | Self::Recovered { who, .. }
            | Self::InjuryHealed { who, .. }
            | Self::Rads { who, .. } => Some(who),
            _ => None,
        }
    }

    /// Adds a later event to this one, if one line can tell of both.
    fn absorb(&mut self, later: &Self) -> bool {
        let add = |sum: &mut u32, more: &u32| *sum = sum.saturating_add(*more);
        match (self, later) {
            (Self::Moved { legs, is_driven }, Self::Moved { legs: more, is_driven: too }) if is_driven == too => {
                *legs = merged(legs.iter().chain(more).copied());
            }
            (
                Self::Harmed { who, cause, damage, stress },
                Self::Harmed { who: other, cause: by, damage: d, stress: s },
            ) if (*who, *cause) == (*other, *by) => {
                add(damage, d);
                add(stress, s);
            }
            (Self::Recovered { who, damage, stress }, Self::Recovered { who: other, damage: d, stress: s })
                if who == other =>
            {
                add(damage, d);
                add(stress, s);
            }
            (Self::Rads { who, change, count }, Self::Rads { who: other, change: how, count: more })
                if (*who, *change) == (*other, *how) =>
            {
                add(count, more);
            }
            (Self::Stock { change, item, count }, Self::Stock { change: how, item: other, count: more })
                if change == how && item == other =>
            {
                add(count, more);
            }
            (Self::Fuel { change, vehicle, liters }, Self::Fuel { change: how, vehicle: other, liters: more })
                if change == how && vehicle == other =>
            {
                liters.0 = liters.0.saturating_add(more.0);
            }
            (Self::Gear { name, note, points }, Self::Gear { name: other, note: how, points: more })
                if name == other && note == how =>
            {
                add(points, more);
            }
            (Self::RunningLow { supply, days }, Self::RunningLow { supply: other, days: now }) if supply == other => {
                *days = *now;
            }
            (same @ (Self::Party(_) | Self::Person { .. } | Self::Hardship { .. }), _) if same == later => {}
            _ => return false,
        }
        true
    }
}

/// In the order in which they first happened.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventLog(pub Vec<TravelEvent>);

impl EventLog {
    pub fn add(&mut self, event: TravelEvent) {
        if matches!(event, TravelEvent::Rolled { .. }) || !self.0.iter_mut().any(|earlier| earlier.absorb(&event)) {
            self.0.push(event);
        }
    }

    pub fn has_death(&self) -> bool {
        self.0.iter().any(|event| matches!(event, TravelEvent::Hardship { change: HardshipChange::WouldKill, .. }))
    }

    pub(super) fn needs_decision(&self) -> bool {
        let stops = |event: &TravelEvent| match event {
            TravelEvent::Strayed { .. } => true,
            TravelEvent::Party(note) => matches!(note, PartyNote::Arrived | PartyNote::OutOfFuel | PartyNote::AtWater),
            TravelEvent::Person { note, .. } => *note == PersonNote::Explored,
            TravelEvent::TableRow { table, .. } => matches!(table, TravelTable::DrivingMishaps),
            _ => false,
        };
        self.has_death() || self.0.iter().any(stops)
    }

    /// Leaves what a summary of a day or more tells of.
    pub fn summarize(&mut self) {
        self.0.retain(|event| {
            !matches!(
                event,
                TravelEvent::Rolled { .. }
                    | TravelEvent::Party(PartyNote::Partway | PartyNote::NoHeadway)
                    | TravelEvent::FuelShort { .. }
            )
        });
    }
}
