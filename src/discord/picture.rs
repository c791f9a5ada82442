//! A picture in a message. It is drawn when it is first sent, off the async threads, and its bytes are kept.

use std::{
    fmt,
    hash::{BuildHasher, Hash, RandomState},
    sync::{Arc, LazyLock},
};

use lru::LruCache;
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use super::text::clip;
use crate::language::{self, LanguagePair};

pub const ALT_TEXT: usize = 1024;
const BYTES_KEPT: usize = 8_000_000;

/// Its keys are secret, so that nobody can make a picture that counts as another server's.
static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);

type Drawing = Arc<dyn Fn() -> Result<Vec<u8>, String> + Send + Sync>;

#[derive(Clone)]
pub struct Picture {
    pub(super) file_name: &'static str,
    pub(super) alt_text: String,
    /// The lines that stand in for it where files can't be attached.
    pub(super) instead: Vec<String>,
    /// Of all that is drawn.
    hash: u64,
    draw: Drawing,
    /// The same in the reader's language, if that is not the campaign's.
    for_reader: Option<Box<Self>>,
}

/// Tells one picture, with its alt text, from another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct PictureId(u64);

impl Picture {
    /// Subjects that hash alike must be drawn alike.
    pub fn new<S: Hash + Send + Sync + 'static, E: fmt::Display + 'static>(
        file_name: &'static str,
        subject: S,
        draw: fn(&S) -> Result<Vec<u8>, E>,
        alt_text: &str,
    ) -> Self {
        Self {
            file_name,
            alt_text: clip(alt_text, ALT_TEXT),
            instead: Vec::new(),
            hash: HASHER.hash_one(&subject),
            draw: Arc::new(move || draw(&subject).map_err(|error| error.to_string())),
            for_reader: None,
        }
    }

    /// For a picture with words in it.
    pub fn in_each_language(make: impl Fn() -> Self) -> Self {
        let LanguagePair { campaign, reader } = LanguagePair::current();
        let for_reader = (campaign != reader).then(|| Box::new(language::only(true, &make)));
        Self { for_reader, ..language::only(false, &make) }
    }

    pub(super) fn version(mut self, is_private: bool) -> Self {
        match self.for_reader.take().filter(|_| is_private) {
            Some(picture) => picture.or_else(self.instead),
            None => self,
        }
    }

    pub fn or_else(self, instead: Vec<String>) -> Self {
        Self { instead, ..self }
    }

    pub(super) fn id(&self) -> PictureId {
        PictureId(HASHER.hash_one((self.hash, &self.alt_text)))
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.file_name)
    }
}

/// The pictures that were drawn last. Losing them loses no state.
pub(super) struct DrawnPictures {
    kept: Mutex<LruCache<u64, Vec<u8>>>,
    /// One is drawn at a time, so that drawing takes one core at most.
    turn: Semaphore,
}

impl Default for DrawnPictures {
    fn default() -> Self {
        Self { kept: Mutex::new(LruCache::unbounded()), turn: Semaphore::new(1) }
    }
}

impl DrawnPictures {
    /// `None` if it can't be drawn.
    pub async fn bytes(&self, picture: &Picture) -> Option<Vec<u8>> {
        let known = || self.kept.lock().get(&picture.hash).cloned();
        if let Some(bytes) = known() {
            return Some(bytes);
        }
        let _turn = self.turn.acquire().await.ok()?;
        if let Some(bytes) = known() {
            return Some(bytes);
        }
        let draw = Arc::clone(&picture.draw);
        let drawn = tokio::task::spawn_blocking(move || draw()).await.unwrap_or_else(|error| Err(error.to_string()));
        let bytes = drawn.inspect_err(|cause| tracing::error!("{cause}")).ok()?;
        tracing::debug!("drew {} in {} bytes", picture.file_name, bytes.len());
        let mut kept = self.kept.lock();
        kept.put(picture.hash, bytes.clone());
        while kept.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() > BYTES_KEPT {
            kept.pop_lru();
        }
        Some(bytes)
    }
}
