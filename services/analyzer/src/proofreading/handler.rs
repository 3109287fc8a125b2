//! The RPC that proofreads a text.

use fallweise_analysis::Analyzer;
use fallweise_proofreading::{Sentence, style};
use fallweise_proto::analyzer::v1::proofreading_service_server::ProofreadingService;
use fallweise_proto::analyzer::v1::{ProofreadRequest, ProofreadResponse, Proofreading, Span};
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::{Failure, Reply};
use tonic::Request;

use super::engine::{Checked, Engine};
use super::wire;
use crate::limits::{self, Traffic};
use crate::sentences::span;

pub struct ProofreadingHandler {
    pub engine: Engine,
    pub traffic: Traffic,
}

#[tonic::async_trait]
impl ProofreadingService for ProofreadingHandler {
    async fn proofread(&self, request: Request<ProofreadRequest>) -> Reply<ProofreadResponse> {
        limits::check_text(&request.get_ref().text)?;
        self.traffic.admit(&request, limits::PROOFREADING).await?;
        let ProofreadRequest { text, only } = request.into_inner();
        let splitting = tokio::task::spawn_blocking(move || {
            let sentences = Analyzer::get().is_german(&text).then(|| Sentence::all_of(&text));
            sentences.map(|sentences| (text, sentences))
        });
        let if_german = splitting.await.map_err(Failure::internal)?;
        let (text, sentences) = if_german.ok_or(Failure::of_field(ErrorReason::NotGerman, "text"))?;

        let wanted: Vec<Sentence> = sentences.iter().filter(|sentence| touches(sentence, only)).cloned().collect();
        let Checked { findings, limitation } = self.engine.check(&wanted).await?;
        let letters: Vec<char> = text.chars().collect();
        let address = style::address(&sentences);
        let proofreading = Proofreading {
            findings: findings.into_iter().map(|finding| wire::finding(finding, &letters)).collect(),
            sentences: sentences.iter().map(|sentence| span(sentence.span())).collect(),
            word_count: style::word_count(&text) as u32,
            familiar: address.familiar.into_iter().map(span).collect(),
            polite: address.polite.into_iter().map(span).collect(),
            limitation,
        };
        Ok(ProofreadResponse { proofreading: Some(proofreading) }.into())
    }
}

fn touches(sentence: &Sentence, only: Option<Span>) -> bool {
    only.is_none_or(|only| sentence.span().start <= only.end && only.start <= sentence.span().end)
}
