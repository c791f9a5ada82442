//! What a pack's creation tables must satisfy, beyond their types.

use std::fmt::Display;

use super::{CreationTables, StartingGear, StartingRank};
use crate::{
    limits::{
        CREATION_SPECIALTIES, ENTRIES_PER_CREATION_SECTION, LANGUAGES_PER_NATIONALITY, NAME_CHARS,
        NAMES_PER_CREATION_LIST, SPECIALTY_NOTE_CHARS, STARTING_GEAR_LINES,
    },
    rules::names::{normalize, same},
};

#[derive(Debug, PartialEq, Eq)]
pub struct CreationTablesError {
    /// A path of the file's own keys, such as `careers "Farmer", specialties`.
    pub field: String,
    pub problem: CreationTablesProblem,
}

#[derive(Debug, PartialEq, Eq)]
pub enum CreationTablesProblem {
    Length {
        limit: usize,
    },
    /// Of a name in a list, counted from 1.
    NameLength {
        number: usize,
        limit: usize,
    },
    /// Of a row of a d6 table.
    RowLength {
        row: usize,
        limit: usize,
    },
    Twice {
        name: String,
    },
    TooMany {
        limit: usize,
    },
    NotSix {
        rows: usize,
    },
    EmptyLine,
    UnknownRank {
        id: String,
    },
    NotMilitary,
}

type CheckResult = Result<(), CreationTablesError>;

fn refuse(field: impl Display, problem: CreationTablesProblem) -> CheckResult {
    Err(CreationTablesError { field: field.to_string(), problem })
}

fn fits(text: &str, limit: usize) -> bool {
    !normalize(text).is_empty() && text.chars().count().max(normalize(text).chars().count()) <= limit
}

fn text(field: impl Display, text: &str, limit: usize) -> CheckResult {
    if fits(text, limit) { Ok(()) } else { refuse(field, CreationTablesProblem::Length { limit }) }
}

/// Checks a list of names, which must all differ.
fn list(field: &str, names: impl IntoIterator<Item = impl Display>, limit: usize) -> CheckResult {
    let names: Vec<String> = names.into_iter().map(|name| name.to_string()).collect();
    if names.len() > limit {
        return refuse(field, CreationTablesProblem::TooMany { limit });
    }
    for (at, name) in names.iter().enumerate() {
        if !fits(name, NAME_CHARS) {
            return refuse(field, CreationTablesProblem::NameLength { number: at + 1, limit: NAME_CHARS });
        } else if names[..at].iter().any(|other| same(other, name)) {
            return refuse(field, CreationTablesProblem::Twice { name: name.clone() });
        }
    }
    Ok(())
}

fn six_or_none(field: &str, rows: usize) -> CheckResult {
    if matches!(rows, 0 | 6) { Ok(()) } else { refuse(field, CreationTablesProblem::NotSix { rows }) }
}

/// A name may fill several rows.
fn d6_table(field: &str, rows: &[String]) -> CheckResult {
    six_or_none(field, rows.len())?;
    let unfit = rows.iter().position(|name| !fits(name, NAME_CHARS));
    unfit.map_or(Ok(()), |at| refuse(field, CreationTablesProblem::RowLength { row: at + 1, limit: NAME_CHARS }))
}

fn gear(field: &str, lines: &[Vec<StartingGear>]) -> CheckResult {
    if lines.len() > STARTING_GEAR_LINES {
        return refuse(field, CreationTablesProblem::TooMany { limit: STARTING_GEAR_LINES });
    }
    if lines.iter().any(Vec::is_empty) {
        return refuse(field, CreationTablesProblem::EmptyLine);
    }
    lines.iter().flatten().try_for_each(|choice| list(field, &choice.nationalities, ENTRIES_PER_CREATION_SECTION))?;
    lines.iter().try_for_each(|line| list(field, line.iter().map(|choice| &choice.name), NAMES_PER_CREATION_LIST))
}

impl CreationTables {
    pub fn check(&self) -> CheckResult {
        self.check_all_but_ranks_used()?;
        for archetype in &self.archetypes {
            self.has_ranks(&format!("archetypes \"{}\", rank", archetype.name), archetype.rank.ids())?;
        }
        for career in &self.careers {
            self.has_ranks(&format!("careers \"{}\", starting_rank", career.name.0), career.starting_rank.as_slice())?;
        }
        Ok(())
    }

