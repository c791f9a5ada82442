//! Making a server's campaigns, and tying channels to them.

use super::CampaignRefusal;
use crate::{
    engine::directory::Directory,
    rules::names::same,
    table::{CampaignId, Result, Thing, Tx},
};

const MAX_CAMPAIGNS: usize = 25;
const MAX_TIES: usize = 1000;
/// The name of a campaign from before its server added the bot.
const EARLIER: &str = "Earlier campaign";

async fn to_change(tx: &Tx<'_>) -> Result<Directory> {
    if tx.seat.guest || tx.seat.is_in_dm() {
        return Err(CampaignRefusal::OwnCampaign.into());
    }
    tx.need_manager()?;
    Ok(tx.get("").await?.unwrap_or_default())
}

/// Runs in the main campaign. Returns the name.
pub async fn create(tx: &mut Tx<'_>, name: &str) -> Result<String> {
    let mut directory = to_change(tx).await?;
    let name = Thing::Campaign.new_name(name, directory.names.values())?;
    directory.names.insert(CampaignId(tx.new_id().await?.0), name.clone());
    Thing::Campaign.at_most(MAX_CAMPAIGNS, directory.names.len())?;
    tx.put("", &directory)?;
    Ok(name)
}

/// Runs in the main campaign. Returns the full name.
pub async fn tie(tx: &mut Tx<'_>, name: &str) -> Result<String> {
    let directory = to_change(tx).await?;
    let (id, name) =
        Thing::Campaign.find(name, directory.names.iter().map(|(&id, name)| (name, (id, name.clone()))))?;
    save_with_tie(tx, directory, id)?;
    Ok(name)
}

/// Runs in the main campaign. Lists the campaign that the channel has had of its own, and ties the channel to it.
/// Returns its name.
pub(in crate::table) async fn list_own(tx: &mut Tx<'_>) -> Result<String> {
    let mut directory = to_change(tx).await?;
    let id = CampaignId(tx.seat.home().0);
    let numbered = |number: usize| if number == 1 { EARLIER.to_owned() } else { format!("{EARLIER} {number}") };
    let free = (1..=MAX_CAMPAIGNS).map(numbered).find(|name| !directory.names.values().any(|taken| same(taken, name)));
    let name = directory.names.entry(id).or_insert(free.unwrap_or_default()).clone();
    Thing::Campaign.at_most(MAX_CAMPAIGNS, directory.names.len())?;
    directory.declined.remove(&tx.seat.home());
    save_with_tie(tx, directory, id)?;
    Ok(name)
}

/// Runs in the main campaign.
pub(in crate::table) async fn decline_own(tx: &mut Tx<'_>) -> Result<()> {
    let mut directory = to_change(tx).await?;
    directory.declined.insert(tx.seat.home());
    Ok(tx.put("", &directory)?)
}

fn save_with_tie(tx: &mut Tx<'_>, mut directory: Directory, id: CampaignId) -> Result<()> {
    directory.ties.insert(tx.seat.home(), id);
    directory.ties.retain(|_, &mut id| id != CampaignId::MAIN);
    if directory.ties.len() > MAX_TIES {
        return Err(CampaignRefusal::TooManyTies(MAX_TIES).into());
    }
    Ok(tx.put("", &directory)?)
}
