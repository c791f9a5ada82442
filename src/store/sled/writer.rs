//! The one thread that writes. It logs all the commits that are waiting, answers them, and then gives them to sled.

use std::{
    ops::Range,
    sync::{Arc, mpsc},
};

use tokio::sync::{OwnedRwLockWriteGuard, oneshot, watch};

use super::{
    Failure, Folder,
    generation::{Generation, STEP, all_keys},
    records::Records,
};
use crate::store::{Direction, Entry, StoreError, Write};

pub enum Job {
    Commit(Commit),
    Scan(Scan),
    /// Answered once the new files are the live ones.
    Rebuild(oneshot::Sender<Result<(), StoreError>>),
}

pub struct Commit {
    pub writes: Vec<Write>,
    pub gate: OwnedRwLockWriteGuard<()>,
    pub saved: oneshot::Sender<()>,
}

/// A scan over several campaigns, which no one gate covers. It runs between commits.
pub struct Scan {
    pub keys: Range<String>,
    pub direction: Direction,
    pub limit: usize,
    pub found: oneshot::Sender<Result<Vec<Entry>, StoreError>>,
}

/// A rebuild under way. Every commit goes to both generations, so what has been copied stays current.
pub struct Rebuild {
    to: Generation,
    /// The keys that are still to be copied.
    left: Range<String>,
    switched: oneshot::Sender<Result<(), StoreError>>,
}

impl Rebuild {
    /// Says whether all is copied and saved.
    fn advance(&mut self, entries: &[Entry], committed: &[Write]) -> Result<bool, StoreError> {
        self.to.records.apply(committed)?;
        self.to.fill(entries)?;
        if entries.len() < STEP {
            self.to.finish()?;
        }
        Ok(entries.len() < STEP)
    }
}

pub struct Writer {
    pub live: Generation,
    /// The live generation's records, for the readers.
    pub published: watch::Sender<Arc<Records>>,
    pub rebuild: Option<Rebuild>,
    pub folder: Folder,
    pub failure: Failure,
}

impl Writer {
    pub fn run(mut self, jobs: &mpsc::Receiver<Job>) {
        loop {
            let first = match jobs.try_recv() {
                Err(mpsc::TryRecvError::Empty) if self.rebuild.is_some() => None,
                first => match first.or_else(|_| jobs.recv()) {
                    Ok(first) => Some(first),
                    Err(_) => return,
                },
            };
            let mut commits = Vec::new();
            for job in Vec::from_iter(first.into_iter().chain(jobs.try_iter())) {
                match job {
                    Job::Commit(commit) => commits.push(commit),
                    Job::Scan(mut scan) => {
                        drop(scan.found.send(self.live.records.take(&mut scan.keys, scan.direction, scan.limit)));
                    }
                    Job::Rebuild(switched) if self.rebuild.is_some() => drop(switched.send(Err(StoreError::Locked))),
                    Job::Rebuild(switched) => match self.folder.create_next() {
                        Ok(to) => self.rebuild = Some(Rebuild { to, left: all_keys(), switched }),
                        Err(error) => drop(switched.send(Err(error))),
                    },
                }
            }
            if self.commit(commits).and_then(|committed| self.go_on_rebuilding(&committed)).is_err() {
                return;
            }
        }
    }

    /// Reports the error while the caller still holds its gates and its answers, so that they see the cause.
    fn or_stop<T>(&self, outcome: Result<T, StoreError>) -> Result<T, StoreError> {
        outcome.inspect_err(|error| self.failure.report(error))
    }

    fn commit(&mut self, commits: Vec<Commit>) -> Result<Vec<Write>, StoreError> {
        if commits.is_empty() {
            return Ok(Vec::new());
        }
        let mut writes = Vec::new();
        let mut gates = Vec::new();
        let mut waiting = Vec::new();
        for commit in commits {
            writes.extend(commit.writes);
            gates.push(commit.gate);
            waiting.push(commit.saved);
        }
        let logged = self.live.log.append(&writes);
        self.or_stop(logged.map_err(StoreError::from))?;
        waiting.into_iter().for_each(|saved| saved.send(()).unwrap_or(()));
        self.or_stop(self.live.records.apply(&writes))?;
        drop(gates);
        if self.live.log.is_full() {
            let saved = self.live.checkpoint();
            self.or_stop(saved)?;
        }
        Ok(writes)
    }

    /// A fault in the new files ends only the rebuild.
    fn go_on_rebuilding(&mut self, committed: &[Write]) -> Result<(), StoreError> {
        let Some(mut rebuild) = self.rebuild.take() else { return Ok(()) };
        let entries = self.or_stop(self.live.records.take(&mut rebuild.left, Direction::Ascending, STEP))?;
        match rebuild.advance(&entries, committed) {
            Ok(false) => self.rebuild = Some(rebuild),
            Ok(true) => {
                self.or_stop(self.folder.switch_to_next())?;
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
