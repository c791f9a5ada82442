//! Versioned records in, records out. The only module that knows the database.

mod record;
mod sled;

use std::ops::Range;

pub use self::{
    record::{Record, decode, encode},
    sled::SledStore,
};

/// The key prefix `scope/campaign/` that all of a campaign's records share.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shelf(String);

impl Shelf {
    pub fn new(scope: impl std::fmt::Display, campaign: impl std::fmt::Display) -> Self {
        Self(format!("{scope}/{campaign}/"))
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

/// How many commits a campaign has seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(pub u64);

impl Revision {
    fn read(bytes: Option<&[u8]>) -> Result<Self, StoreError> {
        let number = bytes.map(serde_json::from_slice).transpose();
        Ok(Self(number.map_err(|error| StoreError::Unreadable("revision", error))?.unwrap_or(0)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Ascending,
    Descending,
}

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
    #[error("the database failed: {0}")]
    Failed(String),
}

#[async_trait::async_trait]
pub trait Store: Send + Sync {
    /// Never returns a value that a crash could still take back.
    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError>;

    /// At most `limit` entries from one end of a range of keys within one campaign.
    async fn scan(
        &self,
        keys: Range<String>,
        direction: Direction,
        limit: usize,
    ) -> Result<Vec<(String, Vec<u8>)>, StoreError>;

    /// Applies all of `writes` durably and raises the revision, or fails with
    /// [`StoreError::Conflict`] and applies none.
    async fn commit(&self, campaign: &Shelf, expected: Revision, writes: Vec<Write>) -> Result<(), StoreError>;
}

pub async fn revision(store: &dyn Store, campaign: &Shelf) -> Result<Revision, StoreError> {
    Revision::read(store.get(&campaign.revision_key()).await?.as_deref())
}

#[cfg(test)]
mod tests;
