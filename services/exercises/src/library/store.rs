//! A learner's materials in PostgreSQL.

use fallweise_content::material::{Material, MaterialContent};
use fallweise_runtime::Result;
use jiff_sqlx::ToSqlx;
use sqlx::PgPool;
use uuid::Uuid;

use crate::storage::Storable;

pub struct StoredMaterial {
    pub summary: Material,
    pub content: MaterialContent,
}

/// Adds nothing if the id is taken, or the learner has `limit` materials.
pub async fn add_if_room(pool: &PgPool, summary: &Material, content: &MaterialContent, limit: usize) -> Result<()> {
    let insert = sqlx::query!(
        "INSERT INTO material SELECT $1, $2, $3, $4, $5 WHERE (SELECT count(*) FROM material WHERE learner_id = $2) < $6
         ON CONFLICT DO NOTHING",
        summary.id,
        summary.creator_id,
        summary.encode(),
        content.encode(),
        summary.created_at.to_sqlx(),
        limit as i64,
    );
    insert.execute(pool).await?;
    Ok(())
}

/// The newest first.
pub async fn list(pool: &PgPool, learner_id: Uuid) -> Result<Vec<Material>> {
    let query =
        sqlx::query_scalar!("SELECT summary FROM material WHERE learner_id = $1 ORDER BY created_at DESC", learner_id);
    query.fetch_all(pool).await?.iter().map(|summary| Ok(Material::decode(summary)?)).collect()
}

pub async fn get(pool: &PgPool, learner_id: Uuid, id: Uuid) -> Result<Option<StoredMaterial>> {
    let query = sqlx::query!("SELECT summary, content FROM material WHERE id = $1 AND learner_id = $2", id, learner_id);
    let Some(row) = query.fetch_optional(pool).await? else { return Ok(None) };
    let summary = Material::decode(&row.summary)?;
    let content = MaterialContent::decode(&row.content)?;
    Ok(Some(StoredMaterial { summary, content }))
}

/// Its attempts stay, as their events. A report holds a copy of its sentence, so it goes too.
pub async fn delete(pool: &PgPool, learner_id: Uuid, id: Uuid) -> Result<()> {
    let mut transaction = pool.begin().await?;
    // With these locks, no round or turn can arrive between the copy and the deletion.
    let material = sqlx::query!("SELECT id FROM material WHERE id = $1 AND learner_id = $2 FOR UPDATE", id, learner_id);
    if material.fetch_optional(&mut *transaction).await?.is_none() {
        return Ok(());
    }
    let rounds = sqlx::query_scalar!("SELECT id FROM round WHERE material_id = $1 FOR UPDATE", id);
    let round_ids = rounds.fetch_all(&mut *transaction).await?;
    let statement = sqlx::query!(
        "WITH kept AS (
             INSERT INTO kept_turn SELECT $2, round_id, position, try_number, local_date, duration_ms, taken_at, event
             FROM turn WHERE round_id = ANY($3) AND event IS NOT NULL
         ), reports AS (DELETE FROM report WHERE round_id = ANY($3))
         DELETE FROM material WHERE id = $1",
        id,
        learner_id,
        &round_ids,
    );
    statement.execute(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}

pub async fn exists(pool: &PgPool, learner_id: Uuid, id: Uuid) -> Result<bool> {
    let found = sqlx::query!("SELECT id FROM material WHERE id = $1 AND learner_id = $2", id, learner_id);
    Ok(found.fetch_optional(pool).await?.is_some())
}
