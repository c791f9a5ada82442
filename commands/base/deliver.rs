//! The one place that sends a response, and brings up to date the messages that an action made stale.

use std::{
    collections::{HashMap, VecDeque},
    pin::Pin,
    sync::Arc,
    time::Duration,
};

use parking_lot::Mutex;
use tokio::time::Instant;

use super::{
    Call, CommandError, CommandResult, HandlerResult, LiveKind, LiveRecord, Response,
    response::{EditStep, ResponseStep},
};
use crate::{
    discord::{
        delivery_error::{DeliveryError, DeliveryErrorKind},
        existing::ExistingMessage,
        message::Reply,
        sender::MessageEdit,
    },
    engine::{EventId, Revision},
    i18n::t,
    table::{ChannelId, MessageId, UnixMicros},
};

/// A message that Discord failed to take is sent again so soon, before it is left to the backlog.
const PAUSE: Duration = Duration::from_millis(200);
/// A cap on edits can look like any long rate limit, so an edit that has failed so often counts as capped.
const TRIES_UNTIL_CAPPED: usize = 3;
const REPLACEMENT_TAKES: Duration = Duration::from_secs(10);
/// A search for a lost message begins so long before its event, since Discord's clocks differ a little.
const SEARCH_MARGIN_MILLIS: u64 = 1000;

pub(super) struct QueuedStep {
    step: ResponseStep,
    /// Its reply shows the campaign at this revision or a later one.
    revision: Option<Revision>,
}

/// A step that did not get through.
pub(super) struct FailedStep {
    queued: QueuedStep,
    pub wait: RetryAfter,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RetryAfter {
    ForDiscord,
    /// The bot can't reach the channel until someone there uses a command or a button.
    ForInteraction,
}

enum SendOutcome {
    /// With its id, if Discord gave one.
    Taken(Option<MessageId>),
    Later(RetryAfter),
    GivenUp,
}

impl FailedStep {
    /// A file would hold too much memory in the backlog, and can be asked for again.
    pub fn drop_file(&mut self) {
        if matches!(&self.queued.step, ResponseStep::Send(reply) if reply.file.is_some()) {
            self.queued.step = ResponseStep::Send(Reply::private(t!(file_was_lost)));
        }
    }
}

/// The messages that an event is posting anew, so that the others of a burst don't do the same.
#[derive(Default)]
pub(super) struct Replacements(Mutex<HashMap<MessageId, (Option<EventId>, Instant)>>);

impl Replacements {
    /// Says whether it is for this event to replace the message.
    fn claim(&self, message: MessageId, event: Option<EventId>) -> bool {
        let mut claims = self.0.lock();
        claims.retain(|_, (_, since)| since.elapsed() < REPLACEMENT_TAKES);
        claims.entry(message).or_insert((event, Instant::now())).0 == event
    }

    /// The event could not post, so the next one may try.
    fn release(&self, event: Option<EventId>) {
        self.0.lock().retain(|_, (claimant, _)| *claimant != event);
    }
}

/// One pass over a response's steps.
struct Delivery<'c, 'a> {
    call: &'c Call<'a>,
    /// How many passes went before.
    tries: usize,
    steps: VecDeque<QueuedStep>,
    /// Of the step in hand.
    revision: Option<Revision>,
    refreshed: Vec<LiveRecord>,
    retries: Vec<FailedStep>,
    /// A new message has failed, and those after it wait, so that they stay in order.
    holds_messages: bool,
}

pub(super) fn deliver<'c>(
    call: &'c Call<'_>,
    response: Response,
) -> Pin<Box<dyn Future<Output = CommandResult> + Send + 'c>> {
    if response.0.is_empty() {
        return Box::pin(async { Ok(()) });
    }
    Box::pin(async move {
        let mut delivery = Delivery::new(call, 0);
        delivery.do_next(with_source_check(call, response));
        let outcome = delivery.run().await;
        let is_worth_repeating = delivery.holds_messages;
        call.progress.undelivered.lock().append(&mut delivery.retries);
        if is_worth_repeating {
            tokio::time::sleep(PAUSE).await;
            Box::pin(try_again(&call.later(), 1)).await;
        }
        outcome
    })
}

