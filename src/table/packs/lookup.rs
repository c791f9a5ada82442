//! Finding a name in a campaign's packs. The first of these to have it wins: what a referee has put into the house
//! pack, the loaded packs from the newest, the figures that were typed for a sheet, and the starter pack.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use strum::VariantArray;

use super::{ListingSection, PackListing, distinct, house::HousePack, index, list, read};
use crate::{
    files::pack::{Pack, PackNpc, starter::STARTER},
    language::{LanguagePair, entry_in},
    rules::{
        creation::tables::CreationTables,
        location::HitLocation,
        map::text::NamedMap,
        names::{is_typo, mistyped, same, searchable},
        roll_table::{RollTable, RollTableRow},
        sheet::catalogue::{GearCatalogue, is_form_of, may_be_meant},
        travel::terrain::TerrainTable,
        v22::tables::V22Tables,
        vehicle::figures::VehicleModel,
        vocabulary::english_entries,
    },
    table::{Result, StarterUse, Tx},
};

pub(super) fn starter_gear(tx: &Tx<'_>) -> Option<&'static Pack> {
    (tx.settings.starter != StarterUse::Off).then(|| &*STARTER)
}

pub(super) fn starter_tables(tx: &Tx<'_>) -> Option<&'static Pack> {
    (tx.settings.starter == StarterUse::All).then(|| &*STARTER)
}

/// As much of the starter pack as the campaign uses and the caller may know.
pub(super) fn starter_listing(tx: &Tx<'_>) -> Option<PackListing> {
    let all = PackListing::of(starter_gear(tx)?);
    let npcs = if tx.is_referee() { all.npcs.clone() } else { Vec::new() };
    let tables = all.tables.iter().filter(|name| tx.is_referee() || !all.hidden.contains(name)).cloned().collect();
    Some(match starter_tables(tx) {
        Some(_) => PackListing { npcs, tables, hidden: Vec::new(), ..all },
        None => PackListing { npcs, tables: Vec::new(), hidden: Vec::new(), creation: Vec::new(), v22: false, ..all },
    })
}

pub struct PackOverview {
    pub house_entries: usize,
    pub loaded: Vec<PackListing>,
    pub starter: Option<PackListing>,
}

pub async fn overview(tx: &Tx<'_>) -> Result<PackOverview> {
    Ok(PackOverview {
        house_entries: HousePack::read(tx).await?.len(),
        loaded: list(tx).await?,
        starter: starter_listing(tx),
    })
}

/// Every pack as the caller may know it.
pub(super) async fn listings(tx: &Tx<'_>) -> Result<Vec<PackListing>> {
    let house = HousePack::read(tx).await?;
    let hidden = super::hidden_tables(&index(tx).await?);
    let mut all = vec![PackListing::of(&house.edited())];
    all.extend(list(tx).await?);
    all.push(PackListing::of(&house.typed()));
    all.extend(starter_listing(tx));
    let critical = HitLocation::VARIANTS.iter().map(|&location| RollTable::blank_critical(location));
    let begun = critical.filter(|table| house.rows().any(|row| row.belongs_to(table))).map(|table| table.name);
    all.push(PackListing { tables: begun.collect(), ..PackListing::default() });
    for pack in all.iter_mut().filter(|_| !tx.is_referee()) {
        pack.tables.retain(|name| !hidden.contains(&crate::rules::names::fold(name)));
    }
    Ok(all)
}

/// Players are not told of the NPCs.
pub async fn names(tx: &Tx<'_>, section: ListingSection) -> Result<Vec<String>> {
    Ok(distinct(&listings(tx).await?, section))
}

/// Those that contain what was typed.
pub async fn gear_names(tx: &Tx<'_>, typed: &str) -> Result<Vec<String>> {
    let (typed, reader) = (searchable(typed), LanguagePair::current().reader);
    let mut all = listings(tx).await?;
    for names in all.iter_mut().flat_map(|pack| [&mut pack.weapons, &mut pack.armor, &mut pack.items]) {
        names.retain(|name| [name, entry_in(reader, name)].iter().any(|name| searchable(name).contains(&typed)));
    }
    let sections: [ListingSection; 3] = [|pack| &pack.weapons, |pack| &pack.armor, |pack| &pack.items];
    Ok(sections.into_iter().flat_map(|section| distinct(&all, section)).collect())
}

/// The name of the gear or the NPC for which this is another spelling.
pub async fn behind_alias(tx: &Tx<'_>, typed: &str) -> Result<Option<String>> {
    let all = listings(tx).await?;
    let named = all.iter().find_map(|pack| {
        let name = aliased(&pack.aliases, typed)?;
        pack.gear().chain(&pack.npcs).find(|listed| *listed == name)
    });
    let known = || all.iter().flat_map(|pack| pack.gear().chain(&pack.npcs));
    let translated = || english_entries(typed).into_iter().find_map(|english| known().find(|name| *name == english));
    Ok(named.or_else(translated).cloned())
}

fn aliased<'a>(aliases: &'a BTreeMap<String, String>, typed: &str) -> Option<&'a String> {
    aliases.iter().find(|(alias, _)| same(alias, typed)).map(|(_, name)| name)
}

