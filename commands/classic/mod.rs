//! What the shared commands and the board do in version 2.2 and White Box.

pub mod experience;
pub mod health;
pub mod request;
mod turn;

use crate::{
    commands::{
        base::{ButtonAction, ButtonHandlers, Call, CommandError, Feature, HandlerResult},
        shared::classic::controls::ClassicAction,
    },
    discord::control::Control,
    i18n::t,
    rules::game::Game,
    table::classic::{ClassicChangeKind, ClassicRefusal, targets, thresholds},
};

const FEATURE: Feature = Feature {
    actions: ButtonHandlers::of::<ClassicAction>(),
    change_name: |kind, who| kind.parse::<ClassicChangeKind>().ok().map(|_| t!(classic_change, kind, who)),
    ..Feature::NONE
};
inventory::submit!(FEATURE);

/// The game that a shared command is meant for, by whom it names.
pub async fn game_of(call: &Call<'_>, names: Option<&str>) -> Result<Game, CommandError> {
    call.later().act(|tx| Box::pin(targets::game_of(tx, names))).await
}

/// Refuses the first of these options that was given, since the game has no use for it.
pub fn need_none_of(game: Game, options: &[(&'static str, bool)]) -> Result<(), CommandError> {
    let given = options.iter().find(|(_, is_given)| *is_given);
    given.map_or(Ok(()), |&(option, _)| Err(ClassicRefusal::UnusedOption { option, game }.into()))
}

impl ButtonAction for ClassicAction {
    fn last_step(self) -> u64 {
        match self {
            Self::ClassicAttack | Self::ClassicRoll | Self::ClassicPick => u64::MAX,
            Self::ClassicAnswer => 1,
            Self::OurThresholds => 0,
        }
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, picked: &[String]) -> HandlerResult {
        match self {
            Self::ClassicAttack | Self::ClassicRoll => turn::open(call, control, self == Self::ClassicAttack).await,
            Self::ClassicPick => turn::picked(call, control, picked).await,
            Self::ClassicAnswer => request::answer(call, control).await,
            Self::OurThresholds => call
                .act(|tx| Box::pin(thresholds::set_ours(tx, control.record.into())))
                .await
                .map(health::thresholds_set),
        }
    }
}
