//! The one place that sends a response, and brings up to date the messages that an action made stale.

use std::{collections::VecDeque, pin::Pin, sync::Arc, time::Duration};

use super::{
    Call, Done, Failure, Handled, Live, LiveKind, Response,
    response::{EditStep, Step},
};
use crate::{
    discord::{
        existing::ExistingMessage,
        message::Reply,
        sender::Edit,
        undelivered::{Obstacle, Undelivered},
    },
    engine::{EventId, Revision},
    table::{ChannelId, Id, MessageId},
};

/// A message that Discord failed to take is sent again so soon, before it is left to the backlog.
const PAUSE: Duration = Duration::from_millis(200);
/// A cap on edits can look like any long rate limit, so an edit that has failed so often counts as capped.
const TRIES_UNTIL_CAPPED: usize = 3;
/// A search for a lost message begins so long before its event, since Discord's clocks differ a little.
const SEARCH_MARGIN_MILLIS: u64 = 1000;

pub(super) struct QueuedStep {
    step: Step,
    /// Its reply shows the campaign at this revision or a later one.
    revision: Option<Revision>,
}

/// A step that did not get through.
pub(super) struct Retry {
    queued: QueuedStep,
    pub wait: Wait,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wait {
    ForDiscord,
    /// The bot can't reach the channel until someone there uses a command or a button.
    ForInteraction,
}

enum Sent {
    /// With its id, if Discord gave one.
    Taken(Option<MessageId>),
    Later(Wait),
    GivenUp,
}

impl Retry {
    pub fn has_file(&self) -> bool {
        matches!(&self.queued.step, Step::Send(reply) if reply.file.is_some())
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
    refreshed: Vec<Live>,
    retries: Vec<Retry>,
    /// A new message has failed, and those after it wait, so that they stay in order.
    holds_messages: bool,
}

pub(super) fn deliver<'c>(call: &'c Call<'_>, response: Response) -> Pin<Box<dyn Future<Output = Done> + Send + 'c>> {
    Box::pin(async move {
        let mut delivery = Delivery::new(call, 0);
        delivery.do_next(with_source_check(call, response));
        let outcome = delivery.run().await;
        let is_worth_repeating = delivery.holds_messages;
        call.progress.undelivered.lock().append(&mut delivery.retries);
        if is_worth_repeating {
            tokio::time::sleep(PAUSE).await;
            try_again(&call.later(), 1).await;
        }
        outcome
    })
}

/// Goes over what the call has left undelivered.
pub(super) async fn try_again(call: &Call<'_>, tries: usize) {
    let mut delivery = Delivery::new(call, tries);
    delivery.steps = call.progress.undelivered.lock().drain(..).map(|retry| retry.queued).collect();
    _ = delivery.run().await.inspect_err(Failure::log);
    call.progress.undelivered.lock().append(&mut delivery.retries);
}

pub(super) async fn report(call: &Call<'_>, failure: Failure) {
    failure.log();
    if let Some(reply) = failure.reply() {
        _ = call.respond(reply).await.inspect_err(Failure::log);
    }
}

/// A press on an outdated message mends it. Only the first answer can do that where the bot may not use the channel.
fn with_source_check(call: &Call<'_>, Response(mut steps): Response) -> Response {
    if let Some(source) = call.source_message.clone().filter(|source| !source.is_private) {
        match steps.first() {
            Some(Step::Send(reply) | Step::Update(reply)) if reply.private && !call.progress.trace.has_changes() => {
                steps.insert(0, Step::Found(source));
            }
            Some(Step::Send(_) | Step::Post(..)) => steps.push(Step::Found(source)),
            _ => {}
        }
    }
    Response(steps)
}

fn or_log(handled: Handled) -> Response {
    handled.inspect_err(Failure::log).unwrap_or_default()
}

impl Live {
    fn registered(self) -> Result<&'static LiveKind, Failure> {
        let found = LiveKind::all().find(|live| live.kind == self.kind);
        found.ok_or_else(|| Failure::Fault(format!("no feature shows a {}", self.kind)))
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
    async fn run(&mut self) -> Done {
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
    async fn take(&mut self, step: Step) -> Handled {
        let call = self.call;
        let sender = &call.app.sender;
        match step {
            Step::Send(reply) => {
                if let Sent::Later(wait) = self.send(&reply).await {
                    self.retry(Step::Send(reply), wait);
                }
            }
            Step::Post(live, reply, posted) => match self.send(&reply).await {
                Sent::Taken(Some(message)) => return Ok(or_log(posted(&call.later(), message).await)),
                Sent::Taken(None) | Sent::GivenUp => {}
                Sent::Later(wait) => {
                    // It may have landed all the same.
                    let since = call.event_id().unwrap_or_else(|| EventId::at(Id::now()));
                    self.retry(Step::Search(MessageId(since.earlier_by(SEARCH_MARGIN_MILLIS).0)), wait);
                    self.retry(Step::Mend(live), wait);
                }
            },
            Step::Update(reply) => return Ok(self.update(reply).await),
            Step::Open(form) => _ = sender.open(call, &form).await.inspect_err(Undelivered::log),
            Step::Edit(edit) => return Ok(self.edit(*edit).await),
            Step::React(message, emoji) => _ = sender.react(call, message, emoji).await.inspect_err(Undelivered::log),
            Step::Show { live, anew } => return (live.registered()?.show)(call, live.id, anew).await,
            Step::Refresh(live) if self.refreshed.contains(&live) => {}
            Step::Refresh(live) => {
                self.refreshed.push(live);
                return Ok(or_log((live.registered()?.refresh)(&call.later(), live.id).await));
            }
            Step::Mend(_) if self.holds_messages => self.retry(step, Wait::ForDiscord),
            Step::Mend(live) => return Ok(or_log((live.registered()?.mend)(&call.later(), live.id).await)),
            Step::Found(message) => self.found(call.later(), &message).await,
            Step::Fetch(channel, message) => self.fetch(channel, message).await,
            Step::Search(after) => return Ok(self.search(after).await),
            Step::Then(next) => return next(&call.later()).await,
        }
        Ok(Response::default())
    }

    fn retry(&mut self, step: Step, wait: Wait) {
        self.retries.push(Retry { queued: QueuedStep { step, revision: self.revision }, wait });
    }

    async fn send(&mut self, reply: &Reply) -> Sent {
        if self.holds_messages {
            return Sent::Later(Wait::ForDiscord);
        }
        let sender = &self.call.app.sender;
        let is_owed = self.call.progress.trace.has_changes();
        let failure = match sender.send(self.call, reply, is_owed).await {
            Ok(message) => return Sent::Taken(message),
            Err(failure) => failure,
        };
        failure.log();
        self.holds_messages = failure.is_passing() && (is_owed || sender.can_follow_up(self.call).await);
        match failure.obstacle {
            _ if self.holds_messages => Sent::Later(Wait::ForDiscord),
            Obstacle::NoAccess if is_owed => Sent::Later(Wait::ForInteraction),
            _ => Sent::GivenUp,
        }
    }

    /// A private reply never goes into a public message.
    async fn update(&mut self, reply: Reply) -> Response {
        let call = self.call;
        let Some(source) = call.source().filter(|_| !reply.private || call.source_is_private()) else {
            return Response::send(reply);
        };
        let edit = EditStep::new((call.seat.channel, source), reply.privately(call.source_is_private()));
        let further = self.edit(EditStep { even_if_same: true, ..edit }).await;
        // Another press may have shown it already, and this one still needs its answer.
        call.app.sender.defer(call).await;
        further
    }

    async fn edit(&mut self, step: EditStep) -> Response {
        let EditStep { place: (channel, message), even_if_same, .. } = step;
        let elsewhere = (channel != self.call.seat.channel).then(|| self.call.in_channel(channel));
        let edit = Edit { message, reply: &step.reply, revision: self.revision, even_if_same };
        let Err(failure) = self.call.app.sender.edit(elsewhere.as_ref().unwrap_or(self.call), edit).await else {
            return step.if_done;
        };
        let needs_another_message = match failure.obstacle {
            Obstacle::Passing => self.tries >= TRIES_UNTIL_CAPPED,
            Obstacle::OldEditsCapped => true,
            Obstacle::NoAccess => step.must_be_seen,
            Obstacle::Invalid => false,
        };
        failure.log();
        match step {
            EditStep { if_capped: Some(instead), .. } if needs_another_message => return instead,
            _ if matches!(failure.obstacle, Obstacle::Passing | Obstacle::OldEditsCapped) => {
                self.retry(Step::Edit(Box::new(EditStep { even_if_same: false, ..step })), Wait::ForDiscord);
            }
            _ => {}
        }
        Response::default()
    }

    /// The message's own edit comes next. All else waits, since the event may not be answered yet.
    async fn found(&mut self, mut call: Call<'_>, message: &ExistingMessage) {
        let Some(control) = message.controls().next() else { return };
        call.seat.campaign = Some(control.campaign);
        call.app.sender.saw(message);
        for kind in Vec::from_iter(LiveKind::all()) {
            let response = or_log((kind.found)(&call, message).await);
            for queued in self.queued(response) {
                match &queued.step {
                    Step::Edit(edit) if edit.place.1 == message.id => self.steps.push_front(queued),
                    _ => self.steps.push_back(queued),
                }
            }
        }
    }

    async fn fetch(&mut self, channel: ChannelId, message: MessageId) {
        let mut call = self.call.later();
        if channel != call.seat.channel {
            call.event = call.in_channel(channel);
        }
        match call.app.sender.fetch(&call, message).await {
            Ok(Some(message)) => self.found(call, &message).await,
            Err(failure) if failure.is_passing() => self.retry(Step::Fetch(channel, message), Wait::ForDiscord),
            _ => {}
        }
    }

    async fn search(&mut self, after: MessageId) -> Response {
        let app = self.call.app;
        let Some(&bot) = app.bot.get() else { return Response::default() };
        match app.sender.fetch_after(self.call, after, bot).await {
            Ok(messages) => Response(messages.into_iter().map(Arc::new).map(Step::Found).collect()),
            Err(failure) => {
                if failure.is_passing() {
                    self.retry(Step::Search(after), Wait::ForDiscord);
                }
                Response::default()
            }
        }
    }
}
