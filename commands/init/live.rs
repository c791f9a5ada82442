//! A fight's board and its call on whoever is to act: posting them, and keeping one of each live.

use super::{FightAction, board, publish, view};
use crate::{
    commands::base::{Call, Handled, Live, LiveKind, Response},
    discord::{existing::ExistingMessage, message::Reply},
    engine::record::Record,
    rules::combat::mark::CombatantState,
    table::{
        ChannelId, Id, MessageId,
        fights::{
            self, Board, Fight,
            messages::{self, MessageRole, Noted},
        },
    },
};

pub const BOARDS: LiveKind = LiveKind {
    kind: Fight::KIND,
    refresh: |call, _| {
        Box::pin(async {
            let changed = call.act(|tx| Box::pin(fights::older::follow(tx))).await?;
            Ok(changed.map(|changed| publish::follow(call, &changed)).into())
        })
    },
    show: |call, _, _| {
        Box::pin(async { Ok(publish::publish(call, &call.later().act(|tx| Box::pin(fights::show(tx))).await?)) })
    },
    mend: |call, _| Box::pin(mend(call)),
    found: |call, message| Box::pin(found(call, message)),
};

pub fn post_board(shown: &Board) -> Response {
    post(shown, board::public(shown), MessageRole::Board)
}

pub fn post_prompt(shown: &Board, skipped: &[(String, CombatantState)]) -> Response {
    post(shown, view::prompt(shown, skipped), MessageRole::Prompt(shown.step))
}

fn post(shown: &Board, reply: Reply, role: MessageRole) -> Response {
    let fight = shown.fight;
    Response::post(Live::here::<Fight>(), reply, move |call, message| Box::pin(note(call, fight, role, message)))
}

/// The fight may have changed or ended since the message was made.
async fn note(call: &Call<'_>, fight: Id, role: MessageRole, message: MessageId) -> Handled {
    let Noted { board, outdated } = call.act(|tx| Box::pin(messages::note(tx, fight, role, message))).await?;
    Ok(match (role, board) {
        (MessageRole::Prompt(_), _) => rewrite(outdated, view::turn_over()),
        (MessageRole::Board, None) => rewrite(outdated, board::ended(&[])),
        (MessageRole::Board, Some(board)) => {
            rewrite(outdated, view::board_moved()).and(rewrite(board.posted(), board::public(&board)))
        }
    })
}

/// A board that is deleted or out of reach is posted again.
pub fn redraw(shown: &Board) -> Response {
    match shown.posted() {
        Some(place) => Response::try_edit(place, board::public(shown), Response::default(), post_board(shown)),
        None => post_board(shown),
    }
}

pub fn rewrite(place: Option<(ChannelId, MessageId)>, reply: Reply) -> Response {
    place.map(|place| Response::edit(place, reply)).into()
}

async fn mend(call: &Call<'_>) -> Handled {
    let Some(board) = call.act(|tx| Box::pin(fights::public_board(tx))).await? else { return Ok(Response::default()) };
    Ok(Response::from(board.messages.prompt_is_due.then(|| post_prompt(&board, &[]))).and(redraw(&board)))
}

async fn found(call: &Call<'_>, message: &ExistingMessage) -> Handled {
    let control = |action: FightAction| message.controls_of::<FightAction>().find(|control| control.action == action);
    // An attack's message has Next too, but not Back.
    match (control(FightAction::Join), control(FightAction::Back)) {
        (Some(join), _) => note(call, join.record, MessageRole::Board, message.id).await,
        (None, Some(back)) => note(call, back.record, MessageRole::Prompt(back.step), message.id).await,
        (None, None) => Ok(Response::default()),
    }
}
