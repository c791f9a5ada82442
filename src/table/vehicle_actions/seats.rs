//! Getting into and out of a vehicle, and changing seats.

use super::{ShownVehicle, VehiclePick};
use crate::{
    limits::VEHICLE_OCCUPANTS,
    rules::{
        combat::{
            actions::{ActionsLeft, CombatAction},
            mark::CombatantState,
            situation::Cover,
        },
        vehicle::{Place, Seat},
    },
    table::{
        CharacterId, Result, Tx, VehicleId,
        characters::Character,
        fights::{
            self, FightRefusal, acting, actions,
            links::{self, Combatant},
            maps::{self, Position},
            people,
        },
        vehicles::{Vehicle, VehicleChangeKind, VehicleRefusal},
    },
};

pub struct SeatChange {
    pub vehicle: ShownVehicle,
    /// Each who moved, and their place. `None` is out of the vehicle.
    pub people: Vec<(String, Option<Place>)>,
    pub left: Option<ActionsLeft>,
    /// It concerns an enemy's vehicle, or an NPC.
    pub is_secret: bool,
}

async fn in_fight(tx: &Tx<'_>, character: &Character) -> Result<Option<Combatant>> {
    Ok(links::combatants(tx).await?.into_iter().find(|who| who.sheet == Some(character.id)))
}

/// Once a fight has begun, it is a slow action.
async fn count_action(tx: &mut Tx<'_>, character: &Character) -> Result<Option<ActionsLeft>> {
    if links::round(tx).await? == 0 {
        Ok(None)
    } else {
        actions::take_for_sheet(tx, character.id, CombatAction::ChangeSeat).await
    }
}

/// They stay in the hex where the vehicle is.
pub(in crate::table) async fn get_out(tx: &mut Tx<'_>, character: &mut Character) -> Result<()> {
    let Some((mut vehicle, _)) = Vehicle::of(tx, character).await? else { return Ok(()) };
    if let Some(own) = in_fight(tx, character).await? {
        fights::vehicles::bring_in(tx, vehicle.id).await?;
        own.combatant_ref.unmark(tx, &[CombatantState::BailingOut]).await?;
    }
    vehicle.occupants.retain(|(id, _)| *id != character.id);
    vehicle.save(tx)?;
    character.vehicle = None;
    character.save(tx)
}

/// On a map, a player's character must be in the vehicle's hex once the fight has begun.
async fn go_to(tx: &mut Tx<'_>, character: &Character, vehicle: &Vehicle) -> Result<()> {
    let Some(own) = in_fight(tx, character).await? else { return Ok(()) };
    own.combatant_ref.unmark(tx, &[CombatantState::Prone]).await?;
    own.combatant_ref.mark_cover(tx, Cover::default()).await?;
    let (_, vehicles, _) = links::combatants_and_map(tx).await?;
    let hex = vehicles.iter().find(|other| other.vehicle == Some(vehicle.id)).and_then(|other| other.position.hex);
    if hex == own.position.hex {
        return Ok(());
    } else if own.position.hex.is_some() && !tx.is_referee() && links::round(tx).await? > 0 {
        return Err(VehicleRefusal::TooFarToBoard { name: own.name, vehicle: vehicle.name.clone() }.into());
    }
    maps::set_positions(tx, vec![(own.combatant_ref, Position::at(hex.or(own.position.hex)))]).await
}

async fn seat_one(
    tx: &mut Tx<'_>,
    vehicle: &Vehicle,
    character: &mut Character,
    seat: Option<Seat>,
    is_exposed: Option<bool>,
) -> Result<Place> {
    let old = Vehicle::of(tx, character).await?.filter(|(own, _)| own.id == vehicle.id).map(|(_, place)| place);
    if old.is_none() {
        get_out(tx, character).await?;
        go_to(tx, character, vehicle).await?;
    }
    let mut vehicle = Vehicle::load(tx, vehicle.id).await?;
    let crew = vehicle.crew(tx).await?;
    vehicle.occupants.retain(|(id, _)| crew.iter().any(|(other, _)| other.id == *id) && *id != character.id);
    // Someone who is down can't give up a seat by themselves, so they are moved aside.
    let is_down = |id: CharacterId| crew.iter().any(|(other, _)| other.id == id && other.sheet().down().is_some());
    let all = Vec::from_iter(vehicle.occupants.iter().map(|(_, place)| place.seat));
    let wanted = seat.filter(|&seat| !vehicle.sheet.is_free(seat, &all));
    if let Some((_, place)) =
        vehicle.occupants.iter_mut().find(|(id, place)| Some(place.seat) == wanted && is_down(*id))
    {
        *place =
            Place { seat: old.map_or(Seat::Cargo, |old| old.seat), is_exposed: vehicle.sheet.exposes(Seat::Cargo) };
    }
    let taken = Vec::from_iter(vehicle.occupants.iter().map(|(_, place)| place.seat));
    let free =
        [Seat::Driver, Seat::Gunner, Seat::Passenger].into_iter().find(|&seat| vehicle.sheet.is_free(seat, &taken));
    let seat = seat.or(old.map(|old| old.seat)).or(free).unwrap_or(Seat::Passenger);
    if taken.len() >= VEHICLE_OCCUPANTS {
        return Err(VehicleRefusal::Full { vehicle: vehicle.name }.into());
    } else if !vehicle.sheet.is_free(seat, &taken) {
        return Err(VehicleRefusal::SeatTaken { vehicle: vehicle.name, seat }.into());
    }
    let kept = old.filter(|old| old.seat == seat).map(|old| old.is_exposed);
    let is_open = vehicle.sheet.exposes(Seat::Driver);
    let place = Place { seat, is_exposed: is_open || is_exposed.or(kept).unwrap_or(vehicle.sheet.exposes(seat)) };
    vehicle.occupants.push((character.id, place));
    vehicle.save(tx)?;
    character.vehicle = Some(vehicle.id);
    character.save(tx)?;
    if in_fight(tx, character).await?.is_some() {
        fights::vehicles::bring_in(tx, vehicle.id).await?;
    }
    Ok(place)
}

