//! Filling and emptying a vehicle's tank.

use super::{ShownVehicle, VehiclePick};
use crate::{
    rules::{
        names::{normalize, same},
        sheet::gear::Kit,
        vehicle::figures::Liters,
    },
    table::{
        Result, Tx,
        characters::kit::Stash,
        vehicles::{Vehicle, VehicleChangeKind, VehicleRefusal},
    },
};

/// Takes up to so many pieces of an item out of a kit, and says how many there were.
pub(super) fn take(kit: &mut Kit, name: &str, most: u32) -> u32 {
    let Some((id, count)) = kit.named(name).map(|item| (item.id, item.count.min(most))) else { return 0 };
    kit.take(id, Some(count)).map_or(0, |taken| taken.count)
}

/// As [`take`], from its cargo and then, for the party's vehicle, from the stash. The caller saves the vehicle.
pub(super) async fn take_supplies(tx: &mut Tx<'_>, vehicle: &mut Vehicle, name: &str, most: u32) -> Result<u32> {
    let from_cargo = take(&mut vehicle.sheet.gear, name, most);
    let mut stash = if vehicle.is_enemy { Stash::default() } else { Stash::load(tx).await? };
    let from_stash = take(&mut stash.0, name, most - from_cargo);
    if from_stash > 0 {
        tx.put("", &stash)?;
    }
    Ok(from_cargo + from_stash)
}

/// `typed` is `20` to add, `-5` to take out, `=40` or `full`. With none, it is filled from the fuel that is carried.
pub async fn change(tx: &mut Tx<'_>, pick: VehiclePick<'_>, typed: Option<&str>) -> Result<ShownVehicle> {
    let mut vehicle = pick.own(tx).await?;
    let name = vehicle.name.clone();
    let kind = vehicle.sheet.fuel_kind().ok_or_else(|| VehicleRefusal::NoTank { vehicle: name.clone() })?;
    let (fuel, tank) = (vehicle.sheet.fuel, vehicle.sheet.tank());
    let new = match typed.map(normalize) {
        Some(word) if same(&word, "full") => Some(tank.0),
        Some(word) if same(&word, "empty") => Some(0),
        Some(typed) => {
            let amount = typed.strip_prefix(['+', '-', '=']).unwrap_or(&typed);
            let Liters(amount) =
                Liters::read(amount).ok_or_else(|| VehicleRefusal::NotLiters { typed: typed.clone() })?;
            match typed.chars().next() {
                Some('=') => Some(amount),
                Some('-') => fuel.0.checked_sub(amount),
                _ => Some(fuel.0 + amount),
            }
        }
        None => match u32::try_from((tank.0 - fuel.0) / Liters::ONE.0).unwrap_or(0) {
            0 => None,
            room => match take_supplies(tx, &mut vehicle, kind.into(), room).await? {
                0 => return Err(VehicleRefusal::NoFuelAtHand { vehicle: name, kind }.into()),
                liters => Some(fuel.0 + u64::from(liters) * Liters::ONE.0),
            },
        },
    };
    vehicle.sheet.fuel =
        new.map(Liters).filter(|&new| new <= tank).ok_or(VehicleRefusal::TankRoom { vehicle: name, fuel, tank })?;
    vehicle.label_change(tx, VehicleChangeKind::Fuel);
    vehicle.save(tx)?;
    ShownVehicle::of(tx, vehicle).await
}
