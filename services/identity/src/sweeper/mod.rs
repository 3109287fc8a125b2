//! Deletes what has expired. Queries never rely on it.

use std::time::Duration;

use sqlx::PgPool;

use crate::sign_ins::IDLE_DAYS;

const INTERVAL: Duration = Duration::from_secs(3600);

pub async fn run(pool: PgPool) {
    loop {
        let sweep = sqlx::query!(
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
        if let Err(error) = sweep.execute(&pool).await {
            tracing::warn!(%error, "expired rows stay until the next sweep");
        }
        tokio::time::sleep(INTERVAL).await;
    }
}
