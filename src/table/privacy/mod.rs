//! What one server holds about one user: handing it over, and erasing it.

pub mod erasures;

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use serde::Serialize;
use serde_json::{Value, value::RawValue};

use self::erasures::Erased;
use crate::{
    engine::{
        erasure::{Disclosure, ErasedUser, Tie},
        jobs::{self, SweepRule},
        journal,
        kinds::{self, Kind},
        record::{self, Export, Record},
        sweep::Fate,
    },
    store::{Shelf, Shelves},
    table::{CampaignId, Result, Seat, Table, Tx, UserId, rolls::help, undo},
};

/// One campaign's part of a user's data.
#[derive(Default, Serialize)]
pub struct Holding {
    pub campaign: String,
    /// By `kind/id`.
    pub records: BTreeMap<String, Box<serde_json::value::RawValue>>,
    /// How many other records of each kind name the user. They hold other people's data too.
    pub also_named_in: BTreeMap<String, u32>,
}

/// Deletes what is their own, and takes their name off the rest. History follows as a job.
async fn erase(tx: &mut Tx<'_>, user: &ErasedUser) -> Result<()> {
    tx.all_in(kinds::Class::Kept).await?.iter().for_each(|(path, value)| tx.deal(path, user.fate(path, value)));
    // Undoing an earlier change to the same thing would pass over one that is gone, so that goes too.
    let mut changes = tx.all_in(kinds::Class::Journal).await?;
    changes.sort_by_cached_key(|(_, value)| Reverse(journal::revision(value)));
    let mut touched = BTreeSet::new();
    for (path, value) in changes {
        let touches = undo::touches(&record::decode(&value)?);
        // A change holds copies of other records, so the user's id may be anywhere in it.
        if String::from_utf8_lossy(&value).contains(&user.id.to_string())
            || touches.iter().any(|thing| touched.contains(thing))
        {
            touched.extend(touches);
            tx.deal(&path, Fate::Go);
        }
    }
    jobs::queue_sweep(tx, SweepRule::Erase(user.clone())).await
}

impl Holding {
    fn take(&mut self, path: &str, value: &[u8], user: &ErasedUser) {
        let Some(kind) = Kind::at(path) else { return };
        match user.tie(path, value).0 {
            Tie::Unrelated => {}
            Tie::Own => self.records.extend(disclosed(kind, value).map(|fields| (path.to_owned(), fields))),
            Tie::Cleared | Tie::Inseparable => *self.also_named_in.entry(kind.name.to_owned()).or_default() += 1,
        }
    }
}

/// An index says nothing that its record does not.
fn disclosed(kind: &Kind, value: &[u8]) -> Option<Box<RawValue>> {
    let (_, mut fields): (u32, Value) = serde_json::from_slice(value).ok()?;
    match (kind.disclosure)(value).ok().filter(|_| !matches!(kind.export, Export::Rebuilt))? {
        Disclosure::All => {}
        Disclosure::Fields(names) => fields = names.iter().map(|&name| (name, fields[name].take())).collect(),
        Disclosure::Nothing => return None,
    }
    serde_json::value::to_raw_value(&fields).ok()
}

fn campaign(shelf: &Shelf) -> CampaignId {
    shelf.parts().1.parse().unwrap_or_default()
}

/// Reads a campaign through for the names that a user went by.
async fn user_in(table: &Table, shelf: &Shelf, id: UserId, name: Option<&str>) -> Result<ErasedUser> {
    let mut user = ErasedUser { id, names: name.map(str::to_owned).into_iter().collect() };
    let digits = id.to_string();
    let learn = |path: &str, value: &[u8]| {
        if kinds::kind(path) != help::Help::KIND && String::from_utf8_lossy(value).contains(&digits) {
            user.learn_names(&serde_json::from_slice(value).unwrap_or_default());
        }
    };
    table.read_through(shelf, true, learn).await?;
    Ok(user)
}

/// The seat's own data in each of this server's campaigns. An unrevealed blind roll comes without its result.
pub async fn personal_data(table: &Table, seat: &Seat) -> Result<Vec<Holding>> {
    let user = ErasedUser { id: seat.who.id, names: BTreeSet::new() };
    let names = table.directory(seat.scope).await?.names;
    let (mut shelves, mut holdings) = (Shelves::of(seat.scope), Vec::new());
    while let Some(shelf) = shelves.next(table.store()).await? {
        let id = campaign(&shelf);
        let campaign = names.get(&id).cloned().unwrap_or_else(|| format!("Channel {id}"));
        let mut holding = Holding { campaign, ..Holding::default() };
        table.read_through(&shelf, true, |path, value| holding.take(path, value, &user)).await?;
        holdings.extend(Some(holding).filter(|it| !(it.records.is_empty() && it.also_named_in.is_empty())));
    }
    Ok(holdings)
}

/// In each of this server's campaigns, deletes what is the seat's own, and takes its name off the rest.
pub async fn erase_personal_data(table: &Table, seat: &Seat) -> Result<()> {
    let mut shelves = Shelves::of(seat.scope);
    let mut erasures = Vec::new();
    while let Some(shelf) = shelves.next(table.store()).await? {
        erasures.push((campaign(&shelf), Erased::User(seat.who.id)));
    }
    erasures::erase_listed(table, seat, erasures).await
}
