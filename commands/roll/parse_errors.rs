//! What a player is told about a mistyped roll: the word at fault, and the nearest thing that works.

use crate::{
    discord::text::{code, signed},
    engine::Refusal,
    i18n::t,
    limits::{AMMO_DICE_PER_ROLL, MODIFIER_STEPS, ROLL_TEXT_CHARS},
    rules::notation::NotationParseError,
};

impl Refusal for NotationParseError {
    fn explain(&self) -> String {
        match self {
            Self::TooLong => t!(roll_parse_too_long, limit = ROLL_TEXT_CHARS),
            Self::TitleTooLong => t!(roll_parse_title_too_long, limit = ROLL_TEXT_CHARS),
            Self::NoDice => t!(roll_parse_no_dice),
            Self::Unknown { word, nearest: Some(nearest) } => {
                t!(roll_parse_did_you_mean, word = code(word), nearest = code(nearest))
            }
            Self::Unknown { word, nearest: None } => t!(roll_parse_unknown, word = code(word)),
            Self::Ambiguous { word, readings } => {
                let readings = readings.iter().map(|reading| code(reading));
                let readings =
                    readings.reduce(|first, second| t!(roll_parse_either, first, second)).unwrap_or_default();
                t!(roll_parse_ambiguous, word = code(word), readings)
            }
            Self::PlainDice { word, as_ratings } => t!(
                roll_parse_plain_dice,
                word = code(word),
                ratings = code(as_ratings),
                command = code(&format!("/dice {word}"))
            ),
            Self::NoSuchDie { word } => t!(roll_parse_no_such_die, word = code(word)),
            Self::TooManyDice { word } => t!(roll_parse_too_many_dice, word = code(word)),
            Self::NeedsNumber { word, example } => t!(roll_parse_needs_number, word = code(word), example),
            Self::StrayDash { word } => t!(roll_parse_stray_dash, word = code(word)),
            Self::TooMuchAmmo { word } => t!(roll_parse_too_much_ammo, word = code(word), limit = AMMO_DICE_PER_ROLL),
            Self::TwoAmmoCounts { first, second } => t!(roll_parse_two_ammo_counts, first, second),
            Self::ModifierTooLarge { net } => {
                t!(roll_parse_modifier_too_large, net = signed(*net), limit = MODIFIER_STEPS)
            }
            Self::Conflict { first, second } => t!(roll_parse_conflict, first = code(first), second = code(second)),
            // The name is given as a player types it.
            Self::DiceAndName(stat) => {
                t!(roll_parse_dice_and_name, name = crate::commands::shared::words::stat(*stat).to_lowercase())
            }
            Self::TwoTitles => t!(roll_parse_two_titles),
            Self::OnePushOnly { word } => t!(roll_parse_one_push_only, word = code(word)),
        }
    }
}
