//! One command, press, form or reaction, with all that its handler may use. A handler can't send: it returns a response.

use crate::{
    discord::command_mentions::CommandMentions,
    language::{self, EventLanguages},
};
use std::{
    any::Any,
    collections::BTreeSet,
    ops::{Deref, DerefMut},
    pin::Pin,
    sync::{Arc, OnceLock},
};

use parking_lot::Mutex;
use poise::serenity_prelude::{self as serenity, Attachment};

use super::{
    CommandError, CommandResult,
    backlog::Backlog,
    deliver::{FailedStep, Replacements},
};
use crate::{
    discord::{
        download::Downloader,
        event::DiscordEvent,
        existing::ExistingMessage,
        heavy::{HeavyQueue, QueuePlace},
        permissions::{self, KnownThreads},
        rate_limits::RateLimits,
        sender::Sender,
    },
    engine::unshown::EventTrace,
    files::FileError,
    table::{self, ActionFuture, BoxedAction, Caller, ChannelId, MemberRights, MessageId, Table, Tx},
};

pub type Context<'a> = poise::ApplicationContext<'a, App, CommandError>;

type CallFuture<'f, T> = Pin<Box<dyn Future<Output = Result<T, CommandError>> + Send + 'f>>;

/// What every handler shares.
pub struct App {
    pub table: Arc<Table>,
    /// Discord says who it is before it sends any other event.
    pub bot: OnceLock<serenity::UserId>,
    /// Known once the commands are registered.
    pub mentions: OnceLock<CommandMentions>,
    /// The host's privacy policy.
    pub privacy_url: Option<reqwest::Url>,
    pub(super) rate_limits: RateLimits,
    pub(super) sender: Sender,
    pub(super) backlog: Backlog,
    pub(super) replacements: Replacements,
    heavy: HeavyQueue,
    downloader: Downloader,
    threads: KnownThreads,
}

impl App {
    pub fn new(
        table: Arc<Table>,
        rate_limits: RateLimits,
        sender: Sender,
        downloader: Downloader,
        privacy_url: Option<reqwest::Url>,
    ) -> Self {
        Self {
            table,
            bot: OnceLock::new(),
            mentions: OnceLock::new(),
            privacy_url,
            rate_limits,
            sender,
            backlog: Backlog::default(),
            replacements: Replacements::default(),
            heavy: HeavyQueue::default(),
            downloader,
            threads: KnownThreads::default(),
        }
    }
}

#[derive(Clone)]
pub struct Call<'a> {
    pub app: &'a App,
    pub(super) event: DiscordEvent,
    pub(super) progress: Arc<DeliveryProgress>,
}

/// How far one event has come. All copies of its call share it.
#[derive(Default)]
pub(super) struct DeliveryProgress {
    pub trace: EventTrace,
    /// For the steps that are taken after the event has ended.
    pub languages: EventLanguages,
    pub undelivered: Mutex<Vec<FailedStep>>,
    /// It is held until the answer has gone, which may carry a large file.
    pub queue_place: Mutex<Option<QueuePlace>>,
}

impl Deref for Call<'_> {
    type Target = DiscordEvent;

    fn deref(&self) -> &DiscordEvent {
        &self.event
    }
}

impl DerefMut for Call<'_> {
    fn deref_mut(&mut self) -> &mut DiscordEvent {
        &mut self.event
    }
}

impl<'a> Call<'a> {
    pub(super) fn new(app: &'a App, event: DiscordEvent, trace: EventTrace) -> Self {
        let progress = DeliveryProgress { trace, languages: EventLanguages::current(), ..DeliveryProgress::default() };
        Self { app, event, progress: Arc::new(progress) }
    }

    /// The call that the router made for this command.
    pub async fn of(ctx: Context<'a>) -> Self {
        let app = ctx.framework.user_data;
        match ctx.invocation_data.lock().await.downcast_ref::<(DiscordEvent, Arc<DeliveryProgress>)>().cloned() {
            Some((event, progress)) => Self { app, event, progress },
            None => Self::new(app, DiscordEvent::of_command(ctx.interaction), EventTrace::default()),
        }
    }

    /// Runs the event's own action, and defers the answer if that is slow.
    pub async fn act<'b, T: Send + 'static>(
        &'b self,
        action: impl for<'t> Fn(&'t mut Tx<'b>) -> ActionFuture<'t, T> + Sync,
    ) -> Result<T, CommandError> {
        Ok(table::unboxed(Ok(self.act_boxed(&|tx| table::boxed(action(tx))).await?))?)
    }

