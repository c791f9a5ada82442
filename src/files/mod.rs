//! The files that tables bring and take away. Each reader refuses a bad file whole, and says where it is bad.

pub mod export;
mod foundry;
pub mod pack;

pub const MAX_BYTES: usize = 2_000_000;

/// What is wrong with a file, in words for whoever made it. It may quote the file.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadFile(pub String);

pub fn check_size(bytes: u64) -> Result<(), BadFile> {
    if bytes <= MAX_BYTES as u64 { Ok(()) } else { Err(BadFile("The file is over the limit of 2 MB.".into())) }
}

fn text(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, BadFile> {
    check_size(bytes.len() as u64)?;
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
