//! The vehicles in a fight. They take no turns, and those aboard are in their hex.

use serde::{Deserialize, Serialize};

use super::{
    EntryMember, Fight, FightChangeKind, FightEntry, FightRefusal, OpenFight,
    effects::FightEffect,
    links::{Combatant, CombatantRef, SheetStatus},
    maps::Position,
};
use crate::{
    limits::VEHICLES_PER_FIGHT,
    rules::{
        combat::{mark::MarkLabel, situation::Circumstance},
        initiative::{ActorNumber, FightMoment},
        map::hex::{Bearing, MapHex},
        names,
        vehicle::{Place, Seat, Stopped},
    },
    table::{
        ChannelId, FightId, Result, Tx, VehicleId,
        vehicles::{Vehicle, VehicleRefusal},
    },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::table) struct FightVehicle {
    id: VehicleId,
    pub(super) actor: ActorNumber,
    /// It holds the vehicle's position and marks.
    #[serde(default)]
    pub(super) member: EntryMember,
    /// As it last was with someone aboard, or as a referee has said since.
    #[serde(default)]
    is_hidden: bool,
    /// Read whenever the fight is. `None` for one that has been removed.
    #[serde(skip)]
    record: Option<Vehicle>,
}

/// A combatant's place in a vehicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aboard {
    pub vehicle: VehicleId,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub struct BoardVehicle {
    pub name: String,
    pub is_hidden: bool,
    pub hex: Option<(MapHex, Bearing)>,
    /// Of an enemy's, the table knows only that it is wrecked or stuck.
    pub stopped: Option<Stopped>,
    pub occupants: Vec<(String, Seat)>,
}

impl Fight {
    /// `boarded` has the vehicles that the combatants' sheets name. Each of those comes into the fight.
    pub(super) async fn read_vehicles(&mut self, tx: &Tx<'_>, boarded: Vec<VehicleId>) -> Result<()> {
        for id in boarded {
            self.admit_vehicle(id);
        }
        for vehicle in &mut self.vehicles {
            vehicle.record = tx.get(vehicle.id).await?;
            let Some(record) = &vehicle.record else { continue };
            for member in self.entries.iter_mut().flat_map(|entry| &mut entry.members) {
                let Some(place) = member.sheet.and_then(|sheet| record.place_of(sheet)) else { continue };
                member.aboard = Some(Aboard { vehicle: vehicle.id, place });
                vehicle.member.position.hex = vehicle.member.position.hex.or(member.position.hex);
            }
            let members = self.entries.iter_mut().flat_map(|entry| &mut entry.members);
            for member in members.filter(|member| member.aboard.is_some_and(|aboard| aboard.vehicle == vehicle.id)) {
                member.position.hex = vehicle.member.position.hex;
            }
        }
        for at in 0..self.vehicles.len() {
            self.vehicles[at].is_hidden = self.vehicles[at].record.as_ref().is_some_and(|record| self.hides(record));
        }
        Ok(())
    }

    /// Says whether the fight has room for it.
    fn admit_vehicle(&mut self, id: VehicleId) -> bool {
        if self.vehicles.iter().all(|vehicle| vehicle.id != id) && self.vehicles.len() < VEHICLES_PER_FIGHT {
            self.joined += 1;
            self.vehicles.push(FightVehicle {
                id,
                actor: ActorNumber(self.joined),
                member: EntryMember::default(),
                is_hidden: false,
                record: None,
            });
        }
        self.vehicles.iter().any(|vehicle| vehicle.id == id)
    }

    pub(super) fn present_vehicles(&self) -> impl Iterator<Item = (&FightVehicle, &Vehicle)> {
        self.vehicles.iter().filter_map(|vehicle| Some((vehicle, vehicle.record.as_ref()?)))
    }

    pub(super) fn occupants(&self, vehicle: VehicleId) -> impl Iterator<Item = (&FightEntry, &EntryMember, Place)> {
        let members = self.entries.iter().flat_map(|entry| entry.members.iter().map(move |member| (entry, member)));
        members.filter_map(move |(entry, member)| {
            Some((entry, member, member.aboard.filter(|aboard| aboard.vehicle == vehicle)?.place))
        })
    }

    /// An enemy's vehicle is hidden while all who are aboard are. An empty one stays as it was.
    pub(super) fn hides(&self, vehicle: &Vehicle) -> bool {
        let mut occupants = self.occupants(vehicle.id).peekable();
        let was_hidden = self.vehicles.iter().any(|own| own.id == vehicle.id && own.is_hidden);
        vehicle.is_enemy && (occupants.peek().is_some() || was_hidden) && occupants.all(|(entry, ..)| entry.hidden)
    }

