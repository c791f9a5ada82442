//! A scene's one message: posting it, and keeping it up to date.

use super::{SceneAction, view};
use crate::{
    commands::{
        base::{Call, CommandError, HandlerResult, LiveKind, LiveRecord, Response},
        init,
        roll::RollAction,
    },
    discord::{existing::ExistingMessage, message::Reply},
    engine::record::Record,
    i18n::t,
    table::{
        MessageId, SceneId,
        combat::{
            self as scenes, Scene, SceneMessageState, ShownScene,
            shown::{SceneDetails, ShownSceneKind},
        },
        dispatch,
        fights::Fight,
        rolls::{self, RollPurpose, RollRecord, VisibleRoll},
    },
};

/// Once a scene is this old, whoever it waits for may have stopped watching, and is pinged again.
const WATCHED_MICROS: u64 = 120_000_000;

pub const SCENES: LiveKind = LiveKind {
    kind: Scene::KIND,
    refresh: |call, id| Box::pin(refresh(call, id.into())),
    show: |call, id, anew| {
        Box::pin(async move { Ok(present(call, &load(call, id.into()).await?, anew || call.source().is_none())) })
    },
    mend: |call, id| Box::pin(post_or_refresh(call, id.into())),
    found: |call, message| Box::pin(recognize_message(call, message)),
};

pub async fn load(call: &Call<'_>, id: SceneId) -> Result<ShownScene, CommandError> {
    call.later().act(|tx| Box::pin(scenes::show(tx, id))).await
}

/// Shows a scene in a new message, which later steps will edit.
fn post(shown: &ShownScene) -> Response {
    let id = shown.id;
    Response::post(LiveRecord::of::<Scene>(id), view::scene(shown), move |call, message| {
        Box::pin(store_message(call, id, message))
    })
}

/// Stores the scene's message, and refreshes it, since the scene may have changed in the meantime.
async fn store_message(call: &Call<'_>, id: SceneId, message: MessageId) -> HandlerResult {
    let outdated = call.act(|tx| Box::pin(scenes::store_message(tx, id, message))).await?;
    let moved = outdated.map(|outdated| Response::delete((call.caller.channel, outdated)));
    Ok(Response::from(moved).and(refresh(call, id).await?))
}

async fn recognize_message(call: &Call<'_>, message: &ExistingMessage) -> HandlerResult {
    let own = message.controls_of::<SceneAction>().find(|control| control.action.marks_scene());
    let mut scene = own.map(|control| control.record.into());
    // While its roll is open, an attack may have only the roll's buttons.
    if let (None, Some(roll)) = (scene, message.controls_of::<RollAction>().next()) {
        scene = call.act(|tx| Box::pin(rolls::scene_showing(tx, roll.record.into()))).await?;
    }
    match scene {
        Some(scene) => store_message(call, scene, message.id).await,
        None => Ok(Response::default()),
    }
}

async fn post_or_refresh(call: &Call<'_>, id: SceneId) -> HandlerResult {
    match call.act(|tx| Box::pin(scenes::message_state(tx, id))).await? {
        SceneMessageState::Scene(shown) if shown.message.is_none() && !shown.is_wholly_hidden() => Ok(post(&shown)),
        _ => refresh(call, id).await,
    }
}

/// Answers with a scene: in its own message where that can be edited, and otherwise, or with `anew`, in a new one.
pub fn present(call: &Call<'_>, shown: &ShownScene, anew: bool) -> Response {
    let is_unwatched = call.caller.event.is_some_and(|event| event.micros() > shown.began.0 + WATCHED_MICROS);
    // An edit notifies no one.
    let is_news =
        matches!(&shown.kind, ShownSceneKind::Attack(attack) if !attack.threatened_at_once && attack.net.is_some());
    let reminder = view::reminder(shown, call.caller.person.id).filter(|_| is_unwatched || is_news);
    let reminder = Response::from(reminder.map(|reminder| init::remind(shown.id, reminder)));
    let response = match shown.message.filter(|_| !anew) {
        _ if shown.is_wholly_hidden() => with_hidden_targets(shown, anew),
        own if !anew && call.source().is_some() && !call.source_is_private() => {
            let reply = view::scene(shown);
            let edit = own
                .filter(|&own| Some(own) != call.source())
                .map(|own| Response::edit((shown.channel, own), reply.clone()));
            Response::update(reply).and(edit).and(reminder)
        }
        Some(own) => Response::update(view::done()).and(Response::try_edit(
            (shown.channel, own),
            view::scene(shown),
            reminder,
            post(shown),
        )),
        None if shown.names_someone_hidden => Response::hiding_options(call).and(post(shown)),
        None => post(shown).and(failing_death_rolls(shown)),
    };
    let ends_turn = shown.waiting.is_empty() && shown.turn.as_ref().is_some_and(|turn| turn.is_pass_asked);
    let next_turn = ends_turn.then(|| {
        Response::default().then(|call| {
            Box::pin(async {
                let changed = call.act(|tx| Box::pin(dispatch::next_turn_if_asked(tx))).await?;
                Ok(changed.map(|changed| init::publish(call, &changed)).into())
            })
        })
    });
    response.and(next_turn).stale(shown.is_in_fight.then(LiveRecord::here::<Fight>))
}

/// Each death roll that was made unasked and can still be pushed gets a message, for its buttons.
fn failing_death_rolls(shown: &ShownScene) -> Response {
    let is_failing = |rolled: &&VisibleRoll| {
        matches!(rolled.purpose, RollPurpose::Death(_)) && rolled.result.successes == 0 && rolled.state.is_ok()
    };
    let failing =
        shown.rolls.values().filter(is_failing).filter(|rolled| shown.is_automatic && rolled.message.is_none());
    failing
        .map(|rolled| Response::show_anew(LiveRecord::of::<RollRecord>(rolled.id)))
        .fold(Response::default(), Response::and)
}

/// Shows the hidden targets in private, if the caller may know of them.
fn with_hidden_targets(shown: &ShownScene, anew: bool) -> Response {
    let shown = shown.clone();
    Response::default().then(move |call| {
        Box::pin(async move {
            let details = call.act(|tx| Box::pin(scenes::details(tx, shown.id))).await?;
            let SceneDetails { has_secrets: true, targets } = details else {
                return Ok(Reply::private(t!(combat_details_refused)).into());
            };
            let reply = view::scene(&ShownScene { targets, ..shown }).privately(true);
            Ok(if anew { reply.into() } else { Response::update(reply) })
        })
    })
}

async fn refresh(call: &Call<'_>, id: SceneId) -> HandlerResult {
    let place = |message: Option<MessageId>| message.map(|message| (call.caller.channel, message));
    Ok(match call.act(|tx| Box::pin(scenes::message_state(tx, id))).await? {
        SceneMessageState::Scene(shown) => {
            place(shown.message).map(|place| Response::edit_unless_capped(place, view::scene(&shown), post(&shown)))
        }
        SceneMessageState::Undone { message, rolls } => {
            place(message).map(|place| Response::edit(place, view::undone(&rolls)))
        }
    }
    .into())
}
