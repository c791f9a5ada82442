//! The names of version 2.2's and White Box's enum values, as players read them.

use crate::{
    i18n::t,
    rules::{
        owb::{
            OwbAbility, OwbClass,
            creation::{OwbAbilityMethod, OwbOrigin, OwbPlayLevel},
        },
        v22::{
            V22Attribute,
            careers::CareerField,
            equipment::{EquipmentCategory, EquipmentDetail},
            initiative::{MilitaryStatus, WoundLevel},
            sheet::Sex,
            task::TaskDifficulty,
        },
    },
};

pub fn v22_attribute(attribute: V22Attribute) -> String {
    match attribute {
        V22Attribute::Str => t!(v22_attribute_str),
        V22Attribute::Agl => t!(v22_attribute_agl),
        V22Attribute::Con => t!(v22_attribute_con),
        V22Attribute::Int => t!(v22_attribute_int),
        V22Attribute::Edu => t!(v22_attribute_edu),
        V22Attribute::Chr => t!(v22_attribute_chr),
    }
}

pub fn v22_category(category: EquipmentCategory) -> String {
    match category {
        EquipmentCategory::Animals => t!(v22_category_animals),
        EquipmentCategory::Food => t!(v22_category_food),
        EquipmentCategory::Fuel => t!(v22_category_fuel),
        EquipmentCategory::Tools => t!(v22_category_tools),
        EquipmentCategory::CivilianAmmunition => t!(v22_category_civilian_ammunition),
        EquipmentCategory::MilitaryAmmunition => t!(v22_category_military_ammunition),
        EquipmentCategory::SupportWeapons => t!(v22_category_support_weapons),
        EquipmentCategory::CivilianVehicles => t!(v22_category_civilian_vehicles),
        EquipmentCategory::MilitaryVehicles => t!(v22_category_military_vehicles),
    }
}

pub fn v22_detail(detail: EquipmentDetail) -> String {
    match detail {
        EquipmentDetail::Training => t!(v22_detail_training),
        EquipmentDetail::Type => t!(v22_detail_type),
        EquipmentDetail::Weapon => t!(v22_detail_weapon),
    }
}

pub fn v22_difficulty(difficulty: TaskDifficulty) -> String {
    match difficulty {
        TaskDifficulty::Easy => t!(v22_difficulty_easy),
        TaskDifficulty::Average => t!(v22_difficulty_average),
        TaskDifficulty::Difficult => t!(v22_difficulty_difficult),
        TaskDifficulty::Formidable => t!(v22_difficulty_formidable),
        TaskDifficulty::Impossible => t!(v22_difficulty_impossible),
    }
}

pub fn v22_field(field: CareerField) -> String {
    match field {
        CareerField::Education => t!(v22_field_education),
        CareerField::Civilian => t!(v22_field_civilian),
        CareerField::Army => t!(v22_field_army),
        CareerField::Marines => t!(v22_field_marines),
        CareerField::Navy => t!(v22_field_navy),
        CareerField::AirForce => t!(v22_field_air_force),
    }
}

pub fn v22_sex(sex: Sex) -> String {
    match sex {
        Sex::Male => t!(v22_sex_male),
        Sex::Female => t!(v22_sex_female),
    }
}

pub fn v22_status(status: MilitaryStatus) -> String {
    match status {
        MilitaryStatus::Regular => t!(v22_status_regular),
        MilitaryStatus::Reservist => t!(v22_status_reservist),
        MilitaryStatus::Draftee => t!(v22_status_draftee),
    }
}

pub fn v22_wound(wound: WoundLevel) -> String {
    match wound {
        WoundLevel::None => t!(v22_wound_none),
        WoundLevel::Slight => t!(v22_wound_slight),
        WoundLevel::Serious => t!(v22_wound_serious),
        WoundLevel::Critical => t!(v22_wound_critical),
    }
}

pub fn owb_ability(ability: OwbAbility) -> String {
    match ability {
        OwbAbility::Strength => t!(owb_ability_strength),
        OwbAbility::Intelligence => t!(owb_ability_intelligence),
        OwbAbility::Wisdom => t!(owb_ability_wisdom),
        OwbAbility::Constitution => t!(owb_ability_constitution),
        OwbAbility::Dexterity => t!(owb_ability_dexterity),
        OwbAbility::Charisma => t!(owb_ability_charisma),
    }
}

pub fn owb_ability_short(ability: OwbAbility) -> String {
    match ability {
        OwbAbility::Strength => t!(owb_ability_short_strength),
        OwbAbility::Intelligence => t!(owb_ability_short_intelligence),
        OwbAbility::Wisdom => t!(owb_ability_short_wisdom),
        OwbAbility::Constitution => t!(owb_ability_short_constitution),
        OwbAbility::Dexterity => t!(owb_ability_short_dexterity),
        OwbAbility::Charisma => t!(owb_ability_short_charisma),
    }
}

pub fn owb_class(class: OwbClass) -> String {
    match class {
        OwbClass::Charmer => t!(owb_class_charmer),
        OwbClass::CombatEngineer => t!(owb_class_combat_engineer),
        OwbClass::Grunt => t!(owb_class_grunt),
        OwbClass::Sniper => t!(owb_class_sniper),
        OwbClass::Tactician => t!(owb_class_tactician),
        OwbClass::Wheelman => t!(owb_class_wheelman),
        OwbClass::Partisan => t!(owb_class_partisan),
        OwbClass::Defector => t!(owb_class_defector),
    }
}

pub fn owb_method(method: OwbAbilityMethod) -> String {
    match method {
        OwbAbilityMethod::Twilight => t!(owb_method_twilight),
        OwbAbilityMethod::Points => t!(owb_method_points),
        OwbAbilityMethod::InOrder => t!(owb_method_in_order),
        OwbAbilityMethod::Arranged => t!(owb_method_arranged),
        OwbAbilityMethod::BestThree => t!(owb_method_best_three),
    }
}

pub fn owb_origin(origin: OwbOrigin) -> String {
    match origin {
        OwbOrigin::Western => t!(owb_origin_western),
        OwbOrigin::Polish => t!(owb_origin_polish),
        OwbOrigin::Russian => t!(owb_origin_russian),
        OwbOrigin::OtherEasternBloc => t!(owb_origin_other_eastern_bloc),
    }
}

pub fn owb_play(play: OwbPlayLevel) -> String {
    match play {
        OwbPlayLevel::Traditional => t!(owb_play_traditional),
        OwbPlayLevel::Heroic => t!(owb_play_heroic),
        OwbPlayLevel::Inglorious => t!(owb_play_inglorious),
    }
}
