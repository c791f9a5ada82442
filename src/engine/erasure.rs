//! What a record is to a user who asks for their data, or erases it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Person, UserId,
    kinds::{self, Kind},
    record::{self, Key, Record},
    sweep::Fate,
};
use crate::store::StoreError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    Unrelated,
    /// It exists only for them, and is deleted.
    Own,
    /// It named them, and no longer does.
    Cleared,
    /// It is other people's too, but can't be kept without them.
    Inseparable,
}

impl Tie {
    pub const fn own_if(is_own: bool) -> Self {
        if is_own { Self::Own } else { Self::Unrelated }
    }

    pub const fn cleared_if(was_named: bool) -> Self {
        if was_named { Self::Cleared } else { Self::Unrelated }
    }

    pub const fn inseparable_if(is_named: bool) -> Self {
        if is_named { Self::Inseparable } else { Self::Unrelated }
    }
}

/// Of a record, to its owner.
#[derive(Clone, Copy)]
pub enum Disclosure {
    All,
    Fields(&'static [&'static str]),
    Nothing,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ErasedUser {
    pub id: UserId,
    /// All that they went by in one campaign. Some records hold a name alone.
    pub names: BTreeSet<String>,
}

impl ErasedUser {
    pub fn is(&self, person: &Person) -> bool {
        person.id == self.id
    }

    /// Puts nobody in their place, and says whether they were there.
    pub fn clear<'p>(&self, people: impl IntoIterator<Item = &'p mut Person>) -> bool {
        let own = people.into_iter().filter(|person| self.is(person));
        own.map(|person| *person = Person::nobody()).count() > 0
    }

    /// Notes the name in each [`Person`] that is them.
    pub fn learn_names(&mut self, value: &Value) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| self.learn_names(item)),
            Value::Object(fields) => {
                self.names.extend(value["name"].as_str().filter(|_| value["id"] == self.id.0).map(str::to_owned));
                // A helper may have their character's name.
                fields.iter().filter(|(name, _)| *name != "helpers").for_each(|(_, field)| self.learn_names(field));
            }
            _ => {}
        }
    }

    /// With the value as it is without them. Nothing can be said of a record that can't be read, so it stays.
    pub fn tie(&self, path: &str, value: &[u8]) -> (Tie, Vec<u8>) {
        let id = path.get(kinds::kind(path).len() + 1..).unwrap_or_default();
        match Kind::at(path) {
            Some(kind) if kind.key == Key::User && id.split('/').next() == Some(&self.id.to_string()) => {
                (Tie::Own, Vec::new())
            }
            kind => {
                kind.and_then(|kind| (kind.erase_user)(id, value, self).ok()).unwrap_or((Tie::Unrelated, Vec::new()))
            }
        }
    }

    pub fn fate(&self, path: &str, value: &[u8]) -> Fate {
        match self.tie(path, value) {
            (Tie::Unrelated, _) => Fate::Stay,
            (Tie::Cleared, cleared) => Fate::Become(cleared),
            (Tie::Own | Tie::Inseparable, _) => Fate::Go,
        }
    }
}

pub(super) fn erase_from<R: Record>(id: &str, value: &[u8], user: &ErasedUser) -> Result<(Tie, Vec<u8>), StoreError> {
    let mut record: R = record::decode(value)?;
    let tie = record.erase_user(id, user);
    Ok((tie, if tie == Tie::Cleared { record::encode(&record)? } else { Vec::new() }))
}
