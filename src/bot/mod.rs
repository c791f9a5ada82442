//! The running bot: starting, serving and stopping.

mod activity;
pub mod config;
mod connect;
pub mod daily;
mod data;
pub mod dice;
#[cfg(test)]
mod faults;
mod health;
mod shards;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, anyhow};
use poise::{
    builtins::create_application_commands,
    serenity_prelude::{ClientBuilder, Command, GatewayIntents, Ready},
};
use tokio::{net::TcpListener, sync::mpsc, task::JoinSet, time::timeout};

use self::{
    connect::{CHECK_INSTALL, CHECK_NETWORK},
    shards::Shards,
};
use crate::{
    commands::base::{
        App,
        router::{self, Paced},
    },
    discord::{download::Downloader, emoji::Emoji, pace::Pace, sender::Sender},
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

    let downloader = Downloader { client: web, only_from: config.api_url.clone() };

    let (fail, mut failed) = mpsc::channel(1);
    let (faces_tried, played, pace) = (activity.faces_tried.clone(), Arc::clone(&table), Pace::new(config.rate_limit));
    let framework = poise::Framework::new(router::framework_options(), move |ctx, ready: &Ready, framework| {
        Box::pin(async move {
            let commands = create_application_commands(&framework.options().commands);
            let http = Arc::clone(&ctx.http);
            let ready = ready.clone();
            let bot = ready.user.id;
            // Discord may hold this up for hours, and meanwhile the last start's commands still work.
            tokio::spawn(async move {
                match Command::set_global_commands(&http, commands).await {
                    Ok(_) => online(&ready.user.name, &connect::invite_link(ready.application.id)),
                    Err(error) => {
                        return drop(
                            fail.send(connect::explain("registering the commands", CHECK_INSTALL, &error)).await,
                        );
                    }
                }
                let faces = Vec::from_iter(Face::all().map(|face| (face.name(), face)));
                emoji.install(&http, &faces, |face| Ok(face.png()?), || faces_tried.send_modify(|it| *it = true)).await;
            });
            Ok(App::new(played, bot, pace, sender, downloader))
        })
    });

    let starting = async {
        let reaching = |error| connect::explain("reaching Discord", CHECK_NETWORK, &error);
        let gateway = http.get_bot_gateway().await.map_err(reaching)?;
        let (logins, shards) = (&gateway.session_start_limit, config.shards.unwrap_or(Shards::all(gateway.shards)));
        if shards.total < gateway.shards {
            tracing::warn!("Discord now advises {} shards, and SHARDS has {}", gateway.shards, shards.total);
        }
        anyhow::ensure!(
            logins.remaining >= shards.count().into(),
            "The bot has used up today's logins, and more would reset its token. Start it again in {} minutes.",
            logins.reset_after.div_ceil(60_000)
        );
        connect::refuse_http_endpoint(&http).await?;
        let intents = GatewayIntents::GUILD_MESSAGE_REACTIONS | GatewayIntents::DIRECT_MESSAGE_REACTIONS;
        let builder = ClientBuilder::new_with_http(http, intents)
            .framework(activity::Counted(Paced(framework), activity.clone()));
        let client = builder.await.map_err(reaching)?;
        // serenity falls back to Discord's own gateway if its look-up fails, even under an override.
        *client.ws_url.lock().await = gateway.url;
        anyhow::Ok((client, shards))
    };
    let (mut client, shards) = tokio::select! {
        started = starting => started?,
        () = &mut stop => return Ok(()),
    };

    let (http, manager) = (Arc::clone(&client.http), Arc::clone(&client.shard_manager));
    let (data, mut chores) = (Arc::new(config.data), JoinSet::new());
    if let Some(port) = health_port {
        let watched =
            health::Watched { store: database.store(), manager: Arc::clone(&manager), shards: shards.count() };
        chores.spawn(health::serve(port, watched));
    }
    // Of the processes that share a database, one is enough.
    if shards.first == 0 {
        chores.spawn(daily::run(Arc::clone(&data), database.clone(), Arc::clone(&table)));
    }
    chores.spawn(async move { table.watch_growth().await });

    let outcome = tokio::select! {
        // serenity takes the range's end as its last shard. Once this ends, asking it to close would only wait.
        ended = client.start_shard_range(shards.first..shards.last, shards.total) => return ended.map_err(|error| connect::explain("connecting to the gateway", CHECK_NETWORK, &error)),
        Some(error) = failed.recv() => Err(error),
        error = connect::watchdog(&http, &manager, shards.count()) => Err(error),
        cause = database.failed() => Err(anyhow!(
            "The data can't be saved ({cause}). Free some space in {} or mend its disk, then start again.",
            data.describe()
        )),
        () = stop => Ok(()),
    };
    let _ = timeout(GRACE, manager.shutdown_all()).await;
    let _ = timeout(GRACE, activity.idle()).await;
    outcome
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
