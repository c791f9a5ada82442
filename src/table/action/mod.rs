//! Running one action at the table. Everything that a player can do is a function of a [`Tx`].

pub mod ids;
pub mod name;
pub mod settings;

use std::{
    any::Any,
    fmt::Display,
    ops::{Deref, DerefMut},
    path::PathBuf,
    sync::Arc,
};

use crate::{
    engine::{self, Engine, MAX_ATTEMPTS, record::Record, unshown::EventTrace},
    language::EventLanguages,
    rules::{dice::Dice, notation::Visibility},
    store::StoreError,
    table::{AccessRefusal, ActionFuture, Caller, CampaignSettings, ChannelId, DmKind, Pace, Referee, Result, UserId},
};

/// The kind of record that a channel's fight is.
pub const FIGHT_KIND: &str = "fight";

/// Makes the dice for one action.
pub type DiceFactory = Arc<dyn Fn() -> Box<dyn Dice + Send + Sync> + Send + Sync>;

/// An action whose result is boxed, so that one compiled copy of `run` serves every action.
pub type BoxedAction<'f, 'a> = &'f (dyn for<'t> Fn(&'t mut Tx<'a>) -> ActionFuture<'t, Box<dyn Any + Send>> + Sync);

pub struct Table {
    engine: Engine,
    dice: DiceFactory,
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
    pub fn new(engine: Engine, dice: DiceFactory) -> Self {
        Self { engine, dice, erasures_folder: None }
    }

    /// Runs `action` in a transaction on the caller's campaign, and commits all of its writes or none. The action runs
    /// again if another process changed the campaign first.
    pub async fn act<'a, T: Send + 'static>(
        &'a self,
        caller: &'a Caller,
        action: impl for<'t> Fn(&'t mut Tx<'a>) -> ActionFuture<'t, T> + Sync,
    ) -> Result<T> {
        unboxed(self.run(caller, None, &|tx| boxed(action(tx))).await)
    }

