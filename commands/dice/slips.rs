//! What a player is told about mistyped ordinary dice.

use crate::{
    discord::text::code,
    engine::Refusal,
    rules::{
        notation::MAX_CHARS,
        ordinary::{DiceSlip, MAX_DICE, MAX_NUMBER, MAX_SUMS},
    },
};

const EXAMPLES: &str = "Try `2d6+2`, `d66`, `4d6kh3`, `2d6*10`, or `6x 2d3` to repeat.";

impl Refusal for DiceSlip {
    fn explain(&self) -> String {
        match self {
            Self::TooLong => format!("The dice and the title can each be at most {MAX_CHARS} characters. {EXAMPLES}"),
            Self::NoDice => format!("Each roll needs dice in it. {EXAMPLES}"),
            Self::Unexpected(word) => format!(
                "I can't read {} there. Join terms with `+` or `-`, and put a title after `#`. {EXAMPLES} \
                 A skill check is `/roll B C`.",
                code(word)
            ),
            Self::Unfinished(word) => format!("{} is unfinished. {EXAMPLES} A skill check is `/roll B C`.", code(word)),
            Self::RepeatOrTimes(word, times) => format!(
                "I can't tell whether {} repeats or multiplies. Repeat like `{times}x 2d6`, and multiply like `2d6*{times}`.",
                code(word)
            ),
            Self::Zero(word) => format!("{} rolls nothing: counts and sides start at 1. {EXAMPLES}", code(word)),
            Self::NumberTooLarge(word) => format!("{} is too large: the limit is {MAX_NUMBER}. {EXAMPLES}", code(word)),
            Self::BadKeep(word) => {
                format!("{} must keep at least one die, and no more than it rolls, as in `4d6kh3`.", code(word))
            }
            Self::TooManyDice => format!("That is too many: the limit is {MAX_DICE} dice in all, as in `10x 100d6`."),
            Self::TooManySums => format!("That is too many: the limit is {MAX_SUMS} totals, as in `{MAX_SUMS}x 2d6`."),
            Self::TwoTitles => "That has two titles. Keep one, as in `2d6 # fuel`.".into(),
            Self::TwoAudiences => "That says two things about who sees it. Keep one, as in `2d6 secret`.".into(),
        }
    }
}
