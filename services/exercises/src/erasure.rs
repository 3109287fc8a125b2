//! Removes all that is stored about a learner, when identity asks for it.

use fallweise_proto::exercises::internal::v1::erasure_service_server::ErasureService;
use fallweise_proto::exercises::internal::v1::{EraseLearnerRequest, EraseLearnerResponse};
use fallweise_runtime::objects::Objects;
use fallweise_runtime::{Reply, Result, input};
use sqlx::PgPool;
use tonic::Request;
use uuid::Uuid;

use crate::speech::folders;

pub struct ErasureHandler {
    pub pool: PgPool,
    pub objects: Objects,
}

#[tonic::async_trait]
impl ErasureService for ErasureHandler {
    async fn erase_learner(&self, request: Request<EraseLearnerRequest>) -> Reply<EraseLearnerResponse> {
        let learner_id = input::uuid("learner_id", &request.get_ref().learner_id)?;
        delete_rows(&self.pool, learner_id).await?;
        self.objects.delete_folder(&folders::of_learner(learner_id)).await?;
        Ok(EraseLearnerResponse {}.into())
    }
}

/// The learner's id stays in `erased`, so that a late write is refused.
async fn delete_rows(pool: &PgPool, learner_id: Uuid) -> Result<()> {
    let statement = sqlx::query!(
        "WITH remembered AS (INSERT INTO erased VALUES ($1) ON CONFLICT DO NOTHING),
              rounds AS (DELETE FROM round WHERE learner_id = $1),
              materials AS (DELETE FROM material WHERE learner_id = $1),
              writings AS (DELETE FROM writing WHERE learner_id = $1),
              words AS (DELETE FROM saved_word WHERE learner_id = $1),
              kept AS (DELETE FROM kept_turn WHERE learner_id = $1),
              progress AS (DELETE FROM progress WHERE learner_id = $1),
              usage AS (DELETE FROM daily_usage WHERE learner_id = $1),
              entitlements AS (DELETE FROM last_entitlements WHERE learner_id = $1),
              schedule AS (DELETE FROM schedule WHERE learner_id = $1),
              reports AS (DELETE FROM report WHERE learner_id = $1)
         DELETE FROM learner WHERE learner_id = $1",
        learner_id
    );
    statement.execute(pool).await?;
    Ok(())
}
