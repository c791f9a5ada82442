//! The store in a sled database: one tree of records, and one flush for all the commits that are waiting.

mod folder;
mod pending;
mod writer;

use std::{
    ops::Range,
    path::Path,
    sync::{Arc, mpsc},
};

use folder::Folder;
use tokio::sync::{RwLock, RwLockReadGuard, oneshot, watch};
use writer::{Commit, Job, Writer};

use super::{Direction, Entry, Revision, Shelf, Store, StoreError, Write, stripe};

const GATES: usize = 256;
/// A long scan lets other work have its thread after so many entries.
const STRIDE: usize = 256;

pub struct SledStore {
    /// A rebuild replaces it.
    db: watch::Receiver<sled::Db>,
    folder: Arc<Folder>,
    /// A commit shuts readers out of its campaign until it is both saved and in place.
    gates: Vec<Arc<RwLock<()>>>,
    /// After a failed write sled keeps showing the unsaved batch, so nothing more may be served.
    failure: watch::Sender<Option<String>>,
    writer: mpsc::Sender<Job>,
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

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

impl SledStore {
    pub fn open(data_dir: &Path) -> Result<Self, StoreError> {
        let folder = Arc::new(Folder::lock(data_dir)?);
        let (live, db) = watch::channel(folder.open()?);
        let gates = (0..GATES).map(|_| Arc::default()).collect();
        let ((writer, jobs), failure) = (mpsc::channel(), watch::Sender::new(None));
        let writing = Writer { live, folder: Arc::clone(&folder), failure: failure.clone() };
        std::thread::spawn(move || writing.run(&jobs));
        Ok(Self { db, folder, gates, failure, writer })
    }

    /// Resolves, with the cause, once the store has failed for good.
    pub async fn failed(&self) -> String {
        let mut failure = self.failure.subscribe();
        let cause = failure.wait_for(Option::is_some).await;
        cause.ok().and_then(|cause| cause.clone()).unwrap_or_default()
    }

    /// Copies the live records into new files while play goes on. sled's own files keep what was deleted.
    pub async fn rebuild(&self) -> Result<(), StoreError> {
        let (switched, done) = oneshot::channel();
        drop(self.writer.send(Job::Rebuild(switched)));
        done.await.map_err(|_| self.stopped())??;
        // Whoever still reads the old files holds a gate.
        for gate in &self.gates {
            drop(gate.write().await);
        }
        let folder = Arc::clone(&self.folder);
        tokio::task::spawn_blocking(move || folder.remove_retired()).await.map_err(|_| self.stopped())?
    }

    fn sound(&self) -> Result<(), StoreError> {
        self.failure.borrow().clone().map_or(Ok(()), |cause| Err(StoreError::Failed(cause)))
    }

    fn stopped(&self) -> StoreError {
        self.sound().err().unwrap_or_else(|| StoreError::Failed("the writer has stopped".into()))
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
        Ok(self.db.borrow().get(key)?.map(|value| value.to_vec()))
    }

    async fn scan(&self, keys: Range<String>, direction: Direction, limit: usize) -> Result<Vec<Entry>, StoreError> {
        // A gate covers only one campaign.
        if Shelf::of(&keys.start).is_none_or(|shelf| Shelf::of(&keys.end) != Some(shelf)) {
            let (caught_up, done) = oneshot::channel();
            drop(self.writer.send(Job::CatchUp(caught_up)));
            done.await.map_err(|_| self.stopped())?;
        }
        let _gate = self.enter(&keys.start).await?;
        let (mut entries, mut found) = (self.db.borrow().range(keys), Vec::new());
        while found.len() < limit {
            let next = if direction == Direction::Ascending { entries.next() } else { entries.next_back() };
            let Some((key, value)) = next.transpose()? else { break };
            found.push((String::from_utf8_lossy(&key).into_owned(), value.to_vec()));
            if found.len().is_multiple_of(STRIDE) {
                tokio::task::yield_now().await;
            }
        }
        Ok(found)
    }

    async fn commit(
        &self,
        campaign: &Shelf,
        revisions: Range<Revision>,
        mut writes: Vec<Write>,
    ) -> Result<(), StoreError> {
        let gate = Arc::clone(&self.gates[campaign.stripe(GATES)]).write_owned().await;
        self.sound()?;
        let revision_key = campaign.revision_key();
        if Revision::read(self.db.borrow().get(&revision_key)?.as_deref())? != revisions.start {
            return Err(StoreError::Conflict);
        }
        writes.push((revision_key, Some(revisions.end.bytes())));
        let (saved, done) = oneshot::channel();
        drop(self.writer.send(Job::Commit(Commit { writes, gate, saved })));
        done.await.map_err(|_| self.stopped())
    }
}
