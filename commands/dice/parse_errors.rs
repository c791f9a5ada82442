//! What a player is told about mistyped ordinary dice.

use crate::{
    discord::text::code,
    engine::Refusal,
    i18n::t,
    limits::{
        BRACKET_DEPTH, DICE_PER_COMMAND, PLAIN_DICE_NUMBER, REROLLING_DICE_PER_COMMAND, ROLL_TEXT_CHARS,
        TOTALS_PER_COMMAND,
    },
    rules::plain_dice::DiceParseError,
};

impl Refusal for DiceParseError {
    fn explain(&self) -> String {
        let examples = t!(dice_examples);
        match self {
            Self::TooLong => t!(dice_too_long, limit = ROLL_TEXT_CHARS, examples),
            Self::NoDice => t!(dice_no_dice, examples),
            Self::Unexpected { word } => t!(dice_unexpected, word = code(word), examples),
            Self::Unfinished { word } => t!(dice_unfinished, word = code(word), examples),
            Self::RepeatOrTimes { word, times } => t!(dice_repeat_or_times, word = code(word), times),
            Self::Zero { word } => t!(dice_zero, word = code(word), examples),
            Self::NumberTooLarge { word } => {
                t!(dice_number_too_large, word = code(word), limit = PLAIN_DICE_NUMBER, examples)
            }
            Self::BadKeep { word } => t!(dice_bad_keep, word = code(word)),
            Self::TwoReadings { word, readings: [one, other] } => {
                t!(dice_two_readings, word = code(word), one = code(one), other = code(other))
            }
            Self::ExplodeOrCount { word } => t!(dice_explode_or_count, word = code(word)),
            Self::BadFaces { word } => t!(dice_bad_faces, word = code(word)),
            Self::DivisionByZero => t!(dice_division_by_zero),
            Self::UnclosedBracket => t!(dice_unclosed_bracket),
            Self::BracketsTooDeep => t!(dice_brackets_too_deep, limit = BRACKET_DEPTH),
            Self::TotalTooLarge => t!(dice_total_too_large, examples),
            Self::AudienceOrTitle { word } => t!(dice_audience_or_title, word = word.trim_end_matches('.')),
            Self::DiceInTitle { word } => t!(dice_in_title, word = code(word)),
            Self::TooManyRerolling => t!(dice_too_many_rerolling, limit = REROLLING_DICE_PER_COMMAND),
            Self::TooManyDice => t!(dice_too_many_dice, limit = DICE_PER_COMMAND),
            Self::TooManySums => t!(dice_too_many_sums, limit = TOTALS_PER_COMMAND),
            Self::TwoTitles => t!(dice_two_titles),
            Self::TwoAudiences => t!(dice_two_audiences),
        }
    }
}
