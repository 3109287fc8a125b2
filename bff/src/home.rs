//! The home page's data, composed from two services so that either may be down.

use std::sync::Arc;
use std::time::Duration;

use fallweise_proto::bff::v1::home_service_server::HomeService;
use fallweise_proto::bff::v1::{GetHomeRequest, GetHomeResponse, WatchHomeRequest, WatchHomeResponse};
use fallweise_proto::exercises::v1::catalogue_service_client::CatalogueServiceClient;
use fallweise_proto::exercises::v1::writing_service_client::WritingServiceClient;
use fallweise_proto::exercises::v1::{GetOverviewRequest, GetWritingProgressRequest};
use fallweise_proto::statistics::v1::GetSummaryRequest;
use fallweise_proto::statistics::v1::statistics_service_client::StatisticsServiceClient;
use fallweise_runtime::Reply;
use fallweise_runtime::access::Learner;
use fallweise_runtime::peer::Peer;
use tonic::Request;
use tonic::codegen::BoxStream;

use crate::forward::on_behalf_of;
use crate::live::Live;
use crate::session::SessionSecret;

/// How long the page waits for one of its parts.
const PART_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Home {
    pub statistics: Peer,
    pub exercises: Peer,
    pub live: Arc<Live>,
}

#[tonic::async_trait]
impl HomeService for Home {
    type WatchHomeStream = BoxStream<WatchHomeResponse>;

    async fn watch_home(&self, request: Request<WatchHomeRequest>) -> Reply<Self::WatchHomeStream> {
        let learner = Learner::of(&request)?;
        let secret = SessionSecret::of(&request).unwrap_or_default();
        let updates = self.live.clone().watch(learner.id, secret)?;
        Ok(updates.into())
    }

    async fn get_home(&self, request: Request<GetHomeRequest>) -> Reply<GetHomeResponse> {
        let mut statistics = StatisticsServiceClient::new(self.statistics.clone());
        let mut catalogue = CatalogueServiceClient::new(self.exercises.clone());
        let mut writings = WritingServiceClient::new(self.exercises.clone());
        let (summary, overview, writing) = tokio::join!(
            optional_part(statistics.get_summary(on_behalf_of(&request, GetSummaryRequest {}))),
            optional_part(catalogue.get_overview(on_behalf_of(&request, GetOverviewRequest {}))),
            optional_part(writings.get_writing_progress(on_behalf_of(&request, GetWritingProgressRequest {}))),
        );
        let summary = summary.and_then(|reply| reply.summary);
        let overview = overview.and_then(|reply| reply.overview);
        let writing = writing.and_then(|reply| reply.progress);
        Ok(GetHomeResponse { summary, overview, writing }.into())
    }
}

/// `None` if the service fails or is too slow.
async fn optional_part<T>(call: impl Future<Output = Reply<T>>) -> Option<T> {
    let reply = tokio::time::timeout(PART_TIMEOUT, call).await.ok()?;
    reply.ok().map(tonic::Response::into_inner)
}
