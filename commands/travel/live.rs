//! Which messages a step of the journey brings, and keeping its one panel up to date.

use super::{buttons::TravelAction, encounter, panel as view};
use crate::{
    commands::{
        base::{Call, HandlerResult, LiveKind, LiveRecord, Response},
        init,
    },
    discord::{
        existing::ExistingMessage,
        message::Reply,
        text::{bold, join},
    },
    engine::record::Record,
    i18n::t,
    table::{
        MessageId, ShiftId,
        combat::{Scene, care::DeathRollsDue},
        dispatch,
        fights::Fight,
        journal::travel::TravelLog,
        travel::{
            TravelRefusal,
            panel::{self, JourneyPanel},
            shift::{self, OrderRequest, ShiftInput, ShiftProgress},
            shown::{self, ShownJourney},
        },
    },
};

pub const PANELS: LiveKind = LiveKind {
    kind: JourneyPanel::KIND,
    refresh: |call, _| Box::pin(refresh(call)),
    show: |_, _, _| Box::pin(async { Ok(post_panel_silently()) }),
    mend: |call, _| Box::pin(mend(call)),
    found: |call, message| Box::pin(found(call, message)),
};

const HERE: LiveRecord = LiveRecord::here::<JourneyPanel>();

/// Goes on with the journey as it is once all before has been sent, unless it is over by then.
fn with_journey(respond: impl FnOnce(&ShownJourney) -> Response + Send + 'static) -> Response {
    Response::default().then(|call| {
        Box::pin(async { Ok(call.act(|tx| Box::pin(shown::read(tx))).await?.as_ref().map(respond).into()) })
    })
}

fn post(reply: Reply) -> Response {
    Response::post(HERE, reply, |call, message| Box::pin(note(call, message)))
}

/// It pings those whom the journey waits for.
pub fn post_panel() -> Response {
    with_journey(|journey| post(view::public(journey)))
}

pub fn post_panel_silently() -> Response {
    with_journey(|journey| post(Reply { pings: Vec::new(), ..view::public(journey) }))
}

/// The journey may have changed since the message was made.
async fn note(call: &Call<'_>, message: MessageId) -> HandlerResult {
    let outdated = call.act(|tx| Box::pin(panel::record(tx, message))).await?;
    Ok(Response::from(outdated.map(Response::delete)).and(refresh(call).await?))
}

/// Edits the panel, if it differs, or deletes it once the journey is over.
pub async fn refresh(call: &Call<'_>) -> HandlerResult {
    let read = call.act(|tx| Box::pin(async { Ok((panel::drop_if_over(tx).await?, shown::read(tx).await?)) }));
    let (dropped, journey) = read.await?;
    let edit = journey.and_then(|journey| {
        let place = journey.posted()?;
        let anew = (place.0 == call.caller.channel).then(post_panel_silently);
        Some(Response::edit_unless_capped(place, view::public(&journey), anew.into()))
    });
    Ok(Response::from(dropped.map(Response::delete)).and(edit))
}

async fn mend(call: &Call<'_>) -> HandlerResult {
    let journey = call.act(|tx| Box::pin(shown::read(tx))).await?;
    let panel = journey.and_then(|journey| journey.panel).filter(|(channel, _)| *channel == call.caller.channel);
    match panel {
        Some((_, panel)) if panel.is_due || panel.unposted.is_some() => {
            Ok(Response::from(panel.unposted.map(post_entry)).and(post_panel()))
        }
        _ => refresh(call).await,
    }
}

fn is_panel(message: &ExistingMessage) -> bool {
    !message.is_private
        && message.controls_of::<TravelAction>().any(|control| control.action == TravelAction::TravelPlan)
}

async fn found(call: &Call<'_>, message: &ExistingMessage) -> HandlerResult {
    if is_panel(message) { note(call, message.id).await } else { Ok(Response::default()) }
}

fn post_entry(entry: TravelLog) -> Response {
    Response::post(HERE, view::entry(&entry), move |call, _| {
        Box::pin(async move {
            call.act(|tx| Box::pin(panel::note_entry_posted(tx, &entry))).await?;
            Ok(Response::default())
        })
    })
}

pub fn death_rolls(due: DeathRollsDue) -> Response {
    Response::from(due.request.map(|request| Response::show_anew(LiveRecord::of::<Scene>(request))))
        .and(due.private.map(|seen| init::board::private(&seen, None)))
}

/// A press on the panel changes it in place. A command is answered in private.
pub fn show_in_place(call: &Call<'_>) -> Response {
    if call.source_message.as_deref().is_some_and(is_panel) {
        with_journey(|journey| Response::update(view::public(journey))).stale([HERE])
    } else {
        with_journey(|journey| view::private_copy(journey).into()).stale([HERE])
    }
}

pub async fn order(call: &Call<'_>, pressed: Option<ShiftId>, request: OrderRequest<'_>) -> HandlerResult {
    let ordered = call.act(|tx| Box::pin(shift::order(tx, pressed, request))).await?;
    let vehicles = join(ordered.parked.iter().map(|name| bold(name)), ", ");
    let parked = (!vehicles.is_empty()).then(|| Reply::public(t!(travel_parked, vehicles)));
    Ok(Response::acknowledge().and(parked).and(resume(ordered.shift)).and(ordered.old_panel.map(Response::delete)))
}

/// Each shift is an action of its own, so that an undo takes back one at a time.
pub fn resume(shift: ShiftId) -> Response {
    Response::default().then(move |call| {
        Box::pin(async move {
            match advance(call, Some(shift), ShiftInput::Resume).await {
                // Someone else's tap has ended that shift, and shown it.
                Err(error) if matches!(error.refusal(), Some(TravelRefusal::Outdated)) => Ok(Response::default()),
                handled => handled,
            }
        })
    })
}

pub async fn advance(call: &Call<'_>, pressed: Option<ShiftId>, input: ShiftInput<'_>) -> HandlerResult {
    let (progress, due) = call.act(|tx| Box::pin(dispatch::advance_shift(tx, pressed, input))).await?;
    Ok(match progress {
        ShiftProgress::Waiting { needs_new_panel: false } => show_in_place(call),
        ShiftProgress::Waiting { needs_new_panel: true } => Response::acknowledge().and(post_panel()),
        ShiftProgress::Ended(ended) => Response::acknowledge()
            .and(post_entry(ended.entry))
            .and(death_rolls(due))
            .and(ended.next.map_or_else(post_panel, resume))
            .and(ended.encounter.as_ref().map(encounter::view))
            .stale([LiveRecord::here::<Fight>()]),
    })
}
