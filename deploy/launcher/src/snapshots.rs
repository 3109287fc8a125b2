//! Snapshots of all databases at one instant, so that a backup is consistent across services.

use std::ops::Range;
use std::time::Duration;

use anyhow::bail;
use futures_util::future::{join_all, try_join_all};
use sqlx::{AssertSqlSafe, PgConnection};

use crate::databases::{self, OWNERS};
use crate::settings::{Settings, database_url};

const PAUSE_TRIES: usize = 50;
const RETRY_DELAY_MS: Range<u64> = 50..250;

pub struct Snapshot {
    pub id: String,
    /// The snapshot lasts as long as this connection's transaction.
    _connection: PgConnection,
}

/// One snapshot for each of `OWNERS`, in that order. Writes pause in all databases for the few milliseconds that this
/// takes, so no database has seen the effect of something that another has not.
pub async fn take(settings: &Settings) -> anyhow::Result<Vec<Snapshot>> {
    // Dropping these connections releases their locks, and writes go on.
    let mut lockers = connect_to_all(settings).await?;
    let exporters = connect_to_all(settings).await?;
    for locker in &mut lockers {
        prepare_to_pause(locker).await?;
    }
    for _ in 0..PAUSE_TRIES {
        let pauses = join_all(lockers.iter_mut().map(|locker| lock_tables(locker, "SHARE"))).await;
        if pauses.iter().all(Result::is_ok) {
            let mut snapshots = Vec::new();
            for exporter in exporters {
                snapshots.push(export_snapshot(exporter).await?);
            }
            return Ok(snapshots);
        }
        for locker in &mut lockers {
            sqlx::raw_sql("ROLLBACK TO unpaused").execute(locker).await?;
        }
        tokio::time::sleep(Duration::from_millis(rand::random_range(RETRY_DELAY_MS))).await;
    }
    bail!("the databases were too busy to pause; try again")
}

async fn connect_to_all(settings: &Settings) -> sqlx::Result<Vec<PgConnection>> {
    try_join_all(OWNERS.map(|service| databases::connect(database_url(settings, service)))).await
}

async fn prepare_to_pause(locker: &mut PgConnection) -> sqlx::Result<()> {
    // This lock blocks no write, and waits long enough for PostgreSQL to call off an autovacuum.
    sqlx::raw_sql("BEGIN; SET LOCAL lock_timeout = '1min'").execute(&mut *locker).await?;
    lock_tables(locker, "SHARE UPDATE EXCLUSIVE").await?;
    // Later locks give up long before PostgreSQL would end a learner's statement as a deadlock.
    sqlx::raw_sql("SET LOCAL lock_timeout = 150; SAVEPOINT unpaused").execute(locker).await?;
    Ok(())
}

async fn lock_tables(connection: &mut PgConnection, mode: &str) -> sqlx::Result<()> {
    let tables =
        "SELECT string_agg(quote_ident(tablename), ', ' ORDER BY tablename) FROM pg_tables WHERE schemaname = 'public'";
    let tables: String = sqlx::query_scalar(tables).fetch_one(&mut *connection).await?;
    sqlx::raw_sql(AssertSqlSafe(format!("LOCK {tables} IN {mode} MODE"))).execute(connection).await.map(drop)
}

async fn export_snapshot(mut connection: PgConnection) -> sqlx::Result<Snapshot> {
    sqlx::raw_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").execute(&mut connection).await?;
    let id: String = sqlx::query_scalar("SELECT pg_export_snapshot()").fetch_one(&mut connection).await?;
    Ok(Snapshot { id, _connection: connection })
}
