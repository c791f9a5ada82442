//! How to talk to Discord: its events, messages, forms, ids and limits, and the sender. It knows no game.

pub mod command_mentions;
pub mod control;
pub mod delivery_error;
pub mod download;
pub mod emoji;
pub mod event;
pub mod existing;
pub mod form;
pub mod heavy;
pub mod incoming;
mod language;
pub mod message;
pub mod permissions;
pub mod picture;
pub mod rate_limits;
pub mod sender;
pub mod text;
