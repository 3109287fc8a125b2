//! The calls to Stripe's API that Premium needs.

pub mod event;
mod objects;
pub mod signature;

use std::time::Duration;

use anyhow::bail;
use clap::Args;
use fallweise_proto::common::v1::Locale;
use fallweise_runtime::{Failure, Result, production};
use reqwest::{Method, RequestBuilder};
use serde::de::{DeserializeOwned, IgnoredAny};
use url::Url;
use uuid::Uuid;

use self::objects::{Customer, Listing, OpenSession, Reference, Session};
pub use self::objects::{Payment, Subscription};

/// From this version on, a period's end belongs to the subscription's items.
const API_VERSION: &str = "2025-03-31.basil";
const TIMEOUT: Duration = Duration::from_secs(8);

#[derive(Args)]
pub struct StripeConfig {
    #[arg(long, env = "FALLWEISE_STRIPE_SECRET_KEY", hide_env_values = true)]
    stripe_secret_key: Option<String>,
    #[arg(long, env = "FALLWEISE_STRIPE_WEBHOOK_SECRET", hide_env_values = true)]
    stripe_webhook_secret: Option<String>,
    /// The recurring price of Premium
    #[arg(long, env = "FALLWEISE_STRIPE_PRICE_ID")]
    stripe_price_id: Option<String>,
    #[arg(long, env = "FALLWEISE_STRIPE_API_URL", default_value = "https://api.stripe.com")]
    stripe_api_url: Url,
    /// Where learners come back to
    #[arg(long, env = "FALLWEISE_PUBLIC_URL")]
    public_url: Option<Url>,
}

pub struct Stripe {
    pub webhook_secret: String,
    key: String,
    price_id: String,
    api: Url,
    origin: String,
    http: reqwest::Client,
}

/// The plans page in the learner's language, to which Stripe sends them back.
struct ReturnPage {
    language: &'static str,
    url: String,
}

impl Stripe {
    /// `None` if Stripe is not set up.
    pub fn new(config: StripeConfig) -> anyhow::Result<Option<Self>> {
        let non_empty = |value: Option<String>| value.filter(|value| !value.is_empty());
        let key = non_empty(config.stripe_secret_key);
        let webhook_secret = non_empty(config.stripe_webhook_secret);
        let price_id = non_empty(config.stripe_price_id);
        match (key, webhook_secret, price_id, config.public_url) {
            (None, None, None, _) => Ok(None),
            (Some(key), Some(webhook_secret), Some(price_id), Some(public_url)) => {
                production::require_https(&config.stripe_api_url, "FALLWEISE_STRIPE_API_URL")?;
                let origin = public_url.origin().ascii_serialization();
                let http = reqwest::Client::builder().timeout(TIMEOUT).build()?;
                Ok(Some(Self { webhook_secret, key, price_id, api: config.stripe_api_url, origin, http }))
            }
            _ => bail!(
                "Stripe needs all of FALLWEISE_STRIPE_SECRET_KEY, _WEBHOOK_SECRET and _PRICE_ID, and FALLWEISE_PUBLIC_URL"
            ),
        }
    }

    /// `replaced` is the learner's customer that was deleted at Stripe. Two calls at once get the same customer.
    pub async fn create_customer(&self, learner_id: Uuid, replaced: Option<&str>) -> Result<String> {
        let key = format!("customer of {learner_id} after {}", replaced.unwrap_or("none"));
        let request = self.request(Method::POST, &["customers"]).header("Idempotency-Key", key);
        Ok(send::<Customer>(request.form(&[("metadata[learner_id]", learner_id.to_string())])).await?.id)
    }

    pub async fn has_customer(&self, id: &str) -> Result<bool> {
        let customer = find::<Customer>(self.request(Method::GET, &["customers", id])).await?;
        Ok(customer.is_some_and(|customer| !customer.deleted))
    }

