//! Bytes in, bytes out, a campaign at a time. The only module that knows the database.

pub mod backup;
mod database;
pub mod disk;
mod postgres;
mod sled;

use std::ops::Range;

use serde_json::value::RawValue;

#[cfg(test)]
pub use self::sled::SledStore;
pub use self::{
    database::{Database, Place},
    sled::Folder as StoreFolder,
};

/// The layout of keys and values as a whole. It stands in the database, under `FORMAT_KEY`, and in backups.
const FORMAT: u32 = 1;
const FORMAT_KEY: &str = "format";
/// In bytes. The longest key, an index of names, has about 420.
const MAX_KEY: usize = 640;
/// Sorts after every key.
pub const LAST: &str = "\u{10ffff}";

/// The key prefix `scope/campaign/` that all of a campaign's records share.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shelf(String);

impl Shelf {
    pub fn new(scope: impl std::fmt::Display, campaign: impl std::fmt::Display) -> Self {
        Self(format!("{scope}/{campaign}/"))
    }

    /// The shelf that a key lies on.
    fn of(key: &str) -> Option<Self> {
        let mut parts = key.splitn(3, '/');
        let shelf = Self::new(parts.next()?, parts.next()?);
        parts.next().map(|_| shelf)
    }

    /// Its scope and its campaign.
    pub fn parts(&self) -> (&str, &str) {
        self.0.trim_end_matches('/').split_once('/').unwrap_or_default()
    }

    /// The `kind/id` of one of its keys.
    pub fn path_of<'k>(&self, key: &'k str) -> &'k str {
        key.strip_prefix(&self.0).unwrap_or(key)
    }

    pub fn keys(&self) -> Range<String> {
        self.path("")..self.path(LAST)
    }

    /// `path` is `kind/id`.
    pub fn path(&self, path: &str) -> String {
        format!("{}{path}", self.0)
    }

    pub fn key(&self, kind: &str, id: impl std::fmt::Display) -> String {
        format!("{}{kind}/{id}", self.0)
    }

    /// Where [`Store::commit`] keeps the campaign's revision, in decimal.
    fn revision_key(&self) -> String {
        self.key("revision", "")
    }

    /// A stable index below `count`, for spreading campaigns over a fixed set of locks.
    pub fn stripe(&self, count: usize) -> usize {
        stripe(&self.0, count)
    }
}

fn stripe(key: &str, count: usize) -> usize {
    use std::hash::{DefaultHasher, Hash, Hasher};
    let mut hasher = DefaultHasher::new();
    key.split('/').take(2).for_each(|part| part.hash(&mut hasher));
    hasher.finish() as usize % count
}

/// How many actions have changed a campaign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(pub u64);

impl Revision {
    fn read(bytes: Option<&[u8]>) -> Result<Self, StoreError> {
        let number = bytes.map(serde_json::from_slice).transpose();
        Ok(Self(number.map_err(|error| StoreError::Unreadable("revision", error))?.unwrap_or(0)))
    }

    fn bytes(self) -> Vec<u8> {
        self.0.to_string().into_bytes()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Ascending,
    Descending,
}

pub type Entry = (String, Vec<u8>);

/// A key and its new value; `None` deletes it.
pub type Write = (String, Option<Vec<u8>>);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the campaign changed since it was read")]
    Conflict,
    #[error("a stored {0} can't be read: {1}")]
    Unreadable(&'static str, serde_json::Error),
    #[error("the data was written by a newer t2kbot")]
    Newer,
    #[error("another process has the data open")]
    Locked,
    #[error("the server's identity can't be verified: {0}")]
    Unverified(String),
    #[error("the database is damaged: {0}")]
    Damaged(String),
    #[error("the database failed: {0}")]
    Failed(String),
}

impl StoreError {
    /// For a [`Self::Failed`] that passes this one on.
    pub fn cause(&self) -> String {
        if let Self::Failed(cause) = self { cause.clone() } else { self.to_string() }
    }
}

#[async_trait::async_trait]
pub trait Store: Send + Sync {
    /// Never returns a value that a crash could still take back.
    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError>;

    /// At most `limit` entries from one end of a range of keys. Within one campaign, they are of one revision.
    async fn scan(&self, keys: Range<String>, direction: Direction, limit: usize) -> Result<Vec<Entry>, StoreError>;

    /// Applies all of `writes`, whose keys differ, durably, and moves the revision from `revisions.start` to
    /// `revisions.end`. If it is no longer at the start, fails with [`StoreError::Conflict`] and applies none.
    async fn commit(&self, campaign: &Shelf, revisions: Range<Revision>, writes: Vec<Write>) -> Result<(), StoreError>;
}

/// Walks the campaigns whose keys begin with a prefix.
pub struct Shelves(Range<String>);

impl Shelves {
    pub fn all() -> Self {
        Self(String::new()..LAST.to_owned())
    }

    pub fn of(scope: impl std::fmt::Display) -> Self {
        Self(format!("{scope}/")..format!("{scope}/{LAST}"))
    }

    pub async fn next(&mut self, store: &dyn Store) -> Result<Option<Shelf>, StoreError> {
        while let Some((key, _)) = store.scan(self.0.clone(), Direction::Ascending, 1).await?.pop() {
            let shelf = Shelf::of(&key);
            self.0.start = shelf.as_ref().map_or(key + "\0", |shelf| shelf.path(LAST));
            if shelf.is_some() {
                return Ok(shelf);
            }
        }
        Ok(None)
    }
}

fn check_format(stored: &[u8]) -> Result<(), StoreError> {
    if stored == FORMAT.to_string().as_bytes() { Ok(()) } else { Err(StoreError::Newer) }
}

pub async fn revision(store: &dyn Store, campaign: &Shelf) -> Result<Revision, StoreError> {
    Revision::read(store.get(&campaign.revision_key()).await?.as_deref())
}

/// A stored value, to go into a file as it is.
pub fn raw(bytes: &[u8]) -> Result<Box<RawValue>, StoreError> {
    serde_json::from_slice(bytes).map_err(|error| StoreError::Unreadable("record", error))
}

#[cfg(test)]
pub mod tests;
