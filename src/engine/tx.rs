//! One action's view of one campaign.

use std::{fmt::Display, ops::Range, pin::Pin, time::Duration};

use serde::{Deserialize, Serialize};
use tokio::sync::MappedMutexGuard;

use crate::{
    engine::{
        CampaignId, Engine, Id, Result, Seat,
        batch::{Batch, Writes},
        erasure::{ErasedUser, Tie},
        journal,
        kinds::{self, Class, Kind},
        quota, receipts,
        record::{self, Export, Key, Migration, Record, Retention, register_record},
        sweep::Fate,
        unshown::{self, MessageChanges},
    },
    store::{Direction, Entry, LAST, Revision, Shelf, StoreError},
};

type Reading<'t, T> = Pin<Box<dyn Future<Output = Result<T, StoreError>> + Send + 't>>;

const SAME_TIME_MICROS: u64 = 60_000_000;

/// The last id that the campaign gave out.
#[derive(Serialize, Deserialize)]
struct Clock(Id);

impl Record for Clock {
    const KIND: &'static str = "clock";
    const KEY: Key = Key::Single;
    const RETENTION: Retention = Retention::Permanent;
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }
}
register_record!(Clock);

pub struct Tx<'a> {
    pub seat: &'a Seat,
    pub campaign: CampaignId,
    pub journal: journal::Draft,
    pub messages: MessageChanges,
    engine: &'a Engine,
    pub shelf: Shelf,
    batch: MappedMutexGuard<'a, Batch>,
    pub(super) revision: Revision,
    writes: Writes,
}

impl<'a> Tx<'a> {
    pub(super) fn new(
        engine: &'a Engine,
        seat: &'a Seat,
        campaign: CampaignId,
        batch: MappedMutexGuard<'a, Batch>,
    ) -> Self {
        Self {
            seat,
            campaign,
            journal: journal::Draft::default(),
            messages: MessageChanges::default(),
            engine,
            shelf: Shelf::new(seat.scope, campaign),
            revision: batch.revision(),
            batch,
            writes: Writes::new(),
        }
    }

