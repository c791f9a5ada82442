//! The one queue for work that takes much time or memory, so that a burst of it holds up nothing else.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::{
    engine::{Scope, Seat, UserId},
    metrics::METRICS,
};

/// Each may hold a whole campaign in memory.
const AT_ONCE: usize = 2;
// Jobs that wait, run or are being answered. No user or server can fill the queue.
const PLACES: usize = 32;
const PLACES_FOR_A_SERVER: usize = 8;
const PLACES_FOR_A_USER: usize = 3;

type Holders = Arc<Mutex<Vec<(Scope, UserId)>>>;

pub struct HeavyQueue {
    holders: Holders,
    turns: Semaphore,
}

#[derive(Debug)]
pub struct QueueIsFull;

/// It is given up when dropped.
pub struct QueuePlace {
    holders: Holders,
    holder: (Scope, UserId),
}

impl Default for HeavyQueue {
    fn default() -> Self {
        Self { holders: Holders::default(), turns: Semaphore::new(AT_ONCE) }
    }
}

impl HeavyQueue {
    pub fn join(&self, seat: &Seat) -> Result<QueuePlace, QueueIsFull> {
        let mut holders = self.holders.lock();
        if holders.len() >= PLACES
            || holders.iter().filter(|(scope, _)| *scope == seat.scope).count() >= PLACES_FOR_A_SERVER
            || holders.iter().filter(|(_, user)| *user == seat.who.id).count() >= PLACES_FOR_A_USER
        {
            METRICS.rate_limited.inc();
            return Err(QueueIsFull);
        }
        let holder = (seat.scope, seat.who.id);
        holders.push(holder);
        Ok(QueuePlace { holders: Arc::clone(&self.holders), holder })
    }

    /// The job runs while this is held.
    pub async fn turn(&self) -> Option<SemaphorePermit<'_>> {
        self.turns.acquire().await.ok()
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
