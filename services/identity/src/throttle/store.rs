//! The queries that count tries.

use fallweise_runtime::Result;
use jiff::{SignedDuration, Timestamp};
use jiff_sqlx::ToSqlx;
use sqlx::PgExecutor;

/// The number of tries in the window, with this one. The first try after a window opens a new one.
pub async fn count_try(
    executor: impl PgExecutor<'_>,
    key_hash: &[u8],
    window: SignedDuration,
    now: Timestamp,
) -> Result<i32> {
    let upsert = sqlx::query_scalar!(
        "INSERT INTO throttle VALUES ($1, 1, $2)
             ON CONFLICT (key_hash) DO UPDATE SET
                 count = CASE WHEN throttle.resets_at > $3 THEN throttle.count + 1 ELSE 1 END,
                 resets_at = CASE WHEN throttle.resets_at > $3 THEN throttle.resets_at ELSE excluded.resets_at END
             RETURNING count",
        key_hash,
        (now + window).to_sqlx() as _,
        now.to_sqlx() as _,
    );
    Ok(upsert.fetch_one(executor).await?)
}

pub async fn take_back_try(executor: impl PgExecutor<'_>, key_hash: &[u8]) -> Result<()> {
    let update = sqlx::query!("UPDATE throttle SET count = count - 1 WHERE key_hash = $1", key_hash);
    update.execute(executor).await?;
    Ok(())
}
