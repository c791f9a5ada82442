//! The folder of daily backups: which is the newest, and which may go.
//!
//! These functions block on the files. They leave alone every file that is not named as a daily backup.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use time::{Date, UtcDateTime, macros::format_description};

use crate::store::{
    Store,
    backup::{self, BackupCounts, BackupError, BackupSummary},
    disk,
};

pub const FOLDER: &str = "backups";
pub const PREFIX: &str = "t2kbot-";
pub const SUFFIX: &str = ".jsonl.gz";

pub struct BackupFolder(PathBuf);

/// What there is to restore from.
pub enum NewestBackup {
    Found(PathBuf),
    /// There are backups, but this program can't read any of them.
    Unreadable,
    None,
}

struct BackupFile {
    path: PathBuf,
    serial: Option<u64>,
    /// The date in the file's name, if it is a daily backup.
    date: Option<Date>,
}

fn today() -> Date {
    UtcDateTime::now().date()
}

/// Decides whether an older backup is kept when a new one is written.
#[derive(PartialEq, Eq)]
enum BackupValue {
    /// Counts toward the number of backups to keep.
    Good,
    /// Empty or damaged. It is kept only while there are too few good backups.
    Worthless,
    /// It has changes that the database lacks, or can't be judged, so it is never deleted.
    Irreplaceable,
}

async fn assess(path: &Path, store: &dyn Store) -> Result<BackupValue> {
    Ok(match BackupSummary::read(path) {
        Ok(summary) if summary.is_ahead_of(store).await? => BackupValue::Irreplaceable,
        Ok(summary) if summary.count.campaigns > 0 => BackupValue::Good,
        Ok(_) | Err(BackupError::NotABackup | BackupError::Damaged { .. }) => BackupValue::Worthless,
        Err(_) => BackupValue::Irreplaceable,
    })
}

impl BackupFolder {
    pub fn of(data_folder: &Path) -> Self {
        Self(data_folder.join(FOLDER))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Newest first, by serial number. Those with none go by date, and a date in the future counts as the oldest.
    fn list(&self) -> Vec<BackupFile> {
        let listed = |name: String| {
            let date = name.strip_suffix(SUFFIX)?.strip_prefix(PREFIX);
            let date = date.and_then(|date| Date::parse(date, format_description!("[year]-[month]-[day]")).ok());
            let path = self.0.join(name);
            Some(BackupFile { serial: backup::serial(&path), path, date })
        };
        let mut files = Vec::from_iter(disk::names(&self.0).into_iter().filter_map(listed));
        let today = today();
        files.sort_by_cached_key(|file| {
            let is_past = file.date.is_some_and(|date| date <= today);
            Reverse((file.serial, is_past, file.path.clone()))
        });
        files
    }

    /// The newest backup that is undamaged and holds a campaign.
    pub fn newest(&self) -> NewestBackup {
        let mut newest = NewestBackup::None;
        for file in self.list() {
            match backup::check(&file.path) {
                Ok(count) if count.campaigns > 0 => return NewestBackup::Found(file.path),
                Ok(_) | Err(BackupError::NotABackup) => {}
                Err(_) => newest = NewestBackup::Unreadable,
            }
        }
        newest
    }

    /// When the last daily backup was written, unless that seems to be in the future.
    pub fn last_written(&self) -> Option<std::time::SystemTime> {
        let last = self.list().into_iter().find(|file| file.date.is_some())?;
        last.path.metadata().ok()?.modified().ok().filter(|time| time.elapsed().is_ok())
    }

    /// Renames a backup, so that it is no longer a daily one.
    fn keep_for_good(&self, path: &Path, date: Date) -> Result<()> {
        let mut names = (1..u32::MAX).map(|n| self.0.join(format!("{PREFIX}{date}-kept-{n}{SUFFIX}")));
        let kept = names.find(|name| !name.exists()).context("no name is free")?;
        fs::rename(path, &kept)?;
        disk::sync_folder(&self.0)?;
        tracing::warn!(
            "{} may hold play that the database lacks, so it is kept beside the daily backups. Restore it or delete it.",
            kept.display()
        );
        Ok(())
    }

    /// Writes today's backup and reads it back. Only then does it delete the backups beyond `keep_count`.
    pub async fn add(&self, store: &dyn Store, keep_count: usize) -> Result<BackupCounts> {
        disk::create_folder(&self.0)?;
        disk::remove_temp_files(&self.0)?;
        let today = today();
        let files = self.list();
        let serial = files.iter().filter_map(|file| file.serial).max().unwrap_or(0).saturating_add(1);
        let mut older = Vec::new();
        for BackupFile { path, date, .. } in files {
            let Some(date) = date else { continue };
            match assess(&path, store).await? {
                BackupValue::Irreplaceable => self.keep_for_good(&path, date)?,
                _ if date == today => {}
                value => older.push((value, path)),
            }
        }
        let path = self.0.join(format!("{PREFIX}{today}{SUFFIX}"));
        backup::write_with_serial(store, &path, Some(serial)).await?;
        let count = backup::check(&path).context("reading the new backup")?;
        older.sort_by_key(|(value, _)| *value != BackupValue::Good);
        older.iter().skip(keep_count.saturating_sub(1)).try_for_each(|(_, path)| fs::remove_file(path))?;
        Ok(count)
    }
}