    /// Not generic, so that it is compiled once and not for each action.
    fn act_boxed<'b: 'f, 'f>(&'b self, action: BoxedAction<'f, 'b>) -> CallFuture<'f, Box<dyn Any + Send>> {
        Box::pin(async move {
            if self.caller.event.is_some() && self.app.sender.time_left(self).is_zero() {
                self.defer().await?;
            }
            Ok(self.deferring(self.app.table.act_traced(&self.caller, &self.progress.trace, action)).await?)
        })
    }

    /// Fails if Discord has given up on the event, so that nothing is done unseen.
    fn defer(&self) -> CallFuture<'_, ()> {
        Box::pin(async { if self.app.sender.defer(self).await { Ok(()) } else { Err(CommandError::TooLate) } })
    }

    /// Whether the event has stored a change, which the next start would show if the bot crashed now.
    pub fn has_changes(&self) -> bool {
        self.progress.trace.has_changes()
    }

    /// The text with its commands as mentions that can be tapped.
    pub fn with_mentions(&self, text: &str) -> String {
        self.app.mentions.get().map_or_else(|| text.to_owned(), |mentions| mentions.apply(text))
    }

    /// The caller's campaign, for a control on an answer that reads nothing else.
    pub async fn campaign(&self) -> Result<table::CampaignId, CommandError> {
        Ok(self.app.table.act(&self.later().caller, |tx| Box::pin(async { Ok(tx.campaign) })).await?)
    }

    /// Reads the campaign's language, for input that is read before any action. A failure shows in that action.
    pub(super) async fn learn_language(&self) {
        _ = self.deferring(self.app.table.peek(&self.caller, |_| Box::pin(async { Ok(()) }))).await;
    }

    /// The same call, for what follows its own action, whose receipt is already written.
    pub fn later(&self) -> Self {
        let mut later = self.clone();
        later.caller.event = None;
        later.caller.prose = None;
        later
    }

    /// Defers the answer if the work is slow.
    pub async fn deferring<T>(&self, work: impl Future<Output = T>) -> T {
        self.app.sender.deferring(self, work).await
    }

    /// Defers the answer, and runs a job that takes much time or memory once it is its turn.
    pub async fn heavy<T>(&self, job: impl Future<Output = Result<T, CommandError>>) -> Result<T, CommandError> {
        *self.progress.queue_place.lock() = Some(self.app.heavy.join(&self.caller)?);
        self.defer().await?;
        let _turn = self.app.heavy.turn().await;
        job.await
    }

    /// As [`Self::heavy`], for a job that reads or writes a whole campaign.
    pub async fn whole_campaign_job<T>(
        &self,
        job: impl Future<Output = Result<T, CommandError>>,
    ) -> Result<T, CommandError> {
        self.app.rate_limits.check_whole_campaign_job(self.caller.person.id)?;
        self.heavy(job).await
    }

    /// Fetches a file of at most `limit` bytes, and reads it off the async threads. It belongs in a heavy job.
    pub async fn read_file<T: Send + 'static>(
        &self,
        attachment: &Attachment,
        limit: usize,
        read: impl FnOnce(&[u8]) -> Result<T, FileError> + Send + 'static,
    ) -> Result<T, CommandError> {
        let bytes = self.app.downloader.get(attachment, limit).await?;
        self.learn_language().await;
        let _turn = self.app.heavy.turn_to_parse().await;
        Ok(tokio::task::spawn_blocking(language::carry(move || read(&bytes))).await.map_err(CommandError::fault)??)
    }

    /// Asks Discord whether the bot can open this channel. A private thread may be closed whatever its permissions.
    pub async fn bot_can_open_channel(&self) -> Result<bool, CommandError> {
        Ok(self.deferring(self.app.sender.can_open(self)).await?)
    }

    /// Which of these channels the caller can open.
    pub async fn open_channels(
        &self,
        caller: &Caller,
        all: &BTreeSet<ChannelId>,
    ) -> Result<BTreeSet<ChannelId>, CommandError> {
        Ok(permissions::open_channels(&self.app.sender, &self.app.threads, caller, all).await?)
    }

    /// What a member who reacted may do in the server.
    pub async fn member_rights(
        &self,
        member: &serenity::Member,
        server: serenity::GuildId,
    ) -> Result<MemberRights, CommandError> {
        Ok(permissions::member_rights(&self.app.sender, member, server).await?)
    }

    /// One of this channel's messages, if the bot may read it.
    pub async fn fetch(&self, message: MessageId) -> Option<ExistingMessage> {
        self.app.sender.fetch(self, message).await.ok()?
    }

    /// Answers, and brings the stale messages up to date. It is the last thing that a slash command does.
    pub async fn respond(&self, response: impl Into<super::Response>) -> CommandResult {
        super::deliver::deliver(self, response.into().with_prose(self.caller.prose.as_deref())).await
    }
}
