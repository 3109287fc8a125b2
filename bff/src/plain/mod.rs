//! The few routes that are plain HTTP, since media elements, mail programs, sign-in providers and Stripe speak no gRPC.

mod callback;
mod http_error;
mod media;
mod unsubscribe;
mod webhook;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

use crate::rpc::Rpcs;

const MAX_WEBHOOK_BYTES: usize = 512 * 1024;

pub fn routes(rpcs: Arc<Rpcs>) -> Router {
    Router::new()
        .route("/media/speech/{source}/{file}", get(media::clip))
        .route("/media/say.mp3", get(media::say))
        .route("/media/avatar/{file}", get(media::avatar))
        .route("/auth/callback", get(callback::finish))
        .route("/reminders/stop", post(unsubscribe::stop).get(unsubscribe::to_page))
        .route("/webhooks/stripe", post(webhook::receive).layer(DefaultBodyLimit::max(MAX_WEBHOOK_BYTES)))
        .with_state(rpcs)
}
