//! The whole store as a file, the same for sled and PostgreSQL.
//!
//! It is gzipped JSON, a value on each line: a header, `[key, value]` for each record, and their count.
//! These functions block on the file, so they belong on a thread of their own.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, BufRead, BufReader, BufWriter, Write as _},
    path::Path,
};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::store::{
    CampaignCursor, CampaignPrefix, Durability, FORMAT, MAX_KEY_BYTES, Revision, ScanDirection, Store, StoreEntry,
    StoreError, StoreWrite, disk, raw_json, revision,
};

const FORMAT_NAME: &str = "t2kbot-backup";
/// A restore commits so many records at once.
const RESTORE_PAGE_RECORDS: usize = 2000;

#[derive(Serialize, Deserialize)]
struct BackupHeader {
    format: String,
    version: u32,
    /// Daily backups are numbered, since a clock can't be trusted to put them in order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    serial: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BackupCounts {
    pub campaigns: u64,
    pub records: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("it is not a t2kbot backup")]
    NotABackup,
    #[error("it is from a newer t2kbot")]
    Newer,
    #[error("it is damaged or cut short at line {line}")]
    Damaged { line: u64 },
    #[error("the store already holds campaigns")]
    StoreNotEmpty,
    #[error(transparent)]
    File(#[from] io::Error),
    #[error(transparent)]
    Store(#[from] StoreError),
}

fn write_line(file: &mut impl io::Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *file, value)?;
    file.write_all(b"\n")
}

/// Each campaign is saved as it was at one moment. The file appears whole or not at all, readable only by this user.
pub async fn write(store: &dyn Store, path: &Path) -> Result<BackupCounts, BackupError> {
    write_with_serial(store, path, None).await
}

pub async fn write_with_serial(
    store: &dyn Store,
    path: &Path,
    serial: Option<u64>,
) -> Result<BackupCounts, BackupError> {
    let draft = disk::temp_file_for(path)?;
    let count = write_into(store, draft.as_file(), serial).await?;
    disk::persist(draft, path)?;
    Ok(count)
}

/// Does not sync the file.
pub async fn write_into(store: &dyn Store, file: &File, serial: Option<u64>) -> Result<BackupCounts, BackupError> {
    if is_restore_unfinished(store).await? {
        return Err(StoreError::Failed { cause: "a restore was interrupted".into() }.into());
    }
    let mut file = BufWriter::new(GzEncoder::new(file, Compression::fast()));
    write_line(&mut file, &BackupHeader { format: FORMAT_NAME.to_owned(), version: FORMAT, serial })?;
    let mut campaigns = CampaignCursor::all();
    let mut count = BackupCounts::default();
    while let Some(prefix) = campaigns.next(store).await? {
        if is_blank(store, &prefix).await? {
            continue;
        }
        count.campaigns += 1;
        for (key, value) in store.scan(prefix.keys(), ScanDirection::Ascending, usize::MAX).await? {
            write_line(&mut file, &(key, raw_json(&value)?))?;
            count.records += 1;
        }
    }
    // Otherwise a crash could leave the backup ahead of its store.
    store.sync().await?;
    write_line(&mut file, &count)?;
    file.flush()?;
    file.into_inner().map_err(io::Error::from)?.finish()?;
    Ok(count)
}

/// Reads a backup a campaign at a time.
struct BackupReader {
    lines: io::Lines<BufReader<GzDecoder<File>>>,
    serial: Option<u64>,
    count: BackupCounts,
    lookahead: Option<(CampaignPrefix, StoreEntry)>,
}

impl BackupReader {
    fn open(path: &Path) -> Result<Self, BackupError> {
        let mut lines = BufReader::new(GzDecoder::new(File::open(path)?)).lines();
        let header = lines.next().and_then(|line| serde_json::from_str::<BackupHeader>(&line.ok()?).ok());
        let header = header.filter(|header| header.format == FORMAT_NAME).ok_or(BackupError::NotABackup)?;
        if header.version > FORMAT {
            return Err(BackupError::Newer);
        }
        let mut reader = Self { lines, serial: header.serial, count: BackupCounts::default(), lookahead: None };
        reader.lookahead = reader.next_record(None)?;
        Ok(reader)
    }

    /// Keys must rise, so that no campaign and no record comes twice.
    fn next_record(&mut self, previous: Option<&str>) -> Result<Option<(CampaignPrefix, StoreEntry)>, BackupError> {
        let number = self.count.records + 2;
        let damaged = || BackupError::Damaged { line: number };
        let line = self.lines.next().and_then(Result::ok).ok_or_else(damaged)?;
        let Ok((key, value)) = serde_json::from_str::<(String, &RawValue)>(&line) else {
            // Reading to the very end is what checks gzip's sum.
            let whole = serde_json::from_str(&line).ok() == Some(self.count) && self.lines.next().is_none();
            return if whole { Ok(None) } else { Err(damaged()) };
        };
        let prefix = CampaignPrefix::of_key(&key)
            .filter(|_| previous < Some(&key) && key.len() <= MAX_KEY_BYTES)
            .ok_or_else(damaged)?;
        self.count.records += 1;
        self.count.campaigns += u64::from(previous.is_none_or(|previous| !previous.starts_with(&prefix.0)));
        Ok(Some((prefix, (key, value.get().into()))))
    }

