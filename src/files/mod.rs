//! The files that users upload and download. Each reader refuses a bad file whole, and says where the fault is.

pub mod campaign;
pub mod character;
mod error;
mod foundry;
pub mod pack;

use crate::limits::UPLOAD_FILE_BYTES;

pub use self::{error::FileError, foundry::FoundryOmission};

pub fn check_size(bytes: u64, limit: usize) -> Result<(), FileError> {
    if bytes <= limit as u64 { Ok(()) } else { Err(FileError::TooLarge { limit_bytes: limit }) }
}

fn text(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, FileError> {
    text_within(bytes, UPLOAD_FILE_BYTES)
}

fn text_within(bytes: &[u8], limit: usize) -> Result<std::borrow::Cow<'_, str>, FileError> {
    check_size(bytes.len() as u64, limit)?;
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        _ => Err(FileError::NotUtf8),
    }
}
