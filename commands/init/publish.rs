//! Which messages a change to a fight brings, and in what order.

use super::{board, view};
use crate::{
    commands::{Call, Done, Failure, message::Reply},
    table::{
        ChannelId, MessageId, Seat,
        fights::{self, Changed, Messages, News},
    },
};

/// How often the board is drawn again when changes overtake each other.
const REDRAWS: usize = 3;

/// Answers with a change, calls on whoever is next, and brings the board up to date.
pub async fn publish(call: &Call<'_>, changed: &Changed) -> Done {
    let now = &changed.board;
    let (mut new, mut board_is_fresh) = (Messages::default(), false);
    let mut news = view::news(changed);
    let mut private = changed.private.as_ref().map(|seen| board::private(seen, None));
    match &changed.news {
        News::Unfinished(scenes) => return call.answer(&view::unfinished(now, scenes, call.seat.channel)).await,
        News::Outdated => return call.answer(&view::outdated(now)).await,
        News::Ended | News::Withdrawn => {
            call.answer_all(Vec::from_iter(news)).await?;
            rewrite(call, now.posted(), &board::ended(now)).await;
            rewrite(call, now.prompt(), &view::turn_over()).await;
            return Ok(());
        }
        // Not everyone may be able to open the thread, so the board stays where it is.
        News::Shown if call.seat.channel != now.channel => {
            return call.answer(&board::public(now).privately(true)).await;
        }
        News::Started | News::Shown => {
            (new.board, board_is_fresh) = (call.send(&board::public(now)).await?, true);
            rewrite(call, now.posted(), &view::board_moved()).await;
        }
        // Anyone can open a public answer to read the command's options, so this one is private.
        _ if changed.secret => {
            let answer = news.take().or_else(|| private.take()).unwrap_or_else(view::done);
            call.answer(&answer.privately(true)).await?;
        }
        _ if call.source().is_some() && call.source() == now.messages.board => {
            call.update(&board::public(now)).await?;
            board_is_fresh = true;
            news = news.filter(|_| !matches!(changed.news, News::Joined(..)));
        }
        // These answer a question, whose buttons go with it.
        News::Kept { .. } if call.source_is_private() => call.update(&view::done().privately(true)).await?,
        News::Kept { .. } | News::Exchanged { .. } | News::ExchangeDeclined(_) => {
            call.update(&news.take().unwrap_or_default()).await?;
        }
        _ => {}
    }

    if let Some(news) = news {
        call.answer(&news).await?;
    }
    if let Some(scene) = changed.death_rolls {
        crate::commands::combat::post_stored(call, scene).await?;
    }
    for choice in &changed.new_choices {
        call.answer(&view::choice(now, choice)).await?;
    }
    if changed.turn_moved {
        if now.turn.is_some() || now.choices.is_empty() {
            new.prompt = call.send(&view::prompt(now, &changed.skipped)).await?;
        }
        rewrite(call, now.prompt(), &view::turn_over()).await;
    }
    redraw(call, changed, new, board_is_fresh).await?;
    call.answer_all(Vec::from_iter(private)).await
}

/// Redraws the board, if there is one, after something that it shows changed on a sheet.
pub async fn refresh_board(call: &Call<'_>) {
    let seat = call.later();
    if let Some(changed) = call.quietly(&seat, |tx| Box::pin(fights::older::follow(tx))).await.flatten() {
        follow(call, &changed).await;
    }
}

/// `changes` is what the undo has done to this channel's fight.
pub async fn refresh_undone(call: &Call<'_>, changes: &[Changed]) {
    if changes.is_empty() {
        refresh_board(call).await;
    }
    for changed in changes {
        follow(call, changed).await;
    }
}

/// Shows what something other than a fight's own command has done to it.
async fn follow(call: &Call<'_>, changed: &Changed) {
    if changed.turn_moved || matches!(changed.news, News::Shown | News::Withdrawn) {
        _ = Box::pin(publish(call, changed)).await.inspect_err(Failure::log);
    } else {
        let reply = board::public(&changed.board);
        rewrite(call, changed.board.posted().filter(|&(_, board)| !call.shows(board, &reply)), &reply).await;
    }
}

async fn redraw(call: &Call<'_>, changed: &Changed, mut new: Messages, mut fresh: bool) -> Done {
    let (seat, mut shown) = (call.seat.afterwards(changed.board.campaign), changed.board.clone());
    for _ in 0..REDRAWS {
        let reply = board::public(&shown);
        // A board that is deleted or out of reach is posted again.
        if !fresh && !rewrite(call, shown.posted(), &reply).await {
            new.board = call.send(&reply).await?;
        }
        match call.quietly(&seat, |tx| Box::pin(fights::posted(tx, &shown, new))).await {
            Some(latest) if latest.version != shown.version => {
                (shown, new, fresh) = (latest, Messages::default(), false)
            }
            _ => break,
        }
    }
    Ok(())
}

/// Rewrites an earlier message if there is one and Discord allows, and says whether it did.
async fn rewrite(call: &Call<'_>, message: Option<(ChannelId, MessageId)>, reply: &Reply) -> bool {
    match message {
        Some((channel, message)) if channel == call.seat.channel => call.refresh(message, reply).await,
        // An interaction does not say what the bot may do in a thread's parent, or in its threads.
        Some((channel, message)) => {
            let seat = Seat { channel, ..call.later() };
            Call { app: call.app, seat, permissions: None, exchange: None }.refresh(message, reply).await
        }
        None => false,
    }
}
