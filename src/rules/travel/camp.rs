//! A shift in one place: who rolls for each task, and at what modifier.

use serde::{Deserialize, Serialize};

use super::{
    Expedition, ShiftRun, ShiftSpent, TravelerIndex, VehicleWeek,
    events::{PartyNote, PersonNote, TravelEvent},
    rolls::{RollKind, WantedRoll, notation},
    settings::{CampEncounterRate, UpkeepPart},
    supplies::Supply,
    tasks::{Assignment, Task, aptitude},
};
use crate::rules::{
    calendar::{DAYS_PER_WEEK, SHIFTS_PER_DAY, Season},
    combat::MAX_HELP,
    names::same,
    sheet::{
        gear::{Item, ItemId},
        prepare::RollTool,
    },
    skill::Skill,
    vehicle::repair::RepairJob,
};

/// More than a week of shifts can leave.
pub(super) const MAX_TRIES: usize = 200;

/// How often a task has been tried in a hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct EarlierTries {
    position: (i32, i32),
    task: Task,
    count: u16,
    /// The campaign's day of the latest.
    day: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RepairTarget {
    Vehicle(usize, RepairJob),
    /// The place of its kit in [`super::Party::kits`].
    Item(usize, ItemId),
}

/// One task of a shift. One person rolls, and the others with that task help.
pub(super) struct CampJob {
    pub task: Task,
    pub who: TravelerIndex,
    /// Its rolls in order, or why it can't be done.
    pub rolls: Result<Vec<WantedRoll>, PersonNote>,
    pub target: Option<RepairTarget>,
}

/// The first roll of each task that has any.
const FIRST_ROLLS: [(Task, RollKind); 13] = [
    (Task::MakeCamp, RollKind::MakeCamp),
    (Task::Forage, RollKind::Forage),
    (Task::FindWater, RollKind::FindWater),
    (Task::Hunt, RollKind::Track),
    (Task::Fish, RollKind::Fish),
    (Task::Scrounge, RollKind::Scrounge),
    (Task::Cook, RollKind::Cook),
    (Task::Distill, RollKind::Distill),
    (Task::Gather, RollKind::Gather),
    (Task::Repair, RollKind::Repair),
    (Task::Maintain, RollKind::Maintain),
    (Task::RigStill, RollKind::Rig),
    (Task::RigFishingGear, RollKind::Rig),
];

impl EarlierTries {
    /// They are forgotten once a week has passed without another, or a day for fishing.
    const fn count_on(self, today: u32) -> bool {
        today.saturating_sub(self.day) <= if matches!(self.task, Task::Fish) { 1 } else { DAYS_PER_WEEK }
    }
}

impl Expedition {
    /// `None` where nothing grows.
    pub(super) fn forage_modifier(&self) -> Option<i32> {
        let season = match self.calendar.date.season() {
            Season::Spring => -1,
            Season::Summer => 0,
            Season::Fall => 1,
            Season::Winter => -2,
        };
        Some(self.terrain.of(self.state.ground.land()).forage? + season)
    }

    fn earlier_tries(&self, task: Task) -> i32 {
        let here = |tries: &&EarlierTries| (tries.position, tries.task) == (self.state.position, task);
        self.state
            .tries
            .iter()
            .find(here)
            .filter(|tries| tries.count_on(self.calendar.days))
            .map_or(0, |tries| tries.count.into())
    }

    pub(super) fn note_try(&mut self, task: Task) {
        let count = u16::try_from(self.earlier_tries(task) + 1).unwrap_or(u16::MAX).min(100);
        let (position, day) = (self.state.position, self.calendar.days);
        let tries = &mut self.state.tries;
        tries.retain(|tries| tries.count_on(day) && (tries.position, tries.task) != (position, task));
        tries.truncate(MAX_TRIES - 1);
        tries.insert(0, EarlierTries { position, task, count, day });
    }

    /// The weapon in hand, or else any other that can shoot.
    fn hunting_weapon(&self, who: TravelerIndex) -> Option<ItemId> {
        let sheet = &self.party.travelers[who].sheet;
        let shoots = |item: &&Item| {
            !item.is_grenade()
                && item.weapon.as_ref().is_some_and(|weapon| weapon.skill == Skill::RangedCombat)
                && sheet.prepare(&notation(Skill::RangedCombat), RollTool::Named(item), None, self.rules).is_ok()
        };
        sheet.gear.in_hand().into_iter().chain(&sheet.gear.items).find(shoots).map(|item| item.id)
    }

