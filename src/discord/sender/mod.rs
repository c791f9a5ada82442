//! The one sender: it acknowledges, defers, posts and edits, each by whichever way is open.

mod channel;
mod clock;
mod edits;
mod exchange;
mod outgoing;
mod transport;

use std::{borrow::Cow, sync::Arc, time::Duration};

use poise::serenity_prelude::{
    self as serenity, CreateInteractionResponse as Callback, Http, InteractionType, LightMethod as Method, Request,
};
use serde::Deserialize;

use self::{
    channel::ClosedChannels,
    clock::DiscordClock,
    edits::EditOrder,
    exchange::{AnswerStage, InteractionToken, MessageTokens},
    outgoing::{Outgoing, request},
    transport::{Credential, Transport},
};
pub use self::{channel::LookupError, exchange::Exchange};
use super::{
    delivery_error::{ALREADY_ACKNOWLEDGED, DeliveryError, DeliveryErrorKind, MISSING_PERMISSIONS, UNKNOWN_MESSAGE},
    emoji::AppEmoji,
    event::DiscordEvent,
    existing::{Digest, ExistingMessage},
    form::Form,
    incoming::UnreadableInteraction,
    message::Reply,
    picture::DrawnPictures,
};
use crate::engine::{MessageId, Revision, UserId};

/// Discord allows so long for the first answer.
const ANSWER_WITHIN: Duration = Duration::from_secs(3);
const DEFER_AFTER: Duration = Duration::from_millis(1500);

/// With the new message's id, if Discord gave one.
type SendResult = Result<Option<MessageId>, DeliveryError>;

pub struct Sender {
    transport: Transport,
    clock: DiscordClock,
    edits: EditOrder,
    tokens: MessageTokens,
    closed: ClosedChannels,
    emoji: Arc<AppEmoji>,
    pictures: DrawnPictures,
}

/// What a message is to show from now on.
pub struct MessageEdit<'r> {
    pub message: MessageId,
    pub reply: &'r Reply,
    /// The reply shows its campaign at this revision or a later one.
    pub revision: Option<Revision>,
    /// Only an edit that is sent finds out that its message is gone.
    pub even_if_same: bool,
}

/// The part of Discord's answer that names the message.
#[derive(Default, Deserialize)]
struct SentMessage {
    id: Option<serenity::MessageId>,
    interaction: Option<SentCallback>,
}

#[derive(Deserialize)]
struct SentCallback {
    response_message_id: Option<serenity::MessageId>,
}

/// The message that Discord's answer names.
fn sent(answer: Result<Vec<u8>, DeliveryError>) -> SendResult {
    let sent: SentMessage = serde_json::from_slice(&answer?).unwrap_or_default();
    Ok(sent.interaction.map_or(sent.id, |callback| callback.response_message_id).map(Into::into))
}

/// Answering an interaction.
impl Sender {
    /// `http` is for the sender alone, and `web` is its client.
    pub fn new(http: Http, web: reqwest::Client, emoji: Arc<AppEmoji>) -> Self {
        Self {
            transport: Transport::new(http, web),
            clock: DiscordClock::default(),
            edits: EditOrder::default(),
            tokens: MessageTokens::default(),
            closed: ClosedChannels::default(),
            pictures: DrawnPictures::default(),
            emoji,
        }
    }

    fn age_of(&self, exchange: &Exchange) -> Duration {
        self.clock.age_of(exchange.event_id()).max(exchange.since_received())
    }

    /// How long the event can wait before it is deferred. One that a new connection replays has no time left.
    pub fn time_left(&self, event: &DiscordEvent) -> Duration {
        event.exchange.as_ref().map_or(Duration::MAX, |exchange| DEFER_AFTER.saturating_sub(self.age_of(exchange)))
    }

    /// Defers the answer if the work is slow.
    pub async fn deferring<T>(&self, event: &DiscordEvent, work: impl Future<Output = T>) -> T {
        let mut work = std::pin::pin!(work);
        match tokio::time::timeout(self.time_left(event), &mut work).await {
            Ok(done) => done,
            Err(_) => tokio::join!(work, Box::pin(self.defer(event))).0,
        }
    }

    /// Gives the first answer, and moves the exchange on to `next` if Discord takes it.
    async fn callback(
        &self,
        exchange: &Exchange,
        stage: &mut AnswerStage,
        next: AnswerStage,
        answer: Request<'_>,
    ) -> SendResult {
        let seemed_too_late = self.clock.age_of(exchange.event_id()) > ANSWER_WITHIN;
        let mut outcome = self.transport.send(Credential::Interaction, answer.clone()).await;
        if outcome.as_ref().is_err_and(DeliveryError::is_server_fault) {
            tokio::time::sleep(transport::PAUSE).await;
            outcome = self.transport.send(Credential::Interaction, answer).await;
            // The first try landed after all.
            if outcome.as_ref().is_err_and(|failure| failure.code == ALREADY_ACKNOWLEDGED) {
                let original = Request::new(exchange.token.message_route(), Method::Get);
                outcome = Ok(self.transport.send(Credential::Interaction, original).await.unwrap_or_default());
            }
        }
        *stage = match &outcome {
            Ok(_) => next,
            // Discord still waits for an answer that it can take.
            Err(failure) if failure.is_our_message_refused() => AnswerStage::Unanswered,
            Err(_) => AnswerStage::Lost,
        };
        if outcome.is_ok() && seemed_too_late {
            self.clock.forget();
        }
        sent(outcome)
    }

