//! The changes to a fight that the journal keeps one by one, since the rest of the fight plays on.

use serde::{Deserialize, Serialize};

use super::{
    changes::FightChange,
    conditions::{self, FightConditions},
    links::CombatantRef,
    maps::{self, FightMap, Position},
    marks::CombatantMark,
    setbacks::WoundOrFreezeChange,
    vehicles::{self, FightVehicle},
};
use crate::{
    rules::combat::mark::MarkLabel,
    table::{ChannelId, FightId, Result, Tx},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::table) enum FightEffect {
    /// Holds the earlier mark with that label.
    Marked(CombatantRef, MarkLabel, Option<CombatantMark>),
    /// Holds the earlier damage.
    Hurt(CombatantRef, u32),
    /// Holds the earlier damage by location.
    BodyHurt(CombatantRef, crate::rules::v22::body::BodyDamage),
    SetBack(WoundOrFreezeChange),
    Fight(FightChange),
    /// Holds how many death rolls were due before.
    DeathRollsDue(CombatantRef, u32),
    /// Holds the earlier actions.
    Acted(CombatantRef, super::actions::ActionLog),
    /// Holds the earlier conditions.
    Conditions(FightId, FightConditions),
    /// Holds the earlier map.
    Mapped(ChannelId, FightId, Option<FightMap>),
    /// Holds the earlier positions.
    Placed(Vec<(CombatantRef, Position)>),
    VehicleRemoved(ChannelId, FightId, Box<FightVehicle>),
}

impl FightEffect {
    pub fn touches(&self) -> Vec<String> {
        match self {
            Self::Marked(combatant_ref, ..)
            | Self::Hurt(combatant_ref, _)
            | Self::BodyHurt(combatant_ref, _)
            | Self::DeathRollsDue(combatant_ref, _) => {
                vec![format!("{combatant_ref:?}")]
            }
            Self::Acted(combatant_ref, _) => vec![format!("actions/{combatant_ref:?}")],
            Self::Conditions(fight, _) => vec![format!("conditions/{fight}")],
            Self::Mapped(_, fight, _) => vec![format!("map/{fight}")],
            Self::Placed(positions) => positions.iter().map(|(who, _)| format!("position/{who:?}")).collect(),
            Self::VehicleRemoved(_, fight, vehicle) => vec![format!("vehicle/{fight}/{}", vehicle.actor.0)],
            Self::SetBack(setback) => setback.touches(),
            Self::Fight(change) => change.touches(),
        }
    }

    /// The key of something that the effect depends on but does not change.
    pub fn needs(&self) -> Option<String> {
        match self {
            Self::Fight(change) => Some(change.needs()),
            Self::Mapped(_, fight, _) | Self::VehicleRemoved(_, fight, _) => Some(format!("fight/{fight}")),
            _ => None,
        }
    }

    pub async fn undo(self, tx: &mut Tx<'_>) -> Result<()> {
        match self {
            Self::Marked(combatant_ref, label, old) => combatant_ref.set_mark(tx, &label, old).await.map(drop),
            Self::Hurt(combatant_ref, old) => combatant_ref.set_damage(tx, |_| old).await.map(drop),
            Self::DeathRollsDue(combatant_ref, old) => combatant_ref.set_death_rolls(tx, |_| old).await.map(drop),
            Self::Acted(combatant_ref, old) => combatant_ref.change(tx, |member| member.actions = old).await.map(drop),
            Self::Conditions(fight, old) => conditions::restore(tx, fight, old).await,
            Self::BodyHurt(combatant_ref, old) => combatant_ref.change(tx, |member| member.body = old).await.map(drop),
            Self::Mapped(channel, fight, old) => maps::restore_map(tx, channel, fight, old).await,
            Self::Placed(old) => maps::restore_positions(tx, old).await,
            Self::VehicleRemoved(channel, fight, vehicle) => vehicles::restore(tx, channel, fight, *vehicle).await,
            Self::SetBack(setback) => setback.undo(tx).await,
            Self::Fight(change) => change.undo(tx).await,
        }
    }
}
