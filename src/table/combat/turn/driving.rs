//! Driving: the action, its roll, and getting stuck.

use super::{Acting, MoveGoal};
use crate::{
    rules::{
        combat::actions::{ActionsLeft, CombatAction},
        map::{
            hex::MapHex,
            movement::{MOST_SUCCESSES, PlannedMove},
        },
        notation::Notation,
        sheet::prepare::{CannotRoll, RollTool},
        skill::{Skill, Stat},
        vehicle::{Seat, Stopped, figures::Speed},
    },
    table::{
        CampaignId, Result, RollId, Tx, VehicleId,
        characters::Character,
        fights::{
            self, actions,
            links::{self, CombatantRef},
            maps::{self, MapRefusal, Position},
        },
        rolls::{RollPurpose, RollRecord, sheet},
        vehicles::{Vehicle, VehicleChangeKind, VehicleRefusal},
    },
};

/// What a driver's action came to.
pub enum Driven {
    Drove(Box<Drove>),
    Rolled(RollId),
}

pub struct Drove {
    pub campaign: CampaignId,
    pub driver: String,
    pub vehicle: Vehicle,
    pub left: Option<ActionsLeft>,
    /// The driver is an NPC, or the vehicle an enemy's.
    pub is_secret: bool,
}

fn driver_can_act(tx: &Tx<'_>, driver: &Character) -> Result<()> {
    driver.sheet().down().filter(|_| !tx.is_referee()).map_or(Ok(()), |down| Err(CannotRoll::Down(down).into()))
}

async fn driven_by(tx: &Tx<'_>, character: &Character) -> Result<Vehicle> {
    match Vehicle::of(tx, character).await? {
        Some((vehicle, place)) if place.seat == Seat::Driver => Ok(vehicle),
        Some((vehicle, _)) => {
            Err(VehicleRefusal::NotDriver { name: character.name.clone(), vehicle: vehicle.name }.into())
        }
        None => Err(VehicleRefusal::NotAboard { name: character.name.clone() }.into()),
    }
}

pub(super) async fn set_stuck(tx: &mut Tx<'_>, id: VehicleId, is_stuck: bool) -> Result<()> {
    let Some(mut vehicle) = tx.get::<Vehicle>(id).await?.filter(|vehicle| vehicle.sheet.is_stuck != is_stuck) else {
        return Ok(());
    };
    vehicle.sheet.is_stuck = is_stuck;
    vehicle.save(tx)
}

pub(super) async fn roll_driving(tx: &mut Tx<'_>, driver: &Character, purpose: RollPurpose) -> Result<RollId> {
    let notation = Notation { stat: Some(Stat::Skill(Skill::Driving)), ..Notation::default() };
    let prepared = sheet::prepare(tx, driver, &notation, RollTool::Hands)?;
    let (rolled, _) =
        RollRecord { purpose, ..sheet::throw(tx, driver, prepared, &notation).await? }.store_new(tx).await?;
    super::move_rolls::apply(tx, &rolled.record).await?;
    Ok(rolled.id)
}

/// The position of a vehicle in this channel's fight, once it has been driven to a hex.
pub(super) async fn driven_to(
    tx: &Tx<'_>,
    id: VehicleId,
    hex: Option<MapHex>,
) -> Result<Option<(CombatantRef, Position)>> {
    let (_, vehicles, _) = links::combatants_and_map(tx).await?;
    let Some(own) = vehicles.into_iter().find(|vehicle| vehicle.vehicle == Some(id)) else { return Ok(None) };
    let faces = own.position.hex.zip(hex).and_then(|(from, to)| from.bearing_to(to)).or(own.position.faces);
    let driven = Some(links::moment(tx).await?);
    Ok(Some((own.combatant_ref, Position { hex: hex.or(own.position.hex), faces, driven, ..own.position })))
}

pub async fn drive(tx: &mut Tx<'_>, driver: Option<&str>) -> Result<Driven> {
    drive_as(tx, fights::acting::character(tx, driver).await?, false).await
}

/// For the vehicle's driver, if the caller may act for them.
pub async fn roll_by_button(tx: &mut Tx<'_>, id: VehicleId) -> Result<Driven> {
    let vehicle = Vehicle::load(tx, id).await?.controlled_by(tx).await?;
    let driver = vehicle.crew(tx).await?.into_iter().find(|(_, place)| place.seat == Seat::Driver);
    let (driver, _) = driver.ok_or(VehicleRefusal::NoDriver { vehicle: vehicle.name })?;
    drive_as(tx, driver.controlled_by(tx)?, true).await
}

