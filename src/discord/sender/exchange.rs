//! Our side of one interaction, and the tokens that outlive it.

use std::{
    num::{NonZeroU64, NonZeroUsize},
    sync::Arc,
    time::Duration,
};

use lru::LruCache;
use parking_lot::Mutex;
use poise::serenity_prelude::{self as serenity, Route};
use tokio::time::Instant;

use crate::engine::{EventId, MessageId, UserId};

/// Discord honours an interaction's token for 15 minutes.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
const TOKENS_KEPT: NonZeroUsize = NonZeroUsize::new(2000).unwrap();

#[derive(Clone)]
pub(super) struct InteractionToken {
    application_id: serenity::ApplicationId,
    secret: Arc<str>,
    received: Instant,
    /// The message that it edits, if not the interaction's own.
    follow_up: Option<NonZeroU64>,
}

impl InteractionToken {
    pub fn is_alive(&self) -> bool {
        self.received.elapsed() < TOKEN_LIFE
    }

    pub fn for_follow_up(&self, message: Option<MessageId>) -> Self {
        Self { follow_up: message.and_then(|message| NonZeroU64::new(message.0)), ..self.clone() }
    }

    pub fn message_route(&self) -> Route<'_> {
        let application_id = self.application_id;
        let token = &*self.secret;
        match self.follow_up {
            Some(message) => Route::WebhookFollowupMessage { application_id, token, message_id: message.into() },
            None => Route::WebhookOriginalInteractionResponse { application_id, token },
        }
    }

    pub fn follow_up_route(&self) -> Route<'_> {
        Route::WebhookFollowupMessages { application_id: self.application_id, token: &self.secret }
    }
}

/// Tokens that can edit a message where the channel won't let us. Losing them loses no state.
pub(super) struct MessageTokens(Mutex<LruCache<MessageId, InteractionToken>>);

impl Default for MessageTokens {
    fn default() -> Self {
        Self(Mutex::new(LruCache::sparse(TOKENS_KEPT)))
    }
}

impl MessageTokens {
    pub fn remember(&self, message: Option<MessageId>, token: &InteractionToken) {
        message.map(|message| self.0.lock().put(message, token.clone()));
    }

    pub fn for_message(&self, message: MessageId) -> Option<InteractionToken> {
        self.0.lock().peek(&message).filter(|token| token.is_alive()).cloned()
    }
}

pub struct Exchange {
    id: serenity::InteractionId,
    /// The only one who sees its private messages.
    pub(super) user: UserId,
    pub(super) token: InteractionToken,
    pub(super) stage: tokio::sync::Mutex<AnswerStage>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AnswerStage {
    Unanswered,
    /// Deferred with a private placeholder.
    Thinking,
    Answered,
    /// Discord did not take the first answer, so the token is dead.
    Lost,
}

impl Exchange {
    pub fn new(
        application_id: serenity::ApplicationId,
        id: serenity::InteractionId,
        token: &str,
        user: UserId,
    ) -> Self {
        let token =
            InteractionToken { application_id, secret: token.into(), received: Instant::now(), follow_up: None };
        Self { id, user, token, stage: AnswerStage::Unanswered.into() }
    }

    pub const fn event_id(&self) -> EventId {
        EventId(self.id.get())
    }

    pub(super) fn since_received(&self) -> Duration {
        self.token.received.elapsed()
    }

    /// Where its first answer goes.
    pub(super) fn callback_route(&self) -> Route<'_> {
        Route::InteractionResponse { interaction_id: self.id, token: &self.token.secret }
    }
}
