//! What a mark on a combatant says.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::situation::{Circumstance, Cover};
use crate::rules::names::same;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum CombatantState {
    Prone,
    Suppressed,
    Ambushing,
    Incapacitated,
    Dead,
}

/// It is stored as it is typed, and this is the one place where those words get their meaning.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Label {
    State(CombatantState),
    Circumstance(Circumstance),
    /// With the words for it, such as `behind cover 2`.
    Cover(Cover, String),
    /// It means nothing to the rules.
    Text(String),
}

impl From<String> for Label {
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

impl From<Label> for String {
    fn from(label: Label) -> Self {
        label.to_string()
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::State(state) => state.fmt(f),
            Self::Circumstance(circumstance) => circumstance.fmt(f),
            Self::Cover(_, text) | Self::Text(text) => text.fmt(f),
        }
    }
}

impl PartialEq for Label {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::State(one), Self::State(other)) => one == other,
            (Self::Circumstance(one), Self::Circumstance(other)) => one == other,
            (Self::Cover(_, one), Self::Cover(_, other)) | (Self::Text(one), Self::Text(other)) => same(one, other),
            _ => false,
        }
    }
}

impl Eq for Label {}
