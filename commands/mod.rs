//! What Discord users touch. Each feature has a folder, and registers itself in its `mod.rs`.

pub mod base;
pub mod by_post;
mod campaign;
mod character;
mod classic;
mod combat;
mod create;
mod dice;
#[cfg(test)]
mod fuzz;
mod gear;
mod hazard;
mod help;
mod history;
mod init;
mod journal;
mod loot;
mod macros;
mod map;
mod mydata;
mod npc;
pub mod odds;
mod oracle;
mod owb;
pub mod pack;
pub mod roll;
mod shared;
mod travel;
mod turn;
mod undo;
mod v22;
mod vehicle;
mod xp;

pub use shared::file_errors::describe as describe_file_error;
