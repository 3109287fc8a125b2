//! The table of texts.

use fallweise_practice::writing::{Delivery, Draft, WritingResult};
use fallweise_runtime::Result;
use fallweise_runtime::page::Page;
use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use sqlx::{PgConnection, PgExecutor, PgPool};
use uuid::Uuid;

use crate::storage::Storable;

#[derive(Clone, Copy)]
pub struct WritingKey {
    pub learner_id: Uuid,
    pub id: Uuid,
}

pub struct StoredWriting {
    pub id: Uuid,
    pub task_id: Option<String>,
    pub draft: Draft,
    pub created_at: Timestamp,
    /// `None` until the first check.
    pub result: Option<WritingResult>,
    pub delivery: Option<Delivery>,
}

pub struct Summary {
    pub id: Uuid,
    pub task_id: Option<String>,
    pub beginning: String,
    pub created_at: Timestamp,
    pub checked_at: Option<Timestamp>,
}

/// What a learner has written for one task.
pub struct TaskState {
    pub task_id: String,
    pub newest_id: Uuid,
    pub is_checked: bool,
}

pub struct CheckedWriting {
    pub id: Uuid,
    pub checked_at: Timestamp,
    pub result: WritingResult,
}

/// In a transaction, the row stays locked until its end.
pub async fn get(executor: impl PgExecutor<'_>, key: WritingKey) -> Result<Option<StoredWriting>> {
    let query = sqlx::query!(
        "SELECT task_id, text, ticked_points, revision, editor_id, created_at, result, delivery FROM writing
         WHERE learner_id = $1 AND id = $2 FOR NO KEY UPDATE",
        key.learner_id,
        key.id
    );
    let Some(row) = query.fetch_optional(executor).await? else { return Ok(None) };
    let ticked_points = row.ticked_points.into_iter().map(|point| point.unsigned_abs().into()).collect();
    Ok(Some(StoredWriting {
        id: key.id,
        task_id: row.task_id,
        draft: Draft { text: row.text, ticked_points, revision: row.revision.unsigned_abs(), editor_id: row.editor_id },
        created_at: row.created_at.to_jiff(),
        result: row.result.as_deref().map(WritingResult::decode).transpose()?,
        delivery: row.delivery.as_deref().map(Delivery::decode).transpose()?,
    }))
}

/// Adds an empty text, unless it exists or the learner has `limit` others.
pub async fn add_if_room(
    connection: &mut PgConnection,
    key: WritingKey,
    task_id: Option<&str>,
    limit: usize,
    now: Timestamp,
) -> Result<()> {
    let insert = sqlx::query!(
        "INSERT INTO writing (learner_id, id, task_id, text, ticked_points, revision, editor_id, created_at)
         SELECT $1, $2, $3, '', '{}', 0, '', $4 WHERE (SELECT count(*) FROM writing WHERE learner_id = $1) < $5
         ON CONFLICT DO NOTHING",
        key.learner_id,
        key.id,
        task_id,
        now.to_sqlx(),
        limit as i64,
    );
    Ok(insert.execute(connection).await.map(drop)?)
}

pub async fn set_draft(connection: &mut PgConnection, key: WritingKey, draft: &Draft) -> Result<()> {
    let ticked_points: Vec<i16> = draft.ticked_points.iter().map(|point| *point as i16).collect();
    let update = sqlx::query!(
        "UPDATE writing SET text = $3, ticked_points = $4, revision = $5, editor_id = $6 WHERE learner_id = $1 AND id = $2",
        key.learner_id,
        key.id,
        draft.text,
        &ticked_points,
        draft.revision.cast_signed(),
        draft.editor_id,
    );
    Ok(update.execute(connection).await.map(drop)?)
}

pub async fn set_result(
    connection: &mut PgConnection,
    key: WritingKey,
    result: &WritingResult,
    now: Timestamp,
) -> Result<()> {
    let update = sqlx::query!(
        "UPDATE writing SET result = $3, checked_at = coalesce(checked_at, $4) WHERE learner_id = $1 AND id = $2",
        key.learner_id,
        key.id,
        result.encode(),
        now.to_sqlx(),
    );
    Ok(update.execute(connection).await.map(drop)?)
}

pub async fn set_delivery(pool: &PgPool, key: WritingKey, delivery: Delivery) -> Result<()> {
    let update = sqlx::query!(
        "UPDATE writing SET delivery = $3 WHERE learner_id = $1 AND id = $2",
        key.learner_id,
        key.id,
        delivery.encode(),
    );
    Ok(update.execute(pool).await.map(drop)?)
}

pub async fn delete(pool: &PgPool, key: WritingKey) -> Result<()> {
    let delete = sqlx::query!("DELETE FROM writing WHERE learner_id = $1 AND id = $2", key.learner_id, key.id);
    Ok(delete.execute(pool).await.map(drop)?)
}

/// The newest first.
pub async fn summaries(pool: &PgPool, learner_id: Uuid, page: &Page) -> Result<Vec<Summary>> {
    let query = sqlx::query!(
        r#"SELECT id, task_id, left(text, 100) AS "beginning!", created_at, checked_at FROM writing WHERE learner_id = $1
           ORDER BY created_at DESC, id LIMIT $2 OFFSET $3"#,
        learner_id,
        page.limit(),
        page.offset,
    );
    let summaries = query.map(|row| Summary {
        id: row.id,
        task_id: row.task_id,
        beginning: row.beginning,
        created_at: row.created_at.to_jiff(),
        checked_at: row.checked_at.map(jiff_sqlx::Timestamp::to_jiff),
    });
    Ok(summaries.fetch_all(pool).await?)
}

pub async fn task_states(pool: &PgPool, learner_id: Uuid) -> Result<Vec<TaskState>> {
    let query = sqlx::query_as!(
        TaskState,
        r#"SELECT task_id AS "task_id!", (array_agg(id ORDER BY created_at DESC))[1] AS "newest_id!",
                  bool_or(checked_at IS NOT NULL) AS "is_checked!"
           FROM writing WHERE learner_id = $1 AND task_id IS NOT NULL GROUP BY task_id"#,
        learner_id
    );
    Ok(query.fetch_all(pool).await?)
}

/// The one that was checked last comes first.
pub async fn latest_checked(
    pool: &PgPool,
    learner_id: Uuid,
    left_out_task_ids: &[String],
    count: i64,
) -> Result<Vec<CheckedWriting>> {
    let query = sqlx::query!(
        r#"SELECT id, checked_at AS "checked_at!", result AS "result!" FROM writing
           WHERE learner_id = $1 AND checked_at IS NOT NULL AND coalesce(task_id, '') <> ALL($3)
           ORDER BY checked_at DESC LIMIT $2"#,
        learner_id,
        count,
        left_out_task_ids,
    );
    let rows = query.fetch_all(pool).await?.into_iter();
    rows.map(|row| {
        Ok(CheckedWriting {
            id: row.id,
            checked_at: row.checked_at.to_jiff(),
            result: WritingResult::decode(&row.result)?,
        })
    })
    .collect()
}
