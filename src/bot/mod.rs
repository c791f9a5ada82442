//! The running bot: starting, serving and stopping.

mod activity;
pub mod config;
mod connect;
pub mod daily;
mod data;
pub mod dice;
mod events;
#[cfg(test)]
mod faults;
mod gateway;
mod health;
mod register;
mod shards;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, anyhow};
use backon::{ExponentialBuilder, Retryable};
use futures_util::FutureExt;
use poise::{builtins::create_application_commands, serenity_prelude::Http};
use tokio::{net::TcpListener, task::JoinSet, time::timeout};
use tokio_util::sync::CancellationToken;

use self::{connect::CHECK_NETWORK, events::Dispatcher, gateway::Gateway, shards::Shards};
use crate::{
    commands::base::{App, catch_up},
    discord::{download::Downloader, emoji::Emoji, incoming::Identity, pace::Pace, sender::Sender},
    picture::face::Face,
};

pub use activity::Activity;
pub use config::Config;

/// How long shutdown waits for each of the gateway and the work in hand.
const GRACE: Duration = Duration::from_secs(5);

/// Serves until `stop` resolves. `online` gets the bot's name and invite link once it can answer.
pub async fn serve(
    config: Config,
    activity: Activity,
    online: impl FnOnce(&str, &str) + Send + Sync + 'static,
    stop: impl Future<Output = ()>,
) -> Result<()> {
    let mut stop = std::pin::pin!(stop);
    let database = config.data.open().await?;
    let health_port = match config.health_address {
        Some(address) => Some(TcpListener::bind(address).await.context("HEALTH_ADDRESS can't be listened on")?),
        None => None,
    };
    let dice = dice::bag(config.loaded_dice.as_deref()).context("LOADED_DICE must name a readable file")?;
    let table = Arc::new(config.data.table(&database, dice));
    config.data.catch_up(&table).await?;
    let web = connect::client(&config)?;
    let http = connect::http(&config, &web);
    let emoji = Arc::new(Emoji::default());
    let sender = Sender::new(connect::http(&config, &web), web.clone(), Arc::clone(&emoji));

    let downloader = Downloader { client: web.clone(), only_from: config.api_url.clone() };

    let app = Arc::new(App::new(Arc::clone(&table), Pace::new(config.rate_limit), sender, downloader));

    let starting = async {
        let reaching = |error| connect::explain("reaching Discord", CHECK_NETWORK, &error);
        let offer = http.get_bot_gateway().await.map_err(reaching)?;
        let shards = config.shards.unwrap_or(Shards::all(offer.shards));
        if shards.total < offer.shards {
            tracing::warn!("Discord now advises {} shards, and SHARDS has {}", offer.shards, shards.total);
        }
        let gateway = Gateway::new(&config.token, &offer, shards)?;
        connect::refuse_http_endpoint(&http).await?;
        let unlimited = Arc::new(connect::http_without_limiter(&config, &web));
        let dispatcher = (|| Dispatcher::new(Arc::clone(&app), Arc::clone(&unlimited), &offer.url, activity.clone()))
            .retry(ExponentialBuilder::new());
        let dispatcher = timeout(connect::START_PATIENCE_PER_SHARD, dispatcher).await.context(connect::NO_GATEWAY)?;
        let dispatcher =
            dispatcher.map_err(|error| connect::explain("connecting to the gateway", CHECK_NETWORK, &error))?;
        anyhow::Ok((Arc::new(gateway), Arc::new(dispatcher)))
    };
    let (gateway, dispatcher) = tokio::select! {
        started = starting => started?,
        () = &mut stop => return Ok(()),
    };

    let shards = gateway.shards;
    let data = Arc::new(config.data);
    let mut chores = JoinSet::new();
    if let Some(port) = health_port {
        chores.spawn(health::serve(port, health::Watched { store: database.store(), gateway: Arc::clone(&gateway) }));
    }
    // Of the processes that share a database, one is enough.
    if shards.first == 0 {
        chores.spawn(daily::run(Arc::clone(&data), database.clone(), Arc::clone(&table)));
    }
    chores.spawn(async move { table.watch_growth().await });
    chores.spawn(catch_up::run(Arc::clone(&app)));

    let closing = CancellationToken::new();
    let mut connections = JoinSet::new();
    for number in shards.first..=shards.last {
        let dispatcher = Arc::clone(&dispatcher);
        connections.spawn(Arc::clone(&gateway).serve(number, move |event| dispatcher.receive(event), closing.clone()));
    }
    let outcome = tokio::select! {
        Some(ended) = connections.join_next() => ended?,
        Err(error) = once_connected(&dispatcher, shards, &http, &emoji, &activity, online) => Err(error),
        error = connect::watchdog(&http, &gateway) => Err(error),
        cause = database.failed() => Err(anyhow!(
            "The data can't be saved ({cause}). Free some space in {} or mend its disk, then start again.",
            data.describe()
        )),
        () = stop => Ok(()),
    };
    closing.cancel();
    _ = timeout(GRACE, connections.join_all()).await;
    _ = timeout(GRACE, activity.idle()).await;
    _ = timeout(GRACE, app.table.delete_shown_reminders()).await;
    outcome
}

/// Registers the commands and uploads the die faces, while it shows what the last start left unshown.
async fn once_connected(
    dispatcher: &Dispatcher,
    shards: Shards,
    http: &Http,
    emoji: &Emoji,
    activity: &Activity,
    online: impl FnOnce(&str, &str),
) -> Result<()> {
    let identity = dispatcher.identity.subscribe().wait_for(Option::is_some).await?.clone();
    let Identity { user, application } = identity.context("Discord did not say who the bot is")?;
    http.set_application_id(application.id);
    let setting_up = async {
        register::commands(http, application.id, &create_application_commands(&dispatcher.options.commands)).await?;
        online(&user.username, &connect::invite_link(application.id));
        let faces = Vec::from_iter(Face::all().map(|face| (face.name(), face)));
        emoji.install(http, &faces, |face| Ok(face.png()?), || _ = activity.faces_tried.send_replace(true)).await;
        Ok(())
    };
    let catching_up = catch_up::after_restart(&dispatcher.app, |seat| shards.serve(seat.scope)).map(Ok);
    tokio::try_join!(setting_up, catching_up).map(drop)
}

/// Listens from this call on, and resolves on SIGTERM or Ctrl-C.
#[cfg(unix)]
pub fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {} }
    })
}

/// Resolves on Ctrl-C.
#[cfg(not(unix))]
pub fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
