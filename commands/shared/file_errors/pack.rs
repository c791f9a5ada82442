//! What is wrong with a pack's file.

use strum::VariantArray;

use crate::{
    commands::shared::{map, v22_tables, words},
    discord::text::join,
    files::pack::{FieldProblem, PackError, PackPosition, SuspectCharacter},
    i18n::t,
    limits::{AMOUNTS_PER_ROW, MODIFIER_STEPS, TABLE_CALL_DEPTH, TABLE_DICE_SUM},
    rules::{
        creation::tables::{CreationTables, CreationTablesError, CreationTablesProblem},
        sheet::weapon::WeaponClass,
        table_calls::BadCalls,
    },
};

pub fn describe(error: &PackError) -> String {
    match error {
        PackError::UnknownExtension => t!(file_pack_unknown_extension),
        PackError::NameLength { limit } => t!(file_pack_name_length, limit),
        PackError::Empty => t!(file_pack_empty),
        PackError::TooManyEntries { limit } => t!(file_pack_too_many_entries, limit),
        PackError::Field { place, field, value, problem } => {
            field_problem(&name_of(place), field, value.as_deref(), problem)
        }
        PackError::EntryOverLimit { place, excess } => {
            t!(file_pack_entry_over_limit, place = name_of(place), reason = words::limit_exceeded(*excess))
        }
        PackError::NotFromFoundry => t!(file_pack_not_from_foundry),
        PackError::NoHeader => t!(file_pack_no_header),
        PackError::UnclosedQuote { place } => t!(file_pack_unclosed_quote, place = name_of(place)),
        PackError::TooManyCells { place } => t!(file_pack_too_many_cells, place = name_of(place)),
        PackError::TwoRollColumns { place } => t!(file_pack_two_roll_columns, place = name_of(place)),
        PackError::RepeatedColumn { place, field } => t!(file_pack_repeated_column, place = name_of(place), field),
        PackError::MisspeltColumn { place, heading, meant } => {
            t!(file_pack_misspelt_column, place = name_of(place), heading, meant)
        }
        PackError::NotToml { line, detail, suspect } => not_toml(*line, detail, *suspect),
        PackError::RepeatedSection { section } => t!(file_pack_repeated_section, section),
        PackError::UnknownSection { key } => {
            t!(file_pack_unknown_section, key, sections = CreationTables::SECTIONS.join(", "))
        }
        PackError::EntryWithoutFields { place } => t!(file_pack_entry_without_fields, place = name_of(place)),
        PackError::UnknownField { place, key } => t!(file_pack_unknown_field, place = name_of(place), key),
        PackError::TableWithoutNameOrRows { place } => t!(file_pack_table_without_name_or_rows, place = name_of(place)),
        PackError::TableEmptyOrNameTooLong { place } => {
            t!(file_pack_table_empty_or_name_too_long, place = name_of(place))
        }
        PackError::TooManyTables { limit } => t!(file_pack_too_many_tables, limit),
        PackError::TooManyRows { table, limit } => t!(file_pack_too_many_rows, table, limit),
        PackError::UnknownDice { table } => t!(file_pack_unknown_dice, table),
        PackError::MissingRow { table, result, dice } => {
            t!(file_pack_missing_row, table, result, dice = dice.to_string())
        }
        PackError::MissingCard { table, card } => t!(file_pack_missing_card, table, card = card.to_string()),
        PackError::Calls(BadCalls::Loop(tables)) => t!(file_pack_calls_loop, tables = tables.join(" → ")),
        PackError::Calls(BadCalls::TooDeep(tables)) => {
            t!(file_pack_calls_too_deep, tables = tables.join(" → "), limit = TABLE_CALL_DEPTH)
        }
        PackError::UnreadableCreationTables { detail } => t!(file_pack_unreadable_creation_tables, detail),
        PackError::TooManyVehicles { limit } => t!(file_pack_too_many_vehicles, limit),
        PackError::TooManyMaps { limit } => t!(file_pack_too_many_maps, limit),
        PackError::UnreadableMap { name, detail } => t!(file_pack_unreadable_map, name, detail),
        PackError::Map { name, error } => {
            t!(file_pack_bad_map, name, reason = map::refusals::describe(error, |typed| format!("\"{typed}\"")))
        }
        PackError::UnreadableTerrain { detail: Some(detail) } => t!(file_pack_unreadable_terrain, detail),
        PackError::UnreadableTerrain { detail: None } => t!(file_pack_terrain_out_of_range, limit = MODIFIER_STEPS),
        PackError::UnreadableV22Tables { detail } => t!(file_pack_unreadable_v22_tables, detail),
        PackError::CreationTables(error) => creation_tables(error),
        PackError::V22Tables(error) => v22_tables::explain(error),
    }
}

fn name_of(place: &PackPosition) -> String {
    match place {
        PackPosition::Form => t!(file_place_form),
        PackPosition::Row { line } => t!(file_place_row, line),
        PackPosition::Entry { list, number, row: None } => t!(file_place_entry, list, number),
        PackPosition::Entry { list, number, row: Some(row) } => t!(file_place_entry_row, list, number, row),
    }
}

