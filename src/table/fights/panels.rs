//! What a fight stores for the buttons that act for a combatant: whom each names, and the choices of their attack.

use super::{Fight, FightEntry, FightRefusal, OpenFight, links::CombatantRef};
use crate::{
    rules::{
        combat::situation::{Aim, Circumstance, RangeBand},
        initiative::ActorNumber,
        location::HitLocation,
        options::is_default,
    },
    table::{CampaignId, FightId, Result, Tx},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// One combatant of a fight: the entry, and the number within it. One who is alone is number 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberRef(pub ActorNumber, pub u32);

impl From<CombatantRef> for MemberRef {
    fn from(who: CombatantRef) -> Self {
        Self(who.actor, who.number.unwrap_or(1))
    }
}

/// Which members of an entry a button acts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MemberPick {
    /// The first who has yet to act.
    Next,
    Number(u32),
    All,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WeaponChoice {
    #[default]
    InHand,
    Unarmed,
    /// By name, so that it holds for each member of a group.
    Named(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AttackChoices {
    pub weapon: WeaponChoice,
    pub target: Option<MemberRef>,
    pub ammo: u8,
    /// `None` leaves the range to what is remembered for the target.
    pub range: Option<RangeBand>,
    /// `None` leaves the aim to the actions taken.
    pub aim: Option<Aim>,
    pub called: Option<HitLocation>,
    pub circumstances: BTreeSet<Circumstance>,
    pub modifier: i32,
    /// The group attacks as one.
    pub together: bool,
}

impl AttackChoices {
    /// Drops what held only for an earlier target.
    pub(in crate::table) fn set_target(&mut self, target: Option<MemberRef>) {
        if self.target.is_some() && self.target != target {
            self.range = None;
            self.circumstances.retain(|circumstance| circumstance.holds_for_any_target());
        }
        self.target = target;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::table) struct PanelState {
    /// What Again repeats.
    #[serde(skip_serializing_if = "is_default")]
    pub last: Option<AttackChoices>,
    /// What the open attack panel shows.
    #[serde(skip_serializing_if = "is_default")]
    pub draft: Option<AttackChoices>,
    /// What is said with the next action.
    #[serde(skip_serializing_if = "is_default")]
    pub prose: Option<String>,
    /// These two rise, and wrap, with each action and with each change of the draft.
    actions: u8,
    drafts: u8,
}

impl PanelState {
    /// Keeps the buttons that were made before an action from taking another.
    pub(super) const fn outdate(&mut self) {
        self.actions = self.actions.wrapping_add(1);
    }
}

/// Whom a button acts for, and how the fight stood when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActorControl {
    pub campaign: CampaignId,
    pub fight: FightId,
    pub members: MemberPick,
    /// The low bits of the fight's step and of the entry's number.
    turn: u16,
    actor: u16,
    actions: u8,
    drafts: u8,
}

const MEMBER_BITS: u32 = 11;
const ALL_MEMBERS: u32 = (1 << MEMBER_BITS) - 1;

impl ActorControl {
    /// How many bits [`Self::pack`] uses.
    pub const BITS: u32 = 48 + MEMBER_BITS;

    pub fn pack(self) -> u64 {
        let member = match self.members {
            MemberPick::Next => 0,
            MemberPick::Number(number) => number.min(ALL_MEMBERS - 1),
            MemberPick::All => ALL_MEMBERS,
        };
        let counters = u64::from(self.actions) << 8 | u64::from(self.drafts);
        u64::from(member) << 48 | u64::from(self.turn) << 32 | u64::from(self.actor) << 16 | counters
    }

    pub const fn unpack(campaign: CampaignId, fight: FightId, packed: u64) -> Self {
        let members = match (packed >> 48) as u32 & ALL_MEMBERS {
            0 => MemberPick::Next,
            ALL_MEMBERS => MemberPick::All,
            number => MemberPick::Number(number),
        };
        let turn = (packed >> 32) as u16;
        let actor = (packed >> 16) as u16;
        Self { campaign, fight, members, turn, actor, actions: (packed >> 8) as u8, drafts: packed as u8 }
    }

    pub const fn for_members(self, members: MemberPick) -> Self {
        Self { members, ..self }
    }

    /// Whether the entry has taken no action since `earlier` was made.
    pub(in crate::table) const fn has_actions_of(self, earlier: Self) -> bool {
        self.actions == earlier.actions
    }

    pub(in crate::table) const fn has_draft_of(self, earlier: Self) -> bool {
        self.drafts == earlier.drafts
    }
}

impl Fight {
    /// For a board, which must not change with a private draft.
    pub(super) fn control_for(&self, tx: &Tx<'_>, entry: &FightEntry) -> ActorControl {
        ActorControl {
            campaign: tx.campaign,
            fight: self.id,
            members: MemberPick::Next,
            turn: self.step as u16,
            actor: entry.actor.0 as u16,
            actions: entry.panel.actions,
            drafts: 0,
        }
    }

    fn entry_panel(&self, tx: &Tx<'_>, entry: &FightEntry) -> EntryPanel {
        EntryPanel {
            control: ActorControl { drafts: entry.panel.drafts, ..self.control_for(tx, entry) },
            actor: entry.actor,
            has_turn: self.turn().1 == Some(entry.actor) || entry.waiting_turn.is_some(),
            state: entry.panel.clone(),
        }
    }
}

/// An entry's panel as it is now.
pub(in crate::table) struct EntryPanel {
    pub control: ActorControl,
    pub actor: ActorNumber,
    /// It is acting, or is hidden with a turn that waits.
    pub has_turn: bool,
    pub state: PanelState,
}

/// Refuses a button of an earlier turn.
pub(in crate::table) async fn of_button(tx: &Tx<'_>, pressed: ActorControl) -> Result<EntryPanel> {
    let fight = OpenFight::load(tx, Some(pressed.fight)).await?.fight;
    let entry = fight.entries.iter().find(|entry| entry.actor.0 as u16 == pressed.actor && entry.is_seen_by(tx));
    let entry = entry.filter(|_| fight.step as u16 == pressed.turn).ok_or(FightRefusal::PanelOutdated)?;
    Ok(fight.entry_panel(tx, entry))
}

pub(in crate::table) async fn of_entry(tx: &Tx<'_>, actor: ActorNumber) -> Result<EntryPanel> {
    let fight = tx.get::<Fight>(tx.fight_channel).await?.ok_or(FightRefusal::NoFight)?;
    Ok(fight.entry_panel(tx, fight.entry(actor).ok_or(FightRefusal::PanelOutdated)?))
}

async fn change(tx: &mut Tx<'_>, actor: ActorNumber, change: impl FnOnce(&mut PanelState)) -> Result<()> {
    let Some(mut fight) = tx.get::<Fight>(tx.fight_channel).await? else { return Ok(()) };
    let Some(entry) = fight.entries.iter_mut().find(|entry| entry.actor == actor) else { return Ok(()) };
    let before = entry.panel.clone();
    change(&mut entry.panel);
    if entry.panel.draft != before.draft {
        entry.panel.drafts = entry.panel.drafts.wrapping_add(1);
    }
    if entry.panel != before {
        tx.put(tx.fight_channel, &fight)?;
    }
    Ok(())
}

pub(in crate::table) async fn set_draft(tx: &mut Tx<'_>, actor: ActorNumber, draft: AttackChoices) -> Result<()> {
    change(tx, actor, |state| state.draft = Some(draft)).await
}

/// Ends the draft. `None` leaves nothing for Again to repeat.
pub(in crate::table) async fn set_last(tx: &mut Tx<'_>, actor: ActorNumber, last: Option<AttackChoices>) -> Result<()> {
    change(tx, actor, |state| (state.last, state.draft) = (last, None)).await
}

pub(in crate::table) async fn set_prose(tx: &mut Tx<'_>, actor: ActorNumber, prose: Option<String>) -> Result<()> {
    change(tx, actor, |state| state.prose = prose).await
}

/// For what takes no counted action, and still must not be done twice by a double tap.
pub(in crate::table) async fn outdate(tx: &mut Tx<'_>, actor: ActorNumber) -> Result<()> {
    change(tx, actor, PanelState::outdate).await
}
