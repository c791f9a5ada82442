//! Reads a store of layout 1, which has no log, whole values of any size, and perhaps a commit still to be finished.

use std::path::Path;

use super::{
    damage::Watchdog,
    generation::{Generation, STEP, need},
    records::open_sled,
};
use crate::store::{Entry, FORMAT_KEY, StoreError, check_format};

pub struct OldStore(sled::Db);

impl OldStore {
    pub fn open(path: &Path, watchdog: &Watchdog) -> Result<Self, StoreError> {
        need(&path.join("db"))?;
        // Its program may still be running, and then holds sled's own lock.
        drop(super::folder::lock_file(&path.join("db"))?);
        let db = open_sled(path, sled::Config::new())?;
        watchdog.step(|| db.get(FORMAT_KEY))?.map_or(Ok(()), |format| check_format(&format))?;
        Ok(Self(db))
    }

    /// Leaves its own records as they are.
    pub fn copy_to(&self, new: &mut Generation, watchdog: &Watchdog) -> Result<(), StoreError> {
        let mut entries = self.0.iter().map(|entry| {
            entry.map(|(key, value)| -> Entry { (String::from_utf8_lossy(&key).into_owned(), value.to_vec()) })
        });
        loop {
            let step: Vec<Entry> = watchdog.step(|| entries.by_ref().take(STEP).collect::<Result<_, _>>())?;
            new.fill(&step)?;
            if step.len() < STEP {
                break;
            }
        }
        // A small commit was saved here as one value, and then spread over its keys.
        if let Some(pending) = watchdog.step(|| self.0.open_tree("pending")?.get("writes"))? {
            let writes: Vec<(String, Option<String>)> = serde_json::from_slice(&pending)
                .map_err(|_| StoreError::Damaged("its last commit can't be read".into()))?;
            writes.iter().try_for_each(|(key, value)| new.records.set(key, value.as_deref().map(str::as_bytes)))?;
        }
        Ok(())
    }
}
