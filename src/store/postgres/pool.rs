//! Connections to PostgreSQL, any of which the network may have dropped without a word.
//!
//! sqlx's pool tests each connection before its use, which doubles the round trips, or else finds a dead one by failing
//! a command. Here a read is its own test, and a commit takes the connection that has just answered that read.
//! Statements are plain text, since prepared ones don't survive PgBouncer's transaction mode.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use parking_lot::Mutex;
use sqlx::{
    AssertSqlSafe, Connection, PgConnection,
    postgres::{PgConnectOptions, PgRow},
};
use tokio::{
    sync::Semaphore,
    time::{Instant, timeout},
};

use super::tls;
use crate::store::StoreError;

const CONNECTIONS: usize = 8;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// Timed here, since the server's own limit is no help when the network is what hangs.
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(30);
const LONG_STATEMENT_TIMEOUT: Duration = Duration::from_hours(1);
/// A connection that takes longer to answer may be dead, and one that has been idle for longer may have died.
const SILENCE: Duration = Duration::from_secs(1);
/// A serialisation failure and a deadlock. The server has rolled the statement back.
const RETRIED_CODES: [&str; 2] = ["40001", "40P01"];
const RETRIES: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StatementKind {
    /// It takes well under a second, and does no harm if it runs twice.
    QuickRead,
    Other,
    /// It goes over the whole table.
    Long,
}

pub struct Pool {
    options: PgConnectOptions,
    places: Semaphore,
    /// Each with the time of its last answer, the latest last.
    idle: Mutex<Vec<(PgConnection, Instant)>>,
}

async fn ask(connection: &mut PgConnection, sql: &str, limit: Duration) -> sqlx::Result<Vec<PgRow>> {
    let answer = timeout(limit, sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(connection)).await;
    answer.map_err(|_| no_answer())?
}

fn no_answer() -> sqlx::Error {
    std::io::Error::new(std::io::ErrorKind::TimedOut, "it did not answer").into()
}

fn is_retried(error: &sqlx::Error) -> bool {
    error.as_database_error().and_then(|error| error.code()).is_some_and(|code| RETRIED_CODES.contains(&&*code))
}

/// Whether the connection is known to work after this.
fn is_alive<T>(outcome: &sqlx::Result<T>) -> bool {
    outcome.as_ref().err().is_none_or(is_retried)
}

impl Pool {
    pub async fn open(options: PgConnectOptions) -> Result<Self, StoreError> {
        // PgBouncer refuses this setting, which sqlx sends unless it is told not to.
        let options = options.extra_float_digits(None);
        let pool = Self { options, places: Semaphore::new(CONNECTIONS), idle: Mutex::default() };
        let first = pool.connect(STATEMENT_TIMEOUT).await.map_err(tls::explain)?;
        pool.idle.lock().push((first, Instant::now()));
        Ok(pool)
    }

    async fn connect(&self, limit: Duration) -> sqlx::Result<PgConnection> {
        timeout(limit, PgConnection::connect_with(&self.options)).await.map_err(|_| no_answer())?
    }

    /// `sql` is one transaction. It must hold no text from outside but as hexadecimal digits.
    pub async fn run(&self, sql: &str, kind: StatementKind) -> Result<Vec<PgRow>, StoreError> {
        let pauses = ExponentialBuilder::new().with_jitter().with_max_times(RETRIES);
        let pauses = pauses.with_min_delay(Duration::from_millis(1)).with_max_delay(Duration::from_millis(100));
        Ok((|| self.run_once(sql, kind)).retry(pauses).when(is_retried).await?)
    }

    async fn run_once(&self, sql: &str, kind: StatementKind) -> sqlx::Result<Vec<PgRow>> {
        let _place = timeout(CONNECT_TIMEOUT, self.places.acquire()).await.map_err(|_| no_answer())?;
        let mut reused = self.idle.lock().pop();
        if let Some((connection, answered)) = &mut reused
            && (kind == StatementKind::QuickRead || answered.elapsed() > SILENCE)
        {
            let outcome =
                ask(connection, if kind == StatementKind::QuickRead { sql } else { "SELECT 1" }, SILENCE).await;
            if !is_alive(&outcome) {
                // The others have been idle for even longer.
                self.idle.lock().clear();
                reused = None;
            } else if kind == StatementKind::QuickRead {
                self.idle.lock().extend(reused.map(|(connection, _)| (connection, Instant::now())));
                return outcome;
            }
        }
        let mut connection = match reused {
            Some((connection, _)) => connection,
            None => self.connect(CONNECT_TIMEOUT).await?,
        };
        let limit = if kind == StatementKind::Long { LONG_STATEMENT_TIMEOUT } else { STATEMENT_TIMEOUT };
        let outcome = ask(&mut connection, sql, limit).await;
        self.idle.lock().extend(is_alive(&outcome).then(|| (connection, Instant::now())));
        outcome
    }
}
