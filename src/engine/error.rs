//! Why an action did not happen.

use std::{any::Any, fmt::Debug};

use crate::store::StoreError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why an action was not allowed. It changed nothing.
///
/// Each feature implements this in its view. Until then, `?` does not compile on that type.
pub trait Refusal: Any + Debug + Send + Sync {
    fn explain(&self) -> String;
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Box<dyn Refusal>),
    #[error("this event was already acted on")]
    Duplicate,
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl<R: Refusal> From<R> for Error {
    fn from(refusal: R) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

impl Error {
    /// The refusal, if it is of that type.
    pub fn refusal<R: Refusal>(&self) -> Option<&R> {
        match self {
            Self::Refused(refusal) => (&**refusal as &dyn Any).downcast_ref(),
            Self::Duplicate | Self::Store(_) => None,
        }
    }
}
