//! The query that remembers which captchas were used.

use fallweise_runtime::Result;
use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use sqlx::PgExecutor;

/// Binds a solution to the purpose of its first use. False if that was another purpose.
pub async fn claim_solution(
    executor: impl PgExecutor<'_>,
    nonce: &str,
    purpose_hash: &[u8],
    expires_at: Timestamp,
) -> Result<bool> {
    let upsert = sqlx::query_scalar!(
        r#"INSERT INTO used_captcha VALUES ($1, $2, $3)
               ON CONFLICT (nonce) DO UPDATE SET nonce = $1 RETURNING purpose_hash = $2 AS "same!""#,
        nonce,
        purpose_hash,
        expires_at.to_sqlx() as _,
    );
    Ok(upsert.fetch_one(executor).await?)
}