fn not_toml(line: usize, detail: &str, suspect: Option<SuspectCharacter>) -> String {
    let hint = suspect.map(|suspect| match suspect {
        SuspectCharacter::CurlyQuote => t!(file_pack_curly_quotes),
        SuspectCharacter::NoBreakSpace => t!(file_pack_no_break_space),
        SuspectCharacter::LongDash => t!(file_pack_long_dash),
    });
    join([t!(file_pack_not_toml, line, detail)].into_iter().chain(hint), " ")
}

fn field_problem(place: &str, field: &str, value: Option<&str>, problem: &FieldProblem) -> String {
    let field = value.map_or_else(|| field.to_owned(), |value| t!(file_field_with_value, field, value));
    match problem {
        FieldProblem::Missing => t!(file_field_missing, place, field),
        FieldProblem::Misplaced { allowed } => t!(file_field_misplaced, place, field, allowed = allowed.join(", ")),
        FieldProblem::UsedTwice => t!(file_field_used_twice, place, field),
        FieldProblem::RowOfSums => t!(file_field_row_of_sums, place, field),
        FieldProblem::NameTooLong { limit } => t!(file_field_name_too_long, place, field, limit),
        FieldProblem::StatsTooLong { limit } => t!(file_field_stats_too_long, place, field, limit = thousands(*limit)),
        FieldProblem::TextTooLong { limit } => t!(file_field_text_too_long, place, field, limit),
        FieldProblem::NotAWholeNumber => t!(file_field_not_a_whole_number, place, field),
        FieldProblem::NotLike { example } => t!(file_field_not_like, place, field, example),
        FieldProblem::NotAWeight => t!(file_field_not_a_weight, place, field),
        FieldProblem::NotLocations => t!(file_field_not_locations, place, field),
        FieldProblem::NotAClass => {
            t!(
                file_field_not_a_class,
                place,
                field,
                classes = join(WeaponClass::VARIANTS.iter().map(WeaponClass::to_string), ", ")
            )
        }
        FieldProblem::NotABonus => t!(file_field_not_a_bonus, place, field),
        FieldProblem::NotTrueOrFalse => t!(file_field_not_true_or_false, place, field),
        FieldProblem::NotAliases { limit } => t!(file_field_not_aliases, place, field, limit),
        FieldProblem::NotAGearList { limit } => t!(file_field_not_a_gear_list, place, field, limit),
        FieldProblem::NotARank => t!(file_field_not_a_rank, place, field),
        FieldProblem::NotASkill => t!(file_field_not_a_skill, place, field),
        FieldProblem::NotARating => t!(file_field_not_a_rating, place, field),
        FieldProblem::UnreadableStats { word } => t!(file_field_unreadable_stats, place, field, word),
        FieldProblem::UnreadableEffect { word } => t!(file_field_unreadable_effect, place, field, word),
        FieldProblem::UnknownGear { name } => t!(file_field_unknown_gear, place, field, name),
        FieldProblem::TooMuchNpcGear { limit } => t!(file_field_too_much_npc_gear, place, field, limit),
        FieldProblem::NotARoll => t!(file_field_not_a_roll, place, field),
        FieldProblem::NotACard => t!(file_field_not_a_card, place, field),
        FieldProblem::OverlappingRoll => t!(file_field_overlapping_roll, place, field),
        FieldProblem::ImpossibleRoll { dice } => t!(file_field_impossible_roll, place, field, dice = dice.to_string()),
        FieldProblem::NotDice => t!(file_field_not_dice, place, field, limit = thousands(TABLE_DICE_SUM as usize)),
        FieldProblem::DifferentDice => t!(file_field_different_dice, place, field),
        FieldProblem::NotALethality => t!(file_field_not_a_lethality, place, field),
        FieldProblem::NotConditions => t!(file_field_not_conditions, place, field),
        FieldProblem::NotAmounts => t!(file_field_not_amounts, place, field, limit = AMOUNTS_PER_ROW),
        FieldProblem::NotCosts => t!(file_field_not_costs, place, field),
        FieldProblem::NotAnInterval => t!(file_field_not_an_interval, place, field),
        FieldProblem::TimeLimitButNotLethal => t!(file_field_time_limit_but_not_lethal, place, field),
    }
}

/// Such as `1,000`.
fn thousands(number: usize) -> String {
    crate::discord::text::thousands(i64::try_from(number).unwrap_or(i64::MAX))
}

fn creation_tables(CreationTablesError { field, problem }: &CreationTablesError) -> String {
    match problem {
        CreationTablesProblem::Length { limit } => t!(file_creation_length, field, limit),
        CreationTablesProblem::NameLength { number, limit } => t!(file_creation_name_length, field, number, limit),
        CreationTablesProblem::RowLength { row, limit } => t!(file_creation_row_length, field, row, limit),
        CreationTablesProblem::Twice { name } => t!(file_creation_twice, field, name),
        CreationTablesProblem::TooMany { limit } => t!(file_creation_too_many, field, limit),
        CreationTablesProblem::NotSix { rows } => t!(file_creation_not_six, field, rows),
        CreationTablesProblem::EmptyLine => t!(file_creation_empty_line, field),
        CreationTablesProblem::UnknownRank { id } => t!(file_creation_unknown_rank, field, id),
        CreationTablesProblem::NotMilitary => t!(file_creation_not_military, field),
    }
}