/// Goes over what the call has left undelivered.
pub(super) async fn try_again(call: &Call<'_>, tries: usize) {
    let mut delivery = Delivery::new(call, tries);
    delivery.steps = call.progress.undelivered.lock().drain(..).map(|retry| retry.queued).collect();
    _ = delivery.run().await.inspect_err(CommandError::log);
    call.progress.undelivered.lock().append(&mut delivery.retries);
}

pub(super) async fn report(call: &Call<'_>, failure: CommandError) {
    failure.log();
    if let Some(mut reply) = failure.reply() {
        reply.content = call.with_mentions(&reply.content);
        if let Some(mut button) = super::Feature::all().find_map(|feature| (feature.remedy)(&failure))
            && let Ok(campaign) = call.campaign().await
        {
            button.control.campaign = campaign;
            reply.buttons.push(button.primary());
        }
        _ = deliver(call, reply.into()).await.inspect_err(CommandError::log);
    }
}

/// A press on an outdated message mends it. Only the first answer can do that where the bot may not use the channel.
fn with_source_check(call: &Call<'_>, Response(mut steps): Response) -> Response {
    if let Some(source) = call.source_message.clone().filter(|source| !source.is_private) {
        match steps.first() {
            Some(ResponseStep::Send(reply) | ResponseStep::Update(reply))
                if reply.private && !call.progress.trace.has_changes() =>
            {
                steps.insert(0, ResponseStep::Found(source));
            }
            Some(ResponseStep::Send(_) | ResponseStep::Post(..) | ResponseStep::Acknowledge) => {
                steps.push(ResponseStep::Found(source))
            }
            _ => {}
        }
    }
    Response(steps)
}

fn or_log(handled: HandlerResult) -> Response {
    handled.inspect_err(CommandError::log).unwrap_or_default()
}

impl LiveRecord {
    fn registered(self) -> Result<&'static LiveKind, CommandError> {
        let found = LiveKind::all().find(|live| live.kind == self.kind);
        found.ok_or_else(|| CommandError::Fault(format!("no feature shows a {}", self.kind)))
    }
}

impl<'c, 'a> Delivery<'c, 'a> {
    fn new(call: &'c Call<'a>, tries: usize) -> Self {
        let steps = VecDeque::new();
        Self { call, tries, steps, revision: None, refreshed: Vec::new(), retries: Vec::new(), holds_messages: false }
    }

    fn queued(&self, response: Response) -> impl DoubleEndedIterator<Item = QueuedStep> + use<> {
        let revision = self.call.progress.trace.take_revision().or(self.revision);
        response.0.into_iter().map(move |step| QueuedStep { step, revision })
    }

    fn do_next(&mut self, response: Response) {
        self.queued(response).rev().for_each(|step| self.steps.push_front(step));
    }

    /// Returns the first failure of a feature's own. The steps after it are still taken.
    async fn run(&mut self) -> CommandResult {
        let mut outcome = Ok(());
        while let Some(QueuedStep { step, revision }) = self.steps.pop_front() {
            self.revision = revision;
            match self.take(step).await {
                Ok(further) => self.do_next(further),
                Err(failure) => outcome = outcome.and(Err(failure)),
            }
        }
        outcome
    }

