//! The day's usage, and what billing last said.

use fallweise_proto::billing::v1::Entitlements;
use fallweise_runtime::Result;
use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use prost::Message;
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

/// Writes nothing if they are unchanged, as they mostly are.
pub async fn remember_entitlements(pool: &PgPool, learner_id: Uuid, entitlements: &Entitlements) -> Result<()> {
    let upsert = sqlx::query!(
        "INSERT INTO last_entitlements SELECT $1, $2
         WHERE NOT EXISTS (SELECT FROM last_entitlements WHERE learner_id = $1 AND entitlements = $2)
         ON CONFLICT (learner_id) DO UPDATE SET entitlements = excluded.entitlements",
        learner_id,
        entitlements.encode_to_vec()
    );
    upsert.execute(pool).await?;
    Ok(())
}

pub async fn last_entitlements(pool: &PgPool, learner_id: Uuid) -> Result<Option<Entitlements>> {
    let query = sqlx::query_scalar!("SELECT entitlements FROM last_entitlements WHERE learner_id = $1", learner_id);
    let stored = query.fetch_optional(pool).await?;
    Ok(stored.as_deref().map(Entitlements::decode).transpose()?)
}

/// On the learner's day that `now` belongs to.
pub async fn exercises_used(pool: &PgPool, learner_id: Uuid, now: Timestamp) -> Result<u32> {
    let query = sqlx::query_scalar!(
        "SELECT used FROM daily_usage WHERE learner_id = $1 AND ends_at > $2",
        learner_id,
        now.to_sqlx()
    );
    Ok(query.fetch_optional(pool).await?.map_or(0, i32::unsigned_abs))
}

/// Returns the day's count with this one. `day_ends_at` applies if it is the day's first.
pub async fn count_exercise(
    connection: &mut PgConnection,
    learner_id: Uuid,
    now: Timestamp,
    day_ends_at: Timestamp,
) -> Result<u32> {
    let upsert = sqlx::query_scalar!(
        "INSERT INTO daily_usage AS day VALUES ($1, 1, $3) ON CONFLICT (learner_id) DO UPDATE SET
             used = CASE WHEN day.ends_at > $2 THEN day.used + 1 ELSE 1 END,
             ends_at = CASE WHEN day.ends_at > $2 THEN day.ends_at ELSE $3 END
         RETURNING used",
        learner_id,
        now.to_sqlx(),
        day_ends_at.to_sqlx(),
    );
    Ok(upsert.fetch_one(connection).await?.unsigned_abs())
}

/// The rounds that were finished without an answer.
pub async fn skipped_rounds(pool: &PgPool, learner_id: Uuid, since: Timestamp) -> Result<usize> {
    let query = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM round WHERE learner_id = $1 AND answered_at IS NULL AND finished_at > $2"#,
        learner_id,
        since.to_sqlx(),
    );
    Ok(query.fetch_one(pool).await? as usize)
}
