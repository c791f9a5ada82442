//! Playing a turn by buttons: the attack panel, and a combatant's other actions.

pub mod attack_panel;
pub mod choices;
pub mod driving;
mod move_goal;
pub(in crate::table) mod move_rolls;
pub mod movement;
mod perform;

pub use move_goal::MoveGoal;
pub(super) use perform::after_reload_roll;
pub use perform::{TurnOutcome, perform, perform_typed};

use itertools::Itertools;

use super::{
    CombatRefusal,
    attack::OutOfReach,
    participants::{Combatants, Participant},
};
use crate::{
    rules::{
        combat::{
            actions::ActionsLeft,
            mark::{CombatantState, MarkLabel},
            situation::RangeBand,
        },
        map::{hex::MapHex, terrain::Terrain},
        names::same,
    },
    table::{
        Result, Tx,
        characters::Character,
        fights::{
            FightRefusal,
            links::Combatant,
            panels::{self, ActorControl, EntryPanel, MemberPick},
        },
    },
};

/// One entry of a menu.
#[derive(Clone, Debug)]
pub struct Offer<C> {
    pub choice: C,
    /// Of the combatant or the item that it is about, if any.
    pub name: String,
    pub marks: Vec<MarkLabel>,
    pub is_hidden: bool,
    /// On a map, for a target.
    pub distance: Option<TargetDistance>,
}

#[derive(Clone, Copy, Debug)]
pub struct TargetDistance {
    pub hexes: u32,
    /// `None` for close combat, and for a weapon whose range is not known.
    pub band: Option<RangeBand>,
    pub out_of_reach: Option<OutOfReach>,
}

impl<C> Offer<C> {
    const fn plain(choice: C) -> Self {
        Self::named(choice, String::new())
    }

    const fn named(choice: C, name: String) -> Self {
        Self { choice, name, marks: Vec::new(), is_hidden: false, distance: None }
    }

    fn about(choice: C, who: &Combatant) -> Self {
        Self { choice, name: who.name.clone(), marks: who.marks.clone(), is_hidden: who.hidden, distance: None }
    }
}

/// Whom a panel acts for.
pub struct PanelHeading {
    pub control: ActorControl,
    /// A group's, if all its members act.
    pub name: String,
    /// `None` where actions are not counted.
    pub left: Option<ActionsLeft>,
    /// The other choices of whom to act for. Empty unless it is a group's turn.
    pub members: Vec<Offer<MemberPick>>,
    /// Whether it offers to take a line of prose, and the one that it has.
    pub takes_prose: bool,
    pub prose: Option<String>,
    /// Where they are on the map.
    pub place: Option<(MapHex, Terrain)>,
}

/// The combatants that the caller acts for.
struct Acting {
    combatants: Combatants,
    panel: EntryPanel,
    members: MemberPick,
    /// The one who acts or, if all do, the first of them.
    own: Combatant,
    character: Option<Character>,
    takes_prose: bool,
}

impl Acting {
    async fn new(tx: &Tx<'_>, combatants: Combatants, panel: EntryPanel, members: MemberPick) -> Result<Self> {
        let is_meant = |member: &&Combatant| {
            let is_other =
                matches!(members, MemberPick::Number(number) if member.combatant_ref.number.unwrap_or(1) != number);
            member.combatant_ref.actor == panel.actor && !is_other
        };
        let own = combatants.in_fight.iter().filter(is_meant).min_by_key(|member| member.acting_order);
        let own = own.ok_or(FightRefusal::PanelOutdated)?.clone();
        let who = Participant::from(&own);
        who.need_control(tx).await?;
        Ok(Self {
            combatants,
            panel,
            members,
            own,
            character: who.as_gunner(tx).await?,
            takes_prose: tx.applies_at_once(),
        })
    }

    /// Refuses unless they have the turn, are in overwatch, or have a free blow.
    async fn of_button(tx: &Tx<'_>, pressed: ActorControl) -> Result<Self> {
        let panel = panels::of_button(tx, pressed).await?;
        let acting = Self::new(tx, Combatants::read(tx).await?, panel, pressed.members).await?;
        if acting.panel.has_turn || acting.own.has(CombatantState::Overwatch) || acting.own.position.free_blow.is_some()
        {
            Ok(acting)
        } else {
            Err(FightRefusal::PanelOutdated.into())
        }
    }

    /// As [`Self::of_button`], and refuses if they have acted since, so that a double tap acts once.
    async fn of_fresh_button(tx: &Tx<'_>, pressed: ActorControl) -> Result<Self> {
        let acting = Self::of_button(tx, pressed).await?;
        if acting.panel.control.has_actions_of(pressed) { Ok(acting) } else { Err(FightRefusal::PanelOutdated.into()) }
    }

