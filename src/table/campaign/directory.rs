//! Making a server's campaigns, and tying channels to them.

use super::CampaignRefusal;
use crate::{
    engine::directory::Directory,
    table::{CampaignId, Result, Thing, Tx},
};

const MAX_CAMPAIGNS: usize = 25;
const MAX_TIES: usize = 1000;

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
    let mut directory = to_change(tx).await?;
    let (id, name) =
        Thing::Campaign.find(name, directory.names.iter().map(|(&id, name)| (name, (id, name.clone()))))?;
    directory.ties.insert(tx.seat.home(), id);
    directory.ties.retain(|_, &mut id| id != CampaignId::MAIN);
    if directory.ties.len() > MAX_TIES {
        return Err(CampaignRefusal::TooManyTies(MAX_TIES).into());
    }
    tx.put("", &directory)?;
    Ok(name)
}