    pub(super) const fn engine(&self) -> &'a Engine {
        self.engine
    }

    /// Refuses an event that has been acted on before.
    pub async fn refuse_duplicate(&self) -> Result<()> {
        receipts::refuse_duplicate(self).await
    }

    /// Stores what the action wrote, if it `succeeded`. False if another process changed the campaign first, so that
    /// the action must run again. `patience` is how long it may wait for another action's commit to take it along.
    pub async fn commit(mut self, succeeded: bool, patience: Option<Duration>) -> Result<bool> {
        let grown = if succeeded { self.hand_over().await } else { Ok(0) };
        let Self { engine, shelf, batch, .. } = self;
        let ticket = batch.ticket();
        drop(batch);
        if let Some(patience) = patience {
            tokio::time::sleep(patience).await;
        }
        match engine.batches.settle(engine.store(), &shelf, &ticket).await {
            Err(StoreError::Conflict) => return Ok(false),
            settled => settled?,
        }
        engine.growth.add(shelf, grown?, engine.keeping);
        Ok(true)
    }

    /// Adds the writes to the batch. Returns what they weigh, for the campaign's quota.
    async fn hand_over(&mut self) -> Result<usize> {
        if self.writes.is_empty() {
            return Ok(0);
        }
        let frees_room = quota::admit(self).await?;
        journal::write(self).await?;
        receipts::leave(self, self.revision).await?;
        unshown::delete_shown(self);
        let bytes = self.written().map(|(path, value)| quota::weight(path, value)).sum();
        self.batch.add(std::mem::take(&mut self.writes));
        Ok(if frees_room { usize::MAX } else { bytes })
    }

    /// What this action has written, by `kind/id`.
    pub(super) fn written(&self) -> impl Iterator<Item = (&str, Option<&[u8]>)> {
        self.writes.iter().map(|(key, value)| (self.shelf.path_of(key), value.as_deref()))
    }

    pub async fn get<R: Record>(&self, id: impl Display) -> Result<Option<R>, StoreError> {
        self.current(self.shelf.key(R::KIND, id)).await?.as_deref().map(record::decode).transpose()
    }

    pub async fn has(&self, kind: &str, id: impl Display) -> Result<bool, StoreError> {
        Ok(self.current(self.shelf.key(kind, id)).await?.is_some())
    }

    /// Boxed, so that each caller's future holds a pointer and not a copy of all that a read takes.
    fn current(&self, key: String) -> Reading<'_, Option<Vec<u8>>> {
        Box::pin(async move {
            match self.writes.get(&key) {
                Some(written) => Ok(written.clone()),
                None => self.batch.get(self.engine.store(), &key).await,
            }
        })
    }

    pub fn put<R: Record>(&mut self, id: impl Display, record: &R) -> Result<(), StoreError> {
        if Kind::at(R::KIND).is_none() {
            return Err(StoreError::Failed(format!("the kind {} lacks its register_record!", R::KIND)));
        }
        self.write(format!("{}/{id}", R::KIND), Some(record::encode(record)?), R::UNDOABLE);
        Ok(())
    }

    pub fn delete<R: Record>(&mut self, id: impl Display) {
        self.write(format!("{}/{id}", R::KIND), None, R::UNDOABLE);
    }

    fn write(&mut self, path: String, value: Option<Vec<u8>>, is_undoable: bool) {
        self.restore(&path, value);
        if is_undoable {
            self.journal.paths.insert(path);
        }
    }

    /// What was under `kind/id` before this action.
    pub async fn committed(&self, path: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.batch.get(self.engine.store(), &self.shelf.path(path)).await
    }

    /// Writes under `kind/id`, past the journal.
    pub fn restore(&mut self, path: &str, value: Option<Vec<u8>>) {
        self.writes.insert(self.shelf.path(path), value);
    }

    /// Records as they were before this action, undecoded and by `kind/id`.
    pub async fn entries(&self, paths: Range<&str>, limit: usize) -> Result<Vec<Entry>, StoreError> {
        let keys = self.shelf.path(paths.start)..self.shelf.path(paths.end);
        let found = self.batch.scan(self.engine.store(), keys, Direction::Ascending, limit).await?;
        Ok(found.into_iter().map(|(key, value)| (self.shelf.path_of(&key).to_owned(), value)).collect())
    }

    /// The highest id of a kind, before this action.
    pub(super) async fn last_of(&self, kind: &str) -> Result<Option<String>, StoreError> {
        let keys = self.shelf.key(kind, "")..self.shelf.key(kind, LAST);
        let start = keys.start.len();
        let found = self.batch.scan(self.engine.store(), keys, Direction::Descending, 1).await?.pop();
        Ok(found.map(|(mut key, _)| key.split_off(start)))
    }

    /// Records from before this action whose ids start with `prefix` and, if given, sort before `prefix` + `before`.
    /// The ids come back without the prefix.
    pub async fn scan<R: Record>(
        &self,
        prefix: &str,
        before: Option<&str>,
        direction: Direction,
        limit: usize,
    ) -> Result<Vec<(String, R)>, StoreError> {
        self.range(prefix, ""..before.unwrap_or(LAST), direction, limit).await
    }

    /// As [`Self::scan`], ascending from the first id that sorts after `prefix` + `after`.
    pub async fn scan_after<R: Record>(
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
        let found = self.batch.scan(self.engine.store(), keys, direction, limit).await?;
        found.into_iter().map(|(key, value)| Ok((key.replacen(&start, "", 1), record::decode(&value)?))).collect()
    }

    /// By Discord's clock where there is an event, since the host's may be wrong.
    pub fn now(&self) -> Id {
        self.seat.event.map_or_else(Id::now, |event| Id(event.micros()))
    }

    /// The last id that the campaign gave out.
    pub async fn last_id(&self) -> Result<Option<Id>, StoreError> {
        Ok(self.get("").await?.map(|Clock(last)| last))
    }

    /// Ids never fall, so one from a fast host clock would hold all later ones ahead. Only Discord's moves them on.
    pub async fn new_id(&mut self) -> Result<Id, StoreError> {
        let id = match (self.last_id().await?, self.seat.event) {
            (Some(last), None) => Id(last.0 + 1),
            (Some(last), Some(_)) => self.now().max(Id(last.0 + 1)),
            (None, _) => self.now(),
        };
        self.put("", &Clock(id))?;
        Ok(id)
    }

    /// The time to store with a new record, if its id does not tell it.
    pub fn date_unless_in(&self, id: Id) -> Option<Id> {
        Some(self.now()).filter(|now| now.0.abs_diff(id.0) > SAME_TIME_MICROS)
    }

    /// Gives out an id that is at least this one.
    pub async fn pass(&mut self, id: Id) -> Result<Id, StoreError> {
        let passed = self.new_id().await?.max(id);
        self.put("", &Clock(passed))?;
        Ok(passed)
    }

    /// Gives a record its fate, past the journal.
    pub fn deal(&mut self, path: &str, fate: Fate) {
        match fate {
            Fate::Stay => {}
            Fate::Go => self.restore(path, None),
            Fate::Become(value) => self.restore(path, Some(value)),
        }
    }

    pub async fn all_of(&self, kind: &str) -> Result<Vec<Entry>, StoreError> {
        self.entries(&format!("{kind}/")..&format!("{kind}/{LAST}"), usize::MAX).await
    }

    pub async fn all_in(&self, class: Class) -> Result<Vec<Entry>, StoreError> {
        let (mut found, mut from) = (Vec::new(), String::new());
        while let Some((path, _)) = self.entries(&from..LAST, 1).await?.pop() {
            let kind = kinds::kind(&path);
            if kinds::class(kind) == class {
                found.extend(self.all_of(kind).await?);
            }
            from = format!("{kind}/{LAST}");
        }
        Ok(found)
    }
}
