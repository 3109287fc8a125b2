//! Reads the review schedule. It is written with each turn.

use std::collections::HashSet;

use fallweise_content::review::DueItem;
use fallweise_german::Level;
use fallweise_german::rule::RuleId;
use fallweise_german_wire::Wire;
use fallweise_practice::question::Question;
use fallweise_runtime::Result;
use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use sqlx::PgPool;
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
