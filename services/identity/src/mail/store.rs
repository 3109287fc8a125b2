//! The query that records how a mail fared.

use fallweise_proto::identity::v1::Delivery;
use sqlx::PgExecutor;
use uuid::Uuid;

/// Notes what became of the mail with a support request's answer.
pub async fn set_answer_delivery(
    executor: impl PgExecutor<'_>,
    request_id: Uuid,
    delivery: Delivery,
) -> sqlx::Result<()> {
    let update = sqlx::query!("UPDATE support_request SET delivery = $2 WHERE id = $1", request_id, delivery as i16);
    update.execute(executor).await?;
    Ok(())
}
