//! The house pack: what this campaign has typed or corrected. Each entry is a record, so that undoing one leaves the
//! others alone.

use serde::{Deserialize, Serialize};

use super::{PackChangeKind, lookup};
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::{CampaignImport, ImportBounds, ImportError},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    files::pack::{
        Pack,
        single::{EntryId, EntryKind, ReplacedRow, SingleEntry},
    },
    limits::{ENTRIES_PER_HOUSE_PACK, MAPS_PER_PACK},
    rules::{
        creation::tables::StartingRank,
        names::{digest, same},
        sheet::gear::Item,
    },
    store::ScanDirection,
    table::{CharacterId, NameKind, Result, Tx},
};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct HouseEntry {
    pub entry: SingleEntry,
    /// `None` if a referee put it in with a form.
    pub typed_for: Option<TypedFor>,
}

/// The holder of the gear whose figures were typed.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::table) struct TypedFor {
    /// `None` for the stash.
    pub sheet: Option<CharacterId>,
    pub npc: bool,
}

impl Record for HouseEntry {
    const KIND: &'static str = "house-entry";
    const KEY: RecordKey = RecordKey::Digest;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::megabytes(1));
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        self.entry.is_valid() && (self.typed_for.is_none() || self.entry.kind().is_gear())
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }

    fn import(self, _: &str, import: &mut CampaignImport) -> Result<(), ImportError> {
        import.count("house entries", ENTRIES_PER_HOUSE_PACK)?;
        import.put(self.key(), &self)
    }
}
register_record!(HouseEntry);

/// An NPC's gear has keys of its own, so that it takes no name from the players.
fn key_of_npc_gear(id: EntryId) -> u64 {
    digest(&format!("npc {}", id.0))
}

impl HouseEntry {
    fn key(&self) -> u64 {
        if self.is_npc_gear() { key_of_npc_gear(self.entry.id()) } else { self.entry.id().0 }
    }

    pub fn is_npc_gear(&self) -> bool {
        self.typed_for.is_some_and(|holder| holder.npc)
    }
}

async fn stored(tx: &Tx<'_>) -> Result<Vec<HouseEntry>> {
    let all = tx.scan("", None, ScanDirection::Ascending, ENTRIES_PER_HOUSE_PACK).await?;
    Ok(all.into_iter().map(|(_, entry)| entry).collect())
}

/// The entries that the caller may know of, with the gear of NPCs last.
pub(super) struct HousePack(pub Vec<HouseEntry>);