/// The gear that the caller may use. Of the loaded packs it has those in which `wanted` may be found.
/// Gear that only referees are offered is the last choice for anyone but an NPC.
pub(in crate::table) async fn catalogue(tx: &Tx<'_>, wanted: &[&str], for_npc: bool) -> Result<GearCatalogue> {
    let house = HousePack::read(tx).await?;
    let starter = starter_gear(tx);
    let mut wanted = Vec::from_iter(wanted.iter().copied());
    wanted.extend(Vec::from_iter(wanted.iter().filter_map(|typed| Some(aliased(&starter?.aliases, typed)?.as_str()))));
    wanted.extend(Vec::from_iter(wanted.iter().flat_map(|typed| english_entries(typed))));
    let mut catalogue = GearCatalogue::default();
    catalogue.add(house.edited().gear, &BTreeMap::new(), false);
    let mut secret = Vec::new();
    for listing in index(tx).await? {
        let is_wanted = |name: &String| wanted.iter().any(|typed| may_be_meant(typed, name));
        if listing.gear().chain(listing.aliases.keys()).any(is_wanted) {
            let pack = read(tx, &listing).await?;
            let (hidden, open): (Vec<_>, Vec<_>) =
                pack.gear.into_iter().partition(|item| pack.hidden_gear.contains(&item.name));
            catalogue.add(open, &pack.aliases, false);
            secret.extend(hidden.into_iter().filter(|_| tx.is_referee()));
            if for_npc {
                catalogue.add(secret.drain(..), &pack.aliases, false);
            }
        }
    }
    secret.extend(house.typed_for(true));
    if for_npc {
        catalogue.add(secret.drain(..), &BTreeMap::new(), true);
    }
    catalogue.add(house.typed_for(false), &BTreeMap::new(), true);
    if let Some(starter) = starter {
        catalogue.add(starter.gear.iter().cloned(), &starter.aliases, true);
    }
    catalogue.add(secret, &BTreeMap::new(), true);
    Ok(catalogue)
}

/// Each of these names that is a typing error for a pack's gear, with that gear's name.
pub async fn mistyped_gear(tx: &Tx<'_>, names: &[&str]) -> Result<Vec<(String, String)>> {
    let known = gear_names(tx, "").await?;
    let meant = |name: &str| mistyped(name, known.iter().map(String::as_str));
    Ok(names.iter().filter_map(|&name| Some((name.to_owned(), meant(name)?.to_owned()))).collect())
}

/// Whether a referee has loaded or put in any NPC.
pub(in crate::table) async fn has_own_npcs(tx: &Tx<'_>) -> Result<bool> {
    Ok(index(tx).await?.iter().any(|pack| !pack.npcs.is_empty())
        || !HousePack::read(tx).await?.edited().npcs.is_empty())
}

