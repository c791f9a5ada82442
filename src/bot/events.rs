//! Hands each of the gateway's events to the router, in a task of its own.

use std::sync::Arc;

use poise::serenity_prelude::{
    self as serenity, GatewayIntents, Http, Shard, ShardId, ShardInfo, ShardManager, ShardManagerOptions,
    ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::sync::{Mutex, watch};

use super::EventTracker;
use crate::{
    commands::base::{App, CommandError, router},
    discord::incoming::{self, BotIdentity, GatewayEvent},
    language::EventLanguages,
    table::{UnixMicros, privacy::removals},
};

pub struct EventDispatcher {
    pub app: Arc<App>,
    pub options: poise::FrameworkOptions<App, CommandError>,
    /// Set once a shard has connected.
    pub identity: watch::Sender<Option<BotIdentity>>,
    context: serenity::Context,
    manager: Arc<ShardManager>,
    activity: EventTracker,
}

impl EventDispatcher {
    /// poise needs a context of serenity's, which only a connected shard can make. This one never logs in or runs.
    /// poise answers autocomplete through `http`, which must have no rate limiter: that keeps a bucket for each answer.
    pub async fn new(
        app: Arc<App>,
        http: Arc<Http>,
        gateway_url: &str,
        activity: EventTracker,
    ) -> serenity::Result<Self> {
        let ws_url = Arc::new(Mutex::new(gateway_url.to_owned()));
        let intents = GatewayIntents::empty();
        let shard = Shard::new(Arc::clone(&ws_url), "", ShardInfo { id: ShardId(0), total: 1 }, intents, None).await?;
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Arc::default(),
            shard_index: 0,
            shard_init: 0,
            shard_total: 1,
            ws_url,
            http: Arc::clone(&http),
            intents,
            presence: None,
        });
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: None,
            manager: Arc::clone(&manager),
            shard,
            http: Arc::clone(&http),
        });
        let shard = ShardMessenger::new(&runner);
        let context = serenity::Context { data: Arc::default(), shard, shard_id: ShardId(0), http };
        Ok(Self {
            app,
            options: router::framework_options(),
            identity: watch::Sender::new(None),
            context,
            manager,
            activity,
        })
    }

    pub fn receive(self: &Arc<Self>, frame: &str) {
        let dispatcher = Arc::clone(self);
        match incoming::read(frame) {
            None => {}
            Some(GatewayEvent::Ready(identity)) => {
                self.app.bot.get_or_init(|| identity.user.id);
                self.identity.send_replace(Some(identity));
            }
            Some(GatewayEvent::Interaction(interaction, languages)) => self.activity.spawn(async move {
                let framework = router::Framework {
                    serenity_context: &dispatcher.context,
                    bot_id: dispatcher.app.bot.get().copied().unwrap_or_default(),
                    options: &dispatcher.options,
                    user_data: &dispatcher.app,
                    shard_manager: &dispatcher.manager,
                };
                languages.apply_to(router::route_interaction(framework, &interaction)).await;
            }),
            Some(GatewayEvent::Reaction(reaction)) => {
                let routing = async move { router::route_reaction(&dispatcher.app, &reaction).await };
                self.activity.spawn(EventLanguages::default().apply_to(routing));
            }
            Some(GatewayEvent::Server { id, has_bot }) => self.activity.spawn(async move {
                let removed = (!has_bot).then(UnixMicros::now);
                let recorded = removals::record(&dispatcher.app.table, id, removed).await;
                _ = recorded.inspect_err(|error| tracing::error!("recording whether server {id} has the bot: {error}"));
            }),
            Some(GatewayEvent::Unreadable(interaction, languages)) => {
                let answering = async move { router::answer_unreadable(&dispatcher.app, &interaction).await };
                self.activity.spawn(languages.apply_to(answering));
            }
        }
    }
}
