//! The analyzer's RPCs, with their limits on length and traffic.

use std::time::Duration;

use fallweise_analysis::Analyzer;
use fallweise_german::readings::look_up;
use fallweise_german_wire::readings;
use fallweise_proto::analyzer::v1::analyzer_service_server::AnalyzerService;
use fallweise_proto::analyzer::v1::*;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::access::{Learner, client_network};
use fallweise_runtime::cache::Cache;
use fallweise_runtime::{Failure, Reply, Result, input};
use tonic::Request;

use crate::sentences;

const MAX_WORD_LENGTH: usize = 100;
const MAX_SENTENCE_LENGTH: usize = 1_000;
const MAX_TEXT_LENGTH: usize = 20_000;
const TRAFFIC_WINDOW: Duration = Duration::from_secs(60);
const CALLS_FROM_A_NETWORK: u64 = 60;
const CALLS_FROM_A_LEARNER: u64 = 120;

pub struct Service {
    pub analyzer: &'static Analyzer,
    pub cache: Cache,
}

impl Service {
    /// Without Redis, every call passes.
    async fn check_traffic<T>(&self, request: &Request<T>) -> Result<()> {
        let (caller, limit) = match Learner::of(request) {
            Ok(learner) => (learner.id.to_string(), CALLS_FROM_A_LEARNER),
            Err(_) => (client_network(request), CALLS_FROM_A_NETWORK),
        };
        match self.cache.count(&format!("analyze:{caller}"), TRAFFIC_WINDOW).await {
            Some(calls) if calls > limit => Err(ErrorReason::TooManyRequests.into()),
            _ => Ok(()),
        }
    }
}

#[tonic::async_trait]
impl AnalyzerService for Service {
    async fn analyze_text(&self, request: Request<AnalyzeTextRequest>) -> Reply<AnalyzeTextResponse> {
        // Offsets count in the untrimmed text, so that is what must be within the limit.
        let untrimmed = input::at_most("text", &request.get_ref().text, MAX_TEXT_LENGTH)?;
        input::required("text", untrimmed, MAX_TEXT_LENGTH)?;
        self.check_traffic(&request).await?;
        let analyzer = self.analyzer;
        let text = request.into_inner().text;
        let analysis = tokio::task::spawn_blocking(move || analyzer.is_german(&text).then(|| analyzer.analyze(&text)));
        let found_if_german = analysis.await.map_err(Failure::internal)?;
        let found = found_if_german.ok_or(Failure::of_field(ErrorReason::NotGerman, "text"))?;
        Ok(AnalyzeTextResponse { sentences: found.into_iter().map(sentences::sentence).collect() }.into())
    }

    async fn look_up_word(&self, request: Request<LookUpWordRequest>) -> Reply<LookUpWordResponse> {
        let word = input::required("word", &request.get_ref().word, MAX_WORD_LENGTH)?;
        let sentence = input::at_most("sentence", &request.get_ref().sentence, MAX_SENTENCE_LENGTH)?;
        let found = look_up(word, sentence).into_iter();
        let readings = found.map(|one| readings::reading(&one.lemma, one.part_of_speech, &one.gloss, &one.forms));
        Ok(LookUpWordResponse { readings: readings.collect() }.into())
    }
}
