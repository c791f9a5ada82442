//! Gathers rows into roll tables, and checks that each result has one row.

use std::collections::BTreeMap;

use super::{
    entry::Entry,
    remarks::{Remark, Remarks},
    rolls,
};
use crate::{
    files::BadFile,
    rules::{
        names::fold,
        roll_table::{RollTable, Row, TableDice},
        sheet::condition::{Effect, Interval},
    },
};

pub const MAX_TABLES: usize = 200;
const MAX_ROWS: usize = 1000;
const MAX_TEXT: usize = 1500;

/// A row that names no table belongs to the one before it, or at first to one named after the pack.
pub fn read<'a>(
    entries: impl Iterator<Item = &'a Entry>,
    pack: &str,
    remarks: &mut Remarks,
) -> Result<Vec<RollTable>, BadFile> {
    let (mut grouped, mut name) = (BTreeMap::<String, (String, Vec<&Entry>)>::new(), pack.to_owned());
    for entry in entries {
        name = entry.name("table")?.unwrap_or(name);
        grouped.entry(fold(&name)).or_insert_with(|| (name.clone(), Vec::new())).1.push(entry);
    }
    if grouped.len() > MAX_TABLES {
        return Err(BadFile(format!("The limit is {MAX_TABLES} tables in one pack.")));
    }
    grouped.into_values().map(|(name, entries)| table(name, &entries, remarks)).collect()
}

fn row(entry: &Entry, remarks: &mut Remarks) -> Result<Row, BadFile> {
    let wanted = "a number or a range such as 1-3; if a spreadsheet made it a date, write 1 to 3";
    let (from, to) = entry.read("roll", wanted, rolls::range)?.ok_or_else(|| entry.bad("roll", "is missing"))?;
    if let Some(field) =
        ["text", "effect"].into_iter().find(|field| entry.get(field).is_some_and(|it| it.chars().count() > MAX_TEXT))
    {
        return Err(entry.bad(field, &format!("is over {MAX_TEXT} characters")));
    }
    let words = entry.get("effect").unwrap_or_default();
    let mut effect =
        Effect::from_prose(words).map_err(|slip| entry.slip("effect", "-1 mobility, lethal stretch", slip))?;
    let text = entry.get("text").or(entry.get("effect")).ok_or_else(|| entry.bad("text", "is missing"))?.to_owned();
    if effect.has_modifier_in_note() {
        remarks.add(Remark::ModifierInWords, &text);
    }
    if entry.get("text").is_none() {
        effect.note.clear();
    }
    let (is_lethal, interval) = lethality(entry)?;
    effect.lethal = interval.or(effect.lethal);
    if is_lethal && effect.lethal.is_none() {
        effect.note = if effect.note.is_empty() { "Lethal".to_owned() } else { format!("Lethal; {}", effect.note) };
        remarks.add(Remark::LethalWithoutLimit, &text);
    }
    entry.get("heal time").unwrap_or_default().clone_into(&mut effect.heal_time);
    effect.check().map_err(|excess| entry.excess(excess.into()))?;
    Ok(Row { from, to, text, effect })
}

/// Whether the columns call it lethal, and how often for a death roll.
fn lethality(entry: &Entry) -> Result<(bool, Option<Interval>), BadFile> {
    let said = entry.read("lethal", "yes, no, round, stretch or shift", |cell| {
        let folded = fold(cell);
        match folded.as_str() {
            "no" | "n" | "false" | "0" => Some((false, None)),
            "yes" | "y" | "true" | "1" | "x" | "✓" | "✔" | "lethal" => Some((true, None)),
            _ => Some((true, Some(Interval::read(folded.strip_prefix("yes").unwrap_or(&folded))?))),
        }
    })?;
    let is_instant = entry
        .get("time limit")
        .is_some_and(|cell| ["instant", "immediate"].iter().any(|word| fold(cell).starts_with(word)));
    let limit = if is_instant { None } else { entry.read("time limit", "round, stretch or shift", Interval::read)? };
    match said {
        Some((false, _)) if limit.is_some() => Err(entry.bad("time limit", "is given, but the row is not lethal")),
        Some((is_lethal, interval)) => Ok((is_lethal, limit.or(interval))),
        None => Ok((is_instant || limit.is_some(), limit)),
    }
}

fn table(name: String, entries: &[&Entry], remarks: &mut Remarks) -> Result<RollTable, BadFile> {
    if entries.len() > MAX_ROWS {
        return Err(BadFile(format!("The table {name} passes the limit of {MAX_ROWS} rows.")));
    }
    let (mut rows, mut named_dice) = (Vec::<Row>::new(), None::<TableDice>);
    for entry in entries {
        let mut row = row(entry, remarks)?;
        // The last face of a d10 is marked 0.
        if entry.get("roll") == Some("0")
            && rows.last().is_some_and(|last| last.to == 9)
            && rows.len() + 1 == entries.len()
        {
            (row.from, row.to) = (10, 10);
        }
        if rows.iter().any(|earlier| earlier.from <= row.to && row.from <= earlier.to) {
            return Err(entry.bad("roll", "overlaps an earlier row. A second table needs a title above it"));
        }
        rows.push(row);
        let named = entry.read("dice", "such as d10, 2d6 or d66, up to a sum of 1,000", |it| it.parse().ok())?;
        if named.is_some_and(|named| named_dice.replace(named).is_some_and(|earlier| earlier != named)) {
            return Err(entry.bad("dice", "differs from an earlier row's"));
        }
    }
    let ranges = Vec::from_iter(rows.iter().map(|row| (row.from, row.to)));
    let dice = named_dice.or_else(|| rolls::implied_dice(&ranges)).ok_or_else(|| {
        BadFile(format!("The table {name} must say its dice. Head its rolls with them, such as d10, 2d6 or d66."))
    })?;
    let results = dice.results();
    let is_plain = results.first() == Some(&1) && ranges.iter().all(|&(from, to)| from > 0 && to < u32::MAX);
    if named_dice.is_none() && !is_plain {
        remarks.add(Remark::InferredDice, format!("{name} ({dice})"));
    }
    for (row, entry) in rows.iter().zip(entries).filter(|(row, _)| results.range(row.from..=row.to).next().is_none()) {
        if results.first() < Some(&row.from) && Some(&row.to) < results.last() {
            return Err(entry.bad("roll", &format!("can't come up on {dice}")));
        }
        remarks.add(Remark::NeedsModifier, &name);
    }
    let table = RollTable { name, dice, rows, hidden: false, critical: Default::default() };
    match results.into_iter().find(|&result| table.row(result).is_none()) {
        Some(result) => Err(BadFile(format!("The table {} has no row for {result} on {dice}.", table.name))),
        None => Ok(table),
    }
}

pub fn is_sound(table: &RollTable) -> bool {
    let fits = |row: &Row| row.text.chars().count() <= MAX_TEXT && row.effect.check().is_ok();
    table.dice.to_string().parse::<TableDice>().is_ok() && table.rows.len() <= MAX_ROWS && table.rows.iter().all(fits)
}