impl HousePack {
    pub async fn read(tx: &Tx<'_>) -> Result<Self> {
        let mut entries = stored(tx).await?;
        entries.retain(|held| {
            tx.is_referee() || !held.is_npc_gear() && !matches!(held.entry.kind(), EntryKind::Npc | EntryKind::Map)
        });
        entries.sort_by_key(HouseEntry::is_npc_gear);
        Ok(Self(entries))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    fn named_entries(&self, test: impl Fn(&HouseEntry) -> bool) -> Pack {
        let mut pack = Pack::default();
        for held in self.0.iter().filter(|held| test(held)) {
            match &held.entry {
                SingleEntry::Gear(item) => pack.gear.push(item.clone()),
                SingleEntry::Npc(npc) => pack.npcs.push(npc.clone()),
                SingleEntry::Map(map) => pack.maps.push(map.clone()),
                _ => {}
            }
        }
        pack
    }

    pub fn edited(&self) -> Pack {
        self.named_entries(|held| held.typed_for.is_none())
    }

    pub fn typed(&self) -> Pack {
        self.named_entries(|held| held.typed_for.is_some())
    }

    /// What was typed for NPCs, or else for the players.
    pub fn typed_for(&self, npcs: bool) -> Vec<Item> {
        self.named_entries(|held| held.typed_for.is_some_and(|holder| holder.npc == npcs)).gear
    }

    pub fn rows(&self) -> impl Iterator<Item = &ReplacedRow> {
        self.0.iter().filter_map(|held| if let SingleEntry::Row(row) = &held.entry { Some(row) } else { None })
    }

    /// The pack with the house pack's rows and creation tables in place of its own.
    pub fn laid_over(&self, mut pack: Pack) -> Pack {
        let is_in_table =
            |entry: &&SingleEntry| !matches!(entry, SingleEntry::Gear(_) | SingleEntry::Npc(_) | SingleEntry::Map(_));
        self.0.iter().map(|held| &held.entry).filter(is_in_table).for_each(|entry| pack.put(entry.clone()));
        pack
    }
}

/// Offers an item's typed figures to the campaign, and says whether it did. A player's typing replaces only what was
/// typed for the same holder.
pub(in crate::table) async fn learn(tx: &mut Tx<'_>, item: &Item, holder: TypedFor, may_replace: bool) -> Result<bool> {
    let new = HouseEntry { entry: SingleEntry::Gear(item.as_template()), typed_for: Some(holder) };
    let has_place = match tx.get::<HouseEntry>(new.key()).await? {
        Some(old) => {
            may_replace
                && old.entry != new.entry
                && old.typed_for.is_some_and(|earlier| earlier == holder || tx.is_referee())
        }
        None => stored(tx).await?.len() < ENTRIES_PER_HOUSE_PACK,
    };
    let is_stored = has_place && new.is_valid();
    if is_stored {
        tx.put(new.key(), &new)?;
    }
    Ok(is_stored)
}

/// The entry may be an NPC or a hidden table, so the change is private.
fn label(tx: &mut Tx<'_>, kind: PackChangeKind) {
    tx.label_change(kind, None);
    tx.journal.private = true;
}

pub(in crate::table) async fn put(tx: &mut Tx<'_>, entry: SingleEntry) -> Result<()> {
    let new = HouseEntry { entry, typed_for: None };
    if !tx.has(HouseEntry::KIND, new.key()).await? {
        let entries = stored(tx).await?;
        NameKind::Entry.at_most(ENTRIES_PER_HOUSE_PACK, entries.len() + 1)?;
        let maps = entries.iter().chain([&new]).filter(|held| held.entry.kind() == EntryKind::Map);
        NameKind::Map.at_most(MAPS_PER_PACK, maps.count())?;
    }
    label(tx, PackChangeKind::EditEntry);
    Ok(tx.put(new.key(), &new)?)
}

pub(in crate::table) async fn entry(tx: &Tx<'_>, id: EntryId) -> Result<Option<SingleEntry>> {
    Ok(tx.get::<HouseEntry>(id.0).await?.map(|held| held.entry))
}

/// Takes an entry out, or all the rows of a table. Says whether the house pack had any.
pub async fn remove(tx: &mut Tx<'_>, id: EntryId) -> Result<bool> {
    tx.require_referee()?;
    let table = match super::entries::by_id(tx, id).await?.map(|found| found.entry) {
        Some(SingleEntry::Table(table)) => Some(table),
        _ => None,
    };
    let mut entries = stored(tx).await?;
    entries.retain(|held| match (&held.entry, &table) {
        (SingleEntry::Row(row), Some(table)) => row.belongs_to(table),
        (entry, _) => entry.id() == id,
    });
    label(tx, PackChangeKind::RemoveEntry);
    entries.iter().for_each(|held| tx.delete::<HouseEntry>(held.key()));
    Ok(!entries.is_empty())
}

/// The house pack with all that a file needs besides: the rest of each table, the ranks, and the gear of its NPCs.
/// `None` if it is empty.
pub async fn export(tx: &Tx<'_>) -> Result<Option<Pack>> {
    tx.require_referee()?;
    let house = HousePack::read(tx).await?;
    let mut pack = Pack { name: "House".to_owned(), ..house.edited() };
    let carried = Vec::from_iter(pack.npcs.iter().flat_map(|npc| &npc.sheet.gear.items).map(Item::as_template));
    let secret = house.typed_for(true).into_iter().chain(carried).map(|item| (item, true));
    for (item, is_hidden) in house.typed_for(false).into_iter().map(|item| (item, false)).chain(secret) {
        if !pack.gear.iter().any(|held| same(&held.name, &item.name)) {
            pack.hidden_gear.extend(is_hidden.then(|| item.name.clone()));
            pack.gear.push(item);
        }
    }
    for row in house.rows() {
        if !pack.tables.iter().any(|table| row.belongs_to(table)) {
            pack.tables.extend(match row.critical.first() {
                Some(&location) => Some(lookup::critical_table(tx, location).await?),
                None => lookup::table(tx, &row.table).await?,
            });
        }
    }
    let mut pack = house.laid_over(pack);
    let current = lookup::creation_tables(tx).await?;
    let creation = &mut pack.creation;
    for career in &mut creation.careers {
        career.starting_rank.take_if(|id| current.rank_index(id).is_none());
    }
    for archetype in creation
        .archetypes
        .iter_mut()
        .filter(|archetype| archetype.rank.ids().iter().any(|id| current.rank_index(id).is_none()))
    {
        archetype.rank = StartingRank::default();
    }
    if creation.check().is_err() {
        creation.ranks = current.ranks;
    }
    Ok((house.len() > 0).then_some(pack))
}
