//! A commit leaves a receipt under its interaction's id, so an event delivered twice acts once.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        Error, EventId, Result, Tx, UnixMicros,
        erasure::{ErasedUser, UserRelation},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    store::StoreError,
};

pub const KIND: &str = "receipt";
/// Far longer than Discord replays events for.
const KEPT_MILLIS: u64 = 60 * 60 * 1000;
#[derive(Serialize, Deserialize)]
struct Receipt;

impl Record for Receipt {
    const KIND: &'static str = KIND;
    const KEY: RecordKey = RecordKey::Other;
    const RETENTION: Retention = Retention::Receipt;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(Receipt);

fn key(event: EventId) -> String {
    format!("{event:020}")
}

pub async fn refuse_duplicate(tx: &Tx<'_>) -> Result<()> {
    let Some(id) = tx.caller.event.map(key) else { return Ok(()) };
    // Most events are newer than every receipt, and the newest receipt is in the cache.
    let is_newest = tx.last_id_of_kind(KIND).await?.is_none_or(|newest| newest < id);
    if !is_newest && tx.has(KIND, id).await? { Err(Error::Duplicate) } else { Ok(()) }
}

pub fn write(tx: &mut Tx<'_>) -> Result<(), StoreError> {
    tx.caller.event.map_or(Ok(()), |event| tx.put(key(event), &Receipt))
}

/// The upkeep deletes the receipts that have expired.
pub fn is_expired(path: &str, now: UnixMicros) -> bool {
    let event = path.rsplit('/').next().and_then(|id| id.parse::<EventId>().ok());
    event.is_none_or(|event| event.micros() + KEPT_MILLIS * 1000 < now.0)
}
