//! The store in a sled database: one tree, and one batch for each commit.

use std::{ops::Range, path::Path, sync::Arc};

use tokio::sync::{RwLock, RwLockReadGuard, watch};

use super::{Direction, Revision, Shelf, Store, StoreError, Write, stripe};

/// The layout of keys and values as a whole.
const FORMAT: &[u8] = b"1";
const FORMAT_KEY: &str = "format";
/// sled's default of 1 GiB would dwarf the rest of the bot.
const CACHE_BYTES: u64 = 8 << 20;
const GATES: usize = 256;

pub struct SledStore {
    db: sled::Db,
    /// sled shows a batch before it is flushed, so a commit shuts readers out of its campaign until then.
    gates: Vec<Arc<RwLock<()>>>,
    /// After a failed write sled keeps showing the unsaved batch, so nothing more may be served.
    failure: watch::Sender<Option<String>>,
}

impl From<sled::Error> for StoreError {
    fn from(error: sled::Error) -> Self {
        // sled reports a held lock only in words.
        match error.to_string() {
            text if text.contains("could not acquire lock") => Self::Locked,
            text => Self::Failed(text),
        }
    }
}

impl SledStore {
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let db = sled::Config::new().path(folder).cache_capacity(CACHE_BYTES).open()?;
        if db.get(FORMAT_KEY)?.is_some_and(|format| format != FORMAT) {
            return Err(StoreError::Newer);
        }
        db.insert(FORMAT_KEY, FORMAT)?;
        db.flush()?;
        let gates = (0..GATES).map(|_| Arc::default()).collect();
        Ok(Self { db, gates, failure: watch::Sender::new(None) })
    }

    /// Resolves, with the cause, once the store has failed for good.
    pub async fn failed(&self) -> String {
        let mut failure = self.failure.subscribe();
        let cause = failure.wait_for(Option::is_some).await;
        cause.ok().and_then(|cause| cause.clone()).unwrap_or_default()
    }

    fn sound(&self) -> Result<(), StoreError> {
        self.failure.borrow().clone().map_or(Ok(()), |cause| Err(StoreError::Failed(cause)))
    }

    async fn enter(&self, key: &str) -> Result<RwLockReadGuard<'_, ()>, StoreError> {
        let gate = self.gates[stripe(key, GATES)].read().await;
        self.sound().map(|()| gate)
    }
}

#[async_trait::async_trait]
impl Store for SledStore {
    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let _gate = self.enter(key).await?;
        Ok(self.db.get(key)?.map(|value| value.to_vec()))
    }

    async fn scan(
        &self,
        keys: Range<String>,
        direction: Direction,
        limit: usize,
    ) -> Result<Vec<(String, Vec<u8>)>, StoreError> {
        let _gate = self.enter(&keys.start).await?;
        let mut entries = self.db.range(keys);
        std::iter::from_fn(|| match direction {
            Direction::Ascending => entries.next(),
            Direction::Descending => entries.next_back(),
        })
        .take(limit)
        .map(|entry| Ok(entry.map(|(key, value)| (String::from_utf8_lossy(&key).into_owned(), value.to_vec()))?))
        .collect()
    }

    async fn commit(&self, campaign: &Shelf, expected: Revision, writes: Vec<Write>) -> Result<(), StoreError> {
        let gate = Arc::clone(&self.gates[campaign.stripe(GATES)]).write_owned().await;
        self.sound()?;
        let revision_key = campaign.revision_key();
        if Revision::read(self.db.get(&revision_key)?.as_deref())? != expected {
            return Err(StoreError::Conflict);
        }
        let mut batch = sled::Batch::default();
        batch.insert(revision_key.as_bytes(), (expected.0 + 1).to_string().as_bytes());
        for (key, value) in writes {
            match value {
                Some(value) => batch.insert(key.as_bytes(), value),
                None => batch.remove(key.as_bytes()),
            }
        }
        let (db, failure) = (self.db.clone(), self.failure.clone());
        // Concurrent calls of sled's `flush_async` deadlock.
        let saved = tokio::task::spawn_blocking(move || {
            let _gate = gate;
            db.apply_batch(batch).and_then(|()| db.flush()).inspect_err(|error| {
                failure.send_replace(Some(error.to_string()));
            })
        });
        saved.await.map_err(|error| StoreError::Failed(error.to_string()))??;
        Ok(())
    }
}
