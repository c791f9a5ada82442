//! Why a classic game's roll or sheet was refused, and the way out.

use super::{v22, view::edit_command, words};
use crate::{
    commands::shared::words::game,
    discord::text::{bold, code, join},
    engine::Refusal,
    i18n::t,
    limits::{CHARACTERS_PER_VEHICLE_ROLL, TYPED_ASSET},
    rules::{classic::line::EditLineParseError, game::Game, names::UnmatchedName, sheet::stats::StatsParseError},
    table::classic::ClassicRefusal,
};

pub const fn command(game: Game) -> &'static str {
    match game {
        Game::Fourth => "/roll",
        Game::V22 => "/v22",
        Game::Owb => "/owb",
    }
}

pub fn other_game(name: Option<&str>, has: Game, wanted: Game) -> String {
    let command = command(has);
    let has = game(has);
    let wanted = game(wanted);
    match name {
        Some(name) => t!(classic_other_game, name = bold(name), has, wanted, command),
        None => t!(classic_other_game_npc, has, wanted, command),
    }
}

/// A panic check was given two numbers to roll against.
#[derive(Debug)]
pub enum PanicOptionsRefusal {
    CoolnessAndInitiative,
    LevelAndInitiative,
}

impl Refusal for PanicOptionsRefusal {
    fn explain(&self) -> String {
        match self {
            Self::CoolnessAndInitiative => t!(classic_coolness_and_initiative),
            Self::LevelAndInitiative => t!(classic_level_and_initiative),
        }
    }
}

/// A sentence that offers the closest names, if there are any.
fn suggestion(unmatched: &UnmatchedName) -> Option<String> {
    let options = join(unmatched.options.iter().map(|name| code(name)), ", ");
    (!options.is_empty()).then(|| t!(classic_try, options))
}

fn sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    join(sentences.into_iter().flatten(), " ")
}

/// What to type so that a name is taken as a new skill.
fn as_new_skill(typed: &str) -> String {
    code(&format!("new skill {typed}"))
}

impl Refusal for EditLineParseError {
    fn explain(&self) -> String {
        match self {
            Self::NeedsNumber { name } => t!(classic_needs_number, name = code(name)),
            Self::NumberWithoutName { word } => t!(classic_stray_number, word = code(word)),
            Self::Unknown(unmatched) => {
                sentences([Some(t!(classic_unknown_word, typed = code(&unmatched.typed))), suggestion(unmatched)])
            }
            Self::Misspelt { typed, meant } => {
                t!(classic_misspelt, typed = code(typed), meant = code(meant), new_skill = as_new_skill(typed))
            }
            Self::MisspeltSpecialty { typed, meant } => {
                StatsParseError::Misspelt { kind: "specialty", typed: typed.clone(), meant: meant.clone() }.explain()
            }
            Self::NotASkill { typed } => t!(classic_not_a_skill, typed = code(typed)),
            Self::OtherGame { typed } => {
                t!(classic_figure_of_other_game, typed = code(typed), new_skill = as_new_skill(typed))
            }
            Self::Derived { typed, figure } => t!(classic_derived, typed = code(typed), figure = <&str>::from(figure)),
            Self::NeedsLevel { text } => t!(classic_needs_level, text = code(text)),
            Self::Unset { figure, example } => t!(classic_unset, figure, example),
            Self::OutOfRange { name, range } => {
                t!(classic_out_of_range, name = code(name), least = range.start(), most = range.end())
            }
            Self::LimitExceeded(exceeded) => exceeded.explain(),
            Self::NeedsSkillNames { count } => t!(classic_needs_skill_names, count),
        }
    }
}

impl Refusal for ClassicRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NeedsFigure { option: "asset", .. } => t!(v22_needs_asset),
            Self::NeedsGiver => t!(v22_needs_giver),
            Self::NeedsPartySize { game } => {
                t!(classic_needs_party_size, most = CHARACTERS_PER_VEHICLE_ROLL, command = command(*game))
            }
            Self::NeedsFigure { game: wanted, option } => {
                let example = if ["save", "dexterity"].contains(option) { 14 } else { 3 };
                t!(classic_needs_figure, game = game(*wanted), option, example)
            }
            Self::NoSuchSkill(unmatched) if unmatched.ambiguous => {
                sentences([Some(t!(v22_ambiguous_skill, typed = code(&unmatched.typed))), suggestion(unmatched)])
            }
            Self::NoSuchSkill(unmatched) => sentences([
                Some(t!(v22_no_such_skill, typed = code(&unmatched.typed))),
                suggestion(unmatched),
                Some(t!(v22_untrained_advice)),
            ]),
            Self::NeedsAttribute { skill, character } => t!(
                v22_needs_attribute,
                skill = bold(skill),
                command = edit_command(&format!("{skill} (STR) +0"), Some(character))
            ),
            Self::UnusedOption { option, game: played } => t!(classic_unused_option, option, game = game(*played)),
            Self::NotHurtThere => t!(v22_not_hurt_there),
            Self::ThresholdsAreSet => t!(v22_thresholds_are_set),
            Self::IsDead { name } => t!(owb_is_dead, name = bold(name)),
            Self::AwardNeedsPlayers => t!(classic_award_needs_players),
            Self::HighestLevel => t!(owb_highest_level),
            Self::RequestNeedsAttribute { skill } => t!(v22_request_needs_attribute, skill = code(skill)),
            Self::NotYours { name: None } => t!(classic_referees_apply),
            Self::NoParty(played) => t!(classic_no_party, game = game(*played), command = command(*played)),
            Self::NeedsLocation => t!(v22_needs_location),
            Self::FallingThresholds => t!(v22_falling_thresholds),
            Self::NotYours { name: Some(name) } => {
                t!(combat_refusal_not_yours, name = bold(name))
            }
            Self::TargetIsGone => t!(classic_target_is_gone),
            Self::AlreadyApplied => t!(owb_already_applied),
            Self::NeedsArmorClass { name: Some(name) } => t!(owb_needs_armor_class_of, name = bold(name)),
            Self::NeedsArmorClass { name: None } => t!(owb_needs_target),
            Self::NeedsAttackBonus { character } => {
                t!(owb_needs_attack_bonus, name = bold(character), command = edit_command("attack +1", Some(character)))
            }
            Self::NeedsXpAmount(played) => t!(classic_needs_xp_amount, is_white_box = *played == Game::Owb),
            Self::NeedsCost => t!(v22_needs_cost),
            Self::CannotAfford { cost, has, is_initiative } => t!(v22_cannot_afford, cost, has, is_initiative),
            Self::NotForSale(played) => t!(classic_not_for_sale, is_white_box = *played == Game::Owb),
            Self::BadRequest(played) => t!(classic_bad_request, is_white_box = *played == Game::Owb),
            Self::RequestNeedsPlayers => t!(classic_request_needs_players),
            Self::NothingAsked => t!(combat_refusal_already_answered),
            Self::BadAsset => t!(v22_bad_asset, most = TYPED_ASSET),
            Self::TooManyDice(category) => {
                t!(v22_too_many_dice, category = words::v22_category(*category), most = category.most_dice())
            }
            Self::PoolTooSmall { pool, category } => sentences([
                Some(t!(v22_pool_too_small, pool = v22::pool(*pool))),
                category
                    .filter(|category| category.is_military())
                    .map(|category| t!(v22_only_military_dice, category = words::v22_category(category))),
                Some(t!(v22_pool_advice)),
            ]),
        }
    }
}
