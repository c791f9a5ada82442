//! A campaign's vehicles, and who is aboard.

use serde::{Deserialize, Serialize};

use crate::{
    engine::import::{self, CampaignImport, ImportBounds, ImportError},
    engine::{
        erasure::{ErasedUser, UserRelation},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    limits::{VEHICLE_OCCUPANTS, VEHICLES_PER_CAMPAIGN},
    rules::{
        names::{normalize, same},
        sheet::gear::{Item, ItemId, Reliability},
        vehicle::{
            Place, Seat, Stopped, VehicleSheet,
            figures::{FuelKind, Liters},
            repair::RepairJob,
        },
    },
    store::ScanDirection,
    table::{
        AccessRefusal, CharacterId, NameKind, Result, Tx, VehicleId,
        characters::{Character, kit::Stash},
    },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Vehicle {
    pub id: VehicleId,
    pub name: String,
    /// Only referees use it and see its figures.
    pub is_enemy: bool,
    /// Its figures are the starter pack's.
    pub is_starter: bool,
    pub sheet: VehicleSheet,
    pub(in crate::table) occupants: Vec<(CharacterId, Place)>,
    /// It has been driven without a map, and Driving has not been rolled for that.
    #[serde(default)]
    pub(in crate::table) offers_roll: bool,
}

impl Record for Vehicle {
    const KIND: &'static str = "vehicle";
    const KEY: RecordKey = RecordKey::Id;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::megabytes(1));
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        NameKind::Vehicle.name(&self.name).is_ok() && self.occupants.len() <= VEHICLE_OCCUPANTS && self.sheet.is_valid()
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }

    fn import(mut self, id: &str, import: &mut CampaignImport) -> Result<(), ImportError> {
        import::require(self.id.to_string() == id)?;
        self.name = normalize(&self.name);
        import.count("vehicles", VEHICLES_PER_CAMPAIGN)?;
        import.put(id, &self.listing())?;
        import.put(id, &self)
    }
}
register_record!(Vehicle);

/// Index, under the vehicle's id.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct VehicleListing {
    pub id: VehicleId,
    pub name: String,
    pub is_enemy: bool,
}

impl Record for VehicleListing {
    const KIND: &'static str = "vehicle-name";
    const KEY: RecordKey = RecordKey::Id;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Rebuilt;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(VehicleListing);

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum VehicleChangeKind {
    AddVehicle,
    EditVehicle,
    RemoveVehicle,
    Seat,
    Fuel,
    Drive,
    RepairVehicle,
}

#[derive(Debug)]
pub enum VehicleRefusal {
    Gone,
    /// The caller is aboard none, and may use none or several.
    Which {
        names: Vec<String>,
    },
    NeedsCharacter,
    UnknownModel {
        typed: String,
        options: Vec<String>,
    },
    NoModels,
    Figure(crate::files::pack::vehicles::BadFigure),
    MissingFigure {
        field: &'static str,
    },
    UnknownWeapon {
        name: String,
    },
    TooManyWeapons {
        limit: usize,
    },
    EmptyEdit,
    SeatTaken {
        vehicle: String,
        seat: Seat,
    },
    /// The seats that are taken would no longer be there.
    TooFewSeats {
        vehicle: String,
    },
    Full {
        vehicle: String,
    },
    TooManyInFight {
        limit: usize,
    },
    NotAboard {
        name: String,
    },
    TooFarToBoard {
        name: String,
        vehicle: String,
    },
    NotDriver {
        name: String,
        vehicle: String,
    },
    NoDriver {
        vehicle: String,
    },
    Stopped {
        vehicle: String,
        cause: Stopped,
    },
    HiddenAsCrew,
    BetweenPersonAndVehicle,
    GunnerReadies {
        name: String,
    },
    MustMove,
    AlreadyRolled,
    NotEmpty {
        vehicle: String,
    },
    AboveReliability {
        most: u32,
    },
    NoWayToDrive,
    NotOnMap {
        vehicle: String,
    },
    NoTank {
        vehicle: String,
    },
    NotLiters {
        typed: String,
    },
    TankRoom {
        vehicle: String,
        fuel: Liters,
        tank: Liters,
    },
    NoFuelAtHand {
        vehicle: String,
        kind: FuelKind,
    },
    NothingToRepair {
        vehicle: String,
        job: Option<RepairJob>,
    },
    NeedsPart,
    /// Someone inside can be hit only through the vehicle.
    Shielded {
        name: String,
        vehicle: String,
    },
    /// The option suits only a person, or only a vehicle.
    WrongKindOfTarget {
        is_vehicle: bool,
    },
    OneFacing,
    WheelsNeedSide,
}

impl Vehicle {
    pub(in crate::table) async fn load(tx: &Tx<'_>, id: VehicleId) -> Result<Self> {
        Ok(tx.get(id).await?.ok_or(VehicleRefusal::Gone)?)
    }

    /// The one that a character is aboard, and their place in it.
    pub(in crate::table) async fn of<S>(tx: &Tx<'_>, character: &Character<S>) -> Result<Option<(Self, Place)>> {
        let Some(id) = character.vehicle else { return Ok(None) };
        Ok(tx.get::<Self>(id).await?.and_then(|vehicle| vehicle.place_of(character.id).map(|place| (vehicle, place))))
    }

