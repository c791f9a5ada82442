//! A change is stored with a reminder that it has yet to be shown. What a crash leaves of these is shown at the next
//! start.

use std::collections::HashMap;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::{
    ChannelId, Engine, EventId, Id, MessageId, Result, Seat, Tx,
    erasure::{ErasedUser, Tie},
    kinds::Kind,
    record::{self, Export, Key, Migration, Record, Retention, register_record},
};
use crate::store::{Direction, LAST, Revision, Shelf, Shelves, StoreError};

/// An undo can write hundreds of records. The newest are the ones that people still look at.
const MAX_RECORDS: usize = 20;

/// Under the revision that the change was made to. It names no person.
#[derive(Serialize, Deserialize)]
pub struct Unshown {
    /// The start of the bot that made the change.
    run: u32,
    channel: ChannelId,
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<ChannelId>,
    guest: bool,
    /// Messages about the change are newer than this.
    pub since: Id,
    /// The records with messages that it wrote, as `kind/id`.
    pub records: Vec<String>,
    /// Older messages that it outdated.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub messages: Vec<(ChannelId, MessageId)>,
    /// Only the answer to a command shows it.
    pub is_only_in_answer: bool,
}

impl Record for Unshown {
    const KIND: &'static str = "unshown";
    const KEY: Key = Key::Other;
    const RETENTION: Retention = Retention::Receipt;
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        self.records.len() <= MAX_RECORDS
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }
}
register_record!(Unshown);

/// What an action says of its messages, beyond the records that it writes.
#[derive(Default)]
pub struct MessageChanges {
    pub outdated: Vec<(ChannelId, MessageId)>,
    /// It brings a new message even if it changes nothing.
    pub posts_anew: bool,
}

/// Where an [`Unshown`] is stored.
pub struct Reminder {
    shelf: Shelf,
    pub revision: Revision,
    /// If it outlived its answer, the next start would tell the channel that the answer was lost.
    is_urgent: bool,
}

/// What the actions of one event have read and stored.
#[derive(Default)]
pub struct Trace {
    pub is_command: bool,
    state: Mutex<TraceState>,
}

#[derive(Default)]
struct TraceState {
    revision: Option<Revision>,
    reminders: Vec<Reminder>,
}

/// One action's part of a [`Trace`], which counts once it is committed.
pub struct TracedAction {
    revision: Revision,
    reminder: Option<Reminder>,
}

impl Trace {
    pub fn new(is_command: bool) -> Self {
        Self { is_command, state: Mutex::default() }
    }

    pub fn resuming(reminder: Reminder) -> Self {
        Self { is_command: false, state: Mutex::new(TraceState { revision: None, reminders: vec![reminder] }) }
    }

    pub fn add(&self, action: TracedAction) {
        let mut state = self.state.lock();
        if action.reminder.is_some() || state.revision.is_none() {
            state.revision = Some(action.revision);
        }
        state.reminders.extend(action.reminder);
    }

    /// All that was read since the last call is at least as new as this.
    pub fn take_revision(&self) -> Option<Revision> {
        self.state.lock().revision.take()
    }

    pub fn has_changes(&self) -> bool {
        !self.state.lock().reminders.is_empty()
    }

    /// Adds a reminder to what the action has written, if it has written anything.
    pub fn leave_reminder(&self, tx: &mut Tx<'_>) -> Result<TracedAction, StoreError> {
        let MessageChanges { outdated, posts_anew } = std::mem::take(&mut tx.messages);
        let has_written = tx.written().next().is_some();
        if !has_written && !posts_anew {
            return Ok(TracedAction { revision: tx.revision, reminder: None });
        }
        let has_message = |path: &&str| Kind::at(path).is_some_and(|kind| kind.has_message && kind.key == Key::Id);
        let mut records = Vec::from_iter(tx.written().map(|(path, _)| path).filter(has_message).map(str::to_owned));
        records.drain(..records.len().saturating_sub(MAX_RECORDS));
        let is_only_in_answer = self.is_command && tx.seat.event.is_some() && has_written && records.is_empty();
        let unshown = Unshown {
            run: tx.engine().shown.run,
            channel: tx.seat.channel,
            parent: tx.seat.parent,
            guest: tx.seat.guest,
            since: tx.now(),
            records,
            messages: outdated,
            is_only_in_answer,
        };
        tx.put(tx.revision.0, &unshown)?;
        let reminder = Reminder { shelf: tx.shelf.clone(), revision: tx.revision, is_urgent: is_only_in_answer };
        Ok(TracedAction { revision: Revision(tx.revision.0 + 1), reminder: Some(reminder) })
    }
}

