//! The changes to a roll that the journal keeps. An undone roll stays on record, so it is not simply put back.

use serde::{Deserialize, Serialize};

use super::RollRecord;
use crate::table::{Result, RollId, Tx};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::table) enum RollEffect {
    Rolled(RollId),
    Pushed(RollId),
    /// Only where keeping changed a sheet.
    Kept(RollId),
    /// A weapon's open roll was closed.
    Overtaken(RollId),
    /// That roll's costs no longer wait.
    CostsApplied(RollId),
    /// A death roll was struck out with its injury.
    Lapsed(RollId),
}

impl RollEffect {
    pub const fn roll(self) -> RollId {
        let (Self::Rolled(id)
        | Self::Pushed(id)
        | Self::Kept(id)
        | Self::Overtaken(id)
        | Self::CostsApplied(id)
        | Self::Lapsed(id)) = self;
        id
    }

    pub async fn undo(self, tx: &mut Tx<'_>) -> Result<()> {
        let who = tx.caller.person.clone();
        let reverse = |record: &mut RollRecord| match self {
            Self::Rolled(_) => record.struck_by = Some(who),
            Self::Pushed(_) => record.withdraw_push(),
            Self::Kept(_) => {
                record.kept = false;
                record.decided_by = None;
            }
            Self::Lapsed(_) => record.struck_by = None,
            Self::Overtaken(_) => record.overtaken = false,
            // The restored sheet lists the costs as waiting again.
            Self::CostsApplied(_) => {}
        };
        super::amend(tx, self.roll(), reverse).await.map(drop)
    }
}
