//! The changes to a roll that the journal keeps. An undone roll stays on record, so it is not simply put back.

use serde::{Deserialize, Serialize};

use super::RollRecord;
use crate::table::{Id, Result, Tx};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::table) enum RollEffect {
    Rolled(Id),
    Pushed(Id),
    /// Only where keeping changed a sheet.
    Kept(Id),
    /// A weapon's open roll was closed.
    Overtaken(Id),
    /// That roll's costs no longer wait.
    CostsApplied(Id),
}

impl RollEffect {
    pub const fn roll(self) -> Id {
        let (Self::Rolled(id) | Self::Pushed(id) | Self::Kept(id) | Self::Overtaken(id) | Self::CostsApplied(id)) =
            self;
        id
    }

    pub async fn undo(self, tx: &mut Tx<'_>) -> Result<()> {
        let who = tx.seat.who.clone();
        let reverse = |record: &mut RollRecord| match self {
            Self::Rolled(_) => record.struck_by = Some(who),
            Self::Pushed(_) => record.withdraw_push(),
            Self::Kept(_) => {
                record.kept = false;
                record.decided_by = None;
            }
            Self::Overtaken(_) => record.overtaken = false,
            // The sheet that was put back says that they wait again.
            Self::CostsApplied(_) => {}
        };
        super::amend(tx, self.roll(), reverse).await.map(drop)
    }
}
