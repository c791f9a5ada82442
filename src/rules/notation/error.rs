//! What can be wrong with a typed roll.

/// `word` is the word at fault, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotationParseError {
    TooLong,
    TitleTooLong,
    NoDice,
    /// `nearest` is a similar word that is valid, if there is one.
    Unknown {
        word: String,
        nearest: Option<String>,
    },
    /// `readings` has each way to write what may have been meant.
    Ambiguous {
        word: String,
        readings: Vec<String>,
    },
    /// Could be a damage roll, such as `2d6+2`.
    PlainDice {
        word: String,
        as_ratings: String,
    },
    NoSuchDie {
        word: String,
    },
    TooManyDice {
        word: String,
    },
    /// A word such as `ammo` or a sign, with an example of it in full.
    NeedsNumber {
        word: String,
        example: &'static str,
    },
    /// A dash before a word, which may be a separator or a modifier with no number.
    StrayDash {
        word: String,
    },
    TooMuchAmmo {
        word: String,
    },
    TwoAmmoCounts {
        first: u8,
        second: u8,
    },
    ModifierTooLarge {
        net: i64,
    },
    /// Two words that exclude each other.
    Conflict {
        first: String,
        second: String,
    },
    /// Typed dice, and a name to read dice from.
    DiceAndName(crate::rules::skill::Stat),
    TwoTitles,
    OnePushOnly {
        word: String,
    },
}
