//! The RPCs for a learner's preferences and history.

use fallweise_proto::exercises::v1::learner_service_server::LearnerService;
use fallweise_proto::exercises::v1::*;
use fallweise_runtime::access::Learner;
use fallweise_runtime::{Reply, input};
use sqlx::PgPool;
use tonic::Request;

use super::{history, preferences};
use crate::{moderation, review, wire};

const DEFAULT_PAGE_SIZE: u32 = 100;
const MAX_PAGE_SIZE: u32 = 1_000;

pub struct LearnerHandler {
    pub pool: PgPool,
}

#[tonic::async_trait]
impl LearnerService for LearnerHandler {
    async fn get_preferences(&self, request: Request<GetPreferencesRequest>) -> Reply<GetPreferencesResponse> {
        let learner = Learner::of(&request)?;
        let stored = preferences::get(&self.pool, learner.id).await?;
        Ok(GetPreferencesResponse { preferences: Some(wire::records::preferences(&stored)) }.into())
    }

    async fn update_preferences(&self, request: Request<UpdatePreferencesRequest>) -> Reply<UpdatePreferencesResponse> {
        let learner = Learner::of(&request)?;
        let changes = wire::request::preferences(request.get_ref().preferences)?;
        preferences::update(&self.pool, learner.id, changes).await?;
        let stored = preferences::get(&self.pool, learner.id).await?;
        Ok(UpdatePreferencesResponse { preferences: Some(wire::records::preferences(&stored)) }.into())
    }

    async fn list_attempts(&self, request: Request<ListAttemptsRequest>) -> Reply<ListAttemptsResponse> {
        let learner = Learner::of(&request)?;
        let ListAttemptsRequest { page_size, page_token } = request.into_inner();
        let after = wire::records::turn_of_page_token(&page_token).ok_or(input::invalid("page_token"))?;
        let size = if page_size == 0 { DEFAULT_PAGE_SIZE } else { page_size.min(MAX_PAGE_SIZE) };
        let turns = history::turns_after(&self.pool, learner.id, after, size).await?;
        let last_of_full_page = turns.get(size as usize - 1);
        let next_page_token = last_of_full_page.map(|turn| wire::records::page_token(turn.key)).unwrap_or_default();
        let attempts = turns.into_iter().filter_map(wire::records::attempt).collect();
        Ok(ListAttemptsResponse { attempts, next_page_token }.into())
    }

    async fn get_records(&self, request: Request<GetRecordsRequest>) -> Reply<GetRecordsResponse> {
        let learner = Learner::of(&request)?;
        let schedule = review::store::all_items(&self.pool, learner.id).await?;
        let reports = moderation::store::reports_by(&self.pool, learner.id).await?;
        Ok(wire::records::schedule_and_reports(schedule, reports).into())
    }
}