    /// A group's name means all its members.
    async fn of_command(tx: &Tx<'_>, typed: Option<&str>) -> Result<Self> {
        let combatants = Combatants::read(tx).await?;
        if combatants.in_fight.is_empty() {
            return Err(FightRefusal::NoFight.into());
        }
        let who = combatants.actor(tx, typed).await?;
        let own = combatants.get(&who).ok_or_else(|| CombatRefusal::NotInFight { name: who.name.clone() })?;
        let is_group = own.group.as_deref().zip(typed).is_some_and(|(group, typed)| same(group, typed));
        let members =
            if is_group { MemberPick::All } else { MemberPick::Number(own.combatant_ref.number.unwrap_or(1)) };
        let panel = panels::of_entry(tx, own.combatant_ref.actor).await?;
        Self::new(tx, combatants, panel, members).await
    }

    /// The same, as things stand after a change.
    async fn reread(self, tx: &Tx<'_>) -> Result<Self> {
        Self::new(tx, Combatants::read(tx).await?, panels::of_entry(tx, self.panel.actor).await?, self.members).await
    }

    /// Has the action show the prose that was written on the panel, unless it brings its own.
    async fn use_prose(&self, tx: &mut Tx<'_>) -> Result<()> {
        let Some(prose) = &self.panel.state.prose else { return Ok(()) };
        tx.prose.get_or_insert_with(|| prose.clone());
        panels::set_prose(tx, self.panel.actor, None).await
    }

    fn able_members(&self) -> impl Iterator<Item = &Combatant> {
        self.combatants
            .in_fight
            .iter()
            .filter(|member| member.combatant_ref.actor == self.panel.actor && member.is_able())
    }

    /// Everyone who acts.
    fn all(&self) -> Vec<&Combatant> {
        let others = self
            .able_members()
            .filter(|member| self.members == MemberPick::All && member.combatant_ref != self.own.combatant_ref);
        [&self.own].into_iter().chain(others).collect()
    }

    /// The living that the caller can see, apart from the one who acts.
    fn others(&self) -> impl Iterator<Item = &Combatant> {
        self.combatants
            .in_fight
            .iter()
            .filter(|other| other.seen && !other.dead && other.combatant_ref != self.own.combatant_ref)
    }

    /// The people and vehicles that they can aim at.
    fn targets(&self) -> impl Iterator<Item = &Combatant> {
        let own = self.own.aboard.map(|aboard| aboard.vehicle);
        let vehicles = self
            .combatants
            .vehicles
            .iter()
            .filter(move |vehicle| vehicle.seen && !vehicle.dead && vehicle.vehicle != own);
        self.others().filter(|other| !other.is_shielded()).chain(vehicles)
    }

    fn place_of(&self, who: &Combatant) -> Option<(MapHex, Terrain)> {
        let hex = who.position.hex?;
        Some((hex, self.combatants.battlefield.as_ref()?.map.terrain(hex)))
    }

    /// The rating of the cover that the hex of each who acts offers, if that is the same for all.
    fn terrain_cover(&self) -> Option<u32> {
        self.all().into_iter().map(|who| self.place_of(who)?.1.cover()).all_equal_value().ok()?
    }

    fn need_sheet(&self) -> Result<&Character> {
        Ok(self.character.as_ref().ok_or_else(|| CombatRefusal::NeedsSheet { name: self.own.name.clone() })?)
    }

    fn heading(&self) -> PanelHeading {
        let is_together = self.members == MemberPick::All;
        let mut able = Vec::from_iter(self.able_members().filter(|_| self.panel.has_turn));
        able.sort_by_key(|member| member.acting_order);
        let all = (able.len() > 1 && !is_together).then(|| Offer::plain(MemberPick::All));
        let others = able.iter().filter(|member| is_together || member.combatant_ref != self.own.combatant_ref);
        let each =
            others.filter_map(|member| Some(Offer::about(MemberPick::Number(member.combatant_ref.number?), member)));
        PanelHeading {
            control: self.panel.control.for_members(self.members),
            name: self.own.group.clone().filter(|_| is_together).unwrap_or_else(|| self.own.name.clone()),
            left: self.own.counts_actions.then(|| ActionsLeft::after(&self.own.actions)),
            members: all.into_iter().chain(each).collect(),
            takes_prose: self.takes_prose,
            prose: self.panel.state.prose.clone(),
            place: self.place_of(&self.own),
        }
    }
}

/// Keeps a line of prose for the combatant's next action.
pub async fn set_prose(tx: &mut Tx<'_>, pressed: ActorControl, prose: Option<String>) -> Result<()> {
    let actor = Acting::of_fresh_button(tx, pressed).await?.panel.actor;
    panels::set_prose(tx, actor, prose).await
}

/// The prose that waits for the combatant's next action.
pub async fn prose(tx: &Tx<'_>, pressed: ActorControl) -> Result<Option<String>> {
    Ok(Acting::of_fresh_button(tx, pressed).await?.panel.state.prose)
}
