//! How a record relates to a user who asks for their data, or erases it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Person, UserId,
    kinds::{self, RecordKind},
    record::{self, Record, RecordKey},
    sweep::SweepVerdict,
};
use crate::store::StoreError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UserRelation {
    Unrelated,
    /// The record exists only for the user, and is deleted.
    Owned,
    /// The record named the user, who has now been removed from it.
    Anonymized,
    /// The record is shared with others but makes no sense without the user, so it is deleted.
    Inseparable,
}

impl UserRelation {
    pub const fn owned_if(is_own: bool) -> Self {
        if is_own { Self::Owned } else { Self::Unrelated }
    }

    pub const fn anonymized_if(was_named: bool) -> Self {
        if was_named { Self::Anonymized } else { Self::Unrelated }
    }

    pub const fn inseparable_if(is_named: bool) -> Self {
        if is_named { Self::Inseparable } else { Self::Unrelated }
    }
}

/// How much of a record its owner gets in `/mydata export`.
#[derive(Clone, Copy)]
pub enum OwnerDisclosure {
    All,
    Fields(&'static [&'static str]),
    Nothing,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ErasedUser {
    pub id: UserId,
    /// Every name that the user had in one campaign. Some records hold a name without an id.
    pub names: BTreeSet<String>,
}

impl ErasedUser {
    pub fn is(&self, person: &Person) -> bool {
        person.id == self.id
    }

    /// Replaces the user with [`Person::nobody`]. Returns whether the user was among `people`.
    pub fn anonymize<'p>(&self, people: impl IntoIterator<Item = &'p mut Person>) -> bool {
        let own = people.into_iter().filter(|person| self.is(person));
        own.map(|person| *person = Person::nobody()).count() > 0
    }

    /// Collects the name from each [`Person`] in `value` that has the user's id.
    pub fn collect_names(&mut self, value: &Value) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| self.collect_names(item)),
            Value::Object(fields) => {
                self.names.extend(value["name"].as_str().filter(|_| value["id"] == self.id.0).map(str::to_owned));
                // Helpers are skipped, since a helper may be listed under their character's name.
                fields.iter().filter(|(name, _)| *name != "helpers").for_each(|(_, field)| self.collect_names(field));
            }
            _ => {}
        }
    }

    /// How a record relates to the user, and its value without them. An unreadable record counts as unrelated.
    pub fn relation(&self, path: &str, value: &[u8]) -> (UserRelation, Vec<u8>) {
        let id = path.get(kinds::kind_name(path).len() + 1..).unwrap_or_default();
        match RecordKind::of_path(path) {
            Some(kind) if kind.key == RecordKey::User && id.split('/').next() == Some(&self.id.to_string()) => {
                (UserRelation::Owned, Vec::new())
            }
            kind => kind
                .and_then(|kind| (kind.erase_user)(id, value, self).ok())
                .unwrap_or((UserRelation::Unrelated, Vec::new())),
        }
    }

    pub fn verdict(&self, path: &str, value: &[u8]) -> SweepVerdict {
        match self.relation(path, value) {
            (UserRelation::Unrelated, _) => SweepVerdict::Keep,
            (UserRelation::Anonymized, cleared) => SweepVerdict::Replace(cleared),
            (UserRelation::Owned | UserRelation::Inseparable, _) => SweepVerdict::Delete,
        }
    }
}

pub(super) fn erase_from<R: Record>(
    id: &str,
    value: &[u8],
    user: &ErasedUser,
) -> Result<(UserRelation, Vec<u8>), StoreError> {
    let mut record: R = record::decode(value)?;
    let tie = record.erase_user(id, user);
    Ok((tie, if tie == UserRelation::Anonymized { record::encode(&record)? } else { Vec::new() }))
}
