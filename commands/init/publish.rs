//! Which messages a change to a fight brings, and in what order.

use super::{board, view};
use crate::{
    commands::base::{Call, Failure, Live, LiveKind, Response},
    discord::message::Reply,
    engine::record::Record,
    table::{
        ChannelId, MessageId,
        combat::Scene,
        fights::{self, Board, Changed, Fight, Messages, News},
    },
};

/// How often the board is drawn again when changes overtake each other.
const REDRAWS: usize = 3;

pub const BOARDS: LiveKind = LiveKind {
    kind: Fight::KIND,
    refresh: |call, _| {
        Box::pin(async {
            Ok(call.act(|tx| Box::pin(fights::older::follow(tx))).await?.map(|changed| follow(call, &changed)).into())
        })
    },
    show: |call, _, _| Box::pin(async { Ok(publish(call, &call.later().act(|tx| Box::pin(fights::show(tx))).await?)) }),
};

/// Answers with a change, calls on whoever is next, and brings the board up to date.
pub fn publish(call: &Call<'_>, changed: &Changed) -> Response {
    let now = &changed.board;
    let mut board_is_fresh = false;
    let mut news = view::news(changed);
    let mut private = changed.private.as_ref().map(|seen| board::private(seen, None));
    let answer = match &changed.news {
        News::Outdated => return view::outdated(now).into(),
        News::Ended | News::Withdrawn => {
            return Response::from(news)
                .and(rewrite(now.posted(), board::ended(now)))
                .and(rewrite(now.prompt(), view::turn_over()));
        }
        // Not everyone may be able to open the thread, so the board stays where it is.
        News::Shown if call.seat.channel != now.channel => return board::public(now).privately(true).into(),
        News::Started | News::Shown => {
            board_is_fresh = true;
            post_board(now, rewrite(now.posted(), view::board_moved()))
        }
        // Anyone can open a public answer to read the command's options, so this one is private.
        _ if changed.secret => news.take().or_else(|| private.take()).unwrap_or_else(view::done).privately(true).into(),
        _ if call.source().is_some() && call.source() == now.messages.board => {
            board_is_fresh = true;
            news = news.filter(|_| !matches!(changed.news, News::Joined(..)));
            Response::update(board::public(now))
        }
        // These answer a question, whose buttons go with it.
        News::Kept { .. } if call.source_is_private() => Response::update(view::done().privately(true)),
        News::Kept { .. } | News::Exchanged { .. } | News::ExchangeDeclined(_) => {
            Response::update(news.take().unwrap_or_default())
        }
        _ => Response::default(),
    };
    let mut response = answer
        .and(news)
        .and(changed.death_rolls.map(|scene| Response::show_anew(Live::of::<Scene>(scene))))
        .and(Vec::from_iter(changed.new_choices.iter().map(|choice| view::choice(now, choice))));
    if changed.turn_moved {
        let calls_someone = now.turn.is_some() || now.choices.is_empty();
        response =
            response.and(calls_someone.then(|| post_prompt(changed))).and(rewrite(now.prompt(), view::turn_over()));
    }
    response.and(redraw(now, board_is_fresh, REDRAWS)).and(private)
}

/// Shows what something other than a fight's own command has done to it.
pub fn follow(call: &Call<'_>, changed: &Changed) -> Response {
    if changed.turn_moved || matches!(changed.news, News::Shown | News::Withdrawn) {
        publish(call, changed)
    } else {
        rewrite(changed.board.posted(), board::public(&changed.board))
    }
}

fn post_board(shown: &Board, next: Response) -> Response {
    post(shown, board::public(shown), next, |message| Messages { board: Some(message), ..Messages::default() })
}

fn post_prompt(changed: &Changed) -> Response {
    let reply = view::prompt(&changed.board, &changed.skipped);
    post(&changed.board, reply, Response::default(), |message| Messages {
        prompt: Some(message),
        ..Messages::default()
    })
}

fn post(shown: &Board, reply: Reply, next: Response, role: fn(MessageId) -> Messages) -> Response {
    let shown = shown.clone();
    Response::post(reply, move |call, message| {
        Box::pin(async move { call.act(|tx| Box::pin(fights::posted(tx, &shown, role(message)))).await.map(|_| next) })
    })
}

/// A board that is deleted or out of reach is posted again.
fn redraw(shown: &Board, is_fresh: bool, tries: usize) -> Response {
    let drawing = match shown.posted() {
        _ if is_fresh => Response::default(),
        Some(place) => {
            Response::try_edit(place, board::public(shown), Response::default(), post_board(shown, Response::default()))
        }
        None => post_board(shown, Response::default()),
    };
    let shown = shown.clone();
    drawing.then(move |call| {
        Box::pin(async move {
            let latest = call.act(|tx| Box::pin(fights::posted(tx, &shown, Messages::default()))).await;
            let newer =
                latest.inspect_err(Failure::log).ok().filter(|latest| latest.version != shown.version && tries > 1);
            Ok(newer.map(|latest| redraw(&latest, false, tries - 1)).into())
        })
    })
}

fn rewrite(place: Option<(ChannelId, MessageId)>, reply: Reply) -> Response {
    place.map(|place| Response::edit(place, reply)).into()
}
