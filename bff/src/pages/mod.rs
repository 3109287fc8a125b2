//! Pages and assets, fetched from the renderer.

mod cache;
mod headers;

use std::time::Duration;

use axum::body::Body;
use axum::extract::Request;
use axum::response::{Html, IntoResponse, Response};
use fallweise_runtime::secret;
use http::header::{ALLOW, CACHE_CONTROL, LOCATION, RETRY_AFTER};
use http::{Method, StatusCode, Uri};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use tokio::time::{sleep, timeout};

use self::cache::PageCache;
use self::headers::Policy;
use crate::config::Config;
use crate::redirects::Redirect;
use crate::session_cookie::SessionCookie;

const RENDER_TIMEOUT: Duration = Duration::from_secs(30);
/// A page may be slow because it waits for a service, so after this the renderer is asked whether it is alive.
const SLOW_PAGE: Duration = Duration::from_secs(1);
const HEALTH_TIMEOUT: Duration = Duration::from_secs(3);
/// Shorter than the five seconds after which Node closes an idle connection.
const IDLE_TIMEOUT: Duration = Duration::from_secs(4);

pub struct Pages {
    renderer: Uri,
    client: Client<HttpConnector, Body>,
    cache: Option<PageCache>,
    policy: Policy,
    redirects: Vec<Redirect>,
    /// Off with hot reload, where the renderer is busy for seconds while it compiles.
    checks_renderer_health: bool,
}

impl Pages {
    pub fn new(config: &Config) -> Self {
        let mut connector = HttpConnector::new();
        connector.set_nodelay(true);
        let mut client = Client::builder(TokioExecutor::new());
        Self {
            renderer: config.web_url.clone(),
            client: client.pool_timer(TokioTimer::new()).pool_idle_timeout(IDLE_TIMEOUT).build(connector),
            cache: (!config.hot_reload).then(|| PageCache::new(SessionCookie { https: config.is_https() })),
            redirects: config.redirects.clone(),
            checks_renderer_health: !config.hot_reload,
            policy: Policy { https: config.is_https(), restricts_content: !config.hot_reload },
        }
    }

    pub async fn serve(&self, request: Request) -> Response {
        // Every change goes through an RPC, so the renderer is never sent a body.
        if !matches!(*request.method(), Method::GET | Method::HEAD) {
            return (StatusCode::METHOD_NOT_ALLOWED, [(ALLOW, "GET, HEAD")]).into_response();
        }
        if let Some(target) = self.redirects.iter().find_map(|rule| rule.target(request.uri())) {
            return (StatusCode::TEMPORARY_REDIRECT, [(LOCATION, target)]).into_response();
        }
        let slot = self.cache.as_ref().and_then(|cache| cache.slot(&request));
        if let Some(page) = slot.as_ref().and_then(|slot| slot.get()) {
            return page;
        }
        let render = async {
            let page = self.render(request).await?;
            match slot {
                Some(slot) => slot.keep_if_public(page).await,
                None => Ok(page),
            }
        };
        let page = tokio::select! {
            page = timeout(RENDER_TIMEOUT, render) => page.unwrap_or_else(|elapsed| Err(elapsed.into())),
            () = self.until_renderer_freezes(), if self.checks_renderer_health => {
                Err(anyhow::anyhow!("it does not answer its health check"))
            }
        };
        page.unwrap_or_else(|error| {
            tracing::warn!(%error, "the renderer is unavailable");
            unavailable_page()
        })
    }

    /// Never returns while the renderer answers.
    async fn until_renderer_freezes(&self) {
        loop {
            sleep(SLOW_PAGE).await;
            let mut health = Request::new(Body::empty());
            *health.uri_mut() = Uri::from_static("/healthz");
            if timeout(HEALTH_TIMEOUT, self.render(health)).await.is_err() {
                return;
            }
        }
    }

    async fn render(&self, request: Request) -> anyhow::Result<Response> {
        let mut target = self.renderer.clone().into_parts();
        target.path_and_query = request.uri().path_and_query().cloned();
        let nonce = secret::generate();
        let mut upstream =
            Request::builder().method(request.method()).uri(Uri::from_parts(target)?).body(Body::empty())?;
        *upstream.headers_mut() = headers::for_renderer(request.headers(), &nonce)?;
        let mut page = self.client.request(upstream).await?.map(Body::new);
        self.policy.apply(page.headers_mut(), &nonce)?;
        Ok(page)
    }
}

fn unavailable_page() -> Response {
    let headers = [(CACHE_CONTROL, "no-store"), (RETRY_AFTER, "5")];
    (StatusCode::SERVICE_UNAVAILABLE, headers, Html(include_str!("unavailable.html"))).into_response()
}
