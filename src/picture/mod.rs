//! Pictures, drawn as PNG. They take milliseconds, so callers keep them off the async threads.

mod canvas;
pub mod chart;
pub mod face;

#[derive(Debug, thiserror::Error)]
#[error("a picture can't be drawn: {cause}")]
pub struct PictureError {
    cause: String,
}
