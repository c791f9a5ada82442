//! Food, water and the other things that travel uses up, wherever the party keeps them.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{
    Party, ShiftRun, TravelerIndex,
    events::{PartyNote, StockChange, TravelEvent},
};
use crate::rules::{
    names::{fold, unnumbered},
    sheet::gear::{Item, Kit, Weight},
    vehicle::figures::FuelKind,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Supply {
    /// Ready to eat.
    Food,
    RawFood,
    Water,
    PlantMatter,
    SpareParts,
    Antibiotics,
    Gasoline,
    Diesel,
    Alcohol,
    FishingGear,
    SmallStill,
    LargeStill,
    Compass,
    WarmClothes,
}

impl Supply {
    /// The names by which an item counts as it, singular or plural. A new item gets the first.
    const fn names(self) -> &'static [&'static str] {
        match self {
            Self::Food => &["Cooked food", "Food ration", "ration", "food", "field ration", "MRE", "domestic food"],
            Self::RawFood => &["Raw food", "wild food"],
            Self::Water => &["Water ration", "water"],
            Self::PlantMatter => &["Plant matter"],
            Self::SpareParts => &["Spare parts"],
            Self::Antibiotics => &["Antibiotics"],
            Self::Gasoline => &["Gasoline", "petrol"],
            Self::Diesel => &["Diesel"],
            Self::Alcohol => &["Alcohol", "alcohol fuel"],
            Self::FishingGear => &["Fishing gear", "fishing rod", "fishing net"],
            Self::SmallStill => &["Small still", "still"],
            Self::LargeStill => &["Large still"],
            Self::Compass => &["Compass"],
            Self::WarmClothes => &["Winter coat", "parka", "winter clothes", "thermal fatigues"],
        }
    }

    pub const fn of_fuel(kind: FuelKind) -> Self {
        match kind {
            FuelKind::Gasoline => Self::Gasoline,
            FuelKind::Diesel => Self::Diesel,
            FuelKind::Alcohol => Self::Alcohol,
        }
    }

    /// Tells the items that are of it, and work.
    pub fn test(self) -> impl Fn(&Item) -> bool {
        let key = |name: &str| fold(name).trim_end_matches('s').to_owned();
        let keys = Vec::from_iter(self.names().iter().map(|name| key(name)));
        move |item: &Item| {
            item.count > 0
                && item.reliability.is_none_or(|reliability| reliability.now > 0)
                && keys.contains(&key(unnumbered(&item.name)))
        }
    }

    /// The weights are those of the starter pack.
    pub fn item(self, count: u32) -> Item {
        let weight = match self {
            Self::Gasoline | Self::Diesel | Self::Alcohol | Self::FishingGear => 250,
            Self::Food | Self::RawFood | Self::Water => 500,
            Self::SmallStill => 20_000,
            _ => 1000,
        };
        Item { count, weight: Weight(weight), ..Item::new(self.names()[0].to_owned()) }
    }
}

/// Takes up to `most` pieces. Returns how many there were of each item.
pub(super) fn take_from(kit: &mut Kit, supply: Supply, most: u32) -> Vec<Item> {
    let is_wanted = supply.test();
    let mut taken = Vec::new();
    let mut left = most;
    while let Some((id, count)) =
        kit.items.iter().find(|item| left > 0 && is_wanted(item)).map(|item| (item.id, item.count))
    {
        taken.extend(kit.take(id, Some(count.min(left))));
        left -= count.min(left);
    }
    taken
}

impl Party {
    /// The stash and the cargo before anyone's own.
    pub fn kits(&self) -> impl Iterator<Item = &Kit> {
        let cargo = self.vehicles.iter().map(|vehicle| &vehicle.sheet.gear);
        [&self.stash].into_iter().chain(cargo).chain(self.travelers.iter().map(|traveler| &traveler.sheet.gear))
    }

    pub(super) fn kits_mut(&mut self) -> impl Iterator<Item = &mut Kit> {
        let cargo = self.vehicles.iter_mut().map(|vehicle| &mut vehicle.sheet.gear);
        [&mut self.stash]
            .into_iter()
            .chain(cargo)
            .chain(self.travelers.iter_mut().map(|traveler| &mut traveler.sheet.gear))
    }

    pub fn count(&self, supply: Supply) -> u32 {
        let is_wanted = supply.test();
        self.kits()
            .flat_map(|kit| &kit.items)
            .filter(|item| is_wanted(item))
            .map(|item| item.count)
            .fold(0, u32::saturating_add)
    }

    /// Moves the food and the water from the vehicles to the stash, if it has room.
    pub fn unload_rations(&mut self) {
        let mut unloaded = self.clone();
        for vehicle in &mut unloaded.vehicles {
            for supply in [Supply::Food, Supply::RawFood, Supply::Water] {
                take_from(&mut vehicle.sheet.gear, supply, u32::MAX)
                    .into_iter()
                    .for_each(|item| _ = unloaded.stash.add(item));
            }
        }
        if unloaded.stash.check().is_ok() {
            *self = unloaded;
        }
    }

    /// For how many days the food, raw or not, or the water lasts. Today is the first.
    pub fn days_of(&self, supply: Supply) -> u32 {
        let raw = if supply == Supply::Food { self.count(Supply::RawFood) } else { 0 };
        self.count(supply).saturating_add(raw).checked_div(self.travelers.len() as u32).unwrap_or(0)
    }
}

impl ShiftRun<'_> {
    fn note_taken(&mut self, taken: Vec<Item>, change: StockChange) -> u32 {
        let count = taken.iter().map(|item| item.count).sum();
        taken
            .into_iter()
            .for_each(|item| self.log.add(TravelEvent::Stock { change, item: item.name, count: item.count }));
        count
    }

    /// Takes up to `most` pieces from the party, and says how many there were.
    pub(super) fn take(&mut self, supply: Supply, most: u32, change: StockChange) -> u32 {
        let party = &mut self.world.party;
        let shared = 1 + party.vehicles.len();
        let mut taken = Vec::<Item>::new();
        for (at, kit) in party.kits_mut().enumerate() {
            let left = most - taken.iter().map(|item| item.count).sum::<u32>();
            if left > 0 && at.checked_sub(shared).is_none_or(|who| !self.left_behind.contains(&who)) {
                taken.extend(take_from(kit, supply, left));
            }
        }
        self.note_taken(taken, change)
    }

    /// Says whether their own pack had one.
    pub(super) fn use_own(&mut self, who: TravelerIndex, supply: Supply) -> bool {
        let taken = take_from(&mut self.sheet(who).gear, supply, 1);
        self.note_taken(taken, StockChange::Used) > 0
    }

    /// Puts it in the stash.
    pub(super) fn gain(&mut self, item: Item) {
        if item.count == 0 {
            return;
        }
        let mut stash = self.world.party.stash.clone();
        let count = item.count;
        let name = stash.add(item).name.clone();
        stash.readied = self.world.party.stash.readied;
        if stash.check().is_err() {
            return self.note(PartyNote::NoRoom);
        }
        self.world.party.stash = stash;
        self.log.add(TravelEvent::Stock { change: StockChange::Gained, item: name, count });
    }
}
