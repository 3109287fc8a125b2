//! The queries behind what a learner changes about their account.

use fallweise_runtime::Result;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::sign_ins::StaleTokens;

/// What is `None` stays as it is.
pub struct ProfileChange {
    pub first_name: Option<String>,
    pub last_name: Option<String>,
    pub language_code: Option<&'static str>,
    pub time_zone: Option<String>,
    pub theme: Option<i16>,
}

/// Tokens carry the time zone, so setting it makes all of the account's tokens stale.
pub async fn update_profile(
    executor: impl PgExecutor<'_>,
    account_id: Uuid,
    change: &ProfileChange,
) -> Result<StaleTokens> {
    let update = sqlx::query_scalar!(
        "WITH changed AS (
                 UPDATE account SET first_name = coalesce($2, first_name), last_name = coalesce($3, last_name),
                     locale = coalesce($4, locale), time_zone = coalesce($5, time_zone), theme = coalesce($6, theme)
                 WHERE id = $1
             )
             SELECT secret_hash FROM sign_in WHERE account_id = $1 AND $5 IS NOT NULL",
        account_id,
        change.first_name.as_deref(),
        change.last_name.as_deref(),
        change.language_code,
        change.time_zone.as_deref(),
        change.theme,
    );
    Ok(update.fetch_all(executor).await?)
}
