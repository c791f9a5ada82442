//! The tables that a pack may bring under `[v22]`. Whatever is absent, the player types from the book.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{MAX_SCORE, V22Attribute, careers::V22Career, war::MAX_TERMS};
use crate::{
    limits::{NAME_CHARS, SKILLS_PER_SHEET, V22_LIST_ENTRIES},
    rules::{
        creation::tables::ByName,
        names::{fold, nearest, normalize, same},
    },
};

/// AGL is checked as each term past age 29 closes.
const AGL_AGES_FROM: i32 = 4;
/// Suggested for an unknown career when no name is close to it.
const EXAMPLE_CAREER: &str = "Infantry Enlisted";

/// Levels by the skills' names.
pub type SkillPackage = BTreeMap<String, i32>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct V22Tables {
    pub skills: BTreeMap<String, ByName<V22Attribute>>,
    pub background: Vec<String>,
    pub secondary: Vec<String>,
    pub basic_training: SkillPackage,
    pub nco: SkillPackage,
    pub careers: Vec<V22CareerTable>,
    /// For terms 1, 2 and so on. The last holds for all later terms.
    pub levels_per_term: Vec<i32>,
    pub ranks: V22Ranks,
    /// The first term at whose end each attribute is checked.
    pub ageing: BTreeMap<String, i32>,
    /// Offered where a list is missing. Any other skill can still be typed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub suggested: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct V22CareerTable {
    pub name: String,
    pub first_term: SkillPackage,
    pub later: Vec<String>,
}

/// Each ladder begins with the rank held before any promotion.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct V22Ranks {
    pub enlisted: Vec<String>,
    pub officer: Vec<String>,
    /// The lowest enlisted rank that is an NCO's.
    pub first_nco: Option<String>,
}

/// Where a list of names stands in a pack's tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableSection {
    /// Directly under `[v22]`.
    Top {
        key: &'static str,
    },
    InCareer {
        key: &'static str,
        career: String,
    },
}

/// What is wrong with a pack's `[v22]` tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum V22TablesError {
    TooFewBackgroundSkills,
    UnknownCareer { name: String, suggestion: &'static str },
    BadLevelsPerTerm { max_terms: i32, max_level: i32 },
    UnknownFirstNco,
    BadAgeing { name: String, max_term: i32 },
    UnknownSkill { section: TableSection, name: String },
    BadSkillLevel { section: TableSection, name: String, max_level: i32 },
    BadNameLength { section: TableSection, max_chars: usize },
    DuplicateName { section: TableSection, name: String },
    TooManyEntries { section: TableSection, limit: usize },
}

impl V22Ranks {
    pub fn title(&self, officer: bool, promotions: usize) -> Option<&String> {
        let ladder = if officer { &self.officer } else { &self.enlisted };
        ladder.get(promotions).or(ladder.last())
    }

    /// How many promotions make an NCO.
    pub fn nco_at(&self) -> Option<usize> {
        self.enlisted.iter().position(|rank| self.first_nco.as_ref().is_some_and(|nco| same(nco, rank)))
    }
}

impl V22Tables {
    pub fn skill_names(&self) -> Vec<String> {
        self.skills.keys().chain(&self.suggested).cloned().collect()
    }

    /// `Language (Polish)` takes the attribute of `Language`, unless it is listed itself.
    pub fn attribute(&self, skill: &str) -> Option<V22Attribute> {
        let listed =
            |name: &str| self.skills.iter().find(|(listed, _)| same(listed, name)).map(|(_, attribute)| attribute.0);
        listed(skill).or_else(|| listed(skill.split(['(', ':']).next()?))
    }

    pub fn career(&self, career: V22Career) -> Option<&V22CareerTable> {
        self.careers.iter().find(|table| same(&table.name, career.name))
    }

    pub fn levels(&self, term: usize) -> Option<i32> {
        self.levels_per_term.get(term.saturating_sub(1)).or(self.levels_per_term.last()).copied()
    }

    pub fn ages(&self, attribute: V22Attribute, term: i32) -> bool {
        let listed = self.ageing.iter().find(|(name, _)| V22Attribute::named(name) == Some(attribute));
        let from = listed.map(|(_, &term)| term).or((attribute == V22Attribute::Agl).then_some(AGL_AGES_FROM));
        from.is_some_and(|from| term >= from)
    }

    /// Fills each empty section from another pack's tables.
    pub fn with_fallback(mut self, other: Self) -> Self {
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
        fill(&mut self.suggested, other.suggested);
        let new = Vec::from_iter(
            other.careers.into_iter().filter(|table| !self.careers.iter().any(|own| same(&own.name, &table.name))),
        );
        self.careers.extend(new);
        self
    }

