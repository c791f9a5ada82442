//! The packs that a campaign has loaded. An index of their names saves reading one that is not needed.

pub mod entries;
pub mod house;
mod lookup;
pub mod rolling;

pub use self::lookup::*;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::{self, CampaignImport, ImportBounds, ImportError},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    files::{
        FileError,
        pack::{Pack, PackError},
    },
    limits::{ENTRIES_PER_PACK, PACKS_PER_CAMPAIGN},
    rules::{
        location::HitLocation,
        names::{fold, is_numbered_copy, numbered, same},
        options::is_default,
        roll_table::critical_locations,
        sheet::{gear::Item, migrate},
    },
    table::{NameKind, PackId, Result, Tx},
};

/// The key of an import's counter of packs.
pub(super) const IMPORTED: &str = "packs";

/// The kinds of change that `/undo` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum PackChangeKind {
    LoadPack,
    RemovePack,
    HideTable,
    EditEntry,
    RemoveEntry,
    CorrectSheets,
}

impl Record for Pack {
    const KIND: &'static str = "pack";
    const KEY: RecordKey = RecordKey::Id;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::megabytes(12));
    const MIGRATIONS: &'static [Migration] = &[pack_to_2];

    fn is_valid(&self) -> bool {
        self.is_within_limits()
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }

    fn import(self, id: &str, import: &mut CampaignImport) -> Result<(), ImportError> {
        import.count(IMPORTED, PACKS_PER_CAMPAIGN)?;
        let PackIndex(mut packs) = import.take_back("")?.unwrap_or_default();
        packs.insert(0, PackListing::stored(import::parse(id)?, &self));
        import.put("", &PackIndex(packs))?;
        import.put(id, &self)
    }
}
register_record!(Pack);

/// A pack's name, if it has just one table.
fn name_of_only_table(pack: &Value) -> Option<String> {
    pack["name"]
        .as_str()
        .filter(|_| pack["tables"].as_array().is_some_and(|tables| tables.len() == 1))
        .map(str::to_owned)
}

fn pack_to_2(pack: &mut Value) {
    migrate::list(pack, "/npcs").flat_map(|npc| npc.get_mut("sheet")).for_each(migrate::sheet_to_2);
    let pack_name = name_of_only_table(pack);
    for table in migrate::list(pack, "/tables") {
        if let Some(name) = table["name"].as_str() {
            table["critical"] = json!(critical_locations(name, pack_name.as_deref()));
        }
    }
}

