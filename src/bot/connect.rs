//! Reaching Discord, and finding out early why that fails.

use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use poise::serenity_prelude::{
    self as discord, ApplicationId, Http, HttpBuilder, LightMethod, Permissions, Request, Route, StatusCode,
};
use serde_json::Value;
use tokio::time::{Instant, sleep};

use crate::{
    bot::{BotConfig, gateway::Gateway},
    discord::delivery_error::with_causes,
};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(15);
/// Discord admits one shard every five seconds.
pub const START_TIMEOUT_PER_SHARD: Duration = Duration::from_secs(30);
const RECONNECT_TIMEOUT: Duration = Duration::from_secs(10 * 60);

/// Needed for reactions, editing older messages and posting a lost answer. Commands and buttons need no permission.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::ADD_REACTIONS);

pub const REFUSED_TOKEN: &str = "Discord refused the token. Reset it on the Bot page of the developer portal, and put \
                             the new one in DISCORD_TOKEN.";

pub fn client(config: &BotConfig) -> Result<reqwest::Client> {
    let client = reqwest::Client::builder().timeout(REQUEST_TIMEOUT).redirect(reqwest::redirect::Policy::none());
    #[cfg(test)]
    let client = super::faults::only_to_loopback(client);
    Ok(if config.api_url.is_some() { client.no_proxy() } else { client }.build()?)
}

fn builder(config: &BotConfig, client: &reqwest::Client) -> HttpBuilder {
    let http = HttpBuilder::new(&config.token).client(client.clone());
    match &config.api_url {
        // serenity's rate limiter ignores the proxy, and would talk to Discord itself.
        Some(url) => http.proxy(url.as_str()).ratelimiter_disabled(true),
        None => http,
    }
}

pub fn http(config: &BotConfig, client: &reqwest::Client) -> Http {
    builder(config, client).build()
}

pub fn http_without_limiter(config: &BotConfig, client: &reqwest::Client) -> Http {
    builder(config, client).ratelimiter_disabled(true).build()
}

pub fn invite_link(application: ApplicationId) -> String {
    let permissions = PERMISSIONS.bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
    )
}

pub const NO_GATEWAY: &str = "Discord answers, but its gateway does not accept the bot. Check that the network allows \
                              WebSocket connections and read the warnings above, then start again.";
pub const CHECK_NETWORK: &str = "Check the network, and DISCORD_API_URL if it is set";
pub const CHECK_INSTALL: &str =
    "On the Installation page of the developer portal, check that both Guild Install and User Install are ticked";

/// Whether Discord failed, limited us or did not answer, so that the same request may work later.
pub fn is_outage(error: &discord::Error) -> bool {
    let is_passing = |status: StatusCode| status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS;
    matches!(error, discord::Error::Http(error) if error.status_code().is_none_or(is_passing))
}

/// Says what to do about a failure while `doing` something. `if_refused` is the advice for a plain refusal.
pub fn explain(doing: &str, if_refused: &str, error: &discord::Error) -> anyhow::Error {
    let status = match error {
        discord::Error::Http(error) => error.status_code(),
        _ => None,
    };
    let advice = match status {
        Some(StatusCode::UNAUTHORIZED) => return anyhow!(REFUSED_TOKEN),
        Some(StatusCode::TOO_MANY_REQUESTS) => "Wait a few minutes",
        Some(status) if status.is_client_error() => if_refused,
        _ => CHECK_NETWORK,
    };
    anyhow!("Failed {doing}: {}. {advice}, then start again.", with_causes(error))
}

/// With an endpoint set, Discord sends no interaction over the gateway, so the bot would be online but never answer.
pub async fn refuse_http_endpoint(http: &Http) -> Result<()> {
    let application = http.fire::<Value>(Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get)).await;
    if application
        .is_ok_and(|application| application["interactions_endpoint_url"].as_str().is_some_and(|url| !url.is_empty()))
    {
        bail!(
            "This application has an Interactions Endpoint URL, so Discord would send its commands there. Clear it on \
             the General Information page of the developer portal, then start again."
        );
    }
    Ok(())
}

/// Resolves if the gateway stays disconnected while Discord's HTTP API answers. A full outage is waited out.
pub async fn watchdog(http: &Http, gateway: &Gateway) -> anyhow::Error {
    let shards = gateway.shards.count();
    let mut deadline = Instant::now() + START_TIMEOUT_PER_SHARD * shards;
    loop {
        sleep(Duration::from_secs(5)).await;
        if gateway.connected() >= shards || Instant::now() > deadline && http.get_gateway().await.is_err() {
            deadline = Instant::now() + RECONNECT_TIMEOUT;
        } else if Instant::now() > deadline {
            return anyhow!(NO_GATEWAY);
        }
    }
}
