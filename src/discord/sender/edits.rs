//! Keeps a message's edits in order: one goes out at a time, with the newest state that anyone has asked to show.

use std::{
    collections::HashMap,
    num::NonZeroUsize,
    sync::{Arc, Weak},
};

use lru::LruCache;
use parking_lot::Mutex;

use crate::{
    discord::{existing::Digest, message::Reply, picture::PictureId},
    engine::{MessageId, Revision},
};

const REMEMBERED: NonZeroUsize = NonZeroUsize::new(10_000).unwrap();

/// Losing this loses no state.
pub struct EditOrder {
    underway: Mutex<HashMap<MessageId, Weak<EditQueue>>>,
    known: Mutex<LruCache<MessageId, KnownMessage>>,
}

#[derive(Clone, Copy, Default)]
struct KnownMessage {
    /// The newest state of its campaign that the message was asked to show.
    revision: Revision,
    /// What it shows, unless an edit is under way or has failed.
    showing: Option<Digest>,
    /// The picture that is attached to it, as far as we are sure.
    picture: Option<PictureId>,
    edits_landed: u64,
    /// We have deleted it.
    is_deleted: bool,
}

/// The edits of one message that overlap.
#[derive(Default)]
struct EditQueue {
    turn: tokio::sync::Mutex<()>,
    newest: Mutex<Option<Arc<Reply>>>,
}

pub struct QueuedEdit<'e> {
    edits: &'e EditOrder,
    message: MessageId,
    queue: Arc<EditQueue>,
    edits_landed_before: u64,
}

impl Default for EditOrder {
    fn default() -> Self {
        Self { underway: Mutex::default(), known: Mutex::new(LruCache::sparse(REMEMBERED)) }
    }
}

impl EditOrder {
    fn with_known<T>(&self, message: MessageId, change: impl FnOnce(&mut KnownMessage) -> T) -> T {
        change(self.known.lock().get_or_insert_mut(message, KnownMessage::default))
    }

    /// Notes what a message was seen to show, unless we know better.
    pub fn saw(&self, message: MessageId, showing: Digest) {
        let is_being_edited = self.underway.lock().get(&message).is_some_and(|queue| queue.strong_count() > 0);
        self.with_known(message, |known| known.showing = known.showing.or((!is_being_edited).then_some(showing)));
    }

    /// Notes which picture a message has from now on, and returns the one that it had.
    pub fn replace_picture(&self, message: MessageId, picture: Option<PictureId>) -> Option<PictureId> {
        self.with_known(message, |known| std::mem::replace(&mut known.picture, picture))
    }

    /// A reply of an older `revision` than an earlier one's is never shown. One with none always is.
    /// A deletion has no reply.
    pub fn queue(&self, message: MessageId, revision: Option<Revision>, reply: Option<Reply>) -> QueuedEdit<'_> {
        let mut underway = self.underway.lock();
        underway.retain(|_, queue| queue.strong_count() > 0);
        let queue = underway.get(&message).and_then(Weak::upgrade).unwrap_or_default();
        underway.insert(message, Arc::downgrade(&queue));
        let edits_landed_before = self.with_known(message, |known| {
            if let Some(reply) = reply
                && revision.is_none_or(|revision| revision >= known.revision)
            {
                known.revision = revision.unwrap_or(known.revision);
                *queue.newest.lock() = Some(Arc::new(reply));
            }
            known.edits_landed
        });
        QueuedEdit { edits: self, message, queue, edits_landed_before }
    }
}

impl QueuedEdit<'_> {
    pub async fn turn(&self) -> tokio::sync::MutexGuard<'_, ()> {
        self.queue.turn.lock().await
    }

    /// What to send in this turn, if anything. With `even_if_same`, only an edit that has landed meanwhile spares one.
    pub fn begin(&self, even_if_same: bool) -> Option<Arc<Reply>> {
        let newest = self.queue.newest.lock().clone().filter(|_| !self.is_deleted())?;
        let digest = Digest::of(&newest);
        self.edits.with_known(self.message, |known| {
            let is_needed =
                known.showing != Some(digest) || even_if_same && known.edits_landed == self.edits_landed_before;
            // An edit that seems to fail may still have landed.
            known.showing.take_if(|_| is_needed);
            is_needed.then_some(newest)
        })
    }

    pub fn is_deleted(&self) -> bool {
        self.edits.with_known(self.message, |known| known.is_deleted)
    }

    pub fn deleted(&self) {
        self.edits.with_known(self.message, |known| known.is_deleted = true);
    }

    pub fn landed(&self, reply: &Reply) {
        let showing = Some(Digest::of(reply));
        self.edits.with_known(self.message, |known| {
            *known = KnownMessage { showing, edits_landed: known.edits_landed + 1, ..*known };
        });
    }
}
