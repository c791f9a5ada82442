//! The one sender: acknowledging, deferring and editing.

use std::{
    borrow::Cow,
    collections::VecDeque,
    num::NonZeroU64,
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use poise::serenity_prelude::{self as discord, Http, LightMethod as Method, Permissions, Request, Route};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{
    Call, Done, Failure,
    edits::Edits,
    form::Form,
    message::Reply,
    transport::{Transport, Way, is_passing},
};
use crate::table::MessageId;

/// Discord honours an interaction's token for 15 minutes.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
const TOKENS_KEPT: usize = 2000;

#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    Thinking = 5,
    Silent = 6,
    Update = 7,
    Form = 9,
}

pub struct Sender {
    transport: Transport,
    edits: Edits,
    /// Tokens that can edit a message where the channel won't let us. Losing them loses no state.
    tokens: Mutex<VecDeque<(MessageId, Instant, Token)>>,
}

#[derive(Clone)]
struct Token {
    application_id: discord::ApplicationId,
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
    id: discord::InteractionId,
    token: Token,
    /// The message whose control was used.
    source: Option<MessageId>,
    source_is_private: bool,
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
        application_id: discord::ApplicationId,
        id: discord::InteractionId,
        token: &str,
        source: Option<&discord::Message>,
    ) -> Self {
        let token = Token { application_id, secret: token.into(), follow_up: None };
        let source_is_private =
            source.and_then(|it| it.flags).is_some_and(|it| it.contains(discord::MessageFlags::EPHEMERAL));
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
    id: Option<discord::MessageId>,
    interaction: Option<SentCallback>,
}

#[derive(Deserialize)]
struct SentCallback {
    response_message_id: Option<discord::MessageId>,
}

fn undelivered(error: impl Into<discord::Error>) -> Failure {
    Failure::Undelivered(Box::new(error.into()))
}

fn request<'a>(method: Method, route: Route<'a>, body: Option<&Value>) -> Request<'a> {
    Request::new(route, method).body(body.and_then(|body| serde_json::to_vec(body).ok()))
}

/// A request that carries a reply, and its file if it has one.
fn carrying<'a>(method: Method, route: Route<'a>, body: &Value, reply: Option<&Reply>) -> Request<'a> {
    let Some((name, bytes)) = reply.and_then(|reply| reply.file.as_ref()) else {
        return request(method, route, Some(body));
    };
    let upload = discord::MultipartUpload::Attachments(vec![discord::CreateAttachment::bytes(bytes.clone(), name)]);
    Request::new(route, method).multipart(Some(discord::Multipart {
        upload,
        payload_json: Some(body.to_string()),
        fields: Vec::new(),
    }))
}

/// The message that Discord's answer names.
fn sent(answer: discord::Result<Vec<u8>>) -> Result<Option<MessageId>, Failure> {
    let sent: Sent = serde_json::from_slice(&answer.map_err(undelivered)?).unwrap_or_default();
    Ok(sent.interaction.map_or(sent.id, |callback| callback.response_message_id).map(Into::into))
}

impl Sender {
    /// `http` is for the sender alone, and `web` is its client.
    pub fn new(http: Http, web: reqwest::Client) -> Self {
        Self { transport: Transport::new(http, web), edits: Edits::default(), tokens: Mutex::default() }
    }

    /// Reads something with the bot's own token. `None` if it is gone, or closed to the bot.
    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<Option<T>, Failure> {
        match self.transport.twice(Way::Channel, request(Method::Get, route, None)).await {
            Ok(body) => serde_json::from_slice(&body).map(Some).map_err(Failure::fault),
            Err(error) if is_passing(&error) => {
                tracing::warn!("Discord did not answer a look-up: {error}");
                Err(Failure::Refused("Discord did not answer my question about that. Try again in a minute.".into()))
            }
            Err(_) => Ok(None),
        }
    }

    async fn fire(&self, request: Request<'_>) -> Result<Option<MessageId>, Failure> {
        sent(self.transport.once(Way::Interaction, request).await)
    }

    async fn fire_twice(&self, request: Request<'_>) -> Result<Option<MessageId>, Failure> {
        sent(self.transport.twice(Way::Interaction, request).await)
    }

