//! The queries on TOTP secrets and recovery codes.

use fallweise_runtime::Result;
use sqlx::PgExecutor;
use uuid::Uuid;

/// The default of the `last_step` column.
const NO_STEP_YET: i64 = 0;

/// The TOTP secret that was last offered to the learner.
pub struct PendingSecret {
    pub secret: String,
    /// The time step of the code that enabled it.
    last_step: i64,
}

impl PendingSecret {
    /// Once it is enabled, only a retry with that same code works again.
    pub fn can_be_enabled_at(&self, step: i64) -> bool {
        self.last_step == NO_STEP_YET || self.last_step == step
    }
}

pub async fn find_pending_secret(executor: impl PgExecutor<'_>, account_id: Uuid) -> Result<Option<PendingSecret>> {
    let select = sqlx::query_as!(
        PendingSecret,
        "SELECT secret, last_step FROM credential WHERE account_id = $1 AND kind = 'totp-pending'",
        account_id
    );
    Ok(select.fetch_optional(executor).await?)
}

/// The secret is also kept as the pending one, with the step that enabled it, so that the call can be retried.
pub async fn insert_enabled_secret(
    executor: impl PgExecutor<'_>,
    account_id: Uuid,
    totp_secret: &str,
    step: i64,
) -> Result<()> {
    let insert = sqlx::query!(
        "INSERT INTO credential VALUES ($1, 'totp', $2, $3), ($1, 'totp-pending', $2, $3)",
        account_id,
        totp_secret,
        step,
    );
    insert.execute(executor).await?;
    Ok(())
}

/// False if this step or a later one was used before.
pub async fn use_time_step(executor: impl PgExecutor<'_>, account_id: Uuid, step: i64) -> Result<bool> {
    let update = sqlx::query!(
        "UPDATE credential SET last_step = $2 WHERE account_id = $1 AND kind = 'totp' AND last_step < $2",
        account_id,
        step
    );
    Ok(update.execute(executor).await?.rows_affected() > 0)
}

/// False if the account has no such code.
pub async fn use_recovery_code(executor: impl PgExecutor<'_>, account_id: Uuid, code_hash: &[u8]) -> Result<bool> {
    let delete =
        sqlx::query!("DELETE FROM recovery_code WHERE account_id = $1 AND code_hash = $2", account_id, code_hash);
    Ok(delete.execute(executor).await?.rows_affected() > 0)
}

pub async fn replace_recovery_codes(
    executor: impl PgExecutor<'_>,
    account_id: Uuid,
    code_hashes: &[Vec<u8>],
) -> Result<()> {
    let replace = sqlx::query!(
        "WITH old AS (DELETE FROM recovery_code WHERE account_id = $1) INSERT INTO recovery_code SELECT $1, unnest($2::bytea[])",
        account_id,
        code_hashes,
    );
    replace.execute(executor).await?;
    Ok(())
}

/// `None` without a second factor.
pub async fn count_recovery_codes(executor: impl PgExecutor<'_>, account_id: Uuid) -> Result<Option<i64>> {
    let select = sqlx::query_scalar!(
        r#"SELECT (SELECT count(*) FROM recovery_code WHERE account_id = $1) AS "left!" FROM credential
               WHERE account_id = $1 AND kind = 'totp'"#,
        account_id
    );
    Ok(select.fetch_optional(executor).await?)
}

/// Removes the account's second factor: its secret, the pending one, and the recovery codes.
pub async fn remove(executor: impl PgExecutor<'_>, account_id: Uuid) -> Result<()> {
    let delete = sqlx::query!(
        "WITH codes AS (DELETE FROM recovery_code WHERE account_id = $1)
         DELETE FROM credential WHERE account_id = $1 AND kind IN ('totp', 'totp-pending')",
        account_id
    );
    delete.execute(executor).await?;
    Ok(())
}
