//! Travel, camp and upkeep, a shift at a time.
//!
//! A shift first asks for its rolls ([`rolls`]). Once they are final, [`ShiftRun::run`] works out all that follows.

mod camp;
mod camp_work;
pub mod encounters;
pub mod events;
mod health;
pub mod movement;
pub mod rolls;
pub mod route;
pub mod rows;
pub mod settings;
pub mod supplies;
pub mod tasks;
pub mod terrain;
#[cfg(test)]
mod tests;
pub mod upkeep;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use self::{
    camp::EarlierTries,
    encounters::Encounter,
    events::{EventLog, PartyNote},
    rolls::{FinishedRoll, MadeRoll},
    route::Route,
    settings::TravelSettings,
    tasks::{Activity, Task, TaskPlan},
    terrain::{Ground, TerrainTable},
};
use super::{
    calendar::{Calendar, Sky},
    dice::Dice,
    options::Rules,
    playing_cards::Deck,
    roll_table::RollTable,
    sheet::{
        FourthEditionSheet,
        catalogue::GearCatalogue,
        gear::{ItemId, Kit},
    },
    table_calls::TablesByName,
    vehicle::VehicleSheet,
};
use crate::limits::OPEN_ENCOUNTERS;

/// A place in [`Party::travelers`].
pub type TravelerIndex = usize;

/// What someone has done and had since the morning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TravelerDay {
    pub has_eaten: bool,
    pub has_drunk: bool,
    pub has_slept: bool,
    pub marches: u8,
    /// Someone has spent a shift caring for them.
    pub is_cared_for: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Traveler {
    pub sheet: FourthEditionSheet,
    pub day: TravelerDay,
    pub plan: TaskPlan,
    /// The firearms that they have fired this week.
    pub fired: BTreeSet<ItemId>,
    /// The vehicle in whose driver's seat they sit.
    pub seat: Option<usize>,
    /// The successes that a referee gives each of their rolls in this shift.
    pub ruled: Option<u32>,
    /// Their rolls for this shift, oldest first.
    pub rolls: Vec<MadeRoll>,
    /// The task that a roll has committed them to for this shift.
    pub begun: Option<Task>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum VehicleWeek {
    #[default]
    Unused,
    Driven,
    Maintained,
}

#[derive(Clone, Debug)]
pub struct PartyVehicle {
    pub name: String,
    pub sheet: VehicleSheet,
    pub week: VehicleWeek,
}

#[derive(Clone, Debug, Default)]
pub struct Party {
    pub travelers: Vec<Traveler>,
    pub vehicles: Vec<PartyVehicle>,
    pub stash: Kit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Camp {
    Open,
    Hidden,
}

/// How often the unprotected roll against the cold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ColdInterval {
    /// Daily in fall, and each shift in winter.
    #[default]
    Season,
    Never,
    Day,
    Shift,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Hotspot {
    Weak,
    Strong,
    Extreme,
}

/// Where a party is, and what the road has left to remember.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct JourneyState {
    pub route: Route,
    pub ground: Ground,
    /// In axial coordinates, from an origin of no meaning.
    position: (i32, i32),
    /// How many hexes it has entered.
    pub hexes: u32,
    pub camp: Option<Camp>,
    /// Since it last moved, or had a camp's card drawn.
    shifts_in_place: u32,
    tries: Vec<EarlierTries>,
    pub cold: ColdInterval,
    pub hotspot: Option<Hotspot>,
    deck: Deck,
    /// Those that wait for the referee, the first first.
    pub encounters: Vec<Encounter>,
    /// The latest draw, even if it was no encounter.
    pub last_draw: Option<Encounter>,
    pub is_over: bool,
}

impl JourneyState {
    /// A new journey keeps only the deck, so that it meets new encounters.
    pub fn following(earlier: Self) -> Self {
        Self { deck: earlier.deck, ..Self::default() }
    }

    /// Only healing, disease and rads go on afterwards.
    pub fn end(&mut self) {
        *self = Self { is_over: true, ..Self::following(std::mem::take(self)) };
    }

    pub fn is_valid(&self) -> bool {
        self.route.is_valid()
            && self.deck.is_valid()
            && self.tries.len() <= camp::MAX_TRIES
            && self.encounters.len() <= OPEN_ENCOUNTERS
            && self.encounters.iter().chain(&self.last_draw).all(Encounter::is_valid)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TravelTable {
    Encounters,
    CampEncounters,
    DrivingMishaps,
    CampMishaps,
    Prey,
    Scrap,
}

/// What a shift takes from the campaign's packs.
#[derive(Default)]
pub struct TravelTables {
    pub tables: BTreeMap<TravelTable, RollTable>,
    /// The tables that their rows call.
    pub callable: TablesByName,
    pub gear: GearCatalogue,
}

/// All that a shift reads and changes.
#[derive(Clone, Debug, Default)]
pub struct Expedition {
    pub party: Party,
    pub state: JourneyState,
    pub calendar: Calendar,
    pub settings: TravelSettings,
    pub rules: Rules,
    pub terrain: TerrainTable,
}

impl Expedition {
    pub fn sky(&self) -> Sky {
        self.calendar.sky(self.settings.light)
    }

    fn everyone(&self) -> std::ops::Range<TravelerIndex> {
        0..self.party.travelers.len()
    }
}

/// How someone spent a shift, as far as upkeep cares.
#[derive(Clone, Copy, Default)]
struct ShiftSpent {
    has_rested: bool,
    has_slept: bool,
    is_sheltered: bool,
}

/// An expedition while time passes for it, and what has happened so far.
pub struct ShiftRun<'a> {
    world: &'a mut Expedition,
    tables: &'a TravelTables,
    dice: &'a mut (dyn Dice + Send),
    pub log: EventLog,
    /// Every roll, for the history.
    pub rolls: Vec<FinishedRoll>,
    /// Those who could not keep up. The shift goes on without them.
    pub left_behind: Vec<TravelerIndex>,
}

impl<'a> ShiftRun<'a> {
    pub fn new(world: &'a mut Expedition, tables: &'a TravelTables, dice: &'a mut (dyn Dice + Send)) -> Self {
        Self { world, tables, dice, log: EventLog::default(), rolls: Vec::new(), left_behind: Vec::new() }
    }

    /// One shift whose rolls are final: tasks, movement, the encounter, recovery, and after the night, the day's upkeep.
    pub fn run(&mut self, activity: Activity) {
        let assignment = self.world.assign(activity);
        self.note_made_rolls(&assignment);
        let spent = match activity {
            Activity::Moving => self.travel(&assignment),
            Activity::Camp => self.camp(&assignment),
        };
        self.charge_made_rolls(&assignment);
        self.end_shift(&spent);
    }

    /// Whether to stop here, and not go on into another shift unasked.
    pub fn needs_decision(&self) -> bool {
        self.log.needs_decision() || !self.world.state.encounters.is_empty()
    }

    pub fn note(&mut self, note: PartyNote) {
        self.log.add(events::TravelEvent::Party(note));
    }

    /// Those whom the rest of the shift concerns.
    fn present(&self) -> Vec<TravelerIndex> {
        self.world.everyone().filter(|who| !self.left_behind.contains(who)).collect()
    }

    fn sheet(&mut self, who: TravelerIndex) -> &mut FourthEditionSheet {
        &mut self.world.party.travelers[who].sheet
    }
}
