//! The store in PostgreSQL: one table, and one statement for each call.

mod tls;

use std::{ops::Range, time::Duration};

use sqlx::{
    Connection,
    postgres::{PgPool, PgPoolOptions},
};
use tokio::time::timeout;

use super::{
    CampaignPrefix, FORMAT, FORMAT_KEY, Revision, ScanDirection, Store, StoreEntry, StoreError, StoreWrite,
    check_format,
};

const CONNECTIONS: u32 = 8;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(30);
/// A connection that has been idle for longer is tested before it is used.
const PING_AFTER_IDLE: Duration = Duration::from_secs(1);

/// Keys are bytes, so that they sort as in sled whatever the locale. The lock keeps two first starts apart.
const SET_UP: &str = "
    SELECT pg_advisory_xact_lock(20002000);
    CREATE TABLE IF NOT EXISTS t2kbot (key bytea PRIMARY KEY, value bytea NOT NULL)";

/// The revision's row is the campaign's lock. The deletes and inserts happen only if the revision was raised.
const COMMIT: &str = "
    WITH raised AS (
        INSERT INTO t2kbot SELECT $1, $3 WHERE $2 = '0'::bytea OR EXISTS (SELECT FROM t2kbot WHERE key = $1)
        ON CONFLICT (key) DO UPDATE SET value = $3 WHERE t2kbot.value = $2
        RETURNING key
    ), deleted AS (
        DELETE FROM t2kbot WHERE key = ANY ($4) AND EXISTS (SELECT FROM raised)
    ), put AS (
        INSERT INTO t2kbot SELECT * FROM unnest($5::bytea[], $6::bytea[]) WHERE EXISTS (SELECT FROM raised)
        ON CONFLICT (key) DO UPDATE SET value = excluded.value
    )
    SELECT EXISTS (SELECT FROM raised)";

pub struct PostgresStore(PgPool);

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed { cause: error.to_string() }
    }
}

/// Timed here, since the server's own limit is no help when the network is what hangs.
async fn with_timeout<T>(statement: impl Future<Output = sqlx::Result<T>>) -> Result<T, StoreError> {
    Ok(timeout(STATEMENT_TIMEOUT, statement)
        .await
        .map_err(|_| StoreError::Failed { cause: "it did not answer".into() })??)
}

impl PostgresStore {
    pub async fn open(url: &str) -> Result<Self, StoreError> {
        let options = tls::options(url, |name| std::env::var(name).ok())?;
        // The pool would only say that it timed out, and not why.
        let connecting = async { Ok(sqlx::PgConnection::connect_with(&options).await) };
        with_timeout(connecting).await?.map_err(tls::explain)?.close().await?;
        let pool = PgPoolOptions::new().max_connections(CONNECTIONS).acquire_timeout(CONNECT_TIMEOUT);
        let pool = pool.test_before_acquire(false).before_acquire(|connection, metadata| {
            Box::pin(async move { Ok(metadata.idle_for < PING_AFTER_IDLE || connection.ping().await.is_ok()) })
        });
        let store = Self(pool.connect_lazy_with(options));
        with_timeout(sqlx::raw_sql(SET_UP).execute(&store.0)).await?;
        let mark = sqlx::query("INSERT INTO t2kbot VALUES ($1, $2) ON CONFLICT DO NOTHING");
        with_timeout(mark.bind(FORMAT_KEY.as_bytes()).bind(FORMAT.to_string().into_bytes()).execute(&store.0)).await?;
        check_format(&store.get(FORMAT_KEY).await?.unwrap_or_default())?;
        Ok(store)
    }

    /// Writes the table anew, without its deleted rows. Every other statement waits meanwhile.
    pub async fn rebuild(&self) -> Result<(), StoreError> {
        Ok(sqlx::raw_sql("VACUUM FULL t2kbot").execute(&self.0).await.map(drop)?)
    }
}

#[async_trait::async_trait]
impl Store for PostgresStore {
    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let query = sqlx::query_scalar("SELECT value FROM t2kbot WHERE key = $1").bind(key.as_bytes());
        with_timeout(query.fetch_optional(&self.0)).await
    }

    async fn scan(
        &self,
        keys: Range<String>,
        direction: ScanDirection,
        limit: usize,
    ) -> Result<Vec<StoreEntry>, StoreError> {
        let query = sqlx::query_as::<_, (Vec<u8>, Vec<u8>)>(match direction {
            ScanDirection::Ascending => "SELECT * FROM t2kbot WHERE key >= $1 AND key < $2 ORDER BY key LIMIT $3",
            ScanDirection::Descending => "SELECT * FROM t2kbot WHERE key >= $1 AND key < $2 ORDER BY key DESC LIMIT $3",
        });
        let query = query.bind(keys.start.as_bytes()).bind(keys.end.as_bytes());
        let rows = with_timeout(query.bind(i64::try_from(limit).unwrap_or(i64::MAX)).fetch_all(&self.0)).await?;
        Ok(rows.into_iter().map(|(key, value)| (String::from_utf8_lossy(&key).into_owned(), value)).collect())
    }

    async fn commit(
        &self,
        campaign: &CampaignPrefix,
        revisions: Range<Revision>,
        writes: Vec<StoreWrite>,
    ) -> Result<(), StoreError> {
        let mut deleted = Vec::new();
        let mut keys = Vec::new();
        let mut values = Vec::new();
        for (key, value) in writes {
            if value.is_some() { &mut keys } else { &mut deleted }.push(key.into_bytes());
            values.extend(value);
        }
        let query = sqlx::query_scalar(COMMIT).bind(campaign.revision_key().into_bytes());
        let query = query.bind(revisions.start.bytes()).bind(revisions.end.bytes());
        let raised = with_timeout(query.bind(deleted).bind(keys).bind(values).fetch_one(&self.0)).await?;
        if raised { Ok(()) } else { Err(StoreError::Conflict) }
    }
}
