//! Actions in which a lower layer sets off a higher one. The lower returns what happened as an event, and
//! [`dispatch`] acts on it in the same transaction.

use crate::table::{
    Id, MessageId, Result, Tx,
    combat::{
        self, Shown,
        care::{self, DeathRollsDue},
    },
    fights::{
        self, Board, Changed, Pressed,
        turns::{self, RoundEnded},
    },
    rolls::{self, Closed, Decided, Decision, Rolled},
    time::{self, Elapsed, Time},
};

enum Event {
    RollDecided(Box<Decided>),
    RoundEnded(RoundEnded),
    TimePassed(Elapsed),
}

async fn dispatch(tx: &mut Tx<'_>, event: Event) -> Result<DeathRollsDue> {
    match event {
        Event::RollDecided(decided) => combat::after_decision(tx, *decided).await.map(|()| DeathRollsDue::default()),
        Event::RoundEnded(RoundEnded) => care::end_of_round(tx).await,
        Event::TimePassed(elapsed) => care::after_time(tx, elapsed).await,
    }
}

/// Every push and Keep passes through here. A closed roll comes back as it is, with the reason.
pub async fn decide(tx: &mut Tx<'_>, id: Id, decision: Decision<'_>) -> Result<(Rolled, Option<Closed>)> {
    let stored = rolls::to_decide(tx, id).await?;
    combat::before_decision(tx, &stored.record).await?;
    let (rolled, outcome) = rolls::decide(tx, stored, decision).await?;
    match outcome {
        Ok(decided) => dispatch(tx, Event::RollDecided(Box::new(decided))).await.map(|_| (rolled, None)),
        Err(closed) => Ok((rolled, Some(closed))),
    }
}

/// The roll that a reaction to a message would push.
pub async fn roll_in_message(tx: &Tx<'_>, message: MessageId) -> Result<Option<Id>> {
    match rolls::in_message(tx, message).await? {
        Some(roll) => Ok(Some(roll)),
        None => combat::open_roll_in(tx, message).await,
    }
}

pub enum Next {
    Passed(Box<Changed>),
    /// The turn has not passed, since these attacks are still open.
    Held(Box<Board>, Vec<Shown>),
}

/// While a hit is still open, it only says so, unless `anyway`.
pub async fn next_turn(tx: &mut Tx<'_>, pressed: Option<Pressed>, anyway: bool) -> Result<Next> {
    let attacks = if anyway { Vec::new() } else { turns::attacks_before_next(tx, pressed).await? };
    let open = combat::status::open_hits(tx, &attacks).await?;
    if !open.is_empty()
        && let Some(board) = fights::public_board(tx).await?
    {
        return Ok(Next::Held(Box::new(board), open));
    }
    let (mut changed, ended) = turns::next(tx, pressed, anyway).await?;
    if let Some(ended) = ended {
        let due = dispatch(tx, Event::RoundEnded(ended)).await?;
        changed.death_rolls = due.request;
        changed.private = due.private;
    }
    Ok(Next::Passed(Box::new(changed)))
}

pub async fn pass_time(tx: &mut Tx<'_>, elapsed: Elapsed) -> Result<(Time, DeathRollsDue)> {
    let elapsed = time::pass(tx, elapsed).await?;
    let due = dispatch(tx, Event::TimePassed(elapsed)).await?;
    Ok((time::now(tx).await?, due))
}
