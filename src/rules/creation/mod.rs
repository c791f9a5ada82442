//! Making a fourth edition character, from an archetype or by the life path.

pub mod amount;
mod archetype;
pub mod careers;
mod draft;
mod lifepath;
mod shared;
pub mod tables;

pub use draft::{Chapter, Draft, Event, Origin, Specialty, Stage, Supply};
pub use lifepath::promotion_chance;
use serde::{Deserialize, Serialize};
pub use shared::specialty_name;

use self::{
    careers::{Career, Requirement},
    tables::Tables,
};
use super::{
    rating::{Attribute, Rating},
    skill::Skill,
    steps::{self, Procedure},
};

type Walk<'a> = steps::Walk<'a, Recipe>;
type Step<T = ()> = steps::Step<T, Recipe>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    Archetype,
    Lifepath,
}

/// A method, and whatever tables the campaign has for it.
pub struct Recipe {
    pub method: Method,
    pub tables: Tables,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Roll(Throw),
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
    /// An archetype's skills at this rating.
    Skills(Rating),
    Cuf,
    ChildhoodSkill,
    /// With those that are closed, and what each lacks.
    Career(Vec<(Career, Vec<Requirement>)>),
    Area(Vec<(Career, Vec<Requirement>)>),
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
pub enum Throw {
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
pub enum Pick {
    Yes,
    No,
    /// Leaves it to a die.
    Roll,
    Attribute(Attribute),
    Skill(Skill),
    Rating(Rating),
    Career(Career),
    Name(String),
}

macro_rules! picks {
    ($($variant:ident($source:ty),)+) => {$(
        impl From<$source> for Pick {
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

impl Procedure for Recipe {
    type Draft = Draft;
    type Question = Question;
    type Pick = Pick;

    fn follow(&self, draft: &mut Draft, walk: &mut Walk<'_>) -> Step {
        let mut maker = Maker { tables: &self.tables, draft, walk };
        match self.method {
            Method::Archetype => maker.archetype(),
            Method::Lifepath => maker.lifepath(),
        }
    }
}

/// What every step of either method works with.
struct Maker<'m, 'a> {
    tables: &'m Tables,
    draft: &'m mut Draft,
    walk: &'m mut Walk<'a>,
}

#[cfg(test)]
mod tests;
