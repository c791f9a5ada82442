//! Keeps a slow edit from burying a later one, and knows what a message shows. Losing this loses no state.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::Instant,
};

use super::message::Reply;
use crate::table::MessageId;

const REMEMBERED: usize = 10_000;

/// Of one message's overlapping edits that have landed, the last to begin.
type Newest = Mutex<Option<(Instant, Reply)>>;

#[derive(Default)]
pub struct Edits {
    underway: Mutex<HashMap<MessageId, Weak<Newest>>>,
    /// Digests.
    showing: Mutex<HashMap<MessageId, u64>>,
}

pub struct Edit<'a> {
    edits: &'a Edits,
    message: MessageId,
    begun: Instant,
    newest: Arc<Newest>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn digest(reply: &Reply) -> u64 {
    let mut hasher = DefaultHasher::new();
    reply.as_edit().hash(&mut hasher);
    hasher.finish()
}

impl Edits {
    pub fn begin(&self, message: MessageId) -> Edit<'_> {
        // An edit that seems to fail may still have landed.
        lock(&self.showing).remove(&message);
        let mut underway = lock(&self.underway);
        underway.retain(|_, newest| newest.strong_count() > 0);
        let newest = underway.get(&message).and_then(Weak::upgrade).unwrap_or_default();
        underway.insert(message, Arc::downgrade(&newest));
        Edit { edits: self, message, begun: Instant::now(), newest }
    }

    /// Whether the message is known to read so already.
    pub fn shows(&self, message: MessageId, reply: &Reply) -> bool {
        let digest = digest(reply);
        lock(&self.showing).get(&message) == Some(&digest)
    }
}

impl Edit<'_> {
    /// Notes that Discord took `reply`. Returns a later one that it has buried, which is to be sent again.
    pub fn landed(&mut self, reply: &Reply) -> Option<Reply> {
        let (digest, mut newest) = (digest(reply), lock(&self.newest));
        let mut showing = lock(&self.edits.showing);
        if let Some((begun, later)) = newest.as_ref().filter(|(begun, _)| *begun > self.begun) {
            showing.remove(&self.message);
            self.begun = *begun;
            return Some(later.clone());
        }
        if showing.len() >= REMEMBERED {
            showing.clear();
        }
        if Arc::strong_count(&self.newest) > 1 {
            showing.remove(&self.message);
            *newest = Some((self.begun, reply.clone()));
        } else {
            showing.insert(self.message, digest);
        }
        None
    }
}
