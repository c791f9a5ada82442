//! Packs: a table's own weapons, armor, NPCs, roll tables and creation tables, from TOML, CSV or Markdown.
//!
//! All formats become the same list of entries, so that one set of checks serves them.

mod contents;
mod entry;
mod from_csv;
mod from_toml;
mod grid;
mod header;
pub mod remarks;
mod rolls;
mod tables;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use self::{
    entry::{Entry, Kind},
    remarks::Remarks,
};
use crate::{
    files::BadFile,
    rules::{
        creation::tables::Tables,
        names::{MAX_NAME, fold, tidy},
        options::is_default,
        roll_table::{RollTable, critical_locations},
        sheet::{Sheet, gear::Item},
        v22,
    },
};

const MAX_NAMED: usize = 2000;

/// Files with invented entries, for tables to fill in.
pub const TEMPLATES: [(&str, &str); 5] = [
    ("pack.toml", include_str!("../../../data/pack.toml")),
    ("weapons.csv", include_str!("../../../data/weapons.csv")),
    ("encounters.csv", include_str!("../../../data/encounters.csv")),
    ("creation.toml", include_str!("../../../data/creation.toml")),
    ("v22.toml", include_str!("../../../data/v22.toml")),
];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pack {
    pub name: String,
    /// Weapons, armor and other items.
    pub gear: Vec<Item>,
    pub npcs: Vec<Npc>,
    pub tables: Vec<RollTable>,
    #[serde(skip_serializing_if = "is_default")]
    pub creation: Tables,
    #[serde(skip_serializing_if = "is_default")]
    pub v22: v22::tables::Tables,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Npc {
    pub name: String,
    pub sheet: Sheet,
}

pub struct Read {
    pub pack: Pack,
    pub remarks: Remarks,
}

pub fn read(file_name: &str, bytes: &[u8]) -> Result<Read, BadFile> {
    let text = super::text(bytes)?;
    let (stem, extension) = file_name.rsplit_once('.').unwrap_or((file_name, ""));
    let mut pack = Pack { name: tidy(&stem.replace('_', " ")).chars().take(MAX_NAME).collect(), ..Pack::default() };
    let mut remarks = Remarks::default();
    let extension = extension.to_lowercase();
    let is_pasted = ["md", "markdown", "txt"].contains(&extension.as_str());
    let text = if is_pasted || grid::starts_with_fence(&text) { grid::unfenced(&text).into() } else { text };
    let entries = match extension.as_str() {
        "toml" => from_toml::entries(&text, &mut pack)?,
        _ if is_pasted && text.lines().any(|line| line.starts_with("[[")) => from_toml::entries(&text, &mut pack)?,
        _ if is_pasted || extension == "csv" || extension == "tsv" => from_csv::entries(&text, &mut remarks)?,
        _ => return Err(BadFile("A pack's file name must end in .toml, .csv, .tsv, .md or .txt.".into())),
    };
    pack.fill(&entries, &mut remarks)?;
    Ok(Read { pack, remarks })
}

impl Pack {
    /// Whether it is within the limits of a pack's file.
    pub fn is_within_limits(&self) -> bool {
        let named = |name: &String| (1..=MAX_NAME).contains(&tidy(name).chars().count());
        named(&self.name)
            && self.gear.len() + self.npcs.len() <= MAX_NAMED
            && self.gear.iter().all(|item| item.check().is_ok())
            && self.npcs.iter().all(|npc| named(&npc.name) && npc.sheet.check().is_ok())
            && self.tables.len() <= tables::MAX_TABLES
            && self.tables.iter().all(|table| named(&table.name) && tables::is_sound(table))
            && self.creation.check().is_ok()
            && self.v22.check().is_ok()
    }

    fn fill(&mut self, entries: &[Entry], remarks: &mut Remarks) -> Result<(), BadFile> {
        let of = |kinds: &'static [Kind]| entries.iter().filter(move |entry| kinds.contains(&entry.kind));
        if of(&[Kind::Weapon, Kind::Armor, Kind::Item, Kind::Npc]).count() > MAX_NAMED {
            return Err(BadFile(format!("The limit is {MAX_NAMED} weapons, armor, items and NPCs in one pack.")));
        }
        let (mut gear, mut npcs) = (BTreeMap::new(), BTreeSet::new());
        for entry in of(&[Kind::Weapon, Kind::Armor, Kind::Item]) {
            let item = self.gear.push_mut(entry.item()?);
            if gear.insert(fold(&item.name), item.clone()).is_some() {
                return Err(entry.bad("name", "is used twice"));
            }
        }
        let mut carried = 0;
        for entry in of(&[Kind::Npc]) {
            let npc = self.npcs.push_mut(entry.npc(&gear)?);
            carried += npc.sheet.gear.items.len();
            if !npcs.insert(fold(&npc.name)) {
                return Err(entry.bad("name", "is used twice"));
            } else if carried > 5 * MAX_NAMED {
                return Err(entry.bad("gear", &format!("passes the limit of {} items on a pack's NPCs", 5 * MAX_NAMED)));
            }
        }
        self.tables = tables::read(of(&[Kind::Row]), &self.name, remarks)?;
        let pack_name = (self.tables.len() == 1).then_some(&*self.name);
        self.tables.iter_mut().for_each(|table| table.critical = critical_locations(&table.name, pack_name));
        if !(1..=MAX_NAME).contains(&self.name.chars().count()) {
            return Err(BadFile(format!("A pack's name takes 1 to {MAX_NAME} characters.")));
        } else if *self == (Self { name: self.name.clone(), ..Self::default() }) {
            return Err(BadFile("The pack has no entries.".into()));
        }
        Ok(())
    }
}

#[cfg(test)]
mod layout_tests;
#[cfg(test)]
mod tests;
