//! Showing any entry of any pack, and putting in another version of it.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{
    house::{self, HousePack},
    index, lookup, read,
};
use crate::{
    files::{
        FileError,
        pack::{
            Pack, form,
            single::{EntryId, EntryKind, ReplacedRow, SingleEntry},
            starter::STARTER,
        },
    },
    rules::{
        location::HitLocation,
        names::same,
        roll_table::RollTable,
        vocabulary::{english_entries, listed_entry},
    },
    table::{CampaignId, NameKind, Result, StarterUse, Tx},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntrySource {
    Edited,
    Typed {
        for_npc: bool,
    },
    Loaded {
        pack: String,
    },
    Starter,
    /// The game has such an entry, but no pack fills it in.
    Nowhere,
}

pub struct FoundEntry {
    pub campaign: CampaignId,
    /// A player gets no rows of a table but the starter pack's.
    pub entry: SingleEntry,
    pub source: EntrySource,
    /// For a table.
    pub has_house_rows: bool,
    pub may_edit: bool,
}

#[derive(Debug)]
pub enum EntryRefusal {
    Gone,
    NoSuchRow { table: String },
    Unknown { typed: String, options: Vec<String> },
    Form(FileError),
}

/// What a form edits.
#[derive(Clone, Copy)]
pub enum EditTarget {
    Entry(EntryId),
    Row { table: EntryId, result: u32 },
    Injury { location: HitLocation, result: u32 },
    New(EntryKind),
}

/// Each entry that the caller may see, once.
async fn all_names(tx: &Tx<'_>) -> Result<Vec<(EntryKind, String)>> {
    let mut all = Vec::new();
    for pack in lookup::listings(tx).await? {
        let sections = [
            (EntryKind::Weapon, pack.weapons),
            (EntryKind::Armor, pack.armor),
            (EntryKind::Item, pack.items),
            (EntryKind::Npc, pack.npcs),
            (EntryKind::Table, pack.tables),
            (EntryKind::Map, pack.maps),
        ];
        all.extend(sections.into_iter().flat_map(|(kind, names)| names.into_iter().map(move |name| (kind, name))));
    }
    let creation = Pack { creation: lookup::specialty_tables(tx).await?, ..Pack::default() };
    let blanks = SingleEntry::fixed_blanks().filter(|_| tx.is_referee());
    all.extend(creation.into_entries().chain(blanks).map(|entry| (entry.kind(), entry.name())));
    Ok(all.into_iter().unique_by(|(kind, name)| kind.id(name)).collect())
}

pub async fn names(tx: &Tx<'_>) -> Result<Vec<String>> {
    Ok(all_names(tx).await?.into_iter().map(|(_, name)| name).unique().collect())
}

async fn with_source(
    tx: &Tx<'_>,
    house: &HousePack,
    kind: EntryKind,
    name: &str,
) -> Result<Option<(SingleEntry, EntrySource)>> {
    let id = kind.id(name);
    let in_house =
        |is_typed: bool| house.0.iter().find(|held| held.entry.id() == id && held.typed_for.is_some() == is_typed);
    let in_pack = |pack: Pack| pack.into_entries().find(|entry| entry.id() == id);
    if let Some(held) = in_house(false) {
        return Ok(Some((held.entry.clone(), EntrySource::Edited)));
    }
    for listing in index(tx).await? {
        let is_listed = listing
            .gear()
            .chain(&listing.npcs)
            .chain(&listing.tables)
            .chain(&listing.maps)
            .any(|listed| same(listed, name));
        let is_hidden =
            kind.is_gear() && !tx.is_referee() && listing.hidden_gear.iter().any(|hidden| same(hidden, name));
        if (is_listed && !is_hidden || kind.is_for_creation() && !listing.creation.is_empty())
            && let Some(entry) = in_pack(read(tx, &listing).await?)
        {
            return Ok(Some((entry, EntrySource::Loaded { pack: listing.name })));
        }
    }
    let uses_starter = match tx.settings.starter {
        StarterUse::All => true,
        StarterUse::Gear => kind.is_gear() || kind == EntryKind::Npc,
        StarterUse::Off => false,
    };
    let typed = in_house(true).map(|held| (held.entry.clone(), EntrySource::Typed { for_npc: held.is_npc_gear() }));
    Ok(typed
        .or_else(|| Some((in_pack(uses_starter.then(|| STARTER.clone())?)?, EntrySource::Starter)))
        .or_else(|| Some((SingleEntry::fixed_blanks().find(|entry| entry.id() == id)?, EntrySource::Nowhere))))
}

async fn found(tx: &Tx<'_>, kind: EntryKind, name: &str) -> Result<FoundEntry> {
    let house = HousePack::read(tx).await?;
    let (mut entry, source) = with_source(tx, &house, kind, name).await?.ok_or(EntryRefusal::Gone)?;
    let mut has_house_rows = false;
    if let SingleEntry::Table(table) = &mut entry {
        for replaced in Vec::from_iter(house.rows().filter(|row| row.belongs_to(table))) {
            table.put_row(replaced.row.clone());
            has_house_rows = true;
        }
        table.rows.retain(|row| tx.is_referee() || row.effect.starter_roll.is_some());
    }
    Ok(FoundEntry { campaign: tx.campaign, entry, source, has_house_rows, may_edit: tx.is_referee() })
}

pub(super) async fn by_id(tx: &Tx<'_>, id: EntryId) -> Result<Option<FoundEntry>> {
    match all_names(tx).await?.into_iter().find(|(kind, name)| kind.id(name) == id) {
        Some((kind, name)) => Ok(Some(found(tx, kind, &name).await?)),
        None => Ok(None),
    }
}

/// The entries of that name. Several kinds may have one.
pub async fn show(tx: &Tx<'_>, typed: &str) -> Result<Vec<FoundEntry>> {
    let all = all_names(tx).await?;
    let alias = lookup::behind_alias(tx, typed).await?.filter(|_| !all.iter().any(|(_, name)| same(name, typed)));
    let name =
        NameKind::Entry.find(alias.as_deref().unwrap_or(typed), all.iter().map(|(_, name)| (name, name)).unique())?;
    let mut entries = Vec::new();
    for (kind, name) in Vec::from_iter(all.iter().filter(|(_, other)| same(other, name))) {
        entries.push(found(tx, *kind, name).await?);
    }
    Ok(entries)
}

pub enum EditStart {
    Form {
        campaign: CampaignId,
        target: EditTarget,
        entry: Box<SingleEntry>,
    },
    /// The referee has yet to pick one of several entries, or a row.
    Choice(Vec<FoundEntry>),
}

/// With a `kind`, a name that no entry of that kind has is a new entry's.
pub async fn begin_edit(tx: &Tx<'_>, typed: &str, kind: Option<EntryKind>, result: Option<u32>) -> Result<EditStart> {
    tx.require_referee()?;
    let all = all_names(tx).await?;
    let of_kind = all.iter().filter(|(other, _)| Some(*other) == kind).map(|(_, name)| name.as_str());
    let typed = listed_entry(typed, of_kind).unwrap_or(typed);
    let mut entries = match kind {
        Some(kind) => Vec::from_iter(by_id(tx, kind.id(typed)).await?.filter(|found| found.entry.kind() == kind)),
        None => show(tx, typed).await.map_err(|error| match error.refusal() {
            Some(crate::table::NameRefusal::Unmatched { unmatched, .. }) if !unmatched.ambiguous => {
                EntryRefusal::Unknown { typed: typed.to_owned(), options: unmatched.options.clone() }.into()
            }
            _ => error,
        })?,
    };
    if result.is_some() {
        entries.retain(|found| found.entry.kind() == EntryKind::Table);
    }
    let target = match (&entries[..], kind, result) {
        ([], _, Some(_)) => return Err(EntryRefusal::NoSuchRow { table: typed.to_owned() }.into()),
        ([], Some(kind), _) => {
            let entry = SingleEntry::blank(kind, NameKind::Entry.name(typed)?).ok_or(EntryRefusal::Gone)?;
            return Ok(EditStart::Form {
                campaign: tx.campaign,
                target: EditTarget::New(kind),
                entry: Box::new(entry),
            });
        }
        ([only], _, Some(result)) => EditTarget::Row { table: only.entry.id(), result },
        ([only], _, None) if only.entry.kind().has_form() => EditTarget::Entry(only.entry.id()),
        _ => return Ok(EditStart::Choice(entries)),
    };
    Ok(EditStart::Form { campaign: tx.campaign, target, entry: Box::new(current(tx, target).await?) })
}

fn row_of(table: &RollTable, result: u32) -> Result<SingleEntry> {
    let row = table.row(result).ok_or_else(|| EntryRefusal::NoSuchRow { table: table.name.clone() })?.clone();
    let former_injury = row.injury_name().filter(|_| !table.critical.is_empty());
    Ok(SingleEntry::Row(ReplacedRow {
        table: table.name.clone(),
        critical: table.critical.clone(),
        row,
        former_injury,
    }))
}

/// What the form opens with.
pub async fn current(tx: &Tx<'_>, target: EditTarget) -> Result<SingleEntry> {
    tx.require_referee()?;
    let (id, result) = match target {
        EditTarget::New(kind) => return Ok(SingleEntry::blank(kind, String::new()).ok_or(EntryRefusal::Gone)?),
        EditTarget::Injury { location, result } => return row_of(&lookup::critical_table(tx, location).await?, result),
        EditTarget::Entry(id) => (id, None),
        EditTarget::Row { table, result } => (table, Some(result)),
    };
    match (by_id(tx, id).await?.map(|found| found.entry), result) {
        (Some(SingleEntry::Table(table)), Some(result)) => row_of(&table, result),
        (Some(entry), None) if entry.kind().has_form() => Ok(entry),
        _ => Err(EntryRefusal::Gone.into()),
    }
}

/// Puts a form's answers into the house pack, and returns the new entry.
pub async fn edit(tx: &mut Tx<'_>, target: EditTarget, answers: &BTreeMap<&str, &str>) -> Result<SingleEntry> {
    let old = current(tx, target).await?;
    let own_name = old.name();
    let mut answers = answers.clone();
    answers.entry("name").and_modify(|typed| {
        // The translation of its name is no new name.
        if english_entries(typed).contains(&own_name.as_str()) {
            *typed = &own_name;
        }
    });
    let answers = &answers;
    let carried = Vec::from_iter(answers.get("gear").into_iter().flat_map(|gear| gear.split([',', ';', '\n'])));
    let mut entry =
        form::read(&old, answers, lookup::catalogue(tx, &carried, true).await?).map_err(EntryRefusal::Form)?;
    if let SingleEntry::Npc(npc) = &mut entry {
        lookup::specialty_tables(tx).await?.add_bonuses(&mut npc.sheet.specialties);
    }
    house::put(tx, entry.clone()).await?;
    Ok(entry)
}