    /// One that the caller may know the figures of. With no name, the party's only one.
    pub(in crate::table) async fn find(tx: &Tx<'_>, typed: Option<&str>) -> Result<Self> {
        let all = visible(tx).await?;
        let party = Vec::from_iter(all.iter().filter(|listed| !listed.is_enemy));
        let id = match (typed, &all[..], &party[..]) {
            (Some(typed), ..) => NameKind::Vehicle.find(typed, all.iter().map(|listed| (&listed.name, listed.id)))?,
            (None, [only], _) | (None, _, &[only]) => only.id,
            _ => {
                return Err(VehicleRefusal::Which { names: all.into_iter().map(|listed| listed.name).collect() }.into());
            }
        };
        Self::load(tx, id).await
    }

    pub(in crate::table) fn place_of(&self, character: CharacterId) -> Option<Place> {
        self.occupants.iter().find(|(id, _)| *id == character).map(|&(_, place)| place)
    }

    /// Those aboard whose sheets are still there, the driver first.
    pub(in crate::table) async fn crew(&self, tx: &Tx<'_>) -> Result<Vec<(Character, Place)>> {
        let mut crew = Vec::new();
        for &(id, place) in &self.occupants {
            let character = Character::load(tx, id).await?.filter(|character| character.vehicle == Some(self.id));
            crew.extend(character.map(|character| (character, place)));
        }
        crew.sort_by_key(|(_, place)| place.seat);
        Ok(crew)
    }

    /// The party's vehicles are for referees and all who have a character.
    pub(in crate::table) async fn is_open_to(&self, tx: &Tx<'_>) -> Result<bool> {
        Ok(tx.is_referee() || !self.is_enemy && Stash::is_open_to(tx).await?)
    }

    pub(in crate::table) async fn controlled_by(self, tx: &Tx<'_>) -> Result<Self> {
        match self.is_open_to(tx).await? {
            true => Ok(self),
            false if self.is_enemy => Err(AccessRefusal::RefereesOnly.into()),
            false => Err(VehicleRefusal::NeedsCharacter.into()),
        }
    }

    pub(in crate::table) fn need_to_run(&self) -> Result<()> {
        self.sheet
            .stopped()
            .map_or(Ok(()), |cause| Err(VehicleRefusal::Stopped { vehicle: self.name.clone(), cause }.into()))
    }

    /// As the gear that takes the wear of a roll.
    pub(in crate::table) fn as_tool(&self) -> Item {
        let reliability = Reliability { now: self.sheet.reliability, max: self.sheet.figures.reliability };
        Item { id: ItemId(self.id.0), reliability: Some(reliability), ..Item::new(self.name.clone()) }
    }

    fn listing(&self) -> VehicleListing {
        VehicleListing { id: self.id, name: self.name.clone(), is_enemy: self.is_enemy }
    }

    pub(in crate::table) fn label_change(&self, tx: &mut Tx<'_>, kind: VehicleChangeKind) {
        tx.label_change(kind, (!self.is_enemy).then(|| self.name.clone()));
        tx.journal.private |= self.is_enemy;
    }

    pub(in crate::table) fn save(&mut self, tx: &mut Tx<'_>) -> Result<()> {
        let VehicleSheet { gear, mounted, outside, .. } = &mut self.sheet;
        gear.readied = None;
        gear.check()?;
        [mounted, outside].into_iter().for_each(|ids| ids.retain(|&id| gear.get(id).is_some()));
        Ok(tx.put(self.id, self)?)
    }

    pub(in crate::table) fn save_and_index(&mut self, tx: &mut Tx<'_>) -> Result<()> {
        tx.put(self.id, &self.listing())?;
        self.save(tx)
    }
}

/// A gunner's sheet with their vehicle's weapons on it, and the first of those in hand. Anyone else's is unchanged.
pub(in crate::table) async fn with_mounted_weapons(tx: &Tx<'_>, mut character: Character) -> Result<Character> {
    let aboard = Vehicle::of(tx, &character).await?;
    let Some((vehicle, _)) = aboard.filter(|(vehicle, place)| place.seat == Seat::Gunner && !vehicle.sheet.is_wrecked)
    else {
        return Ok(character);
    };
    let weapons = Vec::from_iter(vehicle.sheet.weapons().cloned());
    let gunners = vehicle.occupants.iter().filter(|(_, place)| place.seat == Seat::Gunner);
    let own = gunners.take_while(|(id, _)| *id != character.id).count();
    character.mounted = weapons.iter().map(|weapon| weapon.id).collect();
    let gear = &mut character.sheet_mut().gear;
    gear.items.retain(|item| weapons.iter().all(|weapon| weapon.id != item.id && !same(&weapon.name, &item.name)));
    gear.readied = weapons.get(own).or(weapons.first()).map(|weapon| weapon.id).or(gear.readied);
    gear.items.extend(weapons);
    Ok(character)
}

pub(in crate::table) async fn all(tx: &Tx<'_>) -> Result<Vec<VehicleListing>> {
    let found = tx.scan::<VehicleListing>("", None, ScanDirection::Ascending, VEHICLES_PER_CAMPAIGN).await?;
    Ok(found.into_iter().map(|(_, listed)| listed).collect())
}

/// Players are not told of the enemy's.
pub(in crate::table) async fn visible(tx: &Tx<'_>) -> Result<Vec<VehicleListing>> {
    Ok(all(tx).await?.into_iter().filter(|listed| !listed.is_enemy || tx.is_referee()).collect())
}

pub async fn names(tx: &Tx<'_>) -> Result<Vec<String>> {
    Ok(visible(tx).await?.into_iter().map(|listed| listed.name).collect())
}
