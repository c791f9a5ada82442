//! The one sender: it acknowledges, defers, posts and edits, each by whichever way is open.

mod channel;
mod clock;
mod edits;
mod exchange;
mod transport;

use std::{borrow::Cow, sync::Arc, time::Duration};

use poise::serenity_prelude::{
    self as serenity, CreateInteractionResponse as Callback, Http, InteractionType, LightMethod as Method, Request,
    Route,
};
use serde::{Deserialize, Serialize};
use serde_json::json;

use self::{
    channel::ClosedChannels,
    clock::DiscordClock,
    edits::Edits,
    exchange::{Stage, Token, Tokens},
    transport::{Transport, Way},
};
pub use self::{channel::LookupError, exchange::Exchange};
use super::{
    emoji::Emoji,
    event::Event,
    existing::{Digest, ExistingMessage},
    form::Form,
    incoming::UnreadableInteraction,
    message::Reply,
    undelivered::{ALREADY_ACKNOWLEDGED, Obstacle, Undelivered},
};
use crate::engine::{MessageId, Revision, UserId};

/// Discord allows so long for the first answer.
const ANSWER_WITHIN: Duration = Duration::from_secs(3);
const DEFER_AFTER: Duration = Duration::from_millis(1500);

/// With the new message's id, if Discord gave one.
type Sending = Result<Option<MessageId>, Undelivered>;

pub struct Sender {
    transport: Transport,
    clock: DiscordClock,
    edits: Edits,
    tokens: Tokens,
    closed: ClosedChannels,
    emoji: Arc<Emoji>,
}

/// What a message is to show from now on.
pub struct Edit<'r> {
    pub message: MessageId,
    pub reply: &'r Reply,
    /// The reply shows its campaign at this revision or a later one.
    pub revision: Option<Revision>,
    /// Only an edit that is sent finds out that its message is gone.
    pub even_if_same: bool,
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
fn sent(answer: Result<Vec<u8>, Undelivered>) -> Sending {
    let sent: Sent = serde_json::from_slice(&answer?).unwrap_or_default();
    Ok(sent.interaction.map_or(sent.id, |callback| callback.response_message_id).map(Into::into))
}

/// Answering an interaction.
impl Sender {
    /// `http` is for the sender alone, and `web` is its client.
    pub fn new(http: Http, web: reqwest::Client, emoji: Arc<Emoji>) -> Self {
        Self {
            transport: Transport::new(http, web),
            clock: DiscordClock::default(),
            edits: Edits::default(),
            tokens: Tokens::default(),
            closed: ClosedChannels::default(),
            emoji,
        }
    }

    fn age_of(&self, exchange: &Exchange) -> Duration {
        self.clock.age_of(exchange.event_id()).max(exchange.since_received())
    }

    /// How long the event can wait before it is deferred. One that a new connection replays has no time left.
    pub fn time_left(&self, event: &Event) -> Duration {
        event.exchange.as_ref().map_or(Duration::MAX, |exchange| DEFER_AFTER.saturating_sub(self.age_of(exchange)))
    }

    /// Defers the answer if the work is slow.
    pub async fn deferring<T>(&self, event: &Event, work: impl Future<Output = T>) -> T {
        let mut work = std::pin::pin!(work);
        match tokio::time::timeout(self.time_left(event), &mut work).await {
            Ok(done) => done,
            Err(_) => tokio::join!(work, Box::pin(self.defer(event))).0,
        }
    }

    /// Gives the first answer, and moves the exchange on to `next` if Discord takes it.
    async fn callback(&self, exchange: &Exchange, stage: &mut Stage, next: Stage, answer: Request<'_>) -> Sending {
        let seemed_too_late = self.clock.age_of(exchange.event_id()) > ANSWER_WITHIN;
        let mut outcome = self.transport.once(Way::Interaction, answer.clone()).await;
        if outcome.as_ref().is_err_and(Undelivered::is_server_fault) {
            tokio::time::sleep(transport::PAUSE).await;
            outcome = self.transport.once(Way::Interaction, answer).await;
            // The first try landed after all.
            if outcome.as_ref().is_err_and(|failure| failure.code == ALREADY_ACKNOWLEDGED) {
                let original = Request::new(exchange.token.message_route(), Method::Get);
                outcome = Ok(self.transport.once(Way::Interaction, original).await.unwrap_or_default());
            }
        }
        *stage = if outcome.is_ok() { next } else { Stage::Lost };
        if outcome.is_ok() && seemed_too_late {
            self.clock.forget();
        }
        sent(outcome)
    }

