//! The daily upkeep: prune, back up, and rebuild the files so that erased data leaves the disk.

pub mod backups;

use std::{
    fs,
    io::Write,
    path::Path,
    sync::Arc,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use anyhow::{Context, Result};
use backups::BackupFolder;
use poise::serenity_prelude::Timestamp;
use tokio::{runtime::Handle, sync::oneshot, time::sleep};

use super::config::DataConfig;
use crate::{
    metrics::METRICS,
    store::{Database, disk},
    table::Table,
};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const RETRY_AFTER: Duration = Duration::from_secs(60 * 60);
/// A clock may be set back by this much without having been wrong.
const CLOCK_SLACK: Duration = Duration::from_secs(60);
/// A file that is dated when the last upkeep ended, so that a restart neither skips nor repeats one.
pub const STAMP: &str = "upkeep";

/// Records that an upkeep has just ended, so that the next is due in a day.
pub fn stamp(folder: &Path) -> Result<()> {
    disk::create_folder(folder)?;
    let path = folder.join(STAMP);
    let mut draft = disk::temp_file_for(&path)?;
    writeln!(draft, "{}", Timestamp::now())?;
    // A network disk has a clock of its own.
    draft.as_file().set_modified(SystemTime::now())?;
    Ok(disk::persist(draft, &path)?)
}

/// A stamp from the future says nothing of when the last upkeep was, so one is due.
fn until_due(folder: &Path) -> Option<Duration> {
    let last = fs::metadata(folder.join(STAMP)).and_then(|metadata| metadata.modified()).ok()?;
    Some(match last.elapsed() {
        Ok(since) => DAY.saturating_sub(since),
        Err(ahead) if ahead.duration() <= CLOCK_SLACK => DAY,
        Err(_) => Duration::ZERO,
    })
}

/// Runs work that blocks on files. It is not on one of the runtime's threads, which shutdown would wait for.
pub(super) async fn on_own_thread<T: Send + 'static>(
    work: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    let runtime = Handle::current();
    let (done, outcome) = oneshot::channel();
    std::thread::spawn(move || drop(done.send(runtime.block_on(work))));
    outcome.await?
}

async fn back_up(data: &DataConfig, database: &Database) -> Result<()> {
    if data.backups_kept == 0 || database.is_empty().await? {
        return Ok(());
    }
    let backups = BackupFolder::of(&data.folder);
    let keep_count = data.backups_kept;
    let store = database.store();
    let count = on_own_thread(async move { backups.add(&*store, keep_count).await }).await?;
    tracing::info!("backed up {} campaigns", count.campaigns);
    METRICS.last_backup.set(Timestamp::now().unix_timestamp());
    Ok(())
}

async fn run_once(data: &DataConfig, database: &Database, table: &Table) -> Result<()> {
    // Each step runs even if one before failed. A rebuild frees room, and is what erasure relies on.
    let pruned = table.prune_all().await;
    let backed_up = back_up(data, database).await;
    if database.rebuilds_live() {
        database.rebuild().await.context("rebuilding the database")?;
    }
    backed_up.context("backing up")?;
    pruned.context("pruning")?;
    stamp(&data.folder)
}

/// Never returns.
pub async fn run(data: Arc<DataConfig>, database: Database, table: Arc<Table>) {
    let newest = BackupFolder::of(&data.folder).last_written().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    METRICS.last_backup.set(newest.map_or(0, |since| since.as_secs().cast_signed()));
    if until_due(&data.folder).is_none() && matches!(database.is_empty().await, Ok(true)) {
        drop(stamp(&data.folder));
    }
    loop {
        // In steps, since a sleep does not count the time that the machine is suspended.
        while let Some(wait) = until_due(&data.folder).filter(|wait| !wait.is_zero()) {
            sleep(wait.min(RETRY_AFTER)).await;
        }
        match run_once(&data, &database, &table).await {
            Ok(()) => tracing::info!("the daily upkeep is done"),
            Err(error) => {
                METRICS.failure("upkeep");
                tracing::error!("The daily upkeep failed, and is tried again in an hour: {error:#}");
                sleep(RETRY_AFTER).await;
            }
        }
    }
}
