//! `t2kbot backup`, `restore` and `compact`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use crate::{
    bot::{
        config::{self, Data},
        daily,
    },
    store::{
        Place,
        backup::{self, BackupError, Count},
    },
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write all the data to a file. Without DATABASE_URL, stop the bot first
    Backup {
        /// Such as t2kbot.jsonl.gz
        file: PathBuf,
    },
    /// Fill the data folder, or the database of DATABASE_URL, from a backup. Stop the bot first
    Restore {
        file: PathBuf,
        /// Throw away the data that is there
        #[arg(long)]
        replace: bool,
    },
    /// Write the database's files anew, so that erased data leaves the disk. Without DATABASE_URL, stop the bot first
    Compact,
}

pub fn run(command: &Command) -> Result<()> {
    config::read_dotenv()?;
    let data = Data::from_env()?;
    let said = tokio::runtime::Runtime::new()?.block_on(async {
        match command {
            Command::Backup { file } => back_up(&data, file).await,
            Command::Restore { file, replace } => restore(&data, file, *replace).await,
            Command::Compact => {
                need_data(&data)?;
                data.open().await?.rebuild().await?;
                Ok(format!("Rebuilt the database in {}.", data.describe()))
            }
        }
    })?;
    Ok(writeln!(io::stdout(), "{said}")?)
}

/// Opening would make an empty store, and a mistyped DATA_DIR would pass for a success.
fn need_data(data: &Data) -> Result<()> {
    let missing = matches!(&data.place, Place::Folder(folder) if !folder.join("db").exists() && !folder.join("store.json").exists());
    ensure!(!missing, "{} holds no data. Set DATA_DIR or DATABASE_URL as the bot has it.", data.describe());
    Ok(())
}

fn counted(Count { campaigns, records }: Count) -> String {
    format!("{campaigns} campaign{} in {records} records", if campaigns == 1 { "" } else { "s" })
}

async fn back_up(data: &Data, file: &Path) -> Result<String> {
    need_data(data)?;
    let name = file.display();
    let foreign = file.metadata().is_ok_and(|it| it.len() > 0 || !it.is_file()) && backup::check(file).is_err();
    ensure!(!foreign, "{name} exists and is not a backup, so it was left alone. Name another file.");
    let database = data.open().await?;
    let count = backup::write(&*database.store(), file).await.with_context(|| format!("{name} was not written"))?;
    Ok(format!("Saved {} to {name}.", counted(count)))
}

async fn restore(data: &Data, file: &Path, replace: bool) -> Result<String> {
    let name = file.display();
    let count = backup::check(file).with_context(|| format!("Nothing was restored from {name}"))?;
    match backup::restore(&*data.open_as_it_is().await?.store(), file, replace).await {
        Err(BackupError::Occupied) => {
            bail!("There are campaigns in {} already. Add --replace to throw them away.", data.describe())
        }
        restored => restored.context("The restore stopped halfway, and must be run again")?,
    }
    // Only a convenience: it spares the bot a backup of what it was just given.
    drop(daily::stamp(&data.folder));
    Ok(format!("Restored {} into {}.", counted(count), data.describe()))
}
