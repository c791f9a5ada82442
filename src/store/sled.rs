//! The store in a sled database: one tree, and one batch for all the commits that are waiting.

use std::{
    ops::Range,
    path::Path,
    sync::{Arc, mpsc},
};

use tokio::sync::{OwnedRwLockWriteGuard, RwLock, RwLockReadGuard, oneshot, watch};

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
    writer: mpsc::Sender<Commit>,
}

struct Commit {
    writes: Vec<Write>,
    _gate: OwnedRwLockWriteGuard<()>,
    saved: oneshot::Sender<()>,
}

/// Runs on a thread of its own: a batch locks the whole database, and sled's `flush_async` can deadlock.
fn write(db: &sled::Db, commits: &mpsc::Receiver<Commit>, failure: &watch::Sender<Option<String>>) {
    while let Ok(first) = commits.recv() {
        let mut waiting: Vec<Commit> = std::iter::once(first).chain(commits.try_iter()).collect();
        let mut batch = sled::Batch::default();
        for (key, value) in waiting.iter_mut().flat_map(|commit| commit.writes.drain(..)) {
            match value {
                Some(value) => batch.insert(key.as_bytes(), value),
                None => batch.remove(key.as_bytes()),
            }
        }
        if let Err(error) = db.apply_batch(batch).and_then(|()| db.flush()) {
            failure.send_replace(Some(error.to_string()));
            return;
        }
        waiting.into_iter().for_each(|commit| commit.saved.send(()).unwrap_or(()));
    }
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
        let ((writer, commits), failure) = (mpsc::channel(), watch::Sender::new(None));
        let store = Self { db: db.clone(), gates, failure: failure.clone(), writer };
        std::thread::spawn(move || write(&db, &commits, &failure));
        Ok(store)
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

    async fn commit(&self, campaign: &Shelf, expected: Revision, mut writes: Vec<Write>) -> Result<(), StoreError> {
        let gate = Arc::clone(&self.gates[campaign.stripe(GATES)]).write_owned().await;
        self.sound()?;
        let revision_key = campaign.revision_key();
        if Revision::read(self.db.get(&revision_key)?.as_deref())? != expected {
            return Err(StoreError::Conflict);
        }
        writes.push((revision_key, Some((expected.0 + 1).to_string().into_bytes())));
        let (saved, done) = oneshot::channel();
        drop(self.writer.send(Commit { writes, _gate: gate, saved }));
        done.await.or_else(|_| self.sound().and(Err(StoreError::Failed("the writer has stopped".into()))))
    }
}
