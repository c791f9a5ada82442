//! How actions are stored: transactions, receipts, the journal, quotas and retention. It knows nothing of the game.

pub mod alarms;
mod batch;
mod cache;
mod caller;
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
pub mod sweep;
mod tx;
pub mod unshown;
mod upkeep;

use std::{pin::Pin, sync::Arc};

pub use self::{
    caller::{Caller, DmKind, MemberRights, Person},
    error::{Error, Refusal, Result},
    ids::*,
    tx::Tx,
};
use crate::store::{CampaignPrefix, Store, StoreError};
pub use crate::store::{Durability, Revision};

/// How many times an action is tried if other processes keep changing its campaign first.
pub const MAX_ATTEMPTS: usize = 32;

pub type ActionFuture<'t, T> = Pin<Box<dyn Future<Output = Result<T>> + Send + 't>>;

pub struct Engine {
    store: Arc<dyn Store>,
    alarms: alarms::Alarms,
    batches: batch::CommitBatches,
    pub retention: quota::RetentionPolicy,
    growth: quota::GrowthTracker,
    shown_changes: unshown::ShownChanges,
}

impl Engine {
    pub fn new(store: Arc<dyn Store>, keeping: quota::RetentionPolicy) -> Self {
        Self {
            store,
            alarms: alarms::Alarms::default(),
            batches: batch::CommitBatches::default(),
            retention: keeping,
            growth: quota::GrowthTracker::default(),
            shown_changes: unshown::ShownChanges::default(),
        }
    }

    /// For reading outside any action.
    pub fn store(&self) -> &dyn Store {
        &*self.store
    }

    /// No other action runs in the caller's campaign until [`Tx::commit`].
    pub async fn begin<'a>(&'a self, caller: &'a Caller) -> Result<Tx<'a>> {
        caller.event.inspect(|event| self.alarms.saw_event(UnixMicros(event.micros())));
        let campaign = directory::campaign_of(self.store(), caller).await?;
        let batch = self.batches.join(self.store(), &CampaignPrefix::new(caller.scope, campaign)).await?;
        Ok(Tx::new(self, caller, campaign, batch))
    }

    /// For reading without waiting for the campaign's other actions. It may see parts of different revisions, and must
    /// not be committed.
    pub async fn begin_unlocked<'a>(&'a self, caller: &'a Caller) -> Result<Tx<'a>> {
        Ok(Tx::new(self, caller, directory::campaign_of(self.store(), caller).await?, batch::BatchAccess::unlocked()))
    }

    /// Runs one of the engine's own transactions, retrying on a conflict. Commits all of its writes or none.
    async fn run_maintenance<'a, T>(
        &'a self,
        caller: &'a Caller,
        action: impl for<'t> Fn(&'t mut Tx<'a>) -> ActionFuture<'t, T>,
    ) -> Result<T> {
        for _ in 0..MAX_ATTEMPTS {
            let mut tx = self.begin(caller).await?;
            let outcome = action(&mut tx).await;
            if tx.commit(outcome.is_ok()).await? {
                return outcome;
            }
        }
        Err(StoreError::Conflict.into())
    }
}
