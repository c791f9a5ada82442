//! What a campaign may choose about travel and upkeep.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::rules::{amount::DiceAmount, calendar::LightRule};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum EncounterRate {
    #[default]
    Shift,
    Hex,
    Off,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CampEncounterRate {
    #[default]
    Day,
    Shift,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum UpkeepPart {
    Food,
    Water,
    Sleep,
    Cold,
    Disease,
    Rads,
    /// Healing by rest.
    Recovery,
    /// Their healing times.
    Injuries,
    Maintenance,
    Fuel,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TravelSettings {
    pub light: LightRule,
    pub encounters: EncounterRate,
    pub camp_encounters: CampEncounterRate,
    /// The rations from an animal that no table describes.
    pub prey_yield: DiceAmount,
    /// The units of plant matter for each success.
    pub gather_yield: u32,
    pub turned_off: BTreeSet<UpkeepPart>,
}

impl Default for TravelSettings {
    fn default() -> Self {
        Self {
            light: LightRule::default(),
            encounters: EncounterRate::default(),
            camp_encounters: CampEncounterRate::default(),
            prey_yield: DiceAmount::D6,
            gather_yield: 10,
            turned_off: BTreeSet::from([UpkeepPart::Disease, UpkeepPart::Maintenance]),
        }
    }
}

impl TravelSettings {
    pub fn counts(&self, part: UpkeepPart) -> bool {
        !self.turned_off.contains(&part)
    }
}
