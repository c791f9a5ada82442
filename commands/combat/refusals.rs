//! Why a step of a firefight is refused, and the way out.

use crate::{
    discord::text::{bold, code, join},
    engine::Refusal,
    i18n::t,
    rules::combat::{MAX_HELP, situation::IllegalAttack},
    table::combat::CombatRefusal,
};

/// A hidden NPC's name is empty.
fn shown_name(name: &str) -> String {
    if name.is_empty() { t!(combat_unnamed) } else { bold(name) }
}

impl Refusal for CombatRefusal {
    fn explain(&self) -> String {
        match self {
            Self::Gone => t!(combat_refusal_gone),
            Self::Outdated => t!(combat_refusal_outdated),
            Self::NeedsDice => t!(combat_refusal_needs_dice),
            Self::NoWeapon => t!(combat_refusal_no_weapon),
            Self::NeedsDamage => t!(combat_refusal_needs_damage),
            Self::NeedsCoverRating => t!(combat_refusal_needs_cover_rating),
            Self::NeedsTarget => t!(combat_refusal_needs_target),
            Self::NeedsAttackTarget => t!(combat_refusal_needs_victim),
            Self::QuestionExpired => t!(combat_refusal_question_is_over),
            Self::NeedsPower => t!(combat_refusal_needs_power),
            Self::NotStressed { name } => t!(combat_refusal_not_stressed, name = shown_name(name)),
            Self::NoAllyToCheck => t!(combat_refusal_no_ally_to_check),
            Self::NotInFight { name } => t!(combat_refusal_not_in_fight, name = shown_name(name)),
            Self::NoAttackToRepeat => t!(combat_refusal_no_attack_to_repeat),
            Self::ActionNeedsRating => t!(combat_refusal_action_needs_rating),
            Self::RatingWithoutCover => t!(combat_refusal_rating_without_cover),
            Self::NotAGroup => t!(combat_refusal_not_a_group),
            Self::MustBePublic => t!(combat_refusal_must_be_public),
            Self::Illegal(IllegalAttack::ScopeWithAmmoDice) => t!(combat_refusal_scope_with_ammo_dice),
            Self::Illegal(IllegalAttack::HeavyUnaimed) => t!(combat_refusal_heavy_unaimed),
            Self::Illegal(IllegalAttack::NeedsTripod) => t!(combat_refusal_needs_tripod),
            Self::Illegal(IllegalAttack::OneHanded) => t!(combat_refusal_one_handed),
            Self::NothingToCorrect => t!(combat_refusal_nothing_to_correct),
            Self::AwaitingOpponent => t!(combat_refusal_awaiting_opponent),
            Self::AsksHidden => t!(combat_refusal_asks_hidden),
            Self::NobodyAsked => t!(combat_refusal_nobody_asked),
            Self::AlreadyAnswered => t!(combat_refusal_already_answered),
            Self::HelpingSelf => t!(combat_refusal_helping_self),
            Self::EmptyCorrection => t!(combat_refusal_empty_correction),
            Self::NeedsHealingOrAid => t!(combat_refusal_needs_healing_or_aid),
            Self::NeedsDamageAmount => t!(combat_refusal_needs_damage_amount),
            Self::NotYours { name } => t!(combat_refusal_not_yours, name = shown_name(name)),
            Self::NeedsSheet { name } => t!(combat_refusal_needs_sheet, name = shown_name(name)),
            Self::NotDown { name } => t!(combat_refusal_not_down, name = shown_name(name)),
            Self::PatientIsDead { name } => t!(combat_refusal_patient_is_dead, name = shown_name(name)),
            Self::PatientIsStressed { name } => t!(combat_refusal_patient_is_stressed, name = shown_name(name)),
            Self::CountedTwice { name } => t!(combat_refusal_twice, name = shown_name(name)),
            Self::TargetIsGear { name } => t!(combat_refusal_target_is_gear, name = bold(name)),
            Self::LacksGear { character, gear } => {
                t!(combat_refusal_lacks_gear, name = shown_name(character), gear = code(gear))
            }
            Self::Illegal(IllegalAttack::Irrelevant(circumstance)) => {
                t!(combat_refusal_irrelevant, circumstance = circumstance.to_string())
            }
            Self::UnknownCircumstance(unmatched) => {
                let options = unmatched.options.iter().take(3).map(|option| code(option));
                let options = options.reduce(|first, second| t!(combat_either_option, first, second));
                t!(combat_refusal_circumstance, typed = code(&unmatched.typed), options = options.unwrap_or_default())
            }
            Self::TooManyDeathRolls { limit } => t!(combat_refusal_too_many_death_rolls, limit),
            Self::NotBurning { name } => t!(hazard_not_burning, name = bold(name)),
            Self::FireMovedOn => t!(hazard_fire_moved_on),
            Self::OneHazard => t!(hazard_one_at_a_time),
            Self::TooManyTargets { limit } => t!(combat_refusal_too_many_targets, limit),
            Self::WhichTarget { names } => {
                t!(combat_refusal_which_target, names = join(names.iter().map(|name| shown_name(name)), ", "))
            }
            Self::NoSuchHit { hits } => t!(combat_refusal_no_such_hit, hits),
            Self::TooManyHelpers => t!(combat_refusal_enough_help, limit = MAX_HELP),
        }
    }
}
