//! The turns and death rolls of hidden NPCs. The board never waits for them: they wait in the private view.

use super::{Fight, FightBoard, FightEntry, FightNews, FightRefusal, OpenFight, links::CombatantRef};
use crate::{
    rules::initiative::ActorNumber,
    table::{CharacterId, FightId, Result, Tx},
};

/// Something that waits for whoever plays an entry that is or was hidden.
#[derive(Clone, Debug)]
pub struct WaitingHiddenTask {
    pub actor: ActorNumber,
    pub name: String,
    pub task: HiddenTask,
}

#[derive(Clone, Copy, Debug)]
pub enum HiddenTask {
    Turn {
        round: u32,
        /// For playing the turn by its buttons, if it has a sheet of the fourth edition or is on the map.
        control: Option<super::panels::ActorControl>,
    },
    /// `number` is the member's within a group.
    DeathRolls { number: Option<u32>, count: u32 },
}

impl Fight {
    /// Whether the board can pass to this entry.
    pub(super) fn takes_turns_in_sight(&self, entry: &FightEntry) -> bool {
        !entry.hidden && self.order.countdown().is_none_or(|order| order.is_able(entry.actor))
    }

    /// Whether a hidden entry has the turn, though there is someone in sight to pass it to.
    pub(super) fn must_pass_hidden(&self) -> bool {
        self.acting().is_some_and(|entry| entry.hidden)
            && self.entries.iter().any(|entry| self.takes_turns_in_sight(entry))
    }

    /// The caller's entries whose turns wait, the earliest first.
    pub(super) fn waiting_turns(&self, tx: &Tx<'_>) -> Vec<(&FightEntry, u32)> {
        let own = self.entries.iter().filter(|entry| entry.is_played_by(tx));
        let mut turns = Vec::from_iter(own.filter_map(|entry| Some((entry, entry.waiting_turn?))));
        if turns.len() > 1 {
            let places = self.order.get().places();
            turns.sort_by_key(|(entry, round)| (*round, places.iter().position(|place| place.actor == entry.actor)));
        }
        turns
    }

    pub(super) fn waiting_for(&self, tx: &Tx<'_>) -> Vec<WaitingHiddenTask> {
        let turn = |(entry, round): (&FightEntry, u32)| WaitingHiddenTask {
            actor: entry.actor,
            name: entry.name.clone(),
            task: HiddenTask::Turn {
                round,
                control: (entry.sheets().next().is_some() && self.plays_with_sheets()
                    || self.setup().is_none() && self.is_placed(entry))
                .then(|| self.control_for(tx, entry)),
            },
        };
        let mut waiting = Vec::from_iter(self.waiting_turns(tx).into_iter().map(turn));
        for entry in self.entries.iter().filter(|_| tx.is_referee()) {
            waiting.extend(entry.members.iter().filter(|member| member.death_rolls > 0).map(|member| {
                WaitingHiddenTask {
                    actor: entry.actor,
                    name: entry.member_name(member),
                    task: HiddenTask::DeathRolls { number: member.number, count: member.death_rolls },
                }
            }));
        }
        waiting
    }

    /// The caller's private board, if a hidden turn, shot or death roll waits for them.
    pub(super) fn private_news(&self, tx: &Tx<'_>) -> Option<FightBoard> {
        let has_turn = self.acting().is_some_and(|entry| entry.hidden && entry.is_seen_by(tx));
        let has_shot = self.overwatch_offers(tx, true).iter().any(|offer| offer.hidden);
        (has_turn || has_shot || !self.waiting_for(tx).is_empty()).then(|| self.private_board(tx))
    }
}

/// The caller's private board in this channel, if a hidden turn or death roll waits for them.
pub(in crate::table) async fn private_news(tx: &Tx<'_>) -> Result<Option<FightBoard>> {
    Ok(Fight::here(tx).await?.and_then(|fight| fight.private_news(tx)))
}

/// Marks a waiting turn as played, if it still waits, and returns the private view.
pub async fn finish_turn(tx: &mut Tx<'_>, fight: FightId, actor: ActorNumber, round: u32) -> Result<FightBoard> {
    let mut open = OpenFight::load(tx, Some(fight)).await?;
    let waits =
        |entry: &&mut FightEntry| entry.actor == actor && entry.waiting_turn == Some(round) && entry.is_played_by(tx);
    if let Some(entry) = open.fight.entries.iter_mut().find(waits) {
        entry.waiting_turn = None;
        open.save(tx, FightNews::OrderUpdated)?;
    }
    super::private_board(tx, Some(fight)).await
}

/// Takes one of the death rolls that are due off the list, and returns whose sheet is to make it.
pub(in crate::table) async fn take_death_roll(
    tx: &mut Tx<'_>,
    id: FightId,
    actor: ActorNumber,
    number: Option<u32>,
) -> Result<CharacterId> {
    tx.require_referee()?;
    let fight = OpenFight::load(tx, Some(id)).await?.fight;
    let mut members = fight.entry(actor).into_iter().flat_map(|entry| &entry.members);
    let member = members.find(|member| member.number == number && member.death_rolls > 0);
    let sheet = member.and_then(|member| member.sheet).ok_or(FightRefusal::NoDeathRollDue)?;
    CombatantRef::new(tx.fight_channel, id, actor, number).change_death_rolls(tx, |due| due.saturating_sub(1)).await?;
    Ok(sheet)
}
