//! A pack from what a referee exports from Foundry VTT: an Item, a RollTable or an Actor, or a list of them.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{
    Pack, PackError, PackNpc, PackPosition,
    entry::{PackEntry, PackEntryKind},
    remarks::{PackRemark, PackRemarks},
    single::SingleEntry,
    tables,
};
use crate::{
    files::{
        FileError,
        foundry::{
            self, LoneItem,
            json::{count, name_of, text_of, untagged},
        },
    },
    limits::{ENTRIES_PER_PACK, ITEMS_PER_FOUNDRY_FILE, ROWS_PER_TABLE, TABLE_ROW_CHARS},
    rules::{
        creation::tables::SpecialtyEntry,
        names::fold,
        roll_table::{RollTable, critical_locations},
        sheet::{FourthEditionSheet, condition::ConditionEffect},
    },
};

/// The first and the last roll of a row, where the file gives them.
type RowRange = (Option<u32>, Option<u32>);

/// The words of a link such as `@UUID[Item.abc]{Broken arm}`.
fn without_links(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some((before, link)) = rest.split_once('@')
        && let Some((_, labelled)) = link.split_once("]{")
        && let Some((label, after)) = labelled.split_once('}')
    {
        plain.extend([before, label]);
        rest = after;
    }
    plain + rest
}

fn table(
    thing: &Value,
    results: &[Value],
    number: usize,
    remarks: &mut PackRemarks,
) -> Result<Option<RollTable>, FileError> {
    let name = name_of(thing);
    if results.len() > ROWS_PER_TABLE {
        return Err(PackError::TooManyRows { table: name, limit: ROWS_PER_TABLE }.into());
    }
    // Foundry draws all the results that share a range.
    let mut rows = BTreeMap::<RowRange, Vec<String>>::new();
    for result in results {
        let texts = rows.entry((count(&result["range"][0]), count(&result["range"][1]))).or_default();
        for text in ["name", "text", "description"].map(|field| without_links(&untagged(&result[field]))) {
            texts.extend(Some(text).filter(|text| !text.is_empty() && !texts.contains(text)));
        }
    }
    let entry = |(at, ((from, to), texts)): (usize, (RowRange, Vec<String>))| {
        let roll = from.zip(to).map(|(from, to)| format!("{from}-{to}")).unwrap_or_default();
        let text = texts.join(" · ").chars().take(TABLE_ROW_CHARS).collect();
        let place = PackPosition::Entry { list: "Foundry".to_owned(), number, row: Some(at + 1) };
        PackEntry::new(
            place,
            PackEntryKind::Row,
            [("dice", text_of(&thing["formula"])), ("roll", roll), ("text", text)],
        )
    };
    let entries: Vec<PackEntry> = rows.into_iter().enumerate().map(entry).collect::<Result<_, _>>()?;
    let table = tables::read(entries.iter(), &name, remarks)?.pop();
    Ok(table.map(|table| RollTable { critical: critical_locations(&name, None), ..table }))
}

pub fn read(text: &str, remarks: &mut PackRemarks) -> Result<Pack, FileError> {
    let json: Value = serde_json::from_str(text).map_err(|error| FileError::NotJson { detail: error.to_string() })?;
    let things = json.as_array().map_or(std::slice::from_ref(&json), Vec::as_slice);
    if things.len() > ITEMS_PER_FOUNDRY_FILE {
        return Err(FileError::TooManyFoundryItems { limit: ITEMS_PER_FOUNDRY_FILE });
    }
    let mut pack = Pack { name: "Foundry".to_owned(), ..Pack::default() };
    let mut injuries = BTreeMap::<String, (String, ConditionEffect)>::new();
    for (number, thing) in (1..).zip(things) {
        let entry = if let Some(results) = thing["results"].as_array() {
            table(thing, results, number, remarks)?.map(SingleEntry::Table)
        } else if thing["type"] == "character" || thing["type"] == "npc" {
            let actor = foundry::read(thing)?;
            let sheet = FourthEditionSheet { counts_ammo: false, ..actor.sheet.fresh_copy([].into_iter()) };
            Some(SingleEntry::Npc(PackNpc { name: actor.name, sheet }))
        } else {
            match foundry::lone_item(thing)? {
                Some(LoneItem::Gear(item)) => Some(SingleEntry::Gear(*item)),
                Some(LoneItem::Specialty(specialty)) => Some(SingleEntry::Specialty(SpecialtyEntry {
                    name: specialty.name,
                    skill: None,
                    note: None,
                    helps: specialty.helps,
                })),
                Some(LoneItem::Injury(injury)) => {
                    injuries.insert(fold(&injury.name), (injury.name, injury.effect));
                    continue;
                }
                None => None,
            }
        };
        match entry {
            Some(entry) => pack.put(entry),
            None => remarks.add(PackRemark::NotUsed, name_of(thing)),
        }
    }
    // A table of injuries only names them. Their effects are Items.
    let mut unused = injuries.clone();
    for row in pack.tables.iter_mut().flat_map(|table| &mut table.rows) {
        let name = fold(&row.injury_name().unwrap_or_default());
        row.effect = injuries.get(&name).map(|(_, effect)| effect.clone()).unwrap_or_default();
        unused.remove(&name);
    }
    unused.into_values().for_each(|(name, _)| remarks.add(PackRemark::NotUsed, name));
    if pack.entry_names().next().is_none() && pack.creation.specialties.is_empty() {
        return Err(PackError::NotFromFoundry.into());
    } else if !pack.is_within_limits() {
        return Err(PackError::TooManyEntries { limit: ENTRIES_PER_PACK }.into());
    }
    Ok(pack)
}
