//! Checking a campaign's file before any of it is stored.

use super::ManagedCampaign;
use crate::{engine::record::Record, table::CampaignSettings};
use crate::{
    engine::{
        import::{CampaignImport, ImportError, ImportRoute},
        jobs::PreservedHistory,
        kinds,
        quota::{MEGABYTE, RetentionPolicy},
    },
    files::{FileError, campaign::CampaignFile},
    limits::NAME_CHARS,
    rules::names::normalize,
    store::CampaignPrefix,
    table::{ChannelId, ROLES_LEFT_OUT, Table, characters, fights, packs, rolls},
};

/// The campaign that an export is to go into.
pub struct ImportTarget {
    prefix: CampaignPrefix,
    channel: ChannelId,
    keeping: RetentionPolicy,
}

/// An export that has passed every check, with its indexes.
pub struct CheckedImport {
    pub name: String,
    pub characters: u32,
    pub packs: u32,
    pub rolls: u32,
    /// Fights whose channels play another campaign.
    pub fights_left_out: u32,
    pub roles_left_out: bool,
    pub(super) records: CampaignImport,
    pub(super) spared: PreservedHistory,
}

impl ImportTarget {
    pub fn of(table: &Table, whole: &ManagedCampaign) -> Self {
        Self {
            prefix: CampaignPrefix::new(whole.caller.scope, whole.id),
            channel: whole.caller.channel,
            keeping: table.retention,
        }
    }

    /// The most that a file may hold.
    pub const fn max_file_bytes(&self) -> usize {
        3 * self.keeping.quota_bytes
    }

    /// Leaves the file's history out, unless `with_rolls`.
    pub fn check_import(&self, mut export: CampaignFile, with_rolls: bool) -> Result<CheckedImport, FileError> {
        export.records.retain(|path, _| with_rolls || kinds::retention_class(path) != kinds::RetentionClass::History);
        let route = ImportRoute {
            same_campaign: export.origin == self.prefix.key_of_path(""),
            same_server: export.origin.split('/').next() == Some(self.prefix.parts().0),
            channel: self.channel,
        };
        let mut records = CampaignImport::new(route, self.keeping, export.records.keys().cloned().collect());
        for (path, value) in &export.records {
            records.add_record(path, value.get()).map_err(|problem| self.file_error(path, &problem))?;
        }
        if !records.file_has(CampaignSettings::KIND, "") && !export.records.is_empty() {
            records
                .put("", &CampaignSettings::of_format_1())
                .map_err(|problem| self.file_error(CampaignSettings::KIND, &problem))?;
        }
        let spared = PreservedHistory {
            secret_rolls: true,
            channels: export.closed_channels.iter().copied().map(ChannelId).collect(),
            everything: export.without_rolls || !with_rolls,
        };
        Ok(CheckedImport {
            name: normalize(&export.name).chars().take(NAME_CHARS).collect(),
            characters: records.counted(characters::IMPORTED),
            packs: records.counted(packs::IMPORTED),
            rolls: records.counted(rolls::IMPORTED),
            fights_left_out: records.counted(fights::FIGHTS_LEFT_OUT),
            roles_left_out: records.counted(ROLES_LEFT_OUT) > 0,
            records,
            spared: if route.same_campaign { spared } else { PreservedHistory::default() },
        })
    }

    fn file_error(&self, path: &str, problem: &ImportError) -> FileError {
        let path: String = path.chars().take(60).collect();
        match *problem {
            ImportError::Newer => FileError::UnknownRecord { path },
            ImportError::Damaged => FileError::DamagedRecord { path },
            ImportError::TooLarge => FileError::OverQuota { megabytes: self.keeping.quota_bytes / MEGABYTE },
            ImportError::TooMuchHistory => {
                FileError::TooMuchHistory { megabytes: self.keeping.history_bytes.unwrap_or_default() / MEGABYTE }
            }
            ImportError::TooOld => FileError::HistoryTooOld { days: self.keeping.days.unwrap_or_default().into() },
            ImportError::TooMany { counter, limit } => FileError::TooManyRecords { counter, limit },
        }
    }
}
