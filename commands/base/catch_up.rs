//! Shows what is stored but unseen: later, with the channel's next interaction, or after a restart.

use std::{sync::Arc, time::Duration};

use tokio::{task::JoinSet, time::Instant};

use super::{
    App, Call, Failure, Handled, Live, LiveKind, Response,
    backlog::Owed,
    deliver::{self, Wait},
    describe_change,
    response::Step,
};
use crate::{
    discord::{event::Event, message::Reply},
    engine::{
        Revision, journal,
        kinds::Kind,
        record::Key,
        unshown::{Trace, Unshown},
    },
    table::{Id, Seat},
};

/// How often the reminders of shown changes are deleted in campaigns that have gone quiet.
const TIDY_EVERY: Duration = Duration::from_secs(60);

/// Ends an event. What it left undelivered goes to the backlog, and its token brings what the channel is still owed.
pub(super) async fn finish(call: &Call<'_>) {
    let app = call.app;
    call.progress.queue_place.lock().take();
    let earlier =
        if app.sender.can_follow_up(call).await { app.backlog.take_in_channel(&call.seat) } else { Vec::new() };
    keep_or_close(app, owed(call)).await;
    for owed in earlier {
        Box::pin(try_again(app, Owed { event: owed.event.through(call), ..owed })).await;
    }
}

fn owed(call: &Call<'_>) -> Owed {
    Owed { event: call.later().event, progress: Arc::clone(&call.progress), tries: 1, since: Instant::now() }
}

async fn keep_or_close(app: &App, owed: Owed) {
    let waits = {
        let mut undelivered = owed.progress.undelivered.lock();
        // A file can be asked for again, and would hold too much memory.
        undelivered.retain(|retry| !retry.has_file());
        Vec::from_iter(undelivered.iter().map(|retry| retry.wait))
    };
    let closed = if waits.is_empty() { Some(owed) } else { app.backlog.add(owed, waits.contains(&Wait::ForDiscord)) };
    if let Some(closed) = closed {
        _ = app.table.mark_shown(&closed.progress.trace).await.map_err(Failure::from).inspect_err(Failure::log);
    }
}

async fn try_again(app: &App, owed: Owed) {
    let call = Call { app, event: owed.event.clone(), progress: Arc::clone(&owed.progress) };
    deliver::try_again(&call, owed.tries).await;
    keep_or_close(app, Owed { tries: owed.tries + 1, ..owed }).await;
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
                _ = app.table.delete_shown_reminders().await.map_err(Failure::from).inspect_err(Failure::log);
            }
        }
    }
}

/// Shows what earlier starts of the bot left unshown, in the channels that this process `serves`.
pub async fn after_restart(app: &App, serves: impl Fn(&Seat) -> bool) {
    let left = app.table.left_unshown().await.map_err(Failure::from).inspect_err(Failure::log).unwrap_or_default();
    for (seat, unshown, reminder) in left.into_iter().filter(|(seat, ..)| serves(seat)) {
        let response = mending(&unshown, reminder.revision);
        let call = Call::new(app, Event::after_restart(seat), Trace::resuming(reminder));
        _ = call.respond(response).await.inspect_err(Failure::log);
        keep_or_close(app, owed(&call)).await;
    }
    tracing::debug!("the channels have caught up");
}

fn mending(unshown: &Unshown, revision: Revision) -> Response {
    let written = unshown.records.iter().filter_map(|path| {
        let (kind, id) = path.split_once('/')?;
        Some(Live { kind: Kind::at(kind)?.name, id: id.parse().ok()? })
    });
    // Any change may show on the message of a record that a channel has one of.
    let of_channel = LiveKind::all().filter(|live| Kind::at(live.kind).is_some_and(|kind| kind.key == Key::Channel));
    let records = written.chain(of_channel.map(|live| Live { kind: live.kind, id: Id(0) }));
    let mut steps = vec![Step::Search(unshown.earliest_message())];
    steps.extend(unshown.messages.iter().map(|&(channel, message)| Step::Fetch(channel, message)));
    if unshown.is_only_in_answer {
        steps.push(Step::Then(Box::new(move |call| Box::pin(lost_answer(call, revision)))));
    }
    steps.extend(records.map(Step::Mend));
    Response(steps)
}

/// Tells the table of a change whose answer may be lost, so that nobody makes it twice.
async fn lost_answer(call: &Call<'_>, revision: Revision) -> Handled {
    let changes = call.act(|tx| Box::pin(async { Ok(journal::recent(tx).await?) })).await?;
    let change = changes.iter().find(|change| change.revision == revision.0 && change.is_public());
    Ok(change
        .map(|change| Reply::public(format!("{} is saved. `/undo` takes it back.", describe_change(change))))
        .into())
}
