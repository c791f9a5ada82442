//! The game at a table: what may be done, by whom, to what. A module imports only from the layers below its own.

// What every action has.
mod action;

// Layer 1: what a campaign holds.
pub mod campaign;
pub mod characters;
pub mod macros;
pub mod packs;
pub mod time;

// Layer 2: who is where, and in what state.
pub mod fights;

// Layer 3.
pub mod rolls;

// Layer 4: what is done with rolls and sheets.
pub mod classic;
pub mod combat;
pub mod creation;
pub mod gear;
pub mod sheets;

// Layer 6: the campaign as a whole.
pub mod history;
pub mod privacy;
pub mod transfer;
pub mod undo;

// The top, where one layer's events set off another.
pub mod dispatch;

#[cfg(test)]
mod stored_tests;
#[cfg(test)]
mod tests;

pub use self::action::{
    DiceBag, FIGHT_KIND, Table, Tx,
    name::{MAX_NAME, NameRefusal, Thing},
    settings::{AccessRefusal, MAX_REFEREES, ROLES_LEFT_OUT, Referee, Settings},
};
pub use crate::engine::{
    Action, CampaignId, ChannelId, DmKind, Error, Id, MessageId, Person, Result, RoleId, Seat, Standing, UserId,
};
