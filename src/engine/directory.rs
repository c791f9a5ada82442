//! A server's campaigns, and which channel plays which. The list lives in the main campaign.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        CampaignId, ChannelId, Engine, Result, Scope, Seat, Tx,
        erasure::{ErasedUser, Tie},
        record::{self, Export, Key, Migration, Record, Retention, register_record},
    },
    store::{Shelf, Store, StoreError},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Directory {
    pub names: BTreeMap<CampaignId, String>,
    pub ties: BTreeMap<ChannelId, CampaignId>,
    /// Channels whose campaigns from before the server added the bot are no longer offered unasked.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub declined: BTreeSet<ChannelId>,
}

impl Record for Directory {
    const KIND: &'static str = "directory";
    const KEY: Key = Key::Single;
    const RETENTION: Retention = Retention::Permanent;
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }
}
register_record!(Directory);

impl Default for Directory {
    fn default() -> Self {
        Self {
            names: BTreeMap::from([(CampaignId::MAIN, "Main".to_owned())]),
            ties: BTreeMap::new(),
            declined: BTreeSet::new(),
        }
    }
}

impl Directory {
    async fn read(store: &dyn Store, scope: Scope) -> Result<Self, StoreError> {
        let stored = store.get(&Shelf::new(scope, CampaignId::MAIN).key(Self::KIND, "")).await?;
        Ok(stored.as_deref().map(record::decode).transpose()?.unwrap_or_default())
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

/// Runs in the main campaign.
pub async fn strike(tx: &mut Tx<'_>, campaign: CampaignId) -> Result<()> {
    let mut directory: Directory = tx.get("").await?.unwrap_or_default();
    if directory.names.remove(&campaign).is_some() {
        directory.ties.retain(|_, &mut id| id != campaign);
        tx.put("", &directory)?;
    }
    Ok(())
}

impl Engine {
    pub async fn directory(&self, scope: Scope) -> Result<Directory> {
        Ok(Directory::read(self.store(), scope).await?)
    }
}
