//! Gathers rows into roll tables, and checks that each result has one row.

use std::collections::BTreeMap;

use super::{
    FieldProblem, PackError,
    entry::PackEntry,
    remarks::{PackRemark, PackRemarks},
    rolls,
};
use crate::{
    files::FileError,
    limits::{ROWS_PER_TABLE, TABLE_ROW_CHARS, TABLES_PER_PACK},
    rules::{
        names::fold,
        playing_cards::{CardSet, PlayingCard},
        roll_table::{RollTable, RollTableRow, TableDice},
        sheet::condition::{ConditionEffect, TimeInterval},
        travel::rows::{MishapCost, RowPlay},
    },
};

/// A row that names no table belongs to the one before it, or at first to one named after the pack.
pub fn read<'a>(
    entries: impl Iterator<Item = &'a PackEntry>,
    pack: &str,
    remarks: &mut PackRemarks,
) -> Result<Vec<RollTable>, FileError> {
    let mut grouped = BTreeMap::<String, (String, Vec<&PackEntry>)>::new();
    let mut name = pack.to_owned();
    for entry in entries {
        name = entry.name("table")?.unwrap_or(name);
        grouped.entry(fold(&name)).or_insert_with(|| (name.clone(), Vec::new())).1.push(entry);
    }
    if grouped.len() > TABLES_PER_PACK {
        return Err(PackError::TooManyTables { limit: TABLES_PER_PACK }.into());
    }
    grouped.into_values().map(|(name, entries)| table(name, &entries, remarks)).collect()
}

fn rolls_of(entry: &PackEntry) -> Result<(u32, u32), FileError> {
    entry.read("roll", FieldProblem::NotARoll, rolls::range)?.ok_or_else(|| entry.error("roll", FieldProblem::Missing))
}

/// Reads all of a row but its roll.
pub fn row(entry: &PackEntry, (from, to): (u32, u32), remarks: &mut PackRemarks) -> Result<RollTableRow, FileError> {
    if let Some(field) = ["text", "effect"]
        .into_iter()
        .find(|field| entry.get(field).is_some_and(|text| text.chars().count() > TABLE_ROW_CHARS))
    {
        return Err(entry.error(field, FieldProblem::TextTooLong { limit: TABLE_ROW_CHARS }));
    }
    let words = entry.get("effect").unwrap_or_default();
    let mut effect = ConditionEffect::from_prose(words)
        .map_err(|error| entry.stat_error("effect", error, |word| FieldProblem::UnreadableEffect { word }))?;
    let text =
        entry.get("text").or(entry.get("effect")).ok_or_else(|| entry.error("text", FieldProblem::Missing))?.to_owned();
    if effect.has_modifier_in_note() {
        remarks.add(PackRemark::ModifierInWords, &text);
    }
    if entry.get("text").is_none() {
        effect.note.clear();
    }
    let (is_lethal, interval) = lethality(entry)?;
    effect.lethal = interval.or(effect.lethal);
    if is_lethal && effect.lethal.is_none() {
        effect.note = if effect.note.is_empty() { "Lethal".to_owned() } else { format!("Lethal; {}", effect.note) };
        remarks.add(PackRemark::LethalWithoutLimit, &text);
    }
    entry.get("heal time").unwrap_or_default().clone_into(&mut effect.heal_time);
    effect.starter_roll = entry.flag("starter")?.then_some(from);
    effect.check().map_err(|excess| entry.over_limit(excess))?;
    Ok(RollTableRow { from, to, cards: None, text, effect, play: play(entry)? })
}

fn play(entry: &PackEntry) -> Result<RowPlay, FileError> {
    let amounts = |field: &'static str| entry.read(field, FieldProblem::NotAmounts, |cell| cell.parse().ok());
    Ok(RowPlay {
        when: entry.read("when", FieldProblem::NotConditions, |cell| cell.parse().ok())?.unwrap_or_default(),
        meets: amounts("meets")?.unwrap_or_default(),
        gives: amounts("gives")?.unwrap_or_default(),
        costs: entry.read("costs", FieldProblem::NotCosts, MishapCost::read_list)?.unwrap_or_default(),
    })
}

/// Whether the columns call it lethal, and how often for a death roll.
fn lethality(entry: &PackEntry) -> Result<(bool, Option<TimeInterval>), FileError> {
    let said = entry.read("lethal", FieldProblem::NotALethality, |cell| {
        let folded = fold(cell);
        match folded.as_str() {
            "no" | "n" | "false" | "0" => Some((false, None)),
            "yes" | "y" | "true" | "1" | "x" | "✓" | "✔" | "lethal" => Some((true, None)),
            _ => Some((true, Some(TimeInterval::read(folded.strip_prefix("yes").unwrap_or(&folded))?))),
        }
    })?;
    let is_instant = entry
        .get("time limit")
        .is_some_and(|cell| ["instant", "immediate"].iter().any(|word| fold(cell).starts_with(word)));
    let limit =
        if is_instant { None } else { entry.read("time limit", FieldProblem::NotAnInterval, TimeInterval::read)? };
    match said {
        Some((false, _)) if limit.is_some() => Err(entry.error("time limit", FieldProblem::TimeLimitButNotLethal)),
        Some((is_lethal, interval)) => Ok((is_lethal, limit.or(interval))),
        None => Ok((is_instant || limit.is_some(), limit)),
    }
}

