//! A fight's one board: posting it, keeping it up to date, and deleting the one before.

use super::{FightAction, board, publish};
use crate::{
    commands::base::{Call, HandlerResult, LiveKind, LiveRecord, Response},
    discord::{existing::ExistingMessage, message::Reply},
    engine::record::Record,
    table::{
        FightId, MessageId, SceneId, UserId,
        combat::status::{self, LiveBoard},
        fights::{self, Fight, FightBoard, messages},
    },
};

pub const BOARDS: LiveKind = LiveKind {
    kind: Fight::KIND,
    refresh: |call, _| {
        Box::pin(async {
            let changed = call.act(|tx| Box::pin(fights::classic::sync_with_sheets(tx))).await?;
            Ok(changed.map(|changed| publish::follow(call, &changed)).into())
        })
    },
    show: |call, _, _| {
        Box::pin(async { Ok(publish::publish(call, &call.later().act(|tx| Box::pin(fights::show(tx))).await?)) })
    },
    mend: |call, _| {
        Box::pin(read_board(call, |live| if live.board.messages.due.is_some() { post(live) } else { redraw(live) }))
    },
    found: |call, message| Box::pin(found(call, message)),
};

async fn read_board(call: &Call<'_>, respond: impl FnOnce(&LiveBoard) -> Response) -> HandlerResult {
    Ok(call.act(|tx| Box::pin(status::live_board(tx))).await?.as_ref().map(respond).into())
}

/// Goes on with the board as it is once all before has been sent, unless the fight is over by then.
pub fn with_board(respond: impl FnOnce(&LiveBoard) -> Response + Send + 'static) -> Response {
    Response::default().then(|call| Box::pin(read_board(call, respond)))
}

/// A new board, which pings whoever is up if the turn has yet to be announced.
pub fn post(live: &LiveBoard) -> Response {
    if live.board.is_kept_elsewhere { post_at_home(&live.board, post_here) } else { post_here(live) }
}

fn post_here(live: &LiveBoard) -> Response {
    post_pinging(live, board::pings(&live.board))
}

pub fn post_silently(live: &LiveBoard) -> Response {
    post_pinging(live, Vec::new())
}

/// Posts the board in the fight's own channel or, if that fails, in this one.
pub fn post_at_home(board: &FightBoard, post: fn(&LiveBoard) -> Response) -> Response {
    let before = board.messages.board;
    let here_if_missing = with_board(move |live| (live.board.messages.board == before).then(|| post(live)).into());
    Response::in_channel(board.channel, with_board(post)).and(here_if_missing)
}

fn post_pinging(live: &LiveBoard, pings: Vec<UserId>) -> Response {
    let fight = live.board.fight;
    let step = live.board.step;
    Response::post(LiveRecord::here::<Fight>(), Reply { pings, ..board::public(live) }, move |call, message| {
        Box::pin(note(call, fight, step, message))
    })
}

/// Has a new board carry the pings of a reminder. If it does not list the scene, the reminder is sent as it is.
pub fn remind(scene: SceneId, reminder: Reply) -> Response {
    Response::default().then(move |call| {
        Box::pin(async move {
            let live = call.act(|tx| Box::pin(status::live_board(tx))).await?;
            let is_here =
                |live: &LiveBoard| live.board.posted().is_some_and(|(channel, _)| channel == call.caller.channel);
            Ok(
                match live.filter(|live| is_here(live) && board::listed(&live.open).iter().any(|open| open.id == scene))
                {
                    Some(live) => post_pinging(&live, reminder.pings),
                    None => reminder.into(),
                },
            )
        })
    })
}

/// The fight may have changed or ended since the message was made.
async fn note(call: &Call<'_>, fight: FightId, step: u64, message: MessageId) -> HandlerResult {
    let outdated = call.act(|tx| Box::pin(messages::record(tx, fight, step, message))).await?;
    let edit = |live: &LiveBoard| live.board.posted().map(|place| Response::edit(place, board::public(live))).into();
    Ok(Response::from(outdated.map(Response::delete)).and(read_board(call, edit).await?))
}

/// A board that is deleted or out of reach is posted again.
pub fn redraw(live: &LiveBoard) -> Response {
    match live.board.posted() {
        Some(place) => Response::try_edit(place, board::public(live), Response::default(), post(live)),
        None => post(live),
    }
}

/// Edits the board, if it differs. It is posted again only while Discord takes no edits of it.
pub fn refresh_board() -> Response {
    with_board(|live| {
        live.board.posted().map(|place| Response::edit_unless_capped(place, board::public(live), post(live))).into()
    })
}

/// The fight and the step that a message shows, if it is or was a board. An attack's message has Next too, but not Back.
fn shown_fight(message: &ExistingMessage) -> Option<(FightId, u64)> {
    let control = |action: FightAction| message.controls_of::<FightAction>().find(|control| control.action == action);
    let control = control(FightAction::Back).or_else(|| control(FightAction::Join)).filter(|_| !message.is_private)?;
    Some((control.record.into(), control.step))
}

/// Whether the control that was used is on a public board.
pub fn is_on_board(call: &Call<'_>) -> bool {
    call.source_message.as_deref().and_then(shown_fight).is_some()
}

async fn found(call: &Call<'_>, message: &ExistingMessage) -> HandlerResult {
    match shown_fight(message) {
        Some((fight, step)) => note(call, fight, step, message.id).await,
        None => Ok(Response::default()),
    }
}
