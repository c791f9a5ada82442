//! Errors have two audiences: a player's mistake gets a private reply, our own fault a log entry and an apology.

use crate::{
    discord::{download::DownloadError, heavy::QueueIsFull, message::Reply, rate_limits::TooFast, sender::LookupError},
    engine::Refusal,
    files::FileError,
    i18n::t,
    metrics::METRICS,
    table::Error,
};

pub type CommandResult = Result<(), CommandError>;

#[derive(Debug, thiserror::Error)]
pub enum CommandError {
    #[error(transparent)]
    Table(Error),
    #[error("Discord had given up on an event, so nothing was done")]
    TooLate,
    #[error("{0}")]
    Fault(String),
}

impl<E: Into<Error>> From<E> for CommandError {
    fn from(error: E) -> Self {
        Self::Table(error.into())
    }
}

/// A command or button that this version of the bot does not have.
#[derive(Debug)]
struct UnknownControl;

impl Refusal for UnknownControl {
    fn explain(&self) -> String {
        t!(unknown_control)
    }
}

impl Refusal for TooFast {
    fn explain(&self) -> String {
        t!(too_fast, seconds = self.seconds_to_wait)
    }
}

impl Refusal for QueueIsFull {
    fn explain(&self) -> String {
        t!(queue_is_full)
    }
}

impl Refusal for LookupError {
    fn explain(&self) -> String {
        t!(lookup_failed)
    }
}

impl Refusal for DownloadError {
    fn explain(&self) -> String {
        match *self {
            Self::TooLarge { limit } => FileError::TooLarge { limit_bytes: limit },
            Self::Failed => FileError::NotDownloaded,
        }
        .explain()
    }
}

impl CommandError {
    pub fn outdated() -> Self {
        UnknownControl.into()
    }

    pub fn fault<E: std::error::Error>(cause: E) -> Self {
        Self::Fault(cause.to_string())
    }

    /// The refusal, if it is of that type.
    pub fn refusal<R: Refusal>(&self) -> Option<&R> {
        if let Self::Table(error) = self { error.refusal() } else { None }
    }

    pub fn log(&self) {
        METRICS.failure(match self {
            Self::Table(Error::Refused(_)) => return tracing::debug!("refused an action"),
            Self::Table(Error::Duplicate) => return,
            Self::TooLate => return tracing::info!("{self}"),
            Self::Table(Error::Store(_)) => "store",
            Self::Fault(_) => "bot",
        });
        tracing::error!("{self}");
    }

    /// What the user is told, if anything.
    pub(super) fn reply(&self) -> Option<Reply> {
        Some(Reply::private(match self {
            Self::Table(Error::Refused(refusal)) => refusal.explain(),
            Self::Table(Error::Store(_)) => {
                t!(store_failed)
            }
            Self::Fault(_) => t!(bot_failed),
            Self::Table(Error::Duplicate) | Self::TooLate => return None,
        }))
    }
}
