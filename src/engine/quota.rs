//! How much a campaign may store. It is measured daily, and sooner when it has grown by a quarter of its quota.

use std::{collections::HashMap, time::Duration};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

use crate::{
    engine::{
        Result, Tx,
        erasure::{ErasedUser, UserRelation},
        kinds::{RetentionClass, retention_class},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    limits::DEFAULT_QUOTA_MEGABYTES,
    store::CampaignPrefix,
};

pub const MEGABYTE: usize = 1_000_000;
/// What a record costs beyond its path and its value.
const RECORD_OVERHEAD_BYTES: usize = 32;
/// A full campaign's sheets and fights may still grow by this much in an action, so that play goes on.
const GROWTH_ALLOWANCE_BYTES: usize = 256;

/// The host's limits on how much a campaign stores, and for how long.
#[derive(Clone, Copy, Debug)]
pub struct RetentionPolicy {
    /// How long history is kept. `None` keeps it for ever.
    pub days: Option<u32>,
    /// How much history a campaign keeps. `None` keeps all of it.
    pub history_bytes: Option<usize>,
    /// In bytes. It applies separately to the lasting records and to the journal.
    pub quota_bytes: usize,
}

impl Default for RetentionPolicy {
    fn default() -> Self {
        Self { days: None, history_bytes: None, quota_bytes: DEFAULT_QUOTA_MEGABYTES * MEGABYTE }
    }
}

impl RetentionPolicy {
    pub(super) const fn prunes(self) -> bool {
        self.days.is_some() || self.history_bytes.is_some()
    }

    pub(super) fn max_age(self) -> Duration {
        self.days.map_or(Duration::MAX, |days| Duration::from_secs(u64::from(days) * 24 * 60 * 60))
    }
}

/// Stored while the campaign is over its quota. Holds the quota in megabytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuotaExceeded(pub usize);

impl Record for QuotaExceeded {
    const KIND: &'static str = "full";
    const KEY: RecordKey = RecordKey::Single;
    const RETENTION: Retention = Retention::Permanent;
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
register_record!(QuotaExceeded);

pub(super) fn stored_bytes(path: &str, value: Option<&[u8]>) -> usize {
    value.map_or(0, |value| RECORD_OVERHEAD_BYTES + path.len() + value.len())
}

/// Refuses an action that would add to a full campaign. Returns whether the action frees room in a full campaign.
pub(super) async fn check_write(tx: &Tx<'_>) -> Result<bool> {
    let kept = Vec::from_iter(tx.written().filter(|(path, _)| retention_class(path) == RetentionClass::Lasting));
    let Some(full) = (if kept.is_empty() { None } else { tx.get::<QuotaExceeded>("").await? }) else {
        return Ok(false);
    };
    let mut before = 0;
    let mut after = 0;
    for (path, value) in kept {
        before += stored_bytes(path, tx.committed(path).await?.as_deref());
        after += stored_bytes(path, value);
    }
    if after > before + GROWTH_ALLOWANCE_BYTES { Err(full.into()) } else { Ok(before > after + GROWTH_ALLOWANCE_BYTES) }
}

/// The bytes that this process has written to each campaign since it was last measured.
#[derive(Default)]
pub(super) struct GrowthTracker {
    bytes: Mutex<HashMap<CampaignPrefix, usize>>,
    due: Notify,
}

impl GrowthTracker {
    pub fn add(&self, prefix: CampaignPrefix, bytes: usize, policy: RetentionPolicy) {
        if bytes > 0 {
            let mut all = self.bytes.lock();
            let grown = all.entry(prefix).or_default();
            *grown = grown.saturating_add(bytes);
            if *grown >= policy.quota_bytes / 4 {
                self.due.notify_one();
            }
        }
    }

    pub fn reset(&self, prefix: &CampaignPrefix) {
        self.bytes.lock().remove(prefix);
    }

    /// Waits for a campaign that is due to be measured.
    pub async fn next_due(&self, policy: RetentionPolicy) -> CampaignPrefix {
        loop {
            let due = self.bytes.lock().extract_if(|_, grown| *grown >= policy.quota_bytes / 4).next();
            match due {
                Some((prefix, _)) => return prefix,
                None => self.due.notified().await,
            }
        }
    }
}
