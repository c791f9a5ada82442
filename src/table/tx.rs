//! One action's view of one campaign.

use std::{fmt::Display, ops::Range};

use serde::{Deserialize, Serialize};
use tokio::sync::MappedMutexGuard;

use super::{
    CampaignId, ChannelId, Id, Result, Seat, Table,
    batch::{Batch, Writes},
    campaign::Settings,
    fights, journal, quota, receipts,
};
use crate::{
    rules::dice::Dice,
    store::{self, Direction, Entry, LAST, Record, Revision, Shelf, Store, StoreError},
};

const SAME_TIME_MICROS: u64 = 60_000_000;

/// The last id that the campaign gave out.
#[derive(Serialize, Deserialize)]
struct Clock(Id);

impl Record for Clock {
    const KIND: &'static str = "clock";
}

pub struct Tx<'a> {
    pub(super) seat: &'a Seat,
    pub(super) campaign: CampaignId,
    /// Whose fight the action is in: its own channel's, or in a thread that has none, the parent's.
    pub(super) fight_channel: ChannelId,
    /// As they were when the action began.
    pub(super) settings: Settings,
    pub(super) dice: Box<dyn Dice + Send + Sync>,
    store: &'a dyn Store,
    pub(super) shelf: Shelf,
    batch: MappedMutexGuard<'a, Batch>,
    pub(super) revision: Revision,
    pub(super) journal: journal::Draft,
    writes: Writes,
}

impl<'a> Tx<'a> {
    pub(super) fn new(
        table: &'a Table,
        seat: &'a Seat,
        campaign: CampaignId,
        batch: MappedMutexGuard<'a, Batch>,
    ) -> Self {
        Self {
            seat,
            campaign,
            fight_channel: seat.channel,
            settings: Settings::default(),
            dice: (table.dice)(),
            store: &*table.store,
            shelf: Shelf::new(seat.scope, campaign),
            revision: batch.revision(),
            batch,
            journal: journal::Draft::default(),
            writes: Writes::new(),
        }
    }

    pub(super) async fn begin(&mut self) -> Result<()> {
        receipts::refuse_duplicate(self).await?;
        self.settings = self.get("").await?.unwrap_or_default();
        self.fight_channel = fights::channel_of_fight(self).await?;
        Ok(())
    }

    /// Hands what a successful action wrote to the batch. Adds what that weighs, for the campaign's quota.
    pub(super) async fn finish<T>(mut self, outcome: Result<T>) -> Result<(T, usize)> {
        let outcome = outcome?;
        if self.writes.is_empty() {
            return Ok((outcome, 0));
        }
        let (revision, frees_room) = (self.revision, quota::admit(&self).await?);
        journal::write(&mut self).await?;
        receipts::leave(&mut self, revision).await?;
        let bytes = self.written().map(|(path, value)| quota::weight(path, value)).sum();
        self.batch.add(self.writes);
        Ok((outcome, if frees_room { usize::MAX } else { bytes }))
    }

    /// What this action has written, by `kind/id`.
    pub(super) fn written(&self) -> impl Iterator<Item = (&str, Option<&[u8]>)> {
        self.writes.iter().map(|(key, value)| (self.shelf.path_of(key), value.as_deref()))
    }

    pub(super) async fn get<R: Record>(&self, id: impl Display) -> Result<Option<R>, StoreError> {
        let key = self.shelf.key(R::KIND, id);
        match self.writes.get(&key) {
            Some(written) => written.as_deref().map(store::decode).transpose(),
            None => self.batch.get(self.store, &key).await?.as_deref().map(store::decode).transpose(),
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

    /// What was under `kind/id` before this action.
    pub(super) async fn committed(&self, path: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.batch.get(self.store, &self.shelf.path(path)).await
    }

    /// Writes under `kind/id`, past the journal.
    pub(super) fn restore(&mut self, path: &str, value: Option<Vec<u8>>) {
        self.writes.insert(self.shelf.path(path), value);
    }

    /// Records as they were before this action, undecoded and by `kind/id`.
    pub(super) async fn entries(&self, paths: Range<&str>, limit: usize) -> Result<Vec<Entry>, StoreError> {
        let keys = self.shelf.path(paths.start)..self.shelf.path(paths.end);
        let found = self.batch.scan(self.store, keys, Direction::Ascending, limit).await?;
        Ok(found.into_iter().map(|(key, value)| (self.shelf.path_of(&key).to_owned(), value)).collect())
    }

    /// Records from before this action whose ids start with `prefix` and, if given, sort before `prefix` + `before`.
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
        let found = self.batch.scan(self.store, keys, direction, limit).await?;
        found.into_iter().map(|(key, value)| Ok((key.replacen(&start, "", 1), store::decode(&value)?))).collect()
    }

    /// By Discord's clock where there is an event, since the host's may be wrong.
    pub(super) fn now(&self) -> Id {
        self.seat.event.map_or_else(Id::now, |event| Id(event.micros()))
    }

    /// The last id that the campaign gave out.
    pub(super) async fn last_id(&self) -> Result<Option<Id>, StoreError> {
        Ok(self.get("").await?.map(|Clock(last)| last))
    }

    /// Ids never fall, so one from a fast host clock would hold all later ones ahead. Only Discord's moves them on.
    pub(super) async fn new_id(&mut self) -> Result<Id, StoreError> {
        let id = match (self.last_id().await?, self.seat.event) {
            (Some(last), None) => Id(last.0 + 1),
            (Some(last), Some(_)) => self.now().max(Id(last.0 + 1)),
            (None, _) => self.now(),
        };
        self.put("", &Clock(id))?;
        Ok(id)
    }

    /// The time to store with a new record, if its id does not tell it.
    pub(super) fn date_unless_in(&self, id: Id) -> Option<Id> {
        Some(self.now()).filter(|now| now.0.abs_diff(id.0) > SAME_TIME_MICROS)
    }

    /// Gives out an id that is at least this one.
    pub(super) async fn pass(&mut self, id: Id) -> Result<Id, StoreError> {
        let passed = self.new_id().await?.max(id);
        self.put("", &Clock(passed))?;
        Ok(passed)
    }
}
