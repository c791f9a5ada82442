//! Actions that reach a campaign together are committed together, so that a busy one shares its flushes.
//!
//! An action joins the open batch, reading what those before it wrote, and then queues again behind all who
//! are waiting. The first to come round commits for all. Nobody is answered before that.

use std::{
    collections::{BTreeMap, HashMap, hash_map},
    ops::Range,
    sync::{Arc, OnceLock},
};

use tokio::sync::{MappedMutexGuard, Mutex, MutexGuard};

use crate::store::{self, Direction, Entry, Revision, Shelf, Store, StoreError};

const LANES: usize = 256;

pub type Writes = BTreeMap<String, Option<Vec<u8>>>;

/// How a batch's commit went, once it has.
#[derive(Clone, Default)]
pub struct Ticket(Arc<OnceLock<Result<(), Arc<StoreError>>>>);

pub struct Batch {
    /// From the revision that it read, to the one that its actions have brought it to.
    revisions: Range<Revision>,
    writes: Writes,
    ticket: Ticket,
}

/// The locks only save retries: the store's revision check is what keeps two processes apart.
pub struct Batches(Vec<Mutex<HashMap<Shelf, Batch>>>);

impl Default for Batches {
    fn default() -> Self {
        Self((0..LANES).map(|_| Mutex::default()).collect())
    }
}

impl Batches {
    /// The campaign's open batch. No other action runs there while it is held.
    pub async fn join(&self, store: &dyn Store, shelf: &Shelf) -> Result<MappedMutexGuard<'_, Batch>, StoreError> {
        let lane = self.0[shelf.stripe(LANES)].lock().await;
        let revision =
            if lane.contains_key(shelf) { Revision::default() } else { store::revision(store, shelf).await? };
        let open = || Batch { revisions: revision..revision, writes: Writes::new(), ticket: Ticket::default() };
        Ok(MutexGuard::map(lane, |lane| lane.entry(shelf.clone()).or_insert_with(open)))
    }

    /// Waits until the ticket's batch is committed, and commits it if nobody has.
    pub async fn settle(&self, store: &dyn Store, shelf: &Shelf, ticket: &Ticket) -> Result<(), StoreError> {
        if ticket.0.get().is_none() {
            let mut lane = self.0[shelf.stripe(LANES)].lock().await;
            if let hash_map::Entry::Occupied(open) = lane.entry(shelf.clone())
                && Arc::ptr_eq(&open.get().ticket.0, &ticket.0)
            {
                drop(ticket.0.set(open.remove().commit(store, shelf).await.map_err(Arc::new)));
            }
        }
        match ticket.0.get().map(|outcome| outcome.as_ref().map_err(|error| &**error)) {
            Some(Ok(())) => Ok(()),
            Some(Err(StoreError::Conflict)) => Err(StoreError::Conflict),
            Some(Err(other)) => Err(StoreError::Failed(other.cause())),
            None => Err(StoreError::Failed("a commit was cut short".into())),
        }
    }
}

impl Batch {
    pub fn ticket(&self) -> Ticket {
        self.ticket.clone()
    }

    pub const fn revision(&self) -> Revision {
        self.revisions.end
    }

    pub fn add(&mut self, writes: Writes) {
        self.writes.extend(writes);
        self.revisions.end.0 += 1;
    }

    /// With nothing to write, checks that all reads saw one state.
    async fn commit(self, store: &dyn Store, shelf: &Shelf) -> Result<(), StoreError> {
        if !self.writes.is_empty() {
            store.commit(shelf, self.revisions, self.writes.into_iter().collect()).await
        } else if store::revision(store, shelf).await? == self.revisions.start {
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
        direction: Direction,
        limit: usize,
    ) -> Result<Vec<Entry>, StoreError> {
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
            Direction::Ascending => all.into_iter().take(limit).collect(),
            Direction::Descending => all.into_iter().rev().take(limit).collect(),
        })
    }
}
