//! Each change is stored with a reminder that Discord has yet to show it. The reminders that a crash leaves behind are
//! acted on at the next start.

use std::collections::HashMap;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::{
    Caller, ChannelId, Durability, Engine, EventId, MessageId, Result, Tx, UnixMicros,
    erasure::{ErasedUser, UserRelation},
    kinds::RecordKind,
    record::{self, ExportRule, Migration, Record, RecordKey, Retention, register_record},
};
use crate::store::{AFTER_ALL_KEYS, CampaignCursor, CampaignPrefix, Revision, ScanDirection, StoreError};

/// How many records a reminder lists. An undo can write hundreds, but people look only at the newest.
const MAX_RECORDS: usize = 20;

/// A reminder, stored under the revision at which its change was made. It names no person.
#[derive(Serialize, Deserialize)]
pub struct UnshownChange {
    /// Identifies the run of the bot that made the change.
    run: u32,
    channel: ChannelId,
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<ChannelId>,
    guest: bool,
    /// Messages about the change are newer than this.
    pub since: UnixMicros,
    /// The changed records that have messages, as `kind/id`.
    pub records: Vec<String>,
    /// Older messages that the change made out of date.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub messages: Vec<(ChannelId, MessageId)>,
    /// Nothing but the answer to a command shows the change.
    pub is_only_in_answer: bool,
}

impl Record for UnshownChange {
    const KIND: &'static str = "unshown";
    const KEY: RecordKey = RecordKey::Other;
    const RETENTION: Retention = Retention::Receipt;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        self.records.len() <= MAX_RECORDS
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(UnshownChange);

/// How an action affects messages, apart from those of the records that it writes.
#[derive(Default)]
pub struct MessageChanges {
    pub outdated: Vec<(ChannelId, MessageId)>,
    /// The action posts a new message even if it changes nothing.
    pub posts_anew: bool,
}

/// Where an [`UnshownChange`] is stored.
pub struct ReminderKey {
    prefix: CampaignPrefix,
    pub revision: Revision,
    /// The reminder must be deleted once the change is shown, or the next start would report the answer as lost.
    is_urgent: bool,
}

/// The revision that one event's actions read, and the reminders that they stored.
#[derive(Default)]
pub struct EventTrace {
    pub is_command: bool,
    state: Mutex<TraceState>,
}

#[derive(Default)]
struct TraceState {
    revision: Option<Revision>,
    reminders: Vec<ReminderKey>,
}

/// One action's part of an [`EventTrace`]. It is added once the action is committed.
pub struct TracedAction {
    revision: Revision,
    reminder: Option<ReminderKey>,
}

impl EventTrace {
    pub fn new(is_command: bool) -> Self {
        Self { is_command, state: Mutex::default() }
    }

    pub fn resuming(reminder: ReminderKey) -> Self {
        Self { is_command: false, state: Mutex::new(TraceState { revision: None, reminders: vec![reminder] }) }
    }

    pub fn add(&self, action: TracedAction) {
        let mut state = self.state.lock();
        if action.reminder.is_some() || state.revision.is_none() {
            state.revision = Some(action.revision);
        }
        state.reminders.extend(action.reminder);
    }

    /// Takes the revision. Everything read since the last call is at least that new.
    pub fn take_revision(&self) -> Option<Revision> {
        self.state.lock().revision.take()
    }

    pub fn has_changes(&self) -> bool {
        !self.state.lock().reminders.is_empty()
    }

