//! Actions that reach a campaign together are committed together, so that they share one sync to disk.
//!
//! An action joins the open batch, where it sees the writes of earlier actions, and then queues for the lock again. The
//! first action to get the lock back commits the whole batch. No action returns before that commit.

use std::{
    collections::{HashMap, hash_map},
    ops::{Deref, DerefMut, Range},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use tokio::sync::{MappedMutexGuard, Mutex, MutexGuard};

use super::cache::{CampaignCache, IdleCaches};
use crate::store::{
    self, CampaignPrefix, Durability, Revision, ScanDirection, Store, StoreEntry, StoreError,
    layers::{WriteSet, with_writes},
};

/// Campaigns are spread over this many locks.
const LOCK_COUNT: usize = 256;

/// The result of a batch's commit, shared by its actions. Empty until the commit has ended.
#[derive(Clone, Default)]
pub struct CommitTicket(Arc<OnceLock<Result<(), Arc<StoreError>>>>);

pub struct CommitBatch {
    /// From the revision at which the batch was opened to the revision after its last action.
    revisions: Range<Revision>,
    writes: WriteSet,
    durability: Durability,
    ticket: CommitTicket,
    /// As the campaign was when the batch was opened.
    cache: parking_lot::Mutex<CampaignCache>,
    /// Something was read from the store, where it may be of a later revision.
    has_read: AtomicBool,
}

/// An action's access to its campaign.
pub enum BatchAccess<'b> {
    /// No other action runs in the campaign while this is held.
    Locked(MappedMutexGuard<'b, CommitBatch>),
    /// A batch that is never committed. It may read parts of different revisions.
    Unlocked(Box<CommitBatch>),
}

impl BatchAccess<'_> {
    pub fn unlocked() -> Self {
        Self::Unlocked(Box::new(CommitBatch::open(Revision::default(), CampaignCache::new(Revision::default()))))
    }
}

impl Deref for BatchAccess<'_> {
    type Target = CommitBatch;

    fn deref(&self) -> &CommitBatch {
        match self {
            Self::Locked(batch) => batch,
            Self::Unlocked(batch) => batch,
        }
    }
}

impl DerefMut for BatchAccess<'_> {
    fn deref_mut(&mut self) -> &mut CommitBatch {
        match self {
            Self::Locked(batch) => batch,
            Self::Unlocked(batch) => batch,
        }
    }
}

pub struct CommitBatches {
    /// Each campaign's open batch. The locks only avoid retries: the store's revision check keeps two processes apart.
    open: Vec<Mutex<HashMap<CampaignPrefix, CommitBatch>>>,
    caches: IdleCaches,
}

impl Default for CommitBatches {
    fn default() -> Self {
        Self { open: (0..LOCK_COUNT).map(|_| Mutex::default()).collect(), caches: IdleCaches::default() }
    }
}

impl CommitBatches {
    /// Locks the campaign's batch, and opens one if there is none.
    pub async fn join(&self, store: &dyn Store, prefix: &CampaignPrefix) -> Result<BatchAccess<'_>, StoreError> {
        let batches = self.open[prefix.stripe(LOCK_COUNT)].lock().await;
        let revision =
            if batches.contains_key(prefix) { Revision::default() } else { store::revision(store, prefix).await? };
        let open = || CommitBatch::open(revision, self.caches.take(prefix, revision));
        Ok(BatchAccess::Locked(MutexGuard::map(batches, |batches| batches.entry(prefix.clone()).or_insert_with(open))))
    }

    /// Waits until the batch of `ticket` is committed, and commits it if no other action has.
    pub async fn wait_for_commit(
        &self,
        store: &dyn Store,
        prefix: &CampaignPrefix,
        ticket: &CommitTicket,
    ) -> Result<(), StoreError> {
        if ticket.0.get().is_none() {
            let mut batches = self.open[prefix.stripe(LOCK_COUNT)].lock().await;
            if let hash_map::Entry::Occupied(open) = batches.entry(prefix.clone())
                && Arc::ptr_eq(&open.get().ticket.0, &ticket.0)
            {
                let committed = open.remove().commit(store, prefix).await;
                drop(ticket.0.set(committed.map(|cache| self.caches.give_back(prefix, cache)).map_err(Arc::new)));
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
    fn open(revision: Revision, cache: CampaignCache) -> Self {
        Self {
            revisions: revision..revision,
            writes: WriteSet::new(),
            durability: Durability::Deferred,
            ticket: CommitTicket::default(),
            cache: cache.into(),
            has_read: false.into(),
        }
    }

    pub fn ticket(&self) -> CommitTicket {
        self.ticket.clone()
    }

    pub const fn revision(&self) -> Revision {
        self.revisions.end
    }

    pub fn add(&mut self, writes: WriteSet, durability: Durability) {
        if self.writes.is_empty() {
            self.writes = writes;
        } else {
            self.writes.extend(writes);
        }
        self.durability = self.durability.max(durability);
        self.revisions.end.0 += 1;
    }

    /// If there is nothing to write, only checks that the campaign did not change while it was being read.
    async fn commit(self, store: &dyn Store, prefix: &CampaignPrefix) -> Result<CampaignCache, StoreError> {
        let mut cache = self.cache.into_inner();
        if !self.writes.is_empty() {
            cache.apply(&self.writes, self.revisions.end);
            store.commit(prefix, self.revisions, self.writes.into_iter().collect(), self.durability).await?;
        } else if self.has_read.into_inner() && store::revision(store, prefix).await? != self.revisions.start {
            return Err(StoreError::Conflict);
        }
        Ok(cache)
    }

    pub async fn get(&self, store: &dyn Store, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        if let Some(known) = self.writes.get(key).cloned().or_else(|| self.cache.lock().get(key)) {
            return Ok(known);
        }
        self.has_read.store(true, Ordering::Relaxed);
        store.get(key).await.inspect(|value| self.cache.lock().put(key, value.as_deref()))
    }

    async fn scan_stored(
        &self,
        store: &dyn Store,
        keys: &Range<String>,
        direction: ScanDirection,
        limit: usize,
    ) -> Result<Vec<StoreEntry>, StoreError> {
        if let Some(known) = self.cache.lock().scan(keys, direction, limit) {
            return Ok(known);
        }
        self.has_read.store(true, Ordering::Relaxed);
        let entries = store.scan(keys.clone(), direction, limit).await?;
        self.cache.lock().put_scan(keys.clone(), direction, limit, &entries);
        Ok(entries)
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
        let mut stored = self.scan_stored(store, &keys, direction, limit).await?;
        if stored.len() == limit && stored.iter().any(|(key, _)| self.writes.get(key) == Some(&None)) {
            let deleted = self.writes.range(keys.clone()).filter(|(_, value)| value.is_none()).count();
            stored = self.scan_stored(store, &keys, direction, limit.saturating_add(deleted)).await?;
        }
        Ok(with_writes(stored.into_iter(), &self.writes, &keys, direction).take(limit).collect())
    }
}
