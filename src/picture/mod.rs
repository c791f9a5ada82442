//! Pictures, drawn as PNG. They take milliseconds, so callers keep them off the async threads.

mod canvas;
pub mod chart;
pub mod face;
pub mod map;
mod palette;

#[derive(Debug, thiserror::Error)]
#[error("a picture can't be drawn: {cause}")]
pub struct PictureError {
    cause: String,
}

impl PictureError {
    fn of(cause: impl std::fmt::Display) -> Self {
        Self { cause: cause.to_string() }
    }
}
