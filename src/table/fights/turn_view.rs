//! What a board says of whoever is up, and of those who may fire out of turn.

use super::{
    EntryMember, Fight, FightEntry,
    links::HeldWeapon,
    panels::{ActorControl, MemberPick, MemberRef, WeaponChoice},
};
use crate::{
    rules::combat::{actions::CombatAction, mark::CombatantState},
    table::Tx,
};

/// The combatant that the board's buttons act for.
#[derive(Clone, Debug)]
pub struct ActingCombatant {
    pub control: ActorControl,
    /// Which member of a group is next.
    pub member: Option<String>,
    pub has_sheet: bool,
    /// `None` also for an NPC's, unless the reader plays it.
    pub weapon: Option<HeldWeapon>,
    /// This round's, if they are counted.
    pub actions: Option<Vec<CombatAction>>,
    pub repeatable: Option<RepeatableAttack>,
    /// No one in the entry has a slow action left.
    pub is_done: bool,
}

/// What Again would do.
#[derive(Clone, Debug)]
pub struct RepeatableAttack {
    pub target: String,
    pub is_unarmed: bool,
}

/// Someone in overwatch while an enemy acts, or someone with a free blow.
#[derive(Clone, Debug)]
pub struct OverwatchOffer {
    pub control: ActorControl,
    pub name: String,
    pub hidden: bool,
    pub is_free_blow: bool,
}

impl Fight {
    /// Whether the table plays with sheets. An NPC's alone does not show that, since the starter pack gives many one.
    pub(super) fn plays_with_sheets(&self) -> bool {
        let shows_it = |entry: &FightEntry| {
            !entry.npc && entry.sheets().next().is_some() || !entry.hidden && entry.panel.last.is_some()
        };
        self.setup().is_none() && self.entries.iter().any(shows_it)
    }

    /// `None` unless the table plays with sheets.
    pub(super) fn acting_combatant(
        &self,
        tx: &Tx<'_>,
        entry: &FightEntry,
        shows_weapon: bool,
    ) -> Option<ActingCombatant> {
        let now = self.turn().0;
        let member = entry.members.iter().min_by_key(|member| member.acting_order(now))?;
        let order = member.acting_order(now);
        let last = entry.panel.last.as_ref().filter(|last| !matches!(last.weapon, WeaponChoice::Named(_)));
        (self.plays_with_sheets() && !order.is_down).then(|| ActingCombatant {
            control: self.control_for(tx, entry),
            member: member.number.map(|_| entry.member_name(member)),
            has_sheet: member.sheet.is_some(),
            weapon: member.held.clone().filter(|_| shows_weapon),
            actions: self.counts_actions(tx).then(|| member.actions.in_round(now.round)),
            repeatable: last.and_then(|last| {
                Some(RepeatableAttack {
                    target: self.name_if_standing_in_sight(last.target?)?,
                    is_unarmed: last.weapon == WeaponChoice::Unarmed,
                })
            }),
            is_done: order.is_done || order.loses_turn,
        })
    }

    fn name_if_standing_in_sight(&self, MemberRef(actor, number): MemberRef) -> Option<String> {
        let entry = self.entry(actor).filter(|entry| !entry.hidden)?;
        let member = entry.members.iter().find(|member| member.number.unwrap_or(1) == number)?;
        (!member.is_down(self.turn().0)).then(|| entry.member_name(member))
    }

    /// One for each entry: those in sight or, for a private view, those that the viewer plays.
    pub(super) fn overwatch_offers(&self, tx: &Tx<'_>, is_private: bool) -> Vec<OverwatchOffer> {
        let now = self.turn().0;
        let Some(acting) = self.acting().filter(|acting| !acting.hidden && self.plays_with_sheets()) else {
            return Vec::new();
        };
        let is_listed = |entry: &&FightEntry| if is_private { entry.is_played_by(tx) } else { !entry.hidden };
        let is_able = |member: &&EntryMember| member.sheet.is_some() && !member.is_down(now);
        let offer = |entry: &FightEntry| {
            let mut able = entry.members.iter().filter(is_able);
            let striker = able.clone().find(|member| self.position_of(member).free_blow.is_some());
            let member = striker
                .or_else(|| able.find(|member| entry.npc != acting.npc && self.has_overwatch_on(member, acting)))?;
            Some(OverwatchOffer {
                control: self.control_for(tx, entry).for_members(MemberPick::Number(member.number.unwrap_or(1))),
                name: entry.member_name(member),
                hidden: entry.hidden,
                is_free_blow: striker.is_some(),
            })
        };
        self.entries.iter().filter(is_listed).filter_map(offer).collect()
    }

    /// On a map, one of the entry's members must be in sight, and in the direction that is covered.
    fn has_overwatch_on(&self, watcher: &EntryMember, entry: &FightEntry) -> bool {
        let now = self.turn().0;
        let own = self.position_of(watcher);
        let is_covered = |member: &EntryMember| {
            let (Some(battlefield), Some(from), Some(to)) = (self.battlefield(), own.hex, self.position_of(member).hex)
            else {
                return true;
            };
            let is_low = watcher.has(CombatantState::Prone, now) || member.has(CombatantState::Prone, now);
            own.covers(to)
                && !member.is_down(now)
                && battlefield.map.obstacle(from, to, battlefield.sight(is_low)).is_none()
        };
        watcher.has(CombatantState::Overwatch, now) && entry.members.iter().any(is_covered)
    }
}
