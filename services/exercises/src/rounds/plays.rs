//! Counts the starts of a recording, where a round's policy limits them.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::{Failure, Result};
use sqlx::PgPool;
use uuid::Uuid;

use super::store;

/// Returns the plays used so far. The same `play_id` counts once.
pub async fn start(pool: &PgPool, learner_id: Uuid, round_id: Uuid, play_id: Uuid) -> Result<u16> {
    let round = store::get(pool, learner_id, round_id).await?.round;
    let Some(max_plays) = round.policy.max_plays else { return Ok(0) };
    let update = sqlx::query_scalar!(
        r#"UPDATE round SET plays = array_remove(plays, $2) || $2::uuid
           WHERE id = $1 AND coalesce(cardinality(array_remove(plays, $2)), 0) < $3
           RETURNING cardinality(plays) AS "used!""#,
        round_id,
        play_id,
        i32::from(max_plays),
    );
    let used = update.fetch_optional(pool).await?;
    used.map(|used| used as u16).ok_or(Failure::from(ErrorReason::NoPlaysLeft).with_limit(max_plays.into()))
}
