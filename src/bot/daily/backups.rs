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
    backup::{self, BackupError, Count, Summary},
    disk,
};

pub const FOLDER: &str = "backups";
pub const PREFIX: &str = "t2kbot-";
pub const SUFFIX: &str = ".jsonl.gz";

pub struct Backups(PathBuf);

/// What there is to restore from.
pub enum Newest {
    Found(PathBuf),
    /// There are backups, but this program can't read any of them.
    Unreadable,
    None,
}

struct Listed {
    path: PathBuf,
    serial: Option<u64>,
    /// From its name, if it is a daily one.
    date: Option<Date>,
}

fn today() -> Date {
    UtcDateTime::now().date()
}

/// What a new backup does to an older file.
#[derive(PartialEq, Eq)]
enum Worth {
    /// It takes one of the places.
    Good,
    /// It is empty or damaged, and takes a place only if no good one needs it.
    Nothing,
    /// It has play that the database lacks, or can't be judged, so it is not ours to delete.
    Irreplaceable,
}

async fn worth(path: &Path, store: &dyn Store) -> Result<Worth> {
    Ok(match Summary::read(path) {
        Ok(summary) if summary.is_ahead_of(store).await? => Worth::Irreplaceable,
        Ok(summary) if summary.count.campaigns > 0 => Worth::Good,
        Ok(_) | Err(BackupError::NotOne | BackupError::Damaged(_)) => Worth::Nothing,
        Err(_) => Worth::Irreplaceable,
    })
}

impl Backups {
    pub fn of(data_folder: &Path) -> Self {
        Self(data_folder.join(FOLDER))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Newest first, by serial number. Those with none go by date, and a date in the future counts as the oldest.
    fn list(&self) -> Vec<Listed> {
        let listed = |name: String| {
            let date = name.strip_suffix(SUFFIX)?.strip_prefix(PREFIX);
            let date = date.and_then(|date| Date::parse(date, format_description!("[year]-[month]-[day]")).ok());
            let path = self.0.join(name);
            Some(Listed { serial: backup::serial(&path), path, date })
        };
        let mut files = Vec::from_iter(disk::names(&self.0).into_iter().filter_map(listed));
        let today = today();
        files.sort_by_cached_key(|file| {
            let is_past = file.date.is_some_and(|date| date <= today);
            Reverse((file.serial, is_past, file.path.clone()))
        });
        files
    }

    /// The newest that is whole and holds a campaign.
    pub fn newest(&self) -> Newest {
        let mut newest = Newest::None;
        for file in self.list() {
            match backup::check(&file.path) {
                Ok(count) if count.campaigns > 0 => return Newest::Found(file.path),
                Ok(_) | Err(BackupError::NotOne) => {}
                Err(_) => newest = Newest::Unreadable,
            }
        }
        newest
    }

    /// When the last daily one was written, unless that seems to be in the future.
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

    /// Writes today's backup and reads it back. Only then does it delete those beyond `places`.
    pub async fn add(&self, store: &dyn Store, places: usize) -> Result<Count> {
        disk::create_folder(&self.0)?;
        disk::remove_drafts(&self.0)?;
        let today = today();
        let files = self.list();
        let serial = files.iter().filter_map(|file| file.serial).max().unwrap_or(0).saturating_add(1);
        let mut older = Vec::new();
        for Listed { path, date, .. } in files {
            let Some(date) = date else { continue };
            match worth(&path, store).await? {
                Worth::Irreplaceable => self.keep_for_good(&path, date)?,
                _ if date == today => {}
                worth => older.push((worth, path)),
            }
        }
        let path = self.0.join(format!("{PREFIX}{today}{SUFFIX}"));
        backup::write_with_serial(store, &path, Some(serial)).await?;
        let count = backup::check(&path).context("reading the new backup")?;
        older.sort_by_key(|(worth, _)| *worth != Worth::Good);
        older.iter().skip(places.saturating_sub(1)).try_for_each(|(_, path)| fs::remove_file(path))?;
        Ok(count)
    }
}
