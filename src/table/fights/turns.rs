//! Passing the turn, and taking that back.

use serde::{Deserialize, Serialize};

use super::{EntryMember, Fight, FightEntry, FightNews, FightRefusal, FightUpdate, OpenFight, TurnRef, cards};
use crate::{
    rules::{
        combat::mark::{CombatantState, MarkLabel},
        initiative::{FightMoment, TurnOrder},
    },
    table::{AwayTurns, Result, SceneId, Tx, UserId, fights::ActorNumber},
};

/// In a classic game, freezes can keep everyone in sight from acting for several rounds of two actions each.
const MAX_SKIPS_PER_ENTRY: usize = 20;

/// Why a turn was passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SkipReason {
    Away,
    #[serde(untagged)]
    State(CombatantState),
}

impl FightEntry {
    pub(super) fn is_out_of_action(&self, now: FightMoment) -> bool {
        self.members.iter().all(|member| member.is_down(now))
    }

    fn is_skipped_while_away(&self, tx: &Tx<'_>) -> bool {
        !self.npc && tx.settings.away.get(&self.owner.id) == Some(&AwayTurns::Skipped)
    }

    /// The state that makes the entry lose its turn, if none of its members can act.
    fn skip_reason(&self, now: FightMoment) -> Option<CombatantState> {
        let all = |test: fn(&EntryMember, FightMoment) -> bool| self.members.iter().all(|member| test(member, now));
        let reasons = [
            (all(|member, now| member.has(CombatantState::Dead, now)), CombatantState::Dead),
            (all(EntryMember::is_down), CombatantState::Incapacitated),
            (
                all(|member, now| member.is_down(now) || member.has(CombatantState::Suppressed, now)),
                CombatantState::Suppressed,
            ),
        ];
        reasons.into_iter().find_map(|(holds, mark)| holds.then_some(mark))
    }
}

impl Fight {
    /// Passes over the dead, the incapacitated, the suppressed, the absent and the hidden. Suppression ends with the
    /// turn that it costs.
    pub(super) fn skip(&mut self, tx: &mut Tx<'_>) -> Vec<(ActorNumber, SkipReason)> {
        let mut skipped = Vec::new();
        for _ in 0..MAX_SKIPS_PER_ENTRY * self.entries.len() {
            let (now, acting) = self.turn();
            let passes_hidden = self.must_pass_hidden();
            let among_hidden = !passes_hidden && self.acting().is_some_and(|entry| entry.hidden);
            let may_act =
                |entry: &&FightEntry| if among_hidden { entry.hidden } else { self.takes_turns_in_sight(entry) };
            let anyone_able = self
                .entries
                .iter()
                .filter(may_act)
                .any(|entry| !entry.is_out_of_action(now) && !entry.is_skipped_while_away(tx));
            let Some(entry) = self.entries.iter_mut().find(|entry| Some(entry.actor) == acting) else { break };
            for mark in entry
                .members
                .iter_mut()
                .flat_map(|member| &mut member.marks)
                .filter(|mark| mark.label == MarkLabel::State(CombatantState::Suppressed))
            {
                mark.until.get_or_insert(FightMoment { beat: now.beat + 1, ..now });
            }
            let away = entry.is_skipped_while_away(tx).then_some(SkipReason::Away);
            let skip_reason = entry.skip_reason(now).map(SkipReason::State).or(away);
            entry.waiting_turn = (passes_hidden && skip_reason.is_none()).then_some(now.round);
            if !passes_hidden {
                let Some(why) = skip_reason.filter(|_| anyone_able) else { break };
                skipped.extend(Some((entry.actor, why)).filter(|skip| !entry.hidden && !skipped.contains(skip)));
            }
            self.order.get_mut().advance(tx.settings.rules, &mut *tx.dice);
        }
        skipped
    }
}

impl OpenFight {
    pub(super) fn is_outdated(&self, pressed: Option<TurnRef>) -> bool {
        pressed.is_some_and(|pressed| pressed.step != self.fight.step)
    }

    /// Refuses unless the caller is acting or runs the fight.
    pub(super) fn need_turn(&self, tx: &Tx<'_>) -> Result<()> {
        match self.fight.private_board(tx) {
            board if board.round == 0 && board.setup.is_some() => Err(FightRefusal::NotBegun.into()),
            board if board.round == 0 => Err(FightRefusal::NotDealt.into()),
            board => match (board.turn, board.choices.into_iter().next()) {
                (Some(turn), _) if turn.owner == tx.caller.person.id || self.fight.is_run_by(tx) => Ok(()),
                (Some(turn), _) => Err(FightRefusal::NotYourTurn(Box::new(turn)).into()),
                (None, Some(choice)) => Err(FightRefusal::AwaitingChoice { name: choice.name }.into()),
                (None, None) if board.setup.is_some() => Err(FightRefusal::NobodyAble.into()),
                (None, None) => Err(FightRefusal::NobodyIn.into()),
            },
        }
    }
}

/// The event of a round's end.
#[must_use]
pub(in crate::table) struct RoundEnded;

