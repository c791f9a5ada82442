//! The running bot: starting, serving and stopping.

mod activity;
pub mod config;
mod connect;
mod dice;

use std::{path::Path, sync::Arc, time::Duration};

pub use activity::Activity;
use anyhow::{Context, Result, anyhow};
pub use config::Config;
use connect::{CHECK_INSTALL, CHECK_NETWORK};
use poise::serenity_prelude::{ClientBuilder, GatewayIntents, Ready};
use tokio::{sync::mpsc, time::timeout};

use crate::{
    commands::{self, App, Downloader, Emoji, Sender},
    store::{SledStore, StoreError},
    table::Table,
};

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
    let store = Arc::new(open_store(&config.data_dir)?);
    let dice = dice::bag(config.loaded_dice.as_deref()).context("LOADED_DICE must name a readable file")?;
    let table = Table::new(store.clone(), dice);
    let web = connect::client(&config)?;
    let (http, interactions) = (connect::http(&config, &web, true), connect::http(&config, &web, false));

    let downloader = Downloader { client: web, only_from: config.api_url.clone() };

    let (fail, mut failed) = mpsc::channel(1);
    let faces_tried = activity.faces_tried.clone();
    let framework = poise::Framework::new(commands::framework_options(), move |ctx, ready: &Ready, framework| {
        Box::pin(async move {
            match poise::builtins::register_globally(ctx, &framework.options().commands).await {
                Ok(()) => online(&ready.user.name, &connect::invite_link(ready.application.id)),
                // Returning an error would leave poise online and deaf.
                Err(error) => {
                    drop(fail.send(connect::explain("registering the commands", CHECK_INSTALL, &error)).await)
                }
            }
            let emoji = Arc::new(Emoji::default());
            let (uploading, http) = (Arc::clone(&emoji), Arc::clone(&ctx.http));
            tokio::spawn(async move { uploading.install(&http, || faces_tried.send_modify(|it| *it = true)).await });
            Ok(App { table, downloader, emoji, sender: Sender::new(Arc::clone(&ctx.http), interactions) })
        })
    });

    let starting = async {
        let reaching = |error| connect::explain("reaching Discord", CHECK_NETWORK, &error);
        let gateway = http.get_bot_gateway().await.map_err(reaching)?;
        let logins = &gateway.session_start_limit;
        anyhow::ensure!(
            logins.remaining >= gateway.shards.into(),
            "The bot has used up today's logins, and more would reset its token. Start it again in {} minutes.",
            logins.reset_after.div_ceil(60_000)
        );
        connect::refuse_http_endpoint(&http).await?;
        let intents = GatewayIntents::GUILD_MESSAGE_REACTIONS | GatewayIntents::DIRECT_MESSAGE_REACTIONS;
        let builder =
            ClientBuilder::new_with_http(http, intents).framework(activity::Counted(framework, activity.clone()));
        let client = builder.await.map_err(reaching)?;
        // serenity falls back to Discord's own gateway if its look-up fails, even under an override.
        *client.ws_url.lock().await = gateway.url;
        anyhow::Ok((client, gateway.shards.max(1)))
    };
    let (mut client, shards) = tokio::select! {
        started = starting => started?,
        () = &mut stop => return Ok(()),
    };

    let (http, manager) = (Arc::clone(&client.http), Arc::clone(&client.shard_manager));
    let outcome = tokio::select! {
        // The gateway is already gone, and asking it to close would only wait.
        ended = client.start_shards(shards) => return ended.map_err(|error| connect::explain("connecting to the gateway", CHECK_NETWORK, &error)),
        Some(error) = failed.recv() => Err(error),
        error = connect::watchdog(&http, &manager, shards) => Err(error),
        cause = store.failed() => Err(anyhow!(
            "The data can't be saved ({cause}). Free some space in {} or mend its disk, then start again.",
            config.data_dir.display()
        )),
        () = stop => Ok(()),
    };
    let _ = timeout(GRACE, manager.shutdown_all()).await;
    let _ = timeout(GRACE, activity.idle()).await;
    outcome
}

fn open_store(data_dir: &Path) -> Result<SledStore> {
    let folder = data_dir.display();
    SledStore::open(&data_dir.join("db")).map_err(|error| match error {
        StoreError::Locked => anyhow!("Another t2kbot is using {folder}. Stop it, or set DATA_DIR to another folder."),
        StoreError::Newer => {
            anyhow!("The data in {folder} is from a newer t2kbot. Upgrade, or set DATA_DIR to another folder.")
        }
        other => anyhow!(
            "The data folder {folder} can't be used ({other}). Set DATA_DIR to a folder this user may write to."
        ),
    })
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
