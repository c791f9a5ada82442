//! What hunger, thirst, lack of sleep, cold, disease and fire are doing to someone.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    limits::{DAYS_PER_JUMP, MODIFIER_STEPS},
    rules::{options::is_default, rating::Rating},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Hardship {
    Starving,
    Dehydrated,
    SleepDeprived,
    Hypothermic,
    Sick,
    RadiationSick,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Infection {
    /// The modifier to its rolls.
    pub virulence: i32,
    /// The days until its first roll.
    pub incubation: u32,
    /// Antibiotics don't help against it.
    pub is_virus: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hardships {
    /// Each with the days that have ended since it began.
    pub days: BTreeMap<Hardship, u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub infection: Option<Infection>,
    /// The intensity of the fire's next roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub burning: Option<Rating>,
    /// How many days in a row have ended with them incapacitated by damage, during a hardship.
    #[serde(skip_serializing_if = "is_default")]
    pub days_down: u32,
    /// It kills them once a referee agrees.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fatal: Option<Hardship>,
}

impl Hardships {
    pub fn has(&self, hardship: Hardship) -> bool {
        self.days.contains_key(&hardship)
    }

    /// Says whether it is new.
    pub fn begin(&mut self, hardship: Hardship) -> bool {
        let is_new = !self.has(hardship);
        self.days.entry(hardship).or_default();
        is_new
    }

    /// Says whether they had it.
    pub fn end(&mut self, hardship: Hardship) -> bool {
        self.fatal.take_if(|fatal| *fatal == hardship);
        self.infection.take_if(|_| hardship == Hardship::Sick);
        let had_it = self.days.remove(&hardship).is_some();
        if self.days.is_empty() {
            self.days_down = 0;
        }
        had_it
    }

    pub fn blocks_damage_recovery(&self) -> bool {
        self.days.keys().any(|&hardship| hardship != Hardship::SleepDeprived)
    }

    pub fn blocks_stress_recovery(&self) -> bool {
        self.has(Hardship::SleepDeprived) || self.has(Hardship::Hypothermic)
    }

    pub(super) fn is_valid(&self) -> bool {
        self.infection.is_none_or(|infection| {
            infection.virulence.unsigned_abs() <= MODIFIER_STEPS as u32 && infection.incubation <= DAYS_PER_JUMP
        })
    }
}
