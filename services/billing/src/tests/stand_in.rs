//! A stand-in for Stripe's API on loopback, with one customer and at most one subscription.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::State;
use axum::http::{Method, Uri};
use serde_json::{Value, json};
use tokio::net::TcpListener;

pub const SUBSCRIPTION_ID: &str = "sub_1";
pub const CHECKOUT_URL: &str = "https://stripe.example/checkout";
pub const PORTAL_URL: &str = "https://stripe.example/portal";

#[derive(Clone, Default)]
pub struct StandIn {
    /// `null` until there is one.
    pub subscription: Arc<Mutex<Value>>,
}

impl StandIn {
    /// Returns its URL.
    pub async fn serve(&self) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(axum::serve(listener, Router::new().fallback(reply).with_state(self.clone())).into_future());
        url
    }
}

async fn reply(State(stand_in): State<StandIn>, method: Method, uri: Uri) -> String {
    let mut subscription = stand_in.subscription.lock().unwrap();
    let is_listed = !subscription.is_null() && subscription["status"] != "canceled";
    let object = match (method.as_str(), uri.path()) {
        ("POST", "/v1/customers") | ("GET", "/v1/customers/cus_1") => json!({ "id": "cus_1" }),
        ("POST", "/v1/checkout/sessions") => json!({ "url": CHECKOUT_URL }),
        ("POST", "/v1/billing_portal/sessions") => json!({ "url": PORTAL_URL }),
        ("GET", "/v1/subscriptions") if is_listed => json!({ "data": [{ "id": SUBSCRIPTION_ID }] }),
        ("GET", "/v1/subscriptions" | "/v1/checkout/sessions") => json!({ "data": [] }),
        ("GET", "/v1/subscriptions/sub_1") => subscription.clone(),
        ("DELETE", "/v1/subscriptions/sub_1") => {
            subscription["status"] = json!("canceled");
            subscription.clone()
        }
        unexpected => panic!("the stand-in does not serve {unexpected:?}"),
    };
    object.to_string()
}