    /// Returns the address of a new checkout page.
    pub async fn checkout(&self, learner_id: Uuid, customer: &str, locale: Locale) -> Result<String> {
        let id = learner_id.to_string();
        let page = self.return_page(locale);
        let success_url = format!("{}?paid", page.url);
        let form = [
            ("mode", "subscription"),
            ("customer", customer),
            ("line_items[0][price]", &self.price_id),
            ("line_items[0][quantity]", "1"),
            ("client_reference_id", &id),
            ("subscription_data[metadata][learner_id]", &id),
            ("success_url", &success_url),
            ("cancel_url", &page.url),
            ("locale", page.language),
        ];
        Ok(send::<Session>(self.request(Method::POST, &["checkout", "sessions"]).form(&form)).await?.url)
    }

    /// Keeps one unpaid checkout in this language and returns its address. The customer's others are expired.
    pub async fn keep_one_checkout(&self, customer: &str, locale: Locale) -> Result<Option<String>> {
        let listing =
            self.request(Method::GET, &["checkout", "sessions"]).query(&[("customer", customer), ("status", "open")]);
        let language = self.return_page(locale).language;
        let mut kept = None;
        for session in send::<Listing<OpenSession>>(listing).await?.data {
            if kept.is_none() && session.locale.as_deref() == Some(language) {
                kept = Some(session.url);
            } else {
                // It fails if the session was paid this moment. The caller's retry then finds the subscription.
                let expire = self.request(Method::POST, &["checkout", "sessions", &session.id, "expire"]);
                send::<IgnoredAny>(expire).await?;
            }
        }
        Ok(kept)
    }

    /// The customer's subscriptions that are not cancelled.
    pub async fn subscription_ids(&self, customer: &str) -> Result<Vec<String>> {
        let listing = self.request(Method::GET, &["subscriptions"]).query(&[("customer", customer)]);
        Ok(send::<Listing<Reference>>(listing).await?.data.into_iter().map(|subscription| subscription.id).collect())
    }

    /// `None` if the customer was deleted.
    pub async fn portal(&self, customer: &str, locale: Locale) -> Result<Option<String>> {
        let page = self.return_page(locale);
        let form = [("customer", customer), ("return_url", &page.url), ("locale", page.language)];
        let session = find::<Session>(self.request(Method::POST, &["billing_portal", "sessions"]).form(&form)).await?;
        Ok(session.map(|session| session.url))
    }

    pub async fn subscription(&self, id: &str) -> Result<Option<Subscription>> {
        find(self.request(Method::GET, &["subscriptions", id]).query(&[("expand[]", "latest_invoice")])).await
    }

    pub async fn cancel(&self, id: &str) -> Result<()> {
        if self.subscription(id).await?.is_some_and(|subscription| !subscription.is_over()) {
            find::<IgnoredAny>(self.request(Method::DELETE, &["subscriptions", id])).await?;
        }
        Ok(())
    }

    fn return_page(&self, locale: Locale) -> ReturnPage {
        if locale == Locale::De {
            ReturnPage { language: "de", url: format!("{}/de/plans", self.origin) }
        } else {
            ReturnPage { language: "en", url: format!("{}/plans", self.origin) }
        }
    }

    fn request(&self, method: Method, path: &[&str]) -> RequestBuilder {
        let mut url = self.api.clone();
        if let Ok(mut segments) = url.path_segments_mut() {
            segments.pop_if_empty().push("v1").extend(path);
        }
        self.http.request(method, url).bearer_auth(&self.key).header("Stripe-Version", API_VERSION)
    }
}

async fn send<T: DeserializeOwned>(request: RequestBuilder) -> Result<T> {
    find(request)
        .await?
        .ok_or_else(|| Failure::unavailable("Stripe lacks what was asked for; check the price and the key"))
}

/// `None` where Stripe says that there is no such thing, which is no outage.
async fn find<T: DeserializeOwned>(request: RequestBuilder) -> Result<Option<T>> {
    let reply = request.send().await.map_err(Failure::unavailable)?;
    let status = reply.status();
    if status.is_success() {
        return reply.json().await.map(Some).map_err(Failure::unavailable);
    }
    let body: serde_json::Value = reply.json().await.unwrap_or_default();
    match body["error"]["code"].as_str() {
        Some("resource_missing") => Ok(None),
        code => Err(Failure::unavailable(format!("Stripe answered {status}: {}", code.unwrap_or_default()))),
    }
}