    /// Returns the steps that follow from this one.
    async fn take(&mut self, mut step: ResponseStep) -> HandlerResult {
        let call = self.call;
        let sender = &call.app.sender;
        if let ResponseStep::Send(reply) | ResponseStep::Post(_, reply, _) = &mut step {
            reply.pings.retain(|&user| user != call.caller.person.id);
        }
        match step {
            ResponseStep::Send(reply) => {
                if let SendOutcome::Later(wait) = self.send(&reply).await {
                    self.retry(ResponseStep::Send(reply), wait);
                }
            }
            ResponseStep::Post(live, reply, posted) => match self.send(&reply).await {
                SendOutcome::Taken(Some(message)) => return Ok(or_log(posted(&call.later(), message).await)),
                SendOutcome::Taken(None) => return Ok(Response(vec![self.search_step()])),
                SendOutcome::GivenUp => call.app.replacements.release(call.event_id()),
                SendOutcome::Later(wait) => {
                    call.app.replacements.release(call.event_id());
                    // It may have landed all the same.
                    self.retry(self.search_step(), wait);
                    self.retry(ResponseStep::Mend(live), wait);
                }
            },
            ResponseStep::Update(reply) => return Ok(self.update(reply).await),
            ResponseStep::Open(form) => _ = sender.open(call, &form).await.inspect_err(DeliveryError::log),
            ResponseStep::Acknowledge if call.source().is_some() => _ = sender.defer(call).await,
            ResponseStep::Acknowledge => {}
            ResponseStep::Delete(channel, message) => self.delete(channel, message).await,
            ResponseStep::Edit(edit) => return Ok(self.edit(*edit).await),
            ResponseStep::React(message, emoji) => {
                _ = sender.react(call, message, emoji).await.inspect_err(DeliveryError::log)
            }
            ResponseStep::Show { live, anew } => return (live.registered()?.show)(call, live.id, anew).await,
            ResponseStep::Refresh(live) if self.refreshed.contains(&live) => {}
            ResponseStep::Refresh(live) => {
                self.refreshed.push(live);
                return Ok(or_log((live.registered()?.refresh)(&call.later(), live.id).await));
            }
            ResponseStep::Mend(_) if self.holds_messages => self.retry(step, RetryAfter::ForDiscord),
            ResponseStep::Mend(live) => return Ok(or_log((live.registered()?.mend)(&call.later(), live.id).await)),
            ResponseStep::Found(message) => self.found(call.later(), &message).await,
            ResponseStep::Fetch(channel, message) => self.fetch(channel, message).await,
            ResponseStep::Search(after) => return Ok(self.search(after).await),
            ResponseStep::Then(next) => return next(&call.later()).await,
        }
        Ok(Response::default())
    }

    fn search_step(&self) -> ResponseStep {
        let since = self.call.event_id().unwrap_or_else(|| EventId::at(UnixMicros::now()));
        ResponseStep::Search(MessageId(since.earlier_by(SEARCH_MARGIN_MILLIS).0))
    }

    fn retry(&mut self, step: ResponseStep, wait: RetryAfter) {
        self.retries.push(FailedStep { queued: QueuedStep { step, revision: self.revision }, wait });
    }

    async fn send(&mut self, reply: &Reply) -> SendOutcome {
        if self.holds_messages {
            return SendOutcome::Later(RetryAfter::ForDiscord);
        }
        let sender = &self.call.app.sender;
        let is_owed = self.call.progress.trace.has_changes();
        let failure = match sender.send(self.call, reply, is_owed).await {
            Ok(message) => return SendOutcome::Taken(message),
            Err(failure) => failure,
        };
        failure.log();
        self.holds_messages = failure.is_temporary() && (is_owed || sender.has_live_token(self.call).await);
        if failure.is_our_message_refused() {
            let notice = Reply::private(t!(answer_was_refused, is_saved = is_owed));
            _ = sender.send(self.call, &notice, false).await.inspect_err(DeliveryError::log);
        }
        match failure.kind {
            _ if self.holds_messages => SendOutcome::Later(RetryAfter::ForDiscord),
            DeliveryErrorKind::NoAccess if is_owed => SendOutcome::Later(RetryAfter::ForInteraction),
            _ => SendOutcome::GivenUp,
        }
    }

    /// A private reply never goes into a public message.
    async fn update(&mut self, reply: Reply) -> Response {
        let call = self.call;
        let Some(source) = call.source().filter(|_| !reply.private || call.source_is_private()) else {
            return Response::send(reply);
        };
        let edit = EditStep::new((call.caller.channel, source), reply.privately(call.source_is_private()));
        let further = self.edit(EditStep { even_if_same: true, ..edit }).await;
        // Another press may have shown it already, and this one still needs its answer.
        call.app.sender.defer(call).await;
        further
    }

