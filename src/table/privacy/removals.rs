//! Servers that have removed the bot, and erasing their campaigns.

use super::erasures;
use crate::{
    engine::{Scope, directory::CampaignDirectory},
    store::{CampaignCursor, CampaignPrefix},
    table::{Caller, CampaignId, Result, Table, UnixMicros},
};

#[derive(Clone, Copy)]
pub struct Removal {
    pub server: u64,
    pub at: UnixMicros,
}

fn caller_in(server: u64, campaign: CampaignId) -> Option<Caller> {
    Caller::maintenance(&CampaignPrefix::new(Scope::Server(server), campaign))
}

/// Records when the server removed the bot, or with `None`, that it has the bot. Nothing is stored for a server that
/// has never played.
pub async fn record(table: &Table, server: u64, removed: Option<UnixMicros>) -> Result<()> {
    let scope = Scope::Server(server);
    let Some(caller) = &caller_in(server, CampaignId::MAIN) else { return Ok(()) };
    if table.directory(scope).await?.removed == removed
        || CampaignCursor::in_scope(scope).next(table.store()).await?.is_none()
    {
        return Ok(());
    }
    let recording = table.act(caller, |tx| {
        Box::pin(async move {
            let directory = tx.get("").await?.unwrap_or_default();
            Ok(tx.put("", &CampaignDirectory { removed, ..directory })?)
        })
    });
    recording.await
}

pub async fn recorded_before(table: &Table, time: UnixMicros) -> Result<Vec<Removal>> {
    let mut campaigns = CampaignCursor::all();
    let mut found = Vec::new();
    while let Some(prefix) = campaigns.next(table.store()).await? {
        if let Some(Caller { scope: scope @ Scope::Server(server), campaign: Some(CampaignId::MAIN), .. }) =
            Caller::maintenance(&prefix)
        {
            let removed = table.directory(scope).await?.removed;
            found.extend(removed.filter(|&at| at < time).map(|at| Removal { server, at }));
        }
    }
    Ok(found)
}

/// Erases the campaigns on the server's list, but for one that began by user install and has changed since. Returns how many.
pub async fn erase(table: &Table, Removal { server, at }: Removal) -> Result<usize> {
    let scope = Scope::Server(server);
    let directory = table.directory(scope).await?;
    let mut wanted = Vec::new();
    for id in directory.names.into_keys().filter(|_| directory.removed == Some(at)) {
        let Some(caller) = &caller_in(server, id) else { continue };
        let last_played = table.act(caller, |tx| Box::pin(async { Ok(tx.last_id().await?) })).await?;
        if !id.is_of_channel() || last_played <= Some(at) {
            wanted.push(erasures::of_campaign(scope, id, id != CampaignId::MAIN));
        }
    }
    let Some(caller) = &caller_in(server, CampaignId::MAIN).filter(|_| !wanted.is_empty()) else { return Ok(0) };
    erasures::erase_listed(table, caller, wanted.concat()).await?;
    record(table, server, None).await?;
    Ok(wanted.len())
}
