//! A specialty on a sheet.

use super::bonus::RollBonuses;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::rules::names::same;

/// The specialties that the bot acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum SpecialtyTag {
    #[strum(serialize = "Combat Awareness")]
    CombatAwareness,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Specialty {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<SpecialtyTag>,
    #[serde(default, skip_serializing_if = "RollBonuses::is_empty")]
    pub helps: RollBonuses,
}

impl Specialty {
    /// This is the one place where a name gives a tag.
    pub fn new(name: impl Into<String>) -> Self {
        let name = name.into();
        Self {
            tag: SpecialtyTag::VARIANTS.iter().copied().find(|tag| same(tag.into(), &name)),
            name,
            helps: RollBonuses::default(),
        }
    }
}
