//! A service's own PostgreSQL database.

use std::time::Duration;

use clap::{Args, Parser};
use fallweise_proto::common::v1::ErrorReason;
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{Connection, PgConnection, PgPool};

use crate::{Failure, production};

const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);
/// A connection that was idle for longer is pinged before its next use.
const PING_AFTER: Duration = Duration::from_millis(250);
const MIGRATION_RETRY_PAUSE: Duration = Duration::from_secs(1);
/// Raised by the trigger that keeps an erased learner out of a table.
const ERASED_LEARNER: &str = "FW001";
/// A row refers to one that another call has just deleted.
const FOREIGN_KEY_VIOLATION: &str = "23503";
/// A prepared statement is unknown, or its name is taken.
const LOST_STATEMENT: [&str; 2] = ["26000", "42P05"];
const POOLER_REFUSAL: &str = "the database is behind a pooler that loses prepared statements, such as PgBouncer in \
    transaction mode; connect directly, or use its session mode";

#[derive(Args)]
pub struct DatabaseConfig {
    #[arg(long, env = "FALLWEISE_DATABASE_URL", hide_env_values = true)]
    database_url: String,
    #[arg(long, env = "FALLWEISE_DATABASE_CONNECTIONS", default_value_t = 12)]
    database_connections: u32,
    /// Leaves migrations to a run of `migrate`
    #[arg(long, env = "FALLWEISE_SKIP_MIGRATIONS")]
    skip_migrations: bool,
}

#[derive(Parser)]
struct Migrate {
    #[command(flatten)]
    database: DatabaseConfig,
}

/// Brings the database up to date and exits, if the program's one argument is `migrate`.
pub async fn migrate_if_asked(migrator: Migrator) -> anyhow::Result<()> {
    if std::env::args().nth(1).is_some_and(|command| command == "migrate") {
        let database = Migrate::parse_from(std::env::args().skip(1)).database;
        DatabaseConfig { skip_migrations: false, ..database }.open(migrator).await?;
        std::process::exit(0);
    }
    Ok(())
}

impl DatabaseConfig {
    /// Waits for the database, however long that takes, and brings it up to date.
    pub async fn open(&self, mut migrator: Migrator) -> anyhow::Result<PgPool> {
        let is_verified =
            ["sslmode=verify-full", "sslmode=verify-ca"].iter().any(|mode| self.database_url.contains(mode));
        production::require(is_verified, "FALLWEISE_DATABASE_URL needs sslmode=verify-full")?;
        let pool = self.lazy_pool()?;
        if self.skip_migrations {
            check_pooler(&self.database_url).await?;
            return Ok(pool);
        }
        // During a rolling update, the older version must start on the newer schema.
        migrator.set_ignore_missing(true);
        loop {
            check_pooler(&self.database_url).await?;
            match migrator.run(&pool).await {
                Err(MigrateError::Execute(error)) if is_outage(&error) => {
                    tracing::warn!(%error, "waiting for PostgreSQL")
                }
                result => return Ok(result.map(|()| pool)?),
            }
            tokio::time::sleep(MIGRATION_RETRY_PAUSE).await;
        }
    }

    /// A pool that connects on first use.
    fn lazy_pool(&self) -> sqlx::Result<PgPool> {
        let pool_options = PgPoolOptions::new()
            // A ping before each statement would double the round trips.
            // A broken connection fails one call, which is retried.
            .test_before_acquire(false)
            .before_acquire(|connection, metadata| {
                Box::pin(async move {
                    if metadata.idle_for > PING_AFTER { connection.ping().await.map(|()| true) } else { Ok(true) }
                })
            })
            .max_connections(self.database_connections)
            .acquire_timeout(ACQUIRE_TIMEOUT);
        Ok(pool_options.connect_lazy_with(connect_options(&self.database_url)?))
    }
}

/// Leaves out `extra_float_digits`, which PgBouncer refuses by default. It only affects numbers sent as text.
pub fn connect_options(url: &str) -> sqlx::Result<PgConnectOptions> {
    Ok(url.parse::<PgConnectOptions>()?.extra_float_digits(None))
}

/// Refuses a pooler that hands a connection's prepared statements to others. An unreachable database passes.
pub async fn check_pooler(url: &str) -> anyhow::Result<()> {
    let options = connect_options(url)?;
    let probe = async {
        let mut first = PgConnection::connect_with(&options).await?;
        let mut second = PgConnection::connect_with(&options).await?;
        sqlx::query("SELECT 1").execute(&mut first).await?;
        // Behind a pooler in transaction mode, this takes the server connection on which the statement was prepared.
        let mut transaction = second.begin().await?;
        sqlx::query("SELECT 1").execute(&mut *transaction).await?;
        sqlx::query("SELECT 1").execute(&mut first).await?;
        transaction.rollback().await
    };
    let outcome = tokio::time::timeout(ACQUIRE_TIMEOUT, probe).await.unwrap_or(Ok(()));
    let loses_statements = outcome.is_err_and(|error| has_code(&error, &LOST_STATEMENT));
    anyhow::ensure!(!loses_statements, POOLER_REFUSAL);
    Ok(())
}

fn has_code(error: &sqlx::Error, codes: &[&str]) -> bool {
    error.as_database_error().and_then(|error| error.code()).is_some_and(|code| codes.contains(&code.as_ref()))
}

/// Whether the same statement may well succeed a moment later.
pub(crate) fn is_outage(error: &sqlx::Error) -> bool {
    // SQLSTATE classes: connection, rollback (deadlock), resources, operator intervention (shutdown, start-up).
    const TRANSIENT_CLASSES: [&str; 4] = ["08", "40", "53", "57"];
    match error {
        sqlx::Error::Database(error) => {
            error.code().is_some_and(|code| TRANSIENT_CLASSES.iter().any(|class| code.starts_with(class)))
        }
        sqlx::Error::Io(_)
        | sqlx::Error::Protocol(_)
        | sqlx::Error::Tls(_)
        | sqlx::Error::PoolTimedOut
        | sqlx::Error::PoolClosed => true,
        _ => false,
    }
}

pub fn is_duplicate(error: &sqlx::Error) -> bool {
    error.as_database_error().is_some_and(|error| error.is_unique_violation())
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        match error.as_database_error().and_then(|error| error.code()) {
            Some(code) if code == ERASED_LEARNER => ErrorReason::SessionMissing.into(),
            Some(code) if code == FOREIGN_KEY_VIOLATION => ErrorReason::NotFound.into(),
            _ if has_code(&error, &LOST_STATEMENT) => Self::internal(POOLER_REFUSAL),
            _ if is_outage(&error) => Self::unavailable(error),
            _ => Self::internal(error),
        }
    }
}
