//! Findings that a learner thinks wrong, for admins to read.

use fallweise_practice::writing::{Feedback, Finding};
use fallweise_runtime::Result;
use fallweise_runtime::page::Page;
use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use sqlx::PgPool;
use uuid::Uuid;

use super::store::WritingKey;

pub struct FindingReport {
    pub id: Uuid,
    pub sentence: String,
    pub marked: String,
    pub correction: String,
    pub rule_id: String,
    pub comment: String,
    pub created_at: jiff_sqlx::Timestamp,
}

/// A second report of a finding replaces the first one's comment.
pub async fn add(
    pool: &PgPool,
    key: WritingKey,
    feedback: &Feedback,
    finding: &Finding,
    comment: &str,
    now: Timestamp,
) -> Result<()> {
    let corrections: Vec<&str> = finding.edits.iter().map(|edit| edit.text.trim()).collect();
    let insert = sqlx::query!(
        "INSERT INTO finding_report VALUES ($1, $2, $3, gen_random_uuid(), $4, $5, $6, $7, $8, $9)
         ON CONFLICT (learner_id, writing_id, finding_id) DO UPDATE SET comment = excluded.comment",
        key.learner_id,
        key.id,
        finding.id,
        feedback.text_at(feedback.sentence_of(finding)),
        feedback.text_at(finding.span.clone()),
        corrections.join(" … "),
        finding.rule.as_str(),
        comment,
        now.to_sqlx(),
    );
    Ok(insert.execute(pool).await.map(drop)?)
}

pub async fn of_writing(pool: &PgPool, key: WritingKey) -> Result<Vec<FindingReport>> {
    let query = sqlx::query_as!(
        FindingReport,
        "SELECT id, sentence, marked, correction, rule_id, comment, created_at FROM finding_report
         WHERE learner_id = $1 AND writing_id = $2 ORDER BY created_at",
        key.learner_id,
        key.id
    );
    Ok(query.fetch_all(pool).await?)
}

/// The oldest first.
pub async fn list(pool: &PgPool, page: &Page) -> Result<Vec<FindingReport>> {
    let query = sqlx::query_as!(
        FindingReport,
        "SELECT id, sentence, marked, correction, rule_id, comment, created_at FROM finding_report
         ORDER BY created_at, id LIMIT $1 OFFSET $2",
        page.limit(),
        page.offset
    );
    Ok(query.fetch_all(pool).await?)
}

pub async fn close(pool: &PgPool, id: Uuid) -> Result<()> {
    Ok(sqlx::query!("DELETE FROM finding_report WHERE id = $1", id).execute(pool).await.map(drop)?)
}
