//! What can be wrong with a pack's file, and where.

use crate::rules::{
    creation::tables::CreationTablesError, playing_cards::PlayingCard, roll_table::TableDice, sheet::LimitExceeded,
    table_calls::BadCalls, v22::tables::V22TablesError,
};

/// Where an entry stands in its file. All numbers count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackPosition {
    /// In CSV or Markdown.
    Row { line: usize },
    /// In a TOML list. `row` is one of a roll table's.
    Entry { list: String, number: usize, row: Option<usize> },
    /// In the form that edits one entry.
    Form,
}

#[derive(Debug, PartialEq, Eq)]
pub enum PackError {
    UnknownExtension,
    NameLength {
        limit: usize,
    },
    Empty,
    TooManyEntries {
        limit: usize,
    },
    /// `value` is the start of what the field holds.
    Field {
        place: PackPosition,
        field: &'static str,
        value: Option<String>,
        problem: FieldProblem,
    },
    EntryOverLimit {
        place: PackPosition,
        excess: LimitExceeded,
    },
    NotFromFoundry,
    NoHeader,
    UnclosedQuote {
        place: PackPosition,
    },
    TooManyCells {
        place: PackPosition,
    },
    TwoRollColumns {
        place: PackPosition,
    },
    RepeatedColumn {
        place: PackPosition,
        field: &'static str,
    },
    MisspeltColumn {
        place: PackPosition,
        heading: String,
        meant: String,
    },
    NotToml {
        line: usize,
        detail: String,
        suspect: Option<SuspectCharacter>,
    },
    RepeatedSection {
        section: &'static str,
    },
    UnknownSection {
        key: String,
    },
    EntryWithoutFields {
        place: PackPosition,
    },
    UnknownField {
        place: PackPosition,
        key: String,
    },
    TableWithoutNameOrRows {
        place: PackPosition,
    },
    TableEmptyOrNameTooLong {
        place: PackPosition,
    },
    TooManyTables {
        limit: usize,
    },
    TooManyRows {
        table: String,
        limit: usize,
    },
    UnknownDice {
        table: String,
    },
    MissingRow {
        table: String,
        result: u32,
        dice: TableDice,
    },
    MissingCard {
        table: String,
        card: PlayingCard,
    },
    Calls(BadCalls),
    /// `detail` is the parser's text, after the field that it names.
    UnreadableCreationTables {
        detail: String,
    },
    TooManyMaps {
        limit: usize,
    },
    TooManyVehicles {
        limit: usize,
    },
    UnreadableMap {
        name: String,
        detail: String,
    },
    Map {
        name: String,
        error: crate::rules::map::MapError,
    },
    /// With no detail, a figure is out of range.
    UnreadableTerrain {
        detail: Option<String>,
    },
    UnreadableV22Tables {
        detail: String,
    },
    CreationTables(CreationTablesError),
    V22Tables(V22TablesError),
}

/// What is wrong with one field of an entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FieldProblem {
    Missing,
    Misplaced { allowed: &'static [&'static str] },
    UsedTwice,
    RowOfSums,
    NameTooLong { limit: usize },
    StatsTooLong { limit: usize },
    TextTooLong { limit: usize },
    NotAWholeNumber,
    NotAWeight,
    NotLike { example: &'static str },
    NotLocations,
    NotAClass,
    NotASkill,
    NotARating,
    NotABonus,
    NotTrueOrFalse,
    NotAliases { limit: usize },
    NotAGearList { limit: usize },
    NotARank,
    UnreadableStats { word: String },
    UnreadableEffect { word: String },
    UnknownGear { name: String },
    TooMuchNpcGear { limit: usize },
    NotARoll,
    NotACard,
    OverlappingRoll,
    ImpossibleRoll { dice: TableDice },
    NotDice,
    DifferentDice,
    NotALethality,
    NotAnInterval,
    NotConditions,
    NotAmounts,
    NotCosts,
    TimeLimitButNotLethal,
}

/// A character that word processors put in, and that TOML does not take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SuspectCharacter {
    CurlyQuote,
    NoBreakSpace,
    LongDash,
}
