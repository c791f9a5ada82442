//! Why gear can't be changed.

use strum::VariantArray;

use super::{GearAction, view::rounds};
use crate::{
    commands::base::CommandError,
    discord::{
        control::Control,
        message::Button,
        text::{bold, bold_entry, code, join},
    },
    engine::Refusal,
    i18n::t,
    rules::sheet::{prepare::CannotRoll, weapon::WeaponClass},
    table::{CampaignId, gear::GearRefusal, rolls::WeaponNotReady},
};

/// What an option of `/gear` takes as text.
#[derive(Clone, Copy, Debug)]
pub enum GearOption {
    Weight,
    Skill,
    Count,
    Locations,
    Class,
}

#[derive(Debug)]
pub enum GearOptionRefusal {
    Unreadable { option: GearOption, typed: String },
    MagsWithCountOrCopy,
}

impl Refusal for GearOptionRefusal {
    fn explain(&self) -> String {
        let Self::Unreadable { option, typed } = self else { return t!(gear_mags_alone) };
        let typed = code(typed);
        match option {
            GearOption::Weight => t!(gear_not_a_weight, typed),
            GearOption::Skill => t!(gear_not_a_skill, typed),
            GearOption::Count => t!(gear_not_a_count, typed),
            GearOption::Locations => t!(gear_not_locations, typed),
            GearOption::Class => t!(gear_not_a_class, typed, classes = join(WeaponClass::VARIANTS, ", ")),
        }
    }
}

impl Refusal for GearRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NoMagazine { item } => t!(gear_no_magazine, item = bold_entry(item)),
            Self::NoFullerSpare { weapon, magazine } if magazine.loaded == magazine.capacity => {
                t!(gear_already_full, weapon = bold_entry(weapon), rounds = rounds(magazine))
            }
            Self::NoFullerSpare { weapon, magazine } => {
                t!(gear_no_fuller_spare, weapon = bold_entry(weapon), rounds = rounds(magazine))
            }
            Self::TooFew { item } => t!(gear_too_few, item = bold_entry(item)),
            Self::TooFewRounds { weapon } => t!(gear_too_few_rounds, weapon = bold_entry(weapon)),
            Self::TooFewMagazines { weapon } => t!(gear_too_few_magazines, weapon = bold_entry(weapon)),
            Self::NeedsArmorFigures => t!(gear_needs_armor_figures),
            Self::NoReliability { item } => t!(gear_no_reliability, item = bold_entry(item)),
            Self::NotJammed { weapon } => t!(gear_not_jammed, weapon = bold_entry(weapon)),
            Self::NearlyNamed { meant } => t!(gear_nearly_named, meant = bold_entry(meant)),
            Self::NeedsWeaponFigures { weapon, near: None } => {
                t!(gear_needs_weapon_figures, weapon = bold_entry(weapon))
            }
            Self::NeedsWeaponFigures { weapon, near: Some(meant) } => {
                t!(gear_needs_weapon_figures_or_meant, weapon = bold_entry(weapon), meant = bold_entry(meant))
            }
            Self::SeveralOnBothSides => t!(gear_several_on_both_sides),
            Self::ForHolder { holder, cause } => {
                t!(gear_refused_for_holder, holder = bold(holder), cause = cause.explain())
            }
            Self::ListIsOver => t!(gear_list_is_over),
            Self::NoLooseRounds { weapon } => t!(gear_no_loose_rounds, weapon = bold_entry(weapon)),
            Self::SameHolder => t!(gear_same_holder),
            Self::NoMatchingWeapon { weapon } => t!(gear_no_matching_weapon, weapon = bold_entry(weapon)),
            Self::OtherCapacity { weapon, given, taken } => {
                t!(gear_other_capacity, weapon = bold_entry(weapon), given, taken)
            }
            Self::StashNeedsCharacter => t!(gear_stash_needs_character),
            Self::ClassSettled { weapon } => t!(gear_class_settled, weapon = bold_entry(weapon)),
            Self::OutdatedShot => t!(gear_outdated_shot),
        }
    }
}

pub fn remedy(failure: &CommandError) -> Option<Button> {
    let WeaponNotReady { character, weapon, cause } = failure.refusal()?;
    let (label, action) = match cause {
        CannotRoll::Empty { .. } => (t!(gear_button_reload), GearAction::ReloadWeapon),
        CannotRoll::Jammed { .. } => (t!(gear_button_unjam), GearAction::UnjamWeapon),
        _ => (t!(gear_button_ready), GearAction::ReadyWeapon),
    };
    Some(Button::new(label, Control::new(action, CampaignId::MAIN, *character, weapon.0)))
}
