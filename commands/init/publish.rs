//! Which messages a change to a fight brings, and in what order.

use super::{
    board,
    live::{self, with_board},
    view,
};
use crate::{
    commands::base::{Call, LiveRecord, Response},
    table::{
        combat::Scene,
        fights::{FightNews, FightUpdate},
    },
};
use crate::{
    discord::{message::Reply, text::channel_link},
    i18n::t,
    table::fights::FightBoard,
};

/// Answers with a change, and brings the board up to date. If the turn has passed, a new board calls on whoever is next.
pub fn publish(call: &Call<'_>, changed: &FightUpdate) -> Response {
    let now = &changed.board;
    let is_announced = changed.turn_moved && now.messages.due.is_some();
    let mut news = view::news(changed);
    let mut private = changed.private.as_ref().map(|seen| board::private(seen, None));
    let mut board = if is_announced { announce(call, now) } else { with_board(live::redraw) };
    let answer = match &changed.news {
        FightNews::Outdated => return view::outdated(now).into(),
        FightNews::StartUndone => return now.posted().map(Response::delete).into(),
        FightNews::Shown if now.is_kept_elsewhere => return private_copy().and(with_board(live::post)),
        // Not everyone may be able to open the thread, so the board stays where it is.
        FightNews::Shown if call.caller.channel != now.channel => return private_copy(),
        FightNews::Started if now.is_kept_elsewhere => {
            let notice = Reply::public(t!(post_started_elsewhere, channel = channel_link(now.channel)));
            return Response::send(notice).and(with_board(live::post));
        }
        FightNews::Started | FightNews::Shown => return with_board(live::post).and(private),
        // Anyone can open a public answer to read the command's options, so this one is private.
        _ if changed.secret => news.take().or_else(|| private.take()).unwrap_or_else(view::done).privately(true).into(),
        _ if live::is_on_board(call) => {
            news = news.filter(|_| !matches!(changed.news, FightNews::Joined { .. } | FightNews::Several(_)));
            if is_announced || call.source() != now.messages.board {
                Response::acknowledge()
            } else {
                board = Response::default();
                with_board(|live| Response::update(board::public(live))).and(Response::acknowledge())
            }
        }
        // These answers replace the question, which removes its buttons.
        FightNews::Kept { .. } if call.source_is_private() => Response::update(view::done().privately(true)),
        FightNews::Kept { .. } | FightNews::Exchanged { .. } | FightNews::ExchangeDeclined { .. }
            if !call.source_is_private() =>
        {
            Response::update(news.take().unwrap_or_default())
        }
        _ => Response::default(),
    };
    answer
        .and(news)
        .and(changed.death_rolls.map(|scene| Response::show_anew(LiveRecord::of::<Scene>(scene))))
        .and(Vec::from_iter(changed.new_choices.iter().map(|choice| view::choice(now, choice))))
        .and(board)
        .and(private)
}

fn private_copy() -> Response {
    with_board(|live| board::public(live).privately(true).into())
}

/// The new board goes where the turn was passed, unless it is kept elsewhere or that is a private thread.
fn announce(call: &Call<'_>, now: &FightBoard) -> Response {
    let home = now.posted().map_or(now.channel, |(channel, _)| channel);
    if now.is_kept_elsewhere {
        Response::send(board::turn_notice(now)).and(live::post_at_home(now, live::post_silently))
    } else if call.is_in_private_thread && home != call.caller.channel {
        let here_if_missing = with_board(|live| live.board.messages.due.map(|_| live::post(live)).into());
        private_copy().and(Response::in_channel(home, with_board(live::post))).and(here_if_missing)
    } else {
        with_board(live::post)
    }
}

/// Shows a change to the fight that did not come from `/init` or its buttons.
pub fn follow(call: &Call<'_>, changed: &FightUpdate) -> Response {
    if changed.turn_moved || matches!(changed.news, FightNews::Shown | FightNews::StartUndone) {
        publish(call, changed)
    } else {
        live::refresh_board()
    }
}
