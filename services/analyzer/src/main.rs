//! The analyzer service: the parts of a sentence, its mistakes, what a word can be, and hearing speech.

mod dictionary;
mod limits;
mod proofreading;
mod recognition;
mod sentences;
mod service;

use clap::Parser;
use fallweise_analysis::Analyzer;
use fallweise_encoder::files::ModelFiles;
use fallweise_proto::analyzer::v1::analyzer_service_server::AnalyzerServiceServer;
use fallweise_proto::analyzer::v1::dictionary_service_server::DictionaryServiceServer;
use fallweise_proto::analyzer::v1::proofreading_service_server::ProofreadingServiceServer;
use fallweise_proto::analyzer::v1::recognition_service_server::RecognitionServiceServer;
use fallweise_runtime::cache::Cache;
use fallweise_runtime::process;
use fallweise_runtime::server::{self, ServerConfig};
use tonic::service::Routes;

use crate::dictionary::{DictionaryHandler, Outside, OutsideConfig};
use crate::limits::Traffic;
use crate::proofreading::{Engine, ProofreadingHandler};
use crate::recognition::{RecognitionConfig, RecognitionHandler};

#[derive(Parser)]
struct Config {
    #[command(flatten)]
    server: ServerConfig,
    #[arg(long, env = "FALLWEISE_REDIS_URL", hide_env_values = true)]
    redis_url: String,
    #[command(flatten)]
    model: ModelFiles,
    #[command(flatten)]
    outside: OutsideConfig,
    #[command(flatten)]
    recognition: RecognitionConfig,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let config = Config::parse();
    process::prepare("analyzer").await?;
    let traffic = Traffic { cache: Cache::new(&config.redis_url)? };
    let outside = Outside::new(config.outside);
    let analysis = service::Service { analyzer: Analyzer::get(), traffic: traffic.clone(), outside: outside.clone() };
    let recognition = RecognitionHandler::new(config.recognition.files(&config.model), traffic.clone())?;
    let proofreading = ProofreadingHandler { engine: Engine::start(config.model), traffic };
    let routes = Routes::new(AnalyzerServiceServer::new(analysis))
        .add_service(ProofreadingServiceServer::new(proofreading))
        // The gate holds each RPC to its own limit.
        .add_service(RecognitionServiceServer::new(recognition).max_decoding_message_size(usize::MAX))
        .add_service(DictionaryServiceServer::new(DictionaryHandler { outside }));
    server::serve("analyzer", config.server, routes, None).await
}