    async fn callback(
        &self,
        exchange: &Exchange,
        kind: Callback,
        reply: Option<&Reply>,
    ) -> Result<Option<MessageId>, Failure> {
        let mut body = json!({ "type": kind as u8 });
        match (kind, reply) {
            (Callback::Message, Some(reply)) => body["data"] = reply.as_new(),
            (_, Some(reply)) => body["data"] = reply.as_edit(),
            (Callback::Thinking, None) => body["data"] = json!({ "flags": discord::MessageFlags::EPHEMERAL.bits() }),
            (_, None) => {}
        }
        let params = matches!(kind, Callback::Message).then(|| vec![("with_response", "true".to_owned())]);
        self.fire_twice(carrying(Method::Post, exchange.route(), &body, reply).params(params)).await
    }

    async fn edit_original(&self, token: &Token, reply: &Reply) -> Result<Option<MessageId>, Failure> {
        self.fire_twice(carrying(Method::Patch, token.original(), &reply.as_edit(), Some(reply))).await
    }

    fn remember(&self, message: Option<MessageId>, token: &Token) {
        let mut tokens = self.tokens.lock().unwrap_or_else(PoisonError::into_inner);
        if tokens.len() >= TOKENS_KEPT {
            tokens.pop_front();
        }
        tokens.extend(message.map(|message| (message, Instant::now(), token.clone())));
    }

    fn token_for(&self, message: MessageId) -> Option<Token> {
        let tokens = self.tokens.lock().unwrap_or_else(PoisonError::into_inner);
        let (_, since, token) = tokens.iter().rfind(|(id, ..)| *id == message)?;
        (since.elapsed() < TOKEN_LIFE).then(|| token.clone())
    }
}

