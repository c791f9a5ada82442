//! Which messages a change to a fight brings, and in what order.

use super::{
    board,
    live::{post_board, post_prompt, redraw, rewrite},
    view,
};
use crate::{
    commands::base::{Call, LiveRecord, Response},
    table::{
        combat::Scene,
        fights::{FightNews, FightUpdate},
    },
};

/// Answers with a change, calls on whoever is next, and brings the board up to date.
pub fn publish(call: &Call<'_>, changed: &FightUpdate) -> Response {
    let now = &changed.board;
    let mut board_is_fresh = false;
    let mut news = view::news(changed);
    let mut private = changed.private.as_ref().map(|seen| board::private(seen, None));
    let answer = match &changed.news {
        FightNews::Outdated => return view::outdated(now).into(),
        FightNews::Ended | FightNews::StartUndone => {
            return Response::from(news)
                .and(rewrite(now.posted(), board::ended(&now.lines)))
                .and(rewrite(now.prompt(), view::turn_over()));
        }
        // Not everyone may be able to open the thread, so the board stays where it is.
        FightNews::Shown if call.caller.channel != now.channel => return board::public(now).privately(true).into(),
        FightNews::Started | FightNews::Shown => {
            board_is_fresh = true;
            post_board(now)
        }
        // Anyone can open a public answer to read the command's options, so this one is private.
        _ if changed.secret => news.take().or_else(|| private.take()).unwrap_or_else(view::done).privately(true).into(),
        _ if call.source().is_some() && call.source() == now.messages.board => {
            board_is_fresh = true;
            news = news.filter(|_| !matches!(changed.news, FightNews::Joined { .. }));
            Response::update(board::public(now))
        }
        // These answers replace the question, which removes its buttons.
        FightNews::Kept { .. } if call.source_is_private() => Response::update(view::done().privately(true)),
        FightNews::Kept { .. } | FightNews::Exchanged { .. } | FightNews::ExchangeDeclined { .. } => {
            Response::update(news.take().unwrap_or_default())
        }
        _ => Response::default(),
    };
    let mut response = answer
        .and(news)
        .and(changed.death_rolls.map(|scene| Response::show_anew(LiveRecord::of::<Scene>(scene))))
        .and(Vec::from_iter(changed.new_choices.iter().map(|choice| view::choice(now, choice))));
    if changed.turn_moved {
        response = response.and(match now.messages.prompt_is_due {
            true => post_prompt(now, &changed.skipped),
            false => rewrite(now.prompt(), view::turn_over()),
        });
    }
    response.and((!board_is_fresh).then(|| redraw(now))).and(private)
}

/// Shows a change to the fight that did not come from `/init` or its buttons.
pub fn follow(call: &Call<'_>, changed: &FightUpdate) -> Response {
    if changed.turn_moved || matches!(changed.news, FightNews::Shown | FightNews::StartUndone) {
        publish(call, changed)
    } else {
        let now = &changed.board;
        now.posted().map(|place| Response::edit_unless_capped(place, board::public(now), post_board(now))).into()
    }
}
