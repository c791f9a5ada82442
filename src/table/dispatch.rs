//! Actions in which a lower layer sets off a higher one. The lower returns what happened as an event, and
//! [`dispatch`] acts on it in the same transaction.

use crate::table::{
    AwayTurns, MessageId, Result, RollId, ShiftId, Tx, UserId, campaign,
    combat::{
        self, ShownScene,
        care::{self, DeathRollsDue},
        shown::AwaitedAction,
    },
    dispatch::turns::Passing,
    fights::{
        self, FightBoard, FightUpdate, TurnRef,
        turns::{self, RoundEnded},
    },
    nudges::{self, AwaitedPerson},
    rolls::{self, PushDecision, RollClosed, RollDecided, VisibleRoll},
    time::ElapsedTime,
    travel::{
        self,
        clock::{PassedTime, TimeJump},
        shift::{ShiftInput, ShiftProgress},
    },
};

enum TableEvent {
    RollDecided(Box<RollDecided>),
    RoundEnded(RoundEnded),
    TimePassed(ElapsedTime),
}

async fn dispatch(tx: &mut Tx<'_>, event: TableEvent) -> Result<DeathRollsDue> {
    match event {
        TableEvent::RollDecided(decided) => {
            super::vehicle_actions::repair::after_decision(tx, &decided.0.record).await?;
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
    if matches!(decision, PushDecision::Push(_)) {
        combat::turn::move_rolls::before_push(tx, &stored.record).await?;
    }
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
    let mut open = combat::status::open_hits(tx, &attacks, tx.is_referee()).await?;
    // Only someone with no sheet is still asked for a check by post, and the fight does not wait for that.
    open.retain(|scene| !tx.applies_at_once() || scene.waiting.iter().any(|(_, task)| *task != AwaitedAction::Check));
    if !open.is_empty()
        && let Some(board) = fights::public_board(tx).await?
    {
        return Ok(NextTurnOutcome::Held { board: Box::new(board), scenes: open });
    }
    Ok(NextTurnOutcome::Passed(Box::new(
        pass_turn(tx, pressed, if anyway { Passing::Anyway } else { Passing::Usual }).await?,
    )))
}

/// As [`next_turn`]. If only suppression checks hold the turn up, it passes once they are rolled, and this gives `None`.
pub async fn next_turn_after_checks(tx: &mut Tx<'_>, pressed: TurnRef) -> Result<Option<NextTurnOutcome>> {
    let outcome = next_turn(tx, Some(pressed), false).await?;
    if let NextTurnOutcome::Held { scenes, .. } = &outcome
        && scenes.iter().flat_map(|scene| &scene.waiting).all(|(_, task)| *task == AwaitedAction::Check)
    {
        return turns::ask_to_pass(tx).await.map(|()| None);
    }
    Ok(Some(outcome))
}

/// Passes the turn if that was asked for, and nothing holds it up any longer.
pub async fn next_turn_if_asked(tx: &mut Tx<'_>) -> Result<Option<FightUpdate>> {
    match turns::attacks_before_asked_pass(tx).await? {
        Some(attacks) if combat::status::open_hits(tx, &attacks, false).await?.is_empty() => {
            pass_turn(tx, None, Passing::AsAsked).await.map(Some)
        }
        _ => Ok(None),
    }
}

pub enum AwayOutcome {
    TurnPassed(Box<FightUpdate>),
    /// Those whom play now waits for in the player's place.
    StandIns(Vec<AwaitedPerson>),
}

/// If the player's turns are to be skipped and they are up, the turn passes.
pub async fn set_away(tx: &mut Tx<'_>, player: UserId, away: Option<AwayTurns>) -> Result<AwayOutcome> {
    let before = nudges::awaited(tx).await?;
    campaign::set_away(tx, player, away)?;
    if let Some(attacks) = turns::attacks_before_skipping(tx, player).await?
        && combat::status::open_hits(tx, &attacks, false).await?.is_empty()
    {
        return Ok(AwayOutcome::TurnPassed(Box::new(pass_turn(tx, None, Passing::AsAsked).await?)));
    }
    let mut awaited = nudges::awaited(tx).await?;
    awaited.retain(|person| away.is_some() && before.iter().all(|earlier| earlier.user != person.user));
    Ok(AwayOutcome::StandIns(awaited))
}

async fn pass_turn(tx: &mut Tx<'_>, pressed: Option<TurnRef>, passing: Passing) -> Result<FightUpdate> {
    let (mut changed, ended) = turns::next(tx, pressed, passing).await?;
    if let Some(ended) = ended {
        let due = dispatch(tx, TableEvent::RoundEnded(ended)).await?;
        if let Some(request) = due.request {
            fights::links::note_death_rolls(tx, request).await?;
        }
        changed.death_rolls = due.request;
        changed.private = due.private;
    }
    Ok(changed)
}

pub async fn pass_time(tx: &mut Tx<'_>, jump: TimeJump) -> Result<(PassedTime, DeathRollsDue)> {
    let passed = travel::clock::pass(tx, jump).await?;
    let due = dispatch(tx, TableEvent::TimePassed(passed.elapsed)).await?;
    Ok((passed, due))
}

/// Every tap and ruling in a shift of travel passes through here.
pub async fn advance_shift(
    tx: &mut Tx<'_>,
    pressed: Option<ShiftId>,
    input: ShiftInput<'_>,
) -> Result<(ShiftProgress, DeathRollsDue)> {
    let progress = travel::shift::advance(tx, pressed, input).await?;
    let due = match &progress {
        ShiftProgress::Ended(ended) => dispatch(tx, TableEvent::TimePassed(ended.elapsed)).await?,
        ShiftProgress::Waiting { .. } => DeathRollsDue::default(),
    };
    Ok((progress, due))
}
