//! Speech and avatars. The session cookie guards all that is stored, so an address is of no use to anyone else.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::exercises::v1::speech_service_client::SpeechServiceClient;
use fallweise_proto::exercises::v1::{GetClipRequest, SayRequest};
use fallweise_proto::identity::v1::GetAvatarRequest;
use fallweise_proto::identity::v1::account_service_client::AccountServiceClient;
use fallweise_runtime::Failure;
use http::header::{ACCEPT_RANGES, CACHE_CONTROL, CONTENT_RANGE, CONTENT_TYPE, RANGE, X_CONTENT_TYPE_OPTIONS};
use http::request::Parts;
use http::{HeaderMap, StatusCode};
use tonic::metadata::MetadataMap;

use super::http_error::HttpError;
use crate::rpc::Rpcs;

pub(super) async fn clip(
    State(rpcs): State<Arc<Rpcs>>,
    Path((source_id, file)): Path<(String, String)>,
    headers: HeaderMap,
) -> Result<Response, HttpError> {
    let number = file.strip_suffix(".mp3").and_then(|number| number.parse().ok());
    let clip = number.ok_or(Failure::from(ErrorReason::NotFound))?;
    let secret = rpcs.sessions.cookie.read(&headers);
    let request = rpcs.sessions.request(secret, GetClipRequest { source_id, clip }).await?;
    let mut speech = SpeechServiceClient::new(rpcs.services["exercises"].clone());
    let mp3 = speech.get_clip(request).await?.into_inner().mp3;
    Ok(serve(mp3.into(), "audio/mpeg", &headers))
}

/// For visitors too, but not for the pages of other sites.
pub(super) async fn say(
    State(rpcs): State<Arc<Rpcs>>,
    Query(mut query): Query<HashMap<String, String>>,
    head: Parts,
) -> Result<Response, HttpError> {
    rpcs.refuse_cross_site(&head.headers)?;
    let mut request = tonic::Request::new(SayRequest { text: query.remove("text").unwrap_or_default() });
    let secret = rpcs.sessions.cookie.read(&head.headers);
    *request.metadata_mut() = MetadataMap::from_headers(rpcs.headers_for(&head, secret).await?);
    let mut speech = SpeechServiceClient::new(rpcs.services["exercises"].clone());
    let mp3 = speech.say(request).await?.into_inner().mp3;
    Ok(serve(mp3.into(), "audio/mpeg", &head.headers))
}

pub(super) async fn avatar(
    State(rpcs): State<Arc<Rpcs>>,
    Path(file): Path<String>,
    headers: HeaderMap,
) -> Result<Response, HttpError> {
    let avatar_id = file.strip_suffix(".jpg").ok_or(Failure::from(ErrorReason::NotFound))?.to_owned();
    let secret = rpcs.sessions.cookie.read(&headers);
    let request = rpcs.sessions.request(secret, GetAvatarRequest { avatar_id }).await?;
    let mut accounts = AccountServiceClient::new(rpcs.services["identity"].clone());
    let jpeg = accounts.get_avatar(request).await?.into_inner().jpeg;
    Ok(serve(jpeg.into(), "image/jpeg", &headers))
}

/// Whole, or the one range that is asked for. Nothing is cached, so nothing personal outlasts a logout.
fn serve(content: Bytes, content_type: &'static str, request_headers: &HeaderMap) -> Response {
    let common_headers = [
        (CONTENT_TYPE, content_type),
        (ACCEPT_RANGES, "bytes"),
        (CACHE_CONTROL, "no-store"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let range_header = request_headers.get(RANGE).and_then(|value| value.to_str().ok());
    let Some(requested) = range_header.and_then(|header| http_range_header::parse_range_header(header).ok()) else {
        return (common_headers, content).into_response();
    };
    let size = content.len();
    let Ok(ranges) = requested.validate(size as u64) else {
        return (StatusCode::RANGE_NOT_SATISFIABLE, [(CONTENT_RANGE, format!("bytes */{size}"))]).into_response();
    };
    let [range] = ranges.as_slice() else { return (common_headers, content).into_response() };
    let first = *range.start() as usize;
    let last = *range.end() as usize;
    let content_range = [(CONTENT_RANGE, format!("bytes {first}-{last}/{size}"))];
    (StatusCode::PARTIAL_CONTENT, common_headers, content_range, content.slice(first..=last)).into_response()
}
