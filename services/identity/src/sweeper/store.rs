//! The query that deletes expired rows from every table that has them.

use jiff::{SignedDuration, Timestamp};
use jiff_sqlx::ToSqlx;
use sqlx::PgExecutor;

use crate::sign_ins::IDLE_LIMIT;

/// How long a mail or text message that its receiver refused stays, for the operator to look at.
const PARKED_MESSAGE_LIFETIME: SignedDuration = SignedDuration::from_hours(7 * 24);

pub async fn delete_expired_rows(executor: impl PgExecutor<'_>, now: Timestamp) -> sqlx::Result<()> {
    let delete = sqlx::query!(
        "WITH links AS (DELETE FROM link WHERE expires_at < $1),
              visits AS (DELETE FROM provider_visit WHERE expires_at < $1),
              receipts AS (DELETE FROM receipt WHERE expires_at < $1),
              captchas AS (DELETE FROM used_captcha WHERE expires_at < $1),
              counts AS (DELETE FROM throttle WHERE resets_at < $1),
              messages AS (DELETE FROM outbox
                           WHERE destination IN ('mail', 'sms') AND parked_because IS NOT NULL AND available_at < $2)
         DELETE FROM sign_in WHERE last_used_at < $3",
        now.to_sqlx() as _,
        (now - PARKED_MESSAGE_LIFETIME).to_sqlx() as _,
        (now - IDLE_LIMIT).to_sqlx() as _,
    );
    delete.execute(executor).await?;
    Ok(())
}
