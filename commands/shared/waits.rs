//! The buttons for a step that waits, which the board and `/status` share with reminders.

use crate::{
    discord::{control::Control, message::Button},
    i18n::t,
    table::fights::FightBoard,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum WaitAction {
    /// Its record is the fight.
    Nudge,
    /// On a reminder. Its record is the time at which the wait began.
    ReminderStatus,
}

pub fn nudge_button(board: &FightBoard) -> Button {
    Button::new(t!(post_button_nudge), Control::new(WaitAction::Nudge, board.campaign, board.fight, 0))
}
