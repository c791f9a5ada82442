//! Posting each reminder once, when it falls due.

use std::time::Duration;

use tokio::time::{MissedTickBehavior, interval};

use super::view;
use crate::{
    commands::{
        base::{App, Call, CommandError, HandlerResult, LiveKind, LiveRecord, Response, catch_up},
        shared::waits::WaitAction,
    },
    discord::existing::ExistingMessage,
    engine::record::Record,
    table::{
        Caller, ChannelId, UnixMicros,
        nudges::{self, DueReminder, Reminder},
        waits::ChannelWait,
    },
};

/// How often the store is searched for the waits that another process began.
const SEARCH_EVERY: Duration = Duration::from_secs(60 * 60);

pub(super) const REMINDERS: LiveKind = LiveKind {
    kind: ChannelWait::KIND,
    refresh: |_, _| Box::pin(async { Ok(Response::default()) }),
    show: |_, _, _| Box::pin(async { Ok(Response::default()) }),
    mend: |call, _| {
        Box::pin(async { Ok(call.act(|tx| Box::pin(nudges::unposted_reminder(tx))).await?.map(post).into()) })
    },
    found: |call, message| Box::pin(found(call, message)),
};

fn post(reminder: Reminder) -> Response {
    Response::post(LiveRecord::here::<ChannelWait>(), view::reminder(&reminder), move |call, _| {
        Box::pin(note_posted(call, Some(reminder.key), reminder.since))
    })
}

async fn note_posted(call: &Call<'_>, key: Option<ChannelId>, since: UnixMicros) -> HandlerResult {
    call.act(|tx| Box::pin(nudges::note_posted(tx, key, since))).await.map(|()| Response::default())
}

async fn found(call: &Call<'_>, message: &ExistingMessage) -> HandlerResult {
    match message.controls_of::<WaitAction>().find(|control| control.action == WaitAction::ReminderStatus) {
        Some(control) => note_posted(call, None, UnixMicros(control.record.0)).await,
        None => Ok(Response::default()),
    }
}

async fn remind(app: &App, campaign: Caller, now: UnixMicros) -> Result<(), CommandError> {
    let due = app.table.act(&campaign, |tx| Box::pin(nudges::due_reminders(tx, now))).await?;
    for DueReminder { key, channel, parent } in due {
        catch_up::act_unprompted(app, Caller { channel, parent, ..campaign.clone() }, |call| {
            Box::pin(async move {
                Ok(call.act(|tx| Box::pin(nudges::claim_reminder(tx, key, now))).await?.map(post).into())
            })
        })
        .await;
    }
    tracing::debug!("looked for reminders that are due");
    Ok(())
}

/// Sends the reminders of the campaigns that this process `serves`. Never returns.
pub async fn run(app: &App, serves: impl Fn(&Caller) -> bool) {
    let mut searches = interval(SEARCH_EVERY);
    searches.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        let outcome = tokio::select! {
            _ = searches.tick() => app.table.alarm_campaigns_with(ChannelWait::KIND).await.map_err(CommandError::from),
            (campaign, now) = app.table.next_alarm() => {
                if serves(&campaign) { remind(app, campaign, now).await } else { Ok(()) }
            }
        };
        _ = outcome.inspect_err(CommandError::log);
    }
}
