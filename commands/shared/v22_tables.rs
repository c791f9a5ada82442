//! Wording for errors in a pack's `[v22]` tables.

use crate::{
    i18n::t,
    rules::v22::tables::{TableSection, V22TablesError},
};

fn section_name(section: &TableSection) -> String {
    match section {
        TableSection::Top { key } => (*key).to_owned(),
        TableSection::InCareer { key, career } => t!(v22_tables_career_section, key, career),
    }
}

/// A whole sentence, for whoever wrote the pack.
pub fn explain(error: &V22TablesError) -> String {
    use V22TablesError::*;
    match error {
        TooFewBackgroundSkills => t!(v22_tables_too_few_background_skills),
        UnknownCareer { name, suggestion } => t!(v22_tables_unknown_career, name, suggestion),
        BadLevelsPerTerm { max_terms, max_level } => t!(v22_tables_bad_levels_per_term, max_terms, max_level),
        UnknownFirstNco => t!(v22_tables_unknown_first_nco),
        BadAgeing { name, max_term } => t!(v22_tables_bad_ageing, name, max_term),
        UnknownSkill { section, name } => t!(v22_tables_unknown_skill, section = section_name(section), name),
        BadSkillLevel { section, name, max_level } => {
            t!(v22_tables_bad_skill_level, section = section_name(section), name, max_level)
        }
        BadNameLength { section, max_chars } => {
            t!(v22_tables_bad_name_length, section = section_name(section), max_chars)
        }
        DuplicateName { section, name } => t!(v22_tables_duplicate_name, section = section_name(section), name),
        TooManyEntries { section, limit } => t!(v22_tables_too_many_entries, section = section_name(section), limit),
    }
}
