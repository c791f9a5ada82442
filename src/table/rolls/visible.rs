//! A roll for those who may see its faces. It has no field for an NPC's ratings, gear or totals, except in solo play.

use super::{RollClosed, RollPurpose, RollRecord, StoredRoll, sheet::TotalsAfterPush};
use crate::{
    rules::{
        notation::Visibility,
        odds::PushOdds,
        roll::{Check, Die, RollResult},
        sheet::{Incapacitation, prepare::DiceSource},
    },
    table::{CampaignId, ChannelId, MessageId, Person, RollId, Tx},
};

#[derive(Clone, Debug)]
pub struct VisibleRoll {
    pub campaign: CampaignId,
    pub id: RollId,
    pub roller: Person,
    pub title: Option<String>,
    pub prose: Option<String>,
    /// Who may see it now.
    pub audience: Visibility,
    pub revealed: bool,
    pub result: RollResult,
    pub basis: RollBasis,
    pub state: Result<PushOptions, RollClosed>,
    pub kept: bool,
    /// The referee who pushed or kept it in the roller's place.
    pub decided_by: Option<Person>,
    /// Who undid it.
    pub struck_by: Option<Person>,
    /// The base dice of a push that was undone.
    pub withdrawn: Option<Vec<Die>>,
    pub purpose: RollPurpose,
    /// `None` for a hidden helper.
    pub helpers: Vec<Option<String>>,
    /// Its costs are not on its sheet yet.
    pub costs_wait: bool,
    pub can_reload: bool,
    /// It was made by or for an NPC that is hidden in a fight.
    pub involves_hidden: bool,
    pub message: Option<MessageId>,
    /// The message that told the table of it while it was blind.
    pub notice: Option<MessageId>,
    /// A thread's channel, if the roll was part of the fight there.
    pub fight_channel: Option<ChannelId>,
}

/// Where a roll's dice came from.
#[derive(Clone, Debug)]
pub enum RollBasis {
    Typed(Check),
    Character(Box<CharacterBasis>),
    Npc {
        /// `None` while it is hidden.
        name: Option<String>,
        used_gear: bool,
        /// What the push did, as far as anyone can see.
        gear_broke: bool,
        down: Option<Incapacitation>,
    },
}

#[derive(Clone, Debug)]
pub struct CharacterBasis {
    pub name: String,
    pub check: Check,
    pub sources: Vec<DiceSource>,
    pub item: Option<String>,
    /// Rounds left, and the capacity.
    pub magazine: Option<(u32, u32)>,
    pub after: Option<TotalsAfterPush>,
}

/// A roll that can still be pushed.
#[derive(Clone, Debug)]
pub struct PushOptions {
    /// The dice that may be picked, each with its place among all.
    pub choices: Vec<(usize, Die)>,
    /// A push that picks no dice would reroll some.
    pub has_usual_push: bool,
    /// `None` if the campaign hides odds.
    pub odds: Option<PushOdds>,
}

impl RollBasis {
    fn of(tx: &Tx<'_>, record: &RollRecord) -> Self {
        let roll = &record.roll;
        match &record.sheet {
            None => Self::Typed(roll.check.clone()),
            Some(used) if used.npc && (used.name.is_empty() || !tx.is_solo()) => Self::Npc {
                name: Some(used.name.clone()).filter(|name| !name.is_empty()),
                used_gear: used.item.is_some(),
                gear_broke: used.after.is_some_and(|after| after.broken),
                down: used.after.and_then(|after| after.down),
            },
            Some(used) => {
                let left = roll.check.shot.and_then(|shot| Some(shot.loaded?.saturating_sub(roll.rounds_spent())));
                Self::Character(Box::new(CharacterBasis {
                    name: used.name.clone(),
                    check: roll.check.clone(),
                    sources: used.sources.clone(),
                    item: used.item.as_ref().map(|item| item.name.clone()),
                    magazine: left.zip(used.capacity),
                    after: used.after,
                }))
            }
        }
    }

    /// The ratings and the modifier, unless they are an NPC's.
    pub fn check(&self) -> Option<&Check> {
        match self {
            Self::Typed(check) => Some(check),
            Self::Character(character) => Some(&character.check),
            Self::Npc { .. } => None,
        }
    }

    /// The character's or the NPC's, if it may be known.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Typed(_) => None,
            Self::Character(character) => Some(&character.name),
            Self::Npc { name, .. } => name.as_deref(),
        }
    }
}

impl VisibleRoll {
    /// Whether the roll or its push was undone.
    pub fn is_taken_back(&self) -> bool {
        matches!(self.state, Err(RollClosed::Struck | RollClosed::Withdrawn))
    }

    pub(in crate::table) fn of(tx: &Tx<'_>, stored: &StoredRoll) -> Self {
        let mut rolled = Self::without_odds(tx, stored);
        if let Some(pushable) = rolled.state.as_mut().ok().filter(|_| !tx.settings.hide_odds) {
            pushable.odds = PushOdds::of(&stored.record.roll);
        }
        rolled
    }

    pub(in crate::table) fn without_odds(tx: &Tx<'_>, StoredRoll { id, record }: &StoredRoll) -> Self {
        let roll = &record.roll;
        let costs_wait = record.sheet.as_ref().is_some_and(|used| used.costs_wait);
        let counts_rounds = record.sheet.as_ref().is_some_and(|used| used.capacity.is_some());
        Self {
            campaign: tx.campaign,
            id: *id,
            roller: record.roller.clone(),
            title: record.title.clone(),
            prose: record.prose.clone(),
            audience: record.audience(),
            revealed: record.revealed.is_some(),
            result: roll.result(),
            basis: RollBasis::of(tx, record),
            state: record.check_open().map(|()| PushOptions {
                choices: roll.dice().enumerate().filter(|&(_, die)| roll.may_choose(die)).collect(),
                has_usual_push: roll.dice().any(|die| roll.rerolls(die)),
                odds: None,
            }),
            kept: record.kept,
            decided_by: record.decided_by.clone(),
            struck_by: record.struck_by.clone(),
            withdrawn: record.withdrawn.as_ref().map(|pushed| pushed.base.clone()),
            purpose: record.purpose.clone(),
            helpers: record.helpers.iter().map(|name| Some(name.to_string()).filter(|name| !name.is_empty())).collect(),
            costs_wait,
            can_reload: counts_rounds && !costs_wait && !record.overtaken && record.struck_by.is_none(),
            involves_hidden: record.involves_hidden(),
            message: record.message,
            notice: record.notice,
            fight_channel: record.fight_channel,
        }
    }

    pub fn is_public(&self) -> bool {
        self.audience == Visibility::Public
    }

    /// There can't be more hits than rounds.
    pub fn most_extra_hits(&self) -> u32 {
        self.result.most_extra_hits()
    }
}
