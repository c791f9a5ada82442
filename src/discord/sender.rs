//! The one sender: acknowledging, deferring and editing.

use std::{
    borrow::Cow,
    num::{NonZeroU64, NonZeroUsize},
    sync::Arc,
    time::{Duration, Instant},
};

use lru::LruCache;
use parking_lot::Mutex;
use poise::serenity_prelude::{
    self as serenity, CreateInteractionResponse as Callback, Http, LightMethod as Method, Permissions, Request, Route,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::json;

use crate::{
    discord::{
        edits::Edits,
        emoji::Emoji,
        event::Event,
        form::Form,
        message::Reply,
        transport::{Transport, Way, is_passing},
    },
    engine::MessageId,
    metrics::METRICS,
};

/// Discord honours an interaction's token for 15 minutes.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
const TOKENS_KEPT: NonZeroUsize = NonZeroUsize::new(2000).unwrap();

/// What was to be shown is stored; only the message is missing.
#[derive(Debug, thiserror::Error)]
#[error("Discord did not take our message: {0}")]
pub struct Undelivered(Box<serenity::Error>);

impl Undelivered {
    pub fn log(&self) {
        METRICS.failure("discord");
        tracing::warn!("{self}");
    }
}

/// Discord did not answer a question, or its answer can't be read.
#[derive(Debug)]
pub struct LookupError;

/// With the new message's id, if Discord gave one.
type Sending = Result<Option<MessageId>, Undelivered>;

pub struct Sender {
    transport: Transport,
    edits: Edits,
    /// Tokens that can edit a message where the channel won't let us. Losing them loses no state.
    tokens: Mutex<LruCache<MessageId, (Instant, Token)>>,
    emoji: Arc<Emoji>,
}

#[derive(Clone)]
struct Token {
    application_id: serenity::ApplicationId,
    secret: Arc<str>,
    /// The message that it edits, if not the interaction's own.
    follow_up: Option<NonZeroU64>,
}

impl Token {
    fn for_follow_up(&self, message: Option<MessageId>) -> Self {
        Self { follow_up: message.and_then(|message| NonZeroU64::new(message.0)), ..self.clone() }
    }

    fn original(&self) -> Route<'_> {
        let (application_id, token) = (self.application_id, &*self.secret);
        match self.follow_up {
            Some(message) => Route::WebhookFollowupMessage { application_id, token, message_id: message.into() },
            None => Route::WebhookOriginalInteractionResponse { application_id, token },
        }
    }

    fn follow_ups(&self) -> Route<'_> {
        Route::WebhookFollowupMessages { application_id: self.application_id, token: &self.secret }
    }
}

/// Our side of one interaction.
pub struct Exchange {
    pub received: Instant,
    id: serenity::InteractionId,
    token: Token,
    /// The message whose control was used.
    pub source: Option<MessageId>,
    pub source_is_private: bool,
    stage: tokio::sync::Mutex<Stage>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Fresh,
    /// Deferred with a private placeholder.
    Thinking,
    Answered,
}

impl Exchange {
    /// Where its first answer goes.
    fn route(&self) -> Route<'_> {
        Route::InteractionResponse { interaction_id: self.id, token: &self.token.secret }
    }

    pub fn new(
        application_id: serenity::ApplicationId,
        id: serenity::InteractionId,
        token: &str,
        source: Option<&serenity::Message>,
    ) -> Self {
        let token = Token { application_id, secret: token.into(), follow_up: None };
        let source_is_private =
            source.and_then(|it| it.flags).is_some_and(|it| it.contains(serenity::MessageFlags::EPHEMERAL));
        Self {
            received: Instant::now(),
            id,
            token,
            source_is_private,
            source: source.map(|message| message.id.into()),
            stage: Stage::Fresh.into(),
        }
    }
}

/// The part of Discord's answer that names the message.
#[derive(Default, Deserialize)]
struct Sent {
    id: Option<serenity::MessageId>,
    interaction: Option<SentCallback>,
}

#[derive(Deserialize)]
struct SentCallback {
    response_message_id: Option<serenity::MessageId>,
}

/// A request with a body, and the reply's file if it has one.
fn request<'a>(method: Method, route: Route<'a>, body: &impl Serialize, reply: Option<&Reply>) -> Request<'a> {
    let Some((name, bytes)) = reply.and_then(|reply| reply.file.as_ref()) else {
        return Request::new(route, method).body(serde_json::to_vec(body).ok());
    };
    // serenity's builder gives the attachment's id as a number, where Discord's schema has a string.
    let mut body = serde_json::to_value(body).unwrap_or_default();
    for pointer in ["/attachments", "/data/attachments"] {
        body.pointer_mut(pointer).into_iter().for_each(|list| *list = json!([{ "id": "0", "filename": name }]));
    }
    let upload = serenity::MultipartUpload::Attachments(vec![serenity::CreateAttachment::bytes(bytes.clone(), name)]);
    let payload_json = Some(body.to_string());
    Request::new(route, method).multipart(Some(serenity::Multipart { upload, payload_json, fields: Vec::new() }))
}