impl Unshown {
    /// No message about the change has a lower id.
    pub const fn earliest_message(&self) -> MessageId {
        MessageId(EventId::at(self.since).0)
    }
}

/// The reminders of changes that have been shown. The campaign's next commit deletes them, so that they cost no sync.
pub(super) struct ShownChanges {
    run: u32,
    revisions: Mutex<HashMap<Shelf, Vec<Revision>>>,
}

impl Default for ShownChanges {
    fn default() -> Self {
        Self { run: rand::random(), revisions: Mutex::default() }
    }
}

pub(super) fn delete_shown(tx: &mut Tx<'_>) {
    let shown = tx.engine().shown.revisions.lock().remove(&tx.shelf);
    shown.into_iter().flatten().for_each(|revision| tx.delete::<Unshown>(revision.0));
}

impl Engine {
    /// Says that all of an event's changes have been shown, or never can be.
    pub async fn mark_shown(&self, trace: &Trace) -> Result<()> {
        let reminders = std::mem::take(&mut trace.state.lock().reminders);
        for Reminder { shelf, revision, .. } in &reminders {
            self.shown.revisions.lock().entry(shelf.clone()).or_default().push(*revision);
        }
        for urgent in reminders.iter().filter(|reminder| reminder.is_urgent) {
            self.delete_reminders_of(&urgent.shelf).await?;
        }
        Ok(())
    }

    async fn delete_reminders_of(&self, shelf: &Shelf) -> Result<()> {
        let shown = self.shown.revisions.lock().remove(shelf);
        let (Some(seat), Some(shown)) = (Seat::keeping(shelf), &shown) else { return Ok(()) };
        self.keep_books(&seat, |tx| {
            shown.iter().for_each(|revision| tx.delete::<Unshown>(revision.0));
            Box::pin(async { Ok(()) })
        })
        .await
    }

    /// For the campaigns that have gone quiet.
    pub async fn delete_shown_reminders(&self) -> Result<()> {
        let shelves = Vec::from_iter(self.shown.revisions.lock().keys().cloned());
        for shelf in &shelves {
            self.delete_reminders_of(shelf).await?;
        }
        Ok(())
    }

    /// What earlier starts of the bot left unshown, each with the bot's own seat in its channel.
    pub async fn left_unshown(&self) -> Result<Vec<(Seat, Unshown, Reminder)>> {
        let mut shelves = Shelves::all();
        let mut left = Vec::new();
        while let Some(shelf) = shelves.next(self.store()).await? {
            let Some(seat) = Seat::keeping(&shelf) else { continue };
            let keys = shelf.key(Unshown::KIND, "")..shelf.key(Unshown::KIND, LAST);
            for (key, value) in self.store().scan(keys, Direction::Ascending, usize::MAX).await? {
                let unshown: Unshown = record::decode(&value)?;
                if let Some(Ok(revision)) = key.rsplit('/').next().map(str::parse)
                    && unshown.run != self.shown.run
                {
                    let Unshown { channel, parent, guest, .. } = unshown;
                    let reminder = Reminder { shelf: shelf.clone(), revision: Revision(revision), is_urgent: true };
                    left.push((Seat { channel, parent, guest, ..seat.clone() }, unshown, reminder));
                }
            }
        }
        left.sort_by_key(|(_, unshown, _)| unshown.since);
        Ok(left)
    }
}
