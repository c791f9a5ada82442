//! A campaign as a whole: exporting, importing and erasing it. Each takes Manage Server.

pub mod earlier;
mod export;
mod import;

use std::collections::BTreeSet;

use crate::{
    engine::{jobs, kinds::RetentionClass, record::Record},
    rules::names::same,
    table::{Caller, CampaignId, CampaignSettings, Result, Table, Tx, privacy::erasures},
};

pub use self::{
    export::export,
    import::{CheckedImport, ImportTarget},
};

/// What is typed to confirm for a channel's own campaign, which has no name.
const UNNAMED: &str = "Here";

#[derive(Debug)]
pub enum TransferRefusal {
    /// `name` is the campaign's, and must be typed to go on.
    EraseUnconfirmed {
        name: String,
    },
    ReplaceUnconfirmed {
        name: String,
    },
    /// The export would be too large to import again.
    TooLarge,
    NoEarlierCampaign,
}

/// A campaign, and a caller who stays in it even if the channel is tied to another campaign meanwhile.
pub struct ManagedCampaign {
    pub name: String,
    pub caller: Caller,
    id: CampaignId,
}

impl ManagedCampaign {
    fn is_named_by(&self, confirm: Option<&str>) -> bool {
        confirm.is_some_and(|typed| same(typed, &self.name))
    }

    fn afterwards(&self) -> Caller {
        self.caller.for_follow_up(self.id)
    }
}

/// A DM's referees don't count, since a group DM must name one before it may import.
async fn is_empty(tx: &Tx<'_>) -> Result<bool> {
    let has_only_referees =
        tx.caller.is_in_dm() && CampaignSettings { referees: BTreeSet::new(), ..tx.settings.clone() }.are_default();
    let counts = |kind: &str, class: RetentionClass| {
        matches!(class, RetentionClass::Lasting | RetentionClass::History)
            && !(has_only_referees && kind == CampaignSettings::KIND)
    };
    Ok(!tx.holds(counts).await?)
}

pub async fn find(table: &Table, caller: &Caller) -> Result<ManagedCampaign> {
    let id = table.act(caller, |tx| Box::pin(async { tx.require_manager().map(|()| tx.campaign) })).await?;
    let name = table.directory(caller.scope).await?.names.remove(&id).unwrap_or_else(|| UNNAMED.to_owned());
    Ok(ManagedCampaign { name, caller: Caller { campaign: Some(id), ..caller.clone() }, id })
}

/// Lets a command refuse before it downloads anything.
pub async fn may_import(table: &Table, whole: &ManagedCampaign, confirm: Option<&str>) -> Result<()> {
    table.act(&whole.caller, |tx| Box::pin(may_replace(tx, whole, confirm))).await
}

/// Sheets, packs and fights change at one go. History follows in batches, so that other servers play on.
pub async fn import(
    table: &Table,
    whole: &ManagedCampaign,
    confirm: Option<&str>,
    adopted: &CheckedImport,
) -> Result<()> {
    let replace = table.act(&whole.caller, |tx| {
        Box::pin(async move {
            may_replace(tx, whole, confirm).await?;
            jobs::clear_campaign(tx, adopted.spared.clone()).await?;
            adopted.records.kept.iter().for_each(|(path, value)| tx.write_raw(path, Some(value.clone())));
            // A DM has no one else who could name its referees again.
            if tx.caller.is_in_dm() && !tx.settings.referees.is_empty() {
                let imported: CampaignSettings = tx.get("").await?.unwrap_or_default();
                tx.put("", &CampaignSettings { referees: tx.settings.referees.clone(), ..imported })?;
            }
            tx.new_id_at_least(adopted.records.latest).await?;
            jobs::queue_records(tx, &adopted.records.history).await
        })
    });
    replace.await?;
    table.finish_jobs(&whole.afterwards()).await
}

pub struct ConfirmedErasure<'w>(&'w ManagedCampaign);

pub fn confirm_erasure<'w>(whole: &'w ManagedCampaign, confirm: Option<&str>) -> Result<ConfirmedErasure<'w>> {
    match whole.is_named_by(confirm) {
        true => Ok(ConfirmedErasure(whole)),
        false => Err(TransferRefusal::EraseUnconfirmed { name: whole.name.clone() }.into()),
    }
}

/// Says whether its channels went back to the main campaign.
pub async fn erase(table: &Table, ConfirmedErasure(whole): ConfirmedErasure<'_>) -> Result<bool> {
    let names = table.directory(whole.caller.scope).await?.names;
    let is_listed = whole.id != CampaignId::MAIN && names.contains_key(&whole.id);
    let erasures = erasures::of_campaign(whole.caller.scope, whole.id, is_listed);
    erasures::erase_listed(table, &whole.caller, erasures).await?;
    Ok(is_listed)
}

async fn may_replace(tx: &Tx<'_>, whole: &ManagedCampaign, confirm: Option<&str>) -> Result<()> {
    tx.require_manager()?;
    let allowed = whole.is_named_by(confirm) || is_empty(tx).await?;
    if allowed { Ok(()) } else { Err(TransferRefusal::ReplaceUnconfirmed { name: whole.name.clone() }.into()) }
}
