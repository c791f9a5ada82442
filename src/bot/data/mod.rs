//! Opening the store, and saying what to do if that fails.

mod private;

use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, ensure};

use crate::{
    bot::{
        config::DataConfig,
        daily::backups::{BackupFolder, NewestBackup},
    },
    engine::Engine,
    store::{Database, DatabaseLocation, StoreError, StoreFolder, backup},
    table::{
        DiceFactory, Table,
        privacy::erasures::{self, ErasureList},
    },
};

/// Quotes a path for a shell, if it needs that.
fn quoted(path: &Path) -> String {
    let text = path.display().to_string();
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
    if is_plain { text } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

impl DataConfig {
    /// Opens the database even if it is half restored, or is empty although there are backups.
    pub async fn open_unchecked(&self) -> Result<Database, StoreError> {
        private::make_private(&self.folder);
        Database::open(&self.location).await
    }

    pub async fn open(&self) -> Result<Database> {
        let database = self.open_unchecked().await.map_err(|error| self.explain(error))?;
        let unfinished =
            backup::is_restore_unfinished(&*database.store()).await.map_err(|error| self.explain(error))?;
        ensure!(!unfinished, "A restore into {} did not finish. Run `t2kbot restore` again.", self.describe());
        if database.is_empty().await.map_err(|error| self.explain(error))? {
            self.refuse_if_backed_up()?;
        }
        Ok(database)
    }

    pub fn erasure_list(&self) -> ErasureList {
        ErasureList::in_folder(BackupFolder::of(&self.folder).path())
    }

    pub fn table(&self, database: &Database, dice: DiceFactory) -> Table {
        let mut table = Table::new(Engine::new(database.store(), self.retention), dice);
        table.erasures_folder = Some(BackupFolder::of(&self.folder).path().to_owned());
        table
    }

    /// Finishes what a crash interrupted, and erases what a restore brought back. Returns how many erasures it applied.
    pub async fn finish_pending_work(&self, table: &Table) -> Result<u32> {
        let finished =
            table.finish_all_jobs().await.context("An import or erasure that was interrupted can't be finished");
        finished.map_err(|error| self.explain_if_damaged(error))?;
        let list = self.erasure_list();
        let applied = erasures::apply_all(table).await;
        let applied = applied.with_context(|| format!("The erasures in {} can't be applied", list.path().display()));
        applied.map_err(|error| self.explain_if_damaged(error))
    }

    /// Call this when there is no data. Fails if there are backups, since they show that data has gone missing.
    pub fn refuse_if_backed_up(&self) -> Result<()> {
        let backups = BackupFolder::of(&self.folder);
        let restore = match backups.newest() {
            NewestBackup::None => return Ok(()),
            NewestBackup::Found(path) => {
                format!("To bring back the newest backup, run:\n  t2kbot restore {}", quoted(&path))
            }
            NewestBackup::Unreadable => {
                "This t2kbot can't read any of them. With a backup from elsewhere, run:\n  t2kbot restore FILE"
                    .to_owned()
            }
        };
        let free = (1..u32::MAX).map(|n| backups.path().with_file_name(format!("backups-{n}"))).find(|to| !to.exists());
        Err(anyhow!(
            "There is no data in {}, but there are backups in {}, so t2kbot will not start empty. \
             If the data is elsewhere, set DATA_DIR and DATABASE_URL as they were.\n{restore}\n\
             To start afresh, move the backups away:\n  mv {} {}",
            self.describe(),
            backups.path().display(),
            quoted(backups.path()),
            quoted(&free.unwrap_or_default()),
        ))
    }

    pub fn explain(&self, error: StoreError) -> Error {
        match (&self.location, error) {
            (DatabaseLocation::Folder(folder), StoreError::Locked) => {
                anyhow!("Another t2kbot is using {}. Stop it, or set DATA_DIR to another folder.", folder.display())
            }
            (_, StoreError::Newer) => anyhow!(
                "The data in {} is from a newer t2kbot, and was left as it is. Upgrade to use it.",
                self.describe()
            ),
            (_, StoreError::Damaged { cause }) => self.explain_damage(&cause),
            (DatabaseLocation::Folder(folder), other) => {
                let restore = match BackupFolder::of(folder).newest() {
                    NewestBackup::Found(path) => format!(
                        "\nIf the disk is failing, set DATA_DIR to a folder on another, and bring back the newest \
                         backup:\n  t2kbot restore {}",
                        quoted(&path)
                    ),
                    NewestBackup::Unreadable | NewestBackup::None => String::new(),
                };
                anyhow!(
                    "The data folder {} can't be used ({}). Set DATA_DIR to a folder this user may write to, on a disk \
                     with room for a second copy of the database.{restore}",
                    folder.display(),
                    other.cause()
                )
            }
            (DatabaseLocation::Postgres(_), StoreError::Unverified { cause }) => anyhow!(
                "PostgreSQL did not prove who it is ({cause}), so it was not sent the password. DATABASE_URL must name \
                 the host as its certificate does. If a private authority signed that, add ?sslrootcert=FILE with the \
                 authority's certificate. On a network that you trust, such as Docker's own, add ?sslmode=disable."
            ),
            (DatabaseLocation::Postgres(_), other) => anyhow!(
                "PostgreSQL can't be used ({}). Check DATABASE_URL, that the server runs, and that the user may \
                 create a table in that database.",
                other.cause()
            ),
        }
    }

    fn explain_damage(&self, cause: &str) -> Error {
        let backups = BackupFolder::of(&self.folder);
        let restore = match backups.newest() {
            NewestBackup::Found(path) => {
                format!(
                    "To set it aside and bring back the newest backup, run:\n  t2kbot restore --replace {}",
                    quoted(&path)
                )
            }
            NewestBackup::Unreadable | NewestBackup::None => format!(
                "{} has no backup to restore. With one from elsewhere, run:\n  t2kbot restore --replace FILE",
                backups.path().display()
            ),
        };
        anyhow!(
            "The database in {} is damaged or gone: {cause}.\n{restore}\n\
             To start afresh, set DATA_DIR to a new folder.",
            self.describe()
        )
    }

    /// The damage that was found in sled's files while they were last open, if any.
    pub fn noted_damage(&self) -> Option<String> {
        let DatabaseLocation::Folder(folder) = &self.location else { return None };
        StoreFolder::new(folder).noted_damage()
    }

    /// If the store is known to be damaged, replaces the error with advice on the damage.
    pub fn explain_if_damaged(&self, error: Error) -> Error {
        self.noted_damage().map_or(error, |cause| self.explain_damage(&cause))
    }

    pub fn describe(&self) -> String {
        match &self.location {
            DatabaseLocation::Folder(folder) => folder.display().to_string(),
            DatabaseLocation::Postgres(_) => "PostgreSQL".to_owned(),
        }
    }
}
