//! A journey with its sheets, vehicles and stash, as the rules take them, and storing what they change.

use super::{Journey, ShiftInProgress, TravelOrder, TravelPlans, TravelRefusal, TravelerRolls};
use crate::{
    limits::{CONVOY_VEHICLES, TRAVELERS},
    rules::{
        calendar::Calendar,
        notation::Notation,
        sheet::gear::Kit,
        skill::Stat,
        travel::{
            Expedition, Party, PartyVehicle, Traveler, TravelerDay, TravelerIndex,
            events::EventLog,
            rolls::{FinishedRoll, RollKind},
            tasks::Activity,
        },
        vehicle::Seat,
    },
    table::{
        Result, ShiftId, Tx, UserId, VehicleId,
        characters::{self, AnyCharacter, Character, kit::Stash},
        journal::{
            self, JournalContent,
            travel::{LoggedTraveler, TravelLog},
        },
        packs,
        rolls::passive::{self, PassiveRoller},
        time,
        vehicle_actions::seats,
        vehicles::{self, Vehicle},
    },
};

pub(super) struct OpenJourney {
    pub journey: Journey,
    pub plans: TravelPlans,
    pub order: Option<TravelOrder>,
    pub ordered_after: Option<u64>,
    pub world: Expedition,
    /// These three are as they were loaded, in the order of the party's.
    pub characters: Vec<Character>,
    pub vehicles: Vec<Vehicle>,
    stash: Kit,
    /// More would travel than the limits allow. Only the first ones do.
    pub has_too_many_people: bool,
    pub has_too_many_vehicles: bool,
}

/// The oldest first, and one more than the limit at most.
async fn traveling_characters(tx: &Tx<'_>, journey: &Journey) -> Result<Vec<Character>> {
    let mut ids = Vec::from_iter(characters::listed(tx, false).await?.into_iter().map(|listed| listed.id));
    ids.sort();
    let mut found = Vec::new();
    for id in ids.into_iter().filter(|id| !journey.left_out.contains(id)) {
        let character: Option<Character> = AnyCharacter::read(tx, id).await?.and_then(|any| any.of_game().ok());
        found.extend(character.filter(|character| !character.sheet().dead));
        if found.len() > TRAVELERS {
            break;
        }
    }
    Ok(found)
}

async fn traveling_vehicles(tx: &Tx<'_>, journey: &Journey) -> Result<Vec<Vehicle>> {
    let mut found = Vec::new();
    for listed in
        vehicles::all(tx).await?.iter().filter(|listed| !listed.is_enemy && !journey.parked.contains(&listed.id))
    {
        found.extend(tx.get::<Vehicle>(listed.id).await?.filter(|vehicle| !vehicle.sheet.is_wrecked));
        if found.len() > CONVOY_VEHICLES {
            break;
        }
    }
    Ok(found)
}

impl OpenJourney {
    /// Even one that is over.
    pub async fn read(tx: &Tx<'_>) -> Result<Option<Self>> {
        match tx.get::<Journey>("").await? {
            Some(journey) => Self::of(tx, journey).await.map(Some),
            None => Ok(None),
        }
    }

    /// With `pressed`, only if it is still at that shift.
    pub async fn load(tx: &Tx<'_>, pressed: Option<ShiftId>) -> Result<Self> {
        let journey =
            tx.get::<Journey>("").await?.filter(|journey| !journey.state.is_over).ok_or(TravelRefusal::NoJourney)?;
        if pressed.is_some_and(|shift| shift != journey.shift) {
            return Err(TravelRefusal::Outdated.into());
        }
        Self::of(tx, journey).await
    }

