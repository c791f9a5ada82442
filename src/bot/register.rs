//! Registering the slash commands.

use std::time::Duration;

use anyhow::Result;
use backon::{ExponentialBuilder, Retryable};
use poise::serenity_prelude::{
    self as serenity, ApplicationId, CreateCommand, Http, HttpError, LightMethod, Request, Route,
};
use serde_json::Value;

use super::connect::{self, CHECK_INSTALL};
use crate::discord::delivery_error::with_causes;

/// Discord's error code for a list that leaves out an Activity's Entry Point command, and that command's type.
const LACKS_ENTRY_POINT: isize = 50240;
const ENTRY_POINT: u8 = 4;
const LONGEST_PAUSE: Duration = Duration::from_secs(10 * 60);

/// Returns them as Discord has them.
/// Retries for as long as Discord's errors are temporary. Meanwhile the commands of the last start still work.
pub async fn commands(http: &Http, application_id: ApplicationId, commands: &[CreateCommand]) -> Result<Vec<Value>> {
    let commands = commands.iter().map(serde_json::to_value).collect::<Result<Vec<_>, _>>()?;
    (|| replace_all(http, Route::Commands { application_id }, &commands))
        .retry(ExponentialBuilder::new().with_max_delay(LONGEST_PAUSE).without_max_times())
        .when(connect::is_outage)
        .notify(|error, pause| {
            tracing::warn!("registering the commands is tried again in {pause:?}: {}", with_causes(error))
        })
        .await
        .map_err(|error| connect::explain("registering the commands", CHECK_INSTALL, &error))
}

async fn replace_all(http: &Http, route: Route<'_>, commands: &[Value]) -> serenity::Result<Vec<Value>> {
    let put =
        |commands: &[Value]| http.fire(Request::new(route, LightMethod::Put).body(serde_json::to_vec(commands).ok()));
    match put(commands).await {
        Err(serenity::Error::Http(HttpError::UnsuccessfulRequest(refusal)))
            if refusal.error.code == LACKS_ENTRY_POINT =>
        {
            let mut kept: Vec<Value> = http.fire(Request::new(route, LightMethod::Get)).await?;
            kept.retain(|command| command["type"] == ENTRY_POINT);
            put(&[commands, &kept].concat()).await
        }
        outcome => outcome,
    }
}
