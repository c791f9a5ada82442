//! What a player is told about a mistyped roll: the word at fault, and the nearest thing that works.

use crate::{
    discord::text::{code, join, signed},
    engine::Refusal,
    rules::notation::{MAX_AMMO_DICE, MAX_CHARS, MAX_MODIFIER, Slip},
};

const EXAMPLE: &str = "A roll looks like `B C +1 ammo:3`.";

impl Refusal for Slip {
    fn explain(&self) -> String {
        match self {
            Self::TooLong => format!("A roll can be at most {MAX_CHARS} characters long. {EXAMPLE}"),
            Self::TitleTooLong => {
                format!("A title can be at most {MAX_CHARS} characters long, as in `B C # covering fire`.")
            }
            Self::NoDice => {
                "That has no dice in it. Give your attribute's rating from A to D, and your skill's if you \
                             have one: `B C +1 ammo:3`, or `B` untrained."
                    .into()
            }
            Self::Unknown(word, Some(near)) => {
                format!("I don't know {}. Did you mean {}? {EXAMPLE}", code(word), code(near))
            }
            Self::Unknown(word, None) => format!(
                "I don't know {}. Ratings run from A to D, and a title goes after `#`: `B C +1 ammo:3 # covering fire`.",
                code(word)
            ),
            Self::Ambiguous(word, readings) => {
                let readings = join(readings.iter().map(|reading| code(reading)), " or ");
                format!("I can't tell what {} means here. Write {readings}. {EXAMPLE}", code(word))
            }
            Self::OrdinaryDice(word, ratings) => format!(
                "{} can mean two things. For base dice stepped by a modifier, write {}. \
                 For ordinary dice to add up, type {}.",
                code(word),
                code(ratings),
                code(&format!("/dice {word}"))
            ),
            Self::NoSuchDie(word) => {
                format!(
                    "{} is not a base die. Those are d12, d10, d8 and d6, or A, B, C and D. {EXAMPLE} `/dice` rolls other dice.",
                    code(word)
                )
            }
            Self::TooManyDice(word) => format!(
                "{} makes more than two base dice. A roll takes one for the attribute and one for the skill; \
                 ammo dice are written `ammo:3`. {EXAMPLE}",
                code(word)
            ),
            Self::NeedsNumber(word, example) => format!("{} needs a plain number, as in `B C {example}`.", code(word)),
            Self::StrayDash(word) => format!(
                "I can't tell what the dash in {} means. Put a space between dice, and a title after `#`: `B C # sneak`.",
                code(word)
            ),
            Self::TooMuchAmmo(word) => {
                format!("{} is too many: the limit is {MAX_AMMO_DICE} ammo dice. {EXAMPLE}", code(word))
            }
            Self::TwoAmmoCounts(first, second) => {
                format!("That says both `ammo:{first}` and `ammo:{second}`. Keep one, as in `B C ammo:{second}`.")
            }
            Self::ModifierTooLarge(net) => {
                format!("The modifiers add up to {}, and the limit is ±{MAX_MODIFIER}. {EXAMPLE}", signed(*net))
            }
            Self::Conflict(first, second) => {
                format!("That says both {} and {}. Keep one. {EXAMPLE}", code(first), code(second))
            }
            Self::DiceAndName(stat) => {
                let name = stat.to_string().to_lowercase();
                format!(
                    "That has both dice and `{name}`. Roll `{name}` from your sheet, or make it a title: `B C # {name}`."
                )
            }
            Self::TwoTitles => "That has two titles. Keep one, as in `B C # covering fire`.".into(),
            Self::OnePushOnly(word) => {
                format!(
                    "{} isn't possible: a roll is pushed once. Leave it out, or forbid the push: `B C maxpush:0`.",
                    code(word)
                )
            }
        }
    }
}
