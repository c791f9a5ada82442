//! Shows what is stored but unseen: later, with the channel's next interaction, or after a restart.

use std::{sync::Arc, time::Duration};

use tokio::{task::JoinSet, time::Instant};

use super::{
    App, Call, CommandError, HandlerFuture, HandlerResult, LiveKind, LiveRecord, Response,
    backlog::BacklogEntry,
    deliver::{self, FailedStep, RetryAfter},
    describe_change,
    response::ResponseStep,
};
use crate::{
    discord::{event::DiscordEvent, message::Reply},
    engine::{
        Revision, journal,
        kinds::RecordKind,
        record::RecordKey,
        unshown::{EventTrace, UnshownChange},
    },
    i18n::t,
    table::{Caller, UntypedId},
};

/// How often the reminders of shown changes are deleted in campaigns that have gone quiet.
const TIDY_EVERY: Duration = Duration::from_secs(60);

/// Ends an event. What it left undelivered goes to the backlog, and its token brings what the channel is still owed.
pub(super) async fn finish(call: &Call<'_>) {
    let app = call.app;
    call.progress.queue_place.lock().take();
    let earlier =
        if app.sender.can_follow_up(call).await { app.backlog.take_in_channel(&call.caller) } else { Vec::new() };
    keep_or_close(app, owed(call)).await;
    for owed in earlier {
        Box::pin(try_again(app, BacklogEntry { event: owed.event.through(call), ..owed })).await;
    }
}

fn owed(call: &Call<'_>) -> BacklogEntry {
    BacklogEntry { event: call.later().event, progress: Arc::clone(&call.progress), tries: 1, since: Instant::now() }
}

async fn keep_or_close(app: &App, owed: BacklogEntry) {
    let waits = {
        let mut undelivered = owed.progress.undelivered.lock();
        undelivered.iter_mut().for_each(FailedStep::drop_file);
        Vec::from_iter(undelivered.iter().map(|retry| retry.wait))
    };
    let closed =
        if waits.is_empty() { Some(owed) } else { app.backlog.add(owed, waits.contains(&RetryAfter::ForDiscord)) };
    if let Some(closed) = closed {
        _ = app
            .table
            .mark_shown(&closed.progress.trace)
            .await
            .map_err(CommandError::from)
            .inspect_err(CommandError::log);
    }
}

async fn try_again(app: &App, owed: BacklogEntry) {
    let call = Call { app, event: owed.event.clone(), progress: Arc::clone(&owed.progress) };
    owed.progress.languages.clone().apply_to(deliver::try_again(&call, owed.tries)).await;
    keep_or_close(app, BacklogEntry { tries: owed.tries + 1, ..owed }).await;
}

/// Works off the backlog as it falls due. Never returns.
pub async fn run(app: Arc<App>) {
    let mut tidying = tokio::time::interval_at(Instant::now() + TIDY_EVERY, TIDY_EVERY);
    tidying.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    let mut tries = JoinSet::new();
    loop {
        tokio::select! {
            due = app.backlog.take_due() => {
                for owed in due {
                    let app = Arc::clone(&app);
                    tries.spawn(async move { try_again(&app, owed).await });
                }
            }
            Some(_) = tries.join_next() => tracing::debug!("tried a message again"),
            _ = tidying.tick() => {
                _ = app.table.delete_shown_reminders().await.map_err(CommandError::from).inspect_err(CommandError::log);
            }
        }
    }
}

/// Shows what earlier starts of the bot left unshown, in the channels that this process `serves`.
pub async fn after_restart(app: &App, serves: impl Fn(&Caller) -> bool) {
    let left = app
        .table
        .unshown_from_earlier_runs()
        .await
        .map_err(CommandError::from)
        .inspect_err(CommandError::log)
        .unwrap_or_default();
    for (caller, unshown, reminder) in left.into_iter().filter(|(caller, ..)| serves(caller)) {
        let response = mending(&unshown, reminder.revision);
        let call = Call::new(app, DiscordEvent::after_restart(caller), EventTrace::resuming(reminder));
        _ = call.progress.languages.clone().apply_to(call.respond(response)).await.inspect_err(CommandError::log);
        keep_or_close(app, owed(&call)).await;
    }
    tracing::debug!("the channels have caught up");
}

/// Runs a handler that no event has set off, with the bot as the caller.
pub async fn act_unprompted(app: &App, caller: Caller, handle: impl for<'c> FnOnce(&'c Call<'_>) -> HandlerFuture<'c>) {
    let call = Call::new(app, DiscordEvent::without_interaction(caller), EventTrace::default());
    let handling = async { call.respond(handle(&call).await?).await };
    _ = call.progress.languages.clone().apply_to(handling).await.inspect_err(CommandError::log);
    keep_or_close(app, owed(&call)).await;
}

fn mending(unshown: &UnshownChange, revision: Revision) -> Response {
    let written = unshown.records.iter().filter_map(|path| {
        let (kind, id) = path.split_once('/')?;
        Some(LiveRecord { kind: RecordKind::of_path(kind)?.name, id: id.parse().ok()? })
    });
    // Any change may show on the message of a record that a channel has one of.
    let of_channel = LiveKind::all()
        .filter(|live| RecordKind::of_path(live.kind).is_some_and(|kind| kind.key == RecordKey::Channel));
    let records = written.chain(of_channel.map(|live| LiveRecord { kind: live.kind, id: UntypedId(0) }));
    let mut steps = vec![ResponseStep::Search(unshown.earliest_message())];
    steps.extend(unshown.messages.iter().map(|&(channel, message)| ResponseStep::Fetch(channel, message)));
    if unshown.is_only_in_answer {
        steps.push(ResponseStep::Then(Box::new(move |call| Box::pin(lost_answer(call, revision)))));
    }
    steps.extend(records.map(ResponseStep::Mend));
    Response(steps)
}

/// Tells the table of a change whose answer may be lost, so that nobody makes it twice.
async fn lost_answer(call: &Call<'_>, revision: Revision) -> HandlerResult {
    let changes = call.act(|tx| Box::pin(async { Ok(journal::recent(tx).await?) })).await?;
    let change = changes.iter().find(|change| change.revision == revision.0 && change.is_public());
    let is_latest = changes.last().is_some_and(|latest| latest.revision == revision.0);
    Ok(change.map(|change| Reply::public(t!(change_is_saved, change = describe_change(change), is_latest))).into())
}
