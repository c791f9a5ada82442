//! What one server holds about one user: handing it over, and erasing it.
//!
//! A user is found by their id wherever it stands, so a new kind of record is covered without being listed.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    CampaignId, Person, Result, Seat, Table, Tx, UserId,
    erasures::Erased,
    journal::{self, Change},
    kinds::{self, Class},
    sweep::Fate,
    unfinished::{self, SweepRule},
};
use crate::{
    rules::names::fold,
    store::{self, Shelf, Shelves},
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

/// What a record is to a user.
enum Tie {
    None,
    /// It exists only for them.
    Own(Value),
    Named(Value),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct User {
    id: UserId,
    /// All that they went by in one campaign. Some helpers, and some targets, are stored by name alone.
    names: BTreeSet<String>,
}

impl User {
    fn learn_names(&mut self, value: &Value) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| self.learn_names(item)),
            Value::Object(fields) => {
                self.names.extend(value["name"].as_str().filter(|_| value["id"] == self.id.0).map(str::to_owned));
                // A helper may have their character's name.
                fields.iter().filter(|(name, _)| *name != "helpers").for_each(|(_, field)| self.learn_names(field));
            }
            _ => {}
        }
    }

    fn tie(&self, path: &str, value: &[u8]) -> Tie {
        let (kind, text) = (kinds::kind(path), String::from_utf8_lossy(value));
        let digits = self.id.to_string();
        // A name is the user's to choose, and may well be someone's id.
        let filed_under = kind != "character-by-name" && path.split('/').any(|part| part == digits);
        let has_helpers = kind == "help" || text.contains("\"helpers\"");
        let helped = has_helpers && self.names.iter().any(|name| text.contains(&json!(name).to_string()));
        let is_key = |key: String| path.ends_with(&key) || text.contains(&json!(key).to_string());
        let filed_under =
            filed_under || kind == "stance" && self.names.iter().any(|name| is_key(format!("~{}", fold(name))));
        if !(filed_under || helped || text.contains(&digits)) {
            return Tie::None;
        }
        let Ok(record) = serde_json::from_slice::<Value>(value) else { return Tie::None };
        let (fields, id) = (&record[1], self.id.0);
        if filed_under || *fields == id || fields["roller"]["id"] == id || fields["owner"]["id"] == id {
            return Tie::Own(record);
        }
        let mut scrubbed = record.clone();
        self.scrub(&mut scrubbed, kind == "help");
        if scrubbed == record { Tie::None } else { Tie::Named(scrubbed) }
    }

    /// Puts nobody in the user's place.
    fn scrub(&self, value: &mut Value, among_helpers: bool) {
        let (id, nobody) = (self.id.0, Person::nobody());
        if value["owner"]["id"] == id && value["npc"] == false && value["actor"].is_u64() {
            // Their place in a fight goes by their own name, or their character's.
            value["name"] = format!("{} {}", nobody.name, value["actor"]).into();
        }
        match value {
            _ if value["id"] == id => *value = json!(nobody),
            _ if *value == id => *value = json!(nobody.id),
            Value::String(name) if among_helpers && self.names.contains(name) => *name = nobody.name,
            Value::Array(items) => {
                items.retain(|referee| referee["user"] != id);
                items.iter_mut().for_each(|item| self.scrub(item, among_helpers));
            }
            Value::Object(fields) => fields.iter_mut().for_each(|(name, field)| self.scrub(field, name == "helpers")),
            _ => {}
        }
    }

    pub(super) fn fate(&self, path: &str, value: &[u8]) -> Fate {
        match self.tie(path, value) {
            Tie::None => Fate::Stay,
            // A scene repeats its people's names and figures in too many places to keep.
            Tie::Named(scrubbed) if kinds::kind(path) != "scene" => Fate::Become(scrubbed.to_string().into_bytes()),
            Tie::Own(_) | Tie::Named(_) => Fate::Go,
        }
    }

    /// Deletes what is their own, and takes their name off the rest. History follows as a job.
    pub(super) async fn erase(&self, tx: &mut Tx<'_>) -> Result<()> {
        tx.all_in(Class::Kept).await?.iter().for_each(|(path, value)| tx.deal(path, self.fate(path, value)));
        // Undoing an earlier change to the same thing would pass over one that is gone, so that goes too.
        let (mut changes, mut touched) = (tx.all_in(Class::Journal).await?, BTreeSet::new());
        changes.sort_by_cached_key(|(_, value)| Reverse(journal::revision(value)));
        for (path, value) in changes {
            let change: Change = store::decode(&value)?;
            if String::from_utf8_lossy(&value).contains(&self.id.to_string())
                || change.touches().any(|it| touched.contains(&it))
            {
                touched.extend(change.touches());
                tx.deal(&path, Fate::Go);
            }
        }
        unfinished::queue_sweep(tx, SweepRule::Erase(self.clone())).await
    }
}

