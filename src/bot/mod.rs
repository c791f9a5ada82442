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
pub mod live_backup;
mod register;
mod removals;
mod shards;

use crate::discord::command_mentions::CommandMentions;
use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, anyhow};
use backon::{ExponentialBuilder, Retryable};
use poise::{builtins::create_application_commands, serenity_prelude::Http};
use tokio::{net::TcpListener, task::JoinSet, time::timeout};
use tokio_util::sync::CancellationToken;

use self::{connect::CHECK_NETWORK, events::EventDispatcher, gateway::Gateway, shards::ShardRange};
use crate::{
    commands::{
        base::{App, catch_up},
        by_post,
    },
    discord::{download::Downloader, emoji::AppEmoji, incoming::BotIdentity, rate_limits::RateLimits, sender::Sender},
    picture::face::DieFace,
    store::Database,
};

pub use activity::EventTracker;
pub use config::BotConfig;

/// How long each step of the shutdown may take.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

/// Serves until `stop` resolves. `online` gets the bot's name and invite link once it can answer.
pub async fn serve(
    config: BotConfig,
    activity: EventTracker,
    online: impl FnOnce(&str, &str) + Send + Sync + 'static,
    stop: impl Future<Output = ()>,
) -> Result<()> {
    let mut stop = std::pin::pin!(stop);
    let database = config.data.open().await?;
    let health_port = match config.health_address {
        Some(address) => Some(TcpListener::bind(address).await.context("HEALTH_ADDRESS can't be listened on")?),
        None => None,
    };
    let dice = dice::factory(config.loaded_dice.as_deref()).context("LOADED_DICE must name a readable file")?;
    let table = Arc::new(config.data.table(&database, dice));
    config.data.finish_pending_work(&table).await?;
    let web = connect::client(&config)?;
    let http = connect::http(&config, &web);
    let emoji = Arc::new(AppEmoji::default());
    let sender = Sender::new(connect::http(&config, &web), web.clone(), Arc::clone(&emoji));

    let downloader = Downloader { client: web.clone(), only_from: config.api_url.clone() };

    let app = Arc::new(App::new(
        Arc::clone(&table),
        RateLimits::new(config.rate_limit),
        sender,
        downloader,
        config.privacy_url.clone(),
    ));

    let starting = async {
        let reaching = |error| connect::explain("reaching Discord", CHECK_NETWORK, &error);
        let gateway_info = (|| http.get_bot_gateway())
            .retry(ExponentialBuilder::new())
            .when(connect::is_outage)
            .await
            .map_err(reaching)?;
        let shards = config.shards.unwrap_or(ShardRange::all(gateway_info.shards));
        if shards.total < gateway_info.shards {
            tracing::warn!("Discord now advises {} shards, and SHARDS has {}", gateway_info.shards, shards.total);
        }
        let gateway = Gateway::new(&config.token, &gateway_info, shards, config.erase_removed_after.is_some())?;
        connect::refuse_http_endpoint(&http).await?;
        let unlimited = Arc::new(connect::http_without_limiter(&config, &web));
        let dispatcher =
            (|| EventDispatcher::new(Arc::clone(&app), Arc::clone(&unlimited), &gateway_info.url, activity.clone()))
                .retry(ExponentialBuilder::new());
        let dispatcher = timeout(connect::START_TIMEOUT_PER_SHARD, dispatcher).await.context(connect::NO_GATEWAY)?;
        let dispatcher =
            dispatcher.map_err(|error| connect::explain("connecting to the gateway", CHECK_NETWORK, &error))?;
        anyhow::Ok((Arc::new(gateway), Arc::new(dispatcher)))
    };
    let (gateway, dispatcher) = tokio::select! {
        started = starting => started?,
        () = &mut stop => return Ok(()),
    };

    let shards = gateway.shards;
    let mut background_tasks = JoinSet::new();
    if let Some(after) = config.erase_removed_after.filter(|_| shards.first == 0) {
        background_tasks.spawn(removals::run(Arc::clone(&table), connect::http(&config, &web), after));
    }
    let data = Arc::new(config.data);
    if matches!(database, Database::Sled(_)) {
        background_tasks.spawn(live_backup::serve(data.folder.clone(), database.store()));
    }
    if let Some(port) = health_port {
        background_tasks.spawn(health::serve(
            port,
            health::HealthTargets { store: database.store(), gateway: Arc::clone(&gateway) },
        ));
    }
    // Only one of the processes that share a database runs the daily upkeep.
    if shards.first == 0 {
        background_tasks.spawn(daily::run(Arc::clone(&data), database.clone(), Arc::clone(&table)));
    }
    background_tasks.spawn(async move { table.watch_growth().await });
    background_tasks.spawn(catch_up::run(Arc::clone(&app)));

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
    _ = timeout(SHUTDOWN_TIMEOUT, connections.join_all()).await;
    _ = timeout(SHUTDOWN_TIMEOUT, activity.idle()).await;
    _ = timeout(SHUTDOWN_TIMEOUT, app.table.delete_shown_reminders()).await;
    outcome
}

/// How long catching up waits for the die faces. An outage of their routes must not hold it up for longer.
const WAIT_FOR_FACES: Duration = Duration::from_secs(10);

/// Registers the commands and uploads the die faces, while it shows what the last start left unshown. From then on,
/// it sends the reminders.
async fn once_connected(
    dispatcher: &EventDispatcher,
    shards: ShardRange,
    http: &Http,
    emoji: &AppEmoji,
    activity: &EventTracker,
    online: impl FnOnce(&str, &str),
) -> Result<()> {
    let identity = dispatcher.identity.subscribe().wait_for(Option::is_some).await?.clone();
    let BotIdentity { user, application } = identity.context("Discord did not say who the bot is")?;
    http.set_application_id(application.id);
    let setting_up = async {
        let registered =
            register::commands(http, application.id, &create_application_commands(&dispatcher.options.commands))
                .await?;
        dispatcher.app.mentions.get_or_init(|| CommandMentions::new(&registered));
        online(&user.username, &connect::invite_link(application.id));
        let faces = Vec::from_iter(DieFace::all().map(|face| (face.name(), face)));
        emoji.install(http, &faces, |face| Ok(face.png()?), || _ = activity.faces_tried.send_replace(true)).await;
        Ok(())
    };
    let catching_up = async {
        // A roll that is redrawn before the die faces are known would lose them.
        _ = timeout(WAIT_FOR_FACES, activity.faces_tried.subscribe().wait_for(|&tried| tried)).await;
        catch_up::after_restart(&dispatcher.app, |caller| shards.covers(caller.scope)).await;
        by_post::reminders::run(&dispatcher.app, |caller| shards.covers(caller.scope)).await;
        Ok(())
    };
    tokio::try_join!(setting_up, catching_up).map(drop)
}

/// Listens from this call on, and resolves on SIGTERM or Ctrl-C.
#[cfg(unix)]
pub fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {} }
    })
}

/// Resolves on Ctrl-C.
#[cfg(not(unix))]
pub fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
