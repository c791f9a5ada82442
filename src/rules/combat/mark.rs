//! What a mark on a combatant says.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::situation::{Circumstance, Cover};
use crate::rules::{
    combat::situation::CoverExtent,
    names::same,
    vocabulary::{self, WordKind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum CombatantState {
    Prone,
    Suppressed,
    Ambushing,
    Aiming,
    #[strum(to_string = "aiming with scope")]
    ScopeAiming,
    Overwatch,
    Incapacitated,
    Dead,
    /// They must leave their vehicle on their next turn.
    #[strum(to_string = "bailing out")]
    BailingOut,
}

/// A mark is stored as the typed text, and parsed into this when it is read.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum MarkLabel {
    State(CombatantState),
    Circumstance(Circumstance),
    /// With the words for it, such as `behind cover 2`.
    Cover(Cover, String),
    /// It means nothing to the rules.
    Text(String),
}

impl CombatantState {
    /// The states that last until the combatant's next action.
    pub const READY_TO_FIRE: [Self; 3] = [Self::Aiming, Self::ScopeAiming, Self::Overwatch];
}

impl MarkLabel {
    /// A typed mark in English, if all of it but a number is one that the rules know.
    pub fn in_english(typed: &str) -> String {
        let words = typed.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let meaning = |kind: WordKind| vocabulary::meaning(kind, words, |_| false);
        let english = meaning(WordKind::Marks).or_else(|| meaning(WordKind::Situations)).unwrap_or(words);
        let translated = format!("{english}{}", &typed[words.len()..]);
        if matches!(Self::from(translated.clone()), Self::Text(_)) { typed.to_owned() } else { translated }
    }

    /// `None` for no cover.
    pub fn of_cover(cover: Cover) -> Option<Self> {
        let rating = if cover.rating > 0 { format!(" {}", cover.rating) } else { String::new() };
        (cover.extent != CoverExtent::None).then(|| Self::Cover(cover, format!("{} cover{rating}", cover.extent)))
    }
}

impl From<String> for MarkLabel {
    fn from(text: String) -> Self {
        let states = CombatantState::VARIANTS.iter().copied().map(Self::State);
        let mut known = states.chain(Circumstance::VARIANTS.iter().copied().map(Self::Circumstance));
        match (known.find(|label| same(&label.to_string(), &text)), Cover::from_mark(&text)) {
            (Some(label), _) => label,
            (None, Some(cover)) => Self::Cover(cover, text),
            (None, None) => Self::Text(text),
        }
    }
}

impl From<MarkLabel> for String {
    fn from(label: MarkLabel) -> Self {
        label.to_string()
    }
}

impl fmt::Display for MarkLabel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::State(state) => state.fmt(f),
            Self::Circumstance(circumstance) => circumstance.fmt(f),
            Self::Cover(_, text) | Self::Text(text) => text.fmt(f),
        }
    }
}

impl PartialEq for MarkLabel {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::State(one), Self::State(other)) => one == other,
            (Self::Circumstance(one), Self::Circumstance(other)) => one == other,
            (Self::Cover(_, one), Self::Cover(_, other)) | (Self::Text(one), Self::Text(other)) => same(one, other),
            _ => false,
        }
    }
}

impl Eq for MarkLabel {}
