//! One command, press, form or reaction, with all that its handler may use. A handler can't send: it returns a response.

use std::{
    collections::BTreeSet,
    ops::{Deref, DerefMut},
    pin::Pin,
    sync::{Arc, OnceLock},
};

use parking_lot::Mutex;
use poise::serenity_prelude::{self as serenity, Attachment};

use super::{Done, Failure, backlog::Backlog, deliver::Retry};
use crate::{
    discord::{
        download::Downloader,
        event::Event,
        existing::ExistingMessage,
        heavy::{HeavyQueue, QueuePlace},
        pace::Pace,
        permissions::{self, KnownThreads},
        sender::Sender,
    },
    engine::unshown::Trace,
    files::BadFile,
    table::{Action, ChannelId, MessageId, Seat, Standing, Table, Tx},
};

pub type Context<'a> = poise::ApplicationContext<'a, App, Failure>;

/// What every handler shares.
pub struct App {
    pub table: Arc<Table>,
    /// Discord says who it is before it sends any other event.
    pub bot: OnceLock<serenity::UserId>,
    pub(super) pace: Pace,
    pub(super) sender: Sender,
    pub(super) backlog: Backlog,
    heavy: HeavyQueue,
    downloader: Downloader,
    threads: KnownThreads,
}

impl App {
    pub fn new(table: Arc<Table>, pace: Pace, sender: Sender, downloader: Downloader) -> Self {
        Self {
            table,
            bot: OnceLock::new(),
            pace,
            sender,
            backlog: Backlog::default(),
            heavy: HeavyQueue::default(),
            downloader,
            threads: KnownThreads::default(),
        }
    }
}

#[derive(Clone)]
pub struct Call<'a> {
    pub app: &'a App,
    pub(super) event: Event,
    pub(super) progress: Arc<Progress>,
}

/// How far one event has come. All copies of its call share it.
#[derive(Default)]
pub(super) struct Progress {
    pub trace: Trace,
    pub undelivered: Mutex<Vec<Retry>>,
    /// It is held until the answer has gone, which may carry a large file.
    pub queue_place: Mutex<Option<QueuePlace>>,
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
    pub(super) fn new(app: &'a App, event: Event, trace: Trace) -> Self {
        Self { app, event, progress: Arc::new(Progress { trace, ..Progress::default() }) }
    }

    /// The call that the router made for this command.
    pub async fn of(ctx: Context<'a>) -> Self {
        let app = ctx.framework.user_data;
        match ctx.invocation_data.lock().await.downcast_ref::<(Event, Arc<Progress>)>().cloned() {
            Some((event, progress)) => Self { app, event, progress },
            None => Self::new(app, Event::of_command(ctx.interaction), Trace::default()),
        }
    }

    /// Runs the event's own action, and defers the answer if that is slow.
    pub async fn act<'b, T: Send + 'static>(
        &'b self,
        action: impl for<'t> Fn(&'t mut Tx<'b>) -> Action<'t, T> + Sync,
    ) -> Result<T, Failure> {
        if self.seat.event.is_some() && self.app.sender.time_left(self).is_zero() {
            self.defer().await?;
        }
        Ok(self.deferring(self.app.table.act_traced(&self.seat, &self.progress.trace, action)).await?)
    }

    /// Fails if Discord has given up on the event, so that nothing is done unseen.
    fn defer(&self) -> Pin<Box<dyn Future<Output = Done> + Send + '_>> {
        Box::pin(async { if self.app.sender.defer(self).await { Ok(()) } else { Err(Failure::TooLate) } })
    }

    /// The same call, for what follows its own action, whose receipt is already written.
    pub fn later(&self) -> Self {
        let mut later = self.clone();
        later.seat.event = None;
        later
    }

    /// Defers the answer if the work is slow.
    pub async fn deferring<T>(&self, work: impl Future<Output = T>) -> T {
        self.app.sender.deferring(self, work).await
    }

    /// Defers the answer, and runs a job that takes much time or memory once it is its turn.
    pub async fn heavy<T>(&self, job: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
        *self.progress.queue_place.lock() = Some(self.app.heavy.join(&self.seat)?);
        self.defer().await?;
        let _turn = self.app.heavy.turn().await;
        job.await
    }

    /// As [`Self::heavy`], for a job that reads or writes a whole campaign.
    pub async fn whole_campaign_job<T>(&self, job: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
        self.app.pace.check_whole_campaign_job(self.seat.who.id)?;
        self.heavy(job).await
    }

    /// Fetches a file of at most `limit` bytes, and reads it off the async threads. It belongs in a heavy job.
    pub async fn read_file<T: Send + 'static>(
        &self,
        attachment: &Attachment,
        limit: usize,
        read: impl FnOnce(&[u8]) -> Result<T, BadFile> + Send + 'static,
    ) -> Result<T, Failure> {
        let bytes = self.app.downloader.get(attachment, limit).await?;
        Ok(tokio::task::spawn_blocking(move || read(&bytes)).await.map_err(Failure::fault)??)
    }

    /// Asks Discord whether the bot can open this channel. A private thread may be closed whatever its permissions.
    pub async fn bot_can_open_channel(&self) -> Result<bool, Failure> {
        Ok(self.deferring(self.app.sender.can_open(self)).await?)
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
    pub async fn fetch(&self, message: MessageId) -> Option<ExistingMessage> {
        self.app.sender.fetch(self, message).await.ok()?
    }

    /// Answers, and brings the stale messages up to date. It is the last thing that a slash command does.
    pub async fn respond(&self, response: impl Into<super::Response>) -> Done {
        super::deliver::deliver(self, response.into()).await
    }
}
