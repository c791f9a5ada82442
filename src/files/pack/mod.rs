//! Packs: a group's own weapons, armor, NPCs, roll tables and creation tables, from TOML, CSV, Markdown or Foundry.
//!
//! All formats become the same list of entries, so that one set of checks serves them.

mod contents;
mod entry;
mod error;
pub mod form;
mod from_csv;
mod from_foundry;
mod from_toml;
mod grid;
mod header;
pub mod remarks;
mod rolls;
pub mod single;
pub mod starter;
mod tables;
pub mod vehicles;
pub mod write;

pub use error::{FieldProblem, PackError, PackPosition, SuspectCharacter};

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use self::{
    entry::{PackEntry, PackEntryKind},
    remarks::{PackRemark, PackRemarks},
};
use crate::{
    files::FileError,
    limits::{
        ALIASES_PER_ENTRY, ENTRIES_PER_PACK, MAPS_PER_PACK, NAME_CHARS, NPC_ITEMS_PER_PACK, TABLES_PER_PACK,
        VEHICLE_WEAPONS, VEHICLES_PER_PACK,
    },
    rules::{
        creation::tables::CreationTables,
        map::text::NamedMap,
        names::{fold, normalize},
        options::is_default,
        roll_table::{RollTable, TableDice, critical_locations},
        sheet::{FourthEditionSheet, catalogue::GearCatalogue, gear::Item},
        table_calls,
        travel::terrain::TerrainTable,
        v22,
        vehicle::figures::VehicleModel,
    },
};

/// Files with invented entries, for referees to fill in.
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
    pub npcs: Vec<PackNpc>,
    pub tables: Vec<RollTable>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub maps: Vec<NamedMap>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub vehicles: Vec<VehicleModel>,
    /// The names of the gear that only referees are offered.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub hidden_gear: BTreeSet<String>,
    /// Other spellings, each with the name of the gear or NPC that it stands for.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub aliases: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "is_default")]
    pub creation: CreationTables,
    #[serde(skip_serializing_if = "is_default")]
    pub v22: v22::tables::V22Tables,
    /// Figures for travel.
    #[serde(skip_serializing_if = "is_default")]
    pub terrain: TerrainTable,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackNpc {
    pub name: String,
    pub sheet: FourthEditionSheet,
}

pub struct ParsedPack {
    pub pack: Pack,
    pub remarks: PackRemarks,
    /// Foundry exports one thing at a time, so such a file adds to the pack of its name.
    pub is_addition: bool,
}

pub fn read(file_name: &str, bytes: &[u8]) -> Result<ParsedPack, FileError> {
    let text = super::text(bytes)?;
    let (stem, extension) = file_name.rsplit_once('.').unwrap_or((file_name, ""));
    let mut pack =
        Pack { name: normalize(&stem.replace('_', " ")).chars().take(NAME_CHARS).collect(), ..Pack::default() };
    let mut remarks = PackRemarks::default();
    if extension.eq_ignore_ascii_case("json") {
        let pack = from_foundry::read(&text, &mut remarks)?;
        check_calls(&pack, &mut remarks)?;
        return Ok(ParsedPack { pack, remarks, is_addition: true });
    }
    let entries = entries(&text, extension, &mut pack, &mut remarks)?;
    pack.fill(&entries, &mut remarks)?;
    check_calls(&pack, &mut remarks)?;
    Ok(ParsedPack { pack, remarks, is_addition: false })
}

fn check_calls(pack: &Pack, remarks: &mut PackRemarks) -> Result<(), FileError> {
    let known = BTreeSet::from_iter(pack.tables.iter().chain(&starter::STARTER.tables).map(|table| fold(&table.name)));
    // Foundry writes dice in the same brackets.
    let is_dice = |name: &str| name.contains(|c: char| c.is_ascii_digit());
    for name in pack.tables.iter().flat_map(table_calls::called_names) {
        if !known.contains(&fold(name)) && !is_dice(name) {
            remarks.add(PackRemark::UnknownCall, name);
        }
    }
    Ok(table_calls::check(&pack.tables, [].iter()).map_err(PackError::Calls)?)
}

/// What is no entry, such as the name and the creation tables, goes straight into `pack`.
fn entries(
    text: &str,
    extension: &str,
    pack: &mut Pack,
    remarks: &mut PackRemarks,
) -> Result<Vec<PackEntry>, FileError> {
    let extension = extension.to_lowercase();
    let is_pasted = ["md", "markdown", "txt"].contains(&extension.as_str());
    let text: Cow<'_, str> =
        if is_pasted || grid::starts_with_fence(text) { grid::unfenced(text).into() } else { text.into() };
    match extension.as_str() {
        "toml" => from_toml::entries(&text, pack),
        _ if is_pasted && text.lines().any(|line| line.starts_with("[[")) => from_toml::entries(&text, pack),
        _ if is_pasted || extension == "csv" || extension == "tsv" => from_csv::entries(&text, pack, remarks),
        _ => Err(PackError::UnknownExtension.into()),
    }
}

