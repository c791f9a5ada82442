//! Opening the store, and saying what to do if that fails.

use anyhow::{Result, anyhow, ensure};

use super::config::Data;
use crate::store::{Database, Place, StoreError, backup};

impl Data {
    /// Even one that is half restored.
    pub async fn open_as_it_is(&self) -> Result<Database> {
        Database::open(&self.place).await.map_err(|error| match (&self.place, error) {
            (Place::Folder(folder), StoreError::Locked) => {
                anyhow!("Another t2kbot is using {}. Stop it, or set DATA_DIR to another folder.", folder.display())
            }
            (_, StoreError::Newer) => anyhow!(
                "The data in {} is from a newer t2kbot, and was left as it is. Upgrade to use it.",
                self.describe()
            ),
            (Place::Folder(folder), other) => anyhow!(
                "The data folder {} can't be used ({other}). Set DATA_DIR to a folder this user may write to, on a disk \
                 with room. If it is one, the database is damaged: move db* and store.json out of it, and run \
                 `t2kbot restore` on the newest file in its backups folder.",
                folder.display()
            ),
            (Place::Postgres(_), other) => anyhow!(
                "PostgreSQL can't be used ({other}). Check DATABASE_URL, that the server runs, and that the user may \
                 create a table in that database."
            ),
        })
    }

    pub async fn open(&self) -> Result<Database> {
        let database = self.open_as_it_is().await?;
        ensure!(
            !backup::is_unfinished(&*database.store()).await?,
            "A restore into {} did not finish. Run `t2kbot restore` again.",
            self.describe()
        );
        Ok(database)
    }

    pub fn describe(&self) -> String {
        match &self.place {
            Place::Folder(folder) => folder.display().to_string(),
            Place::Postgres(_) => "PostgreSQL".to_owned(),
        }
    }
}
