//! A record is stored as the JSON pair `[version, fields]`.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::StoreError;

pub trait Record: Serialize + DeserializeOwned {
    /// The third part of the record's key.
    const KIND: &'static str;
    /// A new field with a default keeps the version. Any other change raises it, and needs a migration.
    const VERSION: u32 = 1;
    /// Every change to it is journalled, so that it can be undone.
    const UNDOABLE: bool = false;
}

pub fn encode<R: Record>(record: &R) -> Result<Vec<u8>, StoreError> {
    serde_json::to_vec(&(R::VERSION, record)).map_err(|error| StoreError::Unreadable(R::KIND, error))
}

pub fn decode<R: Record>(bytes: &[u8]) -> Result<R, StoreError> {
    let unreadable = |error| StoreError::Unreadable(R::KIND, error);
    let (version, fields): (u32, &RawValue) = serde_json::from_slice(bytes).map_err(unreadable)?;
    if version > R::VERSION {
        return Err(StoreError::Newer);
    }
    serde_json::from_str(fields.get()).map_err(unreadable)
}

/// A stored value, to go into a file as it is.
pub fn raw(bytes: &[u8]) -> Result<Box<RawValue>, StoreError> {
    serde_json::from_slice(bytes).map_err(|error| StoreError::Unreadable("record", error))
}

/// A record with its `kind/id`.
pub fn entry<R: Record>(id: impl std::fmt::Display, record: &R) -> Result<super::Entry, StoreError> {
    Ok((format!("{}/{id}", R::KIND), encode(record)?))
}
