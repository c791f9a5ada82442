//! A campaign's packs. An index of their names saves reading one that is not needed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Id, Result, Thing, Tx};
use crate::{
    files::pack::{Npc, Pack},
    rules::{
        creation::tables::Tables,
        names::{fold, same},
        options::is_default,
        roll_table::{RollTable, Row},
        sheet::gear::Item,
        v22,
    },
    store::Record,
};

pub(super) const MAX_PACKS: usize = 20;

impl Record for Pack {
    const KIND: &'static str = "pack";
}

/// Newest first, which is also the one that wins when two have an entry of one name.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Index(pub Vec<Listing>);

impl Record for Index {
    const KIND: &'static str = "packs";
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Listing {
    id: Id,
    pub name: String,
    pub weapons: Vec<String>,
    pub armor: Vec<String>,
    pub items: Vec<String>,
    pub npcs: Vec<String>,
    pub tables: Vec<String>,
    /// Its sections of creation tables.
    pub creation: Vec<String>,
    /// It has tables for version 2.2.
    #[serde(skip_serializing_if = "is_default")]
    pub v22: bool,
}

impl Listing {
    pub(super) fn stored(id: Id, pack: &Pack) -> Self {
        Self { id, ..Self::of(pack) }
    }

    pub fn of(pack: &Pack) -> Self {
        let gear = |kind: fn(&Item) -> bool| {
            pack.gear.iter().filter(|item| kind(item)).map(|item| item.name.clone()).collect()
        };
        Self {
            id: Id::default(),
            name: pack.name.clone(),
            weapons: gear(|item| item.weapon.is_some()),
            armor: gear(|item| item.armor.is_some()),
            items: gear(|item| item.weapon.is_none() && item.armor.is_none()),
            npcs: pack.npcs.iter().map(|npc| npc.name.clone()).collect(),
            tables: pack.tables.iter().map(|table| table.name.clone()).collect(),
            creation: pack.creation.sections().map(str::to_owned).collect(),
            v22: !is_default(&pack.v22),
        }
    }
}

/// Picks one kind of entry from a listing.
pub type Section = fn(&Listing) -> &Vec<String>;

async fn index(tx: &Tx<'_>) -> Result<Vec<Listing>> {
    Ok(tx.get::<Index>("").await?.unwrap_or_default().0)
}

/// Players are not told of the NPCs.
pub async fn list(tx: &Tx<'_>) -> Result<Vec<Listing>> {
    let mut packs = index(tx).await?;
    packs.iter_mut().filter(|_| !tx.is_referee()).for_each(|pack| pack.npcs.clear());
    Ok(packs)
}

pub async fn names(tx: &Tx<'_>, section: Section) -> Result<Vec<String>> {
    let mut seen = BTreeSet::new();
    let packs = list(tx).await?;
    Ok(packs.iter().flat_map(section).filter(|name| seen.insert(fold(name))).cloned().collect())
}

/// Lets a command refuse before it downloads anything.
pub async fn may_load(tx: &Tx<'_>) -> Result<()> {
    tx.need_referee()
}

/// Says whether it replaced a pack of the same name.
pub async fn load(tx: &mut Tx<'_>, pack: &Pack) -> Result<bool> {
    tx.need_referee()?;
    let mut packs = index(tx).await?;
    let replaced = packs.extract_if(.., |it| same(&it.name, &pack.name)).next();
    replaced.as_ref().inspect(|old| tx.delete::<Pack>(old.id));
    let id = tx.new_id().await?;
    packs.insert(0, Listing::stored(id, pack));
    Thing::Pack.at_most(MAX_PACKS, packs.len())?;
    tx.put(id, pack)?;
    tx.put("", &Index(packs))?;
    Ok(replaced.is_some())
}

pub async fn remove(tx: &mut Tx<'_>, name: &str) -> Result<String> {
    tx.need_referee()?;
    let mut packs = index(tx).await?;
    let removed = packs.remove(Thing::Pack.find(name, packs.iter().map(|it| &it.name).zip(0..))?);
    tx.delete::<Pack>(removed.id);
    tx.put("", &Index(packs))?;
    Ok(removed.name)
}

/// The pack that has an entry of just that name; otherwise an empty one.
async fn holding(tx: &Tx<'_>, section: Section, name: &str) -> Result<Pack> {
    match index(tx).await?.iter().find(|pack| section(pack).iter().any(|entry| same(entry, name))) {
        Some(listing) => Ok(tx.get(listing.id).await?.unwrap_or_default()),
        None => Ok(Pack::default()),
    }
}

pub(super) async fn item(tx: &Tx<'_>, section: Section, name: &str) -> Result<Option<Item>> {
    Ok(holding(tx, section, name).await?.gear.into_iter().find(|item| same(&item.name, name)))
}

/// Gear of any kind that has one of these names, the newest pack's first.
pub(super) async fn items(tx: &Tx<'_>, names: &[&str]) -> Result<Vec<Item>> {
    let (wanted, mut found) = (BTreeSet::from_iter(names.iter().copied().map(fold)), Vec::new());
    for listing in index(tx).await? {
        if listing.weapons.iter().chain(&listing.armor).chain(&listing.items).any(|name| wanted.contains(&fold(name))) {
            let pack: Pack = tx.get(listing.id).await?.unwrap_or_default();
            found.extend(pack.gear.into_iter().filter(|item| wanted.contains(&fold(&item.name))));
        }
    }
    Ok(found)
}

/// All the packs' creation tables as one.
pub(super) async fn creation_tables(tx: &Tx<'_>) -> Result<Tables> {
    let mut tables = Tables::default();
    for listing in index(tx).await?.iter().filter(|listing| !listing.creation.is_empty()) {
        tables = tables.backed_by(tx.get::<Pack>(listing.id).await?.unwrap_or_default().creation);
    }
    Ok(tables)
}

pub(super) async fn v22_tables(tx: &Tx<'_>) -> Result<v22::tables::Tables> {
    let mut tables = v22::tables::Tables::default();
    for id in Vec::from_iter(index(tx).await?.iter().filter(|listing| listing.v22).map(|listing| listing.id)) {
        tables = tables.backed_by(tx.get::<Pack>(id).await?.unwrap_or_default().v22);
    }
    Ok(tables)
}

pub(super) async fn npc(tx: &Tx<'_>, name: &str) -> Result<Option<Npc>> {
    Ok(holding(tx, |pack| &pack.npcs, name).await?.npcs.into_iter().find(|npc| same(&npc.name, name)))
}

pub(super) async fn table(tx: &Tx<'_>, name: &str) -> Result<Option<RollTable>> {
    Ok(holding(tx, |pack| &pack.tables, name).await?.tables.into_iter().find(|table| same(&table.name, name)))
}

/// The table, the result and its row.
pub async fn roll(tx: &mut Tx<'_>, name: &str) -> Result<(RollTable, u32, Option<Row>)> {
    let name =
        Thing::Table.find(name, names(tx, |pack| &pack.tables).await?.into_iter().map(|name| (name.clone(), name)))?;
    let table = Thing::Table.find(&name, table(tx, &name).await?.map(|table| (table.name.clone(), table)))?;
    let result = table.dice.roll(&mut *tx.dice);
    let row = table.row(result).cloned();
    Ok((table, result, row))
}
