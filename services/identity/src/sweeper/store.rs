//! The query that deletes expired rows from every table that has them.

use sqlx::PgExecutor;

use crate::sign_ins::IDLE_DAYS;

pub async fn delete_expired_rows(executor: impl PgExecutor<'_>) -> sqlx::Result<()> {
    let delete = sqlx::query!(
        "WITH links AS (DELETE FROM link WHERE expires_at < now()),
                  visits AS (DELETE FROM provider_visit WHERE expires_at < now()),
                  receipts AS (DELETE FROM receipt WHERE expires_at < now()),
                  captchas AS (DELETE FROM used_captcha WHERE expires_at < now()),
                  counts AS (DELETE FROM throttle WHERE resets_at < now()),
                  messages AS (DELETE FROM outbox WHERE destination IN ('mail', 'sms') AND parked_because IS NOT NULL
                               AND available_at < now() - interval '7 days')
             DELETE FROM sign_in WHERE last_used_at < now() - make_interval(days => $1)",
        IDLE_DAYS
    );
    delete.execute(executor).await?;
    Ok(())
}
