//! Adding a vehicle, and changing its figures.

use std::collections::BTreeSet;

use super::{ShownVehicle, VehiclePick};
use crate::{
    files::pack::vehicles::{missing, read_typed},
    language::{LanguagePair, entry_in},
    limits::{VEHICLE_WEAPONS, VEHICLES_PER_CAMPAIGN},
    rules::{
        map::hex::Bearing,
        names::{self, numbered, same},
        sheet::gear::{Item, ItemId},
        vehicle::{Seat, VehicleSheet, figures::VehicleModel},
    },
    table::{
        NameKind, Result, Tx, VehicleId,
        characters::{self, PARTY, STASH, kit},
        fights::{
            self,
            maps::{self, Position},
        },
        packs,
        vehicles::{self, Vehicle, VehicleChangeKind, VehicleRefusal},
    },
};

/// What a new vehicle's weapons come with, besides what is loaded. These figures are ours.
const SPARE_BELTS: u32 = 4;
const SPARE_SHELLS: u32 = 19;
/// A rolled vehicle has an engine, so many seats, and at most so much armor.
const ROLLED_SEATS: u32 = 3;
const ROLLED_ARMOR: u32 = 4;

/// A name that no other vehicle and no character has. An enemy's namesake gets a number, so that no player learns of it.
async fn free_name(tx: &mut Tx<'_>, typed: &str, own: Option<VehicleId>, is_enemy: bool) -> Result<String> {
    let mut others = vehicles::all(tx).await?;
    others.retain(|other| Some(other.id) != own);
    let people = [characters::names(tx).await?, vec![STASH.to_owned(), PARTY.to_owned()]].concat();
    let name = NameKind::Character.new_name(&NameKind::Vehicle.name(typed)?, &people)?;
    let is_taken = |name: &str, with_enemies: bool| {
        others.iter().any(|other| (with_enemies || !other.is_enemy) && same(&other.name, name))
    };
    let name = numbered(&name, |name| is_taken(name, is_enemy));
    if let Some(namesake) = others.iter().find(|other| same(&other.name, &name)) {
        let name = numbered(names::unnumbered(&name), |new| same(new, &name) || is_taken(new, true));
        Vehicle { name, ..Vehicle::load(tx, namesake.id).await? }.save_and_index(tx)?;
    }
    NameKind::Vehicle.name(&name)
}

/// Mounts just these weapons, from its cargo or else new from a pack. Returns the names that are in neither.
async fn mount(tx: &Tx<'_>, vehicle: &mut Vehicle, names: &[&str]) -> Result<Vec<String>> {
    if names.len() > VEHICLE_WEAPONS {
        return Err(VehicleRefusal::TooManyWeapons { limit: VEHICLE_WEAPONS }.into());
    }
    let catalogue = packs::catalogue(tx, names, vehicle.is_enemy).await?;
    let gear = &mut vehicle.sheet.gear;
    let mut mounted: Vec<ItemId> = Vec::new();
    let mut unknown = Vec::new();
    for &name in names {
        let is_meant = |item: &&Item| {
            item.weapon.is_some()
                && !mounted.contains(&item.id)
                && (same(&item.name, name) || same(names::unnumbered(&item.name), name))
        };
        let known = catalogue.named(name).map(|known| &known.item).filter(|item| item.weapon.is_some());
        let held = gear
            .items
            .iter()
            .find(is_meant)
            .or_else(|| gear.named(&known?.name).filter(|item| !mounted.contains(&item.id)));
        match (held.map(|item| item.id), known) {
            (Some(id), _) => mounted.push(id),
            (None, Some(known)) => {
                let item = gear.add(known.clone());
                if let Some(magazine) = item.magazine_mut() {
                    magazine.stow(if magazine.capacity == 1 { SPARE_SHELLS } else { SPARE_BELTS * magazine.capacity });
                }
                mounted.push(item.id);
            }
            (None, None) => unknown.push(name.to_owned()),
        }
    }
    gear.items.sort_by_key(|item| mounted.iter().position(|&id| id == item.id).unwrap_or(usize::MAX));
    vehicle.sheet.mounted = BTreeSet::from_iter(mounted);
    Ok(unknown)
}

/// Names with commas between, or `none`.
fn listed(typed: &str) -> Vec<&str> {
    typed.split([',', ';']).map(str::trim).filter(|name| !name.is_empty() && !same(name, "none")).collect()
}

async fn mount_typed(tx: &Tx<'_>, vehicle: &mut Vehicle, typed: &str) -> Result<()> {
    let unknown = mount(tx, vehicle, &listed(typed)).await?.into_iter().next();
    unknown.map_or(Ok(()), |name| Err(VehicleRefusal::UnknownWeapon { name }.into()))
}

fn with_figures(mut model: VehicleModel, typed: Option<&str>) -> Result<VehicleModel> {
    read_typed(&mut model, typed.unwrap_or_default()).map_err(VehicleRefusal::Figure)?;
    missing(&model.figures).map_or(Ok(model), |field| Err(VehicleRefusal::MissingFigure { field }.into()))
}

#[derive(Clone, Copy, Default)]
pub struct NewVehicle<'a> {
    /// `None` rolls for one.
    pub name: Option<&'a str>,
    /// The pack's vehicle, if the name is another.
    pub model: Option<&'a str>,
    pub figures: Option<&'a str>,
    pub weapons: Option<&'a str>,
    pub is_enemy: bool,
}

