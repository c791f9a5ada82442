//! The real binary, driven through the stand-in and the command line.
#![cfg(unix)]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test's helpers fail by panicking")]

mod access;
mod asking;
mod attacks;
mod backups;
mod campaigns;
mod care;
mod cli;
mod creating;
mod data;
mod dice;
mod durability;
mod emoji;
mod files;
mod forged;
mod gear;
mod groups;
mod harness;
mod history;
mod hostile;
mod hosting;
mod initiative;
mod kinds;
mod layout;
mod macros;
mod odds;
mod owb;
mod packs;
mod postgres;
mod private_data;
mod pushing;
mod retention;
mod rolling;
mod running;
mod secrecy;
mod sheets;
mod snapshots;
mod soak;
mod source;
mod stored;
mod turns;
mod undoing;
mod v22;
