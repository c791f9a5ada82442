//! The whole store as a file, the same for sled and PostgreSQL.
//!
//! It is gzipped JSON, a value on each line: a header, `[key, value]` for each record, and their count.
//! These functions block on the file, so they belong on a thread of their own.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, BufWriter, Write as _},
    path::Path,
};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::store::{
    Direction, Entry, FORMAT, MAX_KEY, Revision, Shelf, Shelves, Store, StoreError, Write, disk, raw, revision,
};

const NAME: &str = "t2kbot-backup";
/// A restore commits so many records at once.
const STRETCH: usize = 2000;

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
    /// Daily backups are numbered, since a clock can't be trusted to put them in order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    serial: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub campaigns: u64,
    pub records: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("it is not a t2kbot backup")]
    NotOne,
    #[error("it is from a newer t2kbot")]
    Newer,
    #[error("it is damaged or cut short at line {0}")]
    Damaged(u64),
    #[error("the store already holds campaigns")]
    Occupied,
    #[error(transparent)]
    File(#[from] io::Error),
    #[error(transparent)]
    Store(#[from] StoreError),
}

fn line(file: &mut impl io::Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *file, value)?;
    file.write_all(b"\n")
}

/// Each campaign is as it stood at one moment. The file appears whole or not at all, readable only by this user.
pub async fn write(store: &dyn Store, path: &Path) -> Result<Count, BackupError> {
    write_with_serial(store, path, None).await
}

pub async fn write_with_serial(store: &dyn Store, path: &Path, serial: Option<u64>) -> Result<Count, BackupError> {
    if is_unfinished(store).await? {
        return Err(StoreError::Failed("a restore was interrupted".into()).into());
    }
    let draft = disk::draft(path)?;
    let mut file = BufWriter::new(GzEncoder::new(draft.as_file(), Compression::fast()));
    line(&mut file, &Header { format: NAME.to_owned(), version: FORMAT, serial })?;
    let (mut shelves, mut count) = (Shelves::all(), Count::default());
    while let Some(shelf) = shelves.next(store).await? {
        if is_blank(store, &shelf).await? {
            continue;
        }
        count.campaigns += 1;
        for (key, value) in store.scan(shelf.keys(), Direction::Ascending, usize::MAX).await? {
            line(&mut file, &(key, raw(&value)?))?;
            count.records += 1;
        }
    }
    line(&mut file, &count)?;
    file.flush()?;
    file.into_inner().map_err(io::Error::from)?.finish()?;
    disk::publish(draft, path)?;
    Ok(count)
}

/// Reads a backup a campaign at a time.
struct Reader {
    lines: io::Lines<BufReader<GzDecoder<File>>>,
    serial: Option<u64>,
    count: Count,
    ahead: Option<(Shelf, Entry)>,
}

impl Reader {
    fn open(path: &Path) -> Result<Self, BackupError> {
        let mut lines = BufReader::new(GzDecoder::new(File::open(path)?)).lines();
        let header = lines.next().and_then(|line| serde_json::from_str::<Header>(&line.ok()?).ok());
        let header = header.filter(|header| header.format == NAME).ok_or(BackupError::NotOne)?;
        if header.version > FORMAT {
            return Err(BackupError::Newer);
        }
        let mut reader = Self { lines, serial: header.serial, count: Count::default(), ahead: None };
        reader.ahead = reader.record(None)?;
        Ok(reader)
    }

    /// Keys must rise, so that no campaign and no record comes twice.
    fn record(&mut self, previous: Option<&str>) -> Result<Option<(Shelf, Entry)>, BackupError> {
        let number = self.count.records + 2;
        let damaged = || BackupError::Damaged(number);
        let line = self.lines.next().and_then(Result::ok).ok_or_else(damaged)?;
        let Ok((key, value)) = serde_json::from_str::<(String, &RawValue)>(&line) else {
            // Reading to the very end is what checks gzip's sum.
            let whole = serde_json::from_str(&line).ok() == Some(self.count) && self.lines.next().is_none();
            return if whole { Ok(None) } else { Err(damaged()) };
        };
        let shelf = Shelf::of(&key).filter(|_| previous < Some(&key) && key.len() <= MAX_KEY).ok_or_else(damaged)?;
        self.count.records += 1;
        self.count.campaigns += u64::from(previous.is_none_or(|previous| !previous.starts_with(&shelf.0)));
        Ok(Some((shelf, (key, value.get().into()))))
    }