fn listing_to_2(listing: &mut Value) {
    let pack_name = name_of_only_table(listing);
    let names = listing["tables"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let critical = json!(BTreeSet::from_iter(names.flat_map(|name| critical_locations(name, pack_name.as_deref()))));
    listing.as_object_mut().into_iter().for_each(|fields| _ = fields.insert("critical".to_owned(), critical.clone()));
}

/// Newest first. When two packs have an entry of the same name, the newer one wins.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct PackIndex(pub Vec<PackListing>);

impl Record for PackIndex {
    const KIND: &'static str = "packs";
    const KEY: RecordKey = RecordKey::Single;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Rebuilt;
    const MIGRATIONS: &'static [Migration] = &[|index| migrate::list(index, "").for_each(listing_to_2)];

    fn is_valid(&self) -> bool {
        self.0.len() <= PACKS_PER_CAMPAIGN
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(PackIndex);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PackListing {
    id: PackId,
    pub name: String,
    pub weapons: Vec<String>,
    pub armor: Vec<String>,
    pub items: Vec<String>,
    pub npcs: Vec<String>,
    pub tables: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub maps: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub vehicles: Vec<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    aliases: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    hidden_gear: BTreeSet<String>,
    /// The tables that only referees can roll or see.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hidden: Vec<String>,
    /// The locations for which it has critical injuries.
    #[serde(skip_serializing_if = "is_default")]
    critical: BTreeSet<HitLocation>,
    /// Its sections of creation tables.
    pub creation: Vec<String>,
    /// It has tables for version 2.2.
    #[serde(skip_serializing_if = "is_default")]
    pub v22: bool,
    /// It has figures for travel terrain.
    #[serde(skip_serializing_if = "is_default")]
    pub terrain: bool,
}

impl PackListing {
    pub(super) fn stored(id: PackId, pack: &Pack) -> Self {
        Self { id, ..Self::of(pack) }
    }

    pub fn of(pack: &Pack) -> Self {
        let gear = |kind: fn(&Item) -> bool| {
            pack.gear.iter().filter(|item| kind(item) && !item.innate).map(|item| item.name.clone()).collect()
        };
        Self {
            id: PackId::default(),
            name: pack.name.clone(),
            aliases: pack.aliases.clone(),
            hidden_gear: pack.hidden_gear.clone(),
            weapons: gear(|item| item.weapon.is_some()),
            armor: gear(|item| item.armor.is_some()),
            items: gear(|item| item.weapon.is_none() && item.armor.is_none()),
            npcs: pack.npcs.iter().map(|npc| npc.name.clone()).collect(),
            tables: pack.tables.iter().map(|table| table.name.clone()).collect(),
            maps: pack.maps.iter().map(|map| map.name.clone()).collect(),
            vehicles: pack.vehicles.iter().map(|model| model.name.clone()).collect(),
            hidden: pack.tables.iter().filter(|table| table.hidden).map(|table| table.name.clone()).collect(),
            critical: pack.tables.iter().flat_map(|table| &table.critical).copied().collect(),
            creation: pack.creation.sections().map(str::to_owned).collect(),
            v22: pack.has_v22_tables(),
            terrain: !is_default(&pack.terrain),
        }
    }

    fn gear(&self) -> impl Iterator<Item = &String> {
        self.weapons.iter().chain(&self.armor).chain(&self.items)
    }

    /// Whether it holds hidden tables, and nothing that a player could use.
    fn is_hidden(&self) -> bool {
        let open = self.gear().next().is_some()
            || self.tables.len() > self.hidden.len()
            || !self.creation.is_empty()
            || self.v22;
        !open && !self.hidden.is_empty()
    }

    /// Its name, if players may see it.
    fn public_name(&self) -> Option<String> {
        (!self.is_hidden()).then(|| self.name.clone())
    }
}

/// Picks one kind of entry from a listing.
pub type ListingSection = fn(&PackListing) -> &Vec<String>;

async fn index(tx: &Tx<'_>) -> Result<Vec<PackListing>> {
    Ok(tx.get::<PackIndex>("").await?.unwrap_or_default().0)
}

/// The folded names of hidden tables. A name that is hidden in one pack is hidden in all.
fn hidden_tables(packs: &[PackListing]) -> BTreeSet<String> {
    packs.iter().flat_map(|pack| &pack.hidden).map(|name| fold(name)).collect()
}

/// Players are not told of the NPCs and maps, nor of hidden gear or tables.
pub async fn list(tx: &Tx<'_>) -> Result<Vec<PackListing>> {
    let mut packs = index(tx).await?;
    if !tx.is_referee() {
        let hidden = hidden_tables(&packs);
        packs.retain(|pack| !pack.is_hidden());
        for pack in &mut packs {
            pack.npcs.clear();
            pack.maps.clear();
            pack.hidden.clear();
            let hidden_gear = std::mem::take(&mut pack.hidden_gear);
            for names in [&mut pack.weapons, &mut pack.armor, &mut pack.items] {
                names.retain(|name| !hidden_gear.contains(name));
            }
            pack.tables.retain(|name| !hidden.contains(&fold(name)));
        }
    }
    Ok(packs)
}

fn distinct(packs: &[PackListing], section: ListingSection) -> Vec<String> {
    let mut seen = BTreeSet::new();
    packs.iter().flat_map(section).filter(|name| seen.insert(fold(name))).cloned().collect()
}

/// Lets a command refuse before it downloads anything.
pub async fn may_load(tx: &Tx<'_>) -> Result<()> {
    tx.require_referee()
}

#[derive(Clone, Copy, Default)]
pub struct PackLoadOptions {
    /// Whether to replace the pack of the same name. If `None`, only a later version of that pack replaces it.
    pub replace: Option<bool>,
    /// It adds to the pack of its name, unless `replace` is given.
    pub is_addition: bool,
    /// Hides all its tables.
    pub hidden: bool,
}

pub struct LoadedPack {
    pub listing: PackListing,
    pub placement: PackPlacement,
    /// Its entries that are now used in place of another pack's.
    pub overrides: Vec<String>,
}

pub enum PackPlacement {
    New,
    /// Its entries joined those of the pack of its name.
    Added,
    Replaced {
        /// The entries that only the older version had.
        dropped: Vec<String>,
        /// Only the older version had tables for version 2.2.
        dropped_v22: bool,
    },
    /// Loaded under a numbered name, since the pack `other` already has its name.
    Beside {
        other: String,
    },
}

/// The place in the index of the pack that a new one replaces, and that pack.
async fn predecessor(
    tx: &Tx<'_>,
    packs: &[PackListing],
    new: &Pack,
    replace: Option<bool>,
) -> Result<Option<(usize, Pack)>> {
    let mut namesake = None;
    for (at, listing) in packs.iter().enumerate().filter(|_| replace != Some(false)) {
        let has_name = same(&listing.name, &new.name);
        if !has_name && !is_numbered_copy(&listing.name, &new.name) {
            continue;
        }
        let old: Pack = tx.get(listing.id).await?.unwrap_or_default();
        if has_name && replace == Some(true) {
            return Ok(Some((at, old)));
        } else if namesake.is_none() && new.is_revision_of(&old) {
            namesake = Some((at, old));
        }
    }
    Ok(namesake)
}

pub async fn load(tx: &mut Tx<'_>, pack: &Pack, options: PackLoadOptions) -> Result<LoadedPack> {
    tx.require_referee()?;
    let mut packs = index(tx).await?;
    let hidden = hidden_tables(&packs);
    let file_name = &pack.name;
    let mut pack = pack.clone();
    let adds = options.is_addition && options.replace.is_none();
    let placement = match predecessor(tx, &packs, &pack, options.replace.or(adds.then_some(true))).await? {
        Some((at, old)) if adds => {
            tx.delete::<Pack>(packs.remove(at).id);
            pack.keep_from(&old);
            if !pack.is_within_limits() {
                return Err(FileError::from(PackError::TooManyEntries { limit: ENTRIES_PER_PACK }).into());
            }
            PackPlacement::Added
        }
        Some((at, old)) => {
            tx.delete::<Pack>(packs.remove(at).id);
            pack.rename(old.name.clone());
            PackPlacement::Replaced {
                dropped: pack.dropped_from(&old),
                dropped_v22: old.has_v22_tables() && !pack.has_v22_tables(),
            }
        }
        None if let Some(other) = packs.iter().find(|other| same(&other.name, &pack.name)) => {
            pack.rename(numbered(&pack.name, |name| packs.iter().any(|other| same(&other.name, name))));
            PackPlacement::Beside { other: other.name.clone() }
        }
        None => PackPlacement::New,
    };
    // A table that had its file's name may have a title by now.
    let was_hidden = pack.tables.len() == 1 && hidden.contains(&fold(file_name));
    for table in &mut pack.tables {
        table.hidden |= options.hidden || was_hidden || hidden.contains(&fold(&table.name));
    }
    rolling::check_calls(tx, &pack, packs.clone()).await?;
    let others = packs.iter().flat_map(|other| {
        other.gear().chain(&other.npcs).chain(&other.tables).chain(&other.maps).chain(&other.vehicles)
    });
    let others = BTreeSet::from_iter(others.map(|name| fold(name)));
    let overrides = pack.entry_names().filter(|name| others.contains(&fold(name))).cloned().collect();
    let listing = PackListing::stored(tx.new_id().await?, &pack);
    packs.insert(0, listing.clone());
    NameKind::Pack.at_most(PACKS_PER_CAMPAIGN, packs.len())?;
    tx.label_change(PackChangeKind::LoadPack, listing.public_name());
    tx.put(listing.id, &pack)?;
    tx.put("", &PackIndex(packs))?;
    Ok(LoadedPack { listing, placement, overrides })
}

pub async fn remove(tx: &mut Tx<'_>, name: &str) -> Result<String> {
    tx.require_referee()?;
    let mut packs = index(tx).await?;
    let removed = packs.remove(NameKind::Pack.find(name, packs.iter().map(|pack| &pack.name).zip(0..))?);
    tx.label_change(PackChangeKind::RemovePack, removed.public_name());
    tx.delete::<Pack>(removed.id);
    tx.put("", &PackIndex(packs))?;
    Ok(removed.name)
}

/// Keeps a table to the referees, or opens it to everyone. Returns its name.
pub async fn hide_table(tx: &mut Tx<'_>, name: &str, hidden: bool) -> Result<String> {
    tx.require_referee()?;
    let name = find_table(name, &list(tx).await?)?;
    let mut packs = index(tx).await?;
    for listing in packs.iter_mut().filter(|listing| listing.tables.iter().any(|table| same(table, &name))) {
        let mut pack: Pack = tx.get(listing.id).await?.unwrap_or_default();
        pack.tables.iter_mut().filter(|table| same(&table.name, &name)).for_each(|table| table.hidden = hidden);
        tx.put(listing.id, &pack)?;
        *listing = PackListing::stored(listing.id, &pack);
    }
    tx.label_change(PackChangeKind::HideTable, None);
    tx.journal.private = true;
    tx.put("", &PackIndex(packs))?;
    Ok(name)
}

fn find_table(typed: &str, packs: &[PackListing]) -> Result<String> {
    let by_title =
        NameKind::Table.find(typed, distinct(packs, |pack| &pack.tables).into_iter().map(|name| (name.clone(), name)));
    by_title.or_else(|refusal| NameKind::Table.find(typed, only_tables(packs)).map_err(|_| refusal))
}

/// A pack's only table also goes by the pack's name.
fn only_tables(packs: &[PackListing]) -> impl Iterator<Item = (&String, String)> {
    packs.iter().filter_map(|pack| match &pack.tables[..] {
        [table] => Some((&pack.name, table.clone())),
        _ => None,
    })
}

async fn read(tx: &Tx<'_>, listing: &PackListing) -> Result<Pack> {
    Ok(tx.get(listing.id).await?.unwrap_or_default())
}