    /// Adds a reminder to what the action has written, if it has written anything.
    pub fn write_reminder(&self, tx: &mut Tx<'_>) -> Result<TracedAction, StoreError> {
        let MessageChanges { outdated, posts_anew } = std::mem::take(&mut tx.messages);
        let has_written = tx.written().next().is_some();
        if !has_written && !posts_anew {
            return Ok(TracedAction { revision: tx.revision, reminder: None });
        }
        let has_message =
            |path: &&str| RecordKind::of_path(path).is_some_and(|kind| kind.has_message && kind.key == RecordKey::Id);
        let mut records = Vec::from_iter(tx.written().map(|(path, _)| path).filter(has_message).map(str::to_owned));
        records.drain(..records.len().saturating_sub(MAX_RECORDS));
        let is_only_in_answer = self.is_command && tx.caller.event.is_some() && has_written && records.is_empty();
        let unshown = UnshownChange {
            run: tx.engine().shown_changes.run,
            channel: tx.caller.channel,
            parent: tx.caller.parent,
            guest: tx.caller.guest,
            since: tx.now(),
            records,
            messages: outdated,
            is_only_in_answer,
        };
        tx.put(tx.revision.0, &unshown)?;
        let reminder = ReminderKey { prefix: tx.prefix.clone(), revision: tx.revision, is_urgent: is_only_in_answer };
        Ok(TracedAction { revision: Revision(tx.revision.0 + 1), reminder: Some(reminder) })
    }
}

impl UnshownChange {
    /// No message about the change has a lower id.
    pub const fn earliest_message(&self) -> MessageId {
        MessageId(EventId::at(self.since).0)
    }
}

/// The reminders of changes that have been shown. The campaign's next commit deletes them, so that they cost no sync.
pub(super) struct ShownChanges {
    run: u32,
    revisions: Mutex<HashMap<CampaignPrefix, Vec<Revision>>>,
}

impl Default for ShownChanges {
    fn default() -> Self {
        Self { run: rand::random(), revisions: Mutex::default() }
    }
}

pub(super) fn delete_shown(tx: &mut Tx<'_>) {
    let shown = tx.engine().shown_changes.revisions.lock().remove(&tx.prefix);
    shown.into_iter().flatten().for_each(|revision| tx.delete::<UnshownChange>(revision.0));
}

impl Engine {
    /// Records that all of an event's changes have been shown, or never can be.
    pub async fn mark_shown(&self, trace: &EventTrace) -> Result<()> {
        let reminders = std::mem::take(&mut trace.state.lock().reminders);
        for ReminderKey { prefix, revision, .. } in &reminders {
            self.shown_changes.revisions.lock().entry(prefix.clone()).or_default().push(*revision);
        }
        for urgent in reminders.iter().filter(|reminder| reminder.is_urgent) {
            self.delete_reminders_of(&urgent.prefix, Durability::Synced).await?;
        }
        Ok(())
    }

    async fn delete_reminders_of(&self, prefix: &CampaignPrefix, durability: Durability) -> Result<()> {
        let shown = self.shown_changes.revisions.lock().remove(prefix);
        let (Some(caller), Some(shown)) = (Caller::maintenance(prefix), &shown) else { return Ok(()) };
        self.run_maintenance(&caller, |tx| {
            tx.durability = durability;
            shown.iter().for_each(|revision| tx.delete::<UnshownChange>(revision.0));
            Box::pin(async { Ok(()) })
        })
        .await
    }

    /// Deletes the reminders of shown changes in idle campaigns, where no commit will delete them.
    pub async fn delete_shown_reminders(&self) -> Result<()> {
        let campaigns = Vec::from_iter(self.shown_changes.revisions.lock().keys().cloned());
        for prefix in &campaigns {
            self.delete_reminders_of(prefix, Durability::Deferred).await?;
        }
        Ok(())
    }

    /// The changes that earlier runs left unshown, each with the bot as the caller in the change's channel.
    pub async fn unshown_from_earlier_runs(&self) -> Result<Vec<(Caller, UnshownChange, ReminderKey)>> {
        let mut campaigns = CampaignCursor::all();
        let mut found = Vec::new();
        while let Some(prefix) = campaigns.next(self.store()).await? {
            let Some(caller) = Caller::maintenance(&prefix) else { continue };
            let keys = prefix.key(UnshownChange::KIND, "")..prefix.key(UnshownChange::KIND, AFTER_ALL_KEYS);
            for (key, value) in self.store().scan(keys, ScanDirection::Ascending, usize::MAX).await? {
                let unshown: UnshownChange = record::decode(&value)?;
                if let Some(Ok(revision)) = key.rsplit('/').next().map(str::parse)
                    && unshown.run != self.shown_changes.run
                {
                    let UnshownChange { channel, parent, guest, .. } = unshown;
                    let reminder =
                        ReminderKey { prefix: prefix.clone(), revision: Revision(revision), is_urgent: true };
                    found.push((Caller { channel, parent, guest, ..caller.clone() }, unshown, reminder));
                }
            }
        }
        found.sort_by_key(|(_, unshown, _)| unshown.since);
        Ok(found)
    }
}
