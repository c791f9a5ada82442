//! Why a file is refused.

use crate::{
    files::pack::PackError,
    rules::{classic::line::EditLineParseError, sheet::LimitExceeded},
};

/// It may quote the file. A `detail` is the parser's own text.
#[derive(Debug, PartialEq, Eq)]
pub enum FileError {
    NotDownloaded,
    TooLarge {
        limit_bytes: usize,
    },
    NotUtf8,
    NotJson {
        detail: String,
    },
    NewerVersion,
    Damaged {
        detail: String,
    },
    Pack(Box<PackError>),
    NotACharacter,
    NotOneSheet,
    SheetOverLimit(LimitExceeded),
    UnsoundClassicSheet(EditLineParseError),
    /// A vehicle, a unit or a party.
    UnsupportedFoundryActor {
        actor_type: String,
    },
    TooManyFoundryItems {
        limit: usize,
    },
    NotACampaign,
    UnknownRecord {
        path: String,
    },
    DamagedRecord {
        path: String,
    },
    OverQuota {
        megabytes: usize,
    },
    TooMuchHistory {
        megabytes: usize,
    },
    HistoryTooOld {
        days: u64,
    },
    /// `counter` is the key under which the import counted them.
    TooManyRecords {
        counter: &'static str,
        limit: u32,
    },
}

impl From<LimitExceeded> for FileError {
    fn from(excess: LimitExceeded) -> Self {
        Self::SheetOverLimit(excess)
    }
}

impl From<PackError> for FileError {
    fn from(error: PackError) -> Self {
        Self::Pack(Box::new(error))
    }
}
