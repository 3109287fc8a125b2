//! The query that gives an account another avatar.

use fallweise_runtime::Result;
use sqlx::PgExecutor;
use uuid::Uuid;

pub struct AccountBefore {
    pub avatar_id: Option<Uuid>,
}

/// Returns what the account had before, or `None` if it is gone.
pub async fn swap_avatar_id(
    executor: impl PgExecutor<'_>,
    account_id: Uuid,
    new_avatar_id: Option<Uuid>,
) -> Result<Option<AccountBefore>> {
    let update = sqlx::query_as!(
        AccountBefore,
        "UPDATE account SET avatar_id = $2 FROM (SELECT avatar_id FROM account WHERE id = $1 FOR UPDATE) old
             WHERE id = $1 RETURNING old.avatar_id",
        account_id,
        new_avatar_id
    );
    Ok(update.fetch_optional(executor).await?)
}