    async fn answer(&self, exchange: &Exchange, stage: &mut Stage, body: Callback, reply: Option<&Reply>) -> Sending {
        let next = if matches!(body, Callback::Defer(_)) { Stage::Thinking } else { Stage::Answered };
        let params = matches!(body, Callback::Message(_)).then(|| vec![("with_response", "true".to_owned())]);
        self.callback(
            exchange,
            stage,
            next,
            request(Method::Post, exchange.callback_route(), &body, reply).params(params),
        )
        .await
    }

    /// Answers with a form. Discord takes one only as the first answer, so nothing before it may defer.
    pub async fn open(&self, event: &Event, form: &Form) -> Result<(), Undelivered> {
        let Some(exchange) = &event.exchange else { return Ok(()) };
        self.answer(exchange, &mut *exchange.stage.lock().await, Callback::Modal(form.build()), None).await.map(drop)
    }

    /// Buys time, and says whether Discord still waits for an answer. The placeholder is private, since the answer may be.
    pub async fn defer(&self, event: &Event) -> bool {
        let Some(exchange) = &event.exchange else { return true };
        let mut stage = exchange.stage.lock().await;
        if *stage == Stage::Unanswered {
            let placeholder = serenity::CreateInteractionResponseMessage::new().ephemeral(true);
            let body = if event.source().is_some() { Callback::Acknowledge } else { Callback::Defer(placeholder) };
            match self.answer(exchange, &mut stage, body, None).await {
                Ok(_) => self.tokens.remember(event.source(), &exchange.token),
                Err(failure) => failure.log(),
            }
        }
        *stage != Stage::Lost
    }

    /// Whether further messages can follow the event's answer.
    pub async fn can_follow_up(&self, event: &Event) -> bool {
        let Some(exchange) = &event.exchange else { return false };
        *exchange.stage.lock().await == Stage::Answered && exchange.token.is_alive()
    }

    pub async fn answer_unreadable(
        &self,
        interaction: &UnreadableInteraction,
        reply: &Reply,
    ) -> Result<(), Undelivered> {
        let exchange = Exchange::new(interaction.application_id, interaction.id, &interaction.token, UserId::default());
        let body = match interaction.kind {
            InteractionType::Autocomplete => Callback::Autocomplete(serenity::CreateAutocompleteResponse::new()),
            _ => Callback::Message(reply.as_new()),
        };
        self.answer(&exchange, &mut Stage::Unanswered, body, None).await.map(drop)
    }
}

/// New messages.
impl Sender {
    /// Answers with a new message, or follows up with one. If the interaction can't bring it and it `is_owed`, it is
    /// posted in the channel.
    pub async fn send(&self, event: &Event, reply: &Reply, is_owed: bool) -> Sending {
        let reply = self.emoji.add_to(reply);
        let marked =
            |is_delayed: bool| if is_delayed { reply.delayed(&event.seat.who) } else { Cow::Borrowed(&*reply) };
        let by_token = match &event.exchange {
            Some(exchange) if !reply.private || exchange.user == event.seat.who.id => {
                self.send_by_token(exchange, &marked(event.is_delayed)).await
            }
            _ => Err(Undelivered::no_access()),
        };
        let message = match by_token {
            Err(failure) if failure.obstacle == Obstacle::Invalid || !is_owed || reply.private => return Err(failure),
            Err(failure) if failure.is_passing() && self.can_follow_up(event).await => return Err(failure),
            Err(failure) => {
                failure.log();
                self.post_in_channel(event, &marked(event.is_delayed || event.exchange.is_some())).await?
            }
            Ok(message) => message,
        };
        message.inspect(|&message| self.edits.saw(message, Digest::of(&reply)));
        Ok(message)
    }

