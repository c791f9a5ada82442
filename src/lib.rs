//! An unofficial Discord bot for the Twilight: 2000 tabletop RPG.
//!
//! The library exists for the tests and benchmarks: it exports the program's entry point, and a
//! stand-in for Discord to run the program against.

mod bot;
mod cli;
#[allow(clippy::too_many_arguments, reason = "a command has an argument for each of its options")]
#[path = "../commands/mod.rs"]
mod commands;
mod discord;
mod engine;
mod files;
#[cfg(test)]
mod fuzz;
mod i18n;
mod language;
mod limits;
mod metrics;
mod picture;
mod rules;
pub mod standin;
mod store;
mod table;
mod text;

pub use cli::run;