    fn campaign(&mut self) -> Result<Option<(Shelf, Revision, Vec<Write>)>, BackupError> {
        let Some(shelf) = self.ahead.as_ref().map(|(shelf, _)| shelf.clone()) else { return Ok(None) };
        let (revision_key, mut revision, mut writes) = (shelf.revision_key(), Revision::default(), Vec::new());
        while let Some((_, (key, value))) = self.ahead.take_if(|(next, _)| *next == shelf) {
            self.ahead = self.record(Some(&key))?;
            match key == revision_key {
                true => {
                    revision = Revision::read(Some(&value)).map_err(|_| BackupError::Damaged(self.count.records))?
                }
                false => writes.push((key, Some(value))),
            }
        }
        Ok(Some((shelf, revision, writes)))
    }
}

/// Its revision is 1 while a restore is under way.
fn progress() -> Shelf {
    Shelf::new("restore", 0)
}

/// Whether a restore began and did not end. Such a store must not be played on.
pub async fn is_unfinished(store: &dyn Store) -> Result<bool, StoreError> {
    Ok(revision(store, &progress()).await? != Revision(0))
}

/// What a restore leaves of a campaign that it threw away.
async fn is_blank(store: &dyn Store, shelf: &Shelf) -> Result<bool, StoreError> {
    Ok(store.scan(shelf.keys(), Direction::Ascending, 2).await? == [(shelf.revision_key(), Revision(0).bytes())])
}

async fn set(store: &dyn Store, shelf: &Shelf, to: Revision, mut writes: Vec<Write>) -> Result<(), StoreError> {
    loop {
        let stretch = writes.split_off(writes.len().saturating_sub(STRETCH));
        store.commit(shelf, revision(store, shelf).await?..to, stretch).await?;
        if writes.is_empty() {
            return Ok(());
        }
    }
}

/// What a whole backup holds.
pub struct Summary {
    pub count: Count,
    revisions: Vec<(Shelf, Revision)>,
}

impl Summary {
    pub fn read(path: &Path) -> Result<Self, BackupError> {
        let mut reader = Reader::open(path)?;
        let mut revisions = Vec::new();
        while let Some((shelf, revision, _)) = reader.campaign()? {
            revisions.push((shelf, revision));
        }
        Ok(Self { count: reader.count, revisions })
    }

    /// Whether it has play that the store lacks. Every change raises a campaign's revision, even an erasure.
    pub async fn is_ahead_of(&self, store: &dyn Store) -> Result<bool, StoreError> {
        for (shelf, saved) in &self.revisions {
            if revision(store, shelf).await?.0 < saved.0 {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Reads a backup through, and changes nothing.
pub fn check(path: &Path) -> Result<Count, BackupError> {
    Ok(Summary::read(path)?.count)
}

/// Reads only the beginning.
pub fn serial(path: &Path) -> Option<u64> {
    Reader::open(path).ok()?.serial
}

/// Makes the store what the backup holds, which must have passed [`check`].
/// Revisions come back too, since old buttons and the journal count by them.
pub async fn restore(store: &dyn Store, path: &Path, replace: bool) -> Result<(), BackupError> {
    let (mut reader, mut shelves, mut held) = (Reader::open(path)?, Shelves::all(), Vec::new());
    while let Some(shelf) = shelves.next(store).await? {
        if shelf != progress() && !is_blank(store, &shelf).await? {
            held.push(shelf);
        }
    }
    if !(held.is_empty() || replace || is_unfinished(store).await?) {
        return Err(BackupError::Occupied);
    }
    set(store, &progress(), Revision(1), Vec::new()).await?;
    for shelf in held {
        let records = store.scan(shelf.keys(), Direction::Ascending, usize::MAX).await?;
        let keys = records.into_iter().map(|(key, _)| key).filter(|key| *key != shelf.revision_key());
        set(store, &shelf, Revision(0), keys.map(|key| (key, None)).collect()).await?;
    }
    while let Some((shelf, revision, writes)) = reader.campaign()? {
        set(store, &shelf, revision, writes).await?;
    }
    Ok(set(store, &progress(), Revision(0), Vec::new()).await?)
}