    /// Until it is driven or turned, it faces where the other side began.
    pub(super) fn vehicle_position(&self, vehicle: &FightVehicle, record: &Vehicle) -> Position {
        let position = self.position_of(&vehicle.member);
        let usual = position.hex.zip(self.battlefield()).map(|(hex, battlefield)| {
            hex.bearing_to(battlefield.map.start(!record.is_enemy)).unwrap_or(Bearing::North)
        });
        Position { faces: position.faces.or(usual), ..position }
    }

    pub(super) fn vehicle_combatants(&self, tx: &Tx<'_>) -> Vec<Combatant> {
        let now = self.turn().0;
        let combatant = |(vehicle, record): (&FightVehicle, &Vehicle)| {
            let hidden = self.hides(record);
            let first = self.occupants(record.id).min_by_key(|(.., place)| place.seat);
            // It counts as moving until its driver's next turn.
            let is_moving = vehicle
                .member
                .position
                .driven
                .is_some_and(|driven| now < FightMoment { round: driven.round + 1, ..driven });
            let moving = is_moving.then_some(MarkLabel::Circumstance(Circumstance::Moving));
            Combatant {
                combatant_ref: CombatantRef::new(tx.fight_channel, self.id, vehicle.actor, None),
                name: record.name.clone(),
                group: None,
                owner: first.map_or(&self.runner, |(entry, ..)| &entry.owner).clone(),
                npc: record.is_enemy,
                hidden,
                seen: !hidden || tx.is_referee(),
                sheet: None,
                vehicle: Some(record.id),
                aboard: None,
                is_default_npc: false,
                acting: false,
                marks: vehicle.member.active_marks(now).map(|mark| mark.label).chain(moving).collect(),
                prone: false,
                ambushing: false,
                suppressed: false,
                down: record.sheet.is_wrecked,
                dead: record.sheet.is_wrecked,
                status: SheetStatus::default(),
                actions: Vec::new(),
                counts_actions: false,
                acting_order: vehicle.member.acting_order(now),
                position: self.vehicle_position(vehicle, record),
            }
        };
        self.present_vehicles().map(combatant).collect()
    }

    pub(super) fn board_vehicles(&self, viewer: Option<&Tx<'_>>) -> Vec<BoardVehicle> {
        let is_referee = viewer.is_some_and(Tx::is_referee);
        let shown = |(vehicle, record): (&FightVehicle, &Vehicle)| {
            let position = self.vehicle_position(vehicle, record);
            let seen = self.occupants(record.id).filter(|(entry, ..)| !entry.hidden || is_referee);
            let mut occupants =
                Vec::from_iter(seen.map(|(entry, member, place)| (entry.member_name(member), place.seat)));
            occupants.sort_by_key(|&(_, seat)| seat);
            let is_known =
                |cause: &Stopped| !record.is_enemy || is_referee || matches!(cause, Stopped::Wrecked | Stopped::Stuck);
            BoardVehicle {
                name: record.name.clone(),
                is_hidden: self.hides(record),
                hex: position.hex.zip(position.faces),
                stopped: record.sheet.stopped().filter(is_known),
                occupants,
            }
        };
        self.present_vehicles().map(shown).filter(|vehicle| !vehicle.is_hidden || is_referee).collect()
    }

    /// Adds to new positions what follows from them: a vehicle and all aboard go where the first of them goes.
    pub(super) fn with_vehicles(
        &self,
        tx: &Tx<'_>,
        mut positions: Vec<(CombatantRef, Position)>,
    ) -> Vec<(CombatantRef, Position)> {
        for (vehicle, record) in self.present_vehicles() {
            let occupants = self.occupants(record.id).map(|(entry, member, _)| (entry.actor, member));
            let all = Vec::from_iter([(vehicle.actor, &vehicle.member)].into_iter().chain(occupants).map(
                |(actor, member)| {
                    (CombatantRef::new(tx.fight_channel, self.id, actor, member.number), &member.position)
                },
            ));
            let is_moved =
                |(who, new): &&(CombatantRef, Position)| all.iter().any(|(own, old)| own == who && old.hex != new.hex);
            let Some(hex) = positions.iter().find(is_moved).map(|(_, new)| new.hex) else { continue };
            for (who, old) in all {
                match positions.iter_mut().find(|(other, _)| *other == who) {
                    Some((_, new)) => new.hex = hex,
                    None => positions.push((who, Position { hex, ..old.clone() })),
                }
            }
        }
        positions
    }
}

