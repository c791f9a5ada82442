//! The store in PostgreSQL: one table, and one round trip for each call.

mod pool;
mod tls;

use std::ops::Range;

use itertools::Itertools;
use pool::{Pool, StatementKind};
use sqlx::{Row, postgres::PgRow};

use super::{
    CampaignPrefix, Durability, FORMAT, FORMAT_KEY, Revision, ScanDirection, Store, StoreEntry, StoreError, StoreWrite,
    check_format,
};

const QUICK_SCAN_RECORDS: usize = 1000;

pub struct PostgresStore(Pool);

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed { cause: error.to_string() }
    }
}

/// Bytes as an SQL expression.
fn literal(bytes: impl AsRef<[u8]>) -> String {
    format!("decode('{}', 'hex')", hex::encode(bytes))
}

fn array(items: impl Iterator<Item = impl AsRef<[u8]>>) -> String {
    format!("ARRAY[{}]::bytea[]", items.map(literal).join(","))
}

fn key_of(row: &PgRow) -> Result<String, StoreError> {
    Ok(String::from_utf8_lossy(&row.try_get::<Vec<u8>, _>("key")?).into_owned())
}

impl PostgresStore {
    pub async fn open(url: &str) -> Result<Self, StoreError> {
        let store = Self(Pool::open(tls::options(url, |name| std::env::var(name).ok())?).await?);
        // Keys are bytes, so that they sort as in sled whatever the locale. The lock keeps two first starts apart.
        let set_up = format!(
            "SELECT pg_advisory_xact_lock(20002000);
            CREATE TABLE IF NOT EXISTS t2kbot (key bytea PRIMARY KEY, value bytea NOT NULL);
            INSERT INTO t2kbot VALUES ({}, {}) ON CONFLICT DO NOTHING",
            literal(FORMAT_KEY),
            literal(FORMAT.to_string())
        );
        store.0.run(&set_up, StatementKind::Other).await?;
        check_format(&store.get(FORMAT_KEY).await?.unwrap_or_default())?;
        Ok(store)
    }

    /// Writes the table anew, without its deleted rows. Every other statement waits meanwhile.
    pub async fn rebuild(&self) -> Result<(), StoreError> {
        self.0.run("VACUUM FULL t2kbot", StatementKind::Long).await.map(drop)
    }
}

#[async_trait::async_trait]
impl Store for PostgresStore {
    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let sql = format!("SELECT value FROM t2kbot WHERE key = {}", literal(key));
        Ok(self.0.run(&sql, StatementKind::QuickRead).await?.first().map(|row| row.try_get("value")).transpose()?)
    }

    async fn scan(
        &self,
        keys: Range<String>,
        direction: ScanDirection,
        limit: usize,
    ) -> Result<Vec<StoreEntry>, StoreError> {
        let (start, end) = (literal(keys.start), literal(keys.end));
        let order = if direction == ScanDirection::Ascending { "ASC" } else { "DESC" };
        let kind = if limit <= QUICK_SCAN_RECORDS { StatementKind::QuickRead } else { StatementKind::Other };
        let limit = i64::try_from(limit).unwrap_or(i64::MAX);
        let sql =
            format!("SELECT * FROM t2kbot WHERE key >= {start} AND key < {end} ORDER BY key {order} LIMIT {limit}");
        let rows = self.0.run(&sql, kind).await?;
        rows.iter().map(|row| Ok((key_of(row)?, row.try_get("value")?))).collect()
    }

    async fn commit(
        &self,
        campaign: &CampaignPrefix,
        revisions: Range<Revision>,
        writes: Vec<StoreWrite>,
        // If a crash of the server took a commit back, other processes would use its revision again.
        _: Durability,
    ) -> Result<(), StoreError> {
        let key = literal(campaign.revision_key());
        let (from, to) = (literal(revisions.start.bytes()), literal(revisions.end.bytes()));
        let is_new = revisions.start == Revision::default();
        let deleted = array(writes.iter().filter(|(_, value)| value.is_none()).map(|(key, _)| key));
        let keys = array(writes.iter().filter(|(_, value)| value.is_some()).map(|(key, _)| key));
        let values = array(writes.iter().flat_map(|(_, value)| value));
        // The revision's row is the campaign's lock. The deletes and inserts happen only if the revision was raised.
        let sql = format!(
            "WITH raised AS (
                INSERT INTO t2kbot SELECT {key}, {to} WHERE {is_new} OR EXISTS (SELECT FROM t2kbot WHERE key = {key})
                ON CONFLICT (key) DO UPDATE SET value = {to} WHERE t2kbot.value = {from}
                RETURNING key
            ), deleted AS (
                DELETE FROM t2kbot WHERE key = ANY ({deleted}) AND EXISTS (SELECT FROM raised)
            ), put AS (
                INSERT INTO t2kbot SELECT * FROM unnest({keys}, {values}) WHERE EXISTS (SELECT FROM raised)
                ON CONFLICT (key) DO UPDATE SET value = excluded.value
            )
            SELECT key FROM raised"
        );
        if self.0.run(&sql, StatementKind::Other).await?.is_empty() { Err(StoreError::Conflict) } else { Ok(()) }
    }

    async fn sync(&self) -> Result<(), StoreError> {
        Ok(())
    }

    async fn campaigns_with(&self, text: &str) -> Result<Vec<CampaignPrefix>, StoreError> {
        let sql = format!(
            "SELECT DISTINCT decode(substring(encode(key, 'escape') FROM '^[^/]*/[^/]*/'), 'escape') AS key FROM t2kbot
            WHERE position('/'::bytea IN key) > 0 AND position({} IN key || ' '::bytea || value) > 0 ORDER BY 1",
            literal(text)
        );
        let keys: Vec<String> = self.0.run(&sql, StatementKind::Long).await?.iter().map(key_of).try_collect()?;
        Ok(keys.iter().filter_map(|key| CampaignPrefix::of_key(key)).collect())
    }
}
