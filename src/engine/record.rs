//! What each kind of record declares about itself. A record is stored as the JSON pair `[version, fields]`.

use std::borrow::Cow;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, value::RawValue};

use crate::{
    engine::{
        ChannelId, RecordId, UntypedId, UserId,
        erasure::{ErasedUser, OwnerDisclosure, UserRelation},
        import::{CampaignImport, ImportBounds, ImportError},
    },
    store::{StoreEntry, StoreError},
};

/// Follow each `impl` with [`register_record`], or the record can't be stored.
pub trait Record: Serialize + DeserializeOwned + 'static {
    /// The third part of the record's key, after the scope and the campaign.
    const KIND: &'static str;
    const KEY: RecordKey;
    const RETENTION: Retention;
    /// Whether every change to the record is journalled, so that `/undo` can restore it.
    const UNDOABLE: bool;
    const EXPORT: ExportRule;
    /// From version 1 to 2, from 2 to 3, and so on. A new field with a default needs none.
    const MIGRATIONS: &'static [Migration];
    /// Whether a Discord message shows the record and must be kept up to date. Its feature registers a `LiveKind`.
    const HAS_MESSAGE: bool = false;

    /// Whether play could have produced this record. An invalid record is never written, read or imported.
    fn is_valid(&self) -> bool;

    /// Removes a user who erases their data from the record, and returns how the record relates to them. It is not
    /// called for a record stored under that user's [`RecordKey::User`], which is always deleted.
    fn erase_user(&mut self, id: &str, user: &ErasedUser) -> UserRelation;

    /// How much of the record goes into its owner's `/mydata export`.
    fn disclosure(&self) -> OwnerDisclosure {
        OwnerDisclosure::All
    }

    /// A [`Retention::History`] record must implement this.
    fn origin(&self) -> Option<HistoryOrigin> {
        None
    }

    /// Stores a record from a campaign's file, with any indexes. `id` has been checked against [`Self::KEY`].
    fn import(self, id: &str, import: &mut CampaignImport) -> Result<(), ImportError> {
        import.put(id, &self)
    }
}

/// A record that is stored under an id of its own type.
pub trait IdentifiedRecord: Record {
    type Id: RecordId + Into<UntypedId>;
}

/// Lets the engine find a [`Record`] by its kind.
macro_rules! register_record {
    ($record:ty) => {
        inventory::submit!($crate::engine::kinds::RecordKind::of::<$record>());
    };
}
pub(crate) use register_record;

/// What follows the kind in a record's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordKey {
    /// Nothing, since a campaign has only one such record.
    Single,
    /// An id from `Tx::new_id`.
    Id,
    /// A user's id, and perhaps more. The record belongs to that user.
    User,
    Channel,
    /// `channel/id`.
    ChannelAndId,
    /// `channel/name`.
    ChannelAndName,
    /// A number that is made of a name.
    Digest,
    /// Anything else, for a record that is not exported.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retention {
    /// Stays until someone removes it, and counts toward the quota.
    Lasting,
    /// Grows with play. If the host has set a limit, the oldest records are pruned.
    History {
        /// The record displays other history records, so it is deleted before them.
        shows_others: bool,
    },
    /// Deleted with its parent, a history record of this kind. The parent's id ends the key, or else is the value.
    HistoryOf(&'static str),
    Journal,
    Receipt,
    /// Outlives the erasure of its campaign.
    Permanent,
}

#[derive(Clone, Copy)]
pub enum ExportRule {
    Within(ImportBounds),
    /// An index, which is rebuilt when the record that it points to is imported.
    Rebuilt,
    Never,
}

/// Changes a record's fields into those of its next version.
pub type Migration = fn(&mut Value);

/// Where a history record was made and whether it is secret, which decide who may export it.
pub struct HistoryOrigin {
    pub channel: ChannelId,
    /// The only user who may see the record while it is secret.
    pub secret_of: Option<UserId>,
}

fn invalid_record(kind: &'static str) -> StoreError {
    StoreError::Unreadable { kind, cause: serde::de::Error::custom("it fails its check") }
}

pub fn encode<R: Record>(record: &R) -> Result<Vec<u8>, StoreError> {
    if !record.is_valid() {
        return Err(invalid_record(R::KIND));
    }
    serde_json::to_vec(&(R::MIGRATIONS.len() + 1, record))
        .map_err(|error| StoreError::Unreadable { kind: R::KIND, cause: error })
}

/// Decodes a record, migrates it if need be, and validates it.
pub fn decode<R: Record>(bytes: &[u8]) -> Result<R, StoreError> {
    let fields = newest_fields(R::KIND, R::MIGRATIONS, bytes)?;
    let record: R =
        serde_json::from_str(&fields).map_err(|error| StoreError::Unreadable { kind: R::KIND, cause: error })?;
    if record.is_valid() { Ok(record) } else { Err(invalid_record(R::KIND)) }
}

fn newest_fields<'b>(
    kind: &'static str,
    migrations: &[Migration],
    bytes: &'b [u8],
) -> Result<Cow<'b, str>, StoreError> {
    // As `encode` writes it, a record of the newest version need not be parsed to be taken apart.
    if let [b'[', version @ b'1'..=b'9', b',', fields @ .., b']'] = bytes
        && usize::from(version - b'1') == migrations.len()
        && let Ok(fields) = str::from_utf8(fields)
    {
        return Ok(fields.into());
    }
    let unreadable = |error| StoreError::Unreadable { kind, cause: error };
    let (version, fields): (usize, &RawValue) = serde_json::from_slice(bytes).map_err(unreadable)?;
    let pending = migrations.get(version.saturating_sub(1)..).ok_or(StoreError::Newer)?;
    if pending.is_empty() {
        return Ok(fields.get().into());
    }
    let mut fields: Value = serde_json::from_str(fields.get()).map_err(unreadable)?;
    pending.iter().for_each(|migrate| migrate(&mut fields));
    Ok(fields.to_string().into())
}

/// A record with its `kind/id`.
pub fn entry<R: Record>(id: impl std::fmt::Display, record: &R) -> Result<StoreEntry, StoreError> {
    Ok((format!("{}/{id}", R::KIND), encode(record)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, serde::Deserialize)]
    struct Even(u8);

    impl Record for Even {
        const KIND: &'static str = "even";
        const KEY: RecordKey = RecordKey::Single;
        const RETENTION: Retention = Retention::Lasting;
        const UNDOABLE: bool = false;
        const EXPORT: ExportRule = ExportRule::Within(ImportBounds::USUAL);
        const MIGRATIONS: &'static [Migration] = &[|fields| *fields = fields["number"].take()];

        fn is_valid(&self) -> bool {
            self.0.is_multiple_of(2)
        }

        fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
            UserRelation::Unrelated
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