    async fn edit(&mut self, step: EditStep) -> Response {
        let EditStep { place: (channel, message), even_if_same, .. } = step;
        let elsewhere = (channel != self.call.caller.channel).then(|| self.call.in_channel(channel));
        let edit = MessageEdit { message, reply: &step.reply, revision: self.revision, even_if_same };
        let Err(failure) = self.call.app.sender.edit(elsewhere.as_ref().unwrap_or(self.call), edit).await else {
            return step.if_done;
        };
        let needs_another_message = match failure.kind {
            DeliveryErrorKind::Temporary => self.tries >= TRIES_UNTIL_CAPPED,
            DeliveryErrorKind::OldEditsCapped => true,
            DeliveryErrorKind::NoAccess => step.must_be_seen,
            DeliveryErrorKind::Invalid => false,
        };
        failure.log();
        match step {
            EditStep { if_capped: Some(instead), .. } if needs_another_message => {
                // Whoever posts a record's message reads the record again afterwards, and so shows this change too.
                let is_own_message = matches!(instead.0.first(), Some(ResponseStep::Post(..)));
                if !is_own_message || self.call.app.replacements.claim(message, self.call.event_id()) {
                    return instead;
                }
            }
            _ if matches!(failure.kind, DeliveryErrorKind::Temporary | DeliveryErrorKind::OldEditsCapped) => {
                self.retry(
                    ResponseStep::Edit(Box::new(EditStep { even_if_same: false, ..step })),
                    RetryAfter::ForDiscord,
                );
            }
            _ => {}
        }
        Response::default()
    }

    async fn delete(&mut self, channel: ChannelId, message: MessageId) {
        let elsewhere = (channel != self.call.caller.channel).then(|| self.call.in_channel(channel));
        let deleted = self.call.app.sender.delete(elsewhere.as_ref().unwrap_or(self.call), message).await;
        if deleted.inspect_err(DeliveryError::log).is_err_and(|failure| failure.is_temporary()) {
            self.retry(ResponseStep::Delete(channel, message), RetryAfter::ForDiscord);
        }
    }

    /// The message's own edit or deletion comes next. All else waits, since the event may not be answered yet.
    async fn found(&mut self, mut call: Call<'_>, message: &ExistingMessage) {
        let Some(control) = message.controls().next() else { return };
        call.caller.campaign = Some(control.campaign);
        call.app.sender.saw(message);
        for kind in Vec::from_iter(LiveKind::all()) {
            let response = or_log((kind.found)(&call, message).await);
            for queued in self.queued(response) {
                match &queued.step {
                    ResponseStep::Edit(edit) if edit.place.1 == message.id => self.steps.push_front(queued),
                    ResponseStep::Delete(_, deleted) if *deleted == message.id => self.steps.push_front(queued),
                    _ => self.steps.push_back(queued),
                }
            }
        }
    }

    async fn fetch(&mut self, channel: ChannelId, message: MessageId) {
        let mut call = self.call.later();
        if channel != call.caller.channel {
            call.event = call.in_channel(channel);
        }
        match call.app.sender.fetch(&call, message).await {
            Ok(Some(message)) => self.found(call, &message).await,
            Err(failure) if failure.is_temporary() => {
                self.retry(ResponseStep::Fetch(channel, message), RetryAfter::ForDiscord)
            }
            _ => {}
        }
    }

    async fn search(&mut self, after: MessageId) -> Response {
        let app = self.call.app;
        let Some(&bot) = app.bot.get() else { return Response::default() };
        match app.sender.fetch_after(self.call, after, bot).await {
            Ok(messages) => Response(messages.into_iter().map(Arc::new).map(ResponseStep::Found).collect()),
            Err(failure) => {
                if failure.is_temporary() {
                    self.retry(ResponseStep::Search(after), RetryAfter::ForDiscord);
                    // Otherwise a message that did land would be posted again.
                    self.holds_messages |= self.tries < TRIES_UNTIL_CAPPED;
                }
                Response::default()
            }
        }
    }
}
