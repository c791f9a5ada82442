//! A key-value store whose commits each cover one campaign. No other module knows the database.

pub mod backup;
mod database;
pub mod disk;
pub mod layers;
mod postgres;
mod sled;

use std::{fmt::Write, ops::Range};

use serde_json::value::RawValue;

#[cfg(test)]
pub use self::sled::SledStore;
pub use self::{
    database::{Database, DatabaseLocation},
    sled::Folder as StoreFolder,
};

/// The version of the layout of keys and values. It is written to the database, under `FORMAT_KEY`, and to backups.
const FORMAT: u32 = 1;
const FORMAT_KEY: &str = "format";
/// The longest key, in an index of names, has about 420 bytes.
const MAX_KEY_BYTES: usize = 640;
const USUAL_ID_BYTES: usize = 48;
/// Sorts after every key.
pub const AFTER_ALL_KEYS: &str = "\u{10ffff}";

/// The key prefix `scope/campaign/` that all of a campaign's records share.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CampaignPrefix(String);

impl CampaignPrefix {
    pub fn new(scope: impl std::fmt::Display, campaign: impl std::fmt::Display) -> Self {
        Self(format!("{scope}/{campaign}/"))
    }

    /// The campaign prefix of a key.
    fn of_key(key: &str) -> Option<Self> {
        key.match_indices('/').nth(1).map(|(at, _)| Self(key[..=at].to_owned()))
    }

    /// The scope and the campaign.
    pub fn parts(&self) -> (&str, &str) {
        self.0.trim_end_matches('/').split_once('/').unwrap_or_default()
    }

    /// The `kind/id` of a key that has this prefix.
    pub fn path_of<'k>(&self, key: &'k str) -> &'k str {
        key.strip_prefix(&self.0).unwrap_or(key)
    }

    pub fn keys(&self) -> Range<String> {
        self.key_of_path("")..self.key_of_path(AFTER_ALL_KEYS)
    }

    /// The full key of a `kind/id` path.
    pub fn key_of_path(&self, path: &str) -> String {
        [&self.0, path].concat()
    }

    pub fn key(&self, kind: &str, id: impl std::fmt::Display) -> String {
        let mut key = String::with_capacity(self.0.len() + kind.len() + USUAL_ID_BYTES);
        key.extend([&self.0, kind, "/"]);
        _ = write!(key, "{id}");
        key
    }

    /// Where [`Store::commit`] keeps the campaign's revision, in decimal.
    fn revision_key(&self) -> String {
        self.key_of_path("revision/")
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
        Ok(Self(number.map_err(|error| StoreError::Unreadable { kind: "revision", cause: error })?.unwrap_or(0)))
    }

    fn bytes(self) -> Vec<u8> {
        self.0.to_string().into_bytes()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScanDirection {
    Ascending,
    Descending,
}

/// When a commit reaches the disk. A crash takes back a whole commit or none of it, and never only an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Durability {
    /// At the latest with the next sync, and within a minute. It is for writes that the next start would make again.
    Deferred,
    /// Before the commit returns.
    Synced,
}

pub type StoreEntry = (String, Vec<u8>);

/// A key and its new value; `None` deletes it.
pub type StoreWrite = (String, Option<Vec<u8>>);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the campaign changed since it was read")]
    Conflict,
    #[error("a stored {kind} can't be read: {cause}")]
    Unreadable { kind: &'static str, cause: serde_json::Error },
    #[error("the data was written by a newer t2kbot")]
    Newer,
    #[error("another process has the data open")]
    Locked,
    #[error("the server's identity can't be verified: {cause}")]
    Unverified { cause: String },
    #[error("the database is damaged: {cause}")]
    Damaged { cause: String },
    #[error("the database failed: {cause}")]
    Failed { cause: String },
}

impl StoreError {
    /// The text to use when this error is passed on as a [`Self::Failed`].
    pub fn cause(&self) -> String {
        if let Self::Failed { cause } = self { cause.clone() } else { self.to_string() }
    }
}

#[async_trait::async_trait]
pub trait Store: Send + Sync {
    /// Never returns a value that a crash could still take back, unless its commit was [`Durability::Deferred`].
    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError>;

    /// At most `limit` entries from one end of a range of keys. Within one campaign, they are of one revision.
    async fn scan(
        &self,
        keys: Range<String>,
        direction: ScanDirection,
        limit: usize,
    ) -> Result<Vec<StoreEntry>, StoreError>;

    /// Applies all of `writes`, whose keys differ, and moves the revision from `revisions.start` to
    /// `revisions.end`. If it is no longer at the start, fails with [`StoreError::Conflict`] and applies none.
    async fn commit(
        &self,
        campaign: &CampaignPrefix,
        revisions: Range<Revision>,
        writes: Vec<StoreWrite>,
        durability: Durability,
    ) -> Result<(), StoreError>;

    /// Syncs the deferred commits so far.
    async fn sync(&self) -> Result<(), StoreError>;

    /// The campaigns that have this text in a key or a value, in order. It reads the whole store.
    async fn campaigns_with(&self, text: &str) -> Result<Vec<CampaignPrefix>, StoreError>;
}

/// Walks the campaigns whose keys begin with a prefix.
pub struct CampaignCursor(Range<String>);

impl CampaignCursor {
    pub fn all() -> Self {
        Self(String::new()..AFTER_ALL_KEYS.to_owned())
    }

    pub fn in_scope(scope: impl std::fmt::Display) -> Self {
        Self(format!("{scope}/")..format!("{scope}/{AFTER_ALL_KEYS}"))
    }

    pub async fn next(&mut self, store: &dyn Store) -> Result<Option<CampaignPrefix>, StoreError> {
        while let Some((key, _)) = store.scan(self.0.clone(), ScanDirection::Ascending, 1).await?.pop() {
            let prefix = CampaignPrefix::of_key(&key);
            self.0.start = prefix.as_ref().map_or(key + "\0", |prefix| prefix.key_of_path(AFTER_ALL_KEYS));
            if prefix.is_some() {
                return Ok(prefix);
            }
        }
        Ok(None)
    }
}

fn check_format(stored: &[u8]) -> Result<(), StoreError> {
    if stored == FORMAT.to_string().as_bytes() { Ok(()) } else { Err(StoreError::Newer) }
}

pub async fn revision(store: &dyn Store, campaign: &CampaignPrefix) -> Result<Revision, StoreError> {
    Revision::read(store.get(&campaign.revision_key()).await?.as_deref())
}

/// A stored value as raw JSON, to be written to a file unchanged.
pub fn raw_json(bytes: &[u8]) -> Result<Box<RawValue>, StoreError> {
    serde_json::from_slice(bytes).map_err(|error| StoreError::Unreadable { kind: "record", cause: error })
}

#[cfg(test)]
pub mod tests;
