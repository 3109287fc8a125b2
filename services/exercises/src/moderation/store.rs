//! Reports and withdrawn questions. Each keeps a copy of its question, which outlives the round.

use fallweise_practice::question::Question;
use fallweise_practice::round::{Step, Withdrawn};
use fallweise_runtime::Result;
use fallweise_runtime::page::Page;
use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use sqlx::PgPool;
use uuid::Uuid;

use crate::storage::Storable;

pub struct Report {
    pub question_id: String,
    pub comment: String,
    pub created_at: Timestamp,
}

/// A question with its open reports.
pub struct ReportedQuestion {
    /// As it was last reported.
    pub question: Question,
    pub report_count: u32,
    /// The latest ten.
    pub comments: Vec<String>,
    pub last_reported_at: Option<Timestamp>,
    pub is_withdrawn: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Judgement {
    Keep,
    Withdraw,
}

/// A second report on the same step replaces the first.
pub async fn add_report(
    pool: &PgPool,
    learner_id: Uuid,
    round_id: Uuid,
    step: &Step,
    comment: &str,
    now: Timestamp,
) -> Result<()> {
    let upsert = sqlx::query!(
        "INSERT INTO report VALUES ($1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT (round_id, position) DO UPDATE SET comment = excluded.comment, judged = false",
        round_id,
        step.position.cast_signed(),
        learner_id,
        step.question.id,
        step.question.encode(),
        comment,
        now.to_sqlx(),
    );
    upsert.execute(pool).await?;
    Ok(())
}

pub async fn reports_by(pool: &PgPool, learner_id: Uuid) -> Result<Vec<Report>> {
    let query = sqlx::query!(
        "SELECT question_id, comment, created_at FROM report WHERE learner_id = $1 ORDER BY created_at",
        learner_id
    );
    let reports = query.map(|row| Report {
        question_id: row.question_id,
        comment: row.comment,
        created_at: row.created_at.to_jiff(),
    });
    Ok(reports.fetch_all(pool).await?)
}

/// Those with open reports, the most reported first, and then those that are withdrawn.
pub async fn reported_questions(pool: &PgPool, page: &Page) -> Result<Vec<ReportedQuestion>> {
    let query = sqlx::query!(
        r#"SELECT coalesce(open.served, withdrawn.served) AS "served!", coalesce(count, 0)::int AS "count!",
                  comments, last_at, withdrawn.served IS NOT NULL AS "withdrawn!"
           FROM (SELECT question_id, count(*), max(created_at) AS last_at,
                        (array_agg(served ORDER BY created_at DESC))[1] AS served,
                        (array_agg(comment ORDER BY created_at DESC) FILTER (WHERE comment <> ''))[:10] AS comments
                 FROM report WHERE NOT judged GROUP BY question_id) open
           FULL JOIN withdrawn USING (question_id)
           ORDER BY "withdrawn!", "count!" DESC, question_id OFFSET $1 LIMIT $2"#,
        page.offset,
        page.limit()
    );
    let mut questions = Vec::new();
    for row in query.fetch_all(pool).await? {
        questions.push(ReportedQuestion {
            question: Question::decode(&row.served)?,
            report_count: row.count.unsigned_abs(),
            comments: row.comments.unwrap_or_default(),
            last_reported_at: row.last_at.map(jiff_sqlx::Timestamp::to_jiff),
            is_withdrawn: row.withdrawn,
        });
    }
    Ok(questions)
}

/// Closes the question's reports.
pub async fn judge(pool: &PgPool, question_id: &str, judgement: Judgement) -> Result<()> {
    let statement = sqlx::query!(
        "WITH closed AS (UPDATE report SET judged = true WHERE question_id = $1 RETURNING served),
              restored AS (DELETE FROM withdrawn WHERE question_id = $1 AND NOT $2)
         INSERT INTO withdrawn SELECT $1, served FROM closed WHERE $2 LIMIT 1 ON CONFLICT DO NOTHING",
        question_id,
        judgement == Judgement::Withdraw,
    );
    statement.execute(pool).await?;
    Ok(())
}

pub async fn withdrawn(pool: &PgPool) -> Result<Withdrawn> {
    let ids = sqlx::query_scalar!("SELECT question_id FROM withdrawn").fetch_all(pool).await?;
    Ok(Withdrawn::from_iter(ids))
}
