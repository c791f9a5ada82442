//! Campaigns and what may be done in them. Every action runs in a [`Tx`].

mod batch;
pub mod campaign;
pub mod characters;
pub mod combat;
pub mod creation;
pub mod directory;
pub mod erasures;
pub mod fights;
pub mod history;
mod ids;
pub mod journal;
mod kinds;
pub mod macros;
mod name;
pub mod odds;
pub mod older;
pub mod ordinary;
pub mod packs;
pub mod personal;
pub mod quota;
mod receipts;
pub mod rolls;
mod seat;
mod sweep;
mod tx;
pub mod undo;
mod unfinished;
mod upkeep;
pub mod whole;

use std::{pin::Pin, sync::Arc, time::Duration};

pub use ids::*;
pub use name::{MAX_NAME, NameRefusal, Thing};
pub use seat::{DmKind, Person, Seat, Standing};
pub use tx::Tx;

use crate::{
    rules::dice::Dice,
    store::{Shelf, Store, StoreError},
};

const ATTEMPTS: usize = 32;
const NOTE_WAITS: Duration = Duration::from_millis(10);

/// Makes the dice for one action.
pub type DiceBag = Arc<dyn Fn() -> Box<dyn Dice + Send + Sync> + Send + Sync>;
pub type Result<T, E = Error> = std::result::Result<T, E>;
pub type Action<'t, T> = Pin<Box<dyn Future<Output = Result<T>> + Send + 't>>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error("this event was already acted on")]
    Duplicate,
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// Declares what each part of the table can refuse, so that `?` carries it to the views.
macro_rules! refusals {
    ($($variant:ident($source:ty),)+) => {
        /// Why an action was not allowed. It changed nothing.
        #[derive(Debug)]
        pub enum Refusal { $($variant($source),)+ }

        $(impl From<$source> for Error {
            fn from(refusal: $source) -> Self {
                Self::Refused(Refusal::$variant(refusal))
            }
        })+
    };
}

refusals! {
    Slip(crate::rules::notation::Slip),
    Name(NameRefusal),
    Campaign(campaign::CampaignRefusal),
    Creation(creation::CreationRefusal),
    Roll(rolls::RollRefusal),
    Macro(macros::MacroRefusal),
    Fight(fights::FightRefusal),
    Stats(crate::rules::sheet::stats::StatSlip),
    Excess(crate::rules::sheet::Excess),
    Line(crate::rules::older::line::LineSlip),
    Older(older::OlderRefusal),
    Unready(crate::rules::sheet::prepare::Unready),
    Character(characters::CharacterRefusal),
    Gear(characters::gear::GearRefusal),
    Undo(undo::UndoRefusal),
    Combat(combat::CombatRefusal),
    File(crate::files::BadFile),
    Full(quota::Full),
    Whole(whole::WholeRefusal),
}

pub struct Table {
    store: Arc<dyn Store>,
    dice: DiceBag,
    batches: batch::Batches,
    pub keeping: quota::Keeping,
    growth: quota::Growth,
    /// Where erasures are listed, so that a restore does not undo them.
    pub erasure_list: Option<erasures::ErasureList>,
}

impl Table {
    pub fn new(store: Arc<dyn Store>, dice: DiceBag) -> Self {
        Self {
            store,
            dice,
            batches: Default::default(),
            keeping: Default::default(),
            growth: Default::default(),
            erasure_list: None,
        }
    }

    /// Runs `action` on one state of the seat's campaign and commits all it wrote, or nothing.
    /// It runs again if another process got there first.
    pub async fn act<'a, T>(
        &'a self,
        seat: &'a Seat,
        action: impl for<'t> Fn(&'t mut Tx<'a>) -> Action<'t, T>,
    ) -> Result<T> {
        self.act_within(None, seat, action).await
    }

    /// `patience` is how long it may wait for another action's commit to take it along.
    async fn act_within<'a, T>(
        &'a self,
        patience: Option<Duration>,
        seat: &'a Seat,
        action: impl for<'t> Fn(&'t mut Tx<'a>) -> Action<'t, T>,
    ) -> Result<T> {
        let campaign = directory::campaign_of(&*self.store, seat).await?;
        let shelf = Shelf::new(seat.scope, campaign);
        for attempt in 0..ATTEMPTS {
            let batch = self.batches.join(&*self.store, &shelf).await?;
            let (ticket, mut tx) = (batch.ticket(), Tx::new(self, seat, campaign, batch));
            let outcome = match tx.begin().await {
                Ok(()) => action(&mut tx).await,
                Err(error) => Err(error),
            };
            let outcome = tx.finish(outcome).await;
            if let Some(patience) = patience.filter(|_| attempt == 0) {
                tokio::time::sleep(patience).await;
            }
            match self.batches.settle(&*self.store, &shelf, &ticket).await {
                Err(StoreError::Conflict) => {}
                settled => {
                    let (outcome, bytes) = settled.map_err(Error::from).and(outcome)?;
                    self.growth.add(shelf, bytes, self.keeping);
                    return Ok(outcome);
                }
            }
        }
        Err(StoreError::Conflict.into())
    }

    pub async fn directory(&self, scope: Scope) -> Result<directory::Directory> {
        Ok(directory::Directory::read(&*self.store, scope).await?)
    }

    /// Notes which message shows a roll. The note waits a moment for the campaign's next commit,
    /// so that a busy table flushes once a roll and not twice.
    pub async fn note(&self, seat: &Seat, posted: rolls::Posted) -> Result<()> {
        self.act_within(Some(NOTE_WAITS), &seat.afterwards(posted.campaign), |tx| Box::pin(posted.save(tx))).await
    }
}

#[cfg(test)]
mod tests;
