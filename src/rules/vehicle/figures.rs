//! What a kind of vehicle is like when new.

use std::{collections::BTreeSet, fmt};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    limits::{VEHICLE_CARGO, VEHICLE_NUMBER, VEHICLE_OCCUPANTS, VEHICLE_TANK_LITERS},
    rules::{
        map::hex::{Bearing, MapHex},
        sheet::gear::read_decimal,
    },
};

/// In thousandths of a liter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Liters(pub u64);

impl Liters {
    pub const ONE: Self = Self(1000);

    /// A decimal number with or without its unit, up to the largest tank.
    pub fn read(text: &str) -> Option<Self> {
        let liters = read_decimal(text.trim().trim_end_matches(char::is_alphabetic).trim())?;
        (0.0..=f64::from(VEHICLE_TANK_LITERS)).contains(&liters).then(|| Self((liters * 1000.0).round() as u64))
    }
}

impl fmt::Display for Liters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 as f64 / 1000.0).fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum FuelKind {
    Gasoline,
    Diesel,
    Alcohol,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Facing {
    Front,
    #[default]
    Side,
    Rear,
}

impl Facing {
    /// The front and the rear each take 60°, which is our own rule. `None` for a shooter in the vehicle's hex.
    pub fn toward(shooter: MapHex, vehicle: MapHex, heading: Bearing) -> Option<Self> {
        match (vehicle.has_in_arc(heading, shooter), shooter.has_in_arc(heading, vehicle)) {
            (true, true) => None,
            (true, false) => Some(Self::Front),
            (false, true) => Some(Self::Rear),
            (false, false) => Some(Self::Side),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum VehicleFeature {
    Tracks,
    /// Everyone aboard is exposed.
    Open,
    /// No bigger than a motorcycle.
    Small,
    /// Its first weapon is armored, and its gunner is shielded.
    Turret,
    Stabilizer,
    FireControl,
    Radio,
    Amphibious,
    Trailer,
}

/// In hexes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speed {
    pub on_road: u32,
    pub off_road: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct VehicleFigures {
    pub reliability: u32,
    pub combat_speed: Speed,
    pub travel_speed: Speed,
    /// In the order of [`Facing`].
    pub armor: [u32; 3],
    /// `None` if it has no engine.
    pub fuel: Option<FuelKind>,
    pub tank: Liters,
    /// For a travel hex of road.
    pub fuel_use: Liters,
    pub cargo: u32,
    pub crew: u32,
    pub passengers: u32,
    pub features: BTreeSet<VehicleFeature>,
}

impl Default for VehicleFigures {
    fn default() -> Self {
        Self {
            reliability: 5,
            combat_speed: Speed::default(),
            travel_speed: Speed::default(),
            armor: [0; 3],
            fuel: None,
            tank: Liters(0),
            fuel_use: Liters(0),
            cargo: 0,
            crew: 1,
            passengers: 0,
            features: BTreeSet::new(),
        }
    }
}

impl VehicleFigures {
    pub const fn seats(&self) -> u32 {
        self.crew.saturating_add(self.passengers)
    }

    pub fn is_valid(&self) -> bool {
        let speeds =
            [self.combat_speed, self.travel_speed].into_iter().flat_map(|speed| [speed.on_road, speed.off_road]);
        speeds.chain(self.armor).chain([self.reliability]).all(|number| number <= VEHICLE_NUMBER)
            && self.tank.max(self.fuel_use).0 <= u64::from(VEHICLE_TANK_LITERS) * Liters::ONE.0
            && self.cargo <= VEHICLE_CARGO
            && (1..=VEHICLE_OCCUPANTS).contains(&(self.seats() as usize))
    }
}

/// A vehicle as a pack holds it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct VehicleModel {
    pub name: String,
    pub figures: VehicleFigures,
    /// The names of weapons in any pack, the main one first.
    pub weapons: Vec<String>,
}
