//! Erases a server's data once it has been without the bot for as long as the host says.

use std::{num::NonZeroU64, sync::Arc, time::Duration};

use anyhow::Result;
use poise::serenity_prelude::{self as serenity, Http, LightMethod, Request, Route, StatusCode};

use crate::{
    metrics::METRICS,
    table::{Table, UnixMicros, privacy::removals},
};

const LOOK_EVERY: Duration = Duration::from_hours(12);

/// The server may have added the bot again while it was offline, or while the setting was off.
async fn has_bot(http: &Http, server: u64) -> Result<bool> {
    let guild_id = NonZeroU64::try_from(server)?.into();
    match http.request(Request::new(Route::Guild { guild_id }, LightMethod::Get)).await {
        Ok(_) => Ok(true),
        Err(serenity::Error::Http(error))
            if matches!(error.status_code(), Some(StatusCode::NOT_FOUND | StatusCode::FORBIDDEN)) =>
        {
            Ok(false)
        }
        Err(error) => Err(error.into()),
    }
}

async fn erase_due(table: &Table, http: &Http, after: Duration) -> Result<()> {
    for removal in removals::recorded_before(table, UnixMicros::now().earlier_by(after)).await? {
        if has_bot(http, removal.server).await? {
            removals::record(table, removal.server, None).await?;
        } else {
            let campaigns = removals::erase(table, removal).await?;
            tracing::info!("erased {campaigns} campaigns of server {}, which removed the bot", removal.server);
        }
    }
    Ok(())
}

/// Never returns.
pub async fn run(table: Arc<Table>, http: Http, after: Duration) {
    loop {
        match erase_due(&table, &http, after).await {
            Ok(()) => tracing::debug!("looked for removals"),
            Err(error) => {
                METRICS.failure("upkeep");
                tracing::error!("The data of servers that removed the bot can't be erased just now: {error:#}");
            }
        }
        tokio::time::sleep(LOOK_EVERY).await;
    }
}
