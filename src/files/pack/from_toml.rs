//! A pack's entries from TOML.

use toml::{Table, Value};

use super::{FieldProblem, PackError, PackPosition, SuspectCharacter};
use super::{
    Pack,
    entry::{PackEntry, PackEntryKind, field},
    vehicles,
};
use crate::{
    files::FileError,
    limits::{MAPS_PER_PACK, NAME_CHARS},
    rules::{
        creation::tables::CreationTables,
        map::text::{MapText, NamedMap},
        names::{fold, normalize, same},
        travel::terrain::{TerrainTable, TravelTerrain},
    },
};

/// For a value that is copied into every row of a table, such as its name.
const MAX_SHARED_BYTES: usize = 200;

pub fn entries(text: &str, pack: &mut Pack) -> Result<Vec<PackEntry>, FileError> {
    let file: Table = toml::from_str(text).map_err(|error| {
        let line = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default().split('\n').count();
        let typed = text.split('\n').nth(line - 1).unwrap_or_default();
        let suspect = if typed.contains(['“', '”', '„', '‘', '’']) {
            Some(SuspectCharacter::CurlyQuote)
        } else if typed.contains(['\u{a0}', '\u{202f}']) {
            Some(SuspectCharacter::NoBreakSpace)
        } else if typed.contains(['–', '—', '−']) {
            Some(SuspectCharacter::LongDash)
        } else {
            None
        };
        PackError::NotToml { line, detail: error.message().to_owned(), suspect }
    })?;
    let mut entries = Vec::new();
    let mut creation = Table::new();
    for (key, value) in file {
        match (PackEntryKind::named(&key), value) {
            (_, value) if let Some(&section) = CreationTables::SECTIONS.iter().find(|section| same(section, &key)) => {
                if creation.insert(section.into(), value).is_some() {
                    return Err(PackError::RepeatedSection { section }.into());
                }
            }
            (_, value) if fold(&key) == "v22" => {
                pack.v22 = value
                    .try_into()
                    .map_err(|error| PackError::UnreadableV22Tables { detail: parser_detail(&error) })?;
                pack.v22.check().map_err(PackError::V22Tables)?;
            }
            (None, Value::Table(terrains)) if same(&key, "terrain") => pack.terrain = read_terrain(terrains)?,
            (None, Value::Array(list)) if same(&key, "maps") || same(&key, "map") => {
                for value in list {
                    let map = read_map(value, pack)?;
                    pack.maps.push(map);
                }
            }
            (None, Value::Array(list)) if same(&key, "vehicles") || same(&key, "vehicle") => {
                list.into_iter().try_for_each(|value| read_vehicle(value, pack))?;
            }
            (None, Value::String(name)) if fold(&key) == "name" => pack.name = normalize(&name),
            (Some(kind), Value::Array(list)) => {
                for (at, value) in list.into_iter().enumerate() {
                    read(&key, at + 1, kind, value, &mut entries)?;
                }
            }
            _ => {
                return Err(PackError::UnknownSection { key }.into());
            }
        }
    }
    pack.creation =
        creation.try_into().map_err(|error| PackError::UnreadableCreationTables { detail: parser_detail(&error) })?;
    pack.creation.check().map_err(PackError::CreationTables)?;
    Ok(entries)
}

fn read_terrain(terrains: Table) -> Result<TerrainTable, PackError> {
    let lowercase = |value: Value| match value {
        Value::Table(fields) => {
            let number = |value: Value| plain(&value).trim().parse().map_or(value, Value::Integer);
            Value::Table(fields.into_iter().map(|(key, value)| (key.to_lowercase(), number(value))).collect())
        }
        other => other,
    };
    let name = |key: String| TravelTerrain::named(&key).map_or(key, |terrain| <&str>::from(terrain).to_owned());
    let table: TerrainTable = Table::from_iter(terrains.into_iter().map(|(key, value)| (name(key), lowercase(value))))
        .try_into()
        .map_err(|error| PackError::UnreadableTerrain { detail: Some(parser_detail(&error)) })?;
    if table.is_valid() { Ok(table) } else { Err(PackError::UnreadableTerrain { detail: None }) }
}

