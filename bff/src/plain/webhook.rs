//! Passes Stripe's webhooks on to billing, which checks their signature.

use std::sync::Arc;

use axum::extract::State;
use bytes::Bytes;
use fallweise_proto::billing::internal::v1::ReceiveWebhookRequest;
use fallweise_proto::billing::internal::v1::webhook_service_client::WebhookServiceClient;
use http::HeaderMap;

use super::http_error::HttpError;
use crate::rpc::Rpcs;

pub(super) async fn receive(
    State(rpcs): State<Arc<Rpcs>>,
    headers: HeaderMap,
    payload: Bytes,
) -> Result<(), HttpError> {
    let signature = headers.get("stripe-signature").and_then(|value| value.to_str().ok()).unwrap_or_default();
    let request = ReceiveWebhookRequest { payload: payload.into(), signature: signature.to_owned() };
    let mut billing = WebhookServiceClient::new(rpcs.billing.clone());
    billing.receive_webhook(request).await?;
    Ok(())
}
