//! The review schedule. A turn writes it within its own statement.

use std::collections::HashSet;

use fallweise_content::met::Met;
use fallweise_content::review::DueItem;
use fallweise_german::Level;
use fallweise_german::rule::RuleId;
use fallweise_german_wire::Wire;
use fallweise_practice::question::Question;
use fallweise_practice::schedule::{Memory, Scheduled};
use fallweise_practice::writing::{ItemChange, Schedule};
use fallweise_runtime::Result;
use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use sqlx::{PgConnection, PgExecutor, PgPool};
use uuid::Uuid;

use crate::storage::Storable;

pub struct ScheduledItem {
    pub id: String,
    pub reviewed_at: Timestamp,
    pub due_at: Timestamp,
}

/// The weakest first.
pub async fn due_items(pool: &PgPool, learner_id: Uuid, now: Timestamp) -> Result<Vec<DueItem>> {
    let query = sqlx::query!(
        "SELECT item_id, question_id, level FROM schedule WHERE learner_id = $1 AND due_at <= $2
         ORDER BY stability, due_at",
        learner_id,
        now.to_sqlx()
    );
    let items = query.map(|row| DueItem {
        id: RuleId::from_stored(row.item_id),
        question_id: row.question_id,
        // A question on the learner's own material has no level.
        level: Level::from_wire(row.level.into()).unwrap_or(Level::A1),
    });
    Ok(items.fetch_all(pool).await?)
}

/// The earliest due first.
pub async fn all_items(pool: &PgPool, learner_id: Uuid) -> Result<Vec<ScheduledItem>> {
    let query = sqlx::query!(
        "SELECT item_id, reviewed_at, due_at FROM schedule WHERE learner_id = $1 ORDER BY due_at",
        learner_id
    );
    let items = query.map(|row| ScheduledItem {
        id: row.item_id,
        reviewed_at: row.reviewed_at.to_jiff(),
        due_at: row.due_at.to_jiff(),
    });
    Ok(items.fetch_all(pool).await?)
}

/// The entries that the learner has for these items.
pub async fn entries(executor: impl PgExecutor<'_>, learner_id: Uuid, items: &[String]) -> Result<Schedule> {
    let query = sqlx::query!(
        "SELECT item_id, stability, difficulty, reviewed_at, due_at FROM schedule WHERE learner_id = $1 AND item_id = ANY($2)",
        learner_id,
        items
    );
    let entries = query.map(|row| Scheduled {
        item: RuleId::from_stored(row.item_id),
        memory: Memory { stability: row.stability, difficulty: row.difficulty, reviewed_at: row.reviewed_at.to_jiff() },
        due_at: row.due_at.to_jiff(),
    });
    Ok(entries.fetch_all(executor).await?.into_iter().map(|entry| (entry.item.clone(), entry)).collect())
}

/// A new entry is practised with questions of `level` at most, where there are such.
pub async fn apply(
    connection: &mut PgConnection,
    learner_id: Uuid,
    changes: &[ItemChange],
    level: Level,
) -> Result<()> {
    for change in changes {
        let statement = match change {
            ItemChange::Set(Scheduled { item, memory, due_at }) => sqlx::query!(
                "INSERT INTO schedule VALUES ($1, $2, $3, $4, $5, $6, '', $7) ON CONFLICT (learner_id, item_id)
                 DO UPDATE SET (stability, difficulty, reviewed_at, due_at) = ($3, $4, $5, $6)",
                learner_id,
                item.as_str(),
                memory.stability,
                memory.difficulty,
                memory.reviewed_at.to_sqlx(),
                due_at.to_sqlx(),
                level.wire() as i16,
            ),
            ItemChange::Remove(item) => {
                sqlx::query!("DELETE FROM schedule WHERE learner_id = $1 AND item_id = $2", learner_id, item.as_str())
            }
        };
        statement.execute(&mut *connection).await?;
    }
    Ok(())
}

pub async fn has_changed(pool: &PgPool, learner_id: Uuid, since: Timestamp, now: Timestamp) -> Result<bool> {
    let query = sqlx::query_scalar!(
        r#"SELECT EXISTS (SELECT FROM schedule WHERE learner_id = $1
                          AND (reviewed_at > $2 OR (due_at > $2 AND due_at <= $3))) AS "changed!""#,
        learner_id,
        since.to_sqlx(),
        now.to_sqlx(),
    );
    Ok(query.fetch_one(pool).await?)
}

/// The ids of the questions on which the learner took a turn in their latest rounds.
pub async fn questions_met(pool: &PgPool, learner_id: Uuid, rounds: i64) -> Result<HashSet<String>> {
    let query = sqlx::query_scalar!(
        "SELECT served FROM (SELECT id FROM round WHERE learner_id = $1 AND settled + tries > 0
                             ORDER BY id DESC LIMIT $2) recent
         JOIN turn ON round_id = id AND try_number = 1 JOIN question USING (round_id, position)",
        learner_id,
        rounds,
    );
    query.fetch_all(pool).await?.iter().map(|served| Ok(Question::decode(served)?.id)).collect()
}

pub async fn met(pool: &PgPool, learner_id: Uuid, level: Level) -> Result<Met> {
    let query = sqlx::query!(
        r#"SELECT exercise_id AS "id!", true AS "is_finished!" FROM progress WHERE learner_id = $1
           UNION ALL
           SELECT exercise_id, false FROM round
           WHERE learner_id = $1 AND finished_at IS NULL AND answered_at IS NOT NULL AND exercise_id IS NOT NULL"#,
        learner_id
    );
    let rows = query.fetch_all(pool).await?;
    let finished = rows.iter().filter(|row| row.is_finished).map(|row| row.id.clone()).collect();
    Ok(Met { level, begun: rows.into_iter().map(|row| row.id).collect(), finished })
}
