//! The gRPC handlers, which convert a request and delegate.

use fallweise_proto::statistics::internal::v1::erasure_service_server::ErasureService;
use fallweise_proto::statistics::internal::v1::event_service_server::EventService;
use fallweise_proto::statistics::internal::v1::*;
use fallweise_proto::statistics::v1::statistics_service_server::StatisticsService;
use fallweise_proto::statistics::v1::{GetSummaryRequest, GetSummaryResponse};
use fallweise_runtime::access::Learner;
use fallweise_runtime::cache::Cache;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::{Reply, input};
use sqlx::PgPool;
use tonic::Request;

use crate::{events, summary};

#[derive(Clone)]
pub struct Statistics {
    pub pool: PgPool,
    pub clock: Clock,
    pub cache: Cache,
}

#[tonic::async_trait]
impl StatisticsService for Statistics {
    async fn get_summary(&self, request: Request<GetSummaryRequest>) -> Reply<GetSummaryResponse> {
        let learner = Learner::of(&request)?;
        let today = learner.date_at(self.clock.now());
        let summary = summary::load(&self.pool, learner.id, today).await?;
        Ok(GetSummaryResponse { summary: Some(summary) }.into())
    }
}

#[tonic::async_trait]
impl EventService for Statistics {
    async fn record_events(&self, request: Request<RecordEventsRequest>) -> Reply<RecordEventsResponse> {
        let changed = events::record(&self.pool, &request.get_ref().events).await?;
        self.cache.announce_changes(changed.into_iter()).await;
        Ok(RecordEventsResponse {}.into())
    }
}

#[tonic::async_trait]
impl ErasureService for Statistics {
    async fn erase_learner(&self, request: Request<EraseLearnerRequest>) -> Reply<EraseLearnerResponse> {
        let learner_id = input::uuid("learner_id", &request.get_ref().learner_id)?;
        events::erase(&self.pool, learner_id).await?;
        Ok(EraseLearnerResponse {}.into())
    }
}
