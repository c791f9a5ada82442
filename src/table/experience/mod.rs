//! Experience in the fourth edition.

pub mod award;
pub mod spend;

use crate::rules::{rating::Rating, skill::Skill};

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ExperienceChangeKind {
    AwardXp,
    SpendXp,
}

#[derive(Clone, Debug)]
pub enum Advance {
    Skill { skill: Skill, to: Rating },
    Specialty { name: String },
}

#[derive(Debug)]
pub enum ExperienceRefusal {
    AwardIsOver,
    NotAsked,
    NobodyAnswered,
    TooManyCharacters { limit: usize },
    CannotAfford { advance: Advance, cost: u32, has: u32 },
    AlreadyHas(Advance),
    NotForSale,
    Unknown { typed: String, options: Vec<String> },
}