/// Drives without a map. With `rolls`, it is the roll to go further. A stuck vehicle's driver rolls to free it.
async fn drive_as(tx: &mut Tx<'_>, driver: Character, rolls: bool) -> Result<Driven> {
    driver_can_act(tx, &driver)?;
    let mut vehicle = driven_by(tx, &driver).await?;
    vehicle.label_change(tx, VehicleChangeKind::Drive);
    if rolls && !vehicle.offers_roll {
        return Err(VehicleRefusal::AlreadyRolled.into());
    }
    if vehicle.sheet.stopped() == Some(Stopped::Stuck) {
        actions::take_for_sheet(tx, driver.id, CombatAction::FreeVehicle).await?;
        return roll_driving(tx, &driver, RollPurpose::FreeVehicle(vehicle.id)).await.map(Driven::Rolled);
    }
    vehicle.need_to_run()?;
    let position = driven_to(tx, vehicle.id, None).await?;
    if position.as_ref().is_some_and(|(_, position)| position.hex.is_some()) {
        return Err(VehicleRefusal::MustMove.into());
    }
    vehicle.offers_roll = !rolls;
    vehicle.save(tx)?;
    if rolls {
        return roll_driving(tx, &driver, RollPurpose::Drive(vehicle.id, Vec::new())).await.map(Driven::Rolled);
    }
    let left = actions::take_for_sheet(tx, driver.id, CombatAction::Drive).await?;
    maps::set_positions(tx, Vec::from_iter(position)).await?;
    let is_secret = driver.is_npc() || vehicle.is_enemy;
    Ok(Driven::Drove(Box::new(Drove { campaign: tx.campaign, driver: driver.name, vehicle, left, is_secret })))
}

impl Acting {
    /// The combat speed of the vehicle that they move with. Refuses a passenger, and a vehicle that does not run.
    pub(super) async fn driving_speed(&self, tx: &Tx<'_>) -> Result<Option<Speed>> {
        let Some(character) = self.character.as_ref().filter(|_| self.own.aboard.is_some()) else { return Ok(None) };
        let vehicle = driven_by(tx, character).await?;
        driver_can_act(tx, character)?;
        vehicle.need_to_run()?;
        Ok(Some(vehicle.sheet.figures.combat_speed))
    }

    /// The move, and the hex that it is meant to reach.
    pub(super) fn plan_drive(&self, goal: MoveGoal, speed: Speed) -> Result<(PlannedMove, Option<MapHex>)> {
        let (map, from) = self.need_place()?;
        let most = 2 * speed.on_road.max(speed.off_road) + MOST_SUCCESSES;
        let other = self
            .named_by(goal)?
            .map(|other| other.position.hex.ok_or_else(|| MapRefusal::NotPlaced { name: other.name.clone() }));
        let (route, end) = match (goal, other.transpose()?) {
            (MoveGoal::Direction(direction, hexes), _) => {
                let route = map.route_in_direction(from, direction, hexes.map_or(most, u32::from));
                let end = hexes.and(route.last().copied());
                (route, end)
            }
            (MoveGoal::Away(_), Some(threat)) => {
                let direction = threat.bearing_to(from).ok_or(VehicleRefusal::NoWayToDrive)?;
                (map.route_in_direction(from, direction, most), None)
            }
            (_, other) => {
                let to = match goal {
                    MoveGoal::Hex(hex) => map.size().check(hex)?,
                    MoveGoal::Cover => {
                        map.route_to_cover(from, &[]).and_then(|mut route| route.pop()).ok_or(MapRefusal::NoCover)?
                    }
                    _ => other.or(self.own.position.goal).unwrap_or(from),
                };
                if to == from {
                    return Err(MapRefusal::AlreadyThere { hex: to }.into());
                }
                (map.driving_route(from, to, speed).unwrap_or_default(), Some(to))
            }
        };
        let stops = Some(map.plan_drive(&route, speed)).filter(|stops| !stops.is_empty());
        Ok((
            PlannedMove {
                action: CombatAction::Drive,
                stops: stops.ok_or(VehicleRefusal::NoWayToDrive)?,
                barrier: None,
            },
            end,
        ))
    }
}
