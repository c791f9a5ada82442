//! A fight's board and its turn prompt: posting them, and keeping one of each up to date.

use super::{FightAction, board, publish, view};
use crate::{
    commands::base::{Call, HandlerResult, LiveKind, LiveRecord, Response},
    discord::{existing::ExistingMessage, message::Reply},
    engine::record::Record,
    rules::combat::mark::CombatantState,
    table::{
        ChannelId, FightId, MessageId,
        fights::{
            self, Fight, FightBoard,
            messages::{self, FightMessageRole, RecordedFightMessage},
        },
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
    mend: |call, _| Box::pin(mend(call)),
    found: |call, message| Box::pin(found(call, message)),
};

pub fn post_board(shown: &FightBoard) -> Response {
    post(shown, board::public(shown), FightMessageRole::Board)
}

pub fn post_prompt(shown: &FightBoard, skipped: &[(String, CombatantState)]) -> Response {
    post(shown, view::prompt(shown, skipped), FightMessageRole::Prompt { step: shown.step })
}

fn post(shown: &FightBoard, reply: Reply, role: FightMessageRole) -> Response {
    let fight = shown.fight;
    Response::post(LiveRecord::here::<Fight>(), reply, move |call, message| Box::pin(note(call, fight, role, message)))
}

/// The fight may have changed or ended since the message was made.
async fn note(call: &Call<'_>, fight: FightId, role: FightMessageRole, message: MessageId) -> HandlerResult {
    let RecordedFightMessage { board, outdated } =
        call.act(|tx| Box::pin(messages::record(tx, fight, role, message))).await?;
    Ok(match (role, board) {
        (FightMessageRole::Prompt { .. }, _) => rewrite(outdated, view::turn_over()),
        (FightMessageRole::Board, None) => rewrite(outdated, board::ended(&[])),
        (FightMessageRole::Board, Some(board)) => {
            rewrite(outdated, view::board_moved()).and(rewrite(board.posted(), board::public(&board)))
        }
    })
}

/// A board that is deleted or out of reach is posted again.
pub fn redraw(shown: &FightBoard) -> Response {
    match shown.posted() {
        Some(place) => Response::try_edit(place, board::public(shown), Response::default(), post_board(shown)),
        None => post_board(shown),
    }
}

pub fn rewrite(place: Option<(ChannelId, MessageId)>, reply: Reply) -> Response {
    place.map(|place| Response::edit(place, reply)).into()
}

async fn mend(call: &Call<'_>) -> HandlerResult {
    let Some(board) = call.act(|tx| Box::pin(fights::public_board(tx))).await? else { return Ok(Response::default()) };
    Ok(Response::from(board.messages.prompt_is_due.then(|| post_prompt(&board, &[]))).and(redraw(&board)))
}

async fn found(call: &Call<'_>, message: &ExistingMessage) -> HandlerResult {
    let control = |action: FightAction| message.controls_of::<FightAction>().find(|control| control.action == action);
    // An attack's message has Next too, but not Back.
    match (control(FightAction::Join), control(FightAction::Back)) {
        (Some(join), _) => note(call, join.record.into(), FightMessageRole::Board, message.id).await,
        (None, Some(back)) => {
            note(call, back.record.into(), FightMessageRole::Prompt { step: back.step }, message.id).await
        }
        (None, None) => Ok(Response::default()),
    }
}
