//! The one queue for work that takes much time or memory, so that a burst of it holds up nothing else.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::{
    engine::{Caller, Scope, UserId},
    limits::{HEAVY_JOBS_AT_ONCE, HEAVY_JOBS_PER_SERVER, HEAVY_JOBS_PER_USER, HEAVY_JOBS_QUEUED},
    metrics::METRICS,
};

type PlaceHolders = Arc<Mutex<Vec<(Scope, UserId)>>>;

pub struct HeavyQueue {
    holders: PlaceHolders,
    turns: Semaphore,
    parsing: Semaphore,
}

#[derive(Debug)]
pub struct QueueIsFull;

/// It is given up when dropped.
pub struct QueuePlace {
    holders: PlaceHolders,
    holder: (Scope, UserId),
}

impl Default for HeavyQueue {
    fn default() -> Self {
        Self { holders: PlaceHolders::default(), turns: Semaphore::new(HEAVY_JOBS_AT_ONCE), parsing: Semaphore::new(1) }
    }
}

impl HeavyQueue {
    pub fn join(&self, caller: &Caller) -> Result<QueuePlace, QueueIsFull> {
        let mut holders = self.holders.lock();
        if holders.len() >= HEAVY_JOBS_QUEUED
            || holders.iter().filter(|(scope, _)| *scope == caller.scope).count() >= HEAVY_JOBS_PER_SERVER
            || holders.iter().filter(|(_, user)| *user == caller.person.id).count() >= HEAVY_JOBS_PER_USER
        {
            METRICS.rate_limited.inc();
            return Err(QueueIsFull);
        }
        let holder = (caller.scope, caller.person.id);
        holders.push(holder);
        Ok(QueuePlace { holders: Arc::clone(&self.holders), holder })
    }

    /// The job runs while this is held.
    pub async fn turn(&self) -> Option<SemaphorePermit<'_>> {
        self.turns.acquire().await.ok()
    }

    /// A file takes many times its size while it is parsed, so only one is parsed at a time.
    pub async fn turn_to_parse(&self) -> Option<SemaphorePermit<'_>> {
        self.parsing.acquire().await.ok()
    }
}

impl Drop for QueuePlace {
    fn drop(&mut self) {
        let mut holders = self.holders.lock();
        if let Some(at) = holders.iter().position(|holder| *holder == self.holder) {
            holders.swap_remove(at);
        }
    }
}
