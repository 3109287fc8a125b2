//! The queries behind what admins do.

use fallweise_proto::common::v1::Role;
use fallweise_runtime::Result;
use fallweise_runtime::page::Page;
use sqlx::PgExecutor;
use uuid::Uuid;

use super::case_folding::CaseFolding;
use crate::sign_ins::StaleTokens;

/// The accounts whose id is the query, or whose name or identifier contains it. The newest first.
pub async fn search_account_ids(executor: impl PgExecutor<'_>, query: &str, page: &Page) -> Result<Vec<Uuid>> {
    let folding = CaseFolding::for_query(query);
    let select = sqlx::query_scalar!(
        "SELECT id FROM account
             WHERE id::text = $1 OR strpos(translate(first_name || ' ' || last_name, $2, $3), translate($4, $2, $3)) > 0
                OR id IN (SELECT account_id FROM identifier WHERE strpos(key, $1) > 0)
             ORDER BY created_at DESC, id OFFSET $5 LIMIT $6",
        query.to_lowercase(),
        folding.capitals,
        folding.small_letters,
        query,
        page.offset,
        page.limit()
    );
    Ok(select.fetch_all(executor).await?)
}

/// False if there is no such account.
pub async fn set_suspended(executor: impl PgExecutor<'_>, account_id: Uuid, suspended: bool) -> Result<bool> {
    let update = sqlx::query!("UPDATE account SET suspended = $2 WHERE id = $1 RETURNING id", account_id, suspended);
    Ok(update.fetch_optional(executor).await?.is_some())
}

/// `None` if no account has this id or this confirmed address.
pub async fn set_role(
    executor: impl PgExecutor<'_>,
    id_or_address: &str,
    role: Role,
) -> sqlx::Result<Option<StaleTokens>> {
    let is_admin = role == Role::Admin;
    let update = sqlx::query_scalar!(
        r#"UPDATE account SET is_admin = $2
           WHERE id::text = $1 OR id IN
               (SELECT account_id FROM identifier WHERE kind IN ('email', 'phone') AND key = $1 AND confirmed_at IS NOT NULL)
           RETURNING ARRAY(SELECT secret_hash FROM sign_in WHERE account_id = account.id) AS "sign_ins!""#,
        id_or_address,
        is_admin
    );
    update.fetch_optional(executor).await
}
