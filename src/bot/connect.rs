//! Reaching Discord, and finding out early why that fails.

use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use poise::serenity_prelude::{
    self as discord, ApplicationId, ConnectionStage, GatewayError, Http, HttpBuilder, LightMethod, Permissions,
    Request, Route, ShardManager, StatusCode,
};
use serde_json::Value;
use tokio::time::{Instant, sleep};

use super::Config;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(15);
/// serenity starts one shard every five seconds.
const START_PATIENCE_PER_SHARD: Duration = Duration::from_secs(30);
const RECONNECT_PATIENCE: Duration = Duration::from_secs(10 * 60);

/// For reactions, and for editing older messages. Commands and buttons need none.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::ADD_REACTIONS);

const REFUSED_TOKEN: &str = "Discord refused the token. Reset it on the Bot page of the developer portal, and put \
                             the new one in DISCORD_TOKEN.";

pub fn client(config: &Config) -> Result<reqwest::Client> {
    let client = reqwest::Client::builder().timeout(REQUEST_TIMEOUT).redirect(reqwest::redirect::Policy::none());
    #[cfg(test)]
    let client = super::faults::only_to_loopback(client);
    Ok(if config.api_url.is_some() { client.no_proxy() } else { client }.build()?)
}

pub fn http(config: &Config, client: &reqwest::Client) -> Http {
    let http = HttpBuilder::new(&config.token).client(client.clone());
    match &config.api_url {
        // serenity's rate limiter ignores the proxy, and would talk to Discord itself.
        Some(url) => http.proxy(url.as_str()).ratelimiter_disabled(true),
        None => http,
    }
    .build()
}

pub fn invite_link(application: ApplicationId) -> String {
    let permissions = PERMISSIONS.bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
    )
}

pub const CHECK_NETWORK: &str = "Check the network, and DISCORD_API_URL if it is set";
pub const CHECK_INSTALL: &str =
    "On the Installation page of the developer portal, check that both Guild Install and User Install are ticked";

/// Says what to do about a failure while `doing` something. `if_refused` is the advice for a plain refusal.
pub fn explain(doing: &str, if_refused: &str, error: &discord::Error) -> anyhow::Error {
    let status = match error {
        discord::Error::Gateway(GatewayError::InvalidAuthentication) => Some(StatusCode::UNAUTHORIZED),
        discord::Error::Http(error) => error.status_code(),
        _ => None,
    };
    let advice = match status {
        Some(StatusCode::UNAUTHORIZED) => return anyhow!(REFUSED_TOKEN),
        Some(StatusCode::TOO_MANY_REQUESTS) => "Wait a few minutes",
        Some(status) if status.is_client_error() => if_refused,
        _ => CHECK_NETWORK,
    };
    anyhow!("Failed {doing}: {}. {advice}, then start again.", error.to_string().trim_end_matches('.'))
}

/// With an endpoint set, Discord sends no interaction over the gateway: the bot would be online but deaf.
pub async fn refuse_http_endpoint(http: &Http) -> Result<()> {
    let application = http.fire::<Value>(Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get)).await;
    if application.is_ok_and(|it| it["interactions_endpoint_url"].as_str().is_some_and(|url| !url.is_empty())) {
        bail!(
            "This application has an Interactions Endpoint URL, so Discord would send its commands there. Clear it on \
             the General Information page of the developer portal, then start again."
        );
    }
    Ok(())
}

pub async fn connected(manager: &ShardManager) -> u32 {
    manager.runners.lock().await.values().map(|it| u32::from(it.stage == ConnectionStage::Connected)).sum()
}

/// Resolves if the gateway stays away while the rest of Discord answers. serenity retries some
/// refusals for ever, and a plain outage is worth waiting out.
pub async fn watchdog(http: &Http, manager: &ShardManager, shards: u32) -> anyhow::Error {
    let mut deadline = Instant::now() + START_PATIENCE_PER_SHARD * shards;
    loop {
        sleep(Duration::from_secs(5)).await;
        if connected(manager).await >= shards || Instant::now() > deadline && http.get_gateway().await.is_err() {
            deadline = Instant::now() + RECONNECT_PATIENCE;
        } else if Instant::now() > deadline {
            return anyhow!(
                "Discord answers, but its gateway does not accept the bot. Check that the network allows WebSocket \
                 connections and read the warnings above, then start again."
            );
        }
    }
}
