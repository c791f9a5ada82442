//! The campaign's own time.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::ImportBounds,
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    table::{Result, Tx},
};

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum TimeChangeKind {
    Time,
}

/// Shifts since the campaign began, and stretches since the shift did.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct CampaignTime {
    pub shifts: u32,
    pub stretches: u32,
}

impl Record for CampaignTime {
    const KIND: &'static str = "time";
    const KEY: RecordKey = RecordKey::Single;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(CampaignTime);

/// The event of time passing.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[must_use]
pub struct ElapsedTime {
    pub rounds: u32,
    pub stretches: u32,
    pub shifts: u32,
}

pub async fn now(tx: &Tx<'_>) -> Result<CampaignTime> {
    Ok(tx.get("").await?.unwrap_or_default())
}

/// Only a referee may move time on.
pub(super) async fn pass(tx: &mut Tx<'_>, elapsed: ElapsedTime) -> Result<ElapsedTime> {
    tx.require_referee()?;
    tx.label_change(TimeChangeKind::Time, None);
    let before = now(tx).await?;
    let stretches = if elapsed.shifts > 0 { 0 } else { before.stretches } + elapsed.stretches;
    tx.put("", &CampaignTime { shifts: before.shifts + elapsed.shifts, stretches })?;
    Ok(elapsed)
}
