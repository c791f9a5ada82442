//! The wording of `/mydata`.

use crate::{
    discord::message::Reply,
    engine::quota::{MEGABYTE, RetentionPolicy},
    i18n::t,
    table::{CampaignId, privacy::Reach},
};

pub const CONFIRMATION: &str = "erase";

pub fn nothing(reach: Reach) -> Reply {
    Reply::private(t!(mydata_nothing, everywhere = reach == Reach::Everywhere))
}

pub fn download(file: Option<(String, Vec<u8>)>, keeping: RetentionPolicy, reach: Reach) -> Reply {
    if file.is_none() {
        return Reply::private(t!(mydata_too_large));
    }
    let words = t!(mydata_download, everywhere = reach == Reach::Everywhere, rolls_kept = rolls_kept(keeping));
    Reply { file, ..Reply::private(words) }
}

fn rolls_kept(keeping: RetentionPolicy) -> String {
    match (keeping.days, keeping.history_bytes.map(|bytes| bytes / MEGABYTE)) {
        (None, None) => t!(mydata_rolls_kept_forever),
        (Some(days), None) => t!(mydata_rolls_kept_by_age, days),
        (None, Some(megabytes)) => t!(mydata_rolls_kept_by_size, megabytes),
        (Some(days), Some(megabytes)) => t!(mydata_rolls_kept_by_age_and_size, days, megabytes),
    }
}

/// For a campaign that has no name.
pub fn channel_campaign(id: CampaignId) -> String {
    t!(mydata_channel_campaign, channel = id.to_string())
}

pub fn warning(reach: Reach) -> Reply {
    Reply::private(t!(mydata_erase_warning, everywhere = reach == Reach::Everywhere, word = CONFIRMATION))
}

pub fn erased(reach: Reach) -> Reply {
    Reply::private(t!(mydata_erased, everywhere = reach == Reach::Everywhere))
}