impl Pack {
    /// Whether it is within the limits of a pack's file.
    pub fn is_within_limits(&self) -> bool {
        let named = |name: &String| (1..=NAME_CHARS).contains(&normalize(name).chars().count());
        named(&self.name)
            && self.gear.len() + self.npcs.len() <= ENTRIES_PER_PACK
            && self.gear.iter().all(|item| item.check().is_ok())
            && self.npcs.iter().all(|npc| named(&npc.name) && npc.sheet.check().is_ok())
            && self.aliases.len() <= ALIASES_PER_ENTRY * ENTRIES_PER_PACK
            && self.aliases.iter().all(|(alias, name)| named(alias) && named(name))
            && self.hidden_gear.len() <= ENTRIES_PER_PACK
            && self.tables.len() <= TABLES_PER_PACK
            && self.tables.iter().all(|table| named(&table.name) && tables::is_valid_table(table))
            && self.maps.len() <= MAPS_PER_PACK
            && self.maps.iter().all(|map| named(&map.name))
            && self.vehicles.len() <= VEHICLES_PER_PACK
            && self.vehicles.iter().all(|model| {
                named(&model.name)
                    && model.figures.is_valid()
                    && model.weapons.len() <= VEHICLE_WEAPONS
                    && model.weapons.iter().all(named)
            })
            && self.creation.check().is_ok()
            && self.v22.check().is_ok()
            && self.terrain.is_valid()
    }

    fn fill(&mut self, entries: &[PackEntry], remarks: &mut PackRemarks) -> Result<(), FileError> {
        let of = |kinds: &'static [PackEntryKind]| entries.iter().filter(move |entry| kinds.contains(&entry.kind));
        if of(&[PackEntryKind::Weapon, PackEntryKind::Armor, PackEntryKind::Item, PackEntryKind::Npc]).count()
            > ENTRIES_PER_PACK
        {
            return Err(PackError::TooManyEntries { limit: ENTRIES_PER_PACK }.into());
        }
        let mut gear = BTreeSet::new();
        let mut npcs = BTreeSet::new();
        for entry in of(&[PackEntryKind::Weapon, PackEntryKind::Armor, PackEntryKind::Item]) {
            let item = self.gear.push_mut(entry.item()?);
            self.aliases.extend(entry.aliases()?.into_iter().map(|alias| (alias, item.name.clone())));
            self.hidden_gear.extend(entry.is_hidden.then(|| item.name.clone()));
            if !gear.insert(fold(&item.name)) {
                return Err(entry.error("name", FieldProblem::UsedTwice));
            }
        }
        let mut catalogue = GearCatalogue::default();
        catalogue.add(self.gear.iter().cloned(), &self.aliases, false);
        let mut carried = 0;
        for entry in of(&[PackEntryKind::Npc]) {
            let npc = self.npcs.push_mut(entry.npc(&catalogue)?);
            self.creation.add_bonuses(&mut npc.sheet.specialties);
            self.aliases.extend(entry.aliases()?.into_iter().map(|alias| (alias, npc.name.clone())));
            carried += npc.sheet.gear.items.len();
            if !npcs.insert(fold(&npc.name)) {
                return Err(entry.error("name", FieldProblem::UsedTwice));
            } else if carried > NPC_ITEMS_PER_PACK {
                return Err(entry.error("gear", FieldProblem::TooMuchNpcGear { limit: NPC_ITEMS_PER_PACK }));
            }
        }
        self.tables = tables::read(of(&[PackEntryKind::Row]), &self.name, remarks)?;
        let pack_name = (self.tables.len() == 1).then_some(&*self.name);
        // An attack rolls dice for its injury.
        for table in self.tables.iter_mut().filter(|table| table.dice != TableDice::Cards) {
            table.critical = critical_locations(&table.name, pack_name);
        }
        if !(1..=NAME_CHARS).contains(&self.name.chars().count()) {
            return Err(PackError::NameLength { limit: NAME_CHARS }.into());
        } else if *self == (Self { name: self.name.clone(), ..Self::default() }) {
            return Err(PackError::Empty.into());
        }
        Ok(())
    }
}

#[cfg(test)]
mod layout_tests;
#[cfg(test)]
mod tests;
