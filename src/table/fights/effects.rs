//! The changes to a fight that the journal keeps one by one, since the rest of the fight plays on.

use serde::{Deserialize, Serialize};

use super::{changes::FightChange, links::Spot, marks::Mark, setbacks::Setback};
use crate::{
    rules::combat::mark::Label,
    table::{Result, Tx},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::table) enum FightEffect {
    /// With the mark of that label that was there.
    Marked(Spot, Label, Option<Mark>),
    /// With the damage that was there.
    Hurt(Spot, u32),
    SetBack(Setback),
    Fight(FightChange),
    /// With how many were due before.
    DeathRollsDue(Spot, u32),
}

impl FightEffect {
    pub fn touches(&self) -> Vec<String> {
        match self {
            Self::Marked(spot, ..) | Self::Hurt(spot, _) | Self::DeathRollsDue(spot, _) => vec![format!("{spot:?}")],
            Self::SetBack(setback) => setback.touches(),
            Self::Fight(change) => change.touches(),
        }
    }

    /// What it depends on without changing it.
    pub fn needs(&self) -> Option<String> {
        if let Self::Fight(change) = self { Some(change.needs()) } else { None }
    }

    pub async fn undo(self, tx: &mut Tx<'_>) -> Result<()> {
        match self {
            Self::Marked(spot, label, old) => spot.set_mark(tx, &label, old).await.map(drop),
            Self::Hurt(spot, old) => spot.set_damage(tx, |_| old).await.map(drop),
            Self::DeathRollsDue(spot, old) => spot.set_death_rolls(tx, |_| old).await.map(drop),
            Self::SetBack(setback) => setback.undo(tx).await,
            Self::Fight(change) => change.undo(tx).await,
        }
    }
}
