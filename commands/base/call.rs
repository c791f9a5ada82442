//! One command, press, form or reaction, with all that its handler may use. A handler can't send: it returns a response.

use std::{
    collections::BTreeSet,
    ops::{Deref, DerefMut},
    sync::Arc,
    time::Duration,
};

use poise::serenity_prelude::{self as serenity, Attachment};

use super::Failure;
use crate::{
    discord::{
        download::Downloader,
        event::Event,
        pace::Pace,
        permissions::{self, KnownThreads},
        sender::Sender,
    },
    files::{self, BadFile},
    table::{Action, ChannelId, MessageId, Seat, Standing, Table, Tx},
};

/// Discord allows three seconds for the first answer.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

pub type Context<'a> = poise::ApplicationContext<'a, App, Failure>;

/// What every handler shares.
pub struct App {
    pub table: Arc<Table>,
    pub(super) bot: serenity::UserId,
    pub(super) pace: Pace,
    pub(super) sender: Sender,
    downloader: Downloader,
    threads: KnownThreads,
}

impl App {
    pub fn new(table: Arc<Table>, bot: serenity::UserId, pace: Pace, sender: Sender, downloader: Downloader) -> Self {
        Self { table, bot, pace, sender, downloader, threads: KnownThreads::default() }
    }
}

pub struct Call<'a> {
    pub app: &'a App,
    pub(super) event: Event,
}

impl Deref for Call<'_> {
    type Target = Event;

    fn deref(&self) -> &Event {
        &self.event
    }
}

impl DerefMut for Call<'_> {
    fn deref_mut(&mut self) -> &mut Event {
        &mut self.event
    }
}

impl<'a> Call<'a> {
    /// A command and its error handler share one exchange, so that it is acknowledged once.
    pub async fn of(ctx: Context<'a>) -> Self {
        let mut event = Event::of_command(ctx.interaction);
        let mut shared = ctx.invocation_data.lock().await;
        match shared.downcast_ref::<Event>() {
            Some(first) => event.share_exchange(first),
            None => *shared = Box::new(event.clone()),
        }
        Self { app: ctx.framework.user_data, event }
    }

    /// Runs the event's own action, and defers the answer if that is slow.
    pub async fn act<'b, T: Send + 'static>(
        &'b self,
        action: impl for<'t> Fn(&'t mut Tx<'b>) -> Action<'t, T> + Sync,
    ) -> Result<T, Failure> {
        Ok(self.deferring(self.app.table.act(&self.seat, action)).await?)
    }

    /// The same call, for what follows its own action, whose receipt is already written.
    pub fn later(&self) -> Self {
        let mut event = self.event.clone();
        event.seat.event = None;
        Self { app: self.app, event }
    }

    /// Defers the answer if the work is slow.
    pub async fn deferring<T>(&self, work: impl Future<Output = T>) -> T {
        let mut work = std::pin::pin!(work);
        match tokio::time::timeout(DEFER_AFTER.saturating_sub(self.age()), &mut work).await {
            Ok(done) => done,
            Err(_) => tokio::join!(work, Box::pin(self.app.sender.defer(self))).0,
        }
    }

    /// Runs a job that reads or writes a whole campaign, once it is its turn.
    pub async fn heavy<T>(&self, job: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
        self.deferring(self.app.pace.heavy(self.seat.who.id, job)).await?
    }

    /// Fetches a file and reads it off the async threads, deferring the answer if that is slow.
    pub async fn read_file<T: Send + 'static>(
        &self,
        attachment: &Attachment,
        read: impl FnOnce(&[u8]) -> Result<T, BadFile> + Send + 'static,
    ) -> Result<T, Failure> {
        self.read_file_within(files::MAX_BYTES, attachment, read).await
    }

    pub async fn read_file_within<T: Send + 'static>(
        &self,
        limit: usize,
        attachment: &Attachment,
        read: impl FnOnce(&[u8]) -> Result<T, BadFile> + Send + 'static,
    ) -> Result<T, Failure> {
        self.deferring(async {
            let bytes = self.app.downloader.get(attachment, limit).await?;
            Ok(tokio::task::spawn_blocking(move || read(&bytes)).await.map_err(Failure::fault)??)
        })
        .await
    }

    /// Those of the channels that the seat can open.
    pub async fn open_channels(&self, seat: &Seat, all: &BTreeSet<ChannelId>) -> Result<BTreeSet<ChannelId>, Failure> {
        Ok(permissions::open_channels(&self.app.sender, &self.app.threads, seat, all).await?)
    }

    /// What a member who reacted may do in the server.
    pub async fn standing_of(&self, member: &serenity::Member, server: serenity::GuildId) -> Result<Standing, Failure> {
        Ok(permissions::standing_of(&self.app.sender, member, server).await?)
    }

    /// One of this channel's messages, if the bot may read it.
    pub async fn fetch(&self, message: MessageId) -> Option<serenity::Message> {
        self.app.sender.fetch(self, message).await
    }

    /// Answers, and brings the stale messages up to date. It is the last thing that a slash command does.
    pub async fn respond(&self, response: impl Into<super::Response>) -> super::Done {
        super::refresh::deliver(self, response.into()).await
    }
}
