//! Posts the outbox's text messages to the operator's webhook.

use std::time::Duration;

use fallweise_proto::identity::internal::v1::Sms;
use fallweise_runtime::outbox::{Receiver, Undelivered};
use reqwest::StatusCode;
use serde_json::json;
use url::Url;

pub struct SmsSender {
    pub http: reqwest::Client,
    pub url: Url,
    pub secret: String,
}

impl Receiver for SmsSender {
    type Message = Sms;
    const DESTINATION: &'static str = "sms";
    const BATCH_SIZE: i64 = 1;
    const MAX_PAUSE: Duration = Duration::from_secs(60);

    async fn deliver(&self, batch: Vec<Sms>) -> Result<(), Undelivered> {
        for Sms { to, text, .. } in batch {
            let body = json!({ "to": to, "text": text });
            let request = self.http.post(self.url.clone()).bearer_auth(&self.secret).json(&body);
            // The URL may hold a secret, so it stays out of the error.
            let reply =
                request.send().await.map_err(|error| Undelivered::ReceiverDown(error.without_url().to_string()))?;
            check_status(reply.status())?;
        }
        Ok(())
    }
}

/// Only a fault of the message parks it. After any other error it waits.
fn check_status(status: StatusCode) -> Result<(), Undelivered> {
    if status.is_success() {
        return Ok(());
    }
    let is_fault_of_message = status == StatusCode::BAD_REQUEST || status == StatusCode::UNPROCESSABLE_ENTITY;
    let cause = status.to_string();
    Err(if is_fault_of_message { Undelivered::Refused(cause) } else { Undelivered::ReceiverDown(cause) })
}
