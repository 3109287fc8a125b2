//! The query that holds a password in place during a login.

use fallweise_runtime::Result;
use sqlx::PgExecutor;

use crate::accounts::Account;

/// Keeps the password from changing until the transaction ends. False if it has changed since `account` was read.
pub async fn lock_password(executor: impl PgExecutor<'_>, account: &Account) -> Result<bool> {
    let select = sqlx::query!(
        "SELECT account_id FROM credential WHERE account_id = $1 AND secret = $2 FOR SHARE",
        account.id,
        account.password_hash
    );
    Ok(select.fetch_optional(executor).await?.is_some())
}
