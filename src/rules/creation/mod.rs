//! Making a fourth edition character, from an archetype or by the life path.

mod archetype;
pub mod careers;
mod draft;
mod lifepath;
mod shared;
pub mod tables;

pub use archetype::ARCHETYPES;
pub use draft::{
    DraftSpecialty, FourthCharacterDraft, LifeChapter, LifeEvent, LifeStage, SpecialtyOrigin, StartingSupply,
};
pub use lifepath::promotion_chance;
use serde::{Deserialize, Serialize};

use super::{
    rating::{Attribute, Rating},
    skill::Skill,
    steps::{self, Procedure},
};
use crate::rules::{
    creation::{
        careers::{Career, CareerRequirement},
        tables::CreationTables,
    },
    options::Creation,
};

pub use shared::specialty_name;

type FourthRunner<'a> = steps::ProcedureRunner<'a, FourthProcedure>;
type FourthStepResult<T = ()> = steps::StepResult<T, FourthProcedure>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FourthCreationMethod {
    Archetype,
    Lifepath,
}

/// A method, and whatever tables the campaign has for it.
pub struct FourthProcedure {
    pub method: FourthCreationMethod,
    pub edition: Creation,
    pub tables: CreationTables,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FourthQuestion {
    Roll(CreationRollPurpose),
    Archetype,
    Nationality,
    Branch,
    Rank,
    Local,
    /// Lower an attribute to D for one increase more than these?
    Trade {
        increases: u8,
    },
    Raise {
        left: u8,
    },
    /// An archetype's best skill, at this rating.
    KeySkill(Rating),
    /// Its other skills at this rating.
    Skills(Rating),
    Cuf,
    ChildhoodSkill,
    /// Holds the closed careers, each with its unmet requirements.
    Career(Vec<(Career, Vec<CareerRequirement>)>),
    Area(Vec<(Career, Vec<CareerRequirement>)>),
    /// `unranked`: Command is offered though the tables can't say whether the rank allows it.
    Train {
        left: u8,
        unranked: bool,
    },
    Promotion,
    /// An Officer's own specialty table, or the functional area's.
    SpecialtyTable,
    /// Names the draft's latest specialty.
    Specialty,
    Ageing,
    WarSkills,
    Gear,
}

/// What the next dice are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CreationRollPurpose {
    Rank,
    Increases,
    Childhood,
    Promotion,
    Specialty,
    Years,
    War,
    Supplies,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FourthChoice {
    Yes,
    No,
    /// Lets a die choose.
    Roll,
    Attribute(Attribute),
    Skill(Skill),
    Rating(Rating),
    Career(Career),
    Name(String),
}

macro_rules! picks {
    ($($variant:ident($source:ty),)+) => {$(
        impl From<$source> for FourthChoice {
            fn from(picked: $source) -> Self {
                Self::$variant(picked.into())
            }
        }
    )+};
}

picks! {
    Attribute(Attribute),
    Skill(Skill),
    Rating(Rating),
    Career(Career),
    Name(&str),
}

impl Procedure for FourthProcedure {
    type Draft = FourthCharacterDraft;
    type Question = FourthQuestion;
    type Pick = FourthChoice;

    fn run(&self, draft: &mut FourthCharacterDraft, runner: &mut FourthRunner<'_>) -> FourthStepResult {
        let mut builder =
            CharacterBuilder { tables: &self.tables, is_alpha: self.edition == Creation::Alpha, draft, runner };
        match self.method {
            FourthCreationMethod::Archetype => builder.archetype(),
            FourthCreationMethod::Lifepath => builder.lifepath(),
        }
    }
}

/// What every step of either method works with.
struct CharacterBuilder<'m, 'a> {
    tables: &'m CreationTables,
    is_alpha: bool,
    draft: &'m mut FourthCharacterDraft,
    runner: &'m mut FourthRunner<'a>,
}

#[cfg(test)]
mod tests;
