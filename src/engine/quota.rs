//! How much a campaign may store. It is measured daily, and sooner when it has grown by a quarter of its quota.

use std::{collections::HashMap, time::Duration};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

use crate::{
    engine::{
        Result, Tx,
        erasure::{ErasedUser, Tie},
        kinds::{Class, class},
        record::{Export, Key, Migration, Record, Retention, register_record},
    },
    store::Shelf,
};

pub const MEGABYTE: usize = 1_000_000;
/// What a record costs beyond its path and its value.
const OVERHEAD: usize = 32;
/// A full campaign's sheets and fights may still grow by this much in an action, so that play goes on.
const LEEWAY: usize = 256;

#[derive(Clone, Copy, Debug)]
pub struct Keeping {
    /// How long history stays; `None` is for good.
    pub days: Option<u32>,
    /// How much history a campaign keeps; `None` is all.
    pub history_bytes: Option<usize>,
    /// In bytes: once for all that is kept, and once for the journal.
    pub quota: usize,
}

impl Default for Keeping {
    fn default() -> Self {
        Self { days: None, history_bytes: None, quota: 32 * MEGABYTE }
    }
}

impl Keeping {
    pub(super) const fn prunes(self) -> bool {
        self.days.is_some() || self.history_bytes.is_some()
    }

    pub(super) fn age(self) -> Duration {
        self.days.map_or(Duration::MAX, |days| Duration::from_secs(u64::from(days) * 24 * 60 * 60))
    }
}

/// There while the campaign is over its quota, which it gives in megabytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Full(pub usize);

impl Record for Full {
    const KIND: &'static str = "full";
    const KEY: Key = Key::Single;
    const RETENTION: Retention = Retention::Permanent;
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }
}
register_record!(Full);

pub(super) fn weight(path: &str, value: Option<&[u8]>) -> usize {
    value.map_or(0, |value| OVERHEAD + path.len() + value.len())
}

/// Refuses an action that would add to a full campaign. Says whether it frees room in one.
pub(super) async fn admit(tx: &Tx<'_>) -> Result<bool> {
    let kept = Vec::from_iter(tx.written().filter(|(path, _)| class(path) == Class::Kept));
    let Some(full) = (if kept.is_empty() { None } else { tx.get::<Full>("").await? }) else { return Ok(false) };
    let (mut before, mut after) = (0, 0);
    for (path, value) in kept {
        before += weight(path, tx.committed(path).await?.as_deref());
        after += weight(path, value);
    }
    if after > before + LEEWAY { Err(full.into()) } else { Ok(before > after + LEEWAY) }
}

/// The bytes that this process has written to each campaign since it was last measured.
#[derive(Default)]
pub(super) struct Growth {
    bytes: Mutex<HashMap<Shelf, usize>>,
    due: Notify,
}

impl Growth {
    pub fn add(&self, shelf: Shelf, bytes: usize, keeping: Keeping) {
        if bytes > 0 {
            let mut all = self.bytes.lock();
            let grown = all.entry(shelf).or_default();
            *grown = grown.saturating_add(bytes);
            if *grown >= keeping.quota / 4 {
                self.due.notify_one();
            }
        }
    }

    pub fn forget(&self, shelf: &Shelf) {
        self.bytes.lock().remove(shelf);
    }

    /// Waits for a campaign that is due to be measured.
    pub async fn next(&self, keeping: Keeping) -> Shelf {
        loop {
            let due = self.bytes.lock().extract_if(|_, grown| *grown >= keeping.quota / 4).next();
            match due {
                Some((shelf, _)) => return shelf,
                None => self.due.notified().await,
            }
        }
    }
}
