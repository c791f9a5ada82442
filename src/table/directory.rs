//! A server's campaigns, and which channel plays which. The list lives in the main campaign.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{CampaignId, ChannelId, Result, Scope, Seat, Thing, Tx, campaign::CampaignRefusal};
use crate::store::{self, Record, Shelf, Store, StoreError};

const MAX_CAMPAIGNS: usize = 25;
const MAX_TIES: usize = 1000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Directory {
    pub names: BTreeMap<CampaignId, String>,
    ties: BTreeMap<ChannelId, CampaignId>,
}

impl Record for Directory {
    const KIND: &'static str = "directory";
}

impl Default for Directory {
    fn default() -> Self {
        Self { names: BTreeMap::from([(CampaignId::MAIN, "Main".to_owned())]), ties: BTreeMap::new() }
    }
}

impl Directory {
    pub(super) async fn read(store: &dyn Store, scope: Scope) -> Result<Self, StoreError> {
        let stored = store.get(&Shelf::new(scope, CampaignId::MAIN).key(Self::KIND, "")).await?;
        Ok(stored.as_deref().map(store::decode).transpose()?.unwrap_or_default())
    }
}

pub(super) async fn campaign_of(store: &dyn Store, seat: &Seat) -> Result<CampaignId, StoreError> {
    Ok(match (seat.campaign, seat.scope) {
        (Some(campaign), _) => campaign,
        (None, Scope::Dm(_)) => CampaignId::MAIN,
        (None, Scope::Server(_)) if seat.guest => CampaignId(seat.home().0),
        (None, scope) => Directory::read(store, scope).await?.ties.get(&seat.home()).copied().unwrap_or_default(),
    })
}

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

/// Runs in the main campaign.
pub(super) async fn strike(tx: &mut Tx<'_>, campaign: CampaignId) -> Result<()> {
    let mut directory: Directory = tx.get("").await?.unwrap_or_default();
    if directory.names.remove(&campaign).is_some() {
        directory.ties.retain(|_, &mut id| id != campaign);
        tx.put("", &directory)?;
    }
    Ok(())
}