    pub async fn of(tx: &Tx<'_>, journey: Journey) -> Result<Self> {
        let plans: TravelPlans = tx.get("").await?.unwrap_or_default();
        let mut waiting: ShiftInProgress =
            tx.get("").await?.filter(|waiting: &ShiftInProgress| waiting.shift == journey.shift).unwrap_or_default();
        let mut characters = traveling_characters(tx, &journey).await?;
        let mut vehicles = traveling_vehicles(tx, &journey).await?;
        let (has_too_many_people, has_too_many_vehicles) =
            (characters.len() > TRAVELERS, vehicles.len() > CONVOY_VEHICLES);
        characters.truncate(TRAVELERS);
        vehicles.truncate(CONVOY_VEHICLES);
        let traveler = |character: &Character| {
            let TravelerRolls { rolls, begun, ruled } = waiting.travelers.remove(&character.id).unwrap_or_default();
            let drives = |vehicle: &Vehicle| {
                character.vehicle == Some(vehicle.id)
                    && vehicle.place_of(character.id).is_some_and(|place| place.seat == Seat::Driver)
            };
            Traveler {
                sheet: character.sheet().clone(),
                day: journey.days.get(&character.id).copied().unwrap_or_default(),
                plan: plans.plans.get(&character.id).cloned().unwrap_or_default(),
                fired: character.fired.clone(),
                seat: vehicles.iter().position(drives),
                ruled,
                rolls,
                begun,
            }
        };
        let party_vehicle = |vehicle: &Vehicle| PartyVehicle {
            name: vehicle.name.clone(),
            sheet: vehicle.sheet.clone(),
            week: journey.weeks.get(&vehicle.id).copied().unwrap_or_default(),
        };
        let travelers = characters.iter().map(traveler).collect();
        let Stash(stash) = Stash::load(tx).await?;
        let world = Expedition {
            party: Party { travelers, vehicles: vehicles.iter().map(party_vehicle).collect(), stash: stash.clone() },
            state: journey.state.clone(),
            calendar: time::now(tx).await?.calendar,
            settings: tx.settings.travel.clone(),
            rules: tx.settings.rules,
            terrain: packs::terrain_figures(tx).await?,
        };
        let ShiftInProgress { order, ordered_after, .. } = waiting;
        Ok(Self {
            journey,
            plans,
            order,
            ordered_after,
            world,
            characters,
            vehicles,
            stash,
            has_too_many_people,
            has_too_many_vehicles,
        })
    }

    pub fn need_within_limits(&self) -> Result<()> {
        match (self.has_too_many_people, self.has_too_many_vehicles) {
            (true, _) => Err(TravelRefusal::TooManyTravelers.into()),
            (_, true) => Err(TravelRefusal::TooManyVehicles.into()),
            _ => Ok(()),
        }
    }

    pub fn player(&self, who: TravelerIndex) -> UserId {
        self.characters[who].owner.as_ref().map(|owner| owner.id).unwrap_or_default()
    }

    pub fn place_of(&self, character: &Character) -> Result<TravelerIndex> {
        let place = self.characters.iter().position(|other| other.id == character.id);
        Ok(place.ok_or_else(|| TravelRefusal::NotTraveling { name: character.name.clone() })?)
    }

    /// The named character, or else the caller's own. The caller must be allowed to play them.
    pub async fn own(&self, tx: &Tx<'_>, name: Option<&str>) -> Result<TravelerIndex> {
        self.place_of(&characters::own_any(tx, name).await?.of_game()?)
    }

    /// Stores the rolls and the order of the shift that is under way, if they have changed.
    pub async fn save_progress(&self, tx: &mut Tx<'_>) -> Result<()> {
        let own = |(character, traveler): (&Character, &Traveler)| {
            (
                character.id,
                TravelerRolls { rolls: traveler.rolls.clone(), begun: traveler.begun, ruled: traveler.ruled },
            )
        };
        let all = self.characters.iter().zip(&self.world.party.travelers).map(own);
        let travelers = all.filter(|(_, rolls)| *rolls != TravelerRolls::default()).collect();
        let progress = ShiftInProgress {
            shift: self.journey.shift,
            order: self.order,
            travelers,
            ordered_after: self.ordered_after,
        };
        if tx.get::<ShiftInProgress>("").await?.as_ref() != Some(&progress) {
            tx.put("", &progress)?;
        }
        Ok(())
    }

