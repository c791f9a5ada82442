//! What each kind of record declares about itself. A record is stored as the JSON pair `[version, fields]`.

use std::borrow::Cow;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, value::RawValue};

use crate::{
    engine::{
        ChannelId, UserId,
        erasure::{Disclosure, ErasedUser, Tie},
        import::{Bounds, Flaw, Import},
    },
    store::{Entry, StoreError},
};

/// Follow each `impl` with [`register_record`], or the record can't be stored.
pub trait Record: Serialize + DeserializeOwned + 'static {
    /// The third part of its key.
    const KIND: &'static str;
    const KEY: Key;
    const RETENTION: Retention;
    /// Every change to it is journalled, so that `/undo` can put it back.
    const UNDOABLE: bool;
    const EXPORT: Export;
    /// From version 1 to 2, from 2 to 3, and so on. A new field with a default needs none.
    const MIGRATIONS: &'static [Migration];
    /// A message goes on showing it. Its feature registers a `LiveKind` for it.
    const HAS_MESSAGE: bool = false;

    /// Whether play could have made it. No other record is written, read or imported.
    fn is_sound(&self) -> bool;

    /// Says what it is to a user who erases their data, and takes them off it if it is to stay.
    /// One that is under the user's own [`Key::User`] is theirs, and is not asked.
    fn erase_user(&mut self, id: &str, user: &ErasedUser) -> Tie;

    /// How much of it goes into its owner's `/mydata export`.
    fn disclosure(&self) -> Disclosure {
        Disclosure::All
    }

    /// Required of [`Retention::History`].
    fn origin(&self) -> Option<Origin> {
        None
    }

    /// Stores one that comes from a campaign's file, with any indexes. Its `id` fits its key.
    fn import(self, id: &str, import: &mut Import) -> Result<(), Flaw> {
        import.put(id, &self)
    }
}

/// Lets the engine find a [`Record`] by its kind.
macro_rules! register_record {
    ($record:ty) => {
        inventory::submit!($crate::engine::kinds::Kind::of::<$record>());
    };
}
pub(crate) use register_record;

/// What follows the kind in a record's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Nothing: a campaign has one.
    Single,
    /// An id from `Tx::new_id`.
    Id,
    /// A user's id, and perhaps more. The record is that user's own.
    User,
    Channel,
    /// `channel/id`.
    ChannelAndId,
    /// `channel/name`.
    ChannelAndName,
    /// Anything else, for a record that is not exported.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retention {
    /// Stays until someone removes it, and counts toward the quota.
    Kept,
    /// Piles up with play. Where the host has set a limit, it is pruned from the oldest.
    History {
        /// It shows other history, and so goes before any of that does.
        shows_others: bool,
    },
    /// Goes with the history of that kind whose id ends its key, or else is its value.
    HistoryOf(&'static str),
    Journal,
    Receipt,
    /// Outlives the erasure of its campaign.
    Permanent,
}

#[derive(Clone, Copy)]
pub enum Export {
    Within(Bounds),
    /// An index, which the import of its record builds anew.
    Rebuilt,
    Never,
}

/// Changes a record's fields into those of its next version.
pub type Migration = fn(&mut Value);

/// What decides who may have a piece of history.
pub struct Origin {
    pub channel: ChannelId,
    /// The only one who may see it, for as long as it is secret.
    pub secret_of: Option<UserId>,
}

fn unsound(kind: &'static str) -> StoreError {
    StoreError::Unreadable(kind, serde::de::Error::custom("it fails its check"))
}

pub fn encode<R: Record>(record: &R) -> Result<Vec<u8>, StoreError> {
    if !record.is_sound() {
        return Err(unsound(R::KIND));
    }
    serde_json::to_vec(&(R::MIGRATIONS.len() + 1, record)).map_err(|error| StoreError::Unreadable(R::KIND, error))
}

/// Migrates it if need be, and checks it.
pub fn decode<R: Record>(bytes: &[u8]) -> Result<R, StoreError> {
    let fields = newest_fields(R::KIND, R::MIGRATIONS, bytes)?;
    let record: R = serde_json::from_str(&fields).map_err(|error| StoreError::Unreadable(R::KIND, error))?;
    if record.is_sound() { Ok(record) } else { Err(unsound(R::KIND)) }
}

fn newest_fields<'b>(
    kind: &'static str,
    migrations: &[Migration],
    bytes: &'b [u8],
) -> Result<Cow<'b, str>, StoreError> {
    let unreadable = |error| StoreError::Unreadable(kind, error);
    let (version, fields): (usize, &RawValue) = serde_json::from_slice(bytes).map_err(unreadable)?;
    let due = migrations.get(version.saturating_sub(1)..).ok_or(StoreError::Newer)?;
    if due.is_empty() {
        return Ok(fields.get().into());
    }
    let mut fields: Value = serde_json::from_str(fields.get()).map_err(unreadable)?;
    due.iter().for_each(|migrate| migrate(&mut fields));
    Ok(fields.to_string().into())
}

/// A record with its `kind/id`.
pub fn entry<R: Record>(id: impl std::fmt::Display, record: &R) -> Result<Entry, StoreError> {
    Ok((format!("{}/{id}", R::KIND), encode(record)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, serde::Deserialize)]
    struct Even(u8);

    impl Record for Even {
        const KIND: &'static str = "even";
        const KEY: Key = Key::Single;
        const RETENTION: Retention = Retention::Kept;
        const UNDOABLE: bool = false;
        const EXPORT: Export = Export::Within(Bounds::USUAL);
        const MIGRATIONS: &'static [Migration] = &[|fields| *fields = fields["number"].take()];

        fn is_sound(&self) -> bool {
            self.0.is_multiple_of(2)
        }

        fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
            Tie::Unrelated
        }
    }

    #[test]
    fn reading_migrates_and_checks() {
        assert_eq!(encode(&Even(8)).unwrap(), b"[2,8]");
        assert_eq!(decode::<Even>(br#"[1,{"number":8}]"#).unwrap(), Even(8));
        assert!(matches!(decode::<Even>(b"[3,8]"), Err(StoreError::Newer)));
        assert!(decode::<Even>(b"[2,7]").is_err() && encode(&Even(7)).is_err());
    }
}