    fn next_campaign(&mut self) -> Result<Option<(CampaignPrefix, Revision, Vec<StoreWrite>)>, BackupError> {
        let Some(prefix) = self.lookahead.as_ref().map(|(prefix, _)| prefix.clone()) else { return Ok(None) };
        let revision_key = prefix.revision_key();
        let mut revision = Revision::default();
        let mut writes = Vec::new();
        while let Some((_, (key, value))) = self.lookahead.take_if(|(next, _)| *next == prefix) {
            self.lookahead = self.next_record(Some(&key))?;
            match key == revision_key {
                true => {
                    revision =
                        Revision::read(Some(&value)).map_err(|_| BackupError::Damaged { line: self.count.records })?
                }
                false => writes.push((key, Some(value))),
            }
        }
        Ok(Some((prefix, revision, writes)))
    }
}

/// A dummy campaign whose revision is 1 while a restore is under way.
fn restore_marker() -> CampaignPrefix {
    CampaignPrefix::new("restore", 0)
}

/// Whether a restore began and did not end. Such a store must not be played on.
pub async fn is_restore_unfinished(store: &dyn Store) -> Result<bool, StoreError> {
    Ok(revision(store, &restore_marker()).await? != Revision(0))
}

/// Whether only a revision of 0 is stored, which is what a restore leaves of a campaign that it deleted.
async fn is_blank(store: &dyn Store, prefix: &CampaignPrefix) -> Result<bool, StoreError> {
    Ok(store.scan(prefix.keys(), ScanDirection::Ascending, 2).await? == [(prefix.revision_key(), Revision(0).bytes())])
}

async fn commit_in_pages(
    store: &dyn Store,
    prefix: &CampaignPrefix,
    to: Revision,
    mut writes: Vec<StoreWrite>,
) -> Result<(), StoreError> {
    loop {
        let page = writes.split_off(writes.len().saturating_sub(RESTORE_PAGE_RECORDS));
        store.commit(prefix, revision(store, prefix).await?..to, page, Durability::Synced).await?;
        if writes.is_empty() {
            return Ok(());
        }
    }
}

/// What a whole backup holds.
pub struct BackupSummary {
    pub count: BackupCounts,
    revisions: Vec<(CampaignPrefix, Revision)>,
}

impl BackupSummary {
    pub fn read(path: &Path) -> Result<Self, BackupError> {
        let mut reader = BackupReader::open(path)?;
        let mut revisions = Vec::new();
        while let Some((prefix, revision, _)) = reader.next_campaign()? {
            revisions.push((prefix, revision));
        }
        Ok(Self { count: reader.count, revisions })
    }

    /// Whether the backup has changes that the store lacks. Every change raises a campaign's revision, even an erasure.
    pub async fn is_ahead_of(&self, store: &dyn Store) -> Result<bool, StoreError> {
        for (prefix, saved) in &self.revisions {
            if revision(store, prefix).await?.0 < saved.0 {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// As [`Self::is_ahead_of`], against another backup.
    pub fn is_ahead_of_backup(&self, other: &Self) -> bool {
        let revisions: HashMap<_, _> = other.revisions.iter().map(|(prefix, revision)| (prefix, *revision)).collect();
        self.revisions.iter().any(|(prefix, saved)| revisions.get(prefix).copied().unwrap_or_default() < *saved)
    }
}

/// Reads a backup through, and changes nothing.
pub fn check(path: &Path) -> Result<BackupCounts, BackupError> {
    Ok(BackupSummary::read(path)?.count)
}

/// A daily backup's serial number. Reads only the beginning of the file.
pub fn serial(path: &Path) -> Option<u64> {
    BackupReader::open(path).ok()?.serial
}

/// Replaces the store's contents with the backup, which must have passed [`check`]. Revisions are restored too, since
/// old buttons and the journal refer to them.
pub async fn restore(store: &dyn Store, path: &Path, replace: bool) -> Result<(), BackupError> {
    let mut reader = BackupReader::open(path)?;
    let mut campaigns = CampaignCursor::all();
    let mut existing = Vec::new();
    while let Some(prefix) = campaigns.next(store).await? {
        if prefix != restore_marker() && !is_blank(store, &prefix).await? {
            existing.push(prefix);
        }
    }
    if !(existing.is_empty() || replace || is_restore_unfinished(store).await?) {
        return Err(BackupError::StoreNotEmpty);
    }
    commit_in_pages(store, &restore_marker(), Revision(1), Vec::new()).await?;
    for prefix in existing {
        let records = store.scan(prefix.keys(), ScanDirection::Ascending, usize::MAX).await?;
        let keys = records.into_iter().map(|(key, _)| key).filter(|key| *key != prefix.revision_key());
        commit_in_pages(store, &prefix, Revision(0), keys.map(|key| (key, None)).collect()).await?;
    }
    while let Some((prefix, revision, writes)) = reader.next_campaign()? {
        commit_in_pages(store, &prefix, revision, writes).await?;
    }
    Ok(commit_in_pages(store, &restore_marker(), Revision(0), Vec::new()).await?)
}
