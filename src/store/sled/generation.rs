//! One folder of the store: sled's files, and the log of what they may not hold yet.

use std::{
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{damage::Watchdog, log::Log, records::Records};
use crate::store::{Direction, Entry, FORMAT, FORMAT_KEY, LAST, StoreError, check_format, disk};

pub const LOG: &str = "log";
/// There once damage has been found, and says what it was.
pub const DAMAGE_NOTE: &str = "damaged";
/// So many records are copied or checked in one step.
pub const STEP: usize = 64;
/// sled queues writes in memory without a limit, so a copy waits for the disk after so many bytes.
const UNSAVED_BYTES: usize = 1 << 20;

pub struct Generation {
    pub records: Arc<Records>,
    pub log: Log,
    path: PathBuf,
    unsaved: usize,
}

pub fn all_keys() -> Range<String> {
    String::new()..LAST.to_owned()
}

/// sled would take a missing file for a new database.
pub fn need(file: &Path) -> Result<(), StoreError> {
    if file.is_file() { Ok(()) } else { Err(StoreError::Damaged(format!("{} is missing", file.display()))) }
}

impl Generation {
    /// It is of no use until [`Self::finish`].
    pub fn create(path: &Path) -> Result<Self, StoreError> {
        disk::create_folder(path)?;
        let records = Records::open(path)?;
        records.set(FORMAT_KEY, Some(FORMAT.to_string().as_bytes()))?;
        let (log, _) = Log::open(&path.join(LOG), 0)?;
        Ok(Self { records: Arc::new(records), log, path: path.to_owned(), unsaved: 0 })
    }

    /// Adds records without logging them.
    pub fn fill(&mut self, entries: &[Entry]) -> Result<(), StoreError> {
        for (key, value) in entries {
            self.records.set(key, Some(value))?;
            self.unsaved += key.len() + value.len();
            if self.unsaved >= UNSAVED_BYTES {
                self.checkpoint()?;
            }
        }
        Ok(())
    }

    pub fn finish(&mut self) -> Result<(), StoreError> {
        self.checkpoint()?;
        Ok(disk::sync_tree(&self.path)?)
    }

    pub fn open(path: &Path, watchdog: &Watchdog) -> Result<Self, StoreError> {
        need(&path.join("db"))?;
        need(&path.join(LOG))?;
        let records = Records::open(path)?;
        let saved = watchdog.step(|| records.checkpoint())?;
        let format = watchdog.step(|| records.get(FORMAT_KEY))?;
        check_format(&format.ok_or_else(|| StoreError::Damaged("sled's files have lost their records".into()))?)?;
        let (log, writes) = Log::open(&path.join(LOG), saved)?;
        writes.chunks(1).try_for_each(|write| watchdog.step(|| records.apply(write)))?;
        let mut opened = Self { records: Arc::new(records), log, path: path.to_owned(), unsaved: 0 };
        opened.checkpoint()?;
        opened.check(watchdog)?;
        Ok(opened)
    }

    /// Reads the first records, or all if damage was found before. Play on such a store could not be backed up.
    fn check(&self, watchdog: &Watchdog) -> Result<(), StoreError> {
        let mut keys = all_keys();
        let mut read = || watchdog.step(|| self.records.take(&mut keys, Direction::Ascending, STEP));
        read()?;
        let note = self.path.join(DAMAGE_NOTE);
        if note.exists() {
            while !read()?.is_empty() {}
            std::fs::remove_file(note)?;
        }
        Ok(())
    }

    /// Saves sled's files, after which the log is no longer needed.
    pub fn checkpoint(&mut self) -> Result<(), StoreError> {
        self.records.save(self.log.last())?;
        self.unsaved = 0;
        Ok(self.log.restart()?)
    }
}
