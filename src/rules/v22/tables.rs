//! The tables that a pack may bring under `[v22]`. Whatever is absent, the player types from the book.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Attribute, MAX_SCORE, careers::Career, sheet::MAX_SKILLS, war::MAX_TERMS};
use crate::rules::{
    creation::tables::Named,
    names::{MAX_NAME, fold, nearest, same, tidy},
};

/// AGL is checked as each term past age 29 closes.
const AGL_AGES_FROM: i32 = 4;
const MAX_LIST: usize = 50;

/// Levels by the skills' names.
pub type Package = BTreeMap<String, i32>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tables {
    pub skills: BTreeMap<String, Named<Attribute>>,
    pub background: Vec<String>,
    pub secondary: Vec<String>,
    pub basic_training: Package,
    pub nco: Package,
    pub careers: Vec<CareerTable>,
    /// For terms 1, 2 and so on. The last holds for all later terms.
    pub levels_per_term: Vec<i32>,
    pub ranks: Ranks,
    /// The first term at whose end each attribute is checked.
    pub ageing: BTreeMap<String, i32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CareerTable {
    pub name: String,
    pub first_term: Package,
    pub later: Vec<String>,
}

/// Each ladder begins with the rank held before any promotion.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ranks {
    pub enlisted: Vec<String>,
    pub officer: Vec<String>,
    /// The lowest enlisted rank that is an NCO's.
    pub first_nco: Option<String>,
}

impl Ranks {
    pub fn title(&self, officer: bool, promotions: usize) -> Option<&String> {
        let ladder = if officer { &self.officer } else { &self.enlisted };
        ladder.get(promotions).or(ladder.last())
    }

    /// How many promotions make an NCO.
    pub fn nco_at(&self) -> Option<usize> {
        self.enlisted.iter().position(|rank| self.first_nco.as_ref().is_some_and(|nco| same(nco, rank)))
    }
}

impl Tables {
    pub fn skill_names(&self) -> Vec<String> {
        self.skills.keys().cloned().collect()
    }

    /// `Language (Polish)` takes the attribute of `Language`, unless it is listed itself.
    pub fn attribute(&self, skill: &str) -> Option<Attribute> {
        let listed = |name: &str| self.skills.iter().find(|(listed, _)| same(listed, name)).map(|(_, it)| it.0);
        listed(skill).or_else(|| listed(skill.split(['(', ':']).next()?))
    }

    pub fn career(&self, career: Career) -> Option<&CareerTable> {
        self.careers.iter().find(|it| same(&it.name, career.name))
    }

    pub fn levels(&self, term: usize) -> Option<i32> {
        self.levels_per_term.get(term.saturating_sub(1)).or(self.levels_per_term.last()).copied()
    }

    pub fn ages(&self, attribute: Attribute, term: i32) -> bool {
        let listed = self.ageing.iter().find(|(name, _)| Attribute::named(name) == Some(attribute));
        let from = listed.map(|(_, &term)| term).or((attribute == Attribute::Agl).then_some(AGL_AGES_FROM));
        from.is_some_and(|from| term >= from)
    }

    /// Takes each section that it lacks from another pack's tables.
    pub fn backed_by(mut self, other: Self) -> Self {
        fn fill<T: Default + PartialEq>(own: &mut T, other: T) {
            if *own == T::default() {
                *own = other;
            }
        }
        fill(&mut self.skills, other.skills);
        fill(&mut self.background, other.background);
        fill(&mut self.secondary, other.secondary);
        fill(&mut self.basic_training, other.basic_training);
        fill(&mut self.nco, other.nco);
        fill(&mut self.levels_per_term, other.levels_per_term);
        fill(&mut self.ranks, other.ranks);
        fill(&mut self.ageing, other.ageing);
        let new = Vec::from_iter(
            other.careers.into_iter().filter(|it| !self.careers.iter().any(|own| same(&own.name, &it.name))),
        );
        self.careers.extend(new);
        self
    }

    /// For those of several packs together, where one pack's lists may name skills that another's lack.
    pub fn are_sound_when_merged(&self) -> bool {
        names("skills", self.skills.keys(), MAX_SKILLS).is_ok()
            && Self { skills: BTreeMap::new(), ..self.clone() }.check().is_ok()
    }

    /// What is wrong, in words for whoever wrote the pack.
    pub fn check(&self) -> Result<(), String> {
        names("skills", self.skills.keys(), MAX_SKILLS)?;
        self.list("background", &self.background)?;
        self.list("secondary", &self.secondary)?;
        self.package("basic_training", &self.basic_training)?;
        self.package("nco", &self.nco)?;
        if (1..4).contains(&self.background.len()) {
            return Err("background needs at least four skills".into());
        }
        names("careers", self.careers.iter().map(|it| &it.name), Career::all().count())?;
        for CareerTable { name, first_term, later } in &self.careers {
            if !Career::all().any(|it| same(it.name, name)) {
                let hint = nearest(name, Career::all().map(|it| it.name)).unwrap_or("Infantry Enlisted");
                return Err(format!("careers has \"{name}\", which is no career; write it like {hint}"));
            }
            self.package(&format!("first_term of {name}"), first_term)?;
            self.list(&format!("later of {name}"), later)?;
        }
        let terms = 1..=MAX_TERMS + 1;
        if self.levels_per_term.len() as i32 > *terms.end()
            || self.levels_per_term.iter().any(|it| !(1..=MAX_SCORE).contains(it))
        {
            return Err(format!("levels_per_term takes up to {} numbers from 1 to {MAX_SCORE}", terms.end()));
        }
        names("ranks", &self.ranks.enlisted, MAX_LIST)?;
        names("ranks", &self.ranks.officer, MAX_LIST)?;
        if self.ranks.first_nco.is_some() && self.ranks.nco_at().is_none() {
            return Err("first_nco must be one of the enlisted ranks".into());
        }
        names("ageing", self.ageing.keys(), MAX_LIST)?;
        match self.ageing.iter().find(|(name, term)| Attribute::named(name).is_none() || !terms.contains(term)) {
            Some((name, _)) => {
                Err(format!("ageing goes wrong at \"{name}\"; write it like STR = 6, up to {}", terms.end()))
            }
            None => Ok(()),
        }
    }

    fn list<'a>(&self, place: &str, skills: impl IntoIterator<Item = &'a String> + Clone) -> Result<(), String> {
        names(place, skills.clone(), MAX_LIST)?;
        match skills.into_iter().find(|name| !self.skills.is_empty() && self.attribute(name).is_none()) {
            Some(name) => Err(format!("{place} has \"{name}\", which is not among the skills")),
            None => Ok(()),
        }
    }

    fn package(&self, place: &str, package: &Package) -> Result<(), String> {
        self.list(place, package.keys())?;
        match package.iter().find(|(_, level)| !(0..=MAX_SCORE).contains(level)) {
            Some((name, _)) => Err(format!("{place} must give \"{name}\" a level from 0 to {MAX_SCORE}")),
            None => Ok(()),
        }
    }
}

fn names<'a>(place: &str, names: impl IntoIterator<Item = &'a String>, most: usize) -> Result<(), String> {
    let mut seen = BTreeSet::new();
    for name in names {
        if tidy(name).is_empty() || name.chars().count() > MAX_NAME {
            return Err(format!("{place} takes names of 1 to {MAX_NAME} characters"));
        } else if !seen.insert(fold(name)) {
            return Err(format!("{place} has \"{name}\" twice"));
        } else if seen.len() > most {
            return Err(format!("{place} takes up to {most} entries"));
        }
    }
    Ok(())
}
