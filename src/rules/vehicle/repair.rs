//! The work that a Tech roll does on a vehicle.

use serde::{Deserialize, Serialize};

use super::{
    Component, VehicleSheet,
    figures::{Facing, FuelKind, Liters},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RepairJob {
    Reliability,
    Armor(Facing),
    Tank,
    Component(Component),
    ConvertToAlcohol,
    /// Taking spare parts from a wreck.
    Strip,
}

impl VehicleSheet {
    /// The most urgent first.
    pub fn repairs(&self) -> Vec<RepairJob> {
        if self.is_wrecked {
            return Vec::from_iter((!self.is_stripped).then_some(RepairJob::Strip));
        }
        let first = [
            (self.reliability < self.figures.reliability).then_some(RepairJob::Reliability),
            (self.tank_hits > 0).then_some(RepairJob::Tank),
        ];
        let worn = [Facing::Front, Facing::Side, Facing::Rear]
            .into_iter()
            .filter(|&facing| self.armor_at(facing) < self.figures.armor[facing as usize]);
        let components = self.disabled.iter().copied().map(RepairJob::Component);
        first.into_iter().flatten().chain(components).chain(worn.map(RepairJob::Armor)).collect()
    }

    pub fn allows(&self, job: RepairJob) -> bool {
        let can_convert = !self.is_wrecked && self.fuel_kind().is_some_and(|kind| kind != FuelKind::Alcohol);
        self.repairs().contains(&job) || job == RepairJob::ConvertToAlcohol && can_convert
    }

    pub const fn needs_part(&self, job: RepairJob) -> bool {
        match job {
            RepairJob::Reliability => self.reliability == 0,
            RepairJob::Armor(facing) => self.armor_at(facing) == 0,
            RepairJob::Tank | RepairJob::Component(_) => true,
            RepairJob::ConvertToAlcohol | RepairJob::Strip => false,
        }
    }

    /// For at least one success. Returns the fuel that a conversion takes out of the tank.
    pub fn repair(&mut self, job: RepairJob, successes: u32) -> Liters {
        match job {
            RepairJob::Reliability => self.reliability = (self.reliability + successes).min(self.figures.reliability),
            RepairJob::Armor(facing) => {
                self.armor[facing as usize] =
                    (self.armor_at(facing) + successes).min(self.figures.armor[facing as usize]);
            }
            RepairJob::Tank => self.tank_hits = 0,
            RepairJob::Component(component) => self.disabled.retain(|other| *other != component),
            RepairJob::Strip => self.is_stripped = true,
            RepairJob::ConvertToAlcohol if self.runs_on_alcohol => {}
            RepairJob::ConvertToAlcohol => {
                self.runs_on_alcohol = true;
                return std::mem::take(&mut self.fuel);
            }
        }
        Liters(0)
    }
}
