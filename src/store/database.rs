//! The choice between the two stores, and the upkeep that differs between them.

use std::{path::PathBuf, sync::Arc};

use super::{CampaignCursor, Store, StoreError, postgres::PostgresStore, sled::SledStore};

/// Where the database is. Not `Debug`, so that a password can't reach a log.
pub enum DatabaseLocation {
    Folder(PathBuf),
    Postgres(String),
}

#[derive(Clone)]
pub enum Database {
    Sled(Arc<SledStore>),
    Postgres(Arc<PostgresStore>),
}

impl Database {
    pub async fn open(place: &DatabaseLocation) -> Result<Self, StoreError> {
        Ok(match place {
            DatabaseLocation::Folder(folder) => Self::Sled(Arc::new(SledStore::open(folder)?)),
            DatabaseLocation::Postgres(url) => Self::Postgres(Arc::new(PostgresStore::open(url).await?)),
        })
    }

    pub fn store(&self) -> Arc<dyn Store> {
        match self {
            Self::Sled(store) => store.clone(),
            Self::Postgres(store) => store.clone(),
        }
    }

    /// Whether nothing was ever played or restored here. An erased campaign still counts, since its revision remains.
    pub async fn is_empty(&self) -> Result<bool, StoreError> {
        Ok(CampaignCursor::all().next(&*self.store()).await?.is_none())
    }

    /// Resolves, with the cause, once the database has failed for good. PostgreSQL never has, since it may come back.
    pub async fn failed(&self) -> String {
        match self {
            Self::Sled(store) => store.failed().await,
            Self::Postgres(_) => std::future::pending().await,
        }
    }

    /// Rewrites the database's files, so that deleted data is no longer in them.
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
