//! The files that tables bring and take away. Each reader refuses a bad file whole, and says where it is bad.

pub mod campaign;
pub mod export;
mod foundry;
pub mod pack;

pub const MAX_BYTES: usize = 2_000_000;

/// What is wrong with a file, in words for whoever made it. It may quote the file.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadFile(pub String);

pub fn too_large(limit: usize) -> BadFile {
    BadFile(format!("The file is over the limit of {} MB.", limit / 1_000_000))
}

pub fn check_within(bytes: u64, limit: usize) -> Result<(), BadFile> {
    if bytes <= limit as u64 { Ok(()) } else { Err(too_large(limit)) }
}

fn text(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, BadFile> {
    text_within(bytes, MAX_BYTES)
}

fn text_within(bytes: &[u8], limit: usize) -> Result<std::borrow::Cow<'_, str>, BadFile> {
    check_within(bytes.len() as u64, limit)?;
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        _ => Err(BadFile("The file is not UTF-8 text. Save it as UTF-8; in a spreadsheet, choose CSV UTF-8.".into())),
    }
}

impl From<crate::rules::sheet::Excess> for BadFile {
    fn from(crate::rules::sheet::Excess(what, limit): crate::rules::sheet::Excess) -> Self {
        Self(format!("The limit is {limit} {what}."))
    }
}
