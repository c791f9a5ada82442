//! Reads a store of layout 1, which has no log, whole values of any size, and perhaps a commit still to be finished.

use std::path::Path;

use super::{
    damage::StallWatchdog,
    generation::{COPY_PAGE_RECORDS, Generation, require_file},
    records::open_sled,
};
use crate::store::{FORMAT_KEY, StoreEntry, StoreError, check_format};

pub struct Layout1Store(sled::Db);

impl Layout1Store {
    pub fn open(path: &Path, watchdog: &StallWatchdog) -> Result<Self, StoreError> {
        require_file(&path.join("db"))?;
        // The older t2kbot may still be running, and then holds sled's own lock.
        drop(super::folder::lock_file(&path.join("db"))?);
        let db = open_sled(path, sled::Config::new())?;
        watchdog.step(|| db.get(FORMAT_KEY))?.map_or(Ok(()), |format| check_format(&format))?;
        Ok(Self(db))
    }

    /// Does not change the old store.
    pub fn copy_to(&self, new: &mut Generation, watchdog: &StallWatchdog) -> Result<(), StoreError> {
        let mut entries = self.0.iter().map(|entry| {
            entry.map(|(key, value)| -> StoreEntry { (String::from_utf8_lossy(&key).into_owned(), value.to_vec()) })
        });
        loop {
            let step: Vec<StoreEntry> =
                watchdog.step(|| entries.by_ref().take(COPY_PAGE_RECORDS).collect::<Result<_, _>>())?;
            new.fill(&step)?;
            if step.len() < COPY_PAGE_RECORDS {
                break;
            }
        }
        // Layout 1 first saved a small commit here as one value, and then wrote it to its keys.
        if let Some(pending) = watchdog.step(|| self.0.open_tree("pending")?.get("writes"))? {
            let writes: Vec<(String, Option<String>)> = serde_json::from_slice(&pending)
                .map_err(|_| StoreError::Damaged { cause: "its last commit can't be read".into() })?;
            writes.iter().try_for_each(|(key, value)| new.records.set(key, value.as_deref().map(str::as_bytes)))?;
        }
        Ok(())
    }
}
