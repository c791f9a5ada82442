//! The actions that combatants have taken, and the states that an action ends.

use serde::{Deserialize, Serialize};

use super::{
    EntryMember, Fight, FightChangeKind,
    effects::FightEffect,
    links::{self, Combatant, CombatantRef},
};
use crate::{
    rules::{
        combat::{
            actions::{ActionsLeft, CombatAction},
            mark::{CombatantState, MarkLabel},
        },
        options::is_default,
    },
    table::{CharacterId, Result, Tx, fights::FightMoment},
};

/// Of each list in an [`ActionLog`].
const KEPT: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::table) struct ActionLog {
    /// Each with its round. The round before stays, so that Back finds it.
    taken: Vec<(u32, CombatAction)>,
    /// The incapacitated on whom they have tried first aid or a rally.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) tried: Vec<(CharacterId, CombatAction)>,
}

impl ActionLog {
    pub(super) fn in_round(&self, round: u32) -> Vec<CombatAction> {
        self.taken.iter().filter(|(taken_in, _)| *taken_in == round).map(|(_, action)| *action).collect()
    }

    pub(super) fn forget_round(&mut self, round: u32) {
        self.taken.retain(|(taken_in, _)| *taken_in != round);
    }

    fn add(&mut self, round: u32, actions: &[CombatAction]) {
        self.taken.retain(|(taken_in, _)| taken_in + 1 >= round);
        self.taken.extend(actions.iter().map(|&action| (round, action)));
        self.taken.drain(..self.taken.len().saturating_sub(KEPT));
    }
}

/// Of a group, the member for whom this is lowest acts next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ActingOrder {
    pub is_down: bool,
    /// They were suppressed before this turn began. Suppression during a turn costs the next one.
    pub loses_turn: bool,
    /// They have no slow action left, or have gone into overwatch.
    pub is_done: bool,
    is_suppressed: bool,
}

impl EntryMember {
    pub(super) fn acting_order(&self, now: FightMoment) -> ActingOrder {
        let taken = self.actions.in_round(now.round);
        let suppression =
            self.active_marks(now).find(|mark| mark.label == MarkLabel::State(CombatantState::Suppressed));
        ActingOrder {
            is_down: self.is_down(now),
            loses_turn: suppression.as_ref().is_some_and(|mark| mark.until.is_some()),
            is_done: !ActionsLeft::after(&taken).has_slow() || taken.last() == Some(&CombatAction::Overwatch),
            is_suppressed: suppression.is_some(),
        }
    }
}

impl Fight {
    pub(super) fn counts_actions(&self, tx: &Tx<'_>) -> bool {
        !tx.settings.ignore_actions && self.setup().is_none() && self.turn().0.round > 0
    }
}

/// `change` gets the present round. It is journalled, so it can be undone.
async fn change_log<T>(
    tx: &mut Tx<'_>,
    who: CombatantRef,
    change: impl FnOnce(&mut ActionLog, u32) -> T,
) -> Result<Option<T>> {
    let Some(mut fight) = who.load_fight(tx).await? else { return Ok(None) };
    let round = fight.turn().0.round;
    let Some(member) = who.member_in(&mut fight).filter(|_| round > 0) else { return Ok(None) };
    tx.journal.record_effect(&FightEffect::Acted(who, member.actions.clone()));
    let outcome = change(&mut member.actions, round);
    fight.entries.iter_mut().filter(|entry| entry.actor == who.actor).for_each(|entry| entry.panel.outdate());
    // Cards are exchanged before acting.
    if fight.turn().1 == Some(who.actor) {
        fight.asked = None;
    }
    who.store_fight(tx, fight)?;
    Ok(Some(outcome))
}

/// Spends actions, which ends aim and overwatch. Returns what is left, if actions are counted.
pub(in crate::table) async fn take(
    tx: &mut Tx<'_>,
    who: CombatantRef,
    actions: &[CombatAction],
) -> Result<Option<ActionsLeft>> {
    who.unmark(tx, &CombatantState::READY_TO_FIRE).await?;
    let left = change_log(tx, who, |log, round| {
        log.add(round, actions);
        ActionsLeft::after(&log.in_round(round))
    });
    Ok(left.await?.filter(|_| !tx.settings.ignore_actions))
}

async fn with_sheet(tx: &Tx<'_>, sheet: CharacterId) -> Result<Option<CombatantRef>> {
    let found = links::combatants(tx).await?.into_iter().find(|combatant| combatant.sheet == Some(sheet));
    Ok(found.map(|combatant| combatant.combatant_ref))
}

/// As [`take`], for a character who may be in this channel's fight.
pub(in crate::table) async fn take_for_sheet(
    tx: &mut Tx<'_>,
    sheet: CharacterId,
    action: CombatAction,
) -> Result<Option<ActionsLeft>> {
    match with_sheet(tx, sheet).await? {
        Some(who) => take(tx, who, &[action]).await,
        None => Ok(None),
    }
}

/// Makes the character's latest slow reload a fast one.
pub(in crate::table) async fn speed_up_reload(tx: &mut Tx<'_>, sheet: CharacterId) -> Result<()> {
    let Some(who) = with_sheet(tx, sheet).await? else { return Ok(()) };
    let speed_up = |log: &mut ActionLog, _: u32| {
        if let Some((_, action)) = log.taken.iter_mut().rfind(|(_, action)| *action == CombatAction::Reload) {
            *action = CombatAction::QuickReload;
        }
    };
    change_log(tx, who, speed_up).await.map(drop)
}

/// Notes a try at getting an incapacitated patient up, and says whether this helper has made one before.
pub(in crate::table) async fn note_try(
    tx: &mut Tx<'_>,
    helper: CharacterId,
    patient: CharacterId,
    action: CombatAction,
) -> Result<bool> {
    let Some(who) = with_sheet(tx, helper).await? else { return Ok(false) };
    let note = |log: &mut ActionLog, _: u32| {
        let has_tried = log.tried.contains(&(patient, action));
        log.tried.push((patient, action));
        log.tried.drain(..log.tried.len().saturating_sub(KEPT));
        has_tried
    };
    Ok(change_log(tx, who, note).await? == Some(true))
}

/// Labels an action that changes nothing but the combatant's state in the fight.
pub(in crate::table) fn label(tx: &mut Tx<'_>, who: &Combatant) {
    tx.label_change(FightChangeKind::Act, (!who.hidden).then(|| who.name.clone()));
    tx.journal.private |= who.hidden;
}