/// Seats those who are aboard no vehicle. Each vehicle takes its driver, and the others fill the seats in turn.
pub(in crate::table) async fn seat_all(
    tx: &mut Tx<'_>,
    drivers: &[(VehicleId, CharacterId)],
    people: &[CharacterId],
) -> Result<()> {
    let wishes = drivers.iter().map(|&(vehicle, driver)| (vehicle, driver, Seat::Driver));
    let others = [Seat::Gunner, Seat::Passenger, Seat::Cargo].into_iter().flat_map(|seat| {
        drivers.iter().flat_map(move |&(vehicle, _)| people.iter().map(move |&person| (vehicle, person, seat)))
    });
    for (vehicle, person, seat) in Vec::from_iter(wishes.chain(others)) {
        let Some(mut character) = Character::load(tx, person).await? else { continue };
        if Vehicle::of(tx, &character).await?.is_none() {
            let vehicle = Vehicle::load(tx, vehicle).await?;
            let taken = Vec::from_iter(vehicle.crew(tx).await?.into_iter().map(|(_, place)| place.seat));
            if vehicle.sheet.is_free(seat, &taken) && taken.len() < VEHICLE_OCCUPANTS {
                seat_one(tx, &vehicle, &mut character, Some(seat), None).await?;
            }
        }
    }
    Ok(())
}

async fn named_characters(tx: &Tx<'_>, typed: Option<&str>) -> Result<Vec<Character>> {
    let mut all = Vec::new();
    for name in people::sheets(tx, typed).await? {
        all.push(acting::character(tx, name.as_deref()).await?);
    }
    Ok(all)
}

/// With no seat, each takes the first free one of driver, gunner and passenger.
pub async fn board(
    tx: &mut Tx<'_>,
    pick: VehiclePick<'_>,
    who: Option<&str>,
    seat: Option<Seat>,
    is_exposed: Option<bool>,
) -> Result<SeatChange> {
    let vehicle = pick.own(tx).await?;
    vehicle.label_change(tx, VehicleChangeKind::Seat);
    let (mut people, mut left, mut is_secret) = (Vec::new(), None, vehicle.is_enemy);
    for mut character in named_characters(tx, who).await? {
        let place = seat_one(tx, &vehicle, &mut character, seat, is_exposed).await?;
        if vehicle.place_of(character.id).is_none_or(|old| old.seat != place.seat) {
            left = count_action(tx, &character).await?;
        }
        is_secret |= character.is_npc();
        people.push((character.name, Some(place)));
    }
    tx.journal.private |= is_secret;
    Ok(SeatChange {
        vehicle: ShownVehicle::of(tx, Vehicle::load(tx, vehicle.id).await?).await?,
        people,
        left,
        is_secret,
    })
}

/// Those who are named but are on foot are passed over, unless all are. `from` is the vehicle of a pressed button.
pub async fn leave(tx: &mut Tx<'_>, from: Option<VehiclePick<'_>>, who: Option<&str>) -> Result<SeatChange> {
    let vehicle = if let Some(pick) = from { Some(pick.visible(tx).await?) } else { None };
    leave_all(tx, vehicle, named_characters(tx, who).await?).await
}

/// With no vehicle, it is the first one's.
async fn leave_all(tx: &mut Tx<'_>, mut vehicle: Option<Vehicle>, all: Vec<Character>) -> Result<SeatChange> {
    let name = all.first().map(|character| character.name.clone()).unwrap_or_default();
    let (mut people, mut left, mut is_secret) = (Vec::new(), None, false);
    for mut character in all {
        let Some((own, _)) = Vehicle::of(tx, &character).await? else { continue };
        if vehicle.get_or_insert_with(|| own.clone()).id != own.id {
            continue;
        }
        own.label_change(tx, VehicleChangeKind::Seat);
        get_out(tx, &mut character).await?;
        left = count_action(tx, &character).await?;
        is_secret |= character.is_npc() || own.is_enemy;
        people.push((character.name, None));
    }
    let vehicle = vehicle.filter(|_| !people.is_empty()).ok_or(VehicleRefusal::NotAboard { name })?;
    tx.journal.private |= is_secret;
    Ok(SeatChange {
        vehicle: ShownVehicle::of(tx, Vehicle::load(tx, vehicle.id).await?).await?,
        people,
        left,
        is_secret,
    })
}

/// Those whose turn it is, and who must bail out of this vehicle, get out.
pub async fn bail_out(tx: &mut Tx<'_>, id: VehicleId) -> Result<SeatChange> {
    let mut characters = Vec::new();
    for who in links::combatants(tx).await? {
        let must =
            who.acting && who.has(CombatantState::BailingOut) && who.aboard.is_some_and(|aboard| aboard.vehicle == id);
        let Some(sheet) = who.sheet.filter(|_| must) else { continue };
        characters.extend(Character::load(tx, sheet).await?.map(|character| character.controlled_by(tx)).transpose()?);
    }
    if characters.is_empty() {
        return Err(FightRefusal::PanelOutdated.into());
    }
    leave_all(tx, None, characters).await
}
