//! When learners last practised.

use std::collections::HashMap;

use fallweise_runtime::Result;
use sqlx::PgPool;
use uuid::Uuid;

/// Each date by its learner's id. It counts the days that the streak counts.
pub async fn last_practice(pool: &PgPool, learner_ids: &[Uuid]) -> Result<HashMap<String, String>> {
    let query = sqlx::query!(
        "SELECT DISTINCT ON (learner_id) learner_id, month, days FROM calendar
         WHERE learner_id = ANY($1) AND days > 0 ORDER BY learner_id, month DESC",
        learner_ids
    );
    let dates = query.fetch_all(pool).await?.into_iter().map(|row| {
        let date = row.month.to_jiff() + jiff::Span::new().days(row.days.ilog2());
        (row.learner_id.to_string(), date.to_string())
    });
    Ok(dates.collect())
}
