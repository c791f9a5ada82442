//! Making a server's campaigns, and tying channels to them.

use super::CampaignRefusal;
use crate::{
    engine::directory::CampaignDirectory,
    limits::{CAMPAIGNS_PER_SERVER, TIED_CHANNELS_PER_SERVER},
    rules::names::same,
    table::{CampaignId, NameKind, Result, Tx, UnixMicros},
};

/// The name of a campaign from before its server added the bot.
const EARLIER: &str = "Earlier campaign";

async fn directory_for_editing(tx: &Tx<'_>) -> Result<CampaignDirectory> {
    if tx.caller.guest || tx.caller.is_in_dm() {
        return Err(CampaignRefusal::OwnCampaign.into());
    }
    tx.require_manager()?;
    Ok(tx.get("").await?.unwrap_or_default())
}

/// Runs in the main campaign. Returns the name.
pub async fn create(tx: &mut Tx<'_>, name: &str) -> Result<String> {
    let mut directory = directory_for_editing(tx).await?;
    let name = NameKind::Campaign.new_name(name, directory.names.values())?;
    directory.names.insert(CampaignId(tx.new_id::<UnixMicros>().await?.0), name.clone());
    NameKind::Campaign.at_most(CAMPAIGNS_PER_SERVER, directory.names.len())?;
    tx.put("", &directory)?;
    Ok(name)
}

/// Runs in the main campaign. Returns the full name.
pub async fn tie(tx: &mut Tx<'_>, name: &str) -> Result<String> {
    let directory = directory_for_editing(tx).await?;
    let (id, name) =
        NameKind::Campaign.find(name, directory.names.iter().map(|(&id, name)| (name, (id, name.clone()))))?;
    save_with_tie(tx, directory, id)?;
    Ok(name)
}

/// Runs in the main campaign. Lists the campaign that the channel has had of its own, and ties the channel to it.
/// Returns its name.
pub(in crate::table) async fn list_earlier_campaign(tx: &mut Tx<'_>) -> Result<String> {
    let mut directory = directory_for_editing(tx).await?;
    let id = CampaignId(tx.caller.campaign_channel().0);
    let numbered = |number: usize| if number == 1 { EARLIER.to_owned() } else { format!("{EARLIER} {number}") };
    let free =
        (1..=CAMPAIGNS_PER_SERVER).map(numbered).find(|name| !directory.names.values().any(|taken| same(taken, name)));
    let name = directory.names.entry(id).or_insert(free.unwrap_or_default()).clone();
    NameKind::Campaign.at_most(CAMPAIGNS_PER_SERVER, directory.names.len())?;
    directory.declined.remove(&tx.caller.campaign_channel());
    save_with_tie(tx, directory, id)?;
    Ok(name)
}

/// Runs in the main campaign.
pub(in crate::table) async fn decline_earlier_campaign(tx: &mut Tx<'_>) -> Result<()> {
    let mut directory = directory_for_editing(tx).await?;
    directory.declined.insert(tx.caller.campaign_channel());
    Ok(tx.put("", &directory)?)
}

fn save_with_tie(tx: &mut Tx<'_>, mut directory: CampaignDirectory, id: CampaignId) -> Result<()> {
    directory.ties.insert(tx.caller.campaign_channel(), id);
    directory.ties.retain(|_, &mut id| id != CampaignId::MAIN);
    if directory.ties.len() > TIED_CHANNELS_PER_SERVER {
        return Err(CampaignRefusal::TooManyTies { limit: TIED_CHANNELS_PER_SERVER }.into());
    }
    Ok(tx.put("", &directory)?)
}
