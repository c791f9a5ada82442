//! The one thread that writes: a batch locks the whole database, and sled's `flush_async` can deadlock.

use std::sync::{Arc, mpsc};

use tokio::sync::{OwnedRwLockWriteGuard, oneshot, watch};

use super::{Folder, pending};
use crate::store::{StoreError, Write};

/// A rebuild copies so many records between two looks for commits.
const COPIED_AT_ONCE: usize = 64;

pub enum Job {
    Commit(Commit),
    /// Answered once every commit that had been answered is in place.
    CatchUp(oneshot::Sender<()>),
    /// Answered once the new files are the live ones.
    Rebuild(oneshot::Sender<Result<(), StoreError>>),
}

pub struct Commit {
    pub writes: Vec<Write>,
    pub gate: OwnedRwLockWriteGuard<()>,
    pub saved: oneshot::Sender<()>,
}

pub struct Writer {
    pub live: watch::Sender<sled::Db>,
    pub folder: Arc<Folder>,
    pub failure: watch::Sender<Option<String>>,
}

/// A rebuild under way. Every commit goes to both databases, so what has been copied stays current.
struct Copy {
    to: sled::Db,
    /// The first key that is still to be copied.
    next: Vec<u8>,
    switched: oneshot::Sender<Result<(), StoreError>>,
}

impl Copy {
    /// Says whether all is copied.
    fn advance(&mut self, from: &sled::Db, writes: Vec<Write>) -> Result<bool, StoreError> {
        pending::spread(&self.to, writes)?;
        let mut copied = 0;
        for entry in from.range(self.next.clone()..).take(COPIED_AT_ONCE) {
            let (key, value) = entry?;
            (self.next, copied) = ([&key, &b"\0"[..]].concat(), copied + 1);
            self.to.insert(key, value)?;
        }
        Ok(copied < COPIED_AT_ONCE)
    }
}

impl Writer {
    pub fn run(&self, jobs: &mpsc::Receiver<Job>) {
        let mut copy: Option<Copy> = None;
        loop {
            let first = match jobs.try_recv() {
                Err(mpsc::TryRecvError::Empty) if copy.is_some() => None,
                first => match first.or_else(|_| jobs.recv()) {
                    Ok(first) => Some(first),
                    Err(_) => return,
                },
            };
            let (mut writes, mut gates, mut waiting) = (Vec::new(), Vec::new(), Vec::new());
            for job in first.into_iter().chain(jobs.try_iter()) {
                match job {
                    Job::Commit(commit) => {
                        writes.extend(commit.writes);
                        gates.push(commit.gate);
                        waiting.push(commit.saved);
                    }
                    Job::CatchUp(caught_up) => waiting.push(caught_up),
                    Job::Rebuild(switched) if copy.is_some() => drop(switched.send(Err(StoreError::Locked))),
                    Job::Rebuild(switched) => match self.folder.open_next() {
                        Ok(to) => copy = Some(Copy { to, next: Vec::new(), switched }),
                        Err(error) => drop(switched.send(Err(error))),
                    },
                }
            }
            let mirrored = copy.as_ref().map(|_| writes.clone()).unwrap_or_default();
            if let Err(error) = self.save(writes, &mut waiting) {
                self.failure.send_replace(Some(error.cause()));
                return;
            }
            drop(gates);
            tell(&mut waiting);
            copy = copy.and_then(|copy| self.carry_on(copy, mirrored));
        }
    }

    fn save(&self, writes: Vec<Write>, waiting: &mut Vec<oneshot::Sender<()>>) -> Result<(), StoreError> {
        let db = self.live.borrow();
        match writes.len() {
            0 => Ok(()),
            1..=pending::MOST_WRITES => {
                pending::save(&db, &writes)?;
                tell(waiting);
                pending::spread(&db, writes)
            }
            _ => Ok(db.apply_batch(batch(writes)).and_then(|()| db.flush()).map(drop)?),
        }
    }

    fn carry_on(&self, mut copy: Copy, writes: Vec<Write>) -> Option<Copy> {
        let copied = copy.advance(&self.live.borrow(), writes);
        let outcome = match copied {
            Ok(false) => return Some(copy),
            Ok(true) => self.folder.switch_to(&copy.to).map(|()| drop(self.live.send_replace(copy.to))),
            Err(error) => Err(error),
        };
        drop(copy.switched.send(outcome.inspect_err(|_| drop(self.folder.remove_next()))));
        None
    }
}

fn tell(waiting: &mut Vec<oneshot::Sender<()>>) {
    waiting.drain(..).for_each(|saved| saved.send(()).unwrap_or(()));
}

fn batch(writes: Vec<Write>) -> sled::Batch {
    let mut batch = sled::Batch::default();
    for (key, value) in writes {
        match value {
            Some(value) => batch.insert(key.as_bytes(), value),
            None => batch.remove(key.as_bytes()),
        }
    }
    batch
}
