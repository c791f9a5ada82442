//! Requests by the bot's own token, which take permissions in the channel.

use std::{
    num::{NonZeroU64, NonZeroUsize},
    time::Duration,
};

use lru::LruCache;
use parking_lot::Mutex;
use poise::serenity_prelude::{self as serenity, LightMethod as Method, Permissions, Request, Route};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;
use tokio::time::Instant;

use super::{Outgoing, SendResult, Sender, request, sent, transport::Credential};
use crate::{
    discord::{
        delivery_error::{DeliveryError, MISSING_ACCESS},
        event::DiscordEvent,
        existing::ExistingMessage,
        incoming,
    },
    engine::{ChannelId, MessageId},
};

/// Too many refused requests get the host's address banned, so a channel that refused us is left alone for so long.
const REFUSAL_KEPT: Duration = Duration::from_secs(10 * 60);
const REFUSALS_KEPT: NonZeroUsize = NonZeroUsize::new(2000).unwrap();
const TO_READ: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::READ_MESSAGE_HISTORY);
/// How many messages are searched for ones that we lost track of.
const SEARCHED: u8 = 50;

/// Discord did not answer a question, or its answer can't be read.
#[derive(Debug)]
pub struct LookupError;

/// Those that the bot's permissions seem to open, but don't, such as a private thread that it is not in.
pub(super) struct ClosedChannels(Mutex<LruCache<ChannelId, (Instant, Option<Permissions>)>>);

impl Default for ClosedChannels {
    fn default() -> Self {
        Self(Mutex::new(LruCache::sparse(REFUSALS_KEPT)))
    }
}

impl ClosedChannels {
    fn contains(&self, event: &DiscordEvent) -> bool {
        self.0.lock().peek(&event.caller.channel).is_some_and(|&(since, permissions)| {
            since.elapsed() < REFUSAL_KEPT && (event.permissions.is_none() || event.permissions == permissions)
        })
    }
}

fn channel_of(event: &DiscordEvent) -> Result<serenity::ChannelId, DeliveryError> {
    Ok(NonZeroU64::new(event.caller.channel.0).ok_or_else(DeliveryError::no_access)?.into())
}

fn message_route(event: &DiscordEvent, message: MessageId) -> Result<Route<'static>, DeliveryError> {
    let message_id = NonZeroU64::new(message.0).ok_or_else(DeliveryError::no_access)?.into();
    Ok(Route::ChannelMessage { channel_id: channel_of(event)?, message_id })
}

impl Sender {
    async fn in_channel(
        &self,
        event: &DiscordEvent,
        needed: Permissions,
        request: Request<'_>,
    ) -> Result<Vec<u8>, DeliveryError> {
        if !event.may(needed) || self.closed.contains(event) {
            return Err(DeliveryError::no_access());
        }
        let answer = match request.method_ref() {
            Method::Post => self.transport.send(Credential::Channel, request).await,
            _ => self.transport.send_with_retry(Credential::Channel, request).await,
        };
        answer.inspect_err(|failure| {
            if failure.code == MISSING_ACCESS {
                self.closed.0.lock().put(event.caller.channel, (Instant::now(), event.permissions));
            }
        })
    }

    pub(super) async fn post_in_channel(&self, event: &DiscordEvent, reply: &Outgoing<'_>) -> SendResult {
        let mut needed = Permissions::VIEW_CHANNEL | event.permission_to_post();
        needed.set(Permissions::EMBED_LINKS, !reply.cards.is_empty());
        needed.set(Permissions::ATTACH_FILES, reply.upload().is_some());
        let route = Route::ChannelMessages { channel_id: channel_of(event)? };
        sent(self.in_channel(event, needed, request(Method::Post, route, &reply.as_new(), Some(reply))).await)
    }

    pub(super) async fn edit_in_channel(
        &self,
        event: &DiscordEvent,
        message: MessageId,
        reply: &Outgoing<'_>,
    ) -> SendResult {
        let mut needed = Permissions::VIEW_CHANNEL | Permissions::EMBED_LINKS;
        needed.set(Permissions::ATTACH_FILES, reply.upload().is_some());
        let edit = request(Method::Patch, message_route(event, message)?, &reply.as_edit(), Some(reply));
        sent(self.in_channel(event, needed, edit).await)
    }

    pub(super) async fn delete_in_channel(
        &self,
        event: &DiscordEvent,
        message: MessageId,
    ) -> Result<(), DeliveryError> {
        self.in_channel(event, Permissions::VIEW_CHANNEL, Request::new(message_route(event, message)?, Method::Delete))
            .await
            .map(drop)
    }

    /// Adds a reaction to a message in the event's channel, where the bot may.
    pub async fn react(&self, event: &DiscordEvent, message: MessageId, emoji: &str) -> Result<(), DeliveryError> {
        let Route::ChannelMessage { channel_id, message_id } = message_route(event, message)? else { return Ok(()) };
        let reaction = &serenity::ReactionType::Unicode(emoji.to_owned()).as_data();
        let route = Route::ChannelMessageReactionMe { channel_id, message_id, reaction };
        self.in_channel(event, TO_READ | Permissions::ADD_REACTIONS, Request::new(route, Method::Put)).await.map(drop)
    }

    /// One of the messages in the event's channel.
    pub async fn fetch(
        &self,
        event: &DiscordEvent,
        message: MessageId,
    ) -> Result<Option<ExistingMessage>, DeliveryError> {
        let body = self.in_channel(event, TO_READ, Request::new(message_route(event, message)?, Method::Get)).await?;
        Ok(serde_json::from_slice(&body).ok().and_then(incoming::message).as_ref().map(ExistingMessage::of))
    }

    /// What `author` posted in the event's channel soon after a message, oldest first.
    pub async fn fetch_after(
        &self,
        event: &DiscordEvent,
        after: MessageId,
        author: serenity::UserId,
    ) -> Result<Vec<ExistingMessage>, DeliveryError> {
        let request = Request::new(Route::ChannelMessages { channel_id: channel_of(event)? }, Method::Get)
            .params(Some(vec![("after", after.to_string()), ("limit", SEARCHED.to_string())]));
        let messages: Vec<Value> =
            serde_json::from_slice(&self.in_channel(event, TO_READ, request).await?).unwrap_or_default();
        let messages = messages.into_iter().rev().filter_map(incoming::message);
        Ok(messages
            .filter(|message| message.author.id == author)
            .map(|message| ExistingMessage::of(&message))
            .collect())
    }

    /// Asks Discord whether the bot can open the event's channel.
    pub async fn can_open(&self, event: &DiscordEvent) -> Result<bool, LookupError> {
        self.closed.0.lock().pop(&event.caller.channel);
        let Ok(channel_id) = channel_of(event) else { return Ok(false) };
        Ok(self.get::<IgnoredAny>(Route::Channel { channel_id }).await?.is_some())
    }

    /// Reads something with the bot's own token. `None` if it is gone, or closed to the bot.
    pub(in crate::discord) async fn get<T: DeserializeOwned>(
        &self,
        route: Route<'_>,
    ) -> Result<Option<T>, LookupError> {
        let cause = match self.transport.send_with_retry(Credential::Channel, Request::new(route, Method::Get)).await {
            Ok(body) => match serde_json::from_slice(&body) {
                Ok(found) => return Ok(Some(found)),
                Err(error) => error.to_string(),
            },
            Err(failure) if failure.is_temporary() => failure.to_string(),
            Err(_) => return Ok(None),
        };
        tracing::warn!("a look-up failed: {cause}");
        Err(LookupError)
    }
}
