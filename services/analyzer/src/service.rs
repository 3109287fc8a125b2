//! The RPCs that analyse a text and look up a word.

use fallweise_analysis::Analyzer;
use fallweise_lookup::context::readings_in;
use fallweise_proto::analyzer::v1::analyzer_service_server::AnalyzerService;
use fallweise_proto::analyzer::v1::*;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::{Failure, Reply, input};
use tonic::Request;

use crate::dictionary::{self, Outside};
use crate::limits::{self, MAX_WORD_LENGTH, Traffic};
use crate::sentences;

const MAX_SENTENCE_LENGTH: usize = 1_000;

pub struct Service {
    pub analyzer: &'static Analyzer,
    pub traffic: Traffic,
    pub outside: Outside,
}

#[tonic::async_trait]
impl AnalyzerService for Service {
    async fn analyze_text(&self, request: Request<AnalyzeTextRequest>) -> Reply<AnalyzeTextResponse> {
        limits::check_text(&request.get_ref().text)?;
        self.traffic.admit(&request, limits::ANALYSIS).await?;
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
        let readings: Vec<_> = readings_in(word, sentence).into_iter().map(dictionary::reading).collect();
        let meanings = if readings.is_empty() { self.outside.meanings(word).await? } else { Vec::new() };
        Ok(LookUpWordResponse { readings, meanings }.into())
    }
}
