//! The gRPC handlers, which convert a request and delegate.

use fallweise_proto::statistics::internal::v1::activity_service_server::ActivityService;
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

use crate::{activity, events, summary};

const MAX_LEARNERS: usize = 100;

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

#[tonic::async_trait]
impl ActivityService for Statistics {
    async fn get_last_practice(&self, request: Request<GetLastPracticeRequest>) -> Reply<GetLastPracticeResponse> {
        let ids = &request.get_ref().learner_ids;
        if ids.len() > MAX_LEARNERS {
            return Err(input::invalid("learner_ids").with_limit(MAX_LEARNERS).into());
        }
        let ids = ids.iter().map(|id| input::uuid("learner_ids", id)).collect::<Result<Vec<_>, _>>()?;
        Ok(GetLastPracticeResponse { dates: activity::last_practice(&self.pool, &ids).await? }.into())
    }
}
