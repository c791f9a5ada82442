//! The wording of what is wrong with a file, and of what an import left out.

mod foundry;
mod pack;

pub use foundry::left_out;

use super::words;
use crate::{
    discord::text::{clip, escape},
    engine::Refusal,
    files::FileError,
    i18n::t,
    rules::classic::line::EditLineParseError,
};

const REASON_CHARS: usize = 700;

impl Refusal for FileError {
    fn explain(&self) -> String {
        t!(file_refused, reason = escape(&clip(&describe(self), REASON_CHARS)))
    }
}

/// The reason alone, as plain text that is not escaped.
pub fn describe(error: &FileError) -> String {
    match error {
        FileError::NotDownloaded => t!(file_not_downloaded),
        FileError::TooLarge { limit_bytes } => t!(file_too_large, megabytes = limit_bytes / 1_000_000),
        FileError::NotUtf8 => t!(file_not_utf8),
        FileError::NotJson { detail } => t!(file_not_json, detail),
        FileError::NewerVersion => t!(file_newer_version),
        FileError::Damaged { detail } => t!(file_damaged, detail),
        FileError::Pack(error) => pack::describe(error),
        FileError::NotACharacter => t!(file_not_a_character),
        FileError::NotOneSheet => t!(file_not_one_sheet),
        FileError::SheetOverLimit(error) => words::limit_exceeded(*error),
        FileError::UnsoundClassicSheet(error) => unsound_classic_sheet(error),
        FileError::UnsupportedFoundryActor { actor_type } => t!(file_unsupported_foundry_actor, actor_type),
        FileError::TooManyFoundryItems { limit } => t!(file_too_many_foundry_items, limit),
        FileError::NotACampaign => t!(file_not_a_campaign),
        FileError::UnknownRecord { path } => t!(file_unknown_record, path),
        FileError::DamagedRecord { path } => t!(file_damaged_record, path),
        FileError::OverQuota { megabytes } => t!(file_over_quota, megabytes),
        FileError::TooMuchHistory { megabytes } => t!(file_too_much_history, megabytes),
        FileError::HistoryTooOld { days } => t!(file_history_too_old, days),
        FileError::TooManyRecords { counter, limit } => t!(file_too_many_records, counter, limit),
    }
}

fn unsound_classic_sheet(error: &EditLineParseError) -> String {
    match error {
        EditLineParseError::OutOfRange { name, range } => {
            t!(file_figure_out_of_range, name, min = range.start(), max = range.end())
        }
        EditLineParseError::LimitExceeded(excess) => words::limit_exceeded(*excess),
        _ => t!(file_unsound_sheet),
    }
}
