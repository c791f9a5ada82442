//! Actions that reach a campaign together are committed together, so that they share one sync to disk.
//!
//! An action joins the open batch, where it sees the writes of earlier actions, and then queues for the lock again. The
//! first action to get the lock back commits the whole batch. No action returns before that commit.

use std::{
    collections::{BTreeMap, HashMap, hash_map},
    ops::Range,
    sync::{Arc, OnceLock},
};

use tokio::sync::{MappedMutexGuard, Mutex, MutexGuard};

use crate::store::{self, CampaignPrefix, Revision, ScanDirection, Store, StoreEntry, StoreError};

/// Campaigns are spread over this many locks.
const LOCK_COUNT: usize = 256;

pub type PendingWrites = BTreeMap<String, Option<Vec<u8>>>;

/// The result of a batch's commit, shared by its actions. Empty until the commit has ended.
#[derive(Clone, Default)]
pub struct CommitTicket(Arc<OnceLock<Result<(), Arc<StoreError>>>>);

pub struct CommitBatch {
    /// From the revision at which the batch was opened to the revision after its last action.
    revisions: Range<Revision>,
    writes: PendingWrites,
    ticket: CommitTicket,
}

/// Each campaign's open batch. The locks only avoid retries: the store's revision check keeps two processes apart.
pub struct CommitBatches(Vec<Mutex<HashMap<CampaignPrefix, CommitBatch>>>);

impl Default for CommitBatches {
    fn default() -> Self {
        Self((0..LOCK_COUNT).map(|_| Mutex::default()).collect())
    }
}

impl CommitBatches {
    /// Locks the campaign's batch, and opens one if there is none. No other action runs there while the guard is held.
    pub async fn join(
        &self,
        store: &dyn Store,
        prefix: &CampaignPrefix,
    ) -> Result<MappedMutexGuard<'_, CommitBatch>, StoreError> {
        let batches = self.0[prefix.stripe(LOCK_COUNT)].lock().await;
        let revision =
            if batches.contains_key(prefix) { Revision::default() } else { store::revision(store, prefix).await? };
        let open = || CommitBatch {
            revisions: revision..revision,
            writes: PendingWrites::new(),
            ticket: CommitTicket::default(),
        };
        Ok(MutexGuard::map(batches, |batches| batches.entry(prefix.clone()).or_insert_with(open)))
    }

    /// Waits until the batch of `ticket` is committed, and commits it if no other action has.
    pub async fn wait_for_commit(
        &self,
        store: &dyn Store,
        prefix: &CampaignPrefix,
        ticket: &CommitTicket,
    ) -> Result<(), StoreError> {
        if ticket.0.get().is_none() {
            let mut batches = self.0[prefix.stripe(LOCK_COUNT)].lock().await;
            if let hash_map::Entry::Occupied(open) = batches.entry(prefix.clone())
                && Arc::ptr_eq(&open.get().ticket.0, &ticket.0)
            {
                drop(ticket.0.set(open.remove().commit(store, prefix).await.map_err(Arc::new)));
            }
        }
        match ticket.0.get().map(|outcome| outcome.as_ref().map_err(|error| &**error)) {
            Some(Ok(())) => Ok(()),
            Some(Err(StoreError::Conflict)) => Err(StoreError::Conflict),
            Some(Err(other)) => Err(StoreError::Failed { cause: other.cause() }),
            None => Err(StoreError::Failed { cause: "a commit was cut short".into() }),
        }
    }
}

impl CommitBatch {
    pub fn ticket(&self) -> CommitTicket {
        self.ticket.clone()
    }

    pub const fn revision(&self) -> Revision {
        self.revisions.end
    }

    pub fn add(&mut self, writes: PendingWrites) {
        self.writes.extend(writes);
        self.revisions.end.0 += 1;
    }

    /// If there is nothing to write, only checks that the campaign did not change while it was being read.
    async fn commit(self, store: &dyn Store, prefix: &CampaignPrefix) -> Result<(), StoreError> {
        if !self.writes.is_empty() {
            store.commit(prefix, self.revisions, self.writes.into_iter().collect()).await
        } else if store::revision(store, prefix).await? == self.revisions.start {
            Ok(())
        } else {
            Err(StoreError::Conflict)
        }
    }

    pub async fn get(&self, store: &dyn Store, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        match self.writes.get(key) {
            Some(written) => Ok(written.clone()),
            None => store.get(key).await,
        }
    }

    pub async fn scan(
        &self,
        store: &dyn Store,
        keys: Range<String>,
        direction: ScanDirection,
        limit: usize,
    ) -> Result<Vec<StoreEntry>, StoreError> {
        if keys.is_empty() {
            return Ok(Vec::new());
        }
        let written = Vec::from_iter(self.writes.range(keys.clone()));
        let deleted = written.iter().filter(|(_, value)| value.is_none()).count();
        let stored = store.scan(keys, direction, limit.saturating_add(deleted)).await?;
        if written.is_empty() {
            return Ok(stored);
        }
        let mut all = BTreeMap::from_iter(stored);
        for (key, value) in written {
            match value {
                Some(value) => all.insert(key.clone(), value.clone()),
                None => all.remove(key),
            };
        }
        Ok(match direction {
            ScanDirection::Ascending => all.into_iter().take(limit).collect(),
            ScanDirection::Descending => all.into_iter().rev().take(limit).collect(),
        })
    }
}
