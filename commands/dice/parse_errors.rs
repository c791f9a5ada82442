//! What a player is told about mistyped ordinary dice.

use crate::{
    discord::text::code,
    engine::Refusal,
    i18n::t,
    limits::{DICE_PER_COMMAND, PLAIN_DICE_NUMBER, ROLL_TEXT_CHARS, TOTALS_PER_COMMAND},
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
            Self::TooManyDice => t!(dice_too_many_dice, limit = DICE_PER_COMMAND),
            Self::TooManySums => t!(dice_too_many_sums, limit = TOTALS_PER_COMMAND),
            Self::TwoTitles => t!(dice_two_titles),
            Self::TwoAudiences => t!(dice_two_audiences),
        }
    }
}
