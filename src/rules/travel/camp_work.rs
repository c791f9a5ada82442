//! What each task in camp brings in, once its rolls are final.

use super::{
    Camp, ShiftRun, TravelTable, TravelerIndex, VehicleWeek,
    camp::{CampJob, RepairTarget},
    encounters::PickedRow,
    events::{GearNote, PartyNote, StockChange, TravelEvent},
    rolls::RollKind,
    supplies::Supply,
    tasks::Task,
};
use crate::rules::sheet::gear::{Item, ItemId, Reliability};

const COOKED_PER_SHIFT: u32 = 12;
/// Of weapons and tools, each of which takes a line of the stash.
const MOST_UNSTACKED: u32 = 10;
const SMALL_STILL_LITERS: u32 = 5;
const LARGE_STILL_LITERS: u32 = 50;

impl ShiftRun<'_> {
    pub(super) fn finish_job(&mut self, job: &CampJob) {
        let who = job.who;
        let traveler = &self.world.party.travelers[who];
        let results = match &job.rolls {
            Ok(rolls) => Vec::from_iter(rolls.iter().map(|wanted| traveler.successes(wanted.key).unwrap_or(0))),
            Err(note) => return self.log.add(TravelEvent::Person { who, note: *note }),
        };
        let successes = results.first().copied().unwrap_or(0);
        if matches!(job.task, Task::Forage | Task::FindWater | Task::Hunt | Task::Fish | Task::Scrounge) {
            self.world.note_try(job.task);
        }
        match job.task {
            Task::MakeCamp => self.make_camp(who, successes),
            Task::Forage | Task::Fish => self.gain(Supply::RawFood.item(successes)),
            Task::FindWater => self.gain(Supply::Water.item(successes)),
            Task::Gather => {
                self.gain(Supply::PlantMatter.item(successes.saturating_mul(self.world.settings.gather_yield)))
            }
            Task::Hunt => self.hunt(successes, !results.contains(&0)),
            Task::Scrounge => (0..successes).for_each(|_| self.find_scrap()),
            Task::Cook if successes > 0 => {
                let cooked = self.take(Supply::RawFood, COOKED_PER_SHIFT, StockChange::Used);
                self.gain(Supply::Food.item(cooked));
            }
            Task::Distill => self.distill(successes > 0),
            Task::Repair if successes > 0 => job.target.into_iter().for_each(|target| self.repair(target, successes)),
            Task::Maintain => self.maintain(successes > 0),
            Task::RigStill if successes > 0 => self.rig(Supply::SmallStill, successes),
            Task::RigFishingGear if successes > 0 => self.rig(Supply::FishingGear, successes),
            _ => {}
        }
    }

    fn make_camp(&mut self, who: TravelerIndex, successes: u32) {
        let is_hidden = !self.world.party.travelers[who].has_failed(RollKind::HideCamp);
        self.world.state.camp = Some(if is_hidden { Camp::Hidden } else { Camp::Open });
        self.note(if is_hidden { PartyNote::HidCamp } else { PartyNote::MadeCamp });
        if successes == 0 {
            self.mishap(TravelTable::CampMishaps, who, None);
        }
    }

    /// By a pack's figures, if any has it.
    fn gain_named(&mut self, name: String, count: u32) {
        let plain = Item::new(name);
        let item = match self.tables.gear.named(&plain.name) {
            Some(known) => known.item.clone(),
            None if Supply::RawFood.test()(&plain) => Supply::RawFood.item(1),
            None => plain,
        };
        if item.stacks() {
            self.gain(Item { count, ..item });
        } else {
            (0..count.min(MOST_UNSTACKED)).for_each(|_| self.gain(item.clone()));
        }
    }

    /// Of the animals that were tracked, the one with the most meat is pursued.
    fn hunt(&mut self, tracked: u32, is_killed: bool) {
        let mut animals = Vec::<(PickedRow, Vec<(String, u32)>)>::new();
        for _ in 0..tracked {
            let picked = self.pick_row(TravelTable::Prey);
            let gives = picked.row.as_ref().map(|row| row.play.gives.clone()).unwrap_or_default();
            let rolled = self.roll_amounts(&gives);
            animals.push((picked, rolled));
        }
        let size = |(_, gives): &(PickedRow, Vec<(String, u32)>)| gives.iter().map(|(_, count)| count).sum::<u32>();
        let Some((picked, gives)) = animals.into_iter().max_by_key(size) else { return };
        if picked.row.is_some() {
            self.note_row(TravelTable::Prey, &picked);
        }
        if is_killed && picked.row.is_none_or(|row| row.play.gives.0.is_empty()) {
            let rations = self.world.settings.prey_yield.total(self.dice);
            self.gain(Supply::RawFood.item(rations));
        } else if is_killed {
            gives.into_iter().for_each(|(name, count)| self.gain_named(name, count));
        }
    }

    fn find_scrap(&mut self) {
        let picked = self.pick_row(TravelTable::Scrap);
        self.note_row(TravelTable::Scrap, &picked);
        for (name, count) in self.roll_amounts(&picked.row.map(|row| row.play.gives).unwrap_or_default()) {
            self.gain_named(name, count);
        }
    }

    fn distill(&mut self, has_succeeded: bool) {
        let is_large = self.world.party.count(Supply::LargeStill) > 0;
        let most = if is_large { LARGE_STILL_LITERS } else { SMALL_STILL_LITERS };
        let batch =
            self.take(Supply::PlantMatter, most, if has_succeeded { StockChange::Used } else { StockChange::Lost });
        self.gain(Supply::Alcohol.item(if has_succeeded { batch } else { 0 }));
    }

    fn repair(&mut self, target: RepairTarget, successes: u32) {
        if self.world.needs_part(target) && self.take(Supply::SpareParts, 1, StockChange::Used) == 0 {
            return;
        }
        let name = match target {
            RepairTarget::Vehicle(at, job) => {
                let vehicle = &mut self.world.party.vehicles[at];
                vehicle.sheet.repair(job, successes);
                vehicle.name.clone()
            }
            RepairTarget::Item(kit, id) => {
                let Some(item) = self.world.party.kits_mut().nth(kit).and_then(|kit| kit.get_mut(id)) else { return };
                item.reliability.iter_mut().for_each(|worn| worn.now = (worn.now + successes).min(worn.max));
                item.name.clone()
            }
        };
        self.log.add(TravelEvent::Gear { name, note: GearNote::Repaired, points: successes });
    }

    fn maintain(&mut self, has_succeeded: bool) {
        let Some(at) = self.world.unmaintained_vehicle() else { return };
        let vehicle = &mut self.world.party.vehicles[at];
        vehicle.week = VehicleWeek::Maintained;
        match has_succeeded {
            true => {
                self.log.add(TravelEvent::Gear { name: vehicle.name.clone(), note: GearNote::Maintained, points: 0 })
            }
            false => self.wear_vehicle(at, 1, GearNote::Worn),
        }
    }

    fn rig(&mut self, supply: Supply, successes: u32) {
        if self.take(Supply::SpareParts, 1, StockChange::Used) > 0 {
            self.gain(Item { reliability: Some(Reliability { now: successes, max: successes }), ..supply.item(1) });
        }
    }

    fn note_wear(&mut self, name: String, note: GearNote, points: u32, left: u32) {
        if points > 0 {
            self.log.add(TravelEvent::Gear { name: name.clone(), note, points });
        }
        if points > 0 && left == 0 {
            self.log.add(TravelEvent::Gear { name, note: GearNote::Broken, points: 0 });
        }
    }

    pub(super) fn wear_vehicle(&mut self, at: usize, points: u32, note: GearNote) {
        let vehicle = &mut self.world.party.vehicles[at];
        let points = points.min(vehicle.sheet.reliability);
        vehicle.sheet.reliability -= points;
        let (name, left) = (vehicle.name.clone(), vehicle.sheet.reliability);
        self.note_wear(name, note, points, left);
    }

    /// The item is their own, or a vehicle's weapon.
    pub(super) fn wear_item(&mut self, id: ItemId, who: TravelerIndex, points: u32, note: GearNote) {
        let party = &mut self.world.party;
        let mounted = party.vehicles.iter_mut().map(|vehicle| &mut vehicle.sheet.gear);
        let Some(item) =
            [&mut party.travelers[who].sheet.gear].into_iter().chain(mounted).find_map(|kit| kit.get_mut(id))
        else {
            return;
        };
        let before = item.reliability.map_or(0, |reliability| reliability.now);
        item.wear(points);
        let name = item.name.clone();
        self.note_wear(name, note, points.min(before), before.saturating_sub(points));
    }
}
