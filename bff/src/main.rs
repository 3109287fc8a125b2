//! The backend for the frontend: the only public port. It serves grpc-web, and pages from the renderer.

mod client;
mod config;
mod export;
mod forward;
mod home;
mod live;
mod pages;
mod plain;
mod redirects;
mod route;
mod rpc;
mod session;
mod session_cookie;
mod session_service;
#[cfg(test)]
mod tests;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::response::Response;
use axum::routing::get;
use axum::serve::ListenerExt;
use clap::Parser;
use fallweise_runtime::{process, production};
use tokio::net::TcpListener;
use tonic_web::GrpcWebLayer;
use tower::{Layer, ServiceExt};

use crate::config::Config;
use crate::pages::Pages;
use crate::rpc::Rpcs;

/// Every answer passes through here, and the system's allocator would take an eighth of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Every path under this prefix is an RPC, so that an unknown one gets a gRPC error and not the 404 page.
const RPC_PREFIX: &str = "/fallweise.";

#[derive(Clone)]
struct PublicState {
    rpcs: Arc<Rpcs>,
    pages: Arc<Pages>,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let config = Config::parse();
    process::prepare("bff").await?;
    check_production_settings(&config)?;
    let rpcs = Arc::new(Rpcs::new(&config)?);
    let pages = Arc::new(Pages::new(&config));
    let public = Router::new()
        .route("/healthz", get("ok\n"))
        .fallback(serve_rpc_or_page)
        .with_state(PublicState { rpcs: rpcs.clone(), pages })
        .merge(plain::routes(rpcs.clone()));
    let private = Router::new().fallback(serve_rpc).with_state(rpcs);
    tokio::try_join!(listen(config.listen, public), listen(config.private_listen, private))?;
    Ok(())
}

fn check_production_settings(config: &Config) -> anyhow::Result<()> {
    production::require_https(&config.public_url, "FALLWEISE_PUBLIC_URL")?;
    production::require_long(config.service_secret.as_bytes(), "FALLWEISE_SERVICE_SECRET")?;
    production::require(!config.hot_reload, "FALLWEISE_HOT_RELOAD must be off")?;
    let trusts_everyone = config.trusted_proxies.iter().any(|network| network.prefix_len() == 0);
    production::require(!trusts_everyone, "FALLWEISE_TRUSTED_PROXIES must not trust everyone")
}

async fn serve_rpc_or_page(State(PublicState { rpcs, pages }): State<PublicState>, request: Request) -> Response {
    if request.uri().path().starts_with(RPC_PREFIX) {
        serve_rpc(State(rpcs), request).await
    } else {
        pages.serve(request).await
    }
}

/// Translates between the browser's grpc-web and the gRPC that `Rpcs` serves.
async fn serve_rpc(State(rpcs): State<Arc<Rpcs>>, request: Request) -> Response {
    let grpc = tower::service_fn(move |request: http::Request<tonic::body::Body>| {
        let rpcs = rpcs.clone();
        async move { Ok::<_, std::convert::Infallible>(rpcs.serve(request.map(axum::body::Body::new)).await) }
    });
    let Ok(response) = GrpcWebLayer::new().layer(grpc).oneshot(request).await;
    response.map(axum::body::Body::new)
}

async fn listen(address: SocketAddr, router: Router) -> anyhow::Result<()> {
    // With Nagle's algorithm on, a proxied page takes 40 ms longer.
    let listener = TcpListener::bind(address).await?.tap_io(|stream| drop(stream.set_nodelay(true)));
    tracing::info!(%address, "serving");
    let app = router.into_make_service_with_connect_info::<SocketAddr>();
    Ok(axum::serve(listener, app).with_graceful_shutdown(process::stop_requested()).await?)
}
