//! The queries on visits to providers, and on the identities that are linked to accounts.

use fallweise_proto::common::v1::Locale;
use fallweise_runtime::Result;
use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::localization;

/// What must be kept while the browser is at the provider.
pub struct Visit {
    pub provider_id: String,
    pub nonce: String,
    pub pkce_verifier: String,
    /// The account to link the identity to. `None` for a login.
    pub account_to_link: Option<Uuid>,
    /// The path to return to.
    pub next: String,
    pub locale: Locale,
    pub time_zone: String,
}

pub struct IdentifierRow {
    pub kind: String,
    pub value: String,
}

pub async fn insert_visit(
    executor: impl PgExecutor<'_>,
    state_hash: &[u8],
    visit: &Visit,
    expires_at: Timestamp,
) -> Result<()> {
    let insert = sqlx::query!(
        "INSERT INTO provider_visit VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        state_hash,
        visit.provider_id,
        visit.nonce,
        visit.pkce_verifier,
        visit.account_to_link,
        visit.next,
        localization::language_code(visit.locale),
        visit.time_zone,
        expires_at.to_sqlx() as _,
    );
    insert.execute(executor).await?;
    Ok(())
}

/// Deletes the visit and returns it, so that it serves only once.
pub async fn take_visit(executor: impl PgExecutor<'_>, state_hash: &[u8], now: Timestamp) -> Result<Option<Visit>> {
    let delete = sqlx::query!(
        "DELETE FROM provider_visit WHERE state_hash = $1 AND expires_at > $2 RETURNING *",
        state_hash,
        now.to_sqlx() as _
    );
    let Some(row) = delete.fetch_optional(executor).await? else { return Ok(None) };
    Ok(Some(Visit {
        provider_id: row.provider_id,
        nonce: row.nonce,
        pkce_verifier: row.verifier,
        account_to_link: row.account_id,
        next: row.next,
        locale: localization::locale_of(&row.locale),
        time_zone: row.time_zone,
    }))
}

pub async fn find_identifiers(executor: impl PgExecutor<'_>, account_id: Uuid) -> Result<Vec<IdentifierRow>> {
    let select = sqlx::query_as!(
        IdentifierRow,
        "SELECT kind, value FROM identifier WHERE account_id = $1 ORDER BY kind",
        account_id
    );
    Ok(select.fetch_all(executor).await?)
}

/// Locks the account's identifiers, and returns their kinds.
pub async fn lock_identifier_kinds(executor: impl PgExecutor<'_>, account_id: Uuid) -> Result<Vec<String>> {
    let select = sqlx::query_scalar!("SELECT kind FROM identifier WHERE account_id = $1 FOR UPDATE", account_id);
    Ok(select.fetch_all(executor).await?)
}

pub async fn delete_identifier(executor: impl PgExecutor<'_>, account_id: Uuid, kind: &str) -> Result<()> {
    let delete = sqlx::query!("DELETE FROM identifier WHERE account_id = $1 AND kind = $2", account_id, kind);
    delete.execute(executor).await?;
    Ok(())
}
