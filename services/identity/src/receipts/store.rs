//! The queries on receipts.

use fallweise_runtime::Result;
use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::links::RETRY_WINDOW;

pub struct Receipt {
    /// After a change of password: the hash of the password before, if there was one.
    pub replaced_secret: Option<String>,
}

pub async fn save_receipt(
    executor: impl PgExecutor<'_>,
    key_hash: &[u8],
    account_id: Uuid,
    replaced_secret: Option<&str>,
    now: Timestamp,
) -> Result<()> {
    let upsert = sqlx::query!(
        "INSERT INTO receipt VALUES ($1, $2, $3, $4)
             ON CONFLICT (key_hash) DO UPDATE SET (replaced_secret, expires_at) = ($3, excluded.expires_at)",
        key_hash,
        account_id,
        replaced_secret,
        (now + RETRY_WINDOW).to_sqlx() as _,
    );
    upsert.execute(executor).await?;
    Ok(())
}

pub async fn find_unexpired_receipt(
    executor: impl PgExecutor<'_>,
    key_hash: &[u8],
    now: Timestamp,
) -> Result<Option<Receipt>> {
    let select = sqlx::query_as!(
        Receipt,
        "SELECT replaced_secret FROM receipt WHERE key_hash = $1 AND expires_at > $2",
        key_hash,
        now.to_sqlx() as _,
    );
    Ok(select.fetch_optional(executor).await?)
}