    /// Where several packs are merged, one's entries may name ranks that another's list lacks.
    pub fn check_all_but_ranks_used(&self) -> CheckResult {
        list("specialties", self.specialties.iter().map(|specialty| &specialty.name), CREATION_SPECIALTIES)?;
        list("archetypes", self.archetypes.iter().map(|archetype| &archetype.name), ENTRIES_PER_CREATION_SECTION)?;
        list("childhoods", self.childhoods.iter().map(|childhood| &childhood.name), ENTRIES_PER_CREATION_SECTION)?;
        list("careers", self.careers.iter().map(|career| career.name.0), ENTRIES_PER_CREATION_SECTION)?;
        list("ranks", self.ranks.iter().map(|rank| &rank.id), ENTRIES_PER_CREATION_SECTION)?;
        list(
            "nationalities",
            self.nationalities.iter().map(|nationality| &nationality.name),
            ENTRIES_PER_CREATION_SECTION,
        )?;
        six_or_none("childhoods", self.childhoods.len())?;
        list("group_gear", self.group_gear.iter().map(|gear| &gear.name), NAMES_PER_CREATION_LIST)?;

        for specialty in &self.specialties {
            specialty.note.iter().try_for_each(|note| {
                text(format_args!("specialties \"{}\", note", specialty.name), note, SPECIALTY_NOTE_CHARS)
            })?;
        }
        for archetype in &self.archetypes {
            let field = |field| format!("archetypes \"{}\", {field}", archetype.name);
            list(&field("key_skills"), archetype.key_skills.iter().map(|skill| skill.0), NAMES_PER_CREATION_LIST)?;
            list(&field("branches"), &archetype.branches, NAMES_PER_CREATION_LIST)?;
            list(&field("specialties"), &archetype.specialties, NAMES_PER_CREATION_LIST)?;
            gear(&field("gear"), &archetype.gear)?;
            if let StartingRank::Rolled(ids) = &archetype.rank {
                six_or_none(&field("rank"), ids.len())?;
            }
        }
        for childhood in &self.childhoods {
            let field = |field| format!("childhoods \"{}\", {field}", childhood.name);
            list(&field("skills"), childhood.skills.iter().map(|skill| skill.0), NAMES_PER_CREATION_LIST)?;
            d6_table(&field("specialties"), &childhood.specialties)?;
        }
        for career in &self.careers {
            let field = |field| format!("careers \"{}\", {field}", career.name.0);
            list(&field("skills"), career.skills.iter().map(|skill| skill.0), NAMES_PER_CREATION_LIST)?;
            d6_table(&field("specialties"), &career.specialties)?;
            gear(&field("gear"), &career.gear)?;
            if career.starting_rank.is_some() && !career.name.0.is_military() {
                return refuse(field("starting_rank"), CreationTablesProblem::NotMilitary);
            }
        }
        for (column, rows) in self.at_war.columns() {
            d6_table(&format!("at_war, {column}"), rows)?;
        }
        for rank in &self.ranks {
            let field = format!("ranks \"{}\", titles", rank.id);
            list(&field, rank.titles.keys(), ENTRIES_PER_CREATION_SECTION)?;
            rank.titles.values().try_for_each(|title| text(&field, title, NAME_CHARS))?;
        }
        for nationality in &self.nationalities {
            list(
                &format!("nationalities \"{}\", names", nationality.name),
                &nationality.names,
                NAMES_PER_CREATION_LIST,
            )?;
            list(
                &format!("nationalities \"{}\", languages", nationality.name),
                &nationality.languages,
                LANGUAGES_PER_NATIONALITY,
            )?;
        }
        Ok(())
    }

    fn has_ranks(&self, field: &str, ids: &[String]) -> CheckResult {
        let unknown = ids.iter().find(|id| self.rank_index(id).is_none());
        unknown.map_or(Ok(()), |id| refuse(field, CreationTablesProblem::UnknownRank { id: id.clone() }))
    }
}
