//! What the bot holds about one user: handing it over, and erasing it.

pub mod erasures;
pub mod removals;

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use serde::Serialize;
use serde_json::{Value, value::RawValue};

use self::erasures::ErasureTarget;
use crate::{
    engine::{
        Scope,
        erasure::{ErasedUser, OwnerDisclosure, UserRelation},
        jobs::{self, SweepRule},
        journal,
        kinds::{self, RecordKind},
        record::{self, ExportRule, Record},
        sweep::SweepVerdict,
    },
    store::{CampaignCursor, CampaignPrefix},
    table::{Caller, CampaignId, Result, Table, Tx, UserId, rolls::help, undo},
};

/// One campaign's part of a user's data.
#[derive(Default, Serialize)]
pub struct CampaignUserData {
    /// `server` or `dm`, and its id. It is left out for the place where the user asks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub elsewhere: Option<(&'static str, String)>,
    pub campaign: String,
    /// By `kind/id`.
    pub records: BTreeMap<String, Box<serde_json::value::RawValue>>,
    /// How many other records of each kind name the user. They hold other people's data too.
    pub also_named_in: BTreeMap<String, u32>,
}

/// Deletes the user's own records, and takes their name off the rest. A queued job does the same to the history.
async fn erase(tx: &mut Tx<'_>, user: &ErasedUser) -> Result<()> {
    tx.all_in_class(kinds::RetentionClass::Lasting)
        .await?
        .iter()
        .for_each(|(path, value)| tx.apply_verdict(path, user.verdict(path, value)));
    // Once a change is erased, earlier changes to the same record can no longer be undone, so they are erased too.
    let mut changes = tx.all_in_class(kinds::RetentionClass::Journal).await?;
    changes.sort_by_cached_key(|(_, value)| Reverse(journal::revision(value)));
    let mut touched = BTreeSet::new();
    for (path, value) in changes {
        let touches = undo::touches(&record::decode(&value)?);
        // A change holds copies of other records, so the user's id may be anywhere in it.
        if String::from_utf8_lossy(&value).contains(&user.id.to_string())
            || touches.iter().any(|thing| touched.contains(thing))
        {
            touched.extend(touches);
            tx.apply_verdict(&path, SweepVerdict::Delete);
        }
    }
    jobs::queue_sweep(tx, SweepRule::Erase(user.clone())).await
}

impl CampaignUserData {
    fn take(&mut self, path: &str, value: &[u8], user: &ErasedUser) {
        let Some(kind) = RecordKind::of_path(path) else { return };
        match user.relation(path, value).0 {
            UserRelation::Unrelated => {}
            UserRelation::Owned => self.records.extend(disclosed(kind, value).map(|fields| (path.to_owned(), fields))),
            UserRelation::Anonymized | UserRelation::Inseparable => {
                *self.also_named_in.entry(kind.name.to_owned()).or_default() += 1
            }
        }
    }
}

/// The fields of a record that its user gets. Indexes are left out, since they only repeat other records.
fn disclosed(kind: &RecordKind, value: &[u8]) -> Option<Box<RawValue>> {
    let (_, mut fields): (u32, Value) = serde_json::from_slice(value).ok()?;
    match (kind.disclosure)(value).ok().filter(|_| !matches!(kind.export, ExportRule::Rebuilt))? {
        OwnerDisclosure::All => {}
        OwnerDisclosure::Fields(names) => fields = names.iter().map(|&name| (name, fields[name].take())).collect(),
        OwnerDisclosure::Nothing => return None,
    }
    serde_json::value::to_raw_value(&fields).ok()
}

/// Reads a campaign through for the names that a user went by.
async fn user_in(table: &Table, prefix: &CampaignPrefix, id: UserId, name: Option<&str>) -> Result<ErasedUser> {
    let mut user = ErasedUser { id, names: name.map(str::to_owned).into_iter().collect() };
    let digits = id.to_string();
    let learn = |path: &str, value: &[u8]| {
        if kinds::kind_name(path) != help::OfferedHelp::KIND && String::from_utf8_lossy(value).contains(&digits) {
            user.collect_names(&serde_json::from_slice(value).unwrap_or_default());
        }
    };
    table.visit_records(prefix, true, learn).await?;
    Ok(user)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// This server or DM.
    Here,
    Everywhere,
}

/// This server's campaigns come first.
async fn campaigns_within(table: &Table, caller: &Caller, reach: Reach) -> Result<Vec<CampaignPrefix>> {
    let mut here = CampaignCursor::in_scope(caller.scope);
    let mut found = Vec::new();
    while let Some(prefix) = here.next(table.store()).await? {
        found.push(prefix);
    }
    if reach == Reach::Everywhere {
        let with_user = table.store().campaigns_with(&caller.person.id.to_string()).await?;
        let scope = caller.scope.to_string();
        found.extend(with_user.into_iter().filter(|prefix| prefix.parts().0 != scope));
    }
    Ok(found)
}

/// The caller's own data in each campaign. An unrevealed blind roll comes without its result.
/// `unnamed` gives the label of a campaign that has no name.
pub async fn personal_data(
    table: &Table,
    caller: &Caller,
    reach: Reach,
    unnamed: fn(CampaignId) -> String,
) -> Result<Vec<CampaignUserData>> {
    let user = ErasedUser { id: caller.person.id, names: BTreeSet::new() };
    let mut holdings = Vec::new();
    for prefix in campaigns_within(table, caller, reach).await? {
        let Some(Caller { scope, campaign: Some(id), .. }) = Caller::maintenance(&prefix) else { continue };
        let campaign = table.directory(scope).await?.names.remove(&id).unwrap_or_else(|| unnamed(id));
        let elsewhere = (scope != caller.scope).then(|| match scope {
            Scope::Server(id) => ("server", id.to_string()),
            Scope::Dm(id) => ("dm", id.to_string()),
        });
        let mut holding = CampaignUserData { elsewhere, campaign, ..CampaignUserData::default() };
        table.visit_records(&prefix, true, |path, value| holding.take(path, value, &user)).await?;
        holdings.extend(Some(holding).filter(|held| !(held.records.is_empty() && held.also_named_in.is_empty())));
    }
    Ok(holdings)
}

/// In each campaign, deletes the caller's own records, and takes their name off the rest.
pub async fn erase_personal_data(table: &Table, caller: &Caller, reach: Reach) -> Result<()> {
    let campaigns = campaigns_within(table, caller, reach).await?;
    let erasures = campaigns.into_iter().map(|prefix| (prefix, ErasureTarget::User(caller.person.id)));
    erasures::erase_listed(table, caller, erasures.collect()).await
}
