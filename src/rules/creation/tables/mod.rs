//! The creation tables that a pack may bring. Whatever is absent is left to the player and their book.

mod check;
mod named;

use crate::rules::{
    amount::DiceAmount,
    options::is_default,
    sheet::{bonus::RollBonuses, specialty::Specialty},
    vocabulary::english_entries,
};
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::careers::{AtWarColumn, Career};
use crate::{
    limits::{CREATION_SPECIALTIES, ENTRIES_PER_CREATION_SECTION},
    rules::{
        names::same,
        rating::{Attribute, Rating},
        skill::Skill,
    },
};

pub use self::{
    check::{CreationTablesError, CreationTablesProblem},
    named::ByName,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CreationTables {
    pub specialties: Vec<SpecialtyEntry>,
    pub archetypes: Vec<Archetype>,
    pub childhoods: Vec<Childhood>,
    pub careers: Vec<CareerTable>,
    pub at_war: AtWarTable,
    /// Lowest first.
    pub ranks: Vec<MilitaryRank>,
    pub nationalities: Vec<Nationality>,
    /// What the first character brings into the stash.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub group_gear: Vec<StartingGear>,
    /// Some of them are the starter pack's.
    #[serde(skip_serializing_if = "is_default")]
    pub starter: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpecialtyEntry {
    pub name: String,
    /// Only for grouping.
    pub skill: Option<ByName<Skill>>,
    pub note: Option<String>,
    #[serde(default, skip_serializing_if = "RollBonuses::is_empty")]
    pub helps: RollBonuses,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Archetype {
    pub name: String,
    pub key_attribute: Option<ByName<Attribute>>,
    pub key_skills: Vec<ByName<Skill>>,
    pub cuf: Option<ByName<Rating>>,
    pub branches: Vec<String>,
    pub rank: StartingRank,
    pub specialties: Vec<String>,
    pub gear: Vec<Vec<StartingGear>>,
    pub food: Option<DiceAmount>,
    pub water: Option<DiceAmount>,
    pub ammo: Option<DiceAmount>,
}

/// One rank's id, or six ids to roll among.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a rank's id, or a list of six")]
pub enum StartingRank {
    Fixed(String),
    Rolled(Vec<String>),
}

impl Default for StartingRank {
    fn default() -> Self {
        Self::Rolled(Vec::new())
    }
}

impl StartingRank {
    pub fn ids(&self) -> &[String] {
        match self {
            Self::Fixed(id) if same(id, "none") => &[],
            Self::Fixed(id) => std::slice::from_ref(id),
            Self::Rolled(ids) => ids,
        }
    }
}

/// One of the alternatives on a line of gear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "gear, such as { name = \"Rope\", quantity = 2 }")]
pub struct StartingGear {
    pub name: String,
    #[serde(default)]
    pub quantity: DiceAmount,
    /// Who is offered it. If empty, everyone is.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub nationalities: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Childhood {
    pub name: String,
    pub skills: Vec<ByName<Skill>>,
    pub specialties: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CareerTable {
    pub name: ByName<Career>,
    #[serde(default)]
    pub skills: Vec<ByName<Skill>>,
    #[serde(default)]
    pub specialties: Vec<String>,
    #[serde(default)]
    pub gear: Vec<Vec<StartingGear>>,
    pub starting_rank: Option<String>,
    pub war_column: Option<ByName<AtWarColumn>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AtWarTable {
    military: Vec<String>,
    blue_collar: Vec<String>,
    white_collar: Vec<String>,
    other: Vec<String>,
}

impl AtWarTable {
    pub fn column(&self, column: AtWarColumn) -> &[String] {
        match column {
            AtWarColumn::Military => &self.military,
            AtWarColumn::BlueCollar => &self.blue_collar,
            AtWarColumn::WhiteCollar => &self.white_collar,
            AtWarColumn::Other => &self.other,
        }
    }

    pub fn column_mut(&mut self, column: AtWarColumn) -> &mut Vec<String> {
        match column {
            AtWarColumn::Military => &mut self.military,
            AtWarColumn::BlueCollar => &mut self.blue_collar,
            AtWarColumn::WhiteCollar => &mut self.white_collar,
            AtWarColumn::Other => &mut self.other,
        }
    }

    fn columns(&self) -> [(&'static str, &Vec<String>); 4] {
        let Self { military, blue_collar, white_collar, other } = self;
        [("military", military), ("blue_collar", blue_collar), ("white_collar", white_collar), ("other", other)]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MilitaryRank {
    /// Also the title, for a nationality that has none.
    pub id: String,
    #[serde(default)]
    pub titles: BTreeMap<String, String>,
    #[serde(default)]
    pub allows_command: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nationality {
    pub name: String,
    #[serde(default)]
    pub languages: Vec<String>,
    /// Surnames, for a character who is given none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
}

/// What a d6 gives on a table, if there is one.
pub fn row<T>(table: &[T], face: u8) -> Option<&T> {
    table.get(usize::from(face).checked_sub(1)?)
}

impl CreationTables {
    pub const SECTIONS: [&str; 8] =
        ["specialties", "archetypes", "childhoods", "careers", "at_war", "ranks", "nationalities", "group_gear"];

    /// The names of the sections that are not empty.
    pub fn sections(&self) -> impl Iterator<Item = &'static str> {
        let Self { specialties, archetypes, childhoods, careers, at_war, ranks, nationalities, group_gear, starter: _ } =
            self;
        let rows = at_war.columns().iter().map(|(_, rows)| rows.len()).sum();
        let sizes = [
            specialties.len(),
            archetypes.len(),
            childhoods.len(),
            careers.len(),
            rows,
            ranks.len(),
            nationalities.len(),
            group_gear.len(),
        ];
        Self::SECTIONS.into_iter().zip(sizes).filter(|&(_, size)| size > 0).map(|(section, _)| section)
    }

    pub fn career(&self, career: Career) -> Option<&CareerTable> {
        self.careers.iter().find(|table| table.name == ByName(career))
    }

    /// A career with no list teaches anything.
    pub fn teaches(&self, career: Career, skill: Skill) -> bool {
        self.career(career).is_none_or(|table| table.skills.is_empty() || table.skills.contains(&ByName(skill)))
    }

    pub fn rank_index(&self, id: &str) -> Option<usize> {
        self.ranks.iter().position(|rank| same(&rank.id, id))
    }

    pub fn title(&self, rank_index: usize, nationality: Option<&str>) -> Option<&str> {
        let rank = self.ranks.get(rank_index)?;
        let national = rank.titles.iter().find(|(of, _)| nationality.is_some_and(|wanted| same(of, wanted)));
        Some(national.map_or(&rank.id, |(_, title)| title))
    }

    pub fn specialty(&self, name: &str) -> Option<&SpecialtyEntry> {
        self.specialties.iter().find(|specialty| same(&specialty.name, name))
    }

    /// Gives the specialties that help with nothing yet what these tables say of them. One that was typed in
    /// translation gets its own name.
    pub fn add_bonuses(&self, specialties: &mut [Specialty]) {
        for specialty in specialties.iter_mut().filter(|specialty| specialty.helps.is_empty()) {
            let is_listed = |name: &&str| self.specialty(name).is_some();
            if !is_listed(&specialty.name.as_str())
                && let Some(english) = english_entries(&specialty.name).into_iter().find(is_listed)
            {
                *specialty = Specialty::new(english);
            }
            specialty.helps = self.specialty(&specialty.name).map(|listed| listed.helps.clone()).unwrap_or_default();
        }
    }

    /// The list of specialties, grouped by skill.
    pub fn specialty_names(&self) -> Vec<&String> {
        let mut listed = Vec::from_iter(&self.specialties);
        listed.sort_by_key(|specialty| specialty.skill.map(|ByName(skill)| skill));
        listed.into_iter().map(|specialty| &specialty.name).collect()
    }

    /// Those in its list, and those that an archetype, a childhood or a career names.
    pub fn all_specialties(&self) -> impl Iterator<Item = &String> {
        let listed = self.specialties.iter().map(|specialty| &specialty.name);
        listed
            .chain(self.archetypes.iter().flat_map(|archetype| &archetype.specialties))
            .chain(self.childhoods.iter().flat_map(|childhood| &childhood.specialties))
            .chain(self.careers.iter().flat_map(|career| &career.specialties))
    }

    /// The surnames of a nationality, or if it has none, of all.
    pub fn surnames(&self, nationality: Option<&str>) -> Vec<&str> {
        let own = self.nationalities.iter().find(|listed| nationality.is_some_and(|name| same(name, &listed.name)));
        let lists = own.filter(|own| !own.names.is_empty()).map_or(&self.nationalities[..], std::slice::from_ref);
        lists.iter().flat_map(|listed| &listed.names).map(String::as_str).collect()
    }

    /// Adds what these tables lack from the starter pack's. A list of the book's gets no invented entries.
    pub fn with_starter(self, mut starter: Self) -> Self {
        starter.specialties.retain(|_| self.specialties.is_empty());
        starter.nationalities.retain(|_| self.nationalities.is_empty());
        starter
            .archetypes
            .retain(|ours| !self.archetypes.iter().any(|own| super::archetype::is_called(&own.name, &ours.name)));
        let merged = self.clone().merged_with(starter);
        Self { starter: merged != self, ..merged }
    }

    /// Adds what these tables lack from another pack's.
    pub fn merged_with(mut self, other: Self) -> Self {
        fn add<T>(own: &mut Vec<T>, others: Vec<T>, most: usize, name: fn(&T) -> String) {
            let new: Vec<T> =
                others.into_iter().filter(|entry| !own.iter().any(|held| same(&name(held), &name(entry)))).collect();
            own.extend(new);
            own.truncate(most);
        }
        fn fill<T>(own: &mut Vec<T>, others: Vec<T>) {
            if own.is_empty() {
                *own = others;
            }
        }
        add(&mut self.specialties, other.specialties, CREATION_SPECIALTIES, |specialty| specialty.name.clone());
        add(&mut self.archetypes, other.archetypes, ENTRIES_PER_CREATION_SECTION, |archetype| archetype.name.clone());
        add(&mut self.careers, other.careers, ENTRIES_PER_CREATION_SECTION, |career| career.name.0.to_string());
        add(&mut self.nationalities, other.nationalities, ENTRIES_PER_CREATION_SECTION, |nationality| {
            nationality.name.clone()
        });
        fill(&mut self.childhoods, other.childhoods);
        fill(&mut self.ranks, other.ranks);
        fill(&mut self.group_gear, other.group_gear);
        fill(&mut self.at_war.military, other.at_war.military);
        fill(&mut self.at_war.blue_collar, other.at_war.blue_collar);
        fill(&mut self.at_war.white_collar, other.at_war.white_collar);
        fill(&mut self.at_war.other, other.at_war.other);
        self
    }
}
