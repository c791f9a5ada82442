//! The names that players give to things.

use crate::{
    rules::names::{self, Unmatched, tidy},
    table::Result,
};

pub use crate::rules::names::MAX_NAME;

/// What a name stands for, so that a refusal can say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Campaign,
    Combatant,
    Macro,
    Mark,
    Character,
    Npc,
    Item,
    Weapon,
    Pack,
    Table,
    Side,
    Skill,
}

#[derive(Debug)]
pub enum NameRefusal {
    Length(Thing),
    Taken(Thing, String),
    Unmatched(Thing, Unmatched),
    /// With the limit.
    TooMany(Thing, usize),
}

impl Thing {
    pub fn name(self, typed: &str) -> Result<String> {
        let name = tidy(typed);
        if (1..=MAX_NAME).contains(&name.chars().count()) { Ok(name) } else { Err(NameRefusal::Length(self).into()) }
    }

    /// A name that none of the others has.
    pub fn new_name<'a>(self, typed: &str, others: impl IntoIterator<Item = &'a String>) -> Result<String> {
        let name = self.name(typed)?;
        match others.into_iter().find(|other| names::same(other, &name)) {
            Some(other) => Err(NameRefusal::Taken(self, other.clone()).into()),
            None => Ok(name),
        }
    }

    pub fn find<T>(self, typed: &str, candidates: impl IntoIterator<Item = (impl Into<String>, T)>) -> Result<T> {
        Ok(names::find(typed, candidates).map_err(|unmatched| NameRefusal::Unmatched(self, unmatched))?)
    }

    pub fn at_most(self, limit: usize, count: usize) -> Result<()> {
        if count <= limit { Ok(()) } else { Err(NameRefusal::TooMany(self, limit).into()) }
    }
}