/// Whether a name was likely meant for a pack's NPC.
pub(in crate::table) async fn resembles_npc(tx: &Tx<'_>, typed: &str) -> Result<bool> {
    let resembles = |name: &String| {
        typed
            .split(' ')
            .any(|word| is_form_of(word, name) || name.len() > 4 && is_typo(word.trim_end_matches('s'), name))
    };
    Ok(names(tx, |pack| &pack.npcs).await?.iter().any(resembles))
}

/// The NPC of just that name that a referee has loaded or put in.
pub(in crate::table) async fn own_npc(tx: &Tx<'_>, name: &str) -> Result<Option<PackNpc>> {
    let named = |pack: Pack| pack.npcs.into_iter().find(|npc| same(&npc.name, name));
    let mut npc = named(HousePack::read(tx).await?.edited());
    if npc.is_none()
        && let Some(listing) = index(tx).await?.iter().find(|pack| pack.npcs.iter().any(|npc| same(npc, name)))
    {
        npc = named(read(tx, listing).await?);
    }
    with_corrected_gear(tx, npc).await
}

/// Any pack's NPC, by its name, an alias or a translation, singular or plural.
pub(in crate::table) async fn any_npc(tx: &Tx<'_>, typed: &str) -> Result<Option<PackNpc>> {
    let is_meant = |name: &str| is_form_of(typed, name);
    let all = listings(tx).await?;
    let by_alias = || {
        let mut aliases = all.iter().flat_map(|pack| pack.aliases.iter().filter(|(_, name)| pack.npcs.contains(name)));
        aliases.find(|(alias, _)| is_meant(alias)).map(|(_, name)| name)
    };
    let npcs = || all.iter().flat_map(|pack| &pack.npcs);
    let translated = || english_entries(typed).into_iter().find_map(|english| npcs().find(|name| *name == english));
    let Some(name) = npcs().find(|name| is_meant(name)).or_else(by_alias).or_else(translated) else {
        return Ok(None);
    };
    match own_npc(tx, name).await? {
        Some(npc) => Ok(Some(npc)),
        None => with_corrected_gear(tx, STARTER.npcs.iter().find(|npc| npc.name == *name).cloned()).await,
    }
}

pub(in crate::table) async fn map(tx: &Tx<'_>, name: &str) -> Result<Option<NamedMap>> {
    let named = |pack: Pack| pack.maps.into_iter().find(|map| same(&map.name, name));
    let saved = named(HousePack::read(tx).await?.edited());
    match index(tx).await?.iter().find(|pack| pack.maps.iter().any(|map| same(map, name))) {
        Some(listing) if saved.is_none() => Ok(named(read(tx, listing).await?)),
        _ => Ok(saved),
    }
}

/// Every pack's vehicles, each with whether it is the starter pack's.
pub(in crate::table) async fn vehicle_models(tx: &Tx<'_>) -> Result<Vec<(VehicleModel, bool)>> {
    let mut models = Vec::new();
    for listing in index(tx).await?.iter().filter(|listing| !listing.vehicles.is_empty()) {
        models.extend(read(tx, listing).await?.vehicles.into_iter().map(|model| (model, false)));
    }
    models.extend(starter_gear(tx).into_iter().flat_map(|pack| &pack.vehicles).map(|model| (model.clone(), true)));
    Ok(models.into_iter().unique_by(|(model, _)| crate::rules::names::fold(&model.name)).collect())
}

/// Gear from the starter pack takes the figures that the campaign has learned for it.
async fn with_corrected_gear(tx: &Tx<'_>, npc: Option<PackNpc>) -> Result<Option<PackNpc>> {
    let Some(mut npc) = npc else { return Ok(None) };
    let items = &mut npc.sheet.gear.items;
    let wanted = Vec::from_iter(items.iter().filter(|item| item.starter).map(|item| item.name.as_str()));
    let known = catalogue(tx, &wanted, true).await?;
    for item in items.iter_mut().filter(|item| item.starter) {
        if let Some(known) = known.named(&item.name) {
            *item = item.with_figures_of(&known.item);
            item.renew([].into_iter());
        }
    }
    Ok(Some(npc))
}

