//! Actions in which a lower layer sets off a higher one. The lower returns what happened as an event, and
//! [`dispatch`] acts on it in the same transaction.

use crate::table::{
    MessageId, Result, RollId, Tx,
    combat::{
        self, ShownScene,
        care::{self, DeathRollsDue},
    },
    fights::{
        self, FightBoard, FightUpdate, TurnRef,
        turns::{self, RoundEnded},
    },
    rolls::{self, PushDecision, RollClosed, RollDecided, VisibleRoll},
    time::{self, CampaignTime, ElapsedTime},
};

enum TableEvent {
    RollDecided(Box<RollDecided>),
    RoundEnded(RoundEnded),
    TimePassed(ElapsedTime),
}

async fn dispatch(tx: &mut Tx<'_>, event: TableEvent) -> Result<DeathRollsDue> {
    match event {
        TableEvent::RollDecided(decided) => {
            combat::after_decision(tx, *decided).await.map(|()| DeathRollsDue::default())
        }
        TableEvent::RoundEnded(RoundEnded) => care::end_of_round(tx).await,
        TableEvent::TimePassed(elapsed) => care::after_time(tx, elapsed).await,
    }
}

/// Every push and Keep passes through here. A closed roll comes back as it is, with the reason.
pub async fn decide(
    tx: &mut Tx<'_>,
    id: RollId,
    decision: PushDecision<'_>,
) -> Result<(VisibleRoll, Option<RollClosed>)> {
    let stored = rolls::load_for_decision(tx, id).await?;
    combat::before_decision(tx, &stored.record).await?;
    let (rolled, outcome) = rolls::decide(tx, stored, decision).await?;
    match outcome {
        Ok(decided) => dispatch(tx, TableEvent::RollDecided(Box::new(decided))).await.map(|_| (rolled, None)),
        Err(closed) => Ok((rolled, Some(closed))),
    }
}

/// The roll that a reaction to a message would push.
pub async fn roll_in_message(tx: &Tx<'_>, message: MessageId) -> Result<Option<RollId>> {
    match rolls::in_message(tx, message).await? {
        Some(roll) => Ok(Some(roll)),
        None => combat::open_roll_in(tx, message).await,
    }
}

pub enum NextTurnOutcome {
    Passed(Box<FightUpdate>),
    /// The turn has not passed, since these attacks are still open.
    Held {
        board: Box<FightBoard>,
        scenes: Vec<ShownScene>,
    },
}

/// Passes the turn. Without `anyway`, an attack that is still open holds it back.
pub async fn next_turn(tx: &mut Tx<'_>, pressed: Option<TurnRef>, anyway: bool) -> Result<NextTurnOutcome> {
    let attacks = if anyway { Vec::new() } else { turns::attacks_before_next(tx, pressed).await? };
    let open = combat::status::open_hits(tx, &attacks).await?;
    if !open.is_empty()
        && let Some(board) = fights::public_board(tx).await?
    {
        return Ok(NextTurnOutcome::Held { board: Box::new(board), scenes: open });
    }
    let (mut changed, ended) = turns::next(tx, pressed, anyway).await?;
    if let Some(ended) = ended {
        let due = dispatch(tx, TableEvent::RoundEnded(ended)).await?;
        changed.death_rolls = due.request;
        changed.private = due.private;
    }
    Ok(NextTurnOutcome::Passed(Box::new(changed)))
}

pub async fn pass_time(tx: &mut Tx<'_>, elapsed: ElapsedTime) -> Result<(CampaignTime, DeathRollsDue)> {
    let elapsed = time::pass(tx, elapsed).await?;
    let due = dispatch(tx, TableEvent::TimePassed(elapsed)).await?;
    Ok((time::now(tx).await?, due))
}
