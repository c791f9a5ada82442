//! The id of a button or menu: `1:action:campaign:record:step`. No state in memory stands behind it.

use std::fmt;

use super::{
    combat::SceneAction, create::CreateAction, dice::DiceAction, gear::GearAction, history::HistoryAction,
    init::FightAction, roll::RollAction,
};
use crate::table::{CampaignId, Id};

const VERSION: &str = "1";

/// Lists each feature's actions. Their names are in old messages for good, and must not collide.
macro_rules! actions {
    ($($variant:ident($action:ty),)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action { $($variant($action),)+ }

        impl Action {
            fn parse(name: &str) -> Option<Self> {
                None$(.or_else(|| name.parse().ok().map(Self::$variant)))+
            }

            fn name(self) -> &'static str {
                match self { $(Self::$variant(action) => action.into(),)+ }
            }

            #[cfg(test)]
            fn all() -> Vec<Self> {
                use strum::VariantArray;
                std::iter::empty()$(.chain(<$action>::VARIANTS.iter().copied().map(Self::$variant)))+.collect()
            }
        }

        $(impl From<$action> for Action {
            fn from(action: $action) -> Self {
                Self::$variant(action)
            }
        })+
    };
}

actions! {
    Roll(RollAction),
    Create(CreateAction),
    Dice(DiceAction),
    History(HistoryAction),
    Fight(FightAction),
    Scene(SceneAction),
    Attack(super::combat::attack::AttackAction),
    Gear(GearAction),
    Undo(super::undo::UndoAction),
}

impl Action {
    /// Some have no use for a step, or only for a yes or no. The rest check theirs against the record.
    const fn last_step(self) -> u64 {
        match self {
            Self::Roll(_)
            | Self::Dice(_)
            | Self::Gear(_)
            | Self::Attack(_)
            | Self::Create(CreateAction::Weapon | CreateAction::Armor)
            | Self::Fight(FightAction::Join | FightAction::Deal)
            | Self::Scene(SceneAction::Block | SceneAction::Skip | SceneAction::Details | SceneAction::ShowAgain) => 0,
            Self::Scene(SceneAction::Declare | SceneAction::Cuf | SceneAction::Answer) => 1,
            _ => u64::MAX,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    pub action: Action,
    pub campaign: CampaignId,
    pub record: Id,
    /// Keeps an outdated control from acting on newer state.
    pub step: u64,
}

impl Control {
    pub fn new(action: impl Into<Action>, campaign: CampaignId, record: Id, step: u64) -> Self {
        Self { action: action.into(), campaign, record, step }
    }

    /// Takes only an id that we could have written.
    pub fn parse(id: &str) -> Option<Self> {
        let [VERSION, action, campaign, record, step] = id.split(':').collect::<Vec<_>>()[..] else { return None };
        let control =
            Self::new(Action::parse(action)?, campaign.parse().ok()?, record.parse().ok()?, step.parse().ok()?);
        (control.step <= control.action.last_step() && control.to_string() == id).then_some(control)
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION}:{}:{}:{}:{}", self.action.name(), self.campaign, self.record, self.step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_comes_back_as_itself_and_fits() {
        for action in Action::all() {
            let control = Control::new(action, CampaignId(u64::MAX), Id(u64::MAX), action.last_step());
            assert!(control.to_string().len() <= 100);
            assert_eq!(Control::parse(&control.to_string()), Some(control));
        }
    }

    /// The list keeps a name from changing, and the tests of forged ids go by it.
    #[test]
    fn every_action_is_listed() {
        let lines = include_str!("../tests/vectors/actions.txt").lines().filter(|line| !line.starts_with('#'));
        let listed = std::collections::BTreeSet::from_iter(lines.filter_map(|line| line.split(' ').next()));
        assert_eq!(listed, Action::all().into_iter().map(Action::name).collect(), "see tests/vectors/actions.txt");
    }
}
