//! Harm and hardship as time passes: cold, disease, radiation and the healing of injuries.

use super::{
    ColdInterval, Expedition, Hotspot, ShiftRun, TravelerIndex,
    events::{HardshipChange, HarmCause, PersonNote, RadChange, StockChange, TravelEvent},
    rolls::RollKind,
    settings::UpkeepPart,
    supplies::Supply,
    tasks::{Task, aptitude},
};
use crate::{
    limits::SHEET_NUMBER,
    rules::{
        amount::DiceAmount,
        calendar::{DAYS_PER_WEEK, STRETCHES_PER_SHIFT, Season, Shift},
        names::normalize,
        sheet::hardship::{Hardship, Infection},
        skill::Skill,
        vehicle::figures::VehicleFeature,
    },
};

const ANTIBIOTICS_BONUS: i32 = 3;
/// The modifier against radiation, before the rads are taken off.
const RADIATION_VIRULENCE: i32 = 4;
/// Our own figure: a round of 10 seconds.
const ROUNDS_PER_STRETCH: u32 = 60;

/// A healing time such as `2d6`, `D6 days` or `3 weeks`, and the days in its unit. `None` for any other words.
fn healing_time(text: &str) -> Option<(DiceAmount, u32)> {
    let text = normalize(text).to_lowercase();
    let units = [("days", 1), ("day", 1), ("weeks", DAYS_PER_WEEK), ("week", DAYS_PER_WEEK), ("", 1)];
    units.into_iter().find_map(|(unit, days)| Some((text.strip_suffix(unit)?.trim().parse().ok()?, days)))
}

impl Expedition {
    fn cold_interval(&self) -> ColdInterval {
        match (self.state.cold, self.calendar.date.season()) {
            _ if !self.settings.counts(UpkeepPart::Cold) || self.state.is_over => ColdInterval::Never,
            (ColdInterval::Season, Season::Winter) => ColdInterval::Shift,
            (ColdInterval::Season, Season::Fall) => ColdInterval::Day,
            (ColdInterval::Season, _) => ColdInterval::Never,
            (chosen, _) => chosen,
        }
    }

    /// A daily roll falls at night.
    fn is_cold_due(&self) -> bool {
        let interval = self.cold_interval();
        interval == ColdInterval::Shift || interval == ColdInterval::Day && self.calendar.shift == Shift::Night
    }

    /// Their own, or the party's spare ones, which go to those without in turn.
    fn has_warm_clothes(&self, who: TravelerIndex) -> bool {
        let is_warm = Supply::WarmClothes.test();
        let has_own = |traveler: &&super::Traveler| traveler.sheet.gear.items.iter().any(&is_warm);
        let travelers = &self.party.travelers;
        let spare = self.party.count(Supply::WarmClothes) as usize - travelers.iter().filter(has_own).count();
        has_own(&&travelers[who]) || travelers[..who].iter().filter(|traveler| !has_own(traveler)).count() < spare
    }

    /// Whether everyone can sit in a vehicle that is not open.
    pub(super) fn has_closed_vehicles(&self) -> bool {
        let closed = self.party.vehicles.iter().filter(|vehicle| !vehicle.sheet.has(VehicleFeature::Open));
        closed.map(|vehicle| vehicle.sheet.room_for_people() as usize).sum::<usize>() >= self.party.travelers.len()
    }

    /// Whether anyone would roll against the cold in this shift, with no camp.
    pub(super) fn needs_shelter(&self) -> bool {
        self.is_cold_due() && !self.has_closed_vehicles() && !self.everyone().all(|who| self.has_warm_clothes(who))
    }
}

