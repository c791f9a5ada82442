//! Every registered kind of record, for the code that prunes, erases, exports and imports any of them.

use std::{collections::BTreeMap, sync::LazyLock};

use super::{
    UnixMicros,
    erasure::{self, ErasedUser, OwnerDisclosure, UserRelation},
    import::{self, CampaignImport, ImportError},
    record::{self, ExportRule, HistoryOrigin, Record, RecordKey, Retention},
};
use crate::store::StoreError;

/// Takes a record's id and value. Returns how the record relates to the user, and its value without them.
type EraseUser = fn(&str, &[u8], &ErasedUser) -> Result<(UserRelation, Vec<u8>), StoreError>;

/// A [`Record`]'s declarations, and its methods on stored bytes.
pub struct RecordKind {
    pub name: &'static str,
    pub key: RecordKey,
    pub retention: Retention,
    pub export: ExportRule,
    pub has_message: bool,
    pub origin: fn(&[u8]) -> Result<Option<HistoryOrigin>, StoreError>,
    pub disclosure: fn(&[u8]) -> Result<OwnerDisclosure, StoreError>,
    pub erase_user: EraseUser,
    /// Decodes a value, and encodes it again.
    #[cfg(test)]
    pub rewrite: fn(&[u8]) -> Result<Vec<u8>, StoreError>,
    pub(super) import: fn(&str, &str, &mut CampaignImport) -> Result<(), ImportError>,
}

inventory::collect!(RecordKind);

impl RecordKind {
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
    pub fn of_path(path: &str) -> Option<&'static Self> {
        static KINDS: LazyLock<BTreeMap<&str, &RecordKind>> =
            LazyLock::new(|| inventory::iter::<RecordKind>().map(|kind| (kind.name, kind)).collect());
        KINDS.get(kind_name(path)).copied()
    }
}

/// The kinds of history, in the order in which they are deleted. A dependent kind follows its parent kind.
pub fn history() -> &'static [&'static RecordKind] {
    static HISTORY: LazyLock<Vec<&RecordKind>> = LazyLock::new(|| {
        let mut kinds = Vec::from_iter(
            inventory::iter::<RecordKind>().filter(|kind| retention_class(kind.name) == RetentionClass::History),
        );
        kinds.sort_by_key(|kind| {
            let parent = if let Retention::HistoryOf(parent) = kind.retention { parent } else { kind.name };
            let is_first = RecordKind::of_path(parent)
                .is_some_and(|parent| parent.retention == Retention::History { shows_others: true });
            (!is_first, parent, kind.name != parent, kind.name)
        });
        kinds
    });
    &HISTORY
}

/// A [`Retention`] without its details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RetentionClass {
    Lasting,
    History,
    Journal,
    Receipt,
    Permanent,
}

/// The `kind` of a `kind/id` path.
pub fn kind_name(path: &str) -> &str {
    path.split_once('/').map_or(path, |(kind, _)| kind)
}

pub fn retention_class(path: &str) -> RetentionClass {
    match RecordKind::of_path(path).map(|kind| kind.retention) {
        // The store writes this key itself.
        None if kind_name(path) == "revision" => RetentionClass::Permanent,
        None | Some(Retention::Lasting) => RetentionClass::Lasting,
        Some(Retention::History { .. } | Retention::HistoryOf(_)) => RetentionClass::History,
        Some(Retention::Journal) => RetentionClass::Journal,
        Some(Retention::Receipt) => RetentionClass::Receipt,
        Some(Retention::Permanent) => RetentionClass::Permanent,
    }
}

/// When a history record was created.
pub fn created_at(path: &str, value: &[u8]) -> Option<UnixMicros> {
    match RecordKind::of_path(path)?.key {
        RecordKey::Id | RecordKey::ChannelAndId => path.rsplit('/').next()?.parse().ok(),
        _ => serde_json::from_slice::<(u32, UnixMicros)>(value).ok().map(|(_, id)| id),
    }
}

/// The `kind/id` of the record that a [`Retention::HistoryOf`] record depends on.
pub fn parent_path(path: &str, value: &[u8]) -> Option<String> {
    let Retention::HistoryOf(kind) = RecordKind::of_path(path)?.retention else { return None };
    Some(format!("{kind}/{}", created_at(path, value)?))
}

/// `None` unless the record's kind is [`Retention::History`].
pub fn origin(path: &str, value: &[u8]) -> Result<Option<HistoryOrigin>, StoreError> {
    match RecordKind::of_path(path) {
        Some(kind) if matches!(kind.retention, Retention::History { .. }) => (kind.origin)(value),
        _ => Ok(None),
    }
}
