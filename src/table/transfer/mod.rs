//! A campaign as a whole: exporting, importing and erasing it. Each takes Manage Server.

pub mod earlier;
mod export;
mod import;

use std::collections::BTreeSet;

use crate::{
    engine::{
        jobs,
        kinds::{self, Class},
        record::Record,
    },
    rules::names::same,
    store::LAST,
    table::{
        CampaignId, Result, Seat, Settings, Table, Tx,
        privacy::erasures::{self, Erased},
    },
};

pub use self::{
    export::export,
    import::{Adopted, Home},
};

/// The name of a channel's own campaign, which has no other.
const UNNAMED: &str = "Here";

#[derive(Debug)]
pub enum WholeRefusal {
    /// With the campaign's name, which must be typed to go on.
    EraseUnconfirmed(String),
    ReplaceUnconfirmed(String),
    /// For a file that could be imported.
    TooLarge,
    NoEarlierCampaign,
}

/// A campaign, and a seat that stays with it even if its channel is tied to another meanwhile.
pub struct Whole {
    pub name: String,
    pub seat: Seat,
    id: CampaignId,
}

impl Whole {
    fn is_named_by(&self, confirm: Option<&str>) -> bool {
        confirm.is_some_and(|typed| same(typed, &self.name))
    }

    fn afterwards(&self) -> Seat {
        self.seat.afterwards(self.id)
    }
}

/// A group DM has named its referee by the time that it may import.
async fn is_empty(tx: &Tx<'_>) -> Result<bool> {
    let has_only_referees =
        tx.seat.is_in_dm() && Settings { referees: BTreeSet::new(), ..tx.settings.clone() } == Settings::default();
    let counts = |kind: &str, class: Class| {
        matches!(class, Class::Kept | Class::History) && !(has_only_referees && kind == Settings::KIND)
    };
    Ok(!holds(tx, counts).await?)
}

/// Whether the campaign has a record of a wanted kind.
async fn holds(tx: &Tx<'_>, is_wanted: impl Fn(&str, Class) -> bool) -> Result<bool> {
    let mut from = String::new();
    while let Some((path, _)) = tx.entries(&from..LAST, 1).await?.pop() {
        if is_wanted(kinds::kind(&path), kinds::class(&path)) {
            return Ok(true);
        }
        from = format!("{}/{LAST}", kinds::kind(&path));
    }
    Ok(false)
}

pub async fn find(table: &Table, seat: &Seat) -> Result<Whole> {
    let id = table.act(seat, |tx| Box::pin(async { tx.need_manager().map(|()| tx.campaign) })).await?;
    let name = table.directory(seat.scope).await?.names.remove(&id).unwrap_or_else(|| UNNAMED.to_owned());
    Ok(Whole { name, seat: Seat { campaign: Some(id), ..seat.clone() }, id })
}

/// Lets a command refuse before it downloads anything.
pub async fn may_import(table: &Table, whole: &Whole, confirm: Option<&str>) -> Result<()> {
    table.act(&whole.seat, |tx| Box::pin(may_replace(tx, whole, confirm))).await
}

/// Sheets, packs and fights change at one go. History follows in stretches, so that other servers play on.
pub async fn import(table: &Table, whole: &Whole, confirm: Option<&str>, adopted: &Adopted) -> Result<()> {
    let replace = table.act(&whole.seat, |tx| {
        Box::pin(async move {
            may_replace(tx, whole, confirm).await?;
            jobs::clear(tx, adopted.spared.clone()).await?;
            adopted.records.kept.iter().for_each(|(path, value)| tx.restore(path, Some(value.clone())));
            // A DM has no one else who could name its referees again.
            if tx.seat.is_in_dm() && !tx.settings.referees.is_empty() {
                let imported: Settings = tx.get("").await?.unwrap_or_default();
                tx.put("", &Settings { referees: tx.settings.referees.clone(), ..imported })?;
            }
            tx.pass(adopted.records.latest).await?;
            jobs::queue_records(tx, &adopted.records.history).await
        })
    });
    replace.await?;
    table.finish_jobs(&whole.afterwards()).await
}

pub struct ConfirmedErasure<'w>(&'w Whole);

pub fn confirm_erasure<'w>(whole: &'w Whole, confirm: Option<&str>) -> Result<ConfirmedErasure<'w>> {
    match whole.is_named_by(confirm) {
        true => Ok(ConfirmedErasure(whole)),
        false => Err(WholeRefusal::EraseUnconfirmed(whole.name.clone()).into()),
    }
}

/// Says whether its channels went back to the main campaign.
pub async fn erase(table: &Table, ConfirmedErasure(whole): ConfirmedErasure<'_>) -> Result<bool> {
    let names = table.directory(whole.seat.scope).await?.names;
    let is_listed = whole.id != CampaignId::MAIN && names.contains_key(&whole.id);
    let mut erasures = vec![(whole.id, Erased::Campaign)];
    erasures.extend(is_listed.then_some((CampaignId::MAIN, Erased::Listing(whole.id))));
    erasures::erase_listed(table, &whole.seat, erasures).await?;
    Ok(is_listed)
}

async fn may_replace(tx: &Tx<'_>, whole: &Whole, confirm: Option<&str>) -> Result<()> {
    tx.need_manager()?;
    let allowed = whole.is_named_by(confirm) || is_empty(tx).await?;
    if allowed { Ok(()) } else { Err(WholeRefusal::ReplaceUnconfirmed(whole.name.clone()).into()) }
}
