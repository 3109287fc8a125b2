//! Where an OpenID Connect provider sends the browser back to.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use fallweise_proto::common::v1::{ErrorReason, Locale};
use fallweise_proto::identity::internal::v1::entry::Result::{SecondFactorToken, SignIn};
use fallweise_proto::identity::internal::v1::{FinishProviderSignInRequest, FinishProviderSignInResponse};
use fallweise_runtime::failure::reason_of;
use http::header::SET_COOKIE;
use http::request::Parts;
use tonic::metadata::MetadataMap;
use url::form_urlencoded::byte_serialize;

use crate::rpc::Rpcs;

pub(super) async fn finish(
    State(rpcs): State<Arc<Rpcs>>,
    Query(query): Query<HashMap<String, String>>,
    head: Parts,
) -> Response {
    let outcome = ask_identity(&rpcs, &query, &head).await;
    let outcome =
        outcome.unwrap_or_else(|error| FinishProviderSignInResponse { error: error.into(), ..Default::default() });
    let page = landing_page(&outcome);
    let error = outcome.error();
    match outcome.entry.and_then(|entry| entry.result) {
        Some(SignIn(sign_in)) => {
            let cookie = rpcs.sessions.cookie.set(&sign_in.secret);
            ([(SET_COOKIE, cookie)], Redirect::to(&format!("{page}&entered"))).into_response()
        }
        Some(SecondFactorToken(token)) => Redirect::to(&format!("{page}#factor={token}")).into_response(),
        _ if error == ErrorReason::Unspecified => Redirect::to(&page).into_response(),
        _ => Redirect::to(&format!("{page}&error={}", error as i32)).into_response(),
    }
}

/// The profile after linking a provider, and otherwise the login page. Both have a query that can be continued.
fn landing_page(outcome: &FinishProviderSignInResponse) -> String {
    let prefix = if outcome.locale() == Locale::De { "/de" } else { "" };
    if outcome.link {
        return format!("{prefix}/profile?linked");
    }
    // The login page checks `next`, and sends a signed-in visitor on to it.
    let next: String = byte_serialize(outcome.next.as_bytes()).collect();
    format!("{prefix}/login?next={next}")
}

async fn ask_identity(
    rpcs: &Rpcs,
    query: &HashMap<String, String>,
    head: &Parts,
) -> Result<FinishProviderSignInResponse, ErrorReason> {
    let state = query.get("state").ok_or(ErrorReason::ProviderRefused)?;
    let began_in_this_browser = rpcs.sessions.cookie.read_provider_state(&head.headers) == Some(state.as_str());
    if !began_in_this_browser {
        return Err(ErrorReason::ProviderRefused);
    }
    let code = query.get("code").cloned().unwrap_or_default();
    let message = FinishProviderSignInRequest { state: state.clone(), code };
    let headers = rpcs.headers_for(head, None).await.map_err(|failure| failure.reason)?;
    let request = tonic::Request::from_parts(MetadataMap::from_headers(headers), Default::default(), message);
    let reply = rpcs.sessions.sign_ins().finish_provider_sign_in(request).await;
    reply.map(tonic::Response::into_inner).map_err(|status| reason_of(&status).unwrap_or(ErrorReason::Unavailable))
}
