//! Ids of different things are different types.

use std::{
    fmt,
    num::ParseIntError,
    str::FromStr,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }
    )+};
}

ids! {
    UserId,
    RoleId,
    ChannelId,
    MessageId,
    /// Unique within a scope.
    CampaignId,
    /// A record's id: microseconds since 1970, raised where needed to keep a campaign's ids rising.
    /// All have 16 digits, so their keys sort by time.
    Id,
    /// An interaction's snowflake.
    EventId,
}

impl CampaignId {
    /// The campaign that a server or DM has without any set-up.
    pub const MAIN: Self = Self(0);
}

impl ChannelId {
    /// Where history is filed that was imported from another server's channels.
    pub const ELSEWHERE: Self = Self(0);
}

impl Id {
    pub fn now() -> Self {
        Self(SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_micros() as u64))
    }

    pub fn earlier_by(self, time: Duration) -> Self {
        Self(self.0.saturating_sub(u64::try_from(time.as_micros()).unwrap_or(u64::MAX)))
    }

    /// Since 1970.
    pub const fn seconds(self) -> u64 {
        self.0 / 1_000_000
    }
}

impl EventId {
    const EPOCH_MILLIS: u64 = 1_420_070_400_000;
    const TIME_SHIFT: u32 = 22;

    /// The lowest id that Discord gives out at that time.
    pub const fn at(time: Id) -> Self {
        Self((time.0 / 1000).saturating_sub(Self::EPOCH_MILLIS) << Self::TIME_SHIFT)
    }

    pub const fn micros(self) -> u64 {
        ((self.0 >> Self::TIME_SHIFT) + Self::EPOCH_MILLIS) * 1000
    }

    pub const fn earlier_by(self, millis: u64) -> Self {
        Self(self.0.saturating_sub(millis << Self::TIME_SHIFT))
    }
}

/// The server or DM that data belongs to. Nothing is ever read across scopes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Server(u64),
    Dm(ChannelId),
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Server(id) => write!(f, "g{id}"),
            Self::Dm(id) => write!(f, "d{id}"),
        }
    }
}

impl Scope {
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_at_checked(1)? {
            ("g", id) => id.parse().ok().map(Self::Server),
            ("d", id) => id.parse().ok().map(Self::Dm),
            _ => None,
        }
    }
}
