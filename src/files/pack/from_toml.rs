//! A pack's entries from TOML.

use toml::{Table, Value};

use super::{
    Pack,
    entry::{Entry, Kind, field},
};
use crate::{
    files::BadFile,
    rules::{
        creation::tables::Tables,
        names::{fold, same, tidy},
    },
};

pub fn entries(text: &str, pack: &mut Pack) -> Result<Vec<Entry>, BadFile> {
    let file: Table = toml::from_str(text).map_err(|error| {
        let line = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default().split('\n').count();
        let typed = text.split('\n').nth(line - 1).unwrap_or_default();
        let cause = if typed.contains(['“', '”', '„', '‘', '’']) {
            " It has curly quotes. Put straight ones, \", around each text."
        } else if typed.contains(['\u{a0}', '\u{202f}']) {
            " It has a no-break space. Type its spaces again."
        } else if typed.contains(['–', '—', '−']) {
            " It has a long dash. In a number, write a plain minus, -."
        } else {
            ""
        };
        BadFile(format!("Line {line} is not valid TOML: {}.{cause}", error.message()))
    })?;
    let (mut entries, mut creation) = (Vec::new(), Table::new());
    for (key, value) in &file {
        match (Kind::named(key), value) {
            _ if let Some(&section) = Tables::SECTIONS.iter().find(|section| same(section, key)) => {
                if creation.insert(section.into(), value.clone()).is_some() {
                    return Err(BadFile(format!("{section} is there twice, under two spellings.")));
                }
            }
            _ if fold(key) == "v22" => {
                pack.v22 =
                    value.clone().try_into().map_err(|error| BadFile(format!("Under v22, {}", misread(&error))))?;
                pack.v22.check().map_err(|flaw| BadFile(format!("Under v22, {flaw}.")))?;
            }
            (None, Value::String(name)) if fold(key) == "name" => pack.name = tidy(name),
            (Some(kind), Value::Array(list)) => {
                for (at, value) in list.iter().enumerate() {
                    read(format!("Entry {} of {key}", at + 1), kind, value, &mut entries)?;
                }
            }
            _ => {
                return Err(BadFile(format!(
                    "\"{key}\" is no part of a pack. Use name, [[weapons]], [[armor]], [[items]], [[npcs]] and [[tables]], or for creating characters, {} and [v22].",
                    Tables::SECTIONS.join(", ")
                )));
            }
        }
    }
    pack.creation = creation.try_into().map_err(|error| BadFile(misread(&error)))?;
    pack.creation.check().map_err(|flaw| BadFile(format!("{flaw}.")))?;
    Ok(entries)
}

fn misread(error: &toml::de::Error) -> String {
    // The error's last line names the field.
    let words = error.to_string();
    match words.lines().last().and_then(|line| line.strip_prefix("in ")) {
        Some(field) => format!("{}: {}.", field.trim_matches('`').replace('.', ", "), error.message()),
        None => format!("{}.", error.message()),
    }
}

fn read(place: String, kind: Kind, value: &Value, entries: &mut Vec<Entry>) -> Result<(), BadFile> {
    let mut fields =
        value.as_table().cloned().ok_or_else(|| BadFile(format!("{place} must have fields, such as name.")))?;
    if kind != Kind::Row {
        entries.push(Entry::new(place.clone(), kind, values(&place, &fields)?)?);
        return Ok(());
    }
    let (Some(Value::Array(rows)), Some(name)) = (fields.remove("rows"), fields.remove("name")) else {
        return Err(BadFile(format!("{place} needs a name and rows.")));
    };
    fields.insert("table".into(), name);
    let shared = values(&place, &fields)?;
    if rows.is_empty() || shared.iter().any(|(_, value)| value.len() > 200) {
        return Err(BadFile(format!("{place} needs a short name and at least one row.")));
    }
    for (at, row) in rows.iter().enumerate() {
        let place = format!("{place}, row {}", at + 1);
        let own = match row {
            Value::Table(row) => values(&place, row)?,
            text => vec![("roll", (at + 1).to_string()), ("text", plain(text))],
        };
        entries.push(Entry::new(place, kind, shared.iter().cloned().chain(own))?);
    }
    Ok(())
}

fn values(place: &str, fields: &Table) -> Result<Vec<(&'static str, String)>, BadFile> {
    let known = |key: &str| field(key).ok_or_else(|| BadFile(format!("{place}: there is no field \"{key}\".")));
    fields.iter().map(|(key, value)| Ok((known(key)?, plain(value)))).collect()
}

fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Integer(number) => number.to_string(),
        Value::Boolean(flag) => flag.to_string(),
        Value::Float(number) => number.to_string(),
        Value::Array(list) => list.iter().map(plain).collect::<Vec<_>>().join(", "),
        other => format!("({})", other.type_str()),
    }
}
