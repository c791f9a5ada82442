//! Gathers rows into roll tables, and checks that each result has one row.

use std::collections::BTreeMap;

use super::{
    BadFile,
    entry::{Entry, whole},
};
use crate::rules::{
    names::fold,
    roll_table::{RollTable, Row, TableDice},
    sheet::condition::Effect,
};

pub const MAX_TABLES: usize = 200;
const MAX_TEXT: usize = 1500;

/// A row that names no table belongs to the one before it, or at first to one named after the pack.
pub fn read<'a>(entries: impl Iterator<Item = &'a Entry>, pack: &str) -> Result<Vec<RollTable>, BadFile> {
    let (mut grouped, mut name) = (BTreeMap::<String, (String, Vec<&Entry>)>::new(), pack.to_owned());
    for entry in entries {
        name = entry.name("table")?.unwrap_or(name);
        grouped.entry(fold(&name)).or_insert_with(|| (name.clone(), Vec::new())).1.push(entry);
    }
    if grouped.len() > MAX_TABLES {
        return Err(BadFile(format!("The limit is {MAX_TABLES} tables in one pack.")));
    }
    grouped.into_values().map(|(name, entries)| table(name, &entries)).collect()
}

/// `4`, `1-3`, `10+`, or `00` for 100.
fn range(text: &str) -> Option<(u32, u32)> {
    let number = |part: &str| if part.trim() == "00" { Some(100) } else { whole(part) };
    let (from, to) = match (text.strip_suffix('+'), text.split_once('-').or_else(|| text.split_once(" to "))) {
        (Some(from), _) => (number(from)?, u32::MAX),
        (None, Some((from, to))) => (number(from)?, number(to)?),
        (None, None) => (number(text)?, number(text)?),
    };
    (from <= to).then_some((from, to))
}

fn row(entry: &Entry) -> Result<Row, BadFile> {
    let roll =
        entry.read("roll", "a number or a range such as 1-3; if a spreadsheet made it a date, write 1 to 3", range)?;
    let (from, to) = roll.ok_or_else(|| entry.bad("roll", "is missing"))?;
    let text = entry.need("text")?.to_owned();
    if let Some(field) =
        ["text", "effect"].into_iter().find(|field| entry.get(field).is_some_and(|it| it.chars().count() > MAX_TEXT))
    {
        return Err(entry.bad(field, &format!("is over {MAX_TEXT} characters")));
    }
    let effect = Effect::read(entry.get("effect").unwrap_or_default());
    Ok(Row {
        from,
        to,
        text,
        effect: effect.map_err(|slip| entry.slip("effect", "-1 mobility, lethal stretch", slip))?,
    })
}

fn table(name: String, entries: &[&Entry]) -> Result<RollTable, BadFile> {
    let (mut rows, mut dice) = (Vec::new(), None::<TableDice>);
    for entry in entries {
        rows.push(row(entry)?);
        let named = entry.read("dice", "such as d10, 2d6 or d66, up to a sum of 1,000", |it| it.parse().ok())?;
        if named.is_some_and(|named| dice.replace(named).is_some_and(|earlier| earlier != named)) {
            return Err(entry.bad("dice", "differs from an earlier row's"));
        }
    }
    // Rolls that start at 1 can only be of one die.
    let highest = rows.iter().map(|row| if row.to == u32::MAX { row.from } else { row.to }).max().unwrap_or(1);
    let lone = rows
        .iter()
        .any(|row| row.from == 1)
        .then_some(TableDice::Sum { count: 1, sides: highest })
        .filter(|_| highest <= 1000);
    let dice =
        dice.or(lone).ok_or_else(|| BadFile(format!("The table {name} must say its dice, such as 2d6 or d66.")))?;

    let (all, mut left) = (dice.results(), dice.results());
    for (row, entry) in rows.iter().zip(entries) {
        let covered: Vec<&u32> = all.range(row.from..=row.to).collect();
        if covered.is_empty() {
            return Err(entry.bad("roll", &format!("can't come up on {dice}")));
        } else if !covered.into_iter().all(|result| left.remove(result)) {
            return Err(entry.bad("roll", "overlaps an earlier row"));
        }
    }
    match left.first() {
        Some(result) => Err(BadFile(format!("The table {name} has no row for {result} on {dice}."))),
        None => Ok(RollTable { name, dice, rows, hidden: false }),
    }
}

pub fn is_sound(table: &RollTable) -> bool {
    let short = |row: &Row| row.text.chars().count() <= MAX_TEXT;
    table.dice.to_string().parse::<TableDice>().is_ok() && table.rows.len() <= 1000 && table.rows.iter().all(short)
}
