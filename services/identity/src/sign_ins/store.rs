//! The queries on sign-ins.

use fallweise_runtime::Result;
use fallweise_runtime::access::Learner;
use jiff::{SignedDuration, Timestamp};
use jiff_sqlx::ToSqlx;
use sqlx::PgExecutor;
use uuid::Uuid;

/// A sign-in ends this long after its last use.
pub const IDLE_LIMIT: SignedDuration = SignedDuration::from_hours(30 * 24);

/// The secret hashes of the sign-ins whose cached tokens must go once a change is committed.
pub type StaleTokens = Vec<Vec<u8>>;

pub struct NewSignIn<'a> {
    pub secret_hash: &'a [u8],
    pub account_id: Uuid,
    pub browser: &'a str,
    pub system: &'a str,
    pub created_at: Timestamp,
}

pub struct DeviceRow {
    pub id: Uuid,
    pub browser: String,
    pub system: String,
    pub created_at: jiff_sqlx::Timestamp,
    pub last_used_at: jiff_sqlx::Timestamp,
}

/// A sign-in, with what a token says about its account.
pub struct ActiveSignIn {
    pub id: Uuid,
    pub account_id: Uuid,
    pub is_admin: bool,
    pub time_zone: String,
}

/// Also notes that the account has signed in. False if it is suspended or gone.
pub async fn insert_sign_in(executor: impl PgExecutor<'_>, sign_in: &NewSignIn<'_>) -> Result<bool> {
    let insert = sqlx::query!(
        "WITH entered AS (UPDATE account SET has_signed_in = true WHERE id = $2 AND NOT suspended RETURNING id)
         INSERT INTO sign_in (secret_hash, account_id, browser, system, created_at, last_used_at)
         SELECT $1, id, $3, $4, $5, $5 FROM entered",
        sign_in.secret_hash,
        sign_in.account_id,
        sign_in.browser,
        sign_in.system,
        sign_in.created_at.to_sqlx() as _,
    );
    Ok(insert.execute(executor).await?.rows_affected() > 0)
}

/// Notes a use of the sign-in. `None` if it has ended.
pub async fn extend_sign_in(
    executor: impl PgExecutor<'_>,
    secret_hash: &[u8],
    now: Timestamp,
) -> Result<Option<ActiveSignIn>> {
    let update = sqlx::query_as!(
        ActiveSignIn,
        "UPDATE sign_in SET last_used_at = $3 FROM account
             WHERE secret_hash = $1 AND last_used_at > $2 AND account.id = account_id
             RETURNING account_id, sign_in.id, is_admin, time_zone",
        secret_hash,
        (now - IDLE_LIMIT).to_sqlx() as _,
        now.to_sqlx() as _,
    );
    Ok(update.fetch_optional(executor).await?)
}

/// The current device first, then the last used.
pub async fn find_devices(executor: impl PgExecutor<'_>, learner: &Learner, now: Timestamp) -> Result<Vec<DeviceRow>> {
    let select = sqlx::query_as!(
        DeviceRow,
        "SELECT id, browser, system, created_at, last_used_at FROM sign_in
             WHERE account_id = $1 AND last_used_at > $2
             ORDER BY id = $3 DESC, last_used_at DESC LIMIT 100",
        learner.id,
        (now - IDLE_LIMIT).to_sqlx() as _,
        learner.sign_in_id
    );
    Ok(select.fetch_all(executor).await?)
}

/// Whether the sign-in that the learner's call comes from began after this time.
pub async fn began_after(executor: impl PgExecutor<'_>, learner: &Learner, time: Timestamp) -> Result<bool> {
    let select = sqlx::query!(
        "SELECT id FROM sign_in WHERE account_id = $1 AND id = $2 AND created_at > $3",
        learner.id,
        learner.sign_in_id,
        time.to_sqlx() as _,
    );
    Ok(select.fetch_optional(executor).await?.is_some())
}

pub async fn delete_all_except(
    executor: impl PgExecutor<'_>,
    account_id: Uuid,
    kept_sign_in_id: Option<Uuid>,
) -> Result<StaleTokens> {
    let delete = sqlx::query_scalar!(
        "DELETE FROM sign_in WHERE account_id = $1 AND id IS DISTINCT FROM $2 RETURNING secret_hash",
        account_id,
        kept_sign_in_id
    );
    Ok(delete.fetch_all(executor).await?)
}

pub async fn delete_by_id(executor: impl PgExecutor<'_>, account_id: Uuid, sign_in_id: Uuid) -> Result<StaleTokens> {
    let delete = sqlx::query_scalar!(
        "DELETE FROM sign_in WHERE account_id = $1 AND id = $2 RETURNING secret_hash",
        account_id,
        sign_in_id
    );
    Ok(delete.fetch_all(executor).await?)
}

pub async fn delete_by_secret(executor: impl PgExecutor<'_>, secret_hash: &[u8]) -> Result<()> {
    let delete = sqlx::query!("DELETE FROM sign_in WHERE secret_hash = $1", secret_hash);
    delete.execute(executor).await?;
    Ok(())
}
