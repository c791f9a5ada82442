//! A transaction: one action's reads and writes in one campaign.

use std::{fmt::Display, ops::Range, pin::Pin};

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        Caller, CampaignId, Engine, RecordId, Result, UnixMicros,
        batch::BatchAccess,
        erasure::{ErasedUser, UserRelation},
        journal,
        kinds::{self, RecordKind, RetentionClass},
        quota, receipts,
        record::{self, ExportRule, Migration, Record, RecordKey, Retention, register_record},
        sweep::SweepVerdict,
        unshown::{self, MessageChanges},
    },
    store::{
        AFTER_ALL_KEYS, CampaignPrefix, Durability, Revision, ScanDirection, StoreEntry, StoreError, layers::WriteSet,
    },
};

type ReadFuture<'t, T> = Pin<Box<dyn Future<Output = Result<T, StoreError>> + Send + 't>>;

/// An id that is this close to the present can stand for its record's time.
const SAME_TIME_MICROS: u64 = 60_000_000;

/// The last id that the campaign gave out.
#[derive(Serialize, Deserialize)]
struct LastId(UnixMicros);

impl Record for LastId {
    const KIND: &'static str = "clock";
    const KEY: RecordKey = RecordKey::Single;
    const RETENTION: Retention = Retention::Permanent;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(LastId);

pub struct Tx<'a> {
    pub caller: &'a Caller,
    pub campaign: CampaignId,
    pub journal: journal::PendingChange,
    pub messages: MessageChanges,
    pub durability: Durability,
    engine: &'a Engine,
    pub prefix: CampaignPrefix,
    batch: BatchAccess<'a>,
    pub(super) revision: Revision,
    writes: WriteSet,
}

impl<'a> Tx<'a> {
    pub(super) fn new(engine: &'a Engine, caller: &'a Caller, campaign: CampaignId, batch: BatchAccess<'a>) -> Self {
        Self {
            caller,
            campaign,
            journal: journal::PendingChange::default(),
            messages: MessageChanges::default(),
            durability: Durability::Synced,
            engine,
            prefix: CampaignPrefix::new(caller.scope, campaign),
            revision: batch.revision(),
            batch,
            writes: WriteSet::new(),
        }
    }