/// The attacks to check before this press passes the turn. Empty if the press would not pass it.
pub(in crate::table) async fn attacks_before_next(tx: &Tx<'_>, pressed: Option<TurnRef>) -> Result<Vec<SceneId>> {
    let open = OpenFight::load(tx, pressed.map(|pressed| pressed.fight)).await?;
    Ok(if open.is_outdated(pressed) || open.need_turn(tx).is_err() { Vec::new() } else { open.fight.attacks })
}

/// Has the turn pass once the checks that hold it up are rolled. The caller must be allowed to pass it.
pub(in crate::table) async fn ask_to_pass(tx: &mut Tx<'_>) -> Result<()> {
    let open = OpenFight::load(tx, None).await?;
    open.need_turn(tx)?;
    Ok(tx.put(tx.fight_channel, &Fight { is_pass_asked: true, ..open.fight })?)
}

/// The attacks to check before the turn passes as was asked. `None` if that was not asked.
pub(in crate::table) async fn attacks_before_asked_pass(tx: &Tx<'_>) -> Result<Option<Vec<SceneId>>> {
    Ok(tx.get::<Fight>(tx.fight_channel).await?.filter(|fight| fight.is_pass_asked).map(|fight| fight.attacks))
}

/// The attacks to check before the turn passes over a player who has gone away. `None` if it is not to.
pub(in crate::table) async fn attacks_before_skipping(tx: &Tx<'_>, player: UserId) -> Result<Option<Vec<SceneId>>> {
    let is_up = |fight: &Fight| {
        let has_others = fight.entries.iter().any(|entry| !entry.hidden && !entry.is_skipped_while_away(tx));
        has_others && fight.acting().is_some_and(|entry| entry.owner.id == player && entry.is_skipped_while_away(tx))
    };
    Ok(Fight::here(tx).await?.filter(is_up).map(|fight| fight.attacks))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::table) enum Passing {
    Usual,
    /// The attacks that are still open no longer hold up any turn.
    Anyway,
    /// Someone who may pass the turn has asked for it, so the caller need not be allowed to.
    AsAsked,
}

pub(in crate::table) async fn next(
    tx: &mut Tx<'_>,
    pressed: Option<TurnRef>,
    passing: Passing,
) -> Result<(FightUpdate, Option<RoundEnded>)> {
    let mut open = OpenFight::load(tx, pressed.map(|pressed| pressed.fight)).await?;
    if open.is_outdated(pressed) {
        return Ok((open.unchanged(tx, FightNews::Outdated), None));
    }
    // Whoever runs the fight can skip a choice that holds up the deal.
    if let (None, Some(choice), true) = (open.turn.1, open.choices.first(), open.fight.is_run_by(tx))
        && let Some([lower, _]) = choice.cards
    {
        return Ok((cards::keep(tx, open.fight.id, choice.actor, lower).await?, None));
    }
    if passing != Passing::AsAsked {
        open.need_turn(tx)?;
    }
    if passing == Passing::Anyway {
        open.fight.attacks.clear();
    }
    open.fight.order.get_mut().advance(tx.settings.rules, &mut *tx.dice);
    open.fight.passed_by = (passing != Passing::AsAsked).then_some(tx.caller.person.id);
    let called = open.fight.called;
    let changed = open.save(tx, FightNews::Passed)?;
    let ended = changed.board.round.saturating_sub(1);
    let Some(mut fight) = Fight::here(tx).await?.filter(|_| ended > called) else { return Ok((changed, None)) };
    fight.called = ended;
    tx.put(tx.fight_channel, &fight)?;
    Ok((changed, Some(RoundEnded)))
}

pub async fn back(tx: &mut Tx<'_>, pressed: Option<TurnRef>) -> Result<FightUpdate> {
    let mut open = OpenFight::load(tx, pressed.map(|pressed| pressed.fight)).await?;
    if open.is_outdated(pressed) {
        return Ok(open.unchanged(tx, FightNews::Outdated));
    }
    if open.fight.passed_by.take() != Some(tx.caller.person.id) && !open.fight.is_run_by(tx) {
        open.need_turn(tx)?;
    }
    let cards = |fight: &Fight, tx: &Tx<'_>| {
        let mut places = fight.order.cards().map(TurnOrder::places).unwrap_or_default();
        places.retain(|place| fight.entry(place.actor).is_some_and(|entry| entry.is_seen_by(tx)));
        Vec::from_iter(places.iter().map(|place| (place.actor, place.number)))
    };
    let held = cards(&open.fight, tx);
    loop {
        if !open.fight.order.get_mut().back(&mut *tx.dice) {
            return Err(FightRefusal::NoEarlierTurn.into());
        }
        let (now, acting) = open.fight.turn();
        let passes_hidden = open.fight.must_pass_hidden();
        let Some(entry) = open.fight.entries.iter_mut().find(|entry| Some(entry.actor) == acting) else { break };
        entry.waiting_turn = None;
        if !passes_hidden && entry.skip_reason(now).is_none() {
            break;
        }
    }
    // Going back past a deal changes everyone's cards, which is not a player's to do.
    if cards(&open.fight, tx) != held {
        open.fight.need_runner(tx)?;
    }
    open.save(tx, FightNews::TakenBack)
}