    /// Checks the merged tables of several packs, where one pack's lists may name skills that another pack lacks.
    pub fn are_valid_when_merged(&self) -> bool {
        check_names(&TableSection::Top { key: "skills" }, self.skills.keys(), SKILLS_PER_SHEET).is_ok()
            && Self { skills: BTreeMap::new(), ..self.clone() }.check().is_ok()
    }

    pub fn check(&self) -> Result<(), V22TablesError> {
        let top = |key| TableSection::Top { key };
        check_names(&top("skills"), self.skills.keys(), SKILLS_PER_SHEET)?;
        check_names(&top("suggested"), &self.suggested, V22_LIST_ENTRIES)?;
        self.check_skill_list(&top("background"), &self.background)?;
        self.check_skill_list(&top("secondary"), &self.secondary)?;
        self.check_package(&top("basic_training"), &self.basic_training)?;
        self.check_package(&top("nco"), &self.nco)?;
        if (1..4).contains(&self.background.len()) {
            return Err(V22TablesError::TooFewBackgroundSkills);
        }
        check_names(&top("careers"), self.careers.iter().map(|table| &table.name), V22Career::all().count())?;
        for V22CareerTable { name, first_term, later } in &self.careers {
            if !V22Career::all().any(|career| same(career.name, name)) {
                let suggestion = nearest(name, V22Career::all().map(|career| career.name)).unwrap_or(EXAMPLE_CAREER);
                return Err(V22TablesError::UnknownCareer { name: name.clone(), suggestion });
            }
            let in_career = |key| TableSection::InCareer { key, career: name.clone() };
            self.check_package(&in_career("first_term"), first_term)?;
            self.check_skill_list(&in_career("later"), later)?;
        }
        let terms = 1..=MAX_TERMS + 1;
        if self.levels_per_term.len() as i32 > *terms.end()
            || self.levels_per_term.iter().any(|levels| !(1..=MAX_SCORE).contains(levels))
        {
            return Err(V22TablesError::BadLevelsPerTerm { max_terms: *terms.end(), max_level: MAX_SCORE });
        }
        check_names(&top("ranks"), &self.ranks.enlisted, V22_LIST_ENTRIES)?;
        check_names(&top("ranks"), &self.ranks.officer, V22_LIST_ENTRIES)?;
        if self.ranks.first_nco.is_some() && self.ranks.nco_at().is_none() {
            return Err(V22TablesError::UnknownFirstNco);
        }
        check_names(&top("ageing"), self.ageing.keys(), V22_LIST_ENTRIES)?;
        match self.ageing.iter().find(|(name, term)| V22Attribute::named(name).is_none() || !terms.contains(term)) {
            Some((name, _)) => Err(V22TablesError::BadAgeing { name: name.clone(), max_term: *terms.end() }),
            None => Ok(()),
        }
    }

    fn check_skill_list<'a>(
        &self,
        section: &TableSection,
        skills: impl IntoIterator<Item = &'a String> + Clone,
    ) -> Result<(), V22TablesError> {
        check_names(section, skills.clone(), V22_LIST_ENTRIES)?;
        match skills.into_iter().find(|name| !self.skills.is_empty() && self.attribute(name).is_none()) {
            Some(name) => Err(V22TablesError::UnknownSkill { section: section.clone(), name: name.clone() }),
            None => Ok(()),
        }
    }

    fn check_package(&self, section: &TableSection, package: &SkillPackage) -> Result<(), V22TablesError> {
        self.check_skill_list(section, package.keys())?;
        match package.iter().find(|(_, level)| !(0..=MAX_SCORE).contains(level)) {
            Some((name, _)) => Err(V22TablesError::BadSkillLevel {
                section: section.clone(),
                name: name.clone(),
                max_level: MAX_SCORE,
            }),
            None => Ok(()),
        }
    }
}

fn check_names<'a>(
    section: &TableSection,
    names: impl IntoIterator<Item = &'a String>,
    limit: usize,
) -> Result<(), V22TablesError> {
    let mut seen = BTreeSet::new();
    for name in names {
        if normalize(name).is_empty() || name.chars().count() > NAME_CHARS {
            return Err(V22TablesError::BadNameLength { section: section.clone(), max_chars: NAME_CHARS });
        } else if !seen.insert(fold(name)) {
            return Err(V22TablesError::DuplicateName { section: section.clone(), name: name.clone() });
        } else if seen.len() > limit {
            return Err(V22TablesError::TooManyEntries { section: section.clone(), limit });
        }
    }
    Ok(())
}
