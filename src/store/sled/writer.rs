//! The one thread that writes. It logs all the commits that are waiting and answers them. Once the log is full, it gives
//! their writes to sled.

use std::{
    ops::Range,
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError},
    },
    time::Duration,
};

use parking_lot::RwLock;
use tokio::sync::{OwnedRwLockWriteGuard, oneshot};

use super::{
    FatalError, Folder,
    generation::{COPY_PAGE_RECORDS, Generation, all_keys},
    view::StoreView,
};
use crate::store::{ScanDirection, StoreEntry, StoreError, StoreWrite};

/// How long deferred writes wait for another commit's sync.
const LONGEST_DEFERRAL: Duration = Duration::from_secs(60);

pub enum WriterRequest {
    Commit(CommitRequest),
    /// Answered once the new files are in use.
    Rebuild(oneshot::Sender<Result<(), StoreError>>),
}

pub struct CommitRequest {
    pub writes: Vec<StoreWrite>,
    pub campaign_lock: Option<OwnedRwLockWriteGuard<()>>,
    pub saved: oneshot::Sender<()>,
}

/// A rebuild under way. Every commit goes to both generations, so what has been copied stays current.
pub struct Rebuild {
    to: Generation,
    /// The keys that are still to be copied.
    remaining: Range<String>,
    /// What has been logged since the last step.
    logged: Vec<StoreWrite>,
    switched: oneshot::Sender<Result<(), StoreError>>,
}

impl Rebuild {
    /// Returns whether everything is copied and saved.
    fn advance(&mut self, entries: Vec<StoreEntry>) -> Result<bool, StoreError> {
        let is_last = entries.len() < COPY_PAGE_RECORDS;
        self.to.copy(self.logged.drain(..))?;
        self.to.fill(entries)?;
        if is_last {
            self.to.finish()?;
        }
        Ok(is_last)
    }
}

pub struct WriterThread {
    pub live: Generation,
    pub view: Arc<RwLock<StoreView>>,
    pub rebuild: Option<Rebuild>,
    pub folder: Folder,
    pub failure: FatalError,
}

impl WriterThread {
    pub fn run(mut self, requests: &mpsc::Receiver<WriterRequest>) {
        loop {
            let wait = if self.rebuild.is_some() { Duration::ZERO } else { LONGEST_DEFERRAL };
            let first = match requests.recv_timeout(wait) {
                Err(RecvTimeoutError::Disconnected) => return drop(self.commit(Vec::new())),
                first => first.ok(),
            };
            let mut commits = Vec::new();
            for request in Vec::from_iter(first.into_iter().chain(requests.try_iter())) {
                match request {
                    WriterRequest::Commit(commit) => commits.push(commit),
                    WriterRequest::Rebuild(switched) if self.rebuild.is_some() => {
                        drop(switched.send(Err(StoreError::Locked)))
                    }
                    WriterRequest::Rebuild(switched) => match self.folder.create_next() {
                        Ok(to) => {
                            self.rebuild = Some(Rebuild { to, remaining: all_keys(), logged: Vec::new(), switched })
                        }
                        Err(error) => drop(switched.send(Err(error))),
                    },
                }
            }
            if self.commit(commits).and_then(|()| self.continue_rebuild()).is_err() {
                return;
            }
        }
    }

    /// Reports the error before the locks and reply channels are dropped, so that waiting tasks see its cause.
    fn report_if_failed<T>(&self, outcome: Result<T, StoreError>) -> Result<T, StoreError> {
        outcome.inspect_err(|error| self.failure.report(error))
    }

    /// Readers go on seeing them.
    fn take_deferred(&self) -> Vec<StoreWrite> {
        let mut view = self.view.write();
        let writes = Vec::from_iter(std::mem::take(&mut view.deferred));
        Arc::make_mut(&mut view.logged).extend(writes.iter().cloned());
        writes
    }

    fn commit(&mut self, mut commits: Vec<CommitRequest>) -> Result<(), StoreError> {
        let mut writes = self.take_deferred();
        let deferred = writes.len();
        commits.iter_mut().for_each(|commit| writes.append(&mut commit.writes));
        if !writes.is_empty() {
            let logged = self.live.log.append(&writes);
            self.report_if_failed(logged.map_err(StoreError::from))?;
        }
        self.rebuild.iter_mut().for_each(|rebuild| rebuild.logged.extend_from_slice(&writes));
        Arc::make_mut(&mut self.view.write().logged).extend(writes.drain(deferred..));
        for CommitRequest { campaign_lock, saved, .. } in commits {
            drop(campaign_lock);
            _ = saved.send(());
        }
        if self.live.log.is_full() {
            let logged = Arc::clone(&self.view.read().logged);
            let saved = self.live.checkpoint(&logged);
            self.report_if_failed(saved)?;
            self.view.write().logged = Arc::default();
        }
        Ok(())
    }

    /// A fault in the new files ends only the rebuild.
    fn continue_rebuild(&mut self) -> Result<(), StoreError> {
        let Some(mut rebuild) = self.rebuild.take() else { return Ok(()) };
        let saved = self.view.read().without_deferred();
        let entries = saved.take(&mut rebuild.remaining, ScanDirection::Ascending, COPY_PAGE_RECORDS);
        match rebuild.advance(self.report_if_failed(entries)?) {
            Ok(false) => self.rebuild = Some(rebuild),
            Ok(true) => {
                self.report_if_failed(self.folder.switch_to_next())?;
                let mut view = self.view.write();
                view.blocks = Arc::clone(&rebuild.to.blocks);
                view.logged = Arc::default();
                drop((view, saved));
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
