//! One folder of the store: sled's files, and the log of what they may not hold yet.

use std::{
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{damage::StallWatchdog, log::WriteAheadLog, records::SledRecords};
use crate::store::{AFTER_ALL_KEYS, FORMAT, FORMAT_KEY, ScanDirection, StoreEntry, StoreError, check_format, disk};

pub const LOG: &str = "log";
/// This file exists once damage has been found, and describes it.
pub const DAMAGE_NOTE: &str = "damaged";
/// How many records are copied or checked in one step.
pub const COPY_PAGE_RECORDS: usize = 64;
/// sled queues writes in memory without a limit, so a copy waits for the disk after so many bytes.
const UNSAVED_BYTES: usize = 1 << 20;

pub struct Generation {
    pub records: Arc<SledRecords>,
    pub log: WriteAheadLog,
    path: PathBuf,
    unsaved: usize,
}

pub fn all_keys() -> Range<String> {
    String::new()..AFTER_ALL_KEYS.to_owned()
}

/// sled would take a missing file for a new database.
pub fn require_file(file: &Path) -> Result<(), StoreError> {
    if file.is_file() { Ok(()) } else { Err(StoreError::Damaged { cause: format!("{} is missing", file.display()) }) }
}

impl Generation {
    /// The new generation can't be used until [`Self::finish`].
    pub fn create(path: &Path) -> Result<Self, StoreError> {
        disk::create_folder(path)?;
        let records = SledRecords::open(path)?;
        records.set(FORMAT_KEY, Some(FORMAT.to_string().as_bytes()))?;
        let (log, _) = WriteAheadLog::open(&path.join(LOG), 0)?;
        Ok(Self { records: Arc::new(records), log, path: path.to_owned(), unsaved: 0 })
    }

    /// Adds records without logging them.
    pub fn fill(&mut self, entries: &[StoreEntry]) -> Result<(), StoreError> {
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

    pub fn open(path: &Path, watchdog: &StallWatchdog) -> Result<Self, StoreError> {
        require_file(&path.join("db"))?;
        require_file(&path.join(LOG))?;
        let records = SledRecords::open(path)?;
        let saved = watchdog.step(|| records.checkpoint())?;
        let format = watchdog.step(|| records.get(FORMAT_KEY))?;
        check_format(
            &format.ok_or_else(|| StoreError::Damaged { cause: "sled's files have lost their records".into() })?,
        )?;
        let (log, writes) = WriteAheadLog::open(&path.join(LOG), saved)?;
        writes.chunks(1).try_for_each(|write| watchdog.step(|| records.apply(write)))?;
        let mut opened = Self { records: Arc::new(records), log, path: path.to_owned(), unsaved: 0 };
        opened.checkpoint()?;
        opened.check(watchdog)?;
        Ok(opened)
    }

    /// Reads the first records, or all of them if damage was found before. A damaged store must not be played on, since
    /// it can't be backed up.
    fn check(&self, watchdog: &StallWatchdog) -> Result<(), StoreError> {
        let mut keys = all_keys();
        let mut read = || watchdog.step(|| self.records.take(&mut keys, ScanDirection::Ascending, COPY_PAGE_RECORDS));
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