    /// As [`Self::act`], for an action whose outcome is to be shown.
    pub fn act_traced<'a: 'f, 'f>(
        &'a self,
        caller: &'a Caller,
        trace: &'a EventTrace,
        action: BoxedAction<'f, 'a>,
    ) -> ActionFuture<'f, Box<dyn Any + Send>> {
        self.run(caller, Some(trace), action)
    }

    /// Reads without waiting for the campaign's other actions, and so may see one of them half done. It stores nothing.
    pub async fn peek<'a, T: Send + 'static>(
        &'a self,
        caller: &'a Caller,
        read: impl for<'t> Fn(&'t mut Tx<'a>) -> ActionFuture<'t, T> + Sync,
    ) -> Result<T> {
        let mut tx = self.with_game(self.engine.begin_unlocked(caller).await?);
        tx.prepare().await?;
        read(&mut tx).await
    }

    fn with_game<'a>(&self, stored: engine::Tx<'a>) -> Tx<'a> {
        let Caller { channel, prose, .. } = stored.caller;
        let settings = CampaignSettings::default();
        Tx { stored, fight_channel: *channel, settings, dice: (self.dice)(), prose: prose.clone() }
    }

    fn run<'a: 'f, 'f>(
        &'a self,
        caller: &'a Caller,
        trace: Option<&'a EventTrace>,
        action: BoxedAction<'f, 'a>,
    ) -> ActionFuture<'f, Box<dyn Any + Send>> {
        Box::pin(async move {
            for _ in 0..MAX_ATTEMPTS {
                let mut tx = self.with_game(self.engine.begin(caller).await?);
                let prepared = async {
                    tx.refuse_duplicate().await?;
                    tx.prepare().await
                };
                let outcome = match prepared.await {
                    Ok(are_stored) => {
                        action(&mut tx).await.and_then(|done| tx.store_settings(are_stored).map(|()| done))
                    }
                    Err(error) => Err(error),
                };
                let traced = trace.filter(|_| outcome.is_ok()).map(|trace| trace.write_reminder(&mut tx.stored));
                let succeeded = outcome.is_ok() && !matches!(traced, Some(Err(_)));
                if tx.stored.commit(succeeded).await? {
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

pub fn boxed<T: Send + 'static>(action: ActionFuture<'_, T>) -> ActionFuture<'_, Box<dyn Any + Send>> {
    Box::pin(async { Ok(Box::new(action.await?) as Box<dyn Any + Send>) })
}

pub fn unboxed<T: 'static>(outcome: Result<Box<dyn Any + Send>>) -> Result<T> {
    Ok(*outcome?
        .downcast()
        .map_err(|_| StoreError::Failed { cause: "an action gave another type than its own".into() })?)
}

/// The engine's transaction, with the campaign's settings and the dice.
pub struct Tx<'a> {
    stored: engine::Tx<'a>,
    /// The channel whose fight applies: the caller's channel or, if that has no fight, its board channel or a
    /// thread's parent.
    pub(in crate::table) fight_channel: ChannelId,
    /// The settings at the start of the action.
    pub(in crate::table) settings: CampaignSettings,
    pub(in crate::table) dice: Box<dyn Dice + Send + Sync>,
    /// What the caller says, for the record whose message will show it.
    pub(in crate::table) prose: Option<String>,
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
    /// Says whether the settings are stored as the action sees them.
    async fn prepare(&mut self) -> Result<bool> {
        let stored = self.get("").await?;
        let has_settings = stored.is_some();
        self.settings = match stored {
            Some(settings) => settings,
            None if self.holds_play().await? => CampaignSettings::of_format_1(),
            None => CampaignSettings { language: EventLanguages::of_new_campaign(), ..CampaignSettings::default() },
        };
        EventLanguages::set_campaign(self.settings.language);
        self.journal.by_referee = self.is_referee();
        let Caller { channel, parent, .. } = *self.caller;
        let links = &self.settings.board_channels;
        let linked = links.get(&channel).or_else(|| links.get(&parent?)).copied();
        if let Some(other) = linked.or(parent)
            && !self.has(FIGHT_KIND, channel).await?
            && (linked.is_some() || self.has(FIGHT_KIND, other).await?)
        {
            self.fight_channel = other;
        }
        // A reaction has no event. What follows an action has none either, but has the member's rights.
        let is_own_act = self.caller.event.is_some() || self.caller.rights.is_none();
        let is_back = is_own_act && self.settings.away.remove(&self.stored.caller.person.id).is_some();
        Ok(has_settings && !is_back)
    }

    /// A campaign's settings are stored with its first record, which tells it from a campaign of format 1. A player's
    /// return is stored with the first change that they make.
    fn store_settings(&mut self, are_stored: bool) -> Result<()> {
        if !are_stored && self.stores_play_without(CampaignSettings::KIND) {
            self.stored.put("", &self.settings)?;
        }
        Ok(())
    }

    // These three are repeated here because, through `DerefMut`, their arguments could not borrow the transaction.

    pub(in crate::table) fn put<R: Record>(&mut self, id: impl Display, record: &R) -> Result<(), StoreError> {
        self.stored.put(id, record)
    }

    pub(in crate::table) fn delete<R: Record>(&mut self, id: impl Display) {
        self.stored.delete::<R>(id);
    }

    /// Labels the action, so that `/undo` can say what it undid. Only the first call counts.
    pub(in crate::table) fn label_change(&mut self, kind: impl Into<&'static str>, subject: Option<String>) {
        self.journal.set_label(kind, subject);
    }

    pub(in crate::table) fn is_referee(&self) -> bool {
        let Some(rights) = &self.caller.rights else { return false };
        let mut identities =
            rights.roles.iter().copied().map(Referee::Role).chain([Referee::User(self.caller.person.id)]);
        rights.manages_server || self.is_solo() || identities.any(|identity| self.settings.referees.contains(&identity))
    }

    /// Whether this is one person's DM with the bot.
    pub(in crate::table) fn is_solo(&self) -> bool {
        match self.caller.rights.as_ref().map(|rights| rights.dm) {
            Some(DmKind::WithBot) => true,
            Some(DmKind::Shared) => false,
            // The command or button that opened the form has already passed its own check.
            Some(DmKind::Unknown) => self.settings.referees.is_empty(),
            // In any other DM, the bot is only user-installed.
            None => self.caller.is_in_dm() && !self.caller.guest,
        }
    }

    /// Whether results are applied, and checks rolled, without anyone being asked.
    pub(in crate::table) fn applies_at_once(&self) -> bool {
        self.settings.pace == Pace::Post || self.is_solo()
    }

    pub(in crate::table) fn is_away(&self, user: UserId) -> bool {
        self.settings.away.contains_key(&user)
    }

    pub(in crate::table) fn is_dm_without_referee(&self) -> bool {
        self.caller.is_in_dm() && self.settings.referees.is_empty()
    }

    pub(in crate::table) fn require_referee(&self) -> Result<()> {
        match self.is_referee() {
            true => Ok(()),
            false if self.is_dm_without_referee() => Err(AccessRefusal::NoReferee.into()),
            false => Err(AccessRefusal::RefereesOnly.into()),
        }
    }

    /// A DM has no Manage Server, so its referees manage it.
    pub(in crate::table) fn require_manager(&self) -> Result<()> {
        match self.caller.manages_server() {
            true => Ok(()),
            false if self.caller.is_in_dm() => self.require_referee(),
            false => Err(AccessRefusal::ManagersOnly.into()),
        }
    }

    pub(in crate::table) fn may_see(&self, audience: Visibility, roller: UserId) -> bool {
        match audience {
            Visibility::Public => true,
            Visibility::Secret => roller == self.caller.person.id,
            Visibility::Blind => self.is_referee(),
        }
    }
}
