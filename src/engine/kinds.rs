//! Every registered kind of record, for the code that prunes, erases, exports and imports any of them.

use std::{collections::BTreeMap, sync::LazyLock};

use super::{
    Id,
    erasure::{self, Disclosure, ErasedUser, Tie},
    import::{self, Flaw, Import},
    record::{self, Export, Key, Origin, Record, Retention},
};
use crate::store::StoreError;

/// Takes the id and the value. Also gives the value as it is afterwards.
type EraseUser = fn(&str, &[u8], &ErasedUser) -> Result<(Tie, Vec<u8>), StoreError>;

/// A [`Record`]'s declarations, and its methods on stored bytes.
pub struct Kind {
    pub name: &'static str,
    pub key: Key,
    pub retention: Retention,
    pub export: Export,
    pub has_message: bool,
    pub origin: fn(&[u8]) -> Result<Option<Origin>, StoreError>,
    pub disclosure: fn(&[u8]) -> Result<Disclosure, StoreError>,
    pub erase_user: EraseUser,
    /// Decodes a value, and encodes it again.
    #[cfg(test)]
    pub rewrite: fn(&[u8]) -> Result<Vec<u8>, StoreError>,
    pub(super) import: fn(&str, &str, &mut Import) -> Result<(), Flaw>,
}

inventory::collect!(Kind);

impl Kind {
    pub const fn of<R: Record>() -> Self {
        Self {
            name: R::KIND,
            key: R::KEY,
            retention: R::RETENTION,
            export: R::EXPORT,
            has_message: R::HAS_MESSAGE,
            origin: |value| Ok(record::decode::<R>(value)?.origin()),
            disclosure: |value| Ok(record::decode::<R>(value)?.disclosure()),
            erase_user: erasure::erase_from::<R>,
            #[cfg(test)]
            rewrite: |value| record::encode(&record::decode::<R>(value)?),
            import: import::read::<R>,
        }
    }

    /// The kind of a `kind/id`.
    pub fn at(path: &str) -> Option<&'static Self> {
        static KINDS: LazyLock<BTreeMap<&str, &Kind>> =
            LazyLock::new(|| inventory::iter::<Kind>().map(|kind| (kind.name, kind)).collect());
        KINDS.get(kind(path)).copied()
    }
}

/// In the order of deleting. What goes with a record follows it.
pub fn history() -> &'static [&'static Kind] {
    static HISTORY: LazyLock<Vec<&Kind>> = LazyLock::new(|| {
        let mut kinds = Vec::from_iter(inventory::iter::<Kind>().filter(|kind| class(kind.name) == Class::History));
        kinds.sort_by_key(|kind| {
            let principal = if let Retention::HistoryOf(principal) = kind.retention { principal } else { kind.name };
            let is_first =
                Kind::at(principal).is_some_and(|own| own.retention == Retention::History { shows_others: true });
            (!is_first, principal, kind.name != principal, kind.name)
        });
        kinds
    });
    &HISTORY
}

/// A [`Retention`] without its details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Kept,
    History,
    Journal,
    Receipt,
    Permanent,
}

/// Of `kind/id`.
pub fn kind(path: &str) -> &str {
    path.split_once('/').map_or(path, |(kind, _)| kind)
}

pub fn class(path: &str) -> Class {
    match Kind::at(path).map(|kind| kind.retention) {
        // The store's own.
        None if kind(path) == "revision" => Class::Permanent,
        None | Some(Retention::Kept) => Class::Kept,
        Some(Retention::History { .. } | Retention::HistoryOf(_)) => Class::History,
        Some(Retention::Journal) => Class::Journal,
        Some(Retention::Receipt) => Class::Receipt,
        Some(Retention::Permanent) => Class::Permanent,
    }
}

/// When a piece of history was made.
pub fn made(path: &str, value: &[u8]) -> Option<Id> {
    match Kind::at(path)?.key {
        Key::Id | Key::ChannelAndId => path.rsplit('/').next()?.parse().ok(),
        _ => serde_json::from_slice::<(u32, Id)>(value).ok().map(|(_, id)| id),
    }
}

/// For history that only goes with another record: the `kind/id` of that.
pub fn principal(path: &str, value: &[u8]) -> Option<String> {
    let Retention::HistoryOf(kind) = Kind::at(path)?.retention else { return None };
    Some(format!("{kind}/{}", made(path, value)?))
}

/// `None` for anything but history in its own right.
pub fn origin(path: &str, value: &[u8]) -> Result<Option<Origin>, StoreError> {
    match Kind::at(path) {
        Some(kind) if matches!(kind.retention, Retention::History { .. }) => (kind.origin)(value),
        _ => Ok(None),
    }
}
