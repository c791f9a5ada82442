//! A scene's one message: posting it, and keeping it up to date.

use super::{SceneAction, view};
use crate::{
    commands::base::{Call, Failure, Handled, Live, LiveKind, Response},
    discord::{control::Control, existing::ExistingMessage},
    engine::record::Record,
    table::{
        Id, MessageId,
        combat::{
            self as scenes, InMessage, Scene, Shown,
            shown::{Details, ShownKind},
        },
        fights::Fight,
    },
};

/// After this, whoever a scene waits for has stopped watching it, and is pinged again.
const WATCHED_MICROS: u64 = 120_000_000;

pub const SCENES: LiveKind = LiveKind {
    kind: Scene::KIND,
    refresh: |call, id| Box::pin(refresh(call, id)),
    show: |call, id, anew| {
        Box::pin(async move { Ok(present(call, &load(call, id).await?, anew || call.source().is_none())) })
    },
    mend: |call, id| Box::pin(mend(call, id)),
    found: |call, message| Box::pin(found(call, message)),
};

pub async fn load(call: &Call<'_>, id: Id) -> Result<Shown, Failure> {
    call.later().act(|tx| Box::pin(scenes::show(tx, id))).await
}

/// Shows a scene in a new message, which is its own from now on.
fn post(shown: &Shown) -> Response {
    let id = shown.id;
    Response::post(Live::of::<Scene>(id), view::scene(shown), move |call, message| Box::pin(note(call, id, message)))
}

/// The scene may have moved on since the message was made.
async fn note(call: &Call<'_>, id: Id, message: MessageId) -> Handled {
    let outdated = call.act(|tx| Box::pin(scenes::note_message(tx, id, message))).await?;
    let moved = outdated.map(|outdated| Response::edit((call.seat.channel, outdated), view::moved()));
    Ok(Response::from(moved).and(refresh(call, id).await?))
}

async fn found(call: &Call<'_>, message: &ExistingMessage) -> Handled {
    // That button is on a message that only calls on someone.
    match message.controls_of().find(|control: &Control<SceneAction>| control.action != SceneAction::ShowAgain) {
        Some(control) if control.action != SceneAction::AttackClass => note(call, control.record, message.id).await,
        _ => Ok(Response::default()),
    }
}

async fn mend(call: &Call<'_>, id: Id) -> Handled {
    match call.act(|tx| Box::pin(scenes::in_its_message(tx, id))).await? {
        InMessage::Scene(shown) if shown.message.is_none() && !shown.is_wholly_hidden() => Ok(post(&shown)),
        _ => refresh(call, id).await,
    }
}

/// Answers with a scene: in its own message where that can be edited, and otherwise, or with `anew`, in a new one.
pub fn present(call: &Call<'_>, shown: &Shown, anew: bool) -> Response {
    let is_unwatched = call.seat.event.is_some_and(|event| event.micros() > shown.began.0 + WATCHED_MICROS);
    // An edit notifies no one.
    let nudge = Response::from(view::nudge(shown, call.seat.who.id).filter(|_| is_unwatched));
    let response = match shown.message.filter(|_| !anew) {
        _ if shown.is_wholly_hidden() => with_hidden_targets(shown),
        own if !anew && call.source().is_some() && !call.source_is_private() => {
            let reply = view::scene(shown);
            let edit = own
                .filter(|&own| Some(own) != call.source())
                .map(|own| Response::edit((shown.channel, own), reply.clone()));
            Response::update(reply).and(edit).and(nudge)
        }
        Some(own) => Response::update(view::done()).and(Response::try_edit(
            (shown.channel, own),
            view::scene(shown),
            nudge,
            post(shown),
        )),
        None if shown.names_the_hidden && matches!(shown.kind, ShownKind::Blast(_)) && call.source().is_none() => {
            with_hidden_targets(shown).and(post(shown))
        }
        None if shown.names_the_hidden => Response::hiding_options(call).and(post(shown)),
        None => post(shown),
    };
    response.stale(shown.has_changed_board.then(Live::here::<Fight>))
}

/// In private, for whoever may know of them.
fn with_hidden_targets(shown: &Shown) -> Response {
    let shown = shown.clone();
    Response::default().then(move |call| {
        Box::pin(async move {
            let details = call.act(|tx| Box::pin(scenes::details(tx, shown.id))).await?;
            Ok(match details {
                Some(Details(targets)) if shown.is_wholly_hidden() => {
                    Response::update(view::scene(&Shown { targets, ..shown }).privately(true))
                }
                details => view::details(details).into(),
            })
        })
    })
}

async fn refresh(call: &Call<'_>, id: Id) -> Handled {
    let place = |message: Option<MessageId>| message.map(|message| (call.seat.channel, message));
    Ok(match call.act(|tx| Box::pin(scenes::in_its_message(tx, id))).await? {
        InMessage::Scene(shown) => {
            place(shown.message).map(|place| Response::edit_unless_capped(place, view::scene(&shown), post(&shown)))
        }
        InMessage::Undone(message, rolls) => place(message).map(|place| Response::edit(place, view::undone(&rolls))),
    }
    .into())
}
