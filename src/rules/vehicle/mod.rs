//! A vehicle's figures and its state.

pub mod figures;
pub mod hit;
pub mod repair;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use self::figures::{Facing, FuelKind, Liters, VehicleFeature, VehicleFigures};
use super::sheet::gear::{Item, ItemId, Kit, Weight};
use crate::limits::SHEET_NUMBER;

/// What an empty seat adds to the cargo capacity. Someone without a seat weighs twice that.
const CARGO_PER_SEAT: u32 = 25;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    strum::EnumString,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Seat {
    Driver,
    Gunner,
    Commander,
    Passenger,
    /// With no seat, among the cargo.
    Cargo,
}

/// Where someone is in a vehicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub seat: Seat,
    pub is_exposed: bool,
}

/// A part that either works or does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Component {
    Radio,
    Antenna,
    FireControl,
}

/// Why a vehicle can't be driven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Stopped {
    Wrecked,
    Broken,
    Empty,
    Stuck,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct VehicleSheet {
    pub figures: VehicleFigures,
    /// These two are as damage has left them.
    pub reliability: u32,
    pub armor: [u32; 3],
    pub fuel: Liters,
    /// Each has halved the tank.
    pub tank_hits: u32,
    pub disabled: BTreeSet<Component>,
    pub is_stuck: bool,
    pub is_wrecked: bool,
    /// A wreck gives spare parts once.
    pub is_stripped: bool,
    pub runs_on_alcohol: bool,
    /// Its cargo, its weapons and its outside stores.
    pub gear: Kit,
    pub mounted: BTreeSet<ItemId>,
    pub outside: BTreeSet<ItemId>,
}

impl VehicleSheet {
    /// Undamaged, and with a full tank.
    pub fn new(figures: VehicleFigures) -> Self {
        Self { reliability: figures.reliability, armor: figures.armor, fuel: figures.tank, figures, ..Self::default() }
    }

    /// It keeps its damage.
    pub fn set_figures(&mut self, figures: VehicleFigures) {
        let worn = |now: u32, old: u32, new: u32| new.saturating_sub(old.saturating_sub(now));
        self.reliability = worn(self.reliability, self.figures.reliability, figures.reliability);
        self.armor = std::array::from_fn(|at| worn(self.armor[at], self.figures.armor[at], figures.armor[at]));
        self.figures = figures;
        self.fuel = self.fuel.min(self.tank());
    }

    pub fn is_valid(&self) -> bool {
        self.figures.is_valid()
            && self.gear.check().is_ok()
            && self.reliability <= self.figures.reliability
            && self.armor.iter().zip(self.figures.armor).all(|(&now, most)| now <= most)
            && self.tank_hits <= SHEET_NUMBER
            && self.fuel <= self.tank()
    }

    pub fn has(&self, feature: VehicleFeature) -> bool {
        self.figures.features.contains(&feature)
    }

    pub fn works(&self, component: Component) -> bool {
        let feature =
            if component == Component::FireControl { VehicleFeature::FireControl } else { VehicleFeature::Radio };
        self.has(feature) && !self.disabled.contains(&component)
    }

    pub const fn armor_at(&self, facing: Facing) -> u32 {
        self.armor[facing as usize]
    }

    /// What the tank holds now.
    pub fn tank(&self) -> Liters {
        Liters(self.figures.tank.0.checked_shr(self.tank_hits).unwrap_or(0))
    }

    /// `None` if it has no engine.
    pub fn fuel_kind(&self) -> Option<FuelKind> {
        self.figures.fuel.map(|kind| if self.runs_on_alcohol { FuelKind::Alcohol } else { kind })
    }

    /// For so many travel hexes. Going off the road doubles it, and so does alcohol in a converted engine.
    pub fn fuel_for(&self, on_road: u32, off_road: u32) -> Liters {
        let hexes = u64::from(on_road) + 2 * u64::from(off_road);
        Liters(self.figures.fuel_use.0 * hexes * (1 + u64::from(self.runs_on_alcohol)))
    }

    /// The travel hexes that its fuel pays for, on the road and off it. `None` if it uses none.
    pub fn hexes_left(&self) -> Option<(u64, u64)> {
        self.figures.fuel?;
        Some((self.fuel.0.checked_div(self.fuel_for(1, 0).0)?, self.fuel.0.checked_div(self.fuel_for(0, 1).0)?))
    }

    pub fn stopped(&self) -> Option<Stopped> {
        let causes = [
            (self.is_wrecked, Stopped::Wrecked),
            (self.reliability == 0, Stopped::Broken),
            (self.figures.fuel.is_some() && self.fuel.0 == 0, Stopped::Empty),
            (self.is_stuck, Stopped::Stuck),
        ];
        causes.into_iter().find_map(|(holds, cause)| holds.then_some(cause))
    }

    pub fn weapons(&self) -> impl Iterator<Item = &Item> {
        self.gear.items.iter().filter(|item| self.mounted.contains(&item.id))
    }

    /// With its outside stores.
    pub fn cargo(&self) -> impl Iterator<Item = &Item> {
        self.gear.items.iter().filter(|item| !self.mounted.contains(&item.id))
    }

    /// What it carries with these people aboard, and what it can.
    pub fn load(&self, seats: &[Seat]) -> (Weight, u32) {
        let unseated = seats.iter().filter(|&&seat| seat == Seat::Cargo).count() as u32;
        let empty = self.figures.seats().saturating_sub(seats.len() as u32 - unseated);
        let gear: u64 = self.cargo().map(|item| item.total_weight().0).sum();
        let base = self.figures.cargo * (1 + u32::from(self.has(VehicleFeature::Trailer)));
        (Weight(gear + u64::from(unseated * 2 * CARGO_PER_SEAT) * 1000), base + empty * CARGO_PER_SEAT)
    }

    /// In its seats, and among the cargo if it carried nothing else.
    pub fn room_for_people(&self) -> u32 {
        self.figures.seats() + self.figures.cargo / (2 * CARGO_PER_SEAT)
    }

    /// It has one driver, one commander and a gunner for each weapon. Only the driver takes the driver's seat.
    pub fn is_free(&self, seat: Seat, taken: &[Seat]) -> bool {
        let alike = taken.iter().filter(|&&other| other == seat).count();
        let others = taken.iter().filter(|other| !matches!(other, Seat::Driver | Seat::Cargo)).count();
        let has_room = others + 1 < self.figures.seats() as usize;
        match seat {
            Seat::Driver => alike == 0,
            Seat::Gunner => has_room && alike < self.weapons().count(),
            Seat::Commander => has_room && alike == 0,
            Seat::Passenger => has_room,
            Seat::Cargo => true,
        }
    }

    /// Everyone in an open vehicle is exposed, and so is a gunner who has no turret.
    pub fn exposes(&self, seat: Seat) -> bool {
        self.has(VehicleFeature::Open) || seat == Seat::Gunner && !self.has(VehicleFeature::Turret)
    }
}
