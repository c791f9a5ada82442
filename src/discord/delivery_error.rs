//! Why a request did not get through.

use std::error::Error;

use itertools::Itertools;
use poise::serenity_prelude::{self as serenity, HttpError, StatusCode};

use crate::metrics::METRICS;

// Discord's error codes.
pub(super) const UNKNOWN_MESSAGE: isize = 10008;
const UNKNOWN_INTERACTION: isize = 10062;
const OLD_EDITS_CAPPED: isize = 30046;
pub(super) const ALREADY_ACKNOWLEDGED: isize = 40060;
const TOO_MANY_FOLLOW_UPS: isize = 40094;
pub(super) const MISSING_ACCESS: isize = 50001;
pub(super) const MISSING_PERMISSIONS: isize = 50013;
const THREAD_IS_ARCHIVED: isize = 50083;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeliveryErrorKind {
    /// Discord failed, limited us or did not answer. The same request may do later.
    Temporary,
    /// For now, Discord takes no more edits of messages that are over an hour old.
    OldEditsCapped,
    /// The token is dead, the message is gone, or the bot may not. Another way may do.
    NoAccess,
    /// Discord will never take it.
    Invalid,
}

#[derive(Debug, thiserror::Error)]
#[error("Discord did not take our message: {cause}")]
pub struct DeliveryError {
    pub kind: DeliveryErrorKind,
    /// Discord's, or 0.
    pub code: isize,
    is_server_fault: bool,
    cause: String,
}

impl DeliveryError {
    pub(super) fn no_access() -> Self {
        Self {
            kind: DeliveryErrorKind::NoAccess,
            code: 0,
            is_server_fault: false,
            cause: "the bot has no way to reach the channel".to_owned(),
        }
    }

    pub fn is_temporary(&self) -> bool {
        self.kind == DeliveryErrorKind::Temporary
    }

    pub fn is_our_message_refused(&self) -> bool {
        self.kind == DeliveryErrorKind::Invalid && self.code != ALREADY_ACKNOWLEDGED
    }

    /// It got a 5xx or no answer, so it is worth one more try at once.
    pub(super) const fn is_server_fault(&self) -> bool {
        self.is_server_fault
    }

    pub fn log(&self) {
        // A deleted message or a missing permission is no fault of the bot's or of Discord's.
        if self.kind == DeliveryErrorKind::NoAccess && self.code != UNKNOWN_INTERACTION {
            return tracing::debug!("{self}");
        }
        METRICS.failure("discord");
        tracing::warn!("{self}");
    }
}

impl From<serenity::Error> for DeliveryError {
    fn from(error: serenity::Error) -> Self {
        let (obstacle, code) = match &error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(refusal)) => {
                let obstacle = match (refusal.status_code, refusal.error.code) {
                    (_, OLD_EDITS_CAPPED) => DeliveryErrorKind::OldEditsCapped,
                    (status, _) if status.is_server_error() => DeliveryErrorKind::Temporary,
                    (StatusCode::TOO_MANY_REQUESTS, _) => DeliveryErrorKind::Temporary,
                    (StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN | StatusCode::NOT_FOUND, _)
                    | (_, TOO_MANY_FOLLOW_UPS | THREAD_IS_ARCHIVED) => DeliveryErrorKind::NoAccess,
                    _ => DeliveryErrorKind::Invalid,
                };
                (obstacle, refusal.error.code)
            }
            serenity::Error::Http(_) | serenity::Error::Io(_) => (DeliveryErrorKind::Temporary, 0),
            _ => (DeliveryErrorKind::Invalid, 0),
        };
        let is_server_fault = matches!(&error, serenity::Error::Http(error) if error.status_code().is_none_or(|status| status.is_server_error()));
        Self { kind: obstacle, code, is_server_fault, cause: with_causes(&error) }
    }
}

/// An error and its causes. It leaves out reqwest's own words, which give the URL: an interaction's holds its token.
pub fn with_causes(error: &(dyn Error + 'static)) -> String {
    let words = |error: &(dyn Error + 'static)| match error.downcast_ref::<reqwest::Error>() {
        Some(request) if request.is_timeout() => "the request timed out".to_owned(),
        Some(_) => "the request failed".to_owned(),
        None => error.to_string().trim_end_matches('.').to_owned(),
    };
    std::iter::successors(Some(error), |&error| error.source()).map(words).dedup().join(": ")
}