/// The message that Discord's answer names.
fn sent(answer: serenity::Result<Vec<u8>>) -> Sending {
    let sent: Sent = serde_json::from_slice(&answer.map_err(|error| Undelivered(Box::new(error)))?).unwrap_or_default();
    Ok(sent.interaction.map_or(sent.id, |callback| callback.response_message_id).map(Into::into))
}

impl Sender {
    /// `http` is for the sender alone, and `web` is its client.
    pub fn new(http: Http, web: reqwest::Client, emoji: Arc<Emoji>) -> Self {
        Self {
            transport: Transport::new(http, web),
            edits: Edits::default(),
            tokens: Mutex::new(LruCache::sparse(TOKENS_KEPT)),
            emoji,
        }
    }

    /// Reads something with the bot's own token. `None` if it is gone, or closed to the bot.
    pub(super) async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<Option<T>, LookupError> {
        let cause = match self.transport.twice(Way::Channel, Request::new(route, Method::Get)).await {
            Ok(body) => match serde_json::from_slice(&body) {
                Ok(found) => return Ok(Some(found)),
                Err(error) => error.to_string(),
            },
            Err(error) if is_passing(&error) => error.to_string(),
            Err(_) => return Ok(None),
        };
        tracing::warn!("Discord did not answer a look-up: {cause}");
        Err(LookupError)
    }

    async fn fire(&self, request: Request<'_>) -> Sending {
        sent(self.transport.once(Way::Interaction, request).await)
    }

    async fn fire_twice(&self, request: Request<'_>) -> Sending {
        sent(self.transport.twice(Way::Interaction, request).await)
    }

    async fn callback(&self, exchange: &Exchange, body: Callback, reply: Option<&Reply>) -> Sending {
        let params = matches!(body, Callback::Message(_)).then(|| vec![("with_response", "true".to_owned())]);
        self.fire_twice(request(Method::Post, exchange.route(), &body, reply).params(params)).await
    }

    async fn edit_original(&self, token: &Token, reply: &Reply) -> Sending {
        self.fire_twice(request(Method::Patch, token.original(), &reply.as_edit(), Some(reply))).await
    }

    fn remember(&self, message: Option<MessageId>, token: &Token) {
        if let Some(message) = message {
            self.tokens.lock().put(message, (Instant::now(), token.clone()));
        }
    }

    fn token_for(&self, message: MessageId) -> Option<Token> {
        let (since, token) = self.tokens.lock().peek(&message)?.clone();
        (since.elapsed() < TOKEN_LIFE).then_some(token)
    }

    /// Answers with a new message, or follows up with one. Returns its id if Discord gave it.
    pub async fn send(&self, event: &Event, reply: &Reply) -> Sending {
        let Some(exchange) = &event.exchange else { return Ok(None) };
        let reply = &*self.emoji.add_to(reply);
        let token = &exchange.token;
        let follow_up = || self.fire(request(Method::Post, token.follow_ups(), &reply.as_new(), Some(reply)));
        let mut stage = exchange.stage.lock().await;
        let message = match std::mem::replace(&mut *stage, Stage::Answered) {
            Stage::Fresh => self.callback(exchange, Callback::Message(reply.as_new()), Some(reply)).await?,
            Stage::Thinking if reply.private => self.edit_original(token, reply).await?,
            Stage::Thinking => {
                // A follow-up would fill the private placeholder, unless that is filled first.
                self.edit_original(token, &Reply::private("…")).await?;
                let message = follow_up().await?;
                _ = self.fire(Request::new(token.original(), Method::Delete)).await.inspect_err(Undelivered::log);
                return Ok(message);
            }
            Stage::Answered => {
                return follow_up().await.inspect(|&message| self.remember(message, &token.for_follow_up(message)));
            }
        };
        self.remember(message, token);
        Ok(message)
    }

