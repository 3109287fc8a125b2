//! The query that deletes an account.

use fallweise_runtime::Result;
use sqlx::PgExecutor;
use uuid::Uuid;

/// What a deleted account's mails and text messages can be found by.
pub struct DeletedAccount {
    pub addresses: Vec<String>,
    /// The ids of its support requests.
    pub request_ids: Vec<String>,
}

/// The rows that refer to the account go with it, by cascade. `None` if there is no such account.
pub async fn delete_account(executor: impl PgExecutor<'_>, account_id: Uuid) -> Result<Option<DeletedAccount>> {
    let delete = sqlx::query_as!(
        DeletedAccount,
        r#"DELETE FROM account WHERE id = $1
           RETURNING ARRAY(SELECT value FROM identifier WHERE account_id = $1 AND kind IN ('email', 'phone')) AS "addresses!",
                     ARRAY(SELECT id::text FROM support_request WHERE account_id = $1) AS "request_ids!""#,
        account_id
    );
    Ok(delete.fetch_optional(executor).await?)
}
