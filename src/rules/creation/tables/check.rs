//! What a pack's creation tables must satisfy, beyond their types.

use std::fmt::Display;

use super::{Gear, StartingRank, Tables};
use crate::rules::names::{MAX_NAME, same, tidy};

pub const SPECIALTIES: usize = 100;
pub const ENTRIES: usize = 50;
/// Of any list within an entry.
const LIST: usize = 25;
const GEAR_LINES: usize = 15;
const LANGUAGES: usize = 5;
const NOTE: usize = 200;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {problem}")]
pub struct Flaw {
    /// Such as `careers "Farmer", specialties`.
    pub field: String,
    pub problem: Problem,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("it takes 1 to {0} characters")]
    Length(usize),
    #[error("\"{0}\" is there twice")]
    Twice(String),
    #[error("the limit is {0} entries")]
    TooMany(usize),
    #[error("a d6 table takes six rows, and this has {0}")]
    NotSix(usize),
    #[error("a line of gear is empty")]
    EmptyLine,
    #[error("the pack's ranks have no id \"{0}\"")]
    UnknownRank(String),
    #[error("only a military career has one")]
    NotMilitary,
}

type Checked = Result<(), Flaw>;

fn flaw(field: impl Display, problem: Problem) -> Checked {
    Err(Flaw { field: field.to_string(), problem })
}

fn text(field: impl Display, text: &str, most: usize) -> Checked {
    match tidy(text).is_empty() || text.chars().count().max(tidy(text).chars().count()) > most {
        true => flaw(field, Problem::Length(most)),
        false => Ok(()),
    }
}

/// Names, all different.
fn list(field: &str, names: impl IntoIterator<Item = impl Display>, most: usize) -> Checked {
    let names: Vec<String> = names.into_iter().map(|name| name.to_string()).collect();
    if names.len() > most {
        return flaw(field, Problem::TooMany(most));
    }
    for (at, name) in names.iter().enumerate() {
        text(format_args!("{field}, name {}", at + 1), name, MAX_NAME)?;
        if names[..at].iter().any(|other| same(other, name)) {
            return flaw(field, Problem::Twice(name.clone()));
        }
    }
    Ok(())
}

fn six_or_none(field: &str, rows: usize) -> Checked {
    if matches!(rows, 0 | 6) { Ok(()) } else { flaw(field, Problem::NotSix(rows)) }
}

/// A name may fill several rows.
fn d6_table(field: &str, rows: &[String]) -> Checked {
    six_or_none(field, rows.len())?;
    (1..).zip(rows).try_for_each(|(row, name)| text(format_args!("{field}, row {row}"), name, MAX_NAME))
}

fn gear(field: &str, lines: &[Vec<Gear>]) -> Checked {
    if lines.len() > GEAR_LINES {
        return flaw(field, Problem::TooMany(GEAR_LINES));
    }
    if lines.iter().any(Vec::is_empty) {
        return flaw(field, Problem::EmptyLine);
    }
    lines.iter().try_for_each(|line| list(field, line.iter().map(|it| &it.name), LIST))
}

impl Tables {
    pub fn check(&self) -> Checked {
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
    pub fn check_all_but_ranks_used(&self) -> Checked {
        list("specialties", self.specialties.iter().map(|it| &it.name), SPECIALTIES)?;
        list("archetypes", self.archetypes.iter().map(|it| &it.name), ENTRIES)?;
        list("childhoods", self.childhoods.iter().map(|it| &it.name), ENTRIES)?;
        list("careers", self.careers.iter().map(|it| it.name.0), ENTRIES)?;
        list("ranks", self.ranks.iter().map(|it| &it.id), ENTRIES)?;
        list("nationalities", self.nationalities.iter().map(|it| &it.name), ENTRIES)?;
        six_or_none("childhoods", self.childhoods.len())?;

        for it in &self.specialties {
            it.note.iter().try_for_each(|note| text(format_args!("specialties \"{}\", note", it.name), note, NOTE))?;
        }
        for it in &self.archetypes {
            let field = |field| format!("archetypes \"{}\", {field}", it.name);
            list(&field("key_skills"), it.key_skills.iter().map(|it| it.0), LIST)?;
            list(&field("branches"), &it.branches, LIST)?;
            list(&field("specialties"), &it.specialties, LIST)?;
            gear(&field("gear"), &it.gear)?;
            if let StartingRank::Rolled(ids) = &it.rank {
                six_or_none(&field("rank"), ids.len())?;
            }
        }
        for it in &self.childhoods {
            let field = |field| format!("childhoods \"{}\", {field}", it.name);
            list(&field("skills"), it.skills.iter().map(|it| it.0), LIST)?;
            d6_table(&field("specialties"), &it.specialties)?;
        }
        for it in &self.careers {
            let field = |field| format!("careers \"{}\", {field}", it.name.0);
            list(&field("skills"), it.skills.iter().map(|it| it.0), LIST)?;
            d6_table(&field("specialties"), &it.specialties)?;
            gear(&field("gear"), &it.gear)?;
            if it.starting_rank.is_some() && !it.name.0.is_military() {
                return flaw(field("starting_rank"), Problem::NotMilitary);
            }
        }
        for (column, rows) in self.at_war.columns() {
            d6_table(&format!("at_war, {column}"), rows)?;
        }
        for it in &self.ranks {
            let field = format!("ranks \"{}\", titles", it.id);
            list(&field, it.titles.keys(), ENTRIES)?;
            it.titles.values().try_for_each(|title| text(&field, title, MAX_NAME))?;
        }
        for it in &self.nationalities {
            list(&format!("nationalities \"{}\", languages", it.name), &it.languages, LANGUAGES)?;
        }
        Ok(())
    }

    fn has_ranks(&self, field: &str, ids: &[String]) -> Checked {
        let unknown = ids.iter().find(|id| self.rung(id).is_none());
        unknown.map_or(Ok(()), |id| flaw(field, Problem::UnknownRank(id.clone())))
    }
}
