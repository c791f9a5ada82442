//! The choice between the two stores, and the upkeep that differs between them.

use std::{path::PathBuf, sync::Arc};

use super::{Shelves, Store, StoreError, postgres::PostgresStore, sled::SledStore};

/// Not `Debug`, so that a password can't reach a log.
pub enum Place {
    Folder(PathBuf),
    Postgres(String),
}

#[derive(Clone)]
pub enum Database {
    Sled(Arc<SledStore>),
    Postgres(Arc<PostgresStore>),
}

impl Database {
    pub async fn open(place: &Place) -> Result<Self, StoreError> {
        Ok(match place {
            Place::Folder(folder) => Self::Sled(Arc::new(SledStore::open(folder)?)),
            Place::Postgres(url) => Self::Postgres(Arc::new(PostgresStore::open(url).await?)),
        })
    }

    pub fn store(&self) -> Arc<dyn Store> {
        match self {
            Self::Sled(store) => store.clone(),
            Self::Postgres(store) => store.clone(),
        }
    }

    /// Whether nothing was ever played or restored in it. An erased campaign leaves its revision.
    pub async fn is_empty(&self) -> Result<bool, StoreError> {
        Ok(Shelves::all().next(&*self.store()).await?.is_none())
    }

    /// Resolves, with the cause, once it has failed for good. PostgreSQL may always come back.
    pub async fn failed(&self) -> String {
        match self {
            Self::Sled(store) => store.failed().await,
            Self::Postgres(_) => std::future::pending().await,
        }
    }

    /// Writes its files anew, so that what was deleted is no longer in them.
    pub async fn rebuild(&self) -> Result<(), StoreError> {
        match self {
            Self::Sled(store) => store.rebuild().await,
            Self::Postgres(store) => store.rebuild().await,
        }
    }

    /// Whether play goes on during [`Self::rebuild`].
    pub const fn rebuilds_live(&self) -> bool {
        matches!(self, Self::Sled(_))
    }
}