    /// Answers by changing the message whose control was used. A private reply never goes into a public message.
    pub async fn update(&self, event: &Event, reply: &Reply) -> Result<(), Undelivered> {
        let Some(exchange) = &event.exchange else { return Ok(()) };
        let Some(source) = exchange.source.filter(|_| !reply.private || exchange.source_is_private) else {
            return self.send(event, reply).await.map(drop);
        };
        let reply = &*self.emoji.add_to(reply);
        let mut edit = self.edits.begin(source);
        let mut stage = exchange.stage.lock().await;
        match std::mem::replace(&mut *stage, Stage::Answered) {
            Stage::Fresh => self.callback(exchange, Callback::UpdateMessage(reply.as_edit()), Some(reply)).await?,
            Stage::Thinking | Stage::Answered => self.edit_original(&exchange.token, reply).await?,
        };
        self.remember(exchange.source, &exchange.token);
        let mut buried = edit.landed(reply);
        while let Some(later) = buried {
            self.edit_original(&exchange.token, &later).await?;
            buried = edit.landed(&later);
        }
        Ok(())
    }

    /// Answers with a form. Discord takes one only as the first answer, so nothing before it may defer.
    pub async fn open(&self, event: &Event, form: &Form) -> Result<(), Undelivered> {
        let Some(exchange) = &event.exchange else { return Ok(()) };
        *exchange.stage.lock().await = Stage::Answered;
        self.callback(exchange, Callback::Modal(form.build()), None).await.map(drop)
    }

    /// Buys time. The placeholder is private, since the answer may be.
    pub async fn defer(&self, event: &Event) {
        let Some(exchange) = &event.exchange else { return };
        let mut stage = exchange.stage.lock().await;
        let (body, next) = match (*stage, exchange.source) {
            (Stage::Fresh, None) => {
                (Callback::Defer(serenity::CreateInteractionResponseMessage::new().ephemeral(true)), Stage::Thinking)
            }
            (Stage::Fresh, Some(_)) => (Callback::Acknowledge, Stage::Answered),
            _ => return,
        };
        *stage = next;
        _ = self.callback(exchange, body, None).await.inspect_err(Undelivered::log);
    }

    /// Whether an older message is known to read so already.
    pub fn shows(&self, message: MessageId, reply: &Reply) -> bool {
        self.edits.shows(message, &self.emoji.add_to(reply))
    }

    /// Changes an older message in the event's channel where Discord allows, and says whether it did.
    pub async fn edit(&self, event: &Event, message: MessageId, reply: &Reply) -> bool {
        let mut reply = self.emoji.add_to(reply);
        let mut edit = self.edits.begin(message);
        while self.edit_once(event, message, &reply).await {
            let Some(later) = edit.landed(&reply) else { return true };
            reply = Cow::Owned(later);
        }
        false
    }

    async fn edit_once(&self, event: &Event, message: MessageId, reply: &Reply) -> bool {
        let may = !reply.private && event.may(Permissions::VIEW_CHANNEL | Permissions::EMBED_LINKS);
        if let Some(route) = message_route(event, message).filter(|_| may) {
            let edit = request(Method::Patch, route, &reply.as_edit(), Some(reply));
            let Err(error) = self.transport.twice(Way::Channel, edit).await else { return true };
            tracing::debug!("Discord did not take our edit: {error}");
            // A reaction does not say what we may do, so even a refusal is worth trying the token for.
            if event.permissions.is_some() && !is_passing(&error) {
                return false;
            }
        }
        let Some(token) = self.token_for(message) else { return false };
        self.edit_original(&token, reply).await.inspect_err(|failure| tracing::debug!("{failure}")).is_ok()
    }

    /// Adds a reaction to a message in the event's channel, where the bot may.
    pub async fn react(&self, event: &Event, message: MessageId, emoji: &str) {
        let needed = Permissions::VIEW_CHANNEL | Permissions::READ_MESSAGE_HISTORY | Permissions::ADD_REACTIONS;
        if let Some(Route::ChannelMessage { channel_id, message_id }) =
            message_route(event, message).filter(|_| event.may(needed))
        {
            let reaction = &serenity::ReactionType::Unicode(emoji.to_owned()).as_data();
            let route = Route::ChannelMessageReactionMe { channel_id, message_id, reaction };
            _ = sent(self.transport.twice(Way::Channel, Request::new(route, Method::Put)).await)
                .inspect_err(Undelivered::log);
        }
    }

    /// One of the messages in the event's channel, if the bot may read it.
    pub async fn fetch(&self, event: &Event, message: MessageId) -> Option<serenity::Message> {
        self.get(message_route(event, message)?).await.ok()?
    }
}

fn message_route(event: &Event, message: MessageId) -> Option<Route<'static>> {
    let channel_id = NonZeroU64::new(event.seat.channel.0)?.into();
    Some(Route::ChannelMessage { channel_id, message_id: NonZeroU64::new(message.0)?.into() })
}
