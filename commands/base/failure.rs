//! Errors have two audiences: a player's slip gets a private reply, our own fault a log entry and an apology.

use crate::{
    discord::{
        download::DownloadError, heavy::QueueIsFull, message::Reply, pace::TooFast, sender::LookupError, text::count,
    },
    engine::Refusal,
    files::{self, BadFile},
    metrics::METRICS,
    table::Error,
};

pub type Done = Result<(), Failure>;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Table(Error),
    #[error("Discord had given up on an event, so nothing was done")]
    TooLate,
    #[error("{0}")]
    Fault(String),
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Table(error.into())
    }
}

/// A refusal that a handler has put into words itself.
#[derive(Debug)]
struct Words(String);

impl Refusal for Words {
    fn explain(&self) -> String {
        self.0.clone()
    }
}

impl Refusal for TooFast {
    fn explain(&self) -> String {
        let wait = count(self.seconds_to_wait, "second", "seconds");
        format!("You are going faster than I allow, so I did nothing. Try again in {wait}.")
    }
}

impl Refusal for QueueIsFull {
    fn explain(&self) -> String {
        "I am busy with other odds and files, so I did nothing. Try again in a few seconds. Rolls work as usual.".into()
    }
}

impl Refusal for LookupError {
    fn explain(&self) -> String {
        "Discord did not answer my question about that. Try again in a minute.".into()
    }
}

impl Refusal for DownloadError {
    fn explain(&self) -> String {
        match *self {
            Self::TooLarge { limit } => files::too_large(limit),
            Self::Failed => BadFile("I couldn't fetch the file from Discord. Attach it again.".into()),
        }
        .explain()
    }
}

impl Failure {
    pub fn refused(words: impl Into<String>) -> Self {
        Words(words.into()).into()
    }

    pub fn outdated() -> Self {
        Self::refused("I don't know that command or button. Reload Discord and try again; `/help` lists mine.")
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
                "I couldn't read or save the campaign, so I can't show you a result. Try again \
                 in a few minutes. If it lasts, tell whoever hosts the bot: the cause is in its log."
                    .into()
            }
            Self::Fault(_) => "Sorry, that went wrong on my side. The cause is in the bot's log.".into(),
            Self::Table(Error::Duplicate) | Self::TooLate => return None,
        }))
    }
}