impl Holding {
    fn take(&mut self, path: &str, tie: Tie) {
        let kind = kinds::kind(path);
        match tie {
            Tie::None => {}
            // Indexes say nothing more, and the creation tables are the referee's.
            Tie::Own(_) if kind.contains("-by-") || kind == "creation-tables" => {}
            Tie::Own(mut record) => {
                let mut fields = record[1].take();
                if fields["visibility"] == "blind" && fields["revealed"].is_null() {
                    fields = ["roller", "channel", "title", "visibility"]
                        .map(|it| (it, fields[it].take()))
                        .into_iter()
                        .collect();
                }
                self.records.extend(serde_json::value::to_raw_value(&fields).map(|raw| (path.to_owned(), raw)));
            }
            Tie::Named(_) => *self.also_named_in.entry(kind.to_owned()).or_default() += 1,
        }
    }
}

fn campaign(shelf: &Shelf) -> CampaignId {
    shelf.parts().1.parse().unwrap_or_default()
}

impl Table {
    /// Reads a campaign through for the names that a user went by.
    pub(super) async fn user_in(&self, shelf: &Shelf, id: UserId, name: Option<&str>) -> Result<User> {
        let mut user = User { id, names: name.map(str::to_owned).into_iter().collect() };
        let digits = id.to_string();
        let learn = |path: &str, value: &[u8]| {
            if kinds::kind(path) != "help" && String::from_utf8_lossy(value).contains(&digits) {
                user.learn_names(&serde_json::from_slice(value).unwrap_or_default());
            }
        };
        self.read_through(shelf, true, learn).await?;
        Ok(user)
    }

    /// The seat's own data in each of this server's campaigns. An unrevealed blind roll comes without its result.
    pub async fn personal_data(&self, seat: &Seat) -> Result<Vec<Holding>> {
        let user = User { id: seat.who.id, names: BTreeSet::new() };
        let names = self.directory(seat.scope).await?.names;
        let (mut shelves, mut holdings) = (Shelves::of(seat.scope), Vec::new());
        while let Some(shelf) = shelves.next(&*self.store).await? {
            let id = campaign(&shelf);
            let campaign = names.get(&id).cloned().unwrap_or_else(|| format!("Channel {id}"));
            let mut holding = Holding { campaign, ..Holding::default() };
            self.read_through(&shelf, true, |path, value| holding.take(path, user.tie(path, value))).await?;
            holdings.extend(Some(holding).filter(|it| !(it.records.is_empty() && it.also_named_in.is_empty())));
        }
        Ok(holdings)
    }

    /// In each of this server's campaigns, deletes what is the seat's own, and takes its name off the rest.
    pub async fn erase_personal_data(&self, seat: &Seat) -> Result<()> {
        let mut shelves = Shelves::of(seat.scope);
        let mut erasures = Vec::new();
        while let Some(shelf) = shelves.next(&*self.store).await? {
            erasures.push((campaign(&shelf), Erased::User(seat.who.id)));
        }
        self.erase_listed(seat, erasures).await
    }
}
