//! How any action is kept: transactions, receipts, the journal, quotas and retention. It knows no game.

mod batch;
pub mod directory;
pub mod erasure;
mod error;
mod ids;
pub mod import;
pub mod jobs;
pub mod journal;
pub mod kinds;
pub mod quota;
mod receipts;
pub mod record;
mod seat;
pub mod sweep;
mod tx;
pub mod unshown;
mod upkeep;

use std::{pin::Pin, sync::Arc};

pub use self::{
    error::{Error, Refusal, Result},
    ids::*,
    seat::{DmKind, Person, Seat, Standing},
    tx::Tx,
};
pub use crate::store::Revision;
use crate::store::{Shelf, Store, StoreError};

/// How often an action runs again when another process has changed its campaign first.
pub const ATTEMPTS: usize = 32;

pub type Action<'t, T> = Pin<Box<dyn Future<Output = Result<T>> + Send + 't>>;

pub struct Engine {
    store: Arc<dyn Store>,
    batches: batch::Batches,
    pub keeping: quota::Keeping,
    growth: quota::Growth,
    shown: unshown::ShownChanges,
}

impl Engine {
    pub fn new(store: Arc<dyn Store>, keeping: quota::Keeping) -> Self {
        Self {
            store,
            batches: batch::Batches::default(),
            keeping,
            growth: quota::Growth::default(),
            shown: unshown::ShownChanges::default(),
        }
    }

    /// For reading outside any action.
    pub fn store(&self) -> &dyn Store {
        &*self.store
    }

    /// No other action runs in the seat's campaign until [`Tx::commit`].
    pub async fn begin<'a>(&'a self, seat: &'a Seat) -> Result<Tx<'a>> {
        let campaign = directory::campaign_of(self.store(), seat).await?;
        let batch = self.batches.join(self.store(), &Shelf::new(seat.scope, campaign)).await?;
        Ok(Tx::new(self, seat, campaign, batch))
    }

    /// Runs bookkeeping that needs nothing of the game, and commits all that it wrote, or nothing.
    async fn keep_books<'a, T>(
        &'a self,
        seat: &'a Seat,
        action: impl for<'t> Fn(&'t mut Tx<'a>) -> Action<'t, T>,
    ) -> Result<T> {
        for _ in 0..ATTEMPTS {
            let mut tx = self.begin(seat).await?;
            let outcome = action(&mut tx).await;
            if tx.commit(outcome.is_ok(), None).await? {
                return outcome;
            }
        }
        Err(StoreError::Conflict.into())
    }
}
