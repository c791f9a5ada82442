//! The store in a sled database, behind a write-ahead log: one sync for all the commits that are waiting.
//!
//! After a power cut sled has its writes up to some point, at or after the last checkpoint, and the log has the rest.
//! `fdatasync` and `records` are what make the first of these true.

mod damage;
#[cfg(target_os = "linux")]
mod fdatasync;
mod folder;
mod generation;
mod log;
mod records;
#[cfg(test)]
#[cfg(unix)]
mod tests;
mod upgrade;
mod writer;

use std::{
    fs::File,
    ops::Range,
    path::Path,
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
};

use damage::Watchdog;
pub use folder::Folder;
use records::Records;
use tokio::sync::{RwLock, RwLockReadGuard, oneshot, watch};
use writer::{Commit, Job, Scan, Writer};

use super::{Direction, Entry, MAX_KEY, Revision, Shelf, Store, StoreError, Write, stripe};

const GATES: usize = 256;
/// A long scan lets other work have its thread after so many entries.
const STRIDE: usize = 256;

/// Its fields are dropped in this order: the writer is told to end and waited for, and the lock goes last.
pub struct SledStore {
    jobs: mpsc::Sender<Job>,
    _writer: JoinOnDrop,
    /// A rebuild replaces it.
    records: watch::Receiver<Arc<Records>>,
    folder: Folder,
    /// A commit shuts readers out of its campaign until it is both saved and in place.
    gates: Vec<Arc<RwLock<()>>>,
    failure: Failure,
    _lock: File,
}

struct JoinOnDrop(Option<JoinHandle<()>>);

impl Drop for JoinOnDrop {
    fn drop(&mut self) {
        drop(self.0.take().map(JoinHandle::join));
    }
}

/// After a failed write sled may hold half a commit, and damaged files can't be backed up. Nothing more is served.
#[derive(Clone)]
struct Failure {
    cause: watch::Sender<Option<String>>,
    folder: Folder,
}

impl Failure {
    fn report(&self, error: &StoreError) {
        if let StoreError::Damaged(cause) = error {
            self.folder.note_damage(cause);
        }
        self.cause.send_modify(|first| *first = first.take().or_else(|| Some(error.cause())));
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

impl SledStore {
    pub fn open(data_dir: &Path) -> Result<Self, StoreError> {
        let folder = Folder::new(data_dir);
        let lock = folder.lock()?;
        let opening = folder.clone();
        let live = Watchdog::run(move |watchdog| opening.open(watchdog))?;
        let (published, records) = watch::channel(Arc::clone(&live.records));
        let (jobs, queue) = mpsc::channel();
        let failure = Failure { cause: watch::Sender::new(None), folder: folder.clone() };
        let writer = Writer { live, published, rebuild: None, folder: folder.clone(), failure: failure.clone() };
        let writer = JoinOnDrop(Some(thread::Builder::new().spawn(move || writer.run(&queue))?));
        let gates = (0..GATES).map(|_| Arc::default()).collect();
        Ok(Self { jobs, _writer: writer, records, folder, gates, failure, _lock: lock })
    }

    /// Resolves, with the cause, once the store has failed for good.
    pub async fn failed(&self) -> String {
        let mut failure = self.failure.cause.subscribe();
        let cause = failure.wait_for(Option::is_some).await;
        cause.ok().and_then(|cause| cause.clone()).unwrap_or_default()
    }

    /// Copies the live records into new files while play goes on. sled's own files keep what was deleted.
    pub async fn rebuild(&self) -> Result<(), StoreError> {
        self.ask(Job::Rebuild).await??;
        // Whoever still reads the old files holds a gate.
        for gate in &self.gates {
            drop(gate.write().await);
        }
        let folder = self.folder.clone();
        tokio::task::spawn_blocking(move || folder.remove_retired()).await.map_err(|_| self.stopped())?
    }

    async fn ask<T>(&self, job: impl FnOnce(oneshot::Sender<T>) -> Job) -> Result<T, StoreError> {
        self.sound()?;
        let (answer, answered) = oneshot::channel();
        drop(self.jobs.send(job(answer)));
        answered.await.map_err(|_| self.stopped())
    }

    fn sound(&self) -> Result<(), StoreError> {
        self.failure.cause.borrow().clone().map_or(Ok(()), |cause| Err(StoreError::Failed(cause)))
    }

    fn stopped(&self) -> StoreError {
        self.sound().err().unwrap_or_else(|| StoreError::Failed("the writer has stopped".into()))
    }

    async fn enter(&self, key: &str) -> Result<RwLockReadGuard<'_, ()>, StoreError> {
        let gate = self.gates[stripe(key, GATES)].read().await;
        self.sound().map(|()| gate)
    }

    fn stop_on_damage<T>(&self, read: Result<T, StoreError>) -> Result<T, StoreError> {
        if let Err(error @ StoreError::Damaged(_)) = &read {
            self.failure.report(error);
        }
        read
    }

    fn read<T>(&self, read: impl FnOnce(&Records) -> Result<T, StoreError>) -> Result<T, StoreError> {
        self.stop_on_damage(read(&self.records.borrow()))
    }
}

#[async_trait::async_trait]
impl Store for SledStore {
    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let _gate = self.enter(key).await?;
        self.read(|records| records.get(key))
    }

    async fn scan(&self, keys: Range<String>, direction: Direction, limit: usize) -> Result<Vec<Entry>, StoreError> {
        if Shelf::of(&keys.start).is_none_or(|shelf| Shelf::of(&keys.end) != Some(shelf)) {
            return self.stop_on_damage(self.ask(|found| Job::Scan(Scan { keys, direction, limit, found })).await?);
        }
        let _gate = self.enter(&keys.start).await?;
        let mut left = keys;
        let mut found = Vec::new();
        loop {
            let wanted = STRIDE.min(limit - found.len());
            let entries = self.read(|records| records.take(&mut left, direction, wanted))?;
            let is_last = entries.len() < STRIDE;
            found.extend(entries);
            if is_last {
                return Ok(found);
            }
            tokio::task::yield_now().await;
        }
    }

    async fn commit(
        &self,
        campaign: &Shelf,
        revisions: Range<Revision>,
        mut writes: Vec<Write>,
    ) -> Result<(), StoreError> {
        if writes.iter().any(|(key, _)| key.len() > MAX_KEY) {
            return Err(StoreError::Failed(format!("a key is longer than {MAX_KEY} bytes")));
        }
        let gate = Arc::clone(&self.gates[campaign.stripe(GATES)]).write_owned().await;
        self.sound()?;
        let revision_key = campaign.revision_key();
        if Revision::read(self.read(|records| records.get(&revision_key))?.as_deref())? != revisions.start {
            return Err(StoreError::Conflict);
        }
        writes.push((revision_key, Some(revisions.end.bytes())));
        self.ask(|saved| Job::Commit(Commit { writes, gate, saved })).await
    }
}
