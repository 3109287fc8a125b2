//! OpenTelemetry traces, sent over OTLP/gRPC to `FALLWEISE_OTLP_URL`. A call's trace follows it into every service.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};

use http::HeaderMap;
use opentelemetry::propagation::TextMapPropagator;
use opentelemetry::trace::TracerProvider;
use opentelemetry_otlp::{SpanExporter, WithExportConfig};
use opentelemetry_sdk::Resource;
use opentelemetry_sdk::propagation::TraceContextPropagator;
use opentelemetry_sdk::trace::SdkTracerProvider;
use tracing::{Span, Subscriber};
use tracing_opentelemetry::OpenTelemetrySpanExt;
use tracing_subscriber::Layer;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::registry::LookupSpan;

const PARENT_HEADER: &str = "traceparent";
static ENABLED: AtomicBool = AtomicBool::new(false);

/// The layer that exports spans, or `None` if no collector is set.
pub fn layer<S: Subscriber + for<'a> LookupSpan<'a>>(name: &'static str) -> anyhow::Result<Option<impl Layer<S>>> {
    let Some(url) = std::env::var("FALLWEISE_OTLP_URL").ok().filter(|url| !url.is_empty()) else { return Ok(None) };
    let exporter = SpanExporter::builder().with_tonic().with_endpoint(url).build()?;
    let resource = Resource::builder().with_service_name(format!("fallweise-{name}")).build();
    let provider = SdkTracerProvider::builder().with_batch_exporter(exporter).with_resource(resource).build();
    let tracer = provider.tracer("fallweise");
    ENABLED.store(true, Ordering::Relaxed);
    // Only this module's spans are exported, since a log line may hold a secret link.
    let call_spans = Targets::new().with_target(module_path!(), LevelFilter::INFO);
    Ok(Some(tracing_opentelemetry::layer().with_tracer(tracer).with_filter(call_spans)))
}

/// The span of a call. Only a service's headers may continue a trace, and never a browser's.
pub fn span(rpc: &str, trusted_headers: Option<&HeaderMap>) -> Span {
    if !ENABLED.load(Ordering::Relaxed) {
        return tracing::info_span!("call", rpc);
    }
    let span = tracing::info_span!("call", rpc, otel.name = rpc, otel.kind = "server");
    if let Some(parent) = trusted_headers.and_then(|headers| headers.get(PARENT_HEADER)?.to_str().ok()) {
        let carrier = HashMap::from([(PARENT_HEADER.to_owned(), parent.to_owned())]);
        let _ = span.set_parent(TraceContextPropagator::new().extract(&carrier));
    }
    span
}

/// Adds the current trace to the headers of an outgoing call.
pub fn pass_on(headers: &mut HeaderMap) {
    if ENABLED.load(Ordering::Relaxed) {
        let mut carrier = HashMap::new();
        TraceContextPropagator::new().inject_context(&Span::current().context(), &mut carrier);
        if let Some(parent) = carrier.get(PARENT_HEADER).and_then(|parent| parent.parse().ok()) {
            headers.insert(PARENT_HEADER, parent);
        }
    }
}
