//! What a roll takes from a sheet.

use serde::{Deserialize, Serialize};

use crate::rules::{
    roll::Roll,
    sheet::{
        FourthEditionSheet,
        gear::{Item, ItemId},
    },
};

/// How much of a roll its sheet has been charged for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChargedSoFar {
    Nothing,
    /// The roll as it stood before its push.
    FirstThrow,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RollCosts {
    pub damage: u32,
    pub stress: u32,
    /// Reliability that the item loses.
    pub wear: u32,
    /// Negative where a push lowers the ammo dice.
    pub rounds: i64,
    pub jam: bool,
}

impl RollCosts {
    /// What is still owed for a roll.
    pub fn of(roll: &Roll, charged: ChargedSoFar) -> Self {
        let counted =
            |roll: &Roll| roll.check.shot.and_then(|shot| shot.loaded).map_or(0, |_| i64::from(roll.rounds_spent()));
        let mut rounds = counted(roll);
        if charged == ChargedSoFar::FirstThrow {
            let mut first = roll.clone();
            first.unpush();
            rounds -= counted(&first);
        }
        let push = roll.cost();
        Self { damage: push.damage, stress: push.stress, wear: push.reliability, rounds, jam: roll.jam() }
    }

    pub fn charge(self, sheet: &mut FourthEditionSheet, item: Option<ItemId>) {
        sheet.suffer(self.damage, self.stress);
        item.and_then(|id| sheet.gear.get_mut(id)).into_iter().for_each(|item| self.charge_item(item));
    }

    /// Rounds that are no longer in the weapon come out of its spares.
    pub fn charge_item(self, item: &mut Item) {
        item.wear(self.wear);
        let Some(weapon) = &mut item.weapon else { return };
        weapon.jammed |= self.jam;
        let Some(magazine) = &mut weapon.magazine else { return };
        let left = i64::from(magazine.loaded) - self.rounds;
        let in_magazine = left.clamp(0, magazine.capacity.into());
        let beyond = u32::try_from(left.abs_diff(in_magazine)).unwrap_or(u32::MAX);
        magazine.loaded = u32::try_from(in_magazine).unwrap_or_default();
        if left < 0 {
            magazine.unstow(beyond);
        } else {
            magazine.stow(beyond);
        }
    }
}
