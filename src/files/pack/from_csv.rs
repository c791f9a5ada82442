//! A pack's entries from CSV as spreadsheets save it.

use std::collections::BTreeSet;

use csv::StringRecord;

use super::{
    BadFile,
    entry::{Entry, Kind, field},
};
use crate::rules::{
    names::{fold, nearest},
    roll_table::TableDice,
    skill::Stat,
};

const MAX_COLUMNS: usize = 200;

#[derive(Clone, PartialEq, Eq)]
enum Column {
    Field(&'static str),
    /// Says what kind of entry each row is.
    Kind,
    /// The rolls of a table, under the name of its dice.
    Dice(String),
    /// One of an NPC's ratings.
    Stat(Stat),
    Other(String),
}

fn column(name: &str) -> Column {
    match field(name) {
        Some(field) => Column::Field(field),
        None if ["type", "kind"].contains(&fold(name).as_str()) => Column::Kind,
        None if name.parse::<TableDice>().is_ok() => Column::Dice(name.to_owned()),
        None => Stat::all()
            .find(|stat| fold(&stat.to_string()) == fold(name))
            .map_or_else(|| Column::Other(name.to_owned()), Column::Stat),
    }
}

fn header(row: &StringRecord) -> Option<Vec<Column>> {
    let columns: Vec<Column> = row.iter().take(MAX_COLUMNS).map(column).collect();
    let fields = columns.iter().filter(|it| matches!(it, Column::Field(_) | Column::Stat(_))).count();
    let has = |field: &'static str| columns.contains(&Column::Field(field));
    let rolls = has("roll") || columns.iter().any(|it| matches!(it, Column::Dice(_)));
    // `weapon` is also what a row may say in its type column, beside figures that are no fields.
    (has("name") && fields >= 2 || rolls && has("text")).then_some(columns)
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    let reader =
        reader.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All).from_reader(text.as_bytes());
    reader.into_records().flatten().filter(|row| row.iter().any(|cell| !cell.is_empty()))
}

pub fn entries(text: &str, ignored: &mut BTreeSet<String>) -> Result<Vec<Entry>, BadFile> {
    let separator =
        b",;\t|".iter().copied().find(|&separator| rows(text, separator).take(100).any(|row| header(&row).is_some()));
    let separator = separator.ok_or_else(|| {
        BadFile("No header row was found. One needs columns such as name and damage, or roll and text.".into())
    })?;
    let (mut entries, mut columns) = (Vec::new(), Vec::new());
    let (mut line, mut counted) = (1, 0);
    let mut rows = rows(text, separator).peekable();
    while let Some(row) = rows.next() {
        // The reader's own line number is that of any blank lines before the row.
        let start = row.position().map_or(0, |position| position.byte() as usize);
        let start = start + text.bytes().skip(start).take_while(|byte| b"\r\n".contains(byte)).count();
        line += text.bytes().take(start).skip(counted).filter(|&byte| byte == b'\n').count();
        counted = start;
        let place = format!("Row {line}");
        let lone = row.iter().filter(|cell| !cell.is_empty()).count() == 1;
        if let Some(found) = header(&row) {
            check_header(&place, &found, ignored)?;
            columns = found;
        } else if !(columns.is_empty() || lone && rows.peek().is_some_and(|next| header(next).is_some())) {
            if row
                .iter()
                .any(|cell| swallows_rows(cell, text.get(start..).unwrap_or_default(), separator.into(), columns.len()))
            {
                return Err(BadFile(format!(
                    "{place} has a quote that is not closed, so it swallows the rows after it."
                )));
            }
            entries.push(entry(place, &columns, &row)?);
        }
    }
    Ok(entries)
}

/// A cell of several lines is meant if its quotes match, unless it reads as whole rows. `rest` starts at its row.
fn swallows_rows(cell: &str, rest: &str, separator: char, columns: usize) -> bool {
    let closed = || {
        let after = rest.split_once(&cell.replace('"', "\"\""))?.1.trim_start().strip_prefix('"')?;
        Some(after.trim_start_matches(' ').chars().next().is_none_or(|next| [separator, '\r', '\n'].contains(&next)))
    };
    cell.contains('\n') && (closed() != Some(true) || columns > 2 && cell.matches(separator).count() >= 2 * columns - 2)
}

fn check_header(place: &str, columns: &[Column], ignored: &mut BTreeSet<String>) -> Result<(), BadFile> {
    for (at, column) in columns.iter().enumerate() {
        let lacking =
            Kind::ALL.iter().flat_map(|kind| kind.fields()).copied().filter(|it| !columns.contains(&Column::Field(it)));
        match column {
            Column::Field(field) if columns[..at].contains(column) => {
                return Err(BadFile(format!("{place}: two columns are both {field}.")));
            }
            Column::Other(name) if !name.is_empty() => match nearest(name, lacking)
                .filter(|near| strsim::osa_distance(near, &fold(name)) == 1 && name.len() > 3)
            {
                Some(near) => {
                    return Err(BadFile(format!(
                        "{place}: the column \"{name}\" looks like {near}. Correct it, or name it something else."
                    )));
                }
                None => ignored.extend([name.clone()]),
            },
            _ => {}
        }
    }
    Ok(())
}

fn entry(place: String, columns: &[Column], row: &StringRecord) -> Result<Entry, BadFile> {
    if row.iter().skip(columns.len()).any(|cell| !cell.is_empty()) {
        return Err(BadFile(format!(
            "{place} has more cells than the header. Put quotes around a cell that holds the separator."
        )));
    }
    let (mut values, mut kind, mut ratings) = (Vec::new(), None, String::new());
    for (column, cell) in columns.iter().zip(row).filter(|(_, cell)| !cell.is_empty()) {
        match (column, Kind::named(cell)) {
            (Column::Field(field), _) => values.push((*field, cell.to_owned())),
            (Column::Dice(dice), _) => values.extend([("dice", dice.clone()), ("roll", cell.to_owned())]),
            (Column::Kind, Some(named)) => kind = Some(named),
            // In a list of weapons, the type is the class.
            (Column::Kind, None) => values.insert(0, ("class", cell.to_owned())),
            (Column::Stat(stat), _) => ratings += &format!("{stat} {cell}, "),
            (Column::Other(_), _) => {}
        }
    }
    if !ratings.is_empty() {
        ratings.extend(values.extract_if(.., |(field, _)| *field == "stats").map(|(_, line)| line));
        values.push(("stats", ratings));
    }
    // Beside locations, a column called armor is the rating.
    let has = |field: &str| values.iter().any(|(given, _)| *given == field);
    if has("locations") && !has("rating") {
        values.iter_mut().filter(|(field, _)| *field == "armor").for_each(|(field, _)| *field = "rating");
    }
    let telling = [
        ("roll", Kind::Row),
        ("text", Kind::Row),
        ("stats", Kind::Npc),
        ("rating", Kind::Armor),
        ("damage", Kind::Weapon),
        ("blast", Kind::Weapon),
    ];
    let by_cell = telling
        .iter()
        .find(|(field, _)| values.iter().any(|(given, value)| given == field && !["-", "–"].contains(&value.as_str())));
    let by_column = telling.iter().find(|(field, _)| columns.contains(&Column::Field(field)));
    Entry::new(place, kind.or(by_cell.or(by_column).map(|(_, kind)| *kind)).unwrap_or(Kind::Item), values)
}
