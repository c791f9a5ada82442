//! What each traveler does in a shift: their own pick, or a sensible one.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Expedition, Traveler, TravelerIndex, VehicleWeek, settings::UpkeepPart, supplies::Supply};
use crate::rules::{
    calendar::Shift,
    options::is_default,
    sheet::{FourthEditionSheet, Incapacitation, hardship::Hardship},
    skill::Skill,
};

/// With fewer days of food or water than this, someone looks for more.
const LOW_DAYS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Activity {
    Moving,
    Camp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Task {
    March,
    Drive,
    Navigate,
    Watch,
    Rest,
    Sleep,
    MakeCamp,
    Forage,
    FindWater,
    Hunt,
    Fish,
    Scrounge,
    Cook,
    Gather,
    Distill,
    Repair,
    Maintain,
    Care,
    RigStill,
    RigFishingGear,
    Explore,
}

impl Task {
    const fn fits(self, activity: Activity, is_riding: bool) -> bool {
        match (self, activity) {
            (Self::Watch, _) => true,
            (Self::March, Activity::Moving) => !is_riding,
            (Self::Drive | Self::Navigate, Activity::Moving) => true,
            (Self::Rest | Self::Sleep | Self::Care, Activity::Moving) => is_riding,
            (Self::March | Self::Drive | Self::Navigate, Activity::Camp) | (_, Activity::Moving) => false,
            (_, Activity::Camp) => true,
        }
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RollMode {
    /// A tap rolls, and a failure waits for a push or a Keep.
    #[default]
    Tap,
    /// Every roll that could be pushed waits.
    AlwaysAsk,
    Automatic,
    /// It pushes each failure.
    AutomaticPush,
}

/// A player's standing choices for one character.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TaskPlan {
    /// For each shift of the day.
    pub tasks: [Option<Task>; 4],
    pub rolls: RollMode,
    /// The vehicle or the item that they repair before any other.
    #[serde(skip_serializing_if = "is_default")]
    pub repairs: Option<String>,
}

impl TaskPlan {
    pub const fn task(&self, shift: Shift) -> Option<Task> {
        self.tasks[shift as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Assignment {
    pub activity: Activity,
    /// One for each traveler.
    pub tasks: Vec<Task>,
    /// One for each vehicle, as far as there are people to drive.
    pub drivers: Vec<TravelerIndex>,
    /// The vehicles carry everyone.
    pub is_riding: bool,
}

impl Assignment {
    pub fn doing(&self, task: Task) -> impl Iterator<Item = TravelerIndex> + Clone {
        self.tasks.iter().enumerate().filter(move |&(_, &own)| own == task).map(|(who, _)| who)
    }
}

/// Orders people by their dice for a skill.
pub(super) fn aptitude(sheet: &FourthEditionSheet, skill: Skill) -> u8 {
    sheet.attribute(skill.attribute()).sides() + sheet.skills.get(&skill).map_or(0, |rating| rating.sides())
}

impl Traveler {
    /// What someone who is out of action does, whatever they picked.
    fn forced_task(&self, shift: Shift) -> Option<Task> {
        let down = self.sheet.down()?;
        let collapses = down == Incapacitation::Stress && self.sheet.hardships.has(Hardship::SleepDeprived);
        Some(if collapses || shift == Shift::Night { Task::Sleep } else { Task::Rest })
    }
}

struct Assigner<'w> {
    world: &'w Expedition,
    tasks: Vec<Option<Task>>,
}

impl Assigner<'_> {
    fn is_taken(&self, task: Task) -> bool {
        self.tasks.contains(&Some(task))
    }

    fn free(&self) -> impl Iterator<Item = TravelerIndex> {
        self.world.everyone().filter(|&who| self.tasks[who].is_none())
    }

    /// The best of those who have no task yet and pass the test takes it, unless someone has it.
    fn fill(&mut self, task: Task, skill: Skill, may: impl Fn(&Traveler) -> bool) {
        let able = self.free().filter(|&who| may(&self.world.party.travelers[who]));
        if let Some(who) = self.world.best(able, skill).filter(|_| !self.is_taken(task)) {
            self.tasks[who] = Some(task);
        }
    }

    /// A vehicle takes whoever picked Drive, then whoever has no task, then anyone who is not out of action.
    fn pick_drivers(&mut self) -> Vec<TravelerIndex> {
        let travelers = &self.world.party.travelers;
        let mut drivers = Vec::new();
        for vehicle in 0..self.world.party.vehicles.len() {
            let able =
                self.world.everyone().filter(|who| travelers[*who].sheet.down().is_none() && !drivers.contains(who));
            let rank = |&who: &TravelerIndex| {
                let Traveler { sheet, seat, begun, .. } = &travelers[who];
                let task = self.tasks[who];
                let seated = seat.map(|own| own == vehicle);
                let fit = (seated == Some(true), seated.is_none(), aptitude(sheet, Skill::Driving));
                (*begun == Some(Task::Drive), task == Some(Task::Drive), task.is_none(), fit, std::cmp::Reverse(who))
            };
            drivers.extend(able.max_by_key(rank));
        }
        self.tasks.iter_mut().for_each(|task| _ = task.take_if(|task| *task == Task::Drive));
        drivers.iter().for_each(|&who| self.tasks[who] = Some(Task::Drive));
        drivers
    }

    fn fill_on_the_move(&mut self) {
        // Anyone who is awake can navigate, but only a lookout keeps watch.
        let can_spare = self.is_taken(Task::Watch) || self.free().count() > 1;
        if can_spare && self.world.state.route.steps().any(|step| !step.ground.is_road()) {
            self.fill(Task::Navigate, Skill::Survival, |_| true);
        }
        self.fill(Task::Watch, Skill::Recon, |_| true);
    }

    /// Whoever will be up at night sleeps in the evening. If nobody has picked that watch, it is the best lookout's.
    fn plan_the_night(&mut self) {
        let travelers = &self.world.party.travelers;
        let at_night = |who: TravelerIndex| travelers[who].plan.task(Shift::Night);
        let has_watch = self
            .world
            .everyone()
            .any(|who| at_night(who) == Some(Task::Watch) || at_night(who).is_none() && travelers[who].day.has_slept);
        let open = self.free().filter(|&who| at_night(who).is_none());
        let watch = self.world.best(open, Skill::Recon).filter(|_| !has_watch && travelers.len() > 1);
        for who in Vec::from_iter(self.free()) {
            let is_up = at_night(who).is_some_and(|task| task != Task::Sleep) || watch == Some(who);
            self.tasks[who] = (is_up && !travelers[who].day.has_slept).then_some(Task::Sleep);
        }
    }

    fn fill_in_camp(&mut self) {
        let world = self.world;
        let shift = world.calendar.shift;
        let needs_sleep = world.settings.counts(UpkeepPart::Sleep);
        let is_awake = |traveler: &Traveler| shift != Shift::Night || traveler.day.has_slept || !needs_sleep;
        if world.state.camp.is_none() {
            self.fill(Task::MakeCamp, Skill::Survival, |traveler| is_awake(traveler) || world.needs_shelter());
        }
        let is_low = |part: UpkeepPart, supply: Supply| {
            world.settings.counts(part) && world.party.days_of(supply) < LOW_DAYS && world.forage_modifier().is_some()
        };
        let is_due = world.settings.counts(UpkeepPart::Maintenance)
            && world.calendar.days_left_in_week() <= 2
            && world.party.vehicles.iter().any(|vehicle| vehicle.week == VehicleWeek::Driven);
        let fill_needed = |assigner: &mut Self, jobs: [(bool, Task, Skill); 2]| {
            for (_, task, skill) in jobs.into_iter().filter(|&(is_needed, ..)| is_needed && shift != Shift::Night) {
                assigner.fill(task, skill, |_| true);
            }
        };
        let (needs_water, needs_food) =
            (is_low(UpkeepPart::Water, Supply::Water), is_low(UpkeepPart::Food, Supply::Food));
        fill_needed(
            self,
            [(needs_water, Task::FindWater, Skill::Survival), (needs_food, Task::Forage, Skill::Survival)],
        );
        if shift == Shift::Evening && needs_sleep {
            self.plan_the_night();
        }
        let has_raw_food = world.party.count(Supply::RawFood) > 0;
        fill_needed(self, [(is_due, Task::Maintain, Skill::Tech), (has_raw_food, Task::Cook, Skill::Survival)]);
        // The hurt need their rest more than a camp needs a watch by day.
        let is_unhurt = |traveler: &Traveler| traveler.sheet.damage + traveler.sheet.stress == 0;
        self.fill(Task::Watch, Skill::Recon, |traveler| {
            is_awake(traveler) && (shift == Shift::Night || is_unhurt(traveler))
        });
    }
}

impl Expedition {
    /// Of equals, the first.
    pub(super) fn best(&self, among: impl Iterator<Item = TravelerIndex>, skill: Skill) -> Option<TravelerIndex> {
        among.min_by_key(|&who| std::cmp::Reverse(aptitude(&self.party.travelers[who].sheet, skill)))
    }

    /// Whether the vehicles have room for everyone, in seats or among the cargo.
    pub fn can_ride(&self) -> bool {
        let room: u32 = self.party.vehicles.iter().map(|vehicle| vehicle.sheet.room_for_people()).sum();
        !self.party.vehicles.is_empty() && room as usize >= self.party.travelers.len()
    }

    pub fn assign(&self, activity: Activity) -> Assignment {
        let shift = self.calendar.shift;
        let is_riding = activity == Activity::Moving && self.can_ride();
        let picked = |traveler: &Traveler| {
            let mut picks = traveler.begun.into_iter().chain(traveler.plan.task(shift));
            traveler.forced_task(shift).or(picks.find(|task| task.fits(activity, is_riding)))
        };
        let mut assigner = Assigner { world: self, tasks: self.party.travelers.iter().map(picked).collect() };
        let mut drivers = Vec::new();
        if activity == Activity::Moving {
            drivers = assigner.pick_drivers();
            assigner.fill_on_the_move();
        } else {
            assigner.fill_in_camp();
        }
        let usual = match shift {
            _ if activity == Activity::Moving && !is_riding => Task::March,
            Shift::Night => Task::Sleep,
            _ => Task::Rest,
        };
        let tasks = assigner.tasks.into_iter().map(|task| task.unwrap_or(usual)).collect();
        Assignment { activity, tasks, drivers, is_riding }
    }
}
