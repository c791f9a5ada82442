//! What each action replaced, kept for a while so that it can be undone.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    engine::{
        ChannelId, Person, Tx,
        erasure::{ErasedUser, Tie},
        record::{Export, Key, Migration, Record, Retention, register_record},
    },
    store::{Direction, StoreError},
};

/// How many changes the journal keeps.
const REACH: u64 = 500;
/// A change's id is this and its serial number.
const NUMBERED: &str = "n";

/// What a change is called if its action does not say.
const UNNAMED: &str = "edit";

/// What an action has done so far.
#[derive(Default)]
pub struct Draft {
    /// The undoable records that it wrote, as `kind/id`.
    pub paths: BTreeSet<String>,
    effects: Vec<Box<RawValue>>,
    pub by_referee: bool,
    pub secret: bool,
    pub private: bool,
    /// What an undo put back in this same action, which is what its further writes replace.
    pub restored: BTreeMap<String, Option<Box<RawValue>>>,
    label: Option<(&'static str, Option<String>)>,
}

impl Draft {
    /// Says what this action is, for an undo to tell. The first word on it stands.
    pub fn call_it(&mut self, kind: impl Into<&'static str>, subject: Option<String>) {
        self.label.get_or_insert((kind.into(), subject));
    }

    /// Notes a change to something that an undo can't simply put back as it was.
    pub fn note(&mut self, effect: &impl Serialize) {
        let raw = serde_json::value::to_raw_value(effect);
        self.effects.extend(raw.inspect_err(|error| tracing::error!("a change can't be journalled: {error}")));
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Change {
    #[serde(skip)]
    serial: u64,
    pub revision: u64,
    pub by: Person,
    pub by_referee: bool,
    pub channel: ChannelId,
    /// A secret roll or its push, which a referee's undo passes over.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
    /// The table was not told of it, and so is not told that it is undone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub private: bool,
    #[serde(rename = "deed")]
    pub kind: String,
    /// Whom or what it was done to, if the table may know.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub before: BTreeMap<String, Option<Box<RawValue>>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Box<RawValue>>,
}

impl Record for Change {
    const KIND: &'static str = "change";
    const KEY: Key = Key::Other;
    const RETENTION: Retention = Retention::Journal;
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }
}
register_record!(Change);

impl Change {
    /// Whether the table may be told of it.
    pub const fn is_public(&self) -> bool {
        !self.secret && !self.private
    }

    pub fn forget(&self, tx: &mut Tx<'_>) {
        tx.delete::<Self>(id(self.serial));
    }
}

fn id(serial: u64) -> String {
    format!("{NUMBERED}{serial:012}")
}

fn serial(id: &str) -> Option<u64> {
    id.strip_prefix(NUMBERED)?.parse().ok()
}

pub(super) async fn write(tx: &mut Tx<'_>) -> Result<(), StoreError> {
    let Draft { paths, effects, by_referee, secret, private, mut restored, label } = std::mem::take(&mut tx.journal);
    if paths.is_empty() && effects.is_empty() {
        return Ok(());
    }
    let mut before = BTreeMap::new();
    for path in paths {
        let value = match restored.remove(&path) {
            Some(value) => Ok(value),
            None => tx.committed(&path).await?.map(|bytes| serde_json::from_slice(&bytes)).transpose(),
        };
        before.insert(path, value.map_err(|error| StoreError::Unreadable(Change::KIND, error))?);
    }
    let serial = next_serial(tx).await?;
    let (kind, subject) = label.unwrap_or((UNNAMED, None));
    let change = Change {
        serial,
        revision: tx.revision.0,
        by: tx.seat.who.clone(),
        by_referee,
        channel: tx.seat.channel,
        secret,
        private,
        kind: kind.to_owned(),
        subject,
        before,
        effects,
    };
    if let Some(oldest) = serial.checked_sub(REACH) {
        tx.delete::<Change>(id(oldest));
    }
    tx.put(id(serial), &change)
}

async fn next_serial(tx: &mut Tx<'_>) -> Result<u64, StoreError> {
    let Some(newest) = tx.last_of(Change::KIND).await? else { return Ok(0) };
    match serial(&newest) {
        Some(newest) => Ok(newest + 1),
        None => Ok(migrate(tx).await?.len() as u64),
    }
}

/// Format 1 kept a change under its revision modulo the reach. This numbers them, and returns them oldest first.
async fn migrate(tx: &mut Tx<'_>) -> Result<Vec<Change>, StoreError> {
    let mut changes = Vec::new();
    for (slot, change) in tx.scan::<Change>("", None, Direction::Ascending, REACH as usize).await? {
        tx.delete::<Change>(slot);
        // An older one may have outlived a change that depends on it.
        changes.extend(Some(change).filter(|change| change.revision + REACH >= tx.revision.0));
    }
    changes.sort_by_key(|change| change.revision);
    for (change, serial) in changes.iter_mut().zip(0..) {
        change.serial = serial;
        // An undo in this same action may have migrated it already, and then taken it back.
        let path = format!("{}/{}", Change::KIND, id(serial));
        if tx.written().all(|(written, _)| written != path) {
            tx.put(id(serial), change)?;
        }
    }
    Ok(changes)
}

/// Oldest first.
pub async fn recent(tx: &mut Tx<'_>) -> Result<Vec<Change>, StoreError> {
    let stored = tx.scan::<Change>("", None, Direction::Ascending, REACH as usize).await?;
    let numbered = |(id, change): (String, Change)| Some(Change { serial: serial(&id)?, ..change });
    match stored.into_iter().map(numbered).collect() {
        Some(changes) => Ok(changes),
        None => migrate(tx).await,
    }
}

/// The revision of a stored change.
pub fn revision(value: &[u8]) -> Option<u64> {
    #[derive(Deserialize)]
    struct Head {
        revision: u64,
    }
    serde_json::from_slice::<(u32, Head)>(value).ok().map(|(_, head)| head.revision)
}