impl Call<'_> {
    /// Answers with a new message, or follows up with one. Returns its id if Discord gave it.
    pub async fn send(&self, reply: &Reply) -> Result<Option<MessageId>, Failure> {
        let (sender, Some(exchange)) = (&self.app.sender, &self.exchange) else { return Ok(None) };
        let reply = &*self.app.emoji.dress(reply);
        let token = &exchange.token;
        let follow_up = || sender.fire(carrying(Method::Post, token.follow_ups(), &reply.as_new(), Some(reply)));
        let mut stage = exchange.stage.lock().await;
        let message = match std::mem::replace(&mut *stage, Stage::Answered) {
            Stage::Fresh => sender.callback(exchange, Callback::Message, Some(reply)).await?,
            Stage::Thinking if reply.private => sender.edit_original(token, reply).await?,
            Stage::Thinking => {
                // A follow-up would fill the private placeholder, unless that is filled first.
                sender.edit_original(token, &Reply::private("…")).await?;
                let message = follow_up().await?;
                let _ = sender.fire(request(Method::Delete, token.original(), None)).await.inspect_err(Failure::log);
                return Ok(message);
            }
            Stage::Answered => {
                return follow_up().await.inspect(|&message| sender.remember(message, &token.for_follow_up(message)));
            }
        };
        sender.remember(message, token);
        Ok(message)
    }

    pub async fn answer(&self, reply: &Reply) -> Done {
        self.send(reply).await.map(drop)
    }

    pub async fn answer_all(&self, replies: Vec<Reply>) -> Done {
        for reply in replies {
            self.answer(&reply).await?;
        }
        Ok(())
    }

    /// Answers by changing the message whose control was used. A private reply never goes into a public message.
    pub async fn update(&self, reply: &Reply) -> Done {
        let (sender, Some(exchange)) = (&self.app.sender, &self.exchange) else { return Ok(()) };
        let Some(source) = exchange.source.filter(|_| !reply.private || exchange.source_is_private) else {
            return self.answer(reply).await;
        };
        let (reply, mut edit) = (&*self.app.emoji.dress(reply), sender.edits.begin(source));
        let mut stage = exchange.stage.lock().await;
        match std::mem::replace(&mut *stage, Stage::Answered) {
            Stage::Fresh => sender.callback(exchange, Callback::Update, Some(reply)).await?,
            Stage::Thinking | Stage::Answered => sender.edit_original(&exchange.token, reply).await?,
        };
        sender.remember(exchange.source, &exchange.token);
        let mut buried = edit.landed(reply);
        while let Some(later) = buried {
            sender.edit_original(&exchange.token, &later).await?;
            buried = edit.landed(&later);
        }
        Ok(())
    }

    /// Answers with a form. Discord takes one only as the first answer, so nothing before it may defer.
    pub async fn open(&self, form: &Form) -> Done {
        let Some(exchange) = &self.exchange else { return Ok(()) };
        *exchange.stage.lock().await = Stage::Answered;
        let body = json!({ "type": Callback::Form as u8, "data": form.json() });
        self.app.sender.fire_twice(carrying(Method::Post, exchange.route(), &body, None)).await.map(drop)
    }

    /// Buys time. The placeholder is private, since the answer may be.
    pub async fn defer(&self) {
        let Some(exchange) = &self.exchange else { return };
        let mut stage = exchange.stage.lock().await;
        let (kind, next) = match (*stage, exchange.source) {
            (Stage::Fresh, None) => (Callback::Thinking, Stage::Thinking),
            (Stage::Fresh, Some(_)) => (Callback::Silent, Stage::Answered),
            _ => return,
        };
        *stage = next;
        let _ = self.app.sender.callback(exchange, kind, None).await.inspect_err(Failure::log);
    }

    /// The message whose control was used.
    pub fn source(&self) -> Option<MessageId> {
        self.exchange.as_ref()?.source
    }

    /// Whether the control that was used is on a message that only the presser sees.
    pub fn source_is_private(&self) -> bool {
        self.exchange.as_ref().is_some_and(|exchange| exchange.source_is_private)
    }

    /// Whether an older message is known to read so already.
    pub fn shows(&self, message: MessageId, reply: &Reply) -> bool {
        self.app.sender.edits.shows(message, &self.app.emoji.dress(reply))
    }

    /// Brings an older message in this channel up to date where Discord allows, and says whether it did.
    pub async fn refresh(&self, message: MessageId, reply: &Reply) -> bool {
        let (mut reply, mut edit) = (self.app.emoji.dress(reply), self.app.sender.edits.begin(message));
        while self.edit(message, &reply).await {
            let Some(later) = edit.landed(&reply) else { return true };
            reply = Cow::Owned(later);
        }
        false
    }

    async fn edit(&self, message: MessageId, reply: &Reply) -> bool {
        let sender = &self.app.sender;
        let may = !reply.private && self.may(Permissions::VIEW_CHANNEL | Permissions::EMBED_LINKS);
        if let Some(route) = self.message_route(message).filter(|_| may) {
            let edited = sender.transport.twice(Way::Channel, request(Method::Patch, route, Some(&reply.as_edit())));
            let Err(error) = edited.await else { return true };
            tracing::debug!("Discord did not take our edit: {error}");
            // A reaction does not say what we may do, so even a refusal is worth trying the token for.
            if self.permissions.is_some() && !is_passing(&error) {
                return false;
            }
        }
        let Some(token) = sender.token_for(message) else { return false };
        sender.edit_original(&token, reply).await.inspect_err(|failure| tracing::debug!("{failure}")).is_ok()
    }

    /// Adds a reaction to a message in this channel, where the bot may.
    pub async fn react(&self, message: MessageId, emoji: &str) {
        let needed = Permissions::VIEW_CHANNEL | Permissions::READ_MESSAGE_HISTORY | Permissions::ADD_REACTIONS;
        if let Some(Route::ChannelMessage { channel_id, message_id }) =
            self.message_route(message).filter(|_| self.may(needed))
        {
            let reaction = &discord::ReactionType::Unicode(emoji.to_owned()).as_data();
            let route = Route::ChannelMessageReactionMe { channel_id, message_id, reaction };
            let added = self.app.sender.transport.twice(Way::Channel, request(Method::Put, route, None)).await;
            let _ = added.map_err(undelivered).inspect_err(Failure::log);
        }
    }

    /// One of this channel's messages, if the bot may read it.
    pub async fn fetch(&self, message: MessageId) -> Option<discord::Message> {
        let request = request(Method::Get, self.message_route(message)?, None);
        serde_json::from_slice(&self.app.sender.transport.twice(Way::Channel, request).await.ok()?).ok()
    }

    fn message_route(&self, message: MessageId) -> Option<Route<'static>> {
        let (channel, message) = (NonZeroU64::new(self.seat.channel.0)?, NonZeroU64::new(message.0)?);
        Some(Route::ChannelMessage { channel_id: channel.into(), message_id: message.into() })
    }
}
