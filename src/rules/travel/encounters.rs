//! Drawing an encounter, and rolling the other tables of travel.

use serde::{Deserialize, Serialize};

use super::{
    Camp, ShiftRun, TravelTable, TravelerIndex,
    events::{GearNote, HarmCause, PartyNote, StockChange, TravelEvent},
    rolls::RollKind,
    rows::{EncounterPlace, MOTORIZED, MishapCost, NamedAmounts},
    supplies::Supply,
    tasks::{Activity, Assignment, Task},
    terrain::{Ground, TravelTerrain},
};
use crate::{
    limits::{AMOUNTS_PER_ROW, MEMBERS_PER_GROUP, NAME_CHARS, OPEN_ENCOUNTERS, TABLE_ROW_CHARS},
    rules::{
        calendar::{Shift, Sky},
        names::same,
        playing_cards::Deck,
        roll::Die,
        roll_table::{RollTableRow, RowPick},
        skill::Skill,
        table_calls::TableRoller,
        vehicle::figures::Liters,
    },
};

/// How much of a row's text a shift's entry keeps.
const ENTRY_ROW_CHARS: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LookoutRoll {
    /// Empty if a referee ruled on it.
    pub dice: Vec<Die>,
    pub modifier: i32,
    pub successes: u32,
}

/// It is for referees alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Encounter {
    /// The card, or the dice's total.
    pub pick: String,
    /// `None` if there is no table.
    pub text: Option<String>,
    pub is_starter: bool,
    /// Its conditions, if they were not met. It is then no encounter.
    pub unmet: Option<String>,
    pub npcs: Vec<(String, u32)>,
    pub shift: Shift,
    pub sky: Sky,
    pub ground: Ground,
    /// In hexes of 10 m.
    pub distance: u32,
    /// `None` if nobody kept watch.
    pub lookout: Option<LookoutRoll>,
    pub camp: Option<Camp>,
    /// The party was in its vehicles.
    pub is_driving: bool,
}

impl Encounter {
    pub(super) fn is_valid(&self) -> bool {
        let fits = |text: &String, limit: usize| text.chars().count() <= limit;
        fits(&self.pick, NAME_CHARS)
            && self.text.iter().chain(&self.unmet).all(|text| fits(text, TABLE_ROW_CHARS))
            && self.npcs.len() <= AMOUNTS_PER_ROW
            && self.npcs.iter().all(|(name, _)| fits(name, NAME_CHARS))
            && self.lookout.iter().all(|lookout| lookout.dice.len() <= 3)
    }
}

pub(super) struct PickedRow {
    pub pick: String,
    pub row: Option<RollTableRow>,
    is_starter: bool,
}