    /// Stores the journey, and each sheet, vehicle and stash that has changed.
    pub fn save(&mut self, tx: &mut Tx<'_>) -> Result<()> {
        let Party { travelers, vehicles, stash } = &self.world.party;
        for (character, traveler) in self.characters.iter_mut().zip(travelers) {
            if *character.sheet() != traveler.sheet || character.fired != traveler.fired {
                character.sheet_mut().clone_from(&traveler.sheet);
                character.fired.clone_from(&traveler.fired);
                character.save(tx)?;
            }
        }
        for (vehicle, now) in self.vehicles.iter_mut().zip(vehicles).filter(|(vehicle, now)| vehicle.sheet != now.sheet)
        {
            vehicle.sheet.clone_from(&now.sheet);
            vehicle.save(tx)?;
        }
        if self.stash != *stash {
            self.stash.clone_from(stash);
            tx.put("", &Stash(stash.clone()))?;
        }
        let days = self.characters.iter().zip(travelers).map(|(character, traveler)| (character.id, traveler.day));
        let journey = &mut self.journey;
        journey.days = days.filter(|&(_, day)| day != TravelerDay::default()).collect();
        journey.weeks = self.vehicles.iter().zip(vehicles).map(|(vehicle, now)| (vehicle.id, now.week)).collect();
        journey.place.take_if(|_| journey.state.hexes != self.world.state.hexes);
        journey.state.clone_from(&self.world.state);
        Ok(tx.put("", &*journey)?)
    }

    /// Takes people out of the vehicles that they have parted from. The journey must be saved first.
    pub async fn unseat_parted(&self, tx: &mut Tx<'_>) -> Result<()> {
        let Journey { left_out, parked, .. } = &self.journey;
        for id in Vec::from_iter(self.characters.iter().map(|character| character.id).chain(left_out.iter().copied())) {
            let character: Option<Character> = AnyCharacter::read(tx, id).await?.and_then(|any| any.of_game().ok());
            let Some(mut character) = character else { continue };
            let has_parted = |vehicle: VehicleId| match left_out.contains(&id) {
                true => self.vehicles.iter().any(|traveling| traveling.id == vehicle),
                false => parked.contains(&vehicle),
            };
            if character.vehicle.is_some_and(has_parted) {
                seats::get_out(tx, &mut character).await?;
            }
        }
        Ok(())
    }

    /// Whether the shift that is under way has rolls, which another order or a jump in time would lose.
    pub fn has_rolls(&self) -> bool {
        self.running_order().is_some() && self.world.party.travelers.iter().any(|traveler| !traveler.rolls.is_empty())
    }

    pub fn log(&self, from: Calendar, shifts: u32, activity: Option<Activity>, events: EventLog) -> TravelLog {
        let person = |(who, character): (TravelerIndex, &Character)| LoggedTraveler {
            id: character.id,
            name: character.name.clone(),
            player: self.player(who),
        };
        let people = self.characters.iter().enumerate().map(person).collect();
        TravelLog { from, sky: from.sky(self.world.settings.light), shifts, activity, people, events }
    }

    /// Time has passed: the log goes into the day's, the rolls into the history, and everything is stored.
    pub async fn save_after(&mut self, tx: &mut Tx<'_>, log: &TravelLog, rolls: Vec<FinishedRoll>) -> Result<()> {
        for FinishedRoll { who, kind, roll } in rolls {
            let roller = PassiveRoller { owner: None, character: Some(&self.characters[who]), is_hidden: false };
            let notation = Notation { stat: Some(Stat::Skill(kind.skill())), ..Notation::default() };
            passive::keep(tx, roller, roll, &[], &notation, kind == RollKind::Watch).await?;
        }
        if !self.world.state.is_over {
            self.journey.today.get_or_insert_with(|| log.emptied()).extend(log);
        }
        if self.world.calendar.days != log.from.days {
            self.close_day(tx).await?;
        }
        if log.shifts > 0 {
            self.journey.shift = tx.new_id().await?;
            self.ordered_after = None;
        }
        self.save(tx)?;
        self.save_progress(tx).await?;
        time::set(tx, self.world.calendar, self.world.state.encounters.first().map(|encounter| encounter.sky))
    }

    pub async fn close_day(&mut self, tx: &mut Tx<'_>) -> Result<()> {
        match self.journey.today.take() {
            Some(day) => journal::write(tx, JournalContent::Day(day), false).await.map(drop),
            None => Ok(()),
        }
    }

    /// The caller is the referee to call on from now on.
    pub fn note_referee(&mut self, tx: &mut Tx<'_>) -> Result<()> {
        if std::mem::replace(&mut self.plans.referee, tx.caller.person.id) != self.plans.referee {
            tx.put("", &self.plans)?;
        }
        Ok(())
    }
}
