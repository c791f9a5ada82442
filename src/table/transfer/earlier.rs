//! The campaigns that a server's channels had of their own while the bot was only user-installed there.

use super::TransferRefusal;
use crate::{
    engine::kinds::RetentionClass,
    store::CampaignCursor,
    table::{Caller, CampaignId, ChannelId, Result, Table, Tx, campaign::directory, fights},
};
use crate::{
    engine::record::Record,
    table::{CampaignSettings, StarterUse},
};

/// A channel's own campaign that the server has not brought in.
pub struct EarlierCampaign {
    /// It has more than past rolls, and nobody has declined it.
    pub is_worth_offering: bool,
}

pub async fn of_channel(table: &Table, caller: &Caller, channel: ChannelId) -> Result<Option<EarlierCampaign>> {
    let id = CampaignId(channel.0);
    let directory = table.directory(caller.scope).await?;
    if caller.guest || caller.is_in_dm() || directory.names.contains_key(&id) {
        return Ok(None);
    }
    let is_declined = directory.declined.contains(&channel);
    let caller = caller.for_follow_up(id);
    let reading = table.act(&caller, |tx| {
        Box::pin(async move {
            // Every campaign stores its settings, changed or not.
            let has_own_settings =
                !CampaignSettings { starter: StarterUse::default(), ..tx.settings.clone() }.are_default();
            let has_kept_records = has_own_settings
                || tx.holds(|kind, class| class == RetentionClass::Lasting && kind != CampaignSettings::KIND).await?;
            let exists = has_kept_records || tx.holds(|_, class| class == RetentionClass::History).await?;
            Ok(exists.then_some(EarlierCampaign { is_worth_offering: has_kept_records && !is_declined }))
        })
    });
    reading.await
}

/// The channels that have an earlier campaign. Empty unless the caller has Manage Server.
pub async fn channels(table: &Table, caller: &Caller) -> Result<Vec<ChannelId>> {
    let mut campaigns = CampaignCursor::in_scope(caller.scope);
    let mut channels = Vec::new();
    while caller.manages_server()
        && let Some(prefix) = campaigns.next(table.store()).await?
    {
        let channel = prefix.parts().1.parse().unwrap_or_default();
        channels.extend(of_channel(table, caller, channel).await?.map(|_| channel));
    }
    Ok(channels)
}

/// Proof that the caller's channel has an earlier campaign.
pub struct EarlierCampaignProof(());

pub async fn offered(table: &Table, caller: &Caller, channel: ChannelId) -> Result<EarlierCampaignProof> {
    if channel != caller.campaign_channel() || of_channel(table, caller, channel).await?.is_none() {
        return Err(TransferRefusal::NoEarlierCampaign.into());
    }
    Ok(EarlierCampaignProof(()))
}

/// Runs in the campaign that the channel plays now, whose fight would be left behind.
pub async fn may_leave(tx: &Tx<'_>) -> Result<()> {
    tx.require_manager()?;
    fights::need_no_fight(tx).await
}

/// Runs in the main campaign. Returns the name that the earlier campaign gets.
pub async fn bring_in(tx: &mut Tx<'_>, _: &EarlierCampaignProof) -> Result<String> {
    directory::list_earlier_campaign(tx).await
}

/// Runs in the main campaign.
pub async fn decline(tx: &mut Tx<'_>, _: &EarlierCampaignProof) -> Result<()> {
    directory::decline_earlier_campaign(tx).await
}
