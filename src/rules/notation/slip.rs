//! What can be wrong with a typed roll. The wording is the view's.

/// Where a variant has a `String` first, it is the word at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    TooLong,
    TitleTooLong,
    NoDice,
    /// With the nearest word that works, if any is near.
    Unknown(String, Option<String>),
    /// With each way to write what may have been meant.
    Ambiguous(String, Vec<String>),
    /// Reads as a damage roll such as `2d6+2`; with the same thing in ratings.
    OrdinaryDice(String, String),
    NoSuchDie(String),
    TooManyDice(String),
    /// A word such as `ammo` or a sign, with an example of it in full.
    NeedsNumber(String, &'static str),
    /// It stands before a word, and may be a separator or a modifier with no number.
    StrayDash(String),
    TooMuchAmmo(String),
    TwoAmmoCounts(u8, u8),
    ModifierTooLarge(i64),
    /// Two words that exclude each other.
    Conflict(String, String),
    /// Typed dice, and a name to read dice from.
    DiceAndName(crate::rules::skill::Stat),
    TwoTitles,
    OnePushOnly(String),
}
