//! Calls to the analyzer. They are made in the learner's name, and so under the learner's limit on traffic.

use fallweise_practice::writing::{Proofreading, Span};
use fallweise_proto::analyzer::v1::analyzer_service_client::AnalyzerServiceClient;
use fallweise_proto::analyzer::v1::proofreading_service_client::ProofreadingServiceClient;
use fallweise_proto::analyzer::v1::{AnalyzeTextRequest, ProofreadRequest, Sentence};
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::peer::Peer;
use fallweise_runtime::{Failure, Result, failure};
use tonic::metadata::AsciiMetadataValue;
use tonic::{Request, Status};

use crate::wire;

pub struct Analyzer {
    peer: Peer,
    learners_token: Option<AsciiMetadataValue>,
}

impl Analyzer {
    pub fn for_caller_of<T>(peer: &Peer, request: &Request<T>) -> Self {
        Self { peer: peer.clone(), learners_token: request.metadata().get("authorization").cloned() }
    }

    pub async fn analyze(&self, text: &str) -> Result<Vec<Sentence>> {
        let request = self.request(AnalyzeTextRequest { text: text.to_owned() });
        let reply = AnalyzerServiceClient::new(self.peer.clone()).analyze_text(request).await;
        Ok(reply.map_err(refusal)?.into_inner().sentences)
    }

    /// With `only`, there are findings just for the sentences that touch it.
    pub async fn proofread(&self, text: &str, only: Option<Span>) -> Result<Proofreading> {
        let request =
            self.request(ProofreadRequest { text: text.to_owned(), only: only.map(wire::proofreading::span) });
        let reply = ProofreadingServiceClient::new(self.peer.clone()).proofread(request).await;
        Ok(wire::proofreading::from_message(reply.map_err(refusal)?.into_inner().proofreading.unwrap_or_default()))
    }

    fn request<T>(&self, message: T) -> Request<T> {
        let mut request = Request::new(message);
        if let Some(token) = &self.learners_token {
            request.metadata_mut().insert("authorization", token.clone());
        }
        request
    }
}

/// Passes on what the learner can act on.
fn refusal(status: Status) -> Failure {
    match failure::reason_of(&status) {
        Some(reason @ (ErrorReason::NotGerman | ErrorReason::FieldRequired)) => Failure::of_field(reason, "text"),
        Some(ErrorReason::TooManyRequests) => ErrorReason::TooManyRequests.into(),
        _ => Failure::unavailable(status),
    }
}
