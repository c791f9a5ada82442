//! The one thread that writes. It logs all the commits that are waiting, answers them, and then gives them to sled.

use std::{
    ops::Range,
    sync::{Arc, mpsc},
};

use tokio::sync::{OwnedRwLockWriteGuard, oneshot, watch};

use super::{
    FatalError, Folder,
    generation::{COPY_PAGE_RECORDS, Generation, all_keys},
    records::SledRecords,
};
use crate::store::{ScanDirection, StoreEntry, StoreError, StoreWrite};

pub enum WriterRequest {
    Commit(CommitRequest),
    Scan(ScanRequest),
    /// Answered once the new files are in use.
    Rebuild(oneshot::Sender<Result<(), StoreError>>),
}

pub struct CommitRequest {
    pub writes: Vec<StoreWrite>,
    pub campaign_lock: OwnedRwLockWriteGuard<()>,
    pub saved: oneshot::Sender<()>,
}

/// A scan over several campaigns, which no single lock covers. It runs between commits.
pub struct ScanRequest {
    pub keys: Range<String>,
    pub direction: ScanDirection,
    pub limit: usize,
    pub found: oneshot::Sender<Result<Vec<StoreEntry>, StoreError>>,
}

/// A rebuild under way. Every commit goes to both generations, so what has been copied stays current.
pub struct Rebuild {
    to: Generation,
    /// The keys that are still to be copied.
    remaining: Range<String>,
    switched: oneshot::Sender<Result<(), StoreError>>,
}

impl Rebuild {
    /// Returns whether everything is copied and saved.
    fn advance(&mut self, entries: &[StoreEntry], committed: &[StoreWrite]) -> Result<bool, StoreError> {
        self.to.records.apply(committed)?;
        self.to.fill(entries)?;
        if entries.len() < COPY_PAGE_RECORDS {
            self.to.finish()?;
        }
        Ok(entries.len() < COPY_PAGE_RECORDS)
    }
}

pub struct WriterThread {
    pub live: Generation,
    /// The live generation's records, for the readers.
    pub published: watch::Sender<Arc<SledRecords>>,
    pub rebuild: Option<Rebuild>,
    pub folder: Folder,
    pub failure: FatalError,
}

impl WriterThread {
    pub fn run(mut self, requests: &mpsc::Receiver<WriterRequest>) {
        loop {
            let first = match requests.try_recv() {
                Err(mpsc::TryRecvError::Empty) if self.rebuild.is_some() => None,
                first => match first.or_else(|_| requests.recv()) {
                    Ok(first) => Some(first),
                    Err(_) => return,
                },
            };
            let mut commits = Vec::new();
            for request in Vec::from_iter(first.into_iter().chain(requests.try_iter())) {
                match request {
                    WriterRequest::Commit(commit) => commits.push(commit),
                    WriterRequest::Scan(mut scan) => {
                        drop(scan.found.send(self.live.records.take(&mut scan.keys, scan.direction, scan.limit)));
                    }
                    WriterRequest::Rebuild(switched) if self.rebuild.is_some() => {
                        drop(switched.send(Err(StoreError::Locked)))
                    }
                    WriterRequest::Rebuild(switched) => match self.folder.create_next() {
                        Ok(to) => self.rebuild = Some(Rebuild { to, remaining: all_keys(), switched }),
                        Err(error) => drop(switched.send(Err(error))),
                    },
                }
            }
            if self.commit(commits).and_then(|committed| self.continue_rebuild(&committed)).is_err() {
                return;
            }
        }
    }

    /// Reports the error before the locks and reply channels are dropped, so that waiting tasks see its cause.
    fn report_if_failed<T>(&self, outcome: Result<T, StoreError>) -> Result<T, StoreError> {
        outcome.inspect_err(|error| self.failure.report(error))
    }

    fn commit(&mut self, commits: Vec<CommitRequest>) -> Result<Vec<StoreWrite>, StoreError> {
        if commits.is_empty() {
            return Ok(Vec::new());
        }
        let mut writes = Vec::new();
        let mut campaign_locks = Vec::new();
        let mut waiting = Vec::new();
        for commit in commits {
            writes.extend(commit.writes);
            campaign_locks.push(commit.campaign_lock);
            waiting.push(commit.saved);
        }
        let logged = self.live.log.append(&writes);
        self.report_if_failed(logged.map_err(StoreError::from))?;
        waiting.into_iter().for_each(|saved| saved.send(()).unwrap_or(()));
        self.report_if_failed(self.live.records.apply(&writes))?;
        drop(campaign_locks);
        if self.live.log.is_full() {
            let saved = self.live.checkpoint();
            self.report_if_failed(saved)?;
        }
        Ok(writes)
    }

    /// A fault in the new files ends only the rebuild.
    fn continue_rebuild(&mut self, committed: &[StoreWrite]) -> Result<(), StoreError> {
        let Some(mut rebuild) = self.rebuild.take() else { return Ok(()) };
        let entries = self.report_if_failed(self.live.records.take(
            &mut rebuild.remaining,
            ScanDirection::Ascending,
            COPY_PAGE_RECORDS,
        ))?;
        match rebuild.advance(&entries, committed) {
            Ok(false) => self.rebuild = Some(rebuild),
            Ok(true) => {
                self.report_if_failed(self.folder.switch_to_next())?;
                self.published.send_replace(Arc::clone(&rebuild.to.records));
                self.live = rebuild.to;
                drop(rebuild.switched.send(Ok(())));
            }
            Err(error) => {
                drop(rebuild.to);
                drop(self.folder.remove_next());
                drop(rebuild.switched.send(Err(error)));
            }
        }
        Ok(())
    }
}
