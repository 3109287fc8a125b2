//! Prometheus metrics, served as `/metrics` at `FALLWEISE_METRICS_LISTEN`.

use std::sync::LazyLock;
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::routing::get;
use http::header::CONTENT_TYPE;
use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

const OPEN_METRICS_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct CallLabels {
    rpc: &'static str,
    code: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct OutboxLabels {
    destination: &'static str,
}

static CALLS: LazyLock<Family<CallLabels, Histogram>> = LazyLock::new(|| Family::new_with_constructor(call_histogram));
static DELIVERED: LazyLock<Family<OutboxLabels, Counter>> = LazyLock::new(Family::default);
static POSTPONED: LazyLock<Family<OutboxLabels, Counter>> = LazyLock::new(Family::default);
pub static OPEN_STREAMS: LazyLock<Gauge> = LazyLock::new(Gauge::default);

/// Its buckets reach from a millisecond to about the longest deadline.
fn call_histogram() -> Histogram {
    const FIRST_BUCKET_SECONDS: f64 = 0.001;
    const GROWTH_FACTOR: f64 = 2.5;
    const BUCKET_COUNT: u16 = 11;
    Histogram::new(exponential_buckets(FIRST_BUCKET_SECONDS, GROWTH_FACTOR, BUCKET_COUNT))
}

pub fn observe_call(rpc: &'static str, code: u8, time: Duration) {
    CALLS.get_or_create(&CallLabels { rpc, code }).observe(time.as_secs_f64());
}

pub fn count_delivered_rows(destination: &'static str, rows: usize) {
    DELIVERED.get_or_create(&OutboxLabels { destination }).inc_by(rows as u64);
}

pub fn count_postponed_batch(destination: &'static str) {
    POSTPONED.get_or_create(&OutboxLabels { destination }).inc();
}

/// Serves the metrics in the background, if an address is set.
pub async fn listen() -> anyhow::Result<()> {
    let Ok(address) = std::env::var("FALLWEISE_METRICS_LISTEN") else { return Ok(()) };
    let listener = tokio::net::TcpListener::bind(&address).await.context("FALLWEISE_METRICS_LISTEN")?;
    let page = async || ([(CONTENT_TYPE, OPEN_METRICS_TYPE)], render());
    tokio::spawn(axum::serve(listener, Router::new().route("/metrics", get(page))).into_future());
    Ok(())
}

fn render() -> String {
    let mut registry = Registry::with_prefix("fallweise");
    registry.register("call_seconds", "Calls by RPC and gRPC code", CALLS.clone());
    registry.register("outbox_rows", "Outbox rows that were delivered or parked", DELIVERED.clone());
    registry.register("outbox_postponements", "Batches that had to wait", POSTPONED.clone());
    registry.register("open_streams", "Live streams that are open", OPEN_STREAMS.clone());
    let mut text = String::new();
    let _ = prometheus_client::encoding::text::encode(&mut text, &registry);
    text
}