    async fn send_by_token(&self, exchange: &Exchange, reply: &Reply) -> Sending {
        let token = &exchange.token;
        let mut stage = exchange.stage.lock().await;
        let message = match *stage {
            Stage::Unanswered => {
                self.answer(exchange, &mut stage, Callback::Message(reply.as_new()), Some(reply)).await?
            }
            Stage::Lost => return Err(Undelivered::no_access()),
            _ if !token.is_alive() => return Err(Undelivered::no_access()),
            Stage::Thinking if reply.private => self.edit_by_token(token, reply).await?,
            Stage::Thinking => {
                // A follow-up would fill the private placeholder, unless that is filled first.
                self.edit_by_token(token, &Reply::private("…")).await?;
                *stage = Stage::Answered;
                let message = self.follow_up(token, reply).await;
                let placeholder = Request::new(token.message_route(), Method::Delete);
                _ = self.transport.twice(Way::Interaction, placeholder).await.inspect_err(Undelivered::log);
                return message;
            }
            Stage::Answered => return self.follow_up(token, reply).await,
        };
        *stage = Stage::Answered;
        self.tokens.remember(message, token);
        Ok(message)
    }

    async fn follow_up(&self, token: &Token, reply: &Reply) -> Sending {
        let follow_up = request(Method::Post, token.follow_up_route(), &reply.as_new(), Some(reply));
        let message = sent(self.transport.once(Way::Interaction, follow_up).await)?;
        self.tokens.remember(message, &token.for_follow_up(message));
        Ok(message)
    }
}

/// Edits.
impl Sender {
    /// Spares an edit that would change nothing in this message.
    pub fn saw(&self, message: &ExistingMessage) {
        self.edits.saw(message.id, message.digest);
    }

    /// Changes a message in the event's channel. For the message whose control was used, this is the answer.
    pub async fn edit(&self, event: &Event, edit: Edit<'_>) -> Result<(), Undelivered> {
        let queued = self.edits.queue(edit.message, edit.revision, self.emoji.add_to(edit.reply).into_owned());
        let _turn = self.deferring(event, queued.turn()).await;
        if let Some(reply) = queued.begin(edit.even_if_same) {
            self.edit_by_any_way(event, edit.message, &reply).await?;
            queued.landed(&reply);
        }
        Ok(())
    }

    async fn edit_by_any_way(&self, event: &Event, message: MessageId, reply: &Reply) -> Sending {
        let is_source = event.source() == Some(message);
        let mut failure = Undelivered::no_access();
        if let Some(exchange) = event.exchange.as_ref().filter(|_| is_source)
            && let mut stage = exchange.stage.lock().await
            && *stage == Stage::Unanswered
        {
            match self.answer(exchange, &mut stage, Callback::UpdateMessage(reply.as_edit()), Some(reply)).await {
                Ok(_) => {
                    self.tokens.remember(Some(message), &exchange.token);
                    return Ok(None);
                }
                Err(lost) => lost.log(),
            }
        }
        // A token's requests count toward no limit of the channel's, but only a recent message has one.
        for way in if is_source { [Way::Interaction, Way::Channel] } else { [Way::Channel, Way::Interaction] } {
            let outcome = match (way, self.tokens.for_message(message)) {
                (Way::Channel, _) if !reply.private => self.edit_in_channel(event, message, reply).await,
                (Way::Interaction, Some(token)) => self.edit_by_token(&token, reply).await,
                _ => continue,
            };
            match outcome {
                Ok(edited) => return Ok(edited),
                Err(next) if failure.obstacle == Obstacle::NoAccess => failure = next,
                Err(_) => {}
            }
        }
        Err(failure)
    }

    async fn edit_by_token(&self, token: &Token, reply: &Reply) -> Sending {
        let edit = request(Method::Patch, token.message_route(), &reply.as_edit(), Some(reply));
        sent(self.transport.twice(Way::Interaction, edit).await)
    }
}