/// Stores this channel's fight with the vehicle in it, and with those aboard in its hex. Returns it as a combatant.
pub(in crate::table) async fn bring_in(tx: &mut Tx<'_>, id: VehicleId) -> Result<Option<Combatant>> {
    let Some(mut fight) = Fight::here(tx).await?.filter(|fight| fight.setup().is_none()) else { return Ok(None) };
    fight.vehicles.retain(|vehicle| vehicle.record.is_some());
    if !fight.admit_vehicle(id) {
        return Err(VehicleRefusal::TooManyInFight { limit: VEHICLES_PER_FIGHT }.into());
    }
    fight.read_vehicles(tx, Vec::new()).await?;
    let own = fight.vehicle_combatants(tx).into_iter().find(|vehicle| vehicle.vehicle == Some(id));
    fight.store_changed(tx)?;
    Ok(own)
}

/// Brings a vehicle into this channel's fight. With someone aboard, it is hidden or not as they are.
pub(in crate::table) async fn set_hidden(tx: &mut Tx<'_>, id: VehicleId, is_hidden: bool) -> Result<()> {
    tx.require_referee()?;
    bring_in(tx, id).await?.ok_or(FightRefusal::NoFight)?;
    let mut fight = Fight::here(tx).await?.ok_or(FightRefusal::NoFight)?;
    fight.vehicles.iter_mut().filter(|vehicle| vehicle.id == id).for_each(|vehicle| vehicle.is_hidden = is_hidden);
    if fight.present_vehicles().any(|(_, record)| record.id == id && fight.hides(record) != is_hidden) {
        return Err(VehicleRefusal::HiddenAsCrew.into());
    }
    fight.store_changed(tx)
}

/// Stores the way that each vehicle faces, which until then follows from its side.
pub(in crate::table) async fn keep_facings(tx: &mut Tx<'_>) -> Result<()> {
    let Some(mut fight) = Fight::here(tx).await?.filter(|fight| !fight.vehicles.is_empty()) else { return Ok(()) };
    for at in 0..fight.vehicles.len() {
        let vehicle = &fight.vehicles[at];
        fight.vehicles[at].member.position.faces =
            vehicle.record.as_ref().and_then(|record| fight.vehicle_position(vehicle, record).faces);
    }
    fight.store_changed(tx)
}

impl OpenFight {
    /// Takes an empty vehicle of that name out of the fight, and returns its name. `None` if the caller sees none.
    pub(super) fn remove_vehicle(&mut self, tx: &mut Tx<'_>, typed: &str) -> Result<Option<String>> {
        let fight = &self.fight;
        let seen = fight.present_vehicles().filter(|(_, record)| !fight.hides(record) || tx.is_referee());
        let Ok(record) = names::find(typed, seen.map(|(_, record)| (&record.name, record))).cloned() else {
            return Ok(None);
        };
        if record.is_enemy {
            tx.require_referee()?
        } else {
            fight.need_runner(tx)?
        }
        if fight.occupants(record.id).next().is_some() {
            return Err(VehicleRefusal::NotEmpty { vehicle: record.name }.into());
        }
        self.secret |= fight.hides(&record);
        tx.label_change(FightChangeKind::Remove, (!self.secret).then(|| record.name.clone()));
        tx.journal.private |= self.secret;
        for removed in self.fight.vehicles.extract_if(.., |vehicle| vehicle.id == record.id) {
            let effect = FightEffect::VehicleRemoved(tx.fight_channel, self.fight.id, Box::new(removed));
            tx.journal.record_effect(&effect);
        }
        Ok(Some(record.name))
    }
}

/// Does nothing if the fight is over or full, or has the vehicle again.
pub(super) async fn restore(tx: &mut Tx<'_>, channel: ChannelId, id: FightId, vehicle: FightVehicle) -> Result<()> {
    let has_room = |fight: &Fight| {
        fight.vehicles.len() < VEHICLES_PER_FIGHT && fight.vehicles.iter().all(|other| other.id != vehicle.id)
    };
    let Some(mut fight) = tx.get::<Fight>(channel).await?.filter(|fight| fight.id == id && has_room(fight)) else {
        return Ok(());
    };
    fight.vehicles.push(vehicle);
    Ok(tx.put(channel, &Fight { version: fight.version + 1, ..fight })?)
}
