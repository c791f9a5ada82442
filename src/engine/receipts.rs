//! A commit leaves a receipt under its interaction's id, so an event delivered twice acts once.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        Error, EventId, Result, Tx, UnixMicros,
        erasure::{ErasedUser, UserRelation},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    store::{Revision, ScanDirection, StoreError},
};

pub const KIND: &str = "receipt";
/// Far longer than Discord replays events for.
const KEPT_MILLIS: u64 = 60 * 60 * 1000;
/// Once in this many commits, up to twice as many expired receipts are deleted.
const SWEEP_EVERY: usize = 15;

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
    match tx.caller.event {
        Some(event) if tx.get::<Receipt>(key(event)).await?.is_some() => Err(Error::Duplicate),
        _ => Ok(()),
    }
}

pub async fn write(tx: &mut Tx<'_>, revision: Revision) -> Result<(), StoreError> {
    let Some(event) = tx.caller.event else { return Ok(()) };
    if revision.0.is_multiple_of(SWEEP_EVERY as u64) {
        let expired = key(event.earlier_by(KEPT_MILLIS));
        for (id, Receipt) in tx.scan("", Some(&expired), ScanDirection::Ascending, 2 * SWEEP_EVERY).await? {
            tx.delete::<Receipt>(id);
        }
    }
    tx.put(key(event), &Receipt)
}

/// Whether a receipt has expired. The daily upkeep uses this for idle campaigns, where no commit deletes receipts.
pub fn is_expired(path: &str, now: UnixMicros) -> bool {
    let event = path.rsplit('/').next().and_then(|id| id.parse::<EventId>().ok());
    event.is_none_or(|event| event.micros() + KEPT_MILLIS * 1000 < now.0)
}
