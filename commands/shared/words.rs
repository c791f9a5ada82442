//! The names of the fourth edition's skills, locations and the like, as players read them.

use crate::{
    i18n::t,
    rules::{
        combat::{
            mark::{CombatantState, MarkLabel},
            situation::Circumstance,
        },
        game::Game,
        location::HitLocation,
        rating::Attribute,
        sheet::{LimitExceeded, condition::TimeInterval, weapon::WeaponClass},
        skill::{Skill, Stat},
    },
};

pub fn skill(skill: Skill) -> String {
    match skill {
        Skill::CloseCombat => t!(word_skill_close_combat),
        Skill::HeavyWeapons => t!(word_skill_heavy_weapons),
        Skill::Stamina => t!(word_skill_stamina),
        Skill::Driving => t!(word_skill_driving),
        Skill::Mobility => t!(word_skill_mobility),
        Skill::RangedCombat => t!(word_skill_ranged_combat),
        Skill::Recon => t!(word_skill_recon),
        Skill::Survival => t!(word_skill_survival),
        Skill::Tech => t!(word_skill_tech),
        Skill::Command => t!(word_skill_command),
        Skill::MedicalAid => t!(word_skill_medical_aid),
        Skill::Persuasion => t!(word_skill_persuasion),
    }
}

pub fn attribute(attribute: Attribute) -> String {
    match attribute {
        Attribute::Str => t!(word_attribute_str),
        Attribute::Agl => t!(word_attribute_agl),
        Attribute::Int => t!(word_attribute_int),
        Attribute::Emp => t!(word_attribute_emp),
    }
}

pub fn stat(stat: Stat) -> String {
    match stat {
        Stat::Cuf => t!(word_cuf),
        Stat::Attribute(rated) => attribute(rated),
        Stat::Skill(rated) => skill(rated),
    }
}

pub fn location(location: HitLocation) -> String {
    match location {
        HitLocation::Head => t!(word_location_head),
        HitLocation::Arms => t!(word_location_arms),
        HitLocation::Torso => t!(word_location_torso),
        HitLocation::Legs => t!(word_location_legs),
    }
}

pub fn weapon_class(class: WeaponClass) -> String {
    match class {
        WeaponClass::Pistol => t!(word_weapon_class_pistol),
        WeaponClass::Smg => t!(word_weapon_class_smg),
        WeaponClass::Carbine => t!(word_weapon_class_carbine),
        WeaponClass::AssaultRifle => t!(word_weapon_class_assault_rifle),
        WeaponClass::Rifle => t!(word_weapon_class_rifle),
        WeaponClass::Shotgun => t!(word_weapon_class_shotgun),
        WeaponClass::LightMachineGun => t!(word_weapon_class_light_machine_gun),
        WeaponClass::MachineGun => t!(word_weapon_class_machine_gun),
        WeaponClass::HeavyMachineGun => t!(word_weapon_class_heavy_machine_gun),
        WeaponClass::Heavy => t!(word_weapon_class_heavy),
        WeaponClass::Bow => t!(word_weapon_class_bow),
        WeaponClass::Melee => t!(word_weapon_class_melee),
        WeaponClass::Thrown => t!(word_weapon_class_thrown),
        WeaponClass::Grenade => t!(word_weapon_class_grenade),
    }
}

pub fn interval(interval: TimeInterval) -> String {
    match interval {
        TimeInterval::Round => t!(word_interval_round),
        TimeInterval::Stretch => t!(word_interval_stretch),
        TimeInterval::Shift => t!(word_interval_shift),
    }
}

pub fn combatant_state(state: CombatantState) -> String {
    match state {
        CombatantState::Prone => t!(word_combatant_state_prone),
        CombatantState::Suppressed => t!(word_combatant_state_suppressed),
        CombatantState::Ambushing => t!(word_combatant_state_ambushing),
        CombatantState::Aiming => t!(word_combatant_state_aiming),
        CombatantState::ScopeAiming => t!(word_combatant_state_scope_aiming),
        CombatantState::Overwatch => t!(word_combatant_state_overwatch),
        CombatantState::Incapacitated => t!(word_combatant_state_incapacitated),
        CombatantState::Dead => t!(word_combatant_state_dead),
        CombatantState::BailingOut => t!(word_combatant_state_bailing_out),
    }
}

pub fn circumstance(circumstance: Circumstance) -> String {
    match circumstance {
        Circumstance::Prone => t!(word_circumstance_prone),
        Circumstance::Moving => t!(word_circumstance_moving),
        Circumstance::SameHex => t!(word_circumstance_same_hex),
        Circumstance::Defenseless => t!(word_circumstance_defenseless),
        Circumstance::Large => t!(word_circumstance_large),
        Circumstance::Small => t!(word_circumstance_small),
        Circumstance::HighGround => t!(word_circumstance_high_ground),
        Circumstance::FromVehicle => t!(word_circumstance_from_vehicle),
        Circumstance::Front => t!(word_circumstance_front),
        Circumstance::Side => t!(word_circumstance_side),
        Circumstance::Rear => t!(word_circumstance_rear),
        Circumstance::Shrubs => t!(word_circumstance_shrubs),
        Circumstance::Debris => t!(word_circumstance_debris),
        Circumstance::Forest => t!(word_circumstance_forest),
        Circumstance::Foliage => t!(word_circumstance_foliage),
        Circumstance::Dim => t!(word_circumstance_dim),
        Circumstance::Darkness => t!(word_circumstance_darkness),
        Circumstance::Smoke => t!(word_circumstance_smoke),
        Circumstance::Rain => t!(word_circumstance_rain),
        Circumstance::Snow => t!(word_circumstance_snow),
        Circumstance::Wind => t!(word_circumstance_wind),
        Circumstance::OneHanded => t!(word_circumstance_one_handed),
        Circumstance::AttackerProne => t!(word_circumstance_attacker_prone),
        Circumstance::Diving => t!(word_circumstance_diving),
        Circumstance::Ambush => t!(word_circumstance_ambush),
        Circumstance::Bipod => t!(word_circumstance_bipod),
        Circumstance::Tripod => t!(word_circumstance_tripod),
        Circumstance::Mounted => t!(word_circumstance_mounted),
        Circumstance::Indoors => t!(word_circumstance_indoors),
        Circumstance::OpenGround => t!(word_circumstance_open_ground),
        Circumstance::ClearLine => t!(word_circumstance_clear_line),
    }
}

pub fn mark(label: &MarkLabel) -> String {
    match label {
        MarkLabel::State(state) => combatant_state(*state),
        MarkLabel::Circumstance(marked) => circumstance(*marked),
        MarkLabel::Cover(cover, text) if let Some(rating) = text.strip_prefix(&format!("{} cover", cover.extent)) => {
            t!(word_cover, extent = cover.extent.to_string()) + rating
        }
        MarkLabel::Cover(_, text) | MarkLabel::Text(text) => text.clone(),
    }
}

pub fn game(game: Game) -> String {
    match game {
        Game::Fourth => t!(word_game_fourth),
        Game::V22 => t!(word_game_v22),
        Game::Owb => t!(word_game_owb),
    }
}

/// The limit that a sheet is over, as one sentence. The refusal of an [`LimitExceeded`] adds that nothing was changed.
pub fn limit_exceeded(excess: LimitExceeded) -> String {
    t!(word_limit_exceeded, limit = excess.limit, quantity = <&str>::from(excess.quantity), refused = false)
}
