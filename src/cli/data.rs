//! `t2kbot backup`, `restore` and `compact`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::{
    bot::{
        config::{self, DataConfig},
        daily, dice, live_backup,
    },
    store::{
        Database, DatabaseLocation, StoreError, StoreFolder,
        backup::{self, BackupCounts, BackupError, BackupSummary},
        disk,
    },
    table::privacy::erasures::ErasureList,
};

#[derive(clap::Subcommand)]
pub enum DataCommand {
    /// Write all the data to a file. The bot may be running
    Backup {
        /// Such as t2kbot.jsonl.gz
        file: PathBuf,
    },
    /// Fill the data folder, or the database of DATABASE_URL, from a backup. Stop the bot first
    Restore {
        file: PathBuf,
        /// Throw away the data that is there, or set it aside if it is damaged
        #[arg(long)]
        replace: bool,
    },
    /// Write the database's files anew, so that erased data leaves the disk. Without DATABASE_URL, stop the bot first
    Compact,
}

pub fn run(command: &DataCommand) -> Result<()> {
    config::read_dotenv()?;
    let data = DataConfig::from_env()?;
    let report = tokio::runtime::Runtime::new()?.block_on(async {
        match command {
            DataCommand::Backup { file } => back_up(&data, file).await.map_err(|error| data.explain_if_damaged(error)),
            DataCommand::Restore { file, replace } => restore(&data, file, *replace).await,
            DataCommand::Compact => compact(&data).await.map_err(|error| data.explain_if_damaged(error)),
        }
    })?;
    Ok(writeln!(io::stdout(), "{report}")?)
}

/// Opening would make an empty store, and a mistyped DATA_DIR would pass for a success.
fn require_data(data: &DataConfig) -> Result<()> {
    if matches!(&data.location, DatabaseLocation::Folder(folder) if !StoreFolder::new(folder).has_database()) {
        data.refuse_if_backed_up()?;
        bail!("{} holds no data. Set DATA_DIR or DATABASE_URL as the bot has it.", data.describe());
    }
    Ok(())
}

fn describe_count(BackupCounts { campaigns, records }: BackupCounts) -> String {
    format!("{campaigns} campaign{} in {records} records", if campaigns == 1 { "" } else { "s" })
}

async fn compact(data: &DataConfig) -> Result<String> {
    require_data(data)?;
    data.open().await?.rebuild().await?;
    Ok(format!("Rebuilt the database in {}.", data.describe()))
}

async fn back_up(data: &DataConfig, file: &Path) -> Result<String> {
    require_data(data)?;
    let name = file.display();
    let is_taken = file.metadata().is_ok_and(|metadata| metadata.len() > 0 || !metadata.is_file());
    let earlier = is_taken.then(|| BackupSummary::read(file)).transpose().ok();
    let earlier = earlier
        .with_context(|| format!("{name} exists and is not a backup, so it was left alone. Name another file."))?;
    let is_ahead = || {
        anyhow!(
            "{name} is a backup with play that {} lacks, so it was left alone. Name another file, or delete it.",
            data.describe()
        )
    };
    let not_written = || format!("{name} was not written");
    let is_in_use = matches!(&data.location, DatabaseLocation::Folder(folder) if matches!(StoreFolder::new(folder).lock(), Err(StoreError::Locked)));
    let count = if is_in_use {
        let mut draft = disk::temp_file_for(file).with_context(not_written)?;
        io::copy(&mut live_backup::request(&data.folder)?, &mut draft).with_context(not_written)?;
        let new = BackupSummary::read(draft.path()).ok();
        let new = new.with_context(|| format!("{name} was not written: the bot stopped, or its log says why."))?;
        ensure!(earlier.is_none_or(|earlier| !earlier.is_ahead_of_backup(&new)), is_ahead());
        disk::persist(draft, file).with_context(not_written)?;
        new.count
    } else {
        let store = data.open().await?.store();
        if let Some(earlier) = earlier {
            ensure!(!earlier.is_ahead_of(&*store).await?, is_ahead());
        }
        backup::write(&*store, file).await.with_context(not_written)?
    };
    Ok(format!("Saved {} to {name}.", describe_count(count)))
}

enum RestoreError {
    /// The store's files are damaged, not the backup.
    Damaged {
        cause: String,
    },
    Other(anyhow::Error),
}

async fn open_and_restore(data: &DataConfig, file: &Path, replace: bool) -> Result<Database, RestoreError> {
    let database = data.open_unchecked().await.map_err(|error| match error {
        StoreError::Damaged { cause } => RestoreError::Damaged { cause },
        other => RestoreError::Other(data.explain(other)),
    })?;
    let restored = backup::restore(&*database.store(), file, replace).await;
    restored.map(|()| database).map_err(|error| match (data.noted_damage(), error) {
        (Some(cause), _) => RestoreError::Damaged { cause },
        (None, BackupError::StoreNotEmpty) => RestoreError::Other(anyhow!(
            "There are campaigns in {} already. Add --replace to throw them away.",
            data.describe()
        )),
        (None, other) => {
            RestoreError::Other(anyhow!(other).context("The restore stopped halfway, and must be run again"))
        }
    })
}

async fn restore(data: &DataConfig, file: &Path, replace: bool) -> Result<String> {
    let name = file.display();
    let count = backup::check(file).with_context(|| format!("Nothing was restored from {name}"))?;
    let mut report = format!("Restored {} into {}.", describe_count(count), data.describe());
    // The backup may come with the erasure list of the host that wrote it.
    let beside = ErasureList::in_folder(file.parent().unwrap_or(Path::new("")));
    let listed = data.erasure_list().merge_from(&beside);
    listed.with_context(|| format!("Nothing was restored, since {} can't be copied", beside.path().display()))?;
    let mut restored = open_and_restore(data, file, replace).await;
    if replace && matches!(restored, Err(RestoreError::Damaged { .. })) {
        let aside = StoreFolder::new(&data.folder).set_aside().map_err(|error| data.explain(error))?;
        report += &format!("\nThe damaged database is in {}. Delete it once the bot runs well.", aside.display());
        restored = open_and_restore(data, file, replace).await;
    }
    let database = match restored {
        Ok(database) => database,
        Err(RestoreError::Other(error)) => return Err(error),
        Err(RestoreError::Damaged { cause }) => {
            bail!("The database in {} is damaged or gone: {cause}. Add --replace to set it aside.", data.describe())
        }
    };
    match data.finish_pending_work(&data.table(&database, dice::factory(None)?)).await? {
        0 => {}
        erasures => {
            let list = data.erasure_list();
            report +=
                &format!("\nErasures made since the backup, applied again from {}: {erasures}.", list.path().display());
        }
    }
    // Only a convenience: it spares the bot a backup of what it was just given.
    drop(daily::stamp(&data.folder));
    Ok(report)
}
