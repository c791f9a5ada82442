//! Twilight: 2000 version 2.2. Its turn order is in [`super::initiative::countdown`].

pub mod body;
pub mod careers;
pub mod creation;
pub mod equipment;
pub mod initiative;
pub mod sheet;
mod skill_names;
pub mod tables;
pub mod task;
pub mod war;

use serde::{Deserialize, Serialize};
pub use sheet::V22Sheet;
use strum::VariantArray;

use super::names::fold;

/// The highest attribute and the highest skill level.
pub const MAX_SCORE: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "UPPERCASE")]
pub enum V22Attribute {
    Str,
    Agl,
    Con,
    Int,
    Edu,
    Chr,
}

impl V22Attribute {
    const fn other_names(self) -> &'static [&'static str] {
        match self {
            Self::Str => &["strength"],
            Self::Agl => &["agility", "agi"],
            Self::Con => &["constitution"],
            Self::Int => &["intelligence"],
            Self::Edu => &["education"],
            Self::Chr => &["charisma", "cha"],
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let name = fold(name);
        Self::VARIANTS
            .iter()
            .copied()
            .find(|attribute| fold(&attribute.to_string()) == name || attribute.other_names().contains(&&*name))
    }
}

#[cfg(test)]
mod tests;
