//! Running one action at the table. Everything that a player can do is a function of a [`Tx`].

pub mod name;
pub mod settings;

use std::{
    any::Any,
    fmt::Display,
    ops::{Deref, DerefMut},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use crate::{
    engine::{self, ATTEMPTS, Engine, record::Record, unshown::Trace},
    rules::{dice::Dice, notation::Visibility},
    store::StoreError,
    table::{AccessRefusal, Action, ChannelId, DmKind, Referee, Result, Seat, Settings, UserId},
};

/// The kind of record that a channel's fight is.
pub const FIGHT_KIND: &str = "fight";

/// Makes the dice for one action.
pub type DiceBag = Arc<dyn Fn() -> Box<dyn Dice + Send + Sync> + Send + Sync>;

/// With its result boxed, so that one copy of the code runs every action.
type AnyAction<'f, 'a> = &'f (dyn for<'t> Fn(&'t mut Tx<'a>) -> Action<'t, Box<dyn Any + Send>> + Sync);

pub struct Table {
    engine: Engine,
    dice: DiceBag,
    /// The folder in which erasures are listed, so that a restore does not undo them.
    pub erasures_folder: Option<PathBuf>,
}

impl Deref for Table {
    type Target = Engine;

    fn deref(&self) -> &Engine {
        &self.engine
    }
}

impl Table {
    pub fn new(engine: Engine, dice: DiceBag) -> Self {
        Self { engine, dice, erasures_folder: None }
    }

    /// Runs `action` on one state of the seat's campaign and commits all it wrote, or nothing.
    /// It runs again if another process got there first.
    pub async fn act<'a, T: Send + 'static>(
        &'a self,
        seat: &'a Seat,
        action: impl for<'t> Fn(&'t mut Tx<'a>) -> Action<'t, T> + Sync,
    ) -> Result<T> {
        unboxed(self.run(seat, None, None, &|tx| boxed(action(tx))).await)
    }

    /// As [`Self::act`], for an action whose outcome is to be shown.
    pub async fn act_traced<'a, T: Send + 'static>(
        &'a self,
        seat: &'a Seat,
        trace: &'a Trace,
        action: impl for<'t> Fn(&'t mut Tx<'a>) -> Action<'t, T> + Sync,
    ) -> Result<T> {
        unboxed(self.run(seat, Some(trace), None, &|tx| boxed(action(tx))).await)
    }

    /// As [`Self::act`], for a note that can wait a moment for another action's commit to take it along.
    pub async fn note<'a>(
        &'a self,
        seat: &'a Seat,
        action: impl for<'t> Fn(&'t mut Tx<'a>) -> Action<'t, ()> + Sync,
    ) -> Result<()> {
        const PATIENCE: Duration = Duration::from_millis(10);
        unboxed(self.run(seat, None, Some(PATIENCE), &|tx| boxed(action(tx))).await)
    }

    fn run<'a: 'f, 'f>(
        &'a self,
        seat: &'a Seat,
        trace: Option<&'a Trace>,
        mut patience: Option<Duration>,
        action: AnyAction<'f, 'a>,
    ) -> Action<'f, Box<dyn Any + Send>> {
        Box::pin(async move {
            for _ in 0..ATTEMPTS {
                let stored = self.engine.begin(seat).await?;
                let mut tx =
                    Tx { stored, fight_channel: seat.channel, settings: Settings::default(), dice: (self.dice)() };
                let outcome = match tx.prepare().await {
                    Ok(()) => action(&mut tx).await,
                    Err(error) => Err(error),
                };
                let traced = trace.filter(|_| outcome.is_ok()).map(|trace| trace.leave_reminder(&mut tx.stored));
                if tx.stored.commit(matches!(traced, Some(Ok(_)) | None) && outcome.is_ok(), patience.take()).await? {
                    if let (Some(trace), Some(traced)) = (trace, traced) {
                        trace.add(traced?);
                    }
                    return outcome;
                }
            }
            Err(StoreError::Conflict.into())
        })
    }
}

