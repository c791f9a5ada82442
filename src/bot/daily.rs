//! The daily upkeep: prune, back up, and rebuild the files so that erased data leaves the disk.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result};
use poise::serenity_prelude::Timestamp;
use tokio::{runtime::Handle, sync::oneshot, time::sleep};

use super::config::Data;
use crate::{
    metrics::METRICS,
    store::{Database, Shelves, backup},
    table::Table,
};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const RETRY_AFTER: Duration = Duration::from_secs(60 * 60);
/// Dated when the last upkeep ended, so that a restart neither skips nor repeats one.
const STAMP: &str = "upkeep";
const PREFIX: &str = "t2kbot-";
const SUFFIX: &str = ".jsonl.gz";

/// Puts the next upkeep a day from now.
pub fn stamp(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).and_then(|()| fs::write(folder.join(STAMP), format!("{}\n", Timestamp::now())))?;
    Ok(())
}

fn until_due(folder: &Path) -> Option<Duration> {
    let last = fs::metadata(folder.join(STAMP)).and_then(|it| it.modified()).ok()?;
    Some(DAY.saturating_sub(last.elapsed().unwrap_or_default()))
}

/// The daily backups, oldest first, and any that was left half written.
fn backups(folder: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let named = |test: fn(&str) -> bool| {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths =
            Vec::from_iter(entries.filter(|it| test(&it.file_name().to_string_lossy())).map(|it| it.path()));
        paths.sort();
        paths
    };
    let daily = |name: &str| {
        let date = name.strip_prefix(PREFIX).and_then(|name| name.strip_suffix(SUFFIX));
        date.is_some_and(|date| Timestamp::parse(&format!("{date}T00:00:00Z")).is_ok())
    };
    (named(daily), named(|name| name.starts_with(backup::DRAFT)))
}

async fn back_up(data: &Data, database: &Database) -> Result<()> {
    let folder = data.folder.join("backups");
    fs::create_dir_all(&folder)?;
    backups(&folder).1.iter().try_for_each(fs::remove_file)?;
    let date: String = Timestamp::now().to_string().chars().take("2000-07-18".len()).collect();
    let (path, store, runtime) = (folder.join(format!("{PREFIX}{date}{SUFFIX}")), database.store(), Handle::current());
    // Not one of the runtime's threads, which shutdown would wait for.
    let (done, written) = oneshot::channel();
    std::thread::spawn(move || done.send(runtime.block_on(backup::write(&*store, &path))));
    let count = written.await??;
    tracing::info!("backed up {} campaigns", count.campaigns);
    METRICS.last_backup.set(Timestamp::now().unix_timestamp());
    Ok(backups(&folder).0.iter().rev().skip(data.backups).try_for_each(fs::remove_file)?)
}

async fn once(data: &Data, database: &Database, table: &Table) -> Result<()> {
    table.tidy_all().await.context("pruning")?;
    let backed_up = if data.backups > 0 { back_up(data, database).await } else { Ok(()) };
    // Even if that failed: a rebuild frees room, and is what erasure relies on.
    if database.rebuilds_live() {
        database.rebuild().await.context("rebuilding the database")?;
    }
    backed_up.context("backing up")?;
    stamp(&data.folder)
}

/// Never returns.
pub async fn run(data: Arc<Data>, database: Database, table: Arc<Table>) {
    let newest = backups(&data.folder.join("backups")).0.pop().and_then(|it| it.metadata().ok()?.modified().ok());
    let newest = newest.and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok());
    METRICS.last_backup.set(newest.map_or(0, |since| since.as_secs().cast_signed()));
    if until_due(&data.folder).is_none() && matches!(Shelves::all().next(&*database.store()).await, Ok(None)) {
        drop(stamp(&data.folder));
    }
    loop {
        // In steps, since a sleep does not count the time that the machine is suspended.
        while let Some(wait) = until_due(&data.folder).filter(|wait| !wait.is_zero()) {
            sleep(wait.min(RETRY_AFTER)).await;
        }
        match once(&data, &database, &table).await {
            Ok(()) => tracing::info!("the daily upkeep is done"),
            Err(error) => {
                METRICS.failure("upkeep");
                tracing::error!("The daily upkeep failed, and is tried again in an hour: {error:#}");
                sleep(RETRY_AFTER).await;
            }
        }
    }
}
