//! Keeps a slow edit from burying a later one, and knows what a message shows. Losing this loses no state.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    num::NonZeroUsize,
    sync::{Arc, Weak},
    time::Instant,
};

use lru::LruCache;
use parking_lot::Mutex;

use crate::{discord::message::Reply, engine::MessageId};

const REMEMBERED: NonZeroUsize = NonZeroUsize::new(10_000).unwrap();

/// Of one message's overlapping edits that have landed, the last to begin.
type Newest = Mutex<Option<(Instant, Reply)>>;

pub struct Edits {
    underway: Mutex<HashMap<MessageId, Weak<Newest>>>,
    /// Digests.
    showing: Mutex<LruCache<MessageId, u64>>,
}

pub struct Edit<'a> {
    edits: &'a Edits,
    message: MessageId,
    begun: Instant,
    newest: Arc<Newest>,
}

fn digest(reply: &Reply) -> u64 {
    let mut hasher = DefaultHasher::new();
    serde_json::to_vec(&reply.as_edit()).ok().hash(&mut hasher);
    reply.file.hash(&mut hasher);
    hasher.finish()
}

impl Default for Edits {
    fn default() -> Self {
        Self { underway: Mutex::default(), showing: Mutex::new(LruCache::sparse(REMEMBERED)) }
    }
}

impl Edits {
    pub fn begin(&self, message: MessageId) -> Edit<'_> {
        // An edit that seems to fail may still have landed.
        self.showing.lock().pop(&message);
        let mut underway = self.underway.lock();
        underway.retain(|_, newest| newest.strong_count() > 0);
        let newest = underway.get(&message).and_then(Weak::upgrade).unwrap_or_default();
        underway.insert(message, Arc::downgrade(&newest));
        Edit { edits: self, message, begun: Instant::now(), newest }
    }

    /// Whether the message is known to read so already.
    pub fn shows(&self, message: MessageId, reply: &Reply) -> bool {
        let digest = digest(reply);
        self.showing.lock().get(&message) == Some(&digest)
    }
}

impl Edit<'_> {
    /// Notes that Discord took `reply`. Returns a later one that it has buried, which is to be sent again.
    pub fn landed(&mut self, reply: &Reply) -> Option<Reply> {
        let (digest, mut newest) = (digest(reply), self.newest.lock());
        let mut showing = self.edits.showing.lock();
        if let Some((begun, later)) = newest.as_ref().filter(|(begun, _)| *begun > self.begun) {
            showing.pop(&self.message);
            self.begun = *begun;
            return Some(later.clone());
        }
        if Arc::strong_count(&self.newest) > 1 {
            showing.pop(&self.message);
            *newest = Some((self.begun, reply.clone()));
        } else {
            showing.put(self.message, digest);
        }
        None
    }
}