/// The next map of the pack.
fn read_map(value: Value, pack: &Pack) -> Result<NamedMap, PackError> {
    let place = PackPosition::Entry { list: "maps".to_owned(), number: pack.maps.len() + 1, row: None };
    let Value::Table(fields) = value else { return Err(PackError::EntryWithoutFields { place }) };
    let mut fields =
        Table::from_iter(fields.into_iter().map(|(key, value)| (key.to_lowercase().replace([' ', '-'], "_"), value)));
    let name = fields.remove("name").map(|name| normalize(&plain(&name))).unwrap_or_default();
    let problem = match name.chars().count() {
        _ if pack.maps.len() >= MAPS_PER_PACK => return Err(PackError::TooManyMaps { limit: MAPS_PER_PACK }),
        0 => Some(FieldProblem::Missing),
        length if length > NAME_CHARS => Some(FieldProblem::NameTooLong { limit: NAME_CHARS }),
        _ => pack.maps.iter().any(|other| same(&other.name, &name)).then_some(FieldProblem::UsedTwice),
    };
    if let Some(problem) = problem {
        return Err(PackError::Field { place, field: "name", value: None, problem });
    }
    let text: MapText = fields
        .try_into()
        .map_err(|error| PackError::UnreadableMap { name: name.clone(), detail: parser_detail(&error) })?;
    let map = text.try_into().map_err(|error| PackError::Map { name: name.clone(), error })?;
    Ok(NamedMap { name, map })
}

fn read_vehicle(value: Value, pack: &mut Pack) -> Result<(), PackError> {
    let place = PackPosition::Entry { list: "vehicles".to_owned(), number: pack.vehicles.len() + 1, row: None };
    let Value::Table(fields) = value else { return Err(PackError::EntryWithoutFields { place }) };
    let mut values = Vec::new();
    for (key, value) in fields {
        values.push((
            vehicles::field(&key).ok_or_else(|| PackError::UnknownField { place: place.clone(), key })?,
            plain(&value),
        ));
    }
    vehicles::add(pack, place, values.iter().map(|(field, text)| (*field, text.as_str())), false)
}

fn parser_detail(error: &toml::de::Error) -> String {
    // The error's last line names the field.
    let words = error.to_string();
    match words.lines().last().and_then(|line| line.strip_prefix("in ")) {
        Some(field) => format!("{}: {}", field.trim_matches('`').replace('.', ", "), error.message()),
        None => error.message().to_owned(),
    }
}

/// Reads entry `number` of a list. A roll table gives one entry for each row.
fn read(
    list: &str,
    number: usize,
    kind: PackEntryKind,
    value: Value,
    entries: &mut Vec<PackEntry>,
) -> Result<(), FileError> {
    let place_of = |row| PackPosition::Entry { list: list.to_owned(), number, row };
    let place = place_of(None);
    let Value::Table(mut fields) = value else { return Err(PackError::EntryWithoutFields { place }.into()) };
    let is_hidden = match fields.remove("hidden").map(|flag| plain(&flag)) {
        Some(flag) => fold(&flag).parse().map_err(|_| PackError::Field {
            place: place.clone(),
            field: "hidden",
            value: Some(flag),
            problem: FieldProblem::NotTrueOrFalse,
        })?,
        None => false,
    };
    let mut add = |entry: PackEntry| entries.push_mut(entry).is_hidden = is_hidden;
    if kind != PackEntryKind::Row {
        add(PackEntry::new(place.clone(), kind, values(&place, &fields)?)?);
        return Ok(());
    }
    let (Some(Value::Array(rows)), Some(name)) = (fields.remove("rows"), fields.remove("name")) else {
        return Err(PackError::TableWithoutNameOrRows { place }.into());
    };
    fields.insert("table".into(), name);
    let shared = values(&place, &fields)?;
    if rows.is_empty() || shared.iter().any(|(_, value)| value.len() > MAX_SHARED_BYTES) {
        return Err(PackError::TableEmptyOrNameTooLong { place }.into());
    }
    for (at, row) in rows.iter().enumerate() {
        let place = place_of(Some(at + 1));
        let own = match row {
            Value::Table(row) => values(&place, row)?,
            text => vec![("roll", (at + 1).to_string()), ("text", plain(text))],
        };
        add(PackEntry::new(place, kind, shared.iter().cloned().chain(own))?);
    }
    Ok(())
}

fn values(place: &PackPosition, fields: &Table) -> Result<Vec<(&'static str, String)>, FileError> {
    let known =
        |key: &str| field(key).ok_or_else(|| PackError::UnknownField { place: place.clone(), key: key.to_owned() });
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