    /// What they have named, or else a vehicle, their own gear or the party's, the most worn first.
    fn repair_target(&self, who: TravelerIndex) -> Option<RepairTarget> {
        let vehicles = self.party.vehicles.iter().enumerate();
        let jobs = vehicles.filter_map(|(at, vehicle)| {
            Some((&vehicle.name, RepairTarget::Vehicle(at, *vehicle.sheet.repairs().first()?)))
        });
        let own_kit = 1 + self.party.vehicles.len() + who;
        let items =
            self.party.kits().enumerate().flat_map(|(kit, gear)| gear.items.iter().map(move |item| (kit, item)));
        let mut worn =
            Vec::from_iter(items.filter(|(_, item)| item.reliability.is_some_and(|worn| worn.now < worn.max)));
        worn.sort_by_key(|&(kit, item)| (kit != own_kit, item.reliability.map(|reliability| reliability.now)));
        let all = Vec::from_iter(
            jobs.chain(worn.into_iter().map(|(kit, item)| (&item.name, RepairTarget::Item(kit, item.id)))),
        );
        let wish = self.party.travelers[who].plan.repairs.as_deref();
        let named = all.iter().find(|(name, _)| wish.is_some_and(|wish| same(wish, name)));
        let has_parts = self.party.count(Supply::SpareParts) > 0;
        let possible = all.iter().find(|&&(_, target)| has_parts || !self.needs_part(target));
        named.or(possible).or(all.first()).map(|&(_, target)| target)
    }

    pub(super) fn needs_part(&self, target: RepairTarget) -> bool {
        match target {
            RepairTarget::Vehicle(at, job) => self.party.vehicles[at].sheet.needs_part(job),
            RepairTarget::Item(kit, id) => self
                .party
                .kits()
                .nth(kit)
                .and_then(|kit| kit.get(id)?.reliability)
                .is_some_and(|reliability| reliability.now == 0),
        }
    }

    pub(super) fn unmaintained_vehicle(&self) -> Option<usize> {
        let is_counted = self.settings.counts(UpkeepPart::Maintenance);
        self.party.vehicles.iter().position(|vehicle| is_counted && vehicle.week == VehicleWeek::Driven)
    }

    /// The modifier of a task's first roll.
    fn task_modifier(&self, task: Task, who: TravelerIndex, target: Option<RepairTarget>) -> Result<i32, PersonNote> {
        let need = |holds: bool, note: PersonNote| if holds { Ok(0) } else { Err(note) };
        let has = |supply: Supply| self.party.count(supply) > 0;
        let ground = self.state.ground;
        let modifier = match task {
            Task::Forage | Task::Gather => self.forage_modifier().ok_or(PersonNote::NothingHere)?,
            // Where nothing grows, it is all water.
            Task::FindWater => self.forage_modifier().unwrap_or(0),
            Task::Hunt => {
                self.hunting_weapon(who).map(|_| self.terrain.of(ground.land()).hunt).ok_or(PersonNote::NoWeapon)?
            }
            Task::Fish => need(has(Supply::FishingGear), PersonNote::NoFishingGear)?,
            Task::Scrounge => {
                let figures = [ground.terrain, ground.surface()].map(|terrain| self.terrain.of(terrain).scrounge);
                figures.into_iter().flatten().max().ok_or(PersonNote::NothingHere)?
            }
            Task::Cook => need(has(Supply::RawFood), PersonNote::NothingToCook)?,
            Task::Distill => need(has(Supply::SmallStill) || has(Supply::LargeStill), PersonNote::NoStill)
                .and(need(has(Supply::PlantMatter), PersonNote::NoPlantMatter))?,
            Task::Repair => need(
                !self.needs_part(target.ok_or(PersonNote::NothingToRepair)?) || has(Supply::SpareParts),
                PersonNote::NoSparePart,
            )?,
            Task::Maintain => need(self.unmaintained_vehicle().is_some(), PersonNote::NothingToMaintain)?,
            Task::RigStill | Task::RigFishingGear => need(has(Supply::SpareParts), PersonNote::NoSparePart)?,
            _ => 0,
        };
        Ok(if task == Task::Gather { 0 } else { modifier - self.earlier_tries(task) })
    }