    pub(super) const fn engine(&self) -> &'a Engine {
        self.engine
    }

    /// Refuses an event that has been acted on before.
    pub async fn refuse_duplicate(&self) -> Result<()> {
        receipts::refuse_duplicate(self).await
    }

    /// Stores what the action wrote, if it `succeeded`. Returns false if another process changed the campaign first, so
    /// that the action must run again.
    pub async fn commit(mut self, succeeded: bool) -> Result<bool> {
        let grown = if succeeded { self.add_to_batch().await } else { Ok(0) };
        let Self { engine, prefix, batch, .. } = self;
        let ticket = batch.ticket();
        drop(batch);
        match engine.batches.wait_for_commit(engine.store(), &prefix, &ticket).await {
            Err(StoreError::Conflict) => return Ok(false),
            committed => committed?,
        }
        engine.growth.add(prefix, grown?, engine.retention);
        Ok(true)
    }

    /// Adds the writes to the batch. Returns their size in bytes, or `usize::MAX` to have the campaign measured at
    /// once.
    async fn add_to_batch(&mut self) -> Result<usize> {
        if self.writes.is_empty() {
            return Ok(0);
        }
        let frees_room = quota::check_write(self).await?;
        journal::write(self).await?;
        receipts::write(self)?;
        unshown::delete_shown(self);
        let bytes = self.written().map(|(path, value)| quota::stored_bytes(path, value)).sum();
        self.batch.add(std::mem::take(&mut self.writes), self.durability);
        Ok(if frees_room { usize::MAX } else { bytes })
    }

    /// What this action has written, by `kind/id`.
    pub(super) fn written(&self) -> impl Iterator<Item = (&str, Option<&[u8]>)> {
        self.writes.iter().map(|(key, value)| (self.prefix.path_of(key), value.as_deref()))
    }

    pub async fn get<R: Record>(&self, id: impl Display) -> Result<Option<R>, StoreError> {
        self.read_key(self.prefix.key(R::KIND, id)).await?.as_deref().map(record::decode).transpose()
    }

    pub async fn has(&self, kind: &str, id: impl Display) -> Result<bool, StoreError> {
        Ok(self.read_key(self.prefix.key(kind, id)).await?.is_some())
    }

    /// Boxed, which keeps the future of every calling function small.
    fn read_key(&self, key: String) -> ReadFuture<'_, Option<Vec<u8>>> {
        Box::pin(async move {
            match self.writes.get(&key) {
                Some(written) => Ok(written.clone()),
                None => self.batch.get(self.engine.store(), &key).await,
            }
        })
    }

    pub fn put<R: Record>(&mut self, id: impl Display, record: &R) -> Result<(), StoreError> {
        if RecordKind::of_path(R::KIND).is_none() {
            return Err(StoreError::Failed { cause: format!("the kind {} lacks its register_record!", R::KIND) });
        }
        self.write(format!("{}/{id}", R::KIND), Some(record::encode(record)?), R::UNDOABLE);
        Ok(())
    }

    pub fn delete<R: Record>(&mut self, id: impl Display) {
        self.write(format!("{}/{id}", R::KIND), None, R::UNDOABLE);
    }

    fn write(&mut self, path: String, value: Option<Vec<u8>>, is_undoable: bool) {
        self.write_raw(&path, value);
        if is_undoable {
            self.journal.paths.insert(path);
        }
    }

    /// What was under `kind/id` before this action.
    pub async fn committed(&self, path: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.batch.get(self.engine.store(), &self.prefix.key_of_path(path)).await
    }

    /// Writes or deletes the value under `kind/id` without journalling it.
    pub fn write_raw(&mut self, path: &str, value: Option<Vec<u8>>) {
        self.writes.insert(self.prefix.key_of_path(path), value);
    }

    /// Records as they were before this action, undecoded and by `kind/id`.
    pub async fn entries(&self, paths: Range<&str>, limit: usize) -> Result<Vec<StoreEntry>, StoreError> {
        let keys = self.prefix.key_of_path(paths.start)..self.prefix.key_of_path(paths.end);
        let found = self.batch.scan(self.engine.store(), keys, ScanDirection::Ascending, limit).await?;
        Ok(found.into_iter().map(|(key, value)| (self.prefix.path_of(&key).to_owned(), value)).collect())
    }

    /// The highest id of a kind, before this action.
    pub(super) async fn last_id_of_kind(&self, kind: &str) -> Result<Option<String>, StoreError> {
        let keys = self.prefix.key(kind, "")..self.prefix.key(kind, AFTER_ALL_KEYS);
        let start = keys.start.len();
        let found = self.batch.scan(self.engine.store(), keys, ScanDirection::Descending, 1).await?.pop();
        Ok(found.map(|(mut key, _)| key.split_off(start)))
    }

    /// Records from before this action whose ids start with `prefix` and, if given, sort before `prefix` + `before`.
    /// The ids come back without the prefix.
    pub async fn scan<R: Record>(
        &self,
        prefix: &str,
        before: Option<&str>,
        direction: ScanDirection,
        limit: usize,
    ) -> Result<Vec<(String, R)>, StoreError> {
        self.range(prefix, ""..before.unwrap_or(AFTER_ALL_KEYS), direction, limit).await
    }

    /// As [`Self::scan`], ascending from the first id that sorts after `prefix` + `after`.
    pub async fn scan_after<R: Record>(
        &self,
        prefix: &str,
        after: &str,
        limit: usize,
    ) -> Result<Vec<(String, R)>, StoreError> {
        self.range(prefix, &format!("{after}\0")..AFTER_ALL_KEYS, ScanDirection::Ascending, limit).await
    }

    async fn range<R: Record>(
        &self,
        prefix: &str,
        ids: Range<&str>,
        direction: ScanDirection,
        limit: usize,
    ) -> Result<Vec<(String, R)>, StoreError> {
        let start = self.prefix.key(R::KIND, prefix);
        let keys = format!("{start}{}", ids.start)..format!("{start}{}", ids.end);
        let found = self.batch.scan(self.engine.store(), keys, direction, limit).await?;
        found.into_iter().map(|(key, value)| Ok((key.replacen(&start, "", 1), record::decode(&value)?))).collect()
    }

    /// By Discord's clock where there is an event, since the host's may be wrong.
    pub fn now(&self) -> UnixMicros {
        self.caller.event.map_or_else(UnixMicros::now, |event| UnixMicros(event.micros()))
    }

    /// The last id that the campaign gave out.
    pub async fn last_id(&self) -> Result<Option<UnixMicros>, StoreError> {
        Ok(self.get("").await?.map(|LastId(last)| last))
    }

    /// Ids only rise, so one taken from a host clock that runs fast would push all later ids into the future. Without
    /// an event, and so without Discord's clock, the id is therefore the last one plus 1.
    pub async fn new_id<I: RecordId>(&mut self) -> Result<I, StoreError> {
        let id = match (self.last_id().await?, self.caller.event) {
            (Some(last), None) => UnixMicros(last.0 + 1),
            (Some(last), Some(_)) => self.now().max(UnixMicros(last.0 + 1)),
            (None, _) => self.now(),
        };
        self.put("", &LastId(id))?;
        Ok(I::at(id))
    }

    /// The time to store with a new record, or `None` if its id already gives that time.
    pub fn time_unless_in_id(&self, id: impl RecordId) -> Option<UnixMicros> {
        Some(self.now()).filter(|now| now.0.abs_diff(id.time().0) > SAME_TIME_MICROS)
    }

    /// Gives out a new id that is no lower than `id`.
    pub async fn new_id_at_least(&mut self, id: UnixMicros) -> Result<UnixMicros, StoreError> {
        let issued = self.new_id::<UnixMicros>().await?.max(id);
        self.put("", &LastId(issued))?;
        Ok(issued)
    }

    /// Keeps, deletes or replaces a record without journalling it.
    pub fn apply_verdict(&mut self, path: &str, verdict: SweepVerdict) {
        match verdict {
            SweepVerdict::Keep => {}
            SweepVerdict::Delete => self.write_raw(path, None),
            SweepVerdict::Replace(value) => self.write_raw(path, Some(value)),
        }
    }

    pub async fn all_of_kind(&self, kind: &str) -> Result<Vec<StoreEntry>, StoreError> {
        self.entries(&format!("{kind}/")..&format!("{kind}/{AFTER_ALL_KEYS}"), usize::MAX).await
    }

    /// Whether play has stored anything in the campaign.
    pub async fn holds_play(&self) -> Result<bool, StoreError> {
        self.holds(|kind, _| is_from_play(kind)).await
    }

    /// Whether the campaign has a record of a kind that passes the test.
    pub async fn holds(&self, is_wanted: impl Fn(&str, RetentionClass) -> bool) -> Result<bool, StoreError> {
        let mut from = String::new();
        while let Some((path, _)) = self.entries(&from..AFTER_ALL_KEYS, 1).await?.pop() {
            if is_wanted(kinds::kind_name(&path), kinds::retention_class(&path)) {
                return Ok(true);
            }
            from = format!("{}/{AFTER_ALL_KEYS}", kinds::kind_name(&path));
        }
        Ok(false)
    }

    /// Whether this action stores anything from play, and leaves the records of this kind alone.
    pub fn stores_play_without(&self, kind: &str) -> bool {
        self.written().any(|(path, value)| value.is_some() && is_from_play(path))
            && self.written().all(|(path, _)| kinds::kind_name(path) != kind)
    }

    pub async fn all_in_class(&self, class: RetentionClass) -> Result<Vec<StoreEntry>, StoreError> {
        let mut found = Vec::new();
        let mut from = String::new();
        while let Some((path, _)) = self.entries(&from..AFTER_ALL_KEYS, 1).await?.pop() {
            let kind = kinds::kind_name(&path);
            if kinds::retention_class(kind) == class {
                found.extend(self.all_of_kind(kind).await?);
            }
            from = format!("{kind}/{AFTER_ALL_KEYS}");
        }
        Ok(found)
    }
}

fn is_from_play(path: &str) -> bool {
    matches!(kinds::retention_class(path), RetentionClass::Lasting | RetentionClass::History)
}
