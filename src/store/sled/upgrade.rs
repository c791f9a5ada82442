//! Copies a store of an earlier layout, which has one of sled's values for each record. It does not change that store.

use std::{collections::BTreeSet, path::Path};

use super::{
    damage::{StallWatchdog, catch_panic},
    generation::{COPY_PAGE_RECORDS, Generation, LOG, require_file, require_format},
    log::WriteAheadLog,
    records::{SledRecords, open_sled},
};
use crate::store::{FORMAT_KEY, StoreEntry, StoreError, StoreWrite, check_format};

pub enum EarlierStore {
    /// It has no log, whole values of any size, and perhaps a commit still to be finished.
    Layout1(sled::Db),
    Layout2(SledRecords, Vec<StoreWrite>),
}

fn copy_entries(
    mut entries: impl Iterator<Item = Result<StoreEntry, StoreError>>,
    new: &mut Generation,
    watchdog: &StallWatchdog,
) -> Result<(), StoreError> {
    loop {
        let page: Vec<StoreEntry> =
            watchdog.step(|| catch_panic(|| entries.by_ref().take(COPY_PAGE_RECORDS).collect()))?;
        if page.is_empty() {
            return Ok(());
        }
        new.fill(page)?;
    }
}

impl EarlierStore {
    pub fn open(layout: u32, path: &Path, watchdog: &StallWatchdog) -> Result<Self, StoreError> {
        require_file(&path.join("db"))?;
        if layout == 1 {
            // The older t2kbot may still be running, and then holds sled's own lock.
            drop(super::folder::lock_file(&path.join("db"))?);
            let db = open_sled(path, sled::Config::new())?;
            watchdog.step(|| db.get(FORMAT_KEY))?.map_or(Ok(()), |format| check_format(&format))?;
            return Ok(Self::Layout1(db));
        }
        require_file(&path.join(LOG))?;
        let records = SledRecords::open(path)?;
        let saved = watchdog.step(|| records.checkpoint())?;
        require_format(watchdog.step(|| records.get(FORMAT_KEY))?)?;
        Ok(Self::Layout2(records, WriteAheadLog::open(&path.join(LOG), saved)?.1))
    }

    pub fn copy_to(self, new: &mut Generation, watchdog: &StallWatchdog) -> Result<(), StoreError> {
        match self {
            Self::Layout1(db) => {
                let entries = db.iter().map(|entry| {
                    let (key, value) = entry?;
                    Ok((String::from_utf8_lossy(&key).into_owned(), value.to_vec()))
                });
                copy_entries(entries, new, watchdog)?;
                // A small commit was first saved here as one value, and then written to its keys.
                let Some(pending) = watchdog.step(|| db.open_tree("pending")?.get("writes"))? else { return Ok(()) };
                let writes: Vec<(String, Option<String>)> = serde_json::from_slice(&pending)
                    .map_err(|_| StoreError::Damaged { cause: "its last commit can't be read".into() })?;
                new.copy(writes.into_iter().map(|(key, value)| (key, value.map(String::into_bytes))))
            }
            Self::Layout2(records, logged) => {
                // A crash may have left one of these half written.
                let replaced = BTreeSet::from_iter(logged.iter().map(|(key, _)| key.as_bytes()));
                copy_entries(records.all_but(&replaced), new, watchdog)?;
                new.copy(logged)
            }
        }
    }
}