fn boxed<T: Send + 'static>(action: Action<'_, T>) -> Action<'_, Box<dyn Any + Send>> {
    Box::pin(async { Ok(Box::new(action.await?) as Box<dyn Any + Send>) })
}

fn unboxed<T: 'static>(outcome: Result<Box<dyn Any + Send>>) -> Result<T> {
    Ok(*outcome?.downcast().map_err(|_| StoreError::Failed("an action gave another type than its own".into()))?)
}

/// One action's view of one campaign.
pub struct Tx<'a> {
    stored: engine::Tx<'a>,
    /// Whose fight the action is in: its own channel's, or in a thread that has none, the parent's.
    pub(in crate::table) fight_channel: ChannelId,
    /// As they were when the action began.
    pub(in crate::table) settings: Settings,
    pub(in crate::table) dice: Box<dyn Dice + Send + Sync>,
}

impl<'a> Deref for Tx<'a> {
    type Target = engine::Tx<'a>;

    fn deref(&self) -> &Self::Target {
        &self.stored
    }
}

impl DerefMut for Tx<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.stored
    }
}

impl Tx<'_> {
    async fn prepare(&mut self) -> Result<()> {
        self.refuse_duplicate().await?;
        self.settings = self.get("").await?.unwrap_or_default();
        self.journal.by_referee = self.is_referee();
        if let Some(parent) = self.seat.parent
            && !self.has(FIGHT_KIND, self.seat.channel).await?
            && self.has(FIGHT_KIND, parent).await?
        {
            self.fight_channel = parent;
        }
        Ok(())
    }

    // These three are repeated here so that their arguments may read the transaction.

    pub(in crate::table) fn put<R: Record>(&mut self, id: impl Display, record: &R) -> Result<(), StoreError> {
        self.stored.put(id, record)
    }

    pub(in crate::table) fn delete<R: Record>(&mut self, id: impl Display) {
        self.stored.delete::<R>(id);
    }

    /// Says what this action is, for an undo to tell. The first word on it stands.
    pub(in crate::table) fn call_it(&mut self, kind: impl Into<&'static str>, subject: Option<String>) {
        self.journal.call_it(kind, subject);
    }

    pub(in crate::table) fn is_referee(&self) -> bool {
        let Some(standing) = &self.seat.standing else { return false };
        let mut titles = standing.roles.iter().copied().map(Referee::Role).chain([Referee::User(self.seat.who.id)]);
        let is_alone = match standing.dm {
            DmKind::WithBot => true,
            DmKind::Shared => false,
            // Whatever opened the form has passed its own check.
            DmKind::Unknown => self.settings.referees.is_empty(),
        };
        standing.manages_server || is_alone || titles.any(|title| self.settings.referees.contains(&title))
    }

    pub(in crate::table) fn awaits_referee(&self) -> bool {
        self.seat.is_in_dm() && self.settings.referees.is_empty()
    }

    pub(in crate::table) fn need_referee(&self) -> Result<()> {
        match self.is_referee() {
            true => Ok(()),
            false if self.awaits_referee() => Err(AccessRefusal::NoReferee.into()),
            false => Err(AccessRefusal::RefereesOnly.into()),
        }
    }

    /// A DM has no Manage Server, so its referees manage it.
    pub(in crate::table) fn need_manager(&self) -> Result<()> {
        match self.seat.manages_server() {
            true => Ok(()),
            false if self.seat.is_in_dm() => self.need_referee(),
            false => Err(AccessRefusal::ManagersOnly.into()),
        }
    }

    pub(in crate::table) fn may_see(&self, audience: Visibility, roller: UserId) -> bool {
        match audience {
            Visibility::Public => true,
            Visibility::Secret => roller == self.seat.who.id,
            Visibility::Blind => self.is_referee(),
        }
    }
}
