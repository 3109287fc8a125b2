//! Reads a learner's progress. It is written with a round's last turn.

use fallweise_content::progress::Record;
use fallweise_runtime::Result;
use sqlx::PgPool;
use uuid::Uuid;

use crate::rounds::store::round_state;

pub async fn records(pool: &PgPool, learner_id: Uuid) -> Result<Vec<Record>> {
    let (mut records, unfinished) = tokio::try_join!(finished(pool, learner_id), unfinished(pool, learner_id))?;
    records.extend(unfinished);
    Ok(records)
}

async fn finished(pool: &PgPool, learner_id: Uuid) -> sqlx::Result<Vec<Record>> {
    let query = sqlx::query!(
        "SELECT exercise_id, topic, rounds, best_percent, answered_at FROM progress WHERE learner_id = $1",
        learner_id
    );
    let records = query.map(|row| Record {
        exercise_id: row.exercise_id,
        topic: row.topic.parse().ok(),
        rounds: row.rounds.unsigned_abs(),
        best_percent: row.best_percent.unsigned_abs(),
        answered_at: row.answered_at.to_jiff(),
        open_position: None,
    });
    records.fetch_all(pool).await
}

/// Those that have an answer.
async fn unfinished(pool: &PgPool, learner_id: Uuid) -> sqlx::Result<Vec<Record>> {
    let query = sqlx::query!(
        "SELECT exercise_id, topic, created_at, position, tries, length, settled, withdrawn, right_at_first_try,
                answered_at, finished_at, goal_missed
         FROM round WHERE learner_id = $1 AND finished_at IS NULL AND exercise_id IS NOT NULL AND answered_at IS NOT NULL",
        learner_id
    );
    let records = query.fetch_all(pool).await?.into_iter().filter_map(|row| {
        let state = round_state!(row);
        Some(Record {
            exercise_id: row.exercise_id?,
            topic: row.topic.and_then(|topic| topic.parse().ok()),
            rounds: 1,
            best_percent: state.progress_percent(),
            answered_at: state.answered_at?,
            open_position: Some(state.tally.settled.into()),
        })
    });
    Ok(records.collect())
}
