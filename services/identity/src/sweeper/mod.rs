//! Deletes what has expired. Queries never rely on it.

mod store;

use std::time::Duration;

use fallweise_runtime::clock::Clock;
use sqlx::PgPool;

const INTERVAL: Duration = Duration::from_secs(3600);

pub async fn run(pool: PgPool, clock: Clock) {
    loop {
        if let Err(error) = store::delete_expired_rows(&pool, clock.now()).await {
            tracing::warn!(%error, "expired rows stay until the next sweep");
        }
        tokio::time::sleep(INTERVAL).await;
    }
}
