//! A connection to another service.

use std::sync::Arc;
use std::task::{Context, Poll};

use futures_util::future::BoxFuture;
use http::{HeaderValue, Request, Response};
use http_body_util::{BodyExt, Full};
use tonic::Status;
use tonic::body::Body;
use tower::{Service, ServiceExt};

use crate::access::SERVICE_HEADER;
use crate::replicas::Replicas;
pub use crate::replicas::Target;
use crate::{Failure, Result, gate, traces};

/// Connects on first use, so services start in any order. Every call has a deadline, and a broken connection is
/// `UNAVAILABLE`, where tonic would say `UNKNOWN`.
#[derive(Clone)]
pub struct Peer {
    replicas: Arc<Replicas>,
    credential: Option<HeaderValue>,
}

impl Peer {
    pub fn new(target: Target) -> Self {
        Self { replicas: Replicas::watch(target), credential: None }
    }

    /// The same connections, for calls made in this service's own name.
    pub fn as_service(&self, secret: &HeaderValue) -> Self {
        let mut credential = secret.clone();
        credential.set_sensitive(true);
        Self { replicas: self.replicas.clone(), credential: Some(credential) }
    }

    /// Every write is safe to retry, so a call that one replica does not answer goes to another.
    pub async fn send(self, request: Request<Body>) -> Result<Response<Body>> {
        let (mut head, body) = request.into_parts();
        if let Some(credential) = self.credential {
            head.headers.insert(SERVICE_HEADER, credential);
        }
        traces::pass_on(&mut head.headers);
        let call = async {
            let body = body.collect().await.map_err(Failure::internal)?.to_bytes();
            let mut last_error = String::new();
            for replica in self.replicas.candidates() {
                let request = Request::from_parts(head.clone(), Body::new(Full::new(body.clone())));
                match replica.channel.clone().oneshot(request).await {
                    Ok(response) => return Ok(response),
                    Err(error) => last_error = format!("{error:?}"),
                }
                replica.mark_failed();
            }
            Err(Failure::unavailable(format!("{}: {last_error}", head.uri.path())))
        };
        gate::within(gate::deadline(&head.headers), call).await
    }
}

impl Service<Request<Body>> for Peer {
    type Response = Response<Body>;
    type Error = Status;
    type Future = BoxFuture<'static, Result<Self::Response, Status>>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Status>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request<Body>) -> Self::Future {
        let peer = self.clone();
        Box::pin(async move { Ok(peer.send(request).await?) })
    }
}
