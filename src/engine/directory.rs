//! A server's campaigns, and which channel plays which. The list lives in the main campaign.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        Caller, CampaignId, ChannelId, Engine, Result, Scope, Tx, UnixMicros,
        erasure::{ErasedUser, UserRelation},
        record::{self, ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    store::{CampaignPrefix, Store, StoreError},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CampaignDirectory {
    pub names: BTreeMap<CampaignId, String>,
    pub ties: BTreeMap<ChannelId, CampaignId>,
    /// Channels that are no longer offered the campaign which they played before the server added the bot.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub declined: BTreeSet<ChannelId>,
    /// When the server removed the bot, if the host has that recorded and the bot is not known to be back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub removed: Option<UnixMicros>,
}

impl Record for CampaignDirectory {
    const KIND: &'static str = "directory";
    const KEY: RecordKey = RecordKey::Single;
    const RETENTION: Retention = Retention::Permanent;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(CampaignDirectory);

impl Default for CampaignDirectory {
    fn default() -> Self {
        Self {
            names: BTreeMap::from([(CampaignId::MAIN, "Main".to_owned())]),
            ties: BTreeMap::new(),
            declined: BTreeSet::new(),
            removed: None,
        }
    }
}

impl CampaignDirectory {
    async fn read(store: &dyn Store, scope: Scope) -> Result<Self, StoreError> {
        let stored = store.get(&CampaignPrefix::new(scope, CampaignId::MAIN).key(Self::KIND, "")).await?;
        Ok(stored.as_deref().map(record::decode).transpose()?.unwrap_or_default())
    }
}

pub(super) async fn campaign_of(store: &dyn Store, caller: &Caller) -> Result<CampaignId, StoreError> {
    Ok(match (caller.campaign, caller.scope) {
        (Some(campaign), _) => campaign,
        (None, Scope::Dm(_)) => CampaignId::MAIN,
        (None, Scope::Server(_)) if caller.guest => CampaignId(caller.campaign_channel().0),
        (None, scope) => CampaignDirectory::read(store, scope)
            .await?
            .ties
            .get(&caller.campaign_channel())
            .copied()
            .unwrap_or_default(),
    })
}

/// Removes a campaign from the directory. `tx` must be in the main campaign.
pub async fn remove_campaign(tx: &mut Tx<'_>, campaign: CampaignId) -> Result<()> {
    let mut directory: CampaignDirectory = tx.get("").await?.unwrap_or_default();
    if directory.names.remove(&campaign).is_some() {
        directory.ties.retain(|_, &mut id| id != campaign);
        tx.put("", &directory)?;
    }
    Ok(())
}

impl Engine {
    pub async fn directory(&self, scope: Scope) -> Result<CampaignDirectory> {
        Ok(CampaignDirectory::read(self.store(), scope).await?)
    }
}