    async fn answer(
        &self,
        exchange: &Exchange,
        stage: &mut AnswerStage,
        body: Callback,
        reply: Option<&Outgoing<'_>>,
    ) -> SendResult {
        let next = if matches!(body, Callback::Defer(_)) { AnswerStage::Thinking } else { AnswerStage::Answered };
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
    pub async fn open(&self, event: &DiscordEvent, form: &Form) -> Result<(), DeliveryError> {
        let Some(exchange) = &event.exchange else { return Ok(()) };
        self.answer(exchange, &mut *exchange.stage.lock().await, Callback::Modal(form.build()), None).await.map(drop)
    }

    /// Buys time, and says whether Discord still waits for an answer. The placeholder is private, since the answer may be.
    pub async fn defer(&self, event: &DiscordEvent) -> bool {
        let Some(exchange) = &event.exchange else { return true };
        let mut stage = exchange.stage.lock().await;
        if *stage == AnswerStage::Unanswered {
            let placeholder = serenity::CreateInteractionResponseMessage::new().ephemeral(true);
            let body = if event.source().is_some() { Callback::Acknowledge } else { Callback::Defer(placeholder) };
            match self.answer(exchange, &mut stage, body, None).await {
                Ok(_) => self.tokens.remember(event.source(), &exchange.token),
                Err(failure) => failure.log(),
            }
        }
        matches!(*stage, AnswerStage::Thinking | AnswerStage::Answered)
    }

    /// Whether further messages can follow the event's answer.
    pub async fn can_follow_up(&self, event: &DiscordEvent) -> bool {
        let Some(exchange) = &event.exchange else { return false };
        *exchange.stage.lock().await == AnswerStage::Answered && exchange.token.is_alive()
    }

    /// Whether the event's token can still bring a message, which may be the one that fills its placeholder.
    pub async fn has_live_token(&self, event: &DiscordEvent) -> bool {
        let Some(exchange) = &event.exchange else { return false };
        matches!(*exchange.stage.lock().await, AnswerStage::Thinking | AnswerStage::Answered)
            && exchange.token.is_alive()
    }

    pub async fn answer_unreadable(
        &self,
        interaction: &UnreadableInteraction,
        reply: &Reply,
    ) -> Result<(), DeliveryError> {
        let exchange = Exchange::new(interaction.application_id, interaction.id, &interaction.token, UserId::default());
        let body = match interaction.kind {
            InteractionType::Autocomplete => Callback::Autocomplete(serenity::CreateAutocompleteResponse::new()),
            _ => Callback::Message(reply.in_its_language().as_new()),
        };
        self.answer(&exchange, &mut AnswerStage::Unanswered, body, None).await.map(drop)
    }
}

/// New messages.
impl Sender {
    /// Answers with a new message, or follows up with one. If the interaction can't bring it and it `is_owed`, it is
    /// posted in the channel.
    pub async fn send(&self, event: &DiscordEvent, reply: &Reply, is_owed: bool) -> SendResult {
        let reply = reply.in_its_language();
        let reply = self.emoji.add_to(&reply);
        let marked =
            |is_delayed: bool| if is_delayed { reply.delayed(&event.caller.person) } else { Cow::Borrowed(&*reply) };
        let first = marked(event.is_delayed);
        let outgoing = self.prepare(event, &first, None).await;
        let by_token = match &event.exchange {
            Some(exchange) if !reply.private || exchange.user == event.caller.person.id => {
                self.send_by_token(exchange, &outgoing).await
            }
            _ => Err(DeliveryError::no_access()),
        };
        let mut picture = outgoing.picture_id();
        let message = match by_token {
            Err(failure) if failure.kind == DeliveryErrorKind::Invalid || !is_owed || reply.private => {
                return Err(failure);
            }
            Err(failure) if failure.is_temporary() && self.has_live_token(event).await => return Err(failure),
            Err(failure) => {
                failure.log();
                let late = marked(event.is_delayed || event.exchange.is_some());
                match self.post_in_channel(event, &self.prepare(event, &late, None).await).await {
                    Err(failure) if failure.code == MISSING_PERMISSIONS && picture.take().is_some() => {
                        self.post_in_channel(event, &Outgoing::without_picture(&late)).await?
                    }
                    posted => posted?,
                }
            }
            Ok(message) => message,
        };
        if let Some(message) = message {
            self.edits.saw(message, Digest::of(&reply));
            self.edits.replace_picture(message, picture);
        }
        Ok(message)
    }

