//! One folder of the store: sled's files, and the log of what they may not hold yet.

use std::{
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{blocks::Blocks, damage::StallWatchdog, log::WriteAheadLog, view::StoreView};
use crate::store::{
    AFTER_ALL_KEYS, FORMAT, FORMAT_KEY, ScanDirection, StoreEntry, StoreError, StoreWrite, check_format, disk,
    layers::WriteSet,
};

pub const LOG: &str = "log";
/// This file exists once damage has been found, and describes it.
pub const DAMAGE_NOTE: &str = "damaged";
/// How many records are copied or checked in one step.
pub const COPY_PAGE_RECORDS: usize = 64;
/// A copy saves what it has gathered after so many bytes.
const UNSAVED_BYTES: usize = 1 << 20;

pub struct Generation {
    pub blocks: Arc<Blocks>,
    pub log: WriteAheadLog,
    path: PathBuf,
    /// What has been copied here and is not saved yet.
    copied: WriteSet,
    copied_bytes: usize,
}

pub fn all_keys() -> Range<String> {
    String::new()..AFTER_ALL_KEYS.to_owned()
}

/// sled would take a missing file for a new database.
pub fn require_file(file: &Path) -> Result<(), StoreError> {
    if file.is_file() { Ok(()) } else { Err(StoreError::Damaged { cause: format!("{} is missing", file.display()) }) }
}

/// Refuses files that lack the format of their records, or have a newer one.
pub fn require_format(stored: Option<Vec<u8>>) -> Result<(), StoreError> {
    check_format(&stored.ok_or_else(|| StoreError::Damaged { cause: "sled's files have lost their records".into() })?)
}

impl Generation {
    fn new(blocks: Blocks, log: WriteAheadLog, path: &Path) -> Self {
        Self { blocks: Arc::new(blocks), log, path: path.to_owned(), copied: WriteSet::new(), copied_bytes: 0 }
    }

    /// The new generation can't be used until [`Self::finish`].
    pub fn create(path: &Path) -> Result<Self, StoreError> {
        disk::create_folder(path)?;
        let mut created = Self::new(Blocks::open(path)?, WriteAheadLog::open(&path.join(LOG), 0)?.0, path);
        created.fill(vec![(FORMAT_KEY.to_owned(), FORMAT.to_string().into_bytes())])?;
        Ok(created)
    }

    /// Adds records without logging them.
    pub fn fill(&mut self, entries: Vec<StoreEntry>) -> Result<(), StoreError> {
        self.copy(entries.into_iter().map(|(key, value)| (key, Some(value))))
    }

    /// As [`Self::fill`], with deletions.
    pub fn copy(&mut self, writes: impl IntoIterator<Item = StoreWrite>) -> Result<(), StoreError> {
        for (key, value) in writes {
            self.copied_bytes += key.len() + value.as_ref().map_or(0, Vec::len);
            self.copied.insert(key, value);
        }
        if self.copied_bytes >= UNSAVED_BYTES { self.save_copied() } else { Ok(()) }
    }

    fn save_copied(&mut self) -> Result<(), StoreError> {
        self.copied_bytes = 0;
        let copied = std::mem::take(&mut self.copied);
        self.checkpoint(&copied)
    }

    pub fn finish(&mut self) -> Result<(), StoreError> {
        self.save_copied()?;
        Ok(disk::sync_tree(&self.path)?)
    }

    pub fn open(path: &Path, watchdog: &StallWatchdog) -> Result<Self, StoreError> {
        require_file(&path.join("db"))?;
        require_file(&path.join(LOG))?;
        let blocks = Blocks::open(path)?;
        let saved = watchdog.step(|| blocks.records.checkpoint())?;
        require_format(watchdog.step(|| blocks.get(FORMAT_KEY))?)?;
        let (log, writes) = WriteAheadLog::open(&path.join(LOG), saved)?;
        watchdog.step(|| blocks.finish_split())?;
        for writes in Vec::from_iter(&WriteSet::from_iter(writes)).chunks(COPY_PAGE_RECORDS) {
            watchdog.step(|| blocks.apply(writes))?;
        }
        let mut opened = Self::new(blocks, log, path);
        opened.checkpoint(&WriteSet::new())?;
        opened.check(watchdog)?;
        Ok(opened)
    }

    /// Reads the first records, or all of them if damage was found before. A damaged store must not be played on, since
    /// it can't be backed up.
    fn check(&self, watchdog: &StallWatchdog) -> Result<(), StoreError> {
        let mut keys = all_keys();
        let view = StoreView::of(&self.blocks);
        let mut read = || watchdog.step(|| view.take(&mut keys, ScanDirection::Ascending, COPY_PAGE_RECORDS));
        read()?;
        let note = self.path.join(DAMAGE_NOTE);
        if note.exists() {
            while !read()?.is_empty() {}
            std::fs::remove_file(note)?;
        }
        Ok(())
    }

    /// Gives sled the writes that it lacks and saves its files, after which the log is no longer needed.
    pub fn checkpoint(&mut self, writes: &WriteSet) -> Result<(), StoreError> {
        self.blocks.apply(&Vec::from_iter(writes))?;
        self.blocks.records.save(self.log.last())?;
        Ok(self.log.restart()?)
    }
}