pub async fn add(tx: &mut Tx<'_>, new: NewVehicle<'_>) -> Result<ShownVehicle> {
    let mut models = packs::vehicle_models(tx).await?;
    let (model, is_starter) = match new.model.or(new.name) {
        None => {
            models.retain(|(VehicleModel { figures, .. }, _)| {
                figures.fuel.is_some()
                    && figures.seats() >= ROLLED_SEATS
                    && figures.armor.iter().all(|&armor| armor <= ROLLED_ARMOR)
            });
            let rolled = tx.dice.number(models.len().max(1) as u32) as usize - 1;
            models.into_iter().nth(rolled).ok_or(VehicleRefusal::NoModels)?
        }
        Some(typed) if new.model.is_none() && new.figures.is_some() => {
            models.into_iter().find(|(model, _)| same(&model.name, typed)).unwrap_or_default()
        }
        Some(typed) => names::find(typed, models.iter().map(|found| (&found.0.name, found)))
            .map_err(|unmatched| VehicleRefusal::UnknownModel { typed: unmatched.typed, options: unmatched.options })?
            .clone(),
    };
    let model = with_figures(model, new.figures)?;
    let typed_name = new.name.filter(|_| new.model.is_some() || model.name.is_empty());
    NameKind::Vehicle.at_most(VEHICLES_PER_CAMPAIGN, vehicles::all(tx).await?.len() + 1)?;
    let vehicle = Vehicle {
        id: tx.new_id().await?,
        name: free_name(
            tx,
            typed_name.unwrap_or(entry_in(LanguagePair::current().campaign, &model.name)),
            None,
            new.is_enemy,
        )
        .await?,
        is_enemy: new.is_enemy,
        is_starter: is_starter && new.figures.is_none(),
        sheet: VehicleSheet::new(model.figures),
        occupants: Vec::new(),
        offers_roll: false,
    };
    let mut vehicle = vehicle.controlled_by(tx).await?;
    let unknown_weapons = match new.weapons {
        Some(typed) => mount_typed(tx, &mut vehicle, typed).await.map(|()| Vec::new())?,
        None => mount(tx, &mut vehicle, &Vec::from_iter(model.weapons.iter().map(String::as_str))).await?,
    };
    vehicle.label_change(tx, VehicleChangeKind::AddVehicle);
    vehicle.save_and_index(tx)?;
    Ok(ShownVehicle { unknown_weapons, ..ShownVehicle::of(tx, vehicle).await? })
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct VehicleEdit<'a> {
    pub rename: Option<&'a str>,
    pub figures: Option<&'a str>,
    pub weapons: Option<&'a str>,
    pub outside: Option<&'a str>,
    pub reliability: Option<u32>,
    pub faces: Option<Bearing>,
    pub is_stuck: Option<bool>,
    pub is_wrecked: Option<bool>,
    pub runs_on_alcohol: Option<bool>,
    pub is_hidden: Option<bool>,
    pub is_enemy: Option<bool>,
}

pub async fn edit(tx: &mut Tx<'_>, pick: VehiclePick<'_>, edit: VehicleEdit<'_>) -> Result<ShownVehicle> {
    let mut vehicle = pick.own(tx).await?;
    if edit == VehicleEdit::default() {
        return Err(VehicleRefusal::EmptyEdit.into());
    } else if let Some(is_enemy) = edit.is_enemy {
        tx.require_referee()?;
        fights::vehicles::keep_facings(tx).await?;
        vehicle.is_enemy = is_enemy;
    }
    vehicle.label_change(tx, VehicleChangeKind::EditVehicle);
    if let Some(typed) = edit.rename {
        vehicle.name = free_name(tx, typed, Some(vehicle.id), vehicle.is_enemy).await?;
    }
    if edit.figures.is_some() {
        let model = VehicleModel { figures: vehicle.sheet.figures.clone(), ..VehicleModel::default() };
        vehicle.sheet.set_figures(with_figures(model, edit.figures)?.figures);
        vehicle.is_starter = false;
    }
    if let Some(typed) = edit.weapons {
        mount_typed(tx, &mut vehicle, typed).await?;
    }
    let seated = vehicle.crew(tx).await?.iter().filter(|(_, place)| place.seat != Seat::Cargo).count();
    let sheet = &mut vehicle.sheet;
    if seated > sheet.figures.seats() as usize {
        return Err(VehicleRefusal::TooFewSeats { vehicle: vehicle.name }.into());
    }
    if let Some(typed) = edit.outside {
        let ids = listed(typed).into_iter().map(|name| Ok(kit::item(&sheet.gear, name)?.id));
        sheet.outside = ids.collect::<Result<_>>()?;
    }
    sheet.reliability = edit.reliability.unwrap_or(sheet.reliability);
    if sheet.reliability > sheet.figures.reliability {
        return Err(VehicleRefusal::AboveReliability { most: sheet.figures.reliability }.into());
    }
    sheet.is_stuck = edit.is_stuck.unwrap_or(sheet.is_stuck);
    sheet.is_wrecked = edit.is_wrecked.unwrap_or(sheet.is_wrecked);
    sheet.runs_on_alcohol = edit.runs_on_alcohol.unwrap_or(sheet.runs_on_alcohol);
    vehicle.save_and_index(tx)?;
    if let Some(is_hidden) = edit.is_hidden {
        fights::vehicles::set_hidden(tx, vehicle.id, is_hidden).await?;
    }
    if edit.faces.is_some() {
        let placed = fights::vehicles::bring_in(tx, vehicle.id).await?.filter(|own| own.position.hex.is_some());
        let own = placed.ok_or_else(|| VehicleRefusal::NotOnMap { vehicle: vehicle.name.clone() })?;
        maps::set_positions(tx, vec![(own.combatant_ref, Position { faces: edit.faces, ..own.position })]).await?;
    }
    ShownVehicle::of(tx, vehicle).await
}
