//! What each kind of record is to the code that prunes, erases and exports without decoding.

use super::Id;

/// Scenes come first, so that none outlives its rolls.
pub const HISTORY: [&str; 9] = [
    "scene",
    "scene-by-channel",
    "hit-dice",
    "roll",
    "roll-by-channel",
    "roll-by-message",
    "roll-by-user",
    "dice",
    "dice-by-channel",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Stays until someone removes it: sheets, packs, fights and settings. A new kind is this, unless it is listed.
    Kept,
    /// Piles up with play, and is pruned from the oldest.
    History,
    Journal,
    Receipt,
    /// The store's and the table's own, which outlive an erasure.
    Fixture,
}

/// Of `kind/id`.
pub fn kind(path: &str) -> &str {
    path.split_once('/').map_or(path, |(kind, _)| kind)
}

pub fn class(path: &str) -> Class {
    match kind(path) {
        "change" => Class::Journal,
        "receipt" => Class::Receipt,
        "revision" | "clock" | "directory" | "full" => Class::Fixture,
        kind if HISTORY.contains(&kind) => Class::History,
        _ => Class::Kept,
    }
}

/// When a piece of history was made.
pub fn made(path: &str, value: &[u8]) -> Option<Id> {
    match kind(path) {
        "roll-by-message" | "roll-by-user" => serde_json::from_slice::<(u32, Id)>(value).ok().map(|(_, roll)| roll),
        _ => path.rsplit('/').next()?.parse().ok(),
    }
}
