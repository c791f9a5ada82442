//! What each kind of record is to the code that prunes, erases and exports without decoding.

use super::Id;

/// In the order of deleting: no scene outlives its rolls, and what goes with a record follows it.
pub const HISTORY: [&str; 9] = [
    "scene",
    "scene-by-channel",
    "roll",
    "hit-dice",
    "roll-by-channel",
    "roll-by-message",
    "roll-by-user",
    "dice",
    "dice-by-channel",
];

/// Each is under `channel/id`.
pub const BY_CHANNEL: [&str; 3] = ["scene-by-channel", "roll-by-channel", "dice-by-channel"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Stays until someone removes it: sheets, packs, fights and settings. A new kind is this, unless it is listed.
    Kept,
    /// Piles up with play. Where the host has set a limit, it is pruned from the oldest.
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
        "revision" | "clock" | "directory" | "full" | "erasure" | "unfinished" => Class::Fixture,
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

/// For history that only goes with a roll or a scene: the `kind/id` of that.
pub fn principal(path: &str, value: &[u8]) -> Option<String> {
    let kind = match kind(path) {
        "hit-dice" => "roll",
        index => index.split_once("-by-")?.0,
    };
    Some(format!("{kind}/{}", made(path, value)?))
}
