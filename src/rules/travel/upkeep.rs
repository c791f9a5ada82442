//! What happens by itself as a shift and a day end: rations, sleep, recovery and maintenance.

use super::{
    ShiftRun, ShiftSpent, TravelerDay, TravelerIndex, VehicleWeek,
    events::{GearNote, HarmCause, StockChange, TravelEvent},
    rolls::RollKind,
    settings::UpkeepPart,
    supplies::Supply,
    tasks::Task,
};
use crate::rules::{
    calendar::{DAYS_PER_WEEK, Shift},
    sheet::hardship::Hardship,
};

/// With so many days of food or water left, or fewer, the day's entry warns.
pub const WARNING_DAYS: u32 = 2;

impl ShiftRun<'_> {
    /// Whether the campaign counts this, and the party is on the road.
    pub(super) fn needs(&self, part: UpkeepPart) -> bool {
        self.world.settings.counts(part) && !self.world.state.is_over
    }

    /// A shift with no tasks. A party that `rests` is under shelter, and sleeps at night.
    pub fn pass_shift(&mut self, rests: bool) {
        let shift = self.world.calendar.shift;
        let travelers = &mut self.world.party.travelers;
        let carers =
            Vec::from_iter(travelers.iter().map(|traveler| {
                rests && traveler.plan.task(shift) == Some(Task::Care) && traveler.sheet.down().is_none()
            }));
        let mut spent = Vec::new();
        for (who, traveler) in travelers.iter_mut().enumerate() {
            traveler.day.is_cared_for |= carers.iter().enumerate().any(|(carer, &cares)| cares && carer != who);
            let is_idle = rests || traveler.sheet.down().is_some();
            spent.push(ShiftSpent {
                has_rested: is_idle && !carers[who],
                has_slept: is_idle && shift == Shift::Night,
                is_sheltered: rests,
            });
        }
        self.end_shift(&spent);
    }

    pub(super) fn end_shift(&mut self, spent: &[ShiftSpent]) {
        self.expose_for_rest_of_shift();
        self.serve(Hardship::Starving, false);
        self.serve(Hardship::Dehydrated, false);
        for who in self.present() {
            let ShiftSpent { has_rested, has_slept, is_sheltered } = spent[who];
            self.world.party.travelers[who].day.has_slept |= has_slept;
            if has_slept || !self.needs(UpkeepPart::Sleep) {
                self.end(who, Hardship::SleepDeprived);
            }
            self.face_cold(who, is_sheltered);
            if has_rested && self.world.settings.counts(UpkeepPart::Recovery) {
                self.recover(who);
            }
        }
        if self.world.calendar.shift == Shift::Night {
            self.end_day();
        }
        for traveler in &mut self.world.party.travelers {
            (traveler.ruled, traveler.begun, traveler.sheet.hardships.burning) = (None, None, None);
            if traveler.sheet.damage < traveler.sheet.hit_capacity() {
                (traveler.sheet.hardships.fatal, traveler.sheet.hardships.days_down) = (None, 0);
            }
        }
        self.world.calendar.start_next_shift(self.dice);
    }

    fn recover(&mut self, who: TravelerIndex) {
        let sheet = self.sheet(who);
        let damage = u32::from(sheet.damage > 0 && !sheet.hardships.blocks_damage_recovery());
        let stress = u32::from(sheet.stress > 0 && !sheet.hardships.blocks_stress_recovery());
        sheet.heal(damage, stress);
        if damage + stress > 0 {
            self.log.add(TravelEvent::Recovered { who, damage, stress });
        }
    }

    /// Hands out the day's ration of food or water: as the day ends, or at once to those who suffer from the lack.
    /// Everyone's own pack comes first, and raw food last. Returns those who get none.
    fn serve(&mut self, lack: Hardship, is_end_of_day: bool) -> Vec<TravelerIndex> {
        let is_food = lack == Hardship::Starving;
        let (part, supply) =
            if is_food { (UpkeepPart::Food, Supply::Food) } else { (UpkeepPart::Water, Supply::Water) };
        let had: fn(&mut TravelerDay) -> &mut bool =
            if is_food { |day| &mut day.has_eaten } else { |day| &mut day.has_drunk };
        let mut wanting = self.present();
        wanting.retain(|&who| {
            let traveler = &mut self.world.party.travelers[who];
            traveler.sheet.hardships.has(lack) || is_end_of_day && !*had(&mut traveler.day)
        });
        let all = wanting.clone();
        if self.needs(part) {
            wanting.retain(|&who| !self.use_own(who, supply));
            // The weakest are served first.
            wanting.sort_by_key(|&who| {
                std::cmp::Reverse(self.world.party.travelers[who].sheet.hardships.days.get(&lack).copied())
            });
            let shared = self.take(supply, wanting.len() as u32, StockChange::Used);
            wanting.drain(..shared as usize);
            let raw = if is_food { self.take(Supply::RawFood, wanting.len() as u32, StockChange::Used) } else { 0 };
            Vec::from_iter(wanting.drain(..raw as usize)).into_iter().for_each(|who| self.risk_raw_food(who));
        } else {
            wanting.clear();
        }
        for who in all.into_iter().filter(|who| !wanting.contains(who)) {
            *had(&mut self.world.party.travelers[who].day) = true;
            self.end(who, lack);
        }
        wanting
    }

    /// A day ends without what they need. The first such day starts the hardship, and each later interval costs a point.
    fn go_without(&mut self, who: TravelerIndex, hardship: Hardship, interval_days: u32) {
        let sheet = self.sheet(who);
        let Some(days) = sheet.hardships.days.get_mut(&hardship) else { return self.begin(who, hardship) };
        *days = days.saturating_add(1);
        let days = *days;
        let is_due = days.is_multiple_of(interval_days);
        if hardship == Hardship::SleepDeprived {
            let stress = u32::from(sheet.stress < sheet.stress_capacity());
            self.harm(who, HarmCause::Hardship(hardship), 0, stress);
        } else if sheet.damage < sheet.hit_capacity() {
            self.harm(who, HarmCause::Hardship(hardship), is_due.into(), 0);
        } else if sheet.hardships.days_down >= interval_days && days >= interval_days {
            self.offer_death(who, hardship);
        }
    }

    fn end_day(&mut self) {
        let hungry = self.serve(Hardship::Starving, true);
        let thirsty = self.serve(Hardship::Dehydrated, true);
        hungry.into_iter().for_each(|who| self.go_without(who, Hardship::Starving, DAYS_PER_WEEK));
        thirsty.into_iter().for_each(|who| self.go_without(who, Hardship::Dehydrated, 1));
        for who in self.present() {
            let day = self.world.party.travelers[who].day;
            // A fourth shift of marching has only just started it.
            let is_new = day.marches >= 4 && self.sheet(who).hardships.days.get(&Hardship::SleepDeprived) == Some(&0);
            if !is_new && !day.has_slept && self.needs(UpkeepPart::Sleep) {
                self.go_without(who, Hardship::SleepDeprived, 1);
            }
            self.run_disease(who);
            self.run_rads(who);
            self.heal_injuries(who);
            let sheet = self.sheet(who);
            let is_down = sheet.damage >= sheet.hit_capacity() && !sheet.hardships.days.is_empty();
            sheet.hardships.days_down = if is_down { sheet.hardships.days_down.saturating_add(1) } else { 0 };
        }
        if self.world.calendar.days_left_in_week() == 1 {
            self.end_week();
        }
        self.world.party.travelers.iter_mut().for_each(|traveler| traveler.day = TravelerDay::default());
        for (part, supply) in [(UpkeepPart::Food, Supply::Food), (UpkeepPart::Water, Supply::Water)] {
            let days = self.world.party.days_of(supply);
            if days <= WARNING_DAYS && self.needs(part) && !self.present().is_empty() {
                self.log.add(TravelEvent::RunningLow { supply, days });
            }
        }
    }

    /// Cleaning a firearm takes only a stretch, so whoever can rolls for it now.
    fn end_week(&mut self) {
        let is_counted = self.needs(UpkeepPart::Maintenance);
        for at in 0..self.world.party.vehicles.len() {
            if std::mem::take(&mut self.world.party.vehicles[at].week) == VehicleWeek::Driven && is_counted {
                self.wear_vehicle(at, 1, GearNote::Neglected);
            }
        }
        for who in self.present() {
            for weapon in std::mem::take(&mut self.world.party.travelers[who].fired) {
                let party = &self.world.party;
                let is_at_hand = party.travelers[who].sheet.gear.get(weapon).is_some()
                    || party.vehicles.iter().any(|vehicle| vehicle.sheet.gear.get(weapon).is_some());
                let is_able = party.travelers[who].sheet.down().is_none();
                if is_counted && is_at_hand && !(is_able && self.passes(who, RollKind::CleanWeapon, 0)) {
                    self.wear_item(weapon, who, 1, GearNote::Neglected);
                }
            }
        }
    }
}
