//! The undo journal: the values that each recent action replaced.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    engine::{
        ChannelId, Person, Tx,
        erasure::{ErasedUser, UserRelation},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    limits::UNDO_JOURNAL_ACTIONS,
    store::{ScanDirection, StoreError},
};

/// A change's id is this prefix followed by its serial number.
const ID_PREFIX: &str = "n";

/// The kind of a change whose action sets no label.
const DEFAULT_KIND: &str = "edit";

/// The journal entry of an action that is still running.
#[derive(Default)]
pub struct PendingChange {
    /// The undoable records that the action wrote, as `kind/id`.
    pub paths: BTreeSet<String>,
    effects: Vec<Box<RawValue>>,
    pub by_referee: bool,
    pub secret: bool,
    pub private: bool,
    /// The values that an undo restored earlier in this action. Later writes are journalled as replacing these.
    pub restored: BTreeMap<String, Option<Box<RawValue>>>,
    label: Option<(&'static str, Option<String>)>,
}

impl PendingChange {
    /// Labels the action, so that `/undo` can say what it undid. Only the first call counts.
    pub fn set_label(&mut self, kind: impl Into<&'static str>, subject: Option<String>) {
        self.label.get_or_insert((kind.into(), subject));
    }

    /// Records an effect that an undo can't reverse by restoring an old value.
    pub fn record_effect(&mut self, effect: &impl Serialize) {
        let raw = serde_json::value::to_raw_value(effect);
        self.effects.extend(raw.inspect_err(|error| tracing::error!("a change can't be journalled: {error}")));
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct JournalEntry {
    #[serde(skip)]
    serial: u64,
    pub revision: u64,
    pub by: Person,
    pub by_referee: bool,
    pub channel: ChannelId,
    /// A secret roll or its push, which a referee's undo passes over.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
    /// The change was not announced in the channel, so its undo is not announced either.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub private: bool,
    #[serde(rename = "deed")]
    pub kind: String,
    /// Whom or what the change affected, if the players may know.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub before: BTreeMap<String, Option<Box<RawValue>>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Box<RawValue>>,
}

impl Record for JournalEntry {
    const KIND: &'static str = "change";
    const KEY: RecordKey = RecordKey::Other;
    const RETENTION: Retention = Retention::Journal;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(JournalEntry);

impl JournalEntry {
    /// Whether the change may be announced in the channel.
    pub const fn is_public(&self) -> bool {
        !self.secret && !self.private
    }

    pub fn delete(&self, tx: &mut Tx<'_>) {
        tx.delete::<Self>(id(self.serial));
    }
}

fn id(serial: u64) -> String {
    format!("{ID_PREFIX}{serial:012}")
}

fn serial(id: &str) -> Option<u64> {
    id.strip_prefix(ID_PREFIX)?.parse().ok()
}

pub(super) async fn write(tx: &mut Tx<'_>) -> Result<(), StoreError> {
    let PendingChange { paths, effects, by_referee, secret, private, mut restored, label } =
        std::mem::take(&mut tx.journal);
    if paths.is_empty() && effects.is_empty() {
        return Ok(());
    }
    let mut before = BTreeMap::new();
    for path in paths {
        let value = match restored.remove(&path) {
            Some(value) => Ok(value),
            None => tx.committed(&path).await?.map(|bytes| serde_json::from_slice(&bytes)).transpose(),
        };
        before.insert(path, value.map_err(|error| StoreError::Unreadable { kind: JournalEntry::KIND, cause: error })?);
    }
    let serial = next_serial(tx).await?;
    let (kind, subject) = label.unwrap_or((DEFAULT_KIND, None));
    let change = JournalEntry {
        serial,
        revision: tx.revision.0,
        by: tx.caller.person.clone(),
        by_referee,
        channel: tx.caller.channel,
        secret,
        private,
        kind: kind.to_owned(),
        subject,
        before,
        effects,
    };
    if let Some(oldest) = serial.checked_sub(UNDO_JOURNAL_ACTIONS) {
        tx.delete::<JournalEntry>(id(oldest));
    }
    tx.put(id(serial), &change)
}

async fn next_serial(tx: &mut Tx<'_>) -> Result<u64, StoreError> {
    let Some(newest) = tx.last_id_of_kind(JournalEntry::KIND).await? else { return Ok(0) };
    match serial(&newest) {
        Some(newest) => Ok(newest + 1),
        None => Ok(migrate(tx).await?.len() as u64),
    }
}

/// Format 1 stored a change under its revision modulo the journal's length. This gives such changes serial numbers, and
/// returns them oldest first.
async fn migrate(tx: &mut Tx<'_>) -> Result<Vec<JournalEntry>, StoreError> {
    let mut changes = Vec::new();
    for (slot, change) in
        tx.scan::<JournalEntry>("", None, ScanDirection::Ascending, UNDO_JOURNAL_ACTIONS as usize).await?
    {
        tx.delete::<JournalEntry>(slot);
        // Older changes are dropped, since a later change to the same record may have been overwritten.
        changes.extend(Some(change).filter(|change| change.revision + UNDO_JOURNAL_ACTIONS >= tx.revision.0));
    }
    changes.sort_by_key(|change| change.revision);
    for (change, serial) in changes.iter_mut().zip(0..) {
        change.serial = serial;
        // An undo in this same action may already have migrated this change and then deleted it.
        let path = format!("{}/{}", JournalEntry::KIND, id(serial));
        if tx.written().all(|(written, _)| written != path) {
            tx.put(id(serial), change)?;
        }
    }
    Ok(changes)
}

/// Oldest first.
pub async fn recent(tx: &mut Tx<'_>) -> Result<Vec<JournalEntry>, StoreError> {
    let stored = tx.scan::<JournalEntry>("", None, ScanDirection::Ascending, UNDO_JOURNAL_ACTIONS as usize).await?;
    let numbered = |(id, change): (String, JournalEntry)| Some(JournalEntry { serial: serial(&id)?, ..change });
    match stored.into_iter().map(numbered).collect() {
        Some(changes) => Ok(changes),
        None => migrate(tx).await,
    }
}

/// The revision of a stored change.
pub fn revision(value: &[u8]) -> Option<u64> {
    #[derive(Deserialize)]
    struct RevisionOnly {
        revision: u64,
    }
    serde_json::from_slice::<(u32, RevisionOnly)>(value).ok().map(|(_, change)| change.revision)
}
