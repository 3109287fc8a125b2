//! The layer in front of every handler: load, deadline, access, screening of the message, and the log line.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::rpc::{self, Rpc};
use http::HeaderMap;
use tokio::sync::Semaphore;
use tracing::Instrument;
use uuid::Uuid;

use crate::access::Trust;
use crate::clock::Clock;
use crate::token::Verifier;
use crate::{Failure, Result, message, metrics, traces};

/// A call's deadline where the caller asks for none, or for a longer one.
pub const MAX_DEADLINE: Duration = Duration::from_secs(10);
const GRPC_OK: u8 = 0;

struct Gate {
    trust: Trust,
    tokens: Verifier,
    clock: Clock,
    /// One for each call under way. Further calls are refused, since a queue would only make all of them late.
    call_permits: Semaphore,
}

/// A request that has passed the checks of access and message.
struct Admitted {
    request: Request,
    admin_action: Option<AdminAction>,
}

/// What the audit log says about a call of an admin RPC.
struct AdminAction {
    admin_id: Uuid,
    subject: String,
}

/// Puts the gate in front of these handlers.
pub fn guard(handlers: Router, trust: Trust) -> Router {
    let call_permits = Semaphore::new(trust.max_calls);
    let tokens = Verifier::new(trust.token_keys.clone());
    let gate = Gate { trust, tokens, clock: Clock::default(), call_permits };
    handlers.layer(from_fn_with_state(Arc::new(gate), serve_call))
}

async fn serve_call(State(gate): State<Arc<Gate>>, request: Request, next: Next) -> Response {
    let Some(rpc) = rpc::find(request.uri().path()) else { return Failure::from(ErrorReason::UnknownRpc).into_http() };
    let span = traces::span(&rpc.path, Some(request.headers()));
    let started = Instant::now();
    let deadline = deadline(request.headers());
    let call = async {
        let _permit = gate.call_permits.try_acquire().map_err(|_| ErrorReason::Unavailable)?;
        let Admitted { request, admin_action } = gate.admit(rpc, request).await?;
        let response = next.run(request).await;
        if let Some(AdminAction { admin_id, subject }) = admin_action {
            let code = grpc_code(&response);
            tracing::info!(target: "audit", action = rpc.path, %admin_id, subject, code, "admin action");
        }
        Ok(response)
    };
    let response = within(deadline, call).instrument(span.clone()).await.unwrap_or_else(Failure::into_http);
    let code = grpc_code(&response);
    metrics::observe_call(&rpc.path, code, started.elapsed());
    tracing::debug!(parent: span, code, micros = started.elapsed().as_micros(), "served");
    response
}

/// The gRPC code in a reply's headers. A code that is sent only in the trailers counts as `OK`.
pub fn grpc_code(response: &Response) -> u8 {
    let header = response.headers().get("grpc-status");
    header.and_then(|code| code.to_str().ok()?.parse().ok()).unwrap_or(GRPC_OK)
}

impl Gate {
    /// Checks access and the message, and attaches the calling learner for the handler.
    async fn admit(&self, rpc: &Rpc, request: Request) -> Result<Admitted> {
        let (mut head, body) = request.into_parts();
        let caller = self.trust.identify(&head.headers, &self.tokens, self.clock.now());
        caller.check(rpc.access.as_ref())?;
        let frame = message::read(body, rpc.max_request_bytes).await?;
        let message = message::screen(&frame, rpc.descriptor.input())?;
        let is_admin_rpc = rpc.access.as_ref().is_some_and(|access| access.admin);
        let admin = caller.learner.as_ref().filter(|_| is_admin_rpc);
        let admin_action =
            admin.map(|admin| AdminAction { admin_id: admin.id, subject: message::loggable_fields(&message) });
        if let Some(learner) = caller.learner {
            head.extensions.insert(learner);
        }
        Ok(Admitted { request: Request::from_parts(head, Body::from(frame)), admin_action })
    }
}

/// The call's result, or `DeadlineExceeded` if it takes too long.
pub async fn within<T>(deadline: Duration, call: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(deadline, call).await.unwrap_or_else(|_| Err(ErrorReason::DeadlineExceeded.into()))
}

/// The caller's `grpc-timeout`, up to [`MAX_DEADLINE`].
pub fn deadline(headers: &HeaderMap) -> Duration {
    requested_timeout(headers).map_or(MAX_DEADLINE, |requested| requested.min(MAX_DEADLINE))
}

/// Reads `grpc-timeout`, which is a number and one letter for its unit: `250m` is 250 milliseconds.
fn requested_timeout(headers: &HeaderMap) -> Option<Duration> {
    let value = headers.get("grpc-timeout")?.to_str().ok()?;
    let unit_start = value.len().checked_sub(1)?;
    let (amount, unit) = value.split_at_checked(unit_start)?;
    let unit = match unit {
        "H" => Duration::from_secs(3600),
        "M" => Duration::from_secs(60),
        "S" => Duration::from_secs(1),
        "m" => Duration::from_millis(1),
        "u" => Duration::from_micros(1),
        "n" => Duration::from_nanos(1),
        _ => return None,
    };
    unit.checked_mul(amount.parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deadline_for(timeout: &str) -> Duration {
        let mut headers = HeaderMap::new();
        headers.insert("grpc-timeout", timeout.parse().unwrap());
        deadline(&headers)
    }

    #[test]
    fn a_caller_may_only_shorten_the_deadline() {
        assert_eq!(deadline_for("250m"), Duration::from_millis(250));
        for value in ["1H", "", "m", "-1S", "5x"] {
            assert_eq!(deadline_for(value), MAX_DEADLINE, "{value}");
        }
    }
}
