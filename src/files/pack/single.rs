//! One entry of a pack, of any kind, on its own.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Pack, PackNpc};
use crate::{
    limits::{CREATION_SPECIALTIES, ENTRIES_PER_CREATION_SECTION, TABLE_ROW_CHARS},
    rules::{
        creation::{
            ARCHETYPES,
            careers::{AtWarColumn, Career},
            tables::{Archetype, ByName, CareerTable, Childhood, MilitaryRank, Nationality, SpecialtyEntry},
        },
        location::HitLocation,
        map::text::NamedMap,
        names::{digest, same},
        roll_table::{RollTable, RollTableRow},
        sheet::{
            FourthEditionSheet,
            gear::{Armor, Item},
        },
    },
};

const CHILDHOODS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum EntryKind {
    Weapon,
    Armor,
    Item,
    Npc,
    Specialty,
    Table,
    Archetype,
    Career,
    Childhood,
    AtWar,
    Ranks,
    Nationality,
    Map,
}

/// The same for all versions of an entry, in any pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntryId(pub u64);

impl EntryKind {
    pub fn id(self, name: &str) -> EntryId {
        let group: &str = if self.is_gear() { "gear" } else { self.into() };
        EntryId(digest(&format!("{group} {}", digest(name))))
    }

    pub const fn is_gear(self) -> bool {
        matches!(self, Self::Weapon | Self::Armor | Self::Item)
    }

    /// A table is edited by the row, and a map by painting it.
    pub const fn has_form(self) -> bool {
        !matches!(self, Self::Table | Self::Map)
    }

    pub const fn is_for_creation(self) -> bool {
        !self.is_gear() && !matches!(self, Self::Npc | Self::Table | Self::Map)
    }
}

/// A row that takes the place of one in a roll table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplacedRow {
    pub table: String,
    /// A critical injury holds for its locations, whichever table has them.
    pub critical: BTreeSet<HitLocation>,
    pub row: RollTableRow,
    /// The name that sheets have for the injury that it replaced.
    pub former_injury: Option<String>,
}

