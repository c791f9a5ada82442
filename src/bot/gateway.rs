//! Keeps the shards connected, by Discord's table of close codes.
//!
//! serenity's own client can't be made to follow that table: after some codes it spins on the closed socket, and it
//! does not say which code it got. So twilight holds the connections, and serenity reads the events.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use anyhow::{Result, anyhow, ensure};
use backon::{BackoffBuilder, ExponentialBuilder};
use futures_util::StreamExt;
use poise::serenity_prelude::{BotGateway, SessionStartLimit};
use tokio_util::sync::CancellationToken;
use twilight_gateway::{
    CloseFrame, Config, ConfigBuilder, Intents, Message, Shard, ShardId, ShardState, queue::InMemoryQueue,
};

use crate::{
    bot::{connect::REFUSED_TOKEN, shards::ShardRange},
    discord::delivery_error::with_causes,
    limits::RESERVED_LOGINS,
};

const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// What a close code asks for.
enum AfterClose {
    Resume,
    LogInAgain,
    /// Reconnecting would not help. `advice` tells the host what to do.
    Stop {
        advice: &'static str,
    },
}

const fn after_close(code: u16) -> AfterClose {
    match code {
        // Not logged in, a wrong sequence number, or a session that timed out.
        4003 | 4007 | 4009 => AfterClose::LogInAgain,
        4004 => AfterClose::Stop { advice: REFUSED_TOKEN },
        4010 => AfterClose::Stop { advice: "Discord refused the shard. Check SHARDS or unset it, then start again." },
        4011 => AfterClose::Stop {
            advice: "Discord needs more shards for this many servers. Raise the total in SHARDS or unset it, then start again.",
        },
        4012..=4014 => AfterClose::Stop {
            advice: "Discord no longer takes this version's API or intents. Upgrade t2kbot, then start again.",
        },
        _ => AfterClose::Resume,
    }
}

pub struct Gateway {
    config: Config,
    pub shards: ShardRange,
    /// One flag for each shard, starting at `shards.first`.
    connected: Vec<AtomicBool>,
}

impl Gateway {
    /// With `watches_servers`, Discord also says when a server adds or removes the bot, and much else about servers.
    pub fn new(token: &str, gateway_info: &BotGateway, shards: ShardRange, watches_servers: bool) -> Result<Self> {
        let SessionStartLimit { remaining, reset_after, total, max_concurrency, .. } = gateway_info.session_start_limit;
        let less_reserve = |logins: u64| u32::try_from(logins).unwrap_or(u32::MAX).saturating_sub(RESERVED_LOGINS);
        ensure!(
            less_reserve(remaining) >= shards.count(),
            "The bot has nearly used up today's logins, and more would reset its token. Start it again in {} minutes.",
            reset_after.div_ceil(60_000)
        );
        // The queue holds back any login past these until the day is over.
        let logins = InMemoryQueue::new(
            u16::try_from(max_concurrency).unwrap_or(u16::MAX).max(1),
            less_reserve(remaining),
            Duration::from_millis(reset_after),
            less_reserve(total.max(remaining)),
        );
        let url = gateway_info.url.trim_end_matches('/');
        // twilight panics on an address that it can't parse.
        url.parse::<axum::http::Uri>().map_err(|error| anyhow!("Discord's gateway has a bad address: {error}."))?;
        let mut intents = Intents::GUILD_MESSAGE_REACTIONS | Intents::DIRECT_MESSAGE_REACTIONS;
        intents.set(Intents::GUILDS, watches_servers);
        let config = ConfigBuilder::new(token.to_owned(), intents).proxy_url(url.to_owned()).queue(logins).build();
        Ok(Self { config, shards, connected: (0..shards.count()).map(|_| AtomicBool::default()).collect() })
    }

    pub fn connected(&self) -> u32 {
        self.connected.iter().map(|shard| u32::from(shard.load(Ordering::Relaxed))).sum()
    }

    /// Hands one shard's events to `receive`, until it is stopped or Discord says not to come back.
    pub async fn serve(self: Arc<Self>, number: u32, receive: impl Fn(&str), stop: CancellationToken) -> Result<()> {
        let new_session = || Shard::with_config(ShardId::new(number, self.shards.total), self.config.clone());
        let new_pauses = || {
            let later = ExponentialBuilder::new().with_max_delay(LONGEST_PAUSE).without_max_times().build();
            std::iter::once(Duration::ZERO).chain(later)
        };
        let connected = &self.connected[(number - self.shards.first) as usize];
        let mut shard = new_session();
        let mut pauses = new_pauses();
        while let Some(message) = stop.run_until_cancelled(shard.next()).await {
            let is_active = shard.state() == ShardState::Active;
            if is_active != connected.swap(is_active, Ordering::Relaxed) && is_active {
                tracing::info!("shard {number} is connected");
                pauses = new_pauses();
            }
            let code = match message.ok_or_else(|| anyhow!("Discord closed its gateway to the bot for good."))? {
                Ok(Message::Text(event)) => {
                    receive(&event);
                    continue;
                }
                Ok(Message::Close(frame)) => frame.map_or(0, |frame| frame.code),
                Err(error) => {
                    // The error's own message may quote an event, which can hold a token.
                    let cause = std::error::Error::source(&error).map(with_causes).unwrap_or_default();
                    tracing::warn!("shard {number} can't reach or read the gateway: {cause}");
                    continue;
                }
            };
            tracing::info!("shard {number} was disconnected with code {code}");
            match after_close(code) {
                AfterClose::Resume => {}
                AfterClose::LogInAgain => shard = new_session(),
                AfterClose::Stop { advice } => return Err(anyhow!(advice)),
            }
            stop.run_until_cancelled(tokio::time::sleep(pauses.next().unwrap_or(LONGEST_PAUSE))).await;
        }
        // Without this, the bot would seem online for a while.
        if shard.state() == ShardState::Active {
            shard.close(CloseFrame::NORMAL);
            while let Some(Ok(Message::Text(event))) = shard.next().await {
                receive(&event);
            }
        }
        Ok(())
    }
}
