//! Rolling on a campaign's tables, with the tables that their rows call and the campaign's deck.

use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};

use strum::VariantArray;

use super::{PackListing, find_table, hidden_tables, house::HousePack, index, lookup, read};
use crate::{
    files::{
        FileError,
        pack::{Pack, PackError},
    },
    limits::TABLE_CALL_DEPTH,
    rules::{
        names::fold,
        roll_table::{RollTable, TableDice},
        table_calls::{self, TableRoll, TableRoller, TablesByName},
        travel::{TravelTable, TravelTables},
    },
    table::{NameKind, PackId, Result, Tx, deck},
};

#[derive(Debug)]
pub enum TableRefusal {
    /// A player who rolled in secret could read the table row by row.
    SecretForReferees,
    ModifierWithCards,
}

/// Finds tables by name, and reads each pack at most once.
struct TableFinder {
    listings: Vec<PackListing>,
    packs: BTreeMap<PackId, Vec<RollTable>>,
    house: HousePack,
    starter: Option<&'static Pack>,
    /// The folded names that the caller may not roll.
    closed: BTreeSet<String>,
}

impl TableFinder {
    async fn new(tx: &Tx<'_>, listings: Vec<PackListing>, starter: Option<&'static Pack>) -> Result<Self> {
        let closed = if tx.is_referee() { BTreeSet::new() } else { hidden_tables(&listings) };
        Ok(Self { listings, packs: BTreeMap::new(), house: HousePack::read(tx).await?, starter, closed })
    }

    async fn find(&mut self, tx: &Tx<'_>, folded: &str) -> Result<Option<RollTable>> {
        let listing = self.listings.iter().find(|listing| listing.tables.iter().any(|name| fold(name) == folded));
        let tables: &[RollTable] = match listing.map(|listing| (listing, self.packs.entry(listing.id))) {
            _ if self.closed.contains(folded) => &[],
            Some((_, Entry::Occupied(known))) => known.into_mut(),
            Some((listing, Entry::Vacant(unread))) => unread.insert(read(tx, listing).await?.tables),
            None => self.starter.map_or(&[], |starter| &starter.tables),
        };
        let tables = Vec::from_iter(tables.iter().find(|table| fold(&table.name) == folded).cloned());
        Ok(self.house.laid_over(Pack { tables, ..Pack::default() }).tables.pop())
    }

    /// The tables that these call, directly or through others.
    async fn called_by(&mut self, tx: &Tx<'_>, callers: &[RollTable]) -> Result<TablesByName> {
        let mut found = TablesByName::new();
        let mut wanted = BTreeSet::from_iter(callers.iter().flat_map(table_calls::called_names).map(fold));
        if wanted.is_empty() {
            return Ok(found);
        }
        let starter = self.starter.iter().flat_map(|starter| &starter.tables).map(|table| &table.name);
        let known = BTreeSet::from_iter(
            self.listings.iter().flat_map(|pack| &pack.tables).chain(starter).map(|name| fold(name)),
        );
        for _ in 0..=TABLE_CALL_DEPTH {
            for name in std::mem::take(&mut wanted) {
                if known.contains(&name)
                    && !found.contains_key(&name)
                    && let Some(table) = self.find(tx, &name).await?
                {
                    wanted.extend(table_calls::called_names(&table).map(fold));
                    found.insert(name, table);
                }
            }
        }
        Ok(found)
    }

    async fn roll(
        mut self,
        tx: &mut Tx<'_>,
        table: RollTable,
        modifier: i32,
        secret: Option<bool>,
    ) -> Result<TableRoll> {
        let callable = &self.called_by(tx, std::slice::from_ref(&table)).await?;
        let before = deck::load(tx).await?;
        let mut deck = before.clone();
        let roll = TableRoller { callable, deck: &mut deck, dice: &mut *tx.dice }.roll(&table, modifier);
        if deck != before {
            deck::save(tx, &deck, secret.unwrap_or(roll.hidden))?;
        }
        Ok(roll)
    }
}

/// Refuses a new pack whose tables would call each other in a loop, or too deep, by way of the `others`.
pub(super) async fn check_calls(tx: &Tx<'_>, pack: &Pack, others: Vec<PackListing>) -> Result<()> {
    let called = TableFinder::new(tx, others, lookup::starter_tables(tx)).await?.called_by(tx, &pack.tables).await?;
    Ok(table_calls::check(&pack.tables, called.values()).map_err(|bad| FileError::from(PackError::Calls(bad)))?)
}

pub async fn roll(tx: &mut Tx<'_>, name: &str, modifier: i32, secret: Option<bool>) -> Result<TableRoll> {
    if secret == Some(true) && !tx.is_referee() {
        return Err(TableRefusal::SecretForReferees.into());
    }
    let name = find_table(name, &lookup::listings(tx).await?)?;
    let table =
        NameKind::Table.find(&name, lookup::table(tx, &name).await?.map(|table| (table.name.clone(), table)))?;
    if modifier != 0 && table.dice == TableDice::Cards {
        return Err(TableRefusal::ModifierWithCards.into());
    }
    TableFinder::new(tx, index(tx).await?, lookup::starter_tables(tx)).await?.roll(tx, table, modifier, secret).await
}

/// Rolls a table that a command depends on, if the caller can reach one of just that name. Unless the starter pack is
/// off, its tables count.
pub(in crate::table) async fn roll_if_present(tx: &mut Tx<'_>, name: &str) -> Result<Option<TableRoll>> {
    let mut finder = TableFinder::new(tx, index(tx).await?, lookup::starter_gear(tx)).await?;
    match finder.find(tx, &fold(name)).await? {
        Some(table) => Ok(Some(finder.roll(tx, table, 0, None).await?)),
        None => Ok(None),
    }
}

/// The tables that travel rolls by their names, whoever's tap ends the shift, and the gear that their rows give.
pub(in crate::table) async fn travel_tables(tx: &Tx<'_>) -> Result<TravelTables> {
    let finder = TableFinder::new(tx, index(tx).await?, lookup::starter_tables(tx)).await?;
    let mut finder = TableFinder { closed: BTreeSet::new(), ..finder };
    let mut tables = BTreeMap::new();
    for &which in TravelTable::VARIANTS {
        tables.extend(finder.find(tx, &fold(which.into())).await?.map(|table| (which, table)));
    }
    let callable = finder.called_by(tx, &Vec::from_iter(tables.values().cloned())).await?;
    let given = tables.values().flat_map(|table| &table.rows).flat_map(|row| &row.play.gives.0);
    let names = Vec::from_iter(BTreeSet::from_iter(given.map(|(_, name)| name.as_str())));
    let gear = lookup::catalogue(tx, &names, false).await?;
    Ok(TravelTables { tables, callable, gear })
}
