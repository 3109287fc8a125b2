//! Every call from a browser: checked, given its token, and passed to whoever owns its package.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::Body;
use axum::extract::{ConnectInfo, Request};
use axum::response::Response;
use bytes::Bytes;
use fallweise_proto::bff::v1::export_service_server::ExportServiceServer;
use fallweise_proto::bff::v1::home_service_server::HomeServiceServer;
use fallweise_proto::bff::v1::session_service_server::SessionServiceServer;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::rpc;
use fallweise_runtime::access::{ADDRESS_HEADER, AGENT_HEADER};
use fallweise_runtime::cache::Cache;
use fallweise_runtime::peer::Peer;
use fallweise_runtime::{Failure, Result, gate, message, metrics, traces};
use http::header::{AUTHORIZATION, CACHE_CONTROL, CONTENT_TYPE, TE, USER_AGENT};
use http::request::Parts;
use http::{HeaderMap, HeaderValue, Method, Version};
use ipnet::IpNet;
use tokio::sync::Semaphore;
use tonic::service::Routes;
use tower::ServiceExt;
use tracing::Instrument;

use crate::client;
use crate::config::Config;
use crate::export::Export;
use crate::home::Home;
use crate::live::Live;
use crate::route::{Route, UNKNOWN_LABEL};
use crate::session::{SessionSecret, Sessions};
use crate::session_cookie::SessionCookie;

/// A call holds its permit while a slow browser uploads, so the BFF allows this many times a service's calls.
const CALL_LIMIT_FACTOR: usize = 8;
const MAX_UPLOADS: usize = 32;
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(100);
/// The owner of the RPCs that the BFF serves itself.
const OWN_NAME: &str = "bff";

pub struct Rpcs {
    /// These connections carry no credential of the BFF, so a forwarded call can never pass as the BFF's own.
    pub services: HashMap<&'static str, Peer>,
    /// For the BFF's own calls.
    pub billing: Peer,
    /// The RPCs that the BFF serves itself.
    own_handlers: Router,
    pub sessions: Sessions,
    public_origin: String,
    trusted_proxies: Vec<IpNet>,
    call_permits: Semaphore,
    upload_permits: Semaphore,
}

impl Rpcs {
    pub fn new(config: &Config) -> anyhow::Result<Self> {
        let services = HashMap::from([
            ("identity", Peer::new(config.identity_url.clone())),
            ("exercises", Peer::new(config.exercises_url.clone())),
            ("analyzer", Peer::new(config.analyzer_url.clone())),
            ("statistics", Peer::new(config.statistics_url.clone())),
            ("billing", Peer::new(config.billing_url.clone())),
        ]);
        let sessions = Sessions {
            identity: services["identity"].as_service(&config.service_secret),
            cache: Cache::new(&config.redis_url)?,
            cookie: SessionCookie { https: config.is_https() },
        };
        let home = Home {
            statistics: services["statistics"].clone(),
            exercises: services["exercises"].clone(),
            live: Live::start(sessions.clone()),
        };
        let export = ExportServiceServer::new(Export { services: services.clone(), sessions: sessions.clone() });
        let own_routes = Routes::new(SessionServiceServer::new(sessions.clone()))
            .add_service(HomeServiceServer::new(home))
            .add_service(export);
        Ok(Self {
            billing: services["billing"].as_service(&config.service_secret),
            services,
            own_handlers: gate::guard(own_routes.into_axum_router(), config.trust.clone()),
            sessions,
            public_origin: config.public_url.origin().ascii_serialization(),
            trusted_proxies: config.trusted_proxies.clone(),
            call_permits: Semaphore::new(CALL_LIMIT_FACTOR * config.trust.max_calls),
            upload_permits: Semaphore::new(MAX_UPLOADS),
        })
    }

    pub async fn serve(&self, request: Request) -> Response {
        let started = Instant::now();
        let route = self.route_of(&request);
        let label = route.as_ref().map_or(UNKNOWN_LABEL, Route::label);
        let call = async { self.dispatch(route.as_ref().ok_or(ErrorReason::UnknownRpc)?, request).await };
        let mut response = call.instrument(traces::span(label, None)).await.unwrap_or_else(Failure::into_http);
        let is_counted_by_gate = label != UNKNOWN_LABEL && route.is_some_and(|route| route.owner == OWN_NAME);
        if !is_counted_by_gate {
            metrics::observe_call(label, gate::grpc_code(&response), started.elapsed());
        }
        response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
        response
    }