    async fn send_by_token(&self, exchange: &Exchange, reply: &Outgoing<'_>) -> SendResult {
        let token = &exchange.token;
        let mut stage = exchange.stage.lock().await;
        let message = match *stage {
            AnswerStage::Unanswered => {
                self.answer(exchange, &mut stage, Callback::Message(reply.as_new()), Some(reply)).await?
            }
            AnswerStage::Lost => return Err(DeliveryError::no_access()),
            _ if !token.is_alive() => return Err(DeliveryError::no_access()),
            AnswerStage::Thinking if reply.private => self.edit_by_token(token, reply).await?,
            AnswerStage::Thinking => {
                // A follow-up would fill the private placeholder, unless that is filled first.
                self.edit_by_token(token, &Outgoing::plain(&Reply::private("…"))).await?;
                *stage = AnswerStage::Answered;
                let message = self.follow_up(token, reply).await;
                let placeholder = Request::new(token.message_route(), Method::Delete);
                _ = self
                    .transport
                    .send_with_retry(Credential::Interaction, placeholder)
                    .await
                    .inspect_err(DeliveryError::log);
                return message;
            }
            AnswerStage::Answered => return self.follow_up(token, reply).await,
        };
        *stage = AnswerStage::Answered;
        self.tokens.remember(message, token);
        Ok(message)
    }

    async fn follow_up(&self, token: &InteractionToken, reply: &Outgoing<'_>) -> SendResult {
        let follow_up = request(Method::Post, token.follow_up_route(), &reply.as_new(), Some(reply));
        let message = sent(self.transport.send(Credential::Interaction, follow_up).await)?;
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
    pub async fn edit(&self, event: &DiscordEvent, edit: MessageEdit<'_>) -> Result<(), DeliveryError> {
        let reply = self.emoji.add_to(&edit.reply.in_its_language()).into_owned();
        let queued = self.edits.queue(edit.message, edit.revision, Some(reply));
        let _turn = self.deferring(event, queued.turn()).await;
        if let Some(reply) = queued.begin(edit.even_if_same) {
            // An edit that seems to fail may still have replaced the picture.
            let mut outgoing = self.prepare(event, &reply, self.edits.replace_picture(edit.message, None)).await;
            match self.edit_by_any_way(event, edit.message, &outgoing).await {
                Err(failure) if failure.code == MISSING_PERMISSIONS && outgoing.picture.is_some() => {
                    outgoing = Outgoing::without_picture(&reply);
                    self.edit_by_any_way(event, edit.message, &outgoing).await?
                }
                edited => edited?,
            };
            self.edits.replace_picture(edit.message, outgoing.picture_id());
            queued.landed(&reply);
        }
        Ok(())
    }

    /// Deletes a message in the event's channel. For the message whose control was used, this needs no permission.
    pub async fn delete(&self, event: &DiscordEvent, message: MessageId) -> Result<(), DeliveryError> {
        let queued = self.edits.queue(message, None, None);
        let _turn = self.deferring(event, queued.turn()).await;
        if queued.is_deleted() {
            return Ok(());
        }
        let is_source = event.source() == Some(message);
        if is_source {
            self.defer(event).await;
        }
        let mut outcome = match self.tokens.for_message(message) {
            Some(token) => self
                .transport
                .send_with_retry(Credential::Interaction, Request::new(token.message_route(), Method::Delete))
                .await
                .map(drop),
            None => Err(DeliveryError::no_access()),
        };
        let needs_channel =
            |failure: &DeliveryError| failure.kind == DeliveryErrorKind::NoAccess && failure.code != UNKNOWN_MESSAGE;
        if outcome.as_ref().is_err_and(needs_channel) && !(is_source && event.source_is_private()) {
            outcome = self.delete_in_channel(event, message).await;
        }
        outcome
            .or_else(|failure| if failure.code == UNKNOWN_MESSAGE { Ok(()) } else { Err(failure) })
            .map(|()| queued.deleted())
    }

    async fn edit_by_any_way(&self, event: &DiscordEvent, message: MessageId, reply: &Outgoing<'_>) -> SendResult {
        let is_source = event.source() == Some(message);
        let mut failure = DeliveryError::no_access();
        if let Some(exchange) = event.exchange.as_ref().filter(|_| is_source)
            && let mut stage = exchange.stage.lock().await
            && *stage == AnswerStage::Unanswered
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
        for way in if is_source {
            [Credential::Interaction, Credential::Channel]
        } else {
            [Credential::Channel, Credential::Interaction]
        } {
            let outcome = match (way, self.tokens.for_message(message)) {
                (Credential::Channel, _) if !reply.private => self.edit_in_channel(event, message, reply).await,
                (Credential::Interaction, Some(token)) => self.edit_by_token(&token, reply).await,
                _ => continue,
            };
            match outcome {
                Ok(edited) => return Ok(edited),
                Err(next) if failure.kind == DeliveryErrorKind::NoAccess => failure = next,
                Err(_) => {}
            }
        }
        Err(failure)
    }

    async fn edit_by_token(&self, token: &InteractionToken, reply: &Outgoing<'_>) -> SendResult {
        let edit = request(Method::Patch, token.message_route(), &reply.as_edit(), Some(reply));
        sent(self.transport.send_with_retry(Credential::Interaction, edit).await)
    }
}
