//! Reading stored entries together with the newer writes that replace or delete some of them.

use std::{cmp::Ordering, collections::BTreeMap, ops::Range};

use itertools::{Either, EitherOrBoth, Itertools};

use super::{ScanDirection, StoreEntry};

/// By key. `None` deletes.
pub type WriteSet = BTreeMap<String, Option<Vec<u8>>>;

impl ScanDirection {
    pub fn order(self, one: &str, other: &str) -> Ordering {
        if self == Self::Ascending { one.cmp(other) } else { other.cmp(one) }
    }

    /// Reverses ascending items if need be.
    pub fn arrange<I: DoubleEndedIterator>(self, items: I) -> impl Iterator<Item = I::Item> {
        if self == Self::Ascending { Either::Left(items) } else { Either::Right(items.rev()) }
    }
}

/// `stored` covers `keys` in this direction, and so does the result.
pub fn with_writes(
    stored: impl Iterator<Item = StoreEntry>,
    writes: &WriteSet,
    keys: &Range<String>,
    direction: ScanDirection,
) -> impl Iterator<Item = StoreEntry> {
    let writes = direction.arrange(writes.range(keys.clone()));
    let merged = stored.merge_join_by(writes, move |(stored, _), (written, _)| direction.order(stored, written));
    merged.filter_map(|entry| match entry {
        EitherOrBoth::Left(stored) => Some(stored),
        EitherOrBoth::Right((key, value)) | EitherOrBoth::Both(_, (key, value)) => {
            value.as_ref().map(|value| (key.clone(), value.clone()))
        }
    })
}
