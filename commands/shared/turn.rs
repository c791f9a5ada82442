//! What the board, an attack's result and the private panels share: the buttons that act for a combatant, and the
//! words for their weapon and actions.

use super::words;
use crate::{
    discord::{
        control::Control,
        message::Button,
        text::{escape_entry, join},
    },
    i18n::t,
    rules::combat::actions::{ActionsLeft, CombatAction},
    table::fights::{conditions::FightConditions, links::HeldWeapon, panels::ActorControl},
};

/// The record is the fight, and the step an [`ActorControl`] with a [`ControlPlace`] above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TurnAction {
    TurnAttack,
    TurnAgain,
    TurnCover,
    TurnMore,
    TurnReload,
    TurnUnjam,
    /// A menu of other actions.
    TurnPick,
    /// These are on the attack panel.
    Fire,
    AttackPick,
    AttackOptions,
    AttackBack,
    /// These two open a form for a line of prose, from the attack panel and from the other.
    AttackSay,
    TurnSay,
    TurnMove,
    /// These are on the Move panel, and on a move's answer.
    MovePick,
    MoveRoll,
    MoveOn,
    MoveCover,
}

/// Where a control is. No two controls of a message may have the same id, so a panel numbers its menus.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ControlPlace {
    /// On a message that stays, so that a panel opens in a new one.
    Board,
    Panel(u8),
}

impl TurnAction {
    pub fn control(self, actor: ActorControl, place: ControlPlace) -> Control {
        let place = if let ControlPlace::Panel(row) = place { u64::from(row) + 1 } else { 0 };
        Control::new(self, actor.campaign, actor.fight, place << ActorControl::BITS | actor.pack())
    }

    pub fn read(control: &Control) -> (ActorControl, ControlPlace) {
        let row = ((control.step >> ActorControl::BITS) as u8).checked_sub(1);
        (
            ActorControl::unpack(control.campaign, control.record.into(), control.step),
            row.map_or(ControlPlace::Board, ControlPlace::Panel),
        )
    }

    pub fn on_board(self, label: String, actor: ActorControl) -> Button {
        Button::new(label, self.control(actor, ControlPlace::Board))
    }

    pub fn on_panel(self, label: String, actor: ActorControl) -> Button {
        Button::new(label, self.control(actor, ControlPlace::Panel(0)))
    }
}

/// The label and action of the button that makes a weapon fit to fire, if it needs one and there is a way.
pub fn weapon_remedy(weapon: &HeldWeapon) -> Option<(String, TurnAction)> {
    let unjam = weapon.jammed.then(|| (t!(turn_button_unjam), TurnAction::TurnUnjam));
    unjam.or_else(|| (weapon.is_empty() && weapon.can_reload).then(|| (t!(turn_button_reload), TurnAction::TurnReload)))
}

/// Such as `AKM 18/30`.
pub fn weapon(weapon: &HeldWeapon) -> String {
    let rounds = weapon.rounds.map(|(left, capacity)| format!(" {left}/{capacity}")).unwrap_or_default();
    let text = format!("{}{rounds}", escape_entry(&weapon.name));
    if weapon.jammed { t!(combat_status_jammed, weapon = text) } else { text }
}

pub fn actions(actions: &[CombatAction]) -> String {
    join(actions.iter().map(|action| t!(turn_action, action = <&str>::from(action))), ", ")
}

pub fn actions_left(left: ActionsLeft) -> String {
    t!(turn_actions_left, left = <&str>::from(left))
}

/// Those that differ from daylight, dry weather and short range.
pub fn conditions(conditions: FightConditions) -> Vec<String> {
    let range = (conditions.range != FightConditions::default().range)
        .then(|| t!(combat_reason_range, range = conditions.range.to_string()));
    conditions.circumstances().map(words::circumstance).chain(range).collect()
}
