//! Passing the turn, and taking that back.

use super::{Changed, FightRefusal, News, Open, Pressed, cards};
use crate::table::{Result, Tx};

impl Open {
    pub(super) fn is_outdated(&self, pressed: Option<Pressed>) -> bool {
        pressed.is_some_and(|pressed| pressed.step != self.fight.step)
    }

    /// Whoever is acting, or runs the fight.
    pub(super) fn need_turn(&self, tx: &Tx<'_>) -> Result<()> {
        match self.unchanged(tx, News::Shown).board {
            board if board.round == 0 => Err(FightRefusal::NotDealt.into()),
            board => match (board.turn, board.choices.into_iter().next()) {
                (Some(turn), _) if turn.owner == tx.seat.who.id || self.fight.is_run_by(tx) => Ok(()),
                (Some(turn), _) => Err(FightRefusal::NotYourTurn(turn).into()),
                (None, Some(choice)) => Err(FightRefusal::AwaitingChoice(choice.name).into()),
                (None, None) => Err(FightRefusal::NobodyIn.into()),
            },
        }
    }
}

pub async fn next(tx: &mut Tx<'_>, pressed: Option<Pressed>) -> Result<Changed> {
    let mut open = Open::load(tx, pressed.map(|it| it.fight)).await?;
    if open.is_outdated(pressed) {
        return Ok(open.unchanged(tx, News::Outdated));
    }
    // Whoever runs the fight can skip a choice that holds up the deal.
    if let (None, Some(choice), true) = (open.turn.1, open.choices.first(), open.fight.is_run_by(tx)) {
        return cards::keep(tx, open.fight.id, choice.actor, choice.cards[0]).await;
    }
    open.need_turn(tx)?;
    open.fight.order.get_mut().advance(tx.settings.rules, &mut *tx.dice);
    open.fight.passed_by = Some(tx.seat.who.id);
    open.save(tx, News::Passed)
}

pub async fn back(tx: &mut Tx<'_>, pressed: Option<Pressed>) -> Result<Changed> {
    let mut open = Open::load(tx, pressed.map(|it| it.fight)).await?;
    if open.is_outdated(pressed) {
        return Ok(open.unchanged(tx, News::Outdated));
    }
    if open.fight.passed_by.take() != Some(tx.seat.who.id) && !open.fight.is_run_by(tx) {
        open.need_turn(tx)?;
    }
    let places = open.fight.order.get().places();
    if !open.fight.order.get_mut().back(&mut *tx.dice) {
        return Err(FightRefusal::NothingToUndo.into());
    }
    // Undoing a deal lets it be drawn again, which is not a player's to do.
    if open.fight.order.get().places() != places {
        open.fight.need_runner(tx)?;
    }
    open.save(tx, News::TakenBack)
}
