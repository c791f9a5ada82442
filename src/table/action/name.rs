//! The names that players give to things.

use crate::{
    limits::NAME_CHARS,
    rules::names::{self, UnmatchedName, normalize},
    table::Result,
};

/// What a name stands for, so that a refusal can say so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum NameKind {
    Campaign,
    Combatant,
    Macro,
    Mark,
    Character,
    Npc,
    Item,
    Weapon,
    Pack,
    /// Anything in a pack.
    Entry,
    Specialty,
    Table,
    Side,
    Skill,
    Map,
    Vehicle,
    Place,
}

#[derive(Debug)]
pub enum NameRefusal {
    Length(NameKind),
    Taken { thing: NameKind, name: String },
    Unmatched { thing: NameKind, unmatched: UnmatchedName },

    TooMany { thing: NameKind, limit: usize },
}

impl NameKind {
    pub fn name(self, typed: &str) -> Result<String> {
        let name = normalize(typed);
        if (1..=NAME_CHARS).contains(&name.chars().count()) { Ok(name) } else { Err(NameRefusal::Length(self).into()) }
    }

    /// A name that none of the others has.
    pub fn new_name<'a>(self, typed: &str, others: impl IntoIterator<Item = &'a String>) -> Result<String> {
        let name = self.name(typed)?;
        match others.into_iter().find(|other| names::same(other, &name)) {
            Some(other) => Err(NameRefusal::Taken { thing: self, name: other.clone() }.into()),
            None => Ok(name),
        }
    }

    pub fn find<T>(self, typed: &str, candidates: impl IntoIterator<Item = (impl Into<String>, T)>) -> Result<T> {
        Ok(names::find(typed, candidates).map_err(|unmatched| NameRefusal::Unmatched { thing: self, unmatched })?)
    }

    pub fn at_most(self, limit: usize, count: usize) -> Result<()> {
        if count <= limit { Ok(()) } else { Err(NameRefusal::TooMany { thing: self, limit }.into()) }
    }
}
