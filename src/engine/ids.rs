//! Ids of different things are different types.

use std::{
    fmt,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub struct $name(pub u64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        impl std::str::FromStr for $name {
            type Err = std::num::ParseIntError;

            fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )+};
}
pub(crate) use ids;

/// Declares the id type of each kind of record. Such an id is the time when its record was made, raised where needed
/// to keep a campaign's ids rising. All have 16 digits, so their keys sort by time.
macro_rules! record_ids {
    ($($(#[$doc:meta])* $name:ident,)+) => {
        $crate::engine::ids! { $($(#[$doc])* $name,)+ }
        $(
            impl $crate::engine::RecordId for $name {
                fn at(time: $crate::engine::UnixMicros) -> Self {
                    Self(time.0)
                }

                fn time(self) -> $crate::engine::UnixMicros {
                    $crate::engine::UnixMicros(self.0)
                }
            }

            impl From<$crate::engine::UntypedId> for $name {
                fn from(id: $crate::engine::UntypedId) -> Self {
                    Self(id.0)
                }
            }

            impl From<$name> for $crate::engine::UntypedId {
                fn from(id: $name) -> Self {
                    Self(id.0)
                }
            }
        )+
    };
}
pub(crate) use record_ids;

pub trait RecordId: Copy {
    fn at(time: UnixMicros) -> Self;
    fn time(self) -> UnixMicros;
}

/// For a record that nothing refers to, and whose id only orders it.
impl RecordId for UnixMicros {
    fn at(time: UnixMicros) -> Self {
        time
    }

    fn time(self) -> UnixMicros {
        self
    }
}

ids! {
    UserId,
    RoleId,
    ChannelId,
    MessageId,
    /// Unique within a scope.
    CampaignId,
    /// A time, in microseconds since 1970.
    UnixMicros,
    /// A record's id where its kind is not known, as in a button.
    UntypedId,
    /// An interaction's snowflake.
    EventId,
}

impl CampaignId {
    /// Whether a user install plays it. Its id is then its channel's, which is larger than any time in microseconds.
    pub const fn is_of_channel(self) -> bool {
        self.0 >= 10_u64.pow(16)
    }

    /// The campaign that a server or DM has without any set-up.
    pub const MAIN: Self = Self(0);
}

impl ChannelId {
    /// The channel of history that was imported from another server's channels.
    pub const ELSEWHERE: Self = Self(0);
}

impl UnixMicros {
    pub fn now() -> Self {
        Self(SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_micros() as u64))
    }

    pub fn earlier_by(self, time: Duration) -> Self {
        Self(self.0.saturating_sub(u64::try_from(time.as_micros()).unwrap_or(u64::MAX)))
    }

    pub fn later_by(self, time: Duration) -> Self {
        Self(self.0.saturating_add(u64::try_from(time.as_micros()).unwrap_or(u64::MAX)))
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
    pub const fn at(time: UnixMicros) -> Self {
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
