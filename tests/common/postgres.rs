//! A schema of its own for each test, in the PostgreSQL that `TEST_DATABASE_URL` names. It stays afterwards.

use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};

/// A value for `DATABASE_URL`, or `None` if the tests are to run on sled.
pub async fn fresh() -> Option<String> {
    let url = std::env::var("TEST_DATABASE_URL").ok()?;
    let schema = format!("test_{}", rand::random::<u64>());
    let mut connection = PgConnection::connect(&url).await.unwrap();
    connection.execute(AssertSqlSafe(format!("CREATE SCHEMA {schema}"))).await.unwrap();
    Some(format!("{url}{}options[search_path]={schema}", if url.contains('?') { '&' } else { '?' }))
}
