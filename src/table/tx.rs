//! One action's view of one campaign.

use std::{
    collections::BTreeMap,
    fmt::Display,
    ops::Range,
    time::{SystemTime, UNIX_EPOCH},
};

use serde::{Deserialize, Serialize};

use super::{CampaignId, EventId, Id, Result, Seat, campaign::Settings, journal, receipts};
use crate::{
    rules::dice::Dice,
    store::{self, Direction, Record, Revision, Shelf, Store, StoreError},
};

/// Sorts after every id.
const LAST: &str = "\u{10ffff}";

/// The last id that the campaign gave out.
#[derive(Serialize, Deserialize)]
struct Clock(Id);

impl Record for Clock {
    const KIND: &'static str = "clock";
}

pub struct Tx<'a> {
    pub(super) seat: &'a Seat,
    pub(super) campaign: CampaignId,
    /// As they were when the action began.
    pub(super) settings: Settings,
    pub(super) dice: Box<dyn Dice + Send + Sync>,
    store: &'a dyn Store,
    shelf: Shelf,
    pub(super) revision: Revision,
    pub(super) journal: journal::Draft,
    writes: BTreeMap<String, Option<Vec<u8>>>,
}

impl<'a> Tx<'a> {
    pub(super) async fn begin(
        store: &'a dyn Store,
        seat: &'a Seat,
        campaign: CampaignId,
        dice: Box<dyn Dice + Send + Sync>,
    ) -> Result<Self> {
        let shelf = Shelf::new(seat.scope, campaign);
        let revision = store::revision(store, &shelf).await?;
        let mut tx = Self {
            seat,
            campaign,
            settings: Settings::default(),
            dice,
            store,
            shelf,
            revision,
            journal: journal::Draft::default(),
            writes: BTreeMap::new(),
        };
        receipts::refuse_duplicate(&tx).await?;
        tx.settings = tx.get("").await?.unwrap_or_default();
        Ok(tx)
    }

    /// Commits, or with nothing to commit, checks that all reads saw one state.
    pub(super) async fn finish(mut self, keep: bool) -> Result<(), StoreError> {
        if keep && !self.writes.is_empty() {
            let revision = self.revision;
            journal::write(&mut self).await?;
            receipts::leave(&mut self, revision).await?;
            self.store.commit(&self.shelf, revision, self.writes.into_iter().collect()).await
        } else if store::revision(self.store, &self.shelf).await? == self.revision {
            Ok(())
        } else {
            Err(StoreError::Conflict)
        }
    }

    pub(super) async fn get<R: Record>(&self, id: impl Display) -> Result<Option<R>, StoreError> {
        let key = self.shelf.key(R::KIND, id);
        match self.writes.get(&key) {
            Some(written) => written.as_deref().map(store::decode).transpose(),
            None => self.store.get(&key).await?.as_deref().map(store::decode).transpose(),
        }
    }

    pub(super) fn put<R: Record>(&mut self, id: impl Display, record: &R) -> Result<(), StoreError> {
        self.write::<R>(id, Some(store::encode(record)?));
        Ok(())
    }

    pub(super) fn delete<R: Record>(&mut self, id: impl Display) {
        self.write::<R>(id, None);
    }

    fn write<R: Record>(&mut self, id: impl Display, value: Option<Vec<u8>>) {
        let path = format!("{}/{id}", R::KIND);
        self.restore(&path, value);
        if R::UNDOABLE {
            self.journal.paths.insert(path);
        }
    }

    /// What is committed under `kind/id`, whatever this action has written.
    pub(super) async fn committed(&self, path: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.store.get(&self.shelf.path(path)).await
    }

    /// Writes under `kind/id`, past the journal.
    pub(super) fn restore(&mut self, path: &str, value: Option<Vec<u8>>) {
        self.writes.insert(self.shelf.path(path), value);
    }

    /// Committed records whose ids start with `prefix` and, if given, sort before `prefix` + `before`.
    /// The ids come back without the prefix.
    pub(super) async fn scan<R: Record>(
        &self,
        prefix: &str,
        before: Option<&str>,
        direction: Direction,
        limit: usize,
    ) -> Result<Vec<(String, R)>, StoreError> {
        self.range(prefix, ""..before.unwrap_or(LAST), direction, limit).await
    }

    /// As [`Self::scan`], ascending from the first id that sorts after `prefix` + `after`.
    pub(super) async fn scan_after<R: Record>(
        &self,
        prefix: &str,
        after: &str,
        limit: usize,
    ) -> Result<Vec<(String, R)>, StoreError> {
        self.range(prefix, &format!("{after}\0")..LAST, Direction::Ascending, limit).await
    }

    async fn range<R: Record>(
        &self,
        prefix: &str,
        ids: Range<&str>,
        direction: Direction,
        limit: usize,
    ) -> Result<Vec<(String, R)>, StoreError> {
        let start = self.shelf.key(R::KIND, prefix);
        let keys = format!("{start}{}", ids.start)..format!("{start}{}", ids.end);
        let found = self.store.scan(keys, direction, limit).await?;
        found.into_iter().map(|(key, value)| Ok((key.replacen(&start, "", 1), store::decode(&value)?))).collect()
    }

    pub(super) async fn new_id(&mut self) -> Result<Id, StoreError> {
        let clock = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_micros() as u64);
        // A host's slow clock never dates something before Discord sent it.
        let now = clock.max(self.seat.event.map_or(0, EventId::micros));
        let id = Id(self.get("").await?.map_or(now, |Clock(last)| now.max(last.0 + 1)));
        self.put("", &Clock(id))?;
        Ok(id)
    }
}
