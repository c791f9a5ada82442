//! What an import from Foundry left out, as the items of a list.

use crate::{commands::shared::words, files::FoundryOmission, i18n::t};

/// Plain text that is not escaped.
pub fn left_out(left_out: &FoundryOmission) -> String {
    match left_out {
        FoundryOmission::Portrait => t!(file_left_out_portrait),
        FoundryOmission::ActiveEffects => t!(file_left_out_active_effects),
        FoundryOmission::ItemDescriptions => t!(file_left_out_item_descriptions),
        FoundryOmission::ItemDetails => t!(file_left_out_item_details),
        FoundryOmission::UnitMorale => t!(file_left_out_unit_morale),
        FoundryOmission::TotalExperience => t!(file_left_out_total_experience),
        FoundryOmission::UnratedAttribute { attribute } => {
            t!(file_left_out_unrated_attribute, attribute = words::attribute(*attribute))
        }
        FoundryOmission::UnknownSkill { skill } => t!(file_left_out_unknown_skill, skill),
        FoundryOmission::UnreadableRating { skill } => t!(file_left_out_unreadable_rating, skill),
        FoundryOmission::LongNotes { limit } => t!(file_left_out_long_notes, limit),
        FoundryOmission::UnknownModifier { item, value, target } => {
            t!(file_left_out_unknown_modifier, item, value = format!("{value:+}"), target)
        }
        FoundryOmission::LethalWithoutInterval { injury } => t!(file_left_out_lethal_without_interval, injury),
        FoundryOmission::Bipod { weapon } => t!(file_left_out_bipod, weapon),
        FoundryOmission::UnknownItemType { item, item_type } => t!(file_left_out_unknown_item_type, item, item_type),
        FoundryOmission::PartlyPacked { item } => t!(file_left_out_partly_packed, item),
        FoundryOmission::AssumedOneShot { weapon } => t!(file_left_out_assumed_one_shot, weapon),
        FoundryOmission::EmptyWeapon { weapon } => t!(file_left_out_empty_weapon, weapon),
        FoundryOmission::SplitMagazine { ammo, capacity } => t!(file_left_out_split_magazine, ammo, capacity),
        FoundryOmission::AmmoWithOtherFigures { ammo, weapon } => {
            t!(file_left_out_ammo_with_other_figures, ammo, weapon)
        }
        FoundryOmission::UnclaimedAmmo { ammo } => t!(file_left_out_unclaimed_ammo, ammo),
    }
}