/// All the packs' creation tables as one.
pub(in crate::table) async fn creation_tables(tx: &Tx<'_>) -> Result<CreationTables> {
    let mut creation = CreationTables::default();
    for listing in index(tx).await?.iter().filter(|listing| !listing.creation.is_empty()) {
        creation = creation.merged_with(read(tx, listing).await?.creation);
    }
    if let Some(starter) = starter_tables(tx) {
        creation = creation.with_starter(starter.creation.clone());
    }
    Ok(HousePack::read(tx).await?.laid_over(Pack { creation, ..Pack::default() }).creation)
}

/// The creation tables, with every specialty that they name in their list if any pack describes it.
pub async fn specialty_tables(tx: &Tx<'_>) -> Result<CreationTables> {
    let starter = starter_tables(tx).map(|starter| starter.creation.specialties.clone()).unwrap_or_default();
    let mut tables = creation_tables(tx).await?;
    let named = Vec::from_iter(starter.into_iter().filter(|ours| {
        tables.specialty(&ours.name).is_none() && tables.all_specialties().any(|name| *name == ours.name)
    }));
    tables.specialties.extend(named);
    Ok(tables)
}

/// Every specialty that the packs name.
pub async fn specialties(tx: &Tx<'_>) -> Result<Vec<String>> {
    Ok(BTreeSet::from_iter(creation_tables(tx).await?.all_specialties().cloned()).into_iter().collect())
}

pub(in crate::table) async fn v22_tables(tx: &Tx<'_>) -> Result<V22Tables> {
    let mut tables = V22Tables::default();
    for listing in index(tx).await?.iter().filter(|listing| listing.v22) {
        tables = tables.with_fallback(read(tx, listing).await?.v22);
    }
    Ok(match starter_tables(tx).filter(|_| tables.skills.is_empty()) {
        Some(starter) => tables.with_fallback(starter.v22.clone()),
        None => tables,
    })
}

pub(in crate::table) async fn terrain_figures(tx: &Tx<'_>) -> Result<TerrainTable> {
    let mut figures = TerrainTable::default();
    for listing in index(tx).await?.iter().filter(|listing| listing.terrain) {
        figures = figures.with_fallback(read(tx, listing).await?.terrain);
    }
    Ok(figures)
}

/// The first table that passes the test, with the house pack's rows. It may be hidden.
async fn table_where(
    tx: &Tx<'_>,
    is_listed: impl Fn(&PackListing) -> bool,
    test: impl Fn(&RollTable) -> bool,
) -> Result<Option<RollTable>> {
    let loaded = match index(tx).await?.iter().find(|listing| is_listed(listing)) {
        Some(listing) => read(tx, listing).await?.tables.into_iter().find(&test),
        None => None,
    };
    let table = loaded
        .or_else(|| starter_tables(tx)?.tables.iter().find(|table| test(table)).cloned())
        .or_else(|| HitLocation::VARIANTS.iter().map(|&location| RollTable::blank_critical(location)).find(&test));
    Ok(HousePack::read(tx).await?.laid_over(Pack { tables: Vec::from_iter(table), ..Pack::default() }).tables.pop())
}

pub(in crate::table) async fn table(tx: &Tx<'_>, name: &str) -> Result<Option<RollTable>> {
    table_where(tx, |pack| pack.tables.iter().any(|table| same(table, name)), |table| same(&table.name, name)).await
}

pub(in crate::table) async fn critical_table(tx: &Tx<'_>, location: HitLocation) -> Result<RollTable> {
    let table =
        table_where(tx, |pack| pack.critical.contains(&location), |table| table.critical.contains(&location)).await?;
    Ok(table.unwrap_or_else(|| RollTable::blank_critical(location)))
}

/// `None` if no pack describes it.
pub(in crate::table) async fn critical_injury(
    tx: &Tx<'_>,
    location: HitLocation,
    result: u32,
) -> Result<Option<RollTableRow>> {
    let table = critical_table(tx, location).await?;
    Ok(table.row(result).filter(|&row| Some(row) != RollTable::blank_critical(location).row(result)).cloned())
}