impl ShiftRun<'_> {
    /// With no table, it makes the roll or draws the card that the book's table takes.
    pub(super) fn pick_row(&mut self, which: TravelTable) -> PickedRow {
        let is_encounter = matches!(which, TravelTable::Encounters | TravelTable::CampEncounters);
        let mut spare_deck = Deck::default();
        let deck = if is_encounter { &mut self.world.state.deck } else { &mut spare_deck };
        let Some(table) = self.tables.tables.get(&which) else {
            let pick = match which {
                TravelTable::DrivingMishaps => (self.dice.roll(6) + self.dice.roll(6)).to_string(),
                TravelTable::CampMishaps => self.dice.roll(10).to_string(),
                TravelTable::Prey | TravelTable::Scrap => String::new(),
                _ => deck.deal(1, self.dice).cards.pop().map(|card| card.to_string()).unwrap_or_default(),
            };
            return PickedRow { pick, row: None, is_starter: false };
        };
        let rolled = TableRoller { callable: &self.tables.callable, deck, dice: self.dice }.roll(table, 0);
        let (pick, row) = rolled.result.unzip();
        let pick = match pick {
            Some(RowPick::Card(card)) => card.to_string(),
            Some(RowPick::Dice { rolled, .. }) => rolled.to_string(),
            None => String::new(),
        };
        PickedRow { pick, row, is_starter: rolled.is_starter }
    }

    pub(super) fn note_row(&mut self, table: TravelTable, picked: &PickedRow) {
        let text = picked.row.as_ref().map(|row| row.text.chars().take(ENTRY_ROW_CHARS).collect());
        self.log.0.push(TravelEvent::TableRow { table, pick: picked.pick.clone(), text });
    }

    pub(super) fn roll_amounts(&mut self, amounts: &NamedAmounts) -> Vec<(String, u32)> {
        let rolled = amounts.0.iter().map(|(amount, name)| (name.clone(), amount.total(self.dice)));
        rolled.filter(|&(_, count)| count > 0).collect()
    }

    /// `who` has failed the roll, and `vehicle` is the one that they drive.
    pub(super) fn mishap(&mut self, table: TravelTable, who: TravelerIndex, vehicle: Option<usize>) {
        let picked = self.pick_row(table);
        self.note_row(table, &picked);
        let costs = picked.row.map(|row| row.play.costs).unwrap_or_default();
        for (name, amount) in self.roll_amounts(&costs) {
            match (MishapCost::named(&name), vehicle) {
                (Some(MishapCost::Damage), _) => self.harm(who, HarmCause::Mishap, amount, 0),
                (Some(MishapCost::Stress), _) => self.harm(who, HarmCause::Mishap, 0, amount),
                (Some(MishapCost::Food), _) => {
                    let raw = self.take(Supply::RawFood, amount, StockChange::Lost);
                    self.take(Supply::Food, amount - raw, StockChange::Lost);
                }
                (Some(MishapCost::Water), _) => _ = self.take(Supply::Water, amount, StockChange::Lost),
                (Some(MishapCost::Reliability), Some(at)) => self.wear_vehicle(at, amount, GearNote::Worn),
                (Some(MishapCost::Stuck), Some(at)) => {
                    let vehicle = &mut self.world.party.vehicles[at];
                    vehicle.sheet.is_stuck = true;
                    self.log.add(TravelEvent::Gear { name: vehicle.name.clone(), note: GearNote::Stuck, points: 0 });
                }
                (Some(MishapCost::Fuel), Some(at)) if self.world.party.vehicles[at].sheet.fuel.0 > 0 => {
                    let vehicle = &mut self.world.party.vehicles[at];
                    let liters = vehicle.sheet.fuel.min(Liters(u64::from(amount) * Liters::ONE.0));
                    vehicle.sheet.fuel.0 -= liters.0;
                    self.log.add(TravelEvent::Fuel {
                        change: StockChange::Lost,
                        vehicle: vehicle.name.clone(),
                        liters,
                    });
                }
                _ => {}
            }
        }
    }

    /// A road's distance is the least that there is on it.
    pub(super) fn distance(&mut self, ground: Ground) -> u32 {
        let of = |terrain: TravelTerrain| self.world.terrain.of(terrain).distance;
        let hexes = u32::from(self.dice.roll(10) + self.dice.roll(10)) * of(ground.terrain).max(of(ground.surface()));
        self.world.sky().sight().map_or(hexes, |sight| hexes.min(sight))
    }

    fn keep_watch(&mut self, assignment: &Assignment, are_motorized: bool) -> Option<LookoutRoll> {
        let on_watch = assignment.doing(Task::Watch).filter(|who| !self.left_behind.contains(who));
        let who = self.world.best(on_watch, Skill::Recon)?;
        let is_motorized = assignment.activity == Activity::Moving
            && self.world.party.vehicles.iter().any(|vehicle| vehicle.sheet.fuel_kind().is_some());
        let modifier = 2 * (i32::from(are_motorized) - i32::from(is_motorized));
        let (successes, roll) = self.roll_passively(who, RollKind::Watch, modifier);
        let modifier = roll.as_ref().map_or(modifier, |roll| roll.check.modifier);
        Some(LookoutRoll { dice: roll.map(|roll| roll.base).unwrap_or_default(), modifier, successes })
    }

    /// One whose conditions are not met is only kept as the latest draw.
    pub fn draw_encounter(&mut self, ground: Ground, assignment: &Assignment) {
        if self.world.state.encounters.len() >= OPEN_ENCOUNTERS {
            return;
        }
        let is_in_camp = assignment.activity == Activity::Camp;
        let PickedRow { pick, row, is_starter } =
            self.pick_row(if is_in_camp { TravelTable::CampEncounters } else { TravelTable::Encounters });
        let (text, play) = row.map(|row| (row.text.chars().take(TABLE_ROW_CHARS).collect(), row.play)).unzip();
        let play = play.unwrap_or_default();
        let (sky, calendar) = (self.world.sky(), self.world.calendar);
        let place = EncounterPlace { ground, sky, season: calendar.date.season(), is_driving: assignment.is_riding };
        let mut encounter = Encounter {
            pick,
            text,
            is_starter,
            unmet: (!play.when.hold(place)).then(|| play.when.to_string()),
            npcs: Vec::new(),
            shift: calendar.shift,
            sky,
            ground,
            distance: 0,
            lookout: None,
            camp: self.world.state.camp.filter(|_| is_in_camp),
            is_driving: place.is_driving,
        };
        if encounter.unmet.is_none() {
            encounter.npcs = self.roll_amounts(&play.meets);
            encounter.npcs.iter_mut().for_each(|(_, count)| *count = (*count).min(MEMBERS_PER_GROUP));
            let are_motorized = encounter.npcs.extract_if(.., |(name, _)| same(name, MOTORIZED)).count() > 0;
            encounter.distance = self.distance(ground);
            encounter.lookout = self.keep_watch(assignment, are_motorized);
            self.world.state.encounters.push(encounter.clone());
            self.note(PartyNote::Encounter);
        }
        self.world.state.last_draw = Some(encounter);
    }
}