fn table(name: String, entries: &[&PackEntry], remarks: &mut PackRemarks) -> Result<RollTable, FileError> {
    if entries.len() > ROWS_PER_TABLE {
        return Err(PackError::TooManyRows { table: name, limit: ROWS_PER_TABLE }.into());
    }
    let mut named_dice = None::<TableDice>;
    for entry in entries {
        let named = entry.read("dice", FieldProblem::NotDice, |cell| cell.parse().ok())?;
        if named.is_some_and(|named| named_dice.replace(named).is_some_and(|earlier| earlier != named)) {
            return Err(entry.error("dice", FieldProblem::DifferentDice));
        }
    }
    let hidden = entries.iter().any(|entry| entry.is_hidden);
    let table = RollTable { name, dice: TableDice::Cards, rows: Vec::new(), hidden, critical: Default::default() };
    let names_a_card = entries.iter().filter_map(|entry| entry.get("roll")).any(rolls::is_only_a_card);
    match named_dice.map_or(names_a_card, |named| named == TableDice::Cards) {
        true => with_cards(table, entries, remarks),
        false => with_dice(table, named_dice, entries, remarks),
    }
}

fn with_cards(mut table: RollTable, entries: &[&PackEntry], remarks: &mut PackRemarks) -> Result<RollTable, FileError> {
    for (entry, number) in entries.iter().zip(1..) {
        let cards = entry.read("roll", FieldProblem::NotACard, |cell| cell.parse::<CardSet>().ok())?;
        let cards = cards.ok_or_else(|| entry.error("roll", FieldProblem::Missing))?;
        if table.rows.iter().flat_map(|earlier| earlier.cards).any(|earlier| earlier.overlaps(cards)) {
            return Err(entry.error("roll", FieldProblem::OverlappingRoll));
        }
        table.rows.push(RollTableRow { cards: Some(cards), ..row(entry, (number, number), remarks)? });
    }
    match PlayingCard::all().find(|&card| table.row_of_card(card).is_none()) {
        Some(card) => Err(PackError::MissingCard { table: table.name, card }.into()),
        None => Ok(table),
    }
}

fn with_dice(
    table: RollTable,
    named_dice: Option<TableDice>,
    entries: &[&PackEntry],
    remarks: &mut PackRemarks,
) -> Result<RollTable, FileError> {
    let name = &table.name;
    let mut rows = Vec::<RollTableRow>::new();
    for entry in entries {
        let mut row = row(entry, rolls_of(entry)?, remarks)?;
        // The last face of a d10 is marked 0.
        if entry.get("roll") == Some("0")
            && rows.last().is_some_and(|last| last.to == 9)
            && rows.len() + 1 == entries.len()
        {
            (row.from, row.to) = (10, 10);
        }
        if rows.iter().any(|earlier| earlier.from <= row.to && row.from <= earlier.to) {
            return Err(entry.error("roll", FieldProblem::OverlappingRoll));
        }
        rows.push(row);
    }
    let ranges = Vec::from_iter(rows.iter().map(|row| (row.from, row.to)));
    let dice = named_dice
        .or_else(|| rolls::implied_dice(&ranges))
        .ok_or_else(|| PackError::UnknownDice { table: name.clone() })?;
    let results = dice.results();
    let is_plain = results.first() == Some(&1) && ranges.iter().all(|&(from, to)| from > 0 && to < u32::MAX);
    if named_dice.is_none() && !is_plain {
        remarks.add(PackRemark::InferredDice, format!("{name} ({dice})"));
    }
    for (row, entry) in rows.iter().zip(entries).filter(|(row, _)| results.range(row.from..=row.to).next().is_none()) {
        if results.first() < Some(&row.from) && Some(&row.to) < results.last() {
            return Err(entry.error("roll", FieldProblem::ImpossibleRoll { dice }));
        }
        remarks.add(PackRemark::NeedsModifier, name);
    }
    let table = RollTable { dice, rows, ..table };
    match results.into_iter().find(|&result| table.row(result).is_none()) {
        Some(result) => Err(PackError::MissingRow { table: table.name, result, dice }.into()),
        None => Ok(table),
    }
}

pub fn is_valid_table(table: &RollTable) -> bool {
    let fits = |row: &RollTableRow| row.text.chars().count() <= TABLE_ROW_CHARS && row.effect.check().is_ok();
    table.dice.to_string().parse::<TableDice>().is_ok()
        && table.rows.len() <= ROWS_PER_TABLE
        && table.rows.iter().all(fits)
}