impl ShiftRun<'_> {
    pub(super) fn harm(&mut self, who: TravelerIndex, cause: HarmCause, damage: u32, stress: u32) {
        if damage + stress == 0 {
            return;
        }
        let sheet = self.sheet(who);
        let was_up = sheet.down().is_none();
        sheet.suffer(damage, stress);
        let has_fallen = was_up && sheet.down().is_some();
        self.log.add(TravelEvent::Harmed { who, cause, damage, stress });
        if has_fallen {
            self.log.add(TravelEvent::Person { who, note: PersonNote::Incapacitated });
        }
    }

    pub(super) fn begin(&mut self, who: TravelerIndex, hardship: Hardship) {
        if self.sheet(who).hardships.begin(hardship) {
            self.log.add(TravelEvent::Hardship { who, hardship, change: HardshipChange::Began });
        }
    }

    pub(super) fn end(&mut self, who: TravelerIndex, hardship: Hardship) {
        if self.sheet(who).hardships.end(hardship) {
            self.log.add(TravelEvent::Hardship { who, hardship, change: HardshipChange::Ended });
        }
    }

    pub(super) fn offer_death(&mut self, who: TravelerIndex, hardship: Hardship) {
        let fatal = &mut self.sheet(who).hardships.fatal;
        if fatal.is_none() {
            *fatal = Some(hardship);
            self.log.add(TravelEvent::Hardship { who, hardship, change: HardshipChange::WouldKill });
        }
    }

    fn is_down_by_damage(&self, who: TravelerIndex) -> bool {
        let sheet = &self.world.party.travelers[who].sheet;
        sheet.damage >= sheet.hit_capacity()
    }

    pub(super) fn face_cold(&mut self, who: TravelerIndex, is_sheltered: bool) {
        let is_due = self.world.is_cold_due();
        if is_sheltered || self.world.has_warm_clothes(who) || self.world.cold_interval() == ColdInterval::Never {
            self.end(who, Hardship::Hypothermic);
        } else if is_due && self.is_down_by_damage(who) && self.sheet(who).hardships.has(Hardship::Hypothermic) {
            self.offer_death(who, Hardship::Hypothermic);
        } else if is_due && !self.passes(who, RollKind::Cold, 0) {
            self.begin(who, Hardship::Hypothermic);
            self.harm(who, HarmCause::Hardship(Hardship::Hypothermic), 1, 1);
        }
    }

    pub(super) fn risk_raw_food(&mut self, who: TravelerIndex) {
        if self.world.settings.counts(UpkeepPart::Disease) && self.sheet(who).hardships.infection.is_none() {
            self.sheet(who).hardships.infection = Some(Infection { incubation: 2, ..Infection::default() });
            self.log.add(TravelEvent::Person { who, note: PersonNote::Infected });
        }
    }

    /// The day's roll against a sickness. Someone who has cared for them rolls instead, if their dice are better.
    fn fight_sickness(&mut self, who: TravelerIndex, sickness: Hardship, modifier: i32) {
        let travelers = &self.world.party.travelers;
        let carers = self.present().into_iter().filter(|&carer| {
            let cares =
                travelers[carer].plan.tasks.contains(&Some(Task::Care)) && travelers[carer].sheet.down().is_none();
            carer != who && cares && travelers[who].day.is_cared_for
        });
        let is_better = |&carer: &TravelerIndex| {
            aptitude(&travelers[carer].sheet, Skill::MedicalAid) > aptitude(&travelers[who].sheet, Skill::Stamina)
        };
        let own_kind = if sickness == Hardship::Sick { RollKind::Disease } else { RollKind::Radiation };
        let (roller, kind) = self
            .world
            .best(carers, Skill::MedicalAid)
            .filter(is_better)
            .map_or((who, own_kind), |carer| (carer, RollKind::Treat));
        let hardships = &self.world.party.travelers[who].sheet.hardships;
        let has_been_down = hardships.has(sickness) && hardships.days_down > 0 && self.is_down_by_damage(who);
        if self.passes(roller, kind, modifier) {
            self.end(who, sickness);
        } else if has_been_down {
            self.offer_death(who, sickness);
        } else {
            self.begin(who, sickness);
            self.harm(who, HarmCause::Hardship(sickness), (!self.is_down_by_damage(who)).into(), 0);
        }
    }

    pub(super) fn run_disease(&mut self, who: TravelerIndex) {
        if !self.world.settings.counts(UpkeepPart::Disease) {
            return self.end(who, Hardship::Sick);
        }
        let hardships = &mut self.sheet(who).hardships;
        let is_sick = hardships.has(Hardship::Sick);
        let Some(infection) = &mut hardships.infection else { return };
        infection.incubation = infection.incubation.saturating_sub(1);
        let Infection { virulence, incubation: 0, is_virus } = *infection else { return };
        let is_dosed = is_sick && !is_virus && self.take(Supply::Antibiotics, 1, StockChange::Used) > 0;
        self.fight_sickness(who, Hardship::Sick, virulence + if is_dosed { ANTIBIOTICS_BONUS } else { 0 });
    }

    fn radiation_virulence(&mut self, who: TravelerIndex) -> i32 {
        let sheet = self.sheet(who);
        RADIATION_VIRULENCE - (sheet.rads + sheet.permanent_rads).cast_signed()
    }

    /// Each new rad calls for a roll, until they are out of action.
    pub fn expose(&mut self, who: TravelerIndex, rads: u32) {
        let rads = rads.min(SHEET_NUMBER - self.sheet(who).rads);
        if rads > 0 {
            self.log.add(TravelEvent::Rads { who, change: RadChange::Gained, count: rads });
        }
        for _ in 0..rads {
            self.sheet(who).rads += 1;
            let virulence = self.radiation_virulence(who);
            if self.is_down_by_damage(who) {
                self.begin(who, Hardship::RadiationSick);
            } else if !self.passes(who, RollKind::Radiation, virulence) {
                self.begin(who, Hardship::RadiationSick);
                self.harm(who, HarmCause::Hardship(Hardship::RadiationSick), 1, 0);
            }
        }
    }

    /// For time in a hotspot. A weak one counts only whole `shifts`.
    pub fn expose_for(&mut self, rounds: u32, stretches: u32, shifts: u32) {
        let rads = match self.world.state.hotspot.filter(|_| self.needs(UpkeepPart::Rads)) {
            None => return,
            Some(Hotspot::Weak) => shifts,
            Some(Hotspot::Strong) => stretches,
            Some(Hotspot::Extreme) => rounds + stretches * ROUNDS_PER_STRETCH,
        };
        self.present().into_iter().for_each(|who| self.expose(who, rads));
    }

    pub(super) fn expose_for_rest_of_shift(&mut self) {
        self.expose_for(0, STRETCHES_PER_SHIFT.saturating_sub(self.world.calendar.stretches), 1);
    }

    pub(super) fn run_rads(&mut self, who: TravelerIndex) {
        if !self.world.settings.counts(UpkeepPart::Rads) {
            return self.end(who, Hardship::RadiationSick);
        } else if self.sheet(who).hardships.has(Hardship::RadiationSick) {
            let virulence = self.radiation_virulence(who);
            self.fight_sickness(who, Hardship::RadiationSick, virulence);
        }
        if self.sheet(who).rads > 0 && self.world.state.hotspot.is_none() {
            let stays = self.dice.roll(6) == 1;
            let sheet = self.sheet(who);
            sheet.rads -= 1;
            sheet.permanent_rads = (sheet.permanent_rads + u32::from(stays)).min(SHEET_NUMBER);
            let change = if stays { RadChange::TurnedPermanent } else { RadChange::Shed };
            self.log.add(TravelEvent::Rads { who, change, count: 1 });
        }
    }

    /// A healing time is rolled once, and is from then on the days that are left. A lethal injury does not heal.
    pub(super) fn heal_injuries(&mut self, who: TravelerIndex) {
        if !self.world.settings.counts(UpkeepPart::Injuries) {
            return;
        }
        let traveler = &mut self.world.party.travelers[who];
        let days = 1 + u32::from(traveler.day.is_cared_for);
        traveler.sheet.conditions.retain_mut(|injury| {
            let effect = &mut injury.effect;
            let Some((amount, unit)) = healing_time(&effect.heal_time).filter(|_| effect.lethal.is_none()) else {
                return true;
            };
            let left = (amount.total(self.dice) * unit).min(SHEET_NUMBER).saturating_sub(days);
            effect.heal_time = left.to_string();
            if left == 0 {
                self.log.add(TravelEvent::InjuryHealed { who, injury: injury.name.clone() });
            }
            left > 0
        });
    }
}
