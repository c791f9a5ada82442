//! The state of play, and the actions that change it. A module imports only from the layers below its own.

// The base: running an action.
mod action;

// Layer 1: what a campaign holds.
pub mod campaign;
pub mod characters;
pub mod deck;
pub mod journal;
pub mod macros;
pub mod packs;
pub mod time;
pub mod waits;

// Layer 2: who is where, and in what state.
pub mod fights;
pub mod vehicles;

// Layer 3: rolls.
pub mod rolls;

// Layer 4: what is done with rolls and sheets.
pub mod classic;
pub mod combat;
pub mod creation;
pub mod gear;
pub mod sheets;

// Layer 5: between fights.
pub mod corrections;
pub mod experience;
pub mod loot;
pub mod nudges;
pub mod oracle;
pub mod posts;
pub mod travel;
pub mod vehicle_actions;

// Layer 6: the campaign as a whole.
pub mod history;
pub mod privacy;
pub mod transfer;
pub mod undo;

// The top layer, which passes one layer's events on to another.
pub mod dispatch;

#[cfg(test)]
mod stored_tests;
#[cfg(test)]
mod tests;

pub use self::action::{
    BoxedAction, DiceFactory, FIGHT_KIND, Table, Tx, boxed,
    ids::*,
    name::{NameKind, NameRefusal},
    settings::{AccessRefusal, AwayTurns, CampaignSettings, Pace, ROLES_LEFT_OUT, Referee, StarterUse},
    unboxed,
};
pub use crate::engine::{
    ActionFuture, Caller, CampaignId, ChannelId, DmKind, Error, MemberRights, MessageId, Person, RecordId, Result,
    RoleId, UnixMicros, UntypedId, UserId,
};
