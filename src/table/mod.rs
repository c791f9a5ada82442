//! Campaigns and what may be done in them. Every action runs in a [`Tx`].

pub mod campaign;
pub mod characters;
pub mod combat;
pub mod creation;
pub mod directory;
pub mod fights;
pub mod history;
mod ids;
pub mod journal;
pub mod macros;
mod name;
pub mod odds;
pub mod ordinary;
pub mod packs;
mod receipts;
pub mod rolls;
mod seat;
mod tx;
pub mod undo;

use std::{pin::Pin, sync::Arc, time::Duration};

pub use ids::*;
pub use name::{MAX_NAME, NameRefusal, Thing};
pub use seat::{Person, Seat, Standing};
use tokio::sync::Mutex;
pub use tx::Tx;

use crate::{
    rules::dice::Dice,
    store::{Shelf, Store, StoreError},
};

const LOCKS: usize = 256;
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
    Unready(crate::rules::sheet::prepare::Unready),
    Character(characters::CharacterRefusal),
    Gear(characters::gear::GearRefusal),
    Undo(undo::UndoRefusal),
    Combat(combat::CombatRefusal),
    File(crate::files::BadFile),
}

pub struct Table {
    store: Arc<dyn Store>,
    dice: DiceBag,
    /// These only save retries: the store's revision check is what keeps actions apart.
    /// Each holds its campaigns' unsaved notes.
    locks: Vec<Mutex<Vec<(Shelf, rolls::Posted)>>>,
}

impl Table {
    pub fn new(store: Arc<dyn Store>, dice: DiceBag) -> Self {
        Self { store, dice, locks: (0..LOCKS).map(|_| Mutex::default()).collect() }
    }

    /// Runs `action` on one state of the seat's campaign and commits all it wrote, or nothing.
    /// It runs again if another process got there first.
    pub async fn act<'a, T>(
        &'a self,
        seat: &'a Seat,
        action: impl for<'t> Fn(&'t mut Tx<'a>) -> Action<'t, T>,
    ) -> Result<T> {
        let campaign = directory::campaign_of(&*self.store, seat).await?;
        let shelf = Shelf::new(seat.scope, campaign);
        let mut notes = self.locks[shelf.stripe(LOCKS)].lock().await;
        for _ in 0..ATTEMPTS {
            let mut tx = Tx::begin(&*self.store, seat, campaign, (self.dice)()).await?;
            for (_, posted) in notes.iter().filter(|(of, _)| *of == shelf) {
                posted.save(&mut tx).await?;
            }
            let outcome = action(&mut tx).await;
            match tx.finish(outcome.is_ok()).await {
                Err(StoreError::Conflict) => {}
                finished => {
                    notes.retain(|(of, _)| *of != shelf || outcome.is_err());
                    return finished.map_err(Error::from).and(outcome);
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
        let shelf = Shelf::new(seat.scope, posted.campaign);
        let (notes, note) = (&self.locks[shelf.stripe(LOCKS)], (shelf, posted));
        notes.lock().await.push(note.clone());
        tokio::time::sleep(NOTE_WAITS).await;
        if notes.lock().await.contains(&note) {
            self.act(&seat.afterwards(posted.campaign), |_| Box::pin(async { Ok(()) })).await?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