impl ReplacedRow {
    pub fn belongs_to(&self, table: &RollTable) -> bool {
        same(&self.table, &table.name) || !self.critical.is_disjoint(&table.critical)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SingleEntry {
    Gear(Item),
    Npc(PackNpc),
    Specialty(SpecialtyEntry),
    Table(RollTable),
    Row(ReplacedRow),
    Archetype(Archetype),
    Career(CareerTable),
    /// `face` counts from 1.
    Childhood {
        face: usize,
        childhood: Childhood,
    },
    AtWar {
        column: AtWarColumn,
        specialties: Vec<String>,
    },
    Ranks(Vec<MilitaryRank>),
    Nationality(Nationality),
    Map(NamedMap),
}

fn childhood_name(face: usize) -> String {
    format!("Childhood {face}")
}

fn blank_childhood(face: usize) -> Childhood {
    Childhood { name: childhood_name(face), ..Childhood::default() }
}

impl SingleEntry {
    /// `None` for a kind whose entries have fixed names.
    pub fn blank(kind: EntryKind, name: String) -> Option<Self> {
        Some(match kind {
            EntryKind::Weapon => {
                let mut item = Item::new(name);
                item.make_weapon();
                Self::Gear(item)
            }
            EntryKind::Armor => {
                Self::Gear(Item { armor: Some(Armor { rating: 1, locations: BTreeSet::new() }), ..Item::new(name) })
            }
            EntryKind::Item => Self::Gear(Item::new(name)),
            EntryKind::Npc => Self::Npc(PackNpc { name, sheet: FourthEditionSheet::default() }),
            EntryKind::Specialty => {
                Self::Specialty(SpecialtyEntry { name, skill: None, note: None, helps: Default::default() })
            }
            EntryKind::Archetype => Self::Archetype(Archetype { name, ..Archetype::default() }),
            EntryKind::Nationality => Self::Nationality(Nationality { name, languages: Vec::new(), names: Vec::new() }),
            _ => return None,
        })
    }

    /// The entries that the game has whether or not any pack fills them in.
    pub fn fixed_blanks() -> impl Iterator<Item = Self> {
        let career = |&career: &Career| CareerTable {
            name: ByName(career),
            skills: Vec::new(),
            specialties: Vec::new(),
            gear: Vec::new(),
            starting_rank: None,
            war_column: None,
        };
        let critical = HitLocation::VARIANTS.iter().map(|&location| Self::Table(RollTable::blank_critical(location)));
        critical
            .chain(ARCHETYPES.into_iter().filter_map(|name| Self::blank(EntryKind::Archetype, name.to_owned())))
            .chain(Career::VARIANTS.iter().map(career).map(Self::Career))
            .chain((1..=CHILDHOODS).map(|face| Self::Childhood { face, childhood: blank_childhood(face) }))
            .chain(AtWarColumn::VARIANTS.iter().map(|&column| Self::AtWar { column, specialties: Vec::new() }))
            .chain([Self::Ranks(Vec::new())])
    }

    pub const fn kind(&self) -> EntryKind {
        match self {
            Self::Gear(item) if item.weapon.is_some() => EntryKind::Weapon,
            Self::Gear(item) if item.armor.is_some() => EntryKind::Armor,
            Self::Gear(_) => EntryKind::Item,
            Self::Npc(_) => EntryKind::Npc,
            Self::Specialty(_) => EntryKind::Specialty,
            Self::Table(_) | Self::Row(_) => EntryKind::Table,
            Self::Archetype(_) => EntryKind::Archetype,
            Self::Career(_) => EntryKind::Career,
            Self::Childhood { .. } => EntryKind::Childhood,
            Self::AtWar { .. } => EntryKind::AtWar,
            Self::Ranks(_) => EntryKind::Ranks,
            Self::Nationality(_) => EntryKind::Nationality,
            Self::Map(_) => EntryKind::Map,
        }
    }

    /// What is typed to find it.
    pub fn name(&self) -> String {
        match self {
            Self::Gear(Item { name, .. })
            | Self::Npc(PackNpc { name, .. })
            | Self::Specialty(SpecialtyEntry { name, .. })
            | Self::Table(RollTable { name, .. })
            | Self::Map(NamedMap { name, .. })
            | Self::Archetype(Archetype { name, .. })
            | Self::Nationality(Nationality { name, .. }) => name.clone(),
            Self::Row(replaced) => format!("{} {}", replaced.table, replaced.row.from),
            Self::Career(career) => career.name.0.to_string(),
            Self::Childhood { face, .. } => childhood_name(*face),
            Self::AtWar { column, .. } => format!("At War {column}"),
            Self::Ranks(_) => "Ranks".to_owned(),
        }
    }

    pub fn id(&self) -> EntryId {
        match self {
            Self::Row(replaced) => {
                let table = replaced
                    .critical
                    .first()
                    .map_or(replaced.table.clone(), |&location| RollTable::blank_critical(location).name);
                EntryId(digest(&format!("row {} {}", digest(&table), replaced.row.from)))
            }
            _ => self.kind().id(&self.name()),
        }
    }

    /// Whether a form could have given it.
    pub fn is_valid(&self) -> bool {
        let mut pack = Pack { name: "House".to_owned(), ..Pack::default() };
        match self {
            Self::Table(_) => return false,
            Self::Row(ReplacedRow { row, .. }) => {
                return row.from <= row.to && row.text.chars().count() <= TABLE_ROW_CHARS && row.effect.check().is_ok();
            }
            Self::Childhood { face, .. } if !(1..=CHILDHOODS).contains(face) => return false,
            _ => pack.put(self.clone()),
        }
        std::mem::take(&mut pack.creation).check_all_but_ranks_used().is_ok() && pack.is_within_limits()
    }
}

impl Pack {
    pub fn into_entries(self) -> impl Iterator<Item = SingleEntry> {
        let creation = self.creation;
        let columns = AtWarColumn::VARIANTS.iter().map(|&column| (column, creation.at_war.column(column).to_vec()));
        let columns = Vec::from_iter(columns.filter(|(_, specialties)| !specialties.is_empty()));
        let gear = self.gear.into_iter().map(SingleEntry::Gear);
        gear.chain(self.npcs.into_iter().map(SingleEntry::Npc))
            .chain(self.tables.into_iter().map(SingleEntry::Table))
            .chain(self.maps.into_iter().map(SingleEntry::Map))
            .chain(creation.specialties.into_iter().map(SingleEntry::Specialty))
            .chain(creation.archetypes.into_iter().map(SingleEntry::Archetype))
            .chain(creation.careers.into_iter().map(SingleEntry::Career))
            .chain((1..).zip(creation.childhoods).map(|(face, childhood)| SingleEntry::Childhood { face, childhood }))
            .chain(columns.into_iter().map(|(column, specialties)| SingleEntry::AtWar { column, specialties }))
            .chain((!creation.ranks.is_empty()).then_some(SingleEntry::Ranks(creation.ranks)))
            .chain(creation.nationalities.into_iter().map(SingleEntry::Nationality))
    }

    /// Puts an entry in place of its namesake, or adds it. A row needs its table to be here.
    pub fn put(&mut self, entry: SingleEntry) {
        /// A list that is full loses its last entry.
        fn put<T>(list: &mut Vec<T>, new: T, limit: usize, name: fn(&T) -> String) {
            match list.iter().position(|held| same(&name(held), &name(&new))) {
                Some(at) => list[at] = new,
                None => {
                    list.truncate(limit - 1);
                    list.push(new);
                }
            }
        }
        let creation = &mut self.creation;
        match entry {
            SingleEntry::Gear(item) => put(&mut self.gear, item, usize::MAX, |item| item.name.clone()),
            SingleEntry::Npc(npc) => put(&mut self.npcs, npc, usize::MAX, |npc| npc.name.clone()),
            SingleEntry::Table(table) => put(&mut self.tables, table, usize::MAX, |table| table.name.clone()),
            SingleEntry::Map(map) => put(&mut self.maps, map, usize::MAX, |map| map.name.clone()),
            SingleEntry::Row(replaced) => {
                let tables = self.tables.iter_mut().filter(|table| replaced.belongs_to(table));
                tables.for_each(|table| table.put_row(replaced.row.clone()));
            }
            SingleEntry::Specialty(new) => {
                put(&mut creation.specialties, new, CREATION_SPECIALTIES, |entry| entry.name.clone())
            }
            SingleEntry::Archetype(new) => {
                put(&mut creation.archetypes, new, ENTRIES_PER_CREATION_SECTION, |entry| entry.name.clone())
            }
            SingleEntry::Career(new) => put(&mut creation.careers, new, usize::MAX, |entry| entry.name.0.to_string()),
            SingleEntry::Nationality(new) => {
                put(&mut creation.nationalities, new, ENTRIES_PER_CREATION_SECTION, |entry| entry.name.clone())
            }
            SingleEntry::Childhood { face, childhood } => {
                creation.childhoods.extend((creation.childhoods.len() + 1..=CHILDHOODS).map(blank_childhood));
                for (number, held) in (1..).zip(&mut creation.childhoods) {
                    if number == face {
                        held.clone_from(&childhood);
                    } else if same(&held.name, &childhood.name) {
                        // No two may have one name.
                        held.name = childhood_name(number);
                    }
                }
            }
            SingleEntry::AtWar { column, specialties } => *creation.at_war.column_mut(column) = specialties,
            SingleEntry::Ranks(ranks) => creation.ranks = ranks,
        }
    }
}
