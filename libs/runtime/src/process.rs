//! A process's start and end.

use nix::sys::resource::{Resource, getrlimit, setrlimit};
use tokio::signal::unix::{SignalKind, signal};
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;
use tracing_subscriber::{EnvFilter, Layer};

use crate::{metrics, traces};

const USUAL_OPEN_FILE_LIMIT: usize = 1024;

/// Starts JSON logs on stderr, filtered by `FALLWEISE_LOG`, traces and metrics, and raises the limit on open files.
pub async fn prepare(name: &'static str) -> anyhow::Result<()> {
    let filter = EnvFilter::try_from_env("FALLWEISE_LOG").unwrap_or_else(|_| EnvFilter::new("info,sqlx=warn"));
    let logs =
        tracing_subscriber::fmt::layer().json().flatten_event(true).with_span_list(false).with_writer(std::io::stderr);
    tracing_subscriber::registry().with(logs.with_filter(filter)).with(traces::layer(name)?).init();
    metrics::listen().await?;

    allow_tls_and_many_files();
    Ok(())
}

pub fn allow_tls_and_many_files() {
    install_tls_provider();
    raise_open_file_limit();
}

/// Several libraries ask rustls for its default provider, and none installs one. Unlike aws-lc, ring needs no CMake.
fn install_tls_provider() {
    #[expect(deprecated)]
    let _ = rustls::crypto::ring::default_provider().install_default();
}

/// At the usual limit, open connections starve new calls.
fn raise_open_file_limit() {
    let raised =
        getrlimit(Resource::RLIMIT_NOFILE).and_then(|(_, hard)| setrlimit(Resource::RLIMIT_NOFILE, hard, hard));
    if let Err(error) = raised {
        tracing::debug!(%error, "the limit on open files stays as it is");
    }
}

pub fn open_file_limit() -> usize {
    getrlimit(Resource::RLIMIT_NOFILE).map_or(USUAL_OPEN_FILE_LIMIT, |(soft, _)| soft as usize)
}

/// Returns on SIGTERM or Ctrl-C.
pub async fn stop_requested() {
    let listen = |kind| signal(kind).expect("a Unix process can listen for signals");
    let mut terminate = listen(SignalKind::terminate());
    let mut interrupt = listen(SignalKind::interrupt());
    tokio::select! {
        _ = terminate.recv() => {}
        _ = interrupt.recv() => {}
    }
}
