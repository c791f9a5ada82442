//! A campaign as a whole: exporting, importing and erasing it. Each takes Manage Server.

mod adopt;
mod export;

use std::collections::BTreeSet;

pub use adopt::Adopted;
use serde::{Deserialize, Serialize};

use self::export::Origin;
use super::{
    CampaignId, Result, Seat, Table, Tx,
    campaign::Settings,
    erasures::Erased,
    history::Channels,
    kinds::{self, Class},
    unfinished::{self, SweepRule},
};
use crate::{
    rules::names::same,
    store::{LAST, Record},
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

/// The history that an import leaves in place, because its file could not have it.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Spared {
    secret_rolls: bool,
    channels: Channels,
    everything: bool,
}

impl Spared {
    /// What goes with a roll or a scene stays if that did.
    pub async fn holds(&self, tx: &Tx<'_>, path: &str, value: &[u8]) -> Result<bool> {
        if self.everything || *self == Self::default() {
            return Ok(self.everything);
        }
        Ok(match (Origin::of(path, value)?, kinds::principal(path, value)) {
            (Some(origin), _) => {
                self.channels.contains(&origin.channel) || self.secret_rolls && origin.secret_of.is_some()
            }
            (None, Some(principal)) => tx.committed(&principal).await?.is_some(),
            (None, None) => false,
        })
    }
}

/// Takes away all that the campaign holds. History follows as a job.
pub(super) async fn clear(tx: &mut Tx<'_>, spared: Spared) -> Result<()> {
    for class in [Class::Kept, Class::Journal] {
        tx.all_in(class).await?.iter().for_each(|(path, _)| tx.restore(path, None));
    }
    unfinished::queue_sweep(tx, SweepRule::DeleteAllBut(spared)).await
}

/// A group DM has named its referee by the time that it may import.
async fn is_empty(tx: &Tx<'_>) -> Result<bool> {
    let has_only_referees =
        tx.seat.is_in_dm() && Settings { referees: BTreeSet::new(), ..tx.settings.clone() } == Settings::default();
    let mut from = String::new();
    while let Some((path, _)) = tx.entries(&from..LAST, 1).await?.pop() {
        let counts = !(has_only_referees && kinds::kind(&path) == Settings::KIND);
        if counts && matches!(kinds::class(&path), Class::Kept | Class::History) {
            return Ok(false);
        }
        from = format!("{}/{LAST}", kinds::kind(&path));
    }
    Ok(true)
}

impl Table {
    pub async fn whole(&self, seat: &Seat) -> Result<Whole> {
        let id = self.act(seat, |tx| Box::pin(async { tx.need_manager().map(|()| tx.campaign) })).await?;
        let name = self.directory(seat.scope).await?.names.remove(&id).unwrap_or_else(|| UNNAMED.to_owned());
        Ok(Whole { name, seat: Seat { campaign: Some(id), ..seat.clone() }, id })
    }

    /// Lets a command refuse before it downloads anything.
    pub async fn may_import(&self, whole: &Whole, confirm: Option<&str>) -> Result<()> {
        self.act(&whole.seat, |tx| Box::pin(may_replace(tx, whole, confirm))).await
    }

    /// Sheets, packs and fights change at one go. History follows in stretches, so that other servers play on.
    pub async fn import(&self, whole: &Whole, confirm: Option<&str>, adopted: &Adopted) -> Result<()> {
        let replace = self.act(&whole.seat, |tx| {
            Box::pin(async move {
                may_replace(tx, whole, confirm).await?;
                clear(tx, adopted.spared.clone()).await?;
                adopted.kept.iter().for_each(|(path, value)| tx.restore(path, Some(value.clone())));
                // A DM has no one else who could name its referees again.
                if tx.seat.is_in_dm() && !tx.settings.referees.is_empty() {
                    let imported: Settings = tx.get("").await?.unwrap_or_default();
                    tx.put("", &Settings { referees: tx.settings.referees.clone(), ..imported })?;
                }
                tx.pass(adopted.latest).await?;
                unfinished::queue_records(tx, &adopted.history).await
            })
        });
        replace.await?;
        self.finish_jobs(&whole.afterwards()).await
    }

    /// Says whether its channels went back to the main campaign.
    pub async fn erase(&self, whole: &Whole, confirm: Option<&str>) -> Result<bool> {
        if !whole.is_named_by(confirm) {
            return Err(WholeRefusal::EraseUnconfirmed(whole.name.clone()).into());
        }
        let names = self.directory(whole.seat.scope).await?.names;
        let is_listed = whole.id != CampaignId::MAIN && names.contains_key(&whole.id);
        let mut erasures = vec![(whole.id, Erased::Campaign)];
        erasures.extend(is_listed.then_some((CampaignId::MAIN, Erased::Listing(whole.id))));
        self.erase_listed(&whole.seat, erasures).await?;
        Ok(is_listed)
    }
}

async fn may_replace(tx: &Tx<'_>, whole: &Whole, confirm: Option<&str>) -> Result<()> {
    tx.need_manager()?;
    let allowed = whole.is_named_by(confirm) || is_empty(tx).await?;
    if allowed { Ok(()) } else { Err(WholeRefusal::ReplaceUnconfirmed(whole.name.clone()).into()) }
}