    pub fn refuse_cross_site(&self, headers: &HeaderMap) -> Result<()> {
        if client::is_cross_site(headers, &self.public_origin) {
            Err(ErrorReason::CrossSiteRequest.into())
        } else {
            Ok(())
        }
    }

    fn route_of(&self, request: &Request) -> Option<Route> {
        let route = Route::parse(request.uri().path())?;
        let has_owner = route.owner == OWN_NAME || self.services.contains_key(route.owner.as_str());
        (has_owner && request.method() == Method::POST).then_some(route)
    }

    async fn dispatch(&self, route: &Route, request: Request) -> Result<Response> {
        let _permit = self.call_permits.try_acquire().map_err(|_| ErrorReason::Unavailable)?;
        let (head, body) = request.into_parts();
        self.refuse_cross_site(&head.headers)?;
        let deadline = gate::deadline(&head.headers);
        let max_bytes = route.max_request_bytes(&head.headers);
        let is_upload = max_bytes > rpc::MAX_REQUEST_BYTES;
        if is_upload {
            return self.forward_upload(route, &head, body, deadline).await;
        }
        let call = async {
            let frame = message::read(body, max_bytes).await?;
            self.forward(route, &head, frame).await
        };
        gate::within(deadline, call).await
    }

    /// An upload takes memory and, from a phone, time. So it needs a sign-in, and its deadline begins once it is here.
    async fn forward_upload(&self, route: &Route, head: &Parts, body: Body, deadline: Duration) -> Result<Response> {
        let secret = self.sessions.cookie.read(&head.headers);
        gate::within(deadline, self.sessions.required_token(secret)).await?;
        let _permit = self.upload_permits.try_acquire().map_err(|_| ErrorReason::Unavailable)?;
        let max_bytes = route.max_request_bytes(&head.headers);
        let frame = gate::within(UPLOAD_TIMEOUT, message::read(body, max_bytes)).await?;
        gate::within(deadline, self.forward(route, head, frame)).await
    }

    /// Sends the call to the service that owns the RPC, or to the BFF's own handlers.
    async fn forward(&self, route: &Route, head: &Parts, frame: Bytes) -> Result<Response> {
        let secret = self.sessions.cookie.read(&head.headers);

        let mut request = Request::new(Body::from(frame));
        *request.method_mut() = Method::POST;
        *request.version_mut() = Version::HTTP_2;
        *request.uri_mut() = route.path.parse().map_err(Failure::internal)?;
        *request.headers_mut() = self.headers_for(head, secret).await?;
        match self.services.get(route.owner.as_str()) {
            Some(service) => {
                let response = service.clone().send(request.map(tonic::body::Body::new)).await?;
                Ok(response.map(Body::new))
            }
            None => {
                request.extensions_mut().insert(SessionSecret(secret.map(String::from)));
                let Ok(response) = self.own_handlers.clone().oneshot(request).await;
                Ok(response)
            }
        }
    }

    /// The headers of a forwarded call. They are built anew, so no header of the browser's can claim an identity.
    pub async fn headers_for(&self, head: &Parts, secret: Option<&str>) -> Result<HeaderMap> {
        let mut headers = HeaderMap::from_iter([
            (CONTENT_TYPE, HeaderValue::from_static("application/grpc")),
            (TE, HeaderValue::from_static("trailers")),
        ]);
        if let Some(agent) = head.headers.get(USER_AGENT) {
            headers.insert(AGENT_HEADER, agent.clone());
        }
        if let Some(ConnectInfo(peer)) = head.extensions.get::<ConnectInfo<SocketAddr>>() {
            let address = client::address(peer.ip(), &head.headers, &self.trusted_proxies);
            headers.insert(ADDRESS_HEADER, address.to_string().parse().map_err(Failure::internal)?);
        }
        if let Some(secret) = secret
            && let Some(token) = self.sessions.token(secret).await?
        {
            headers.insert(AUTHORIZATION, format!("Bearer {token}").parse().map_err(Failure::internal)?);
        }
        Ok(headers)
    }
}