    fn camp_job(&self, assignment: &Assignment, task: Task, first: RollKind) -> Option<CampJob> {
        let travelers = &self.party.travelers;
        let rank = |&who: &TravelerIndex| {
            let has_rolled = travelers[who].rolls.iter().any(|made| made.key.kind == first);
            let is_equipped = task != Task::Hunt || self.hunting_weapon(who).is_some();
            std::cmp::Reverse((has_rolled, is_equipped, aptitude(&travelers[who].sheet, first.skill())))
        };
        let who = assignment.doing(task).min_by_key(rank)?;
        let help = (assignment.doing(task).count() - 1).min(MAX_HELP) as i32;
        let target = if task == Task::Repair { self.repair_target(who) } else { None };
        let rolls = self.task_modifier(task, who, target).map(|modifier| {
            let mut rolls = vec![WantedRoll::new(who, first, modifier + help)];
            if task == Task::MakeCamp {
                rolls.push(WantedRoll::new(who, RollKind::HideCamp, 0));
            } else if task == Task::Hunt {
                let shot = WantedRoll { weapon: self.hunting_weapon(who), ..WantedRoll::new(who, RollKind::Shoot, 0) };
                rolls.extend([WantedRoll::new(who, RollKind::Stalk, 0), shot]);
                let failed = rolls.iter().position(|wanted| travelers[who].has_failed(wanted.key));
                rolls.truncate(failed.map_or(rolls.len(), |at| at + 1));
            }
            rolls
        });
        Some(CampJob { task, who, rolls, target })
    }

    fn camp_jobs(&self, assignment: &Assignment) -> Vec<CampJob> {
        let tasks = FIRST_ROLLS.into_iter().filter(|_| !self.calendar.is_late_in_shift());
        tasks.filter_map(|(task, first)| self.camp_job(assignment, task, first)).collect()
    }

    fn has_shelter(&self, assignment: &Assignment) -> bool {
        self.state.camp.is_some()
            || assignment.doing(Task::MakeCamp).next().is_some() && !self.calendar.is_late_in_shift()
    }

    /// Those who must roll to fall asleep. Someone who is out of action sleeps anywhere.
    fn on_bare_ground(&self, assignment: &Assignment) -> Vec<TravelerIndex> {
        let is_bare = !self.has_shelter(assignment)
            && self.settings.counts(UpkeepPart::Sleep)
            && !self.calendar.is_late_in_shift();
        assignment
            .doing(Task::Sleep)
            .filter(|&who| is_bare && self.party.travelers[who].sheet.down().is_none())
            .collect()
    }

    pub(super) fn camp_rolls(&self, assignment: &Assignment) -> Vec<WantedRoll> {
        let of_jobs = self.camp_jobs(assignment).into_iter().flat_map(|job| job.rolls.unwrap_or_default());
        of_jobs
            .chain(self.on_bare_ground(assignment).into_iter().map(|who| WantedRoll::new(who, RollKind::BareGround, 0)))
            .collect()
    }
}

impl ShiftRun<'_> {
    pub(super) fn camp(&mut self, assignment: &Assignment) -> Vec<ShiftSpent> {
        let is_late = self.world.calendar.is_late_in_shift();
        let is_sheltered = self.world.has_shelter(assignment) || self.world.has_closed_vehicles();
        let mut sleepless = self.world.on_bare_ground(assignment);
        sleepless.retain(|&who| self.world.party.travelers[who].has_failed(RollKind::BareGround));
        for job in self.world.camp_jobs(assignment) {
            self.finish_job(&job);
        }
        if is_late {
            self.note(PartyNote::TooLateForTasks);
        } else {
            self.note_care(assignment);
        }
        let notes = sleepless.iter().map(|&who| (who, PersonNote::Sleepless));
        for (who, note) in notes.chain(assignment.doing(Task::Explore).map(|who| (who, PersonNote::Explored))) {
            self.log.add(TravelEvent::Person { who, note });
        }
        self.meet_in_camp(assignment);
        let spent = |(who, &task): (TravelerIndex, &Task)| ShiftSpent {
            has_rested: matches!(task, Task::Rest | Task::Sleep) && !is_late,
            has_slept: task == Task::Sleep && !is_late && !sleepless.contains(&who),
            is_sheltered,
        };
        assignment.tasks.iter().enumerate().map(spent).collect()
    }

    /// A carer looks after everyone else.
    pub(super) fn note_care(&mut self, assignment: &Assignment) {
        for (who, traveler) in self.world.party.travelers.iter_mut().enumerate() {
            traveler.day.is_cared_for |= assignment.doing(Task::Care).any(|carer| carer != who);
        }
    }

    /// A day's card comes with each fourth shift in one place.
    fn meet_in_camp(&mut self, assignment: &Assignment) {
        let state = &mut self.world.state;
        state.shifts_in_place = state.shifts_in_place.saturating_add(1) % SHIFTS_PER_DAY;
        let is_due = match self.world.settings.camp_encounters {
            CampEncounterRate::Day => state.shifts_in_place == 0,
            CampEncounterRate::Shift => true,
            CampEncounterRate::Off => false,
        };
        if is_due {
            self.draw_encounter(self.world.state.ground, assignment);
        }
    }
}
