//! One-click unsubscribing from the daily reminder, as mail programs do it (RFC 8058).

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{Query, RawQuery, State};
use axum::response::Redirect;
use fallweise_proto::identity::v1::StopReminderRequest;
use fallweise_proto::identity::v1::reminder_service_client::ReminderServiceClient;

use super::http_error::HttpError;
use crate::rpc::Rpcs;

pub(super) async fn stop(
    State(rpcs): State<Arc<Rpcs>>,
    Query(mut query): Query<HashMap<String, String>>,
) -> Result<(), HttpError> {
    let request = StopReminderRequest { token: query.remove("token").unwrap_or_default() };
    ReminderServiceClient::new(rpcs.services["identity"].clone()).stop_reminder(request).await?;
    Ok(())
}

/// A mail program that cannot post opens the address in a browser.
pub(super) async fn to_page(RawQuery(query): RawQuery) -> Redirect {
    Redirect::to(&format!("/unsubscribe?{}", query.unwrap_or_default()))
}
