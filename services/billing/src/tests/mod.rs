//! A subscription from checkout to its end, on PostgreSQL and with a set clock.

mod stand_in;

use std::sync::Arc;

use clap::Parser;
use fallweise_proto::billing::v1::Plan;
use fallweise_proto::common::v1::{ErrorReason, Locale};
use fallweise_runtime::clock::Clock;
use fallweise_runtime::{Result, process};
use hmac::{Hmac, KeyInit, Mac};
use jiff::{SignedDuration, Timestamp};
use serde_json::json;
use sha2::Sha256;
use sqlx::PgPool;
use uuid::Uuid;

use self::stand_in::{CHECKOUT_URL, PORTAL_URL, SUBSCRIPTION_ID, StandIn};
use crate::plans::{Payments, Plans};
use crate::stripe::{Stripe, StripeConfig};
use crate::subscriptions::{Checkout, Subscriptions};

const WEBHOOK_SECRET: &str = "whsec_test";
const PERIOD: SignedDuration = SignedDuration::from_hours(30 * 24);

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    stripe: StripeConfig,
}

struct Scene {
    learner_id: Uuid,
    clock: Clock,
    plans: Plans,
    checkout: Checkout,
    subscriptions: Subscriptions,
    stand_in: StandIn,
}

impl Scene {
    async fn new(pool: PgPool) -> Self {
        process::allow_tls_and_many_files();
        let stand_in = StandIn::default();
        let flags = Flags::parse_from([
            "billing",
            "--stripe-secret-key=sk_test",
            "--stripe-price-id=price_1",
            "--public-url=https://fallweise.example",
            &format!("--stripe-webhook-secret={WEBHOOK_SECRET}"),
            &format!("--stripe-api-url={}", stand_in.serve().await),
        ]);
        let stripe = Stripe::new(flags.stripe).unwrap().map(Arc::new);
        let clock = Clock::default();
        // Far from today, so that a query which read the database's time would fail its test.
        clock.set("2020-03-02T09:00:00Z".parse().unwrap());
        let payments = Payments::ThroughStripe;
        let plans = Plans { pool: pool.clone(), clock: clock.clone(), free_daily_exercises: 10, payments };
        let subscriptions = Subscriptions { pool: pool.clone(), clock: clock.clone(), stripe };
        let checkout = Checkout { pool, clock: clock.clone(), subscriptions: subscriptions.clone() };
        Self { learner_id: Uuid::new_v4(), clock, plans, checkout, subscriptions, stand_in }
    }

    /// Changes only Stripe's side. Returns the end of the first period.
    fn subscribe(&self, invoice_status: &str) -> Timestamp {
        let period_end = self.clock.now() + PERIOD;
        *self.stand_in.subscription.lock().unwrap() = json!({
            "customer": "cus_1", "status": "active", "cancel_at_period_end": false,
            "metadata": { "learner_id": self.learner_id.to_string() },
            "items": { "data": [{ "current_period_end": period_end.as_second() }] },
            "latest_invoice": { "status": invoice_status },
        });
        period_end
    }

    async fn post_event(&self, secret: &str) -> Result<()> {
        let event = json!({ "type": "customer.subscription.updated", "data": { "object": { "id": SUBSCRIPTION_ID } } });
        let time = self.clock.now().as_second();
        let mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).unwrap().chain_update(format!("{time}.{event}"));
        let header = format!("t={time},v1={}", hex::encode(mac.finalize().into_bytes()));
        self.subscriptions.handle_webhook(event.to_string().as_bytes(), &header).await
    }

    async fn plan(&self) -> Plan {
        self.plans.plan_of(self.learner_id).await.unwrap().entitlements.unwrap().plan()
    }

    async fn begin_checkout(&self) -> Result<String, ErrorReason> {
        self.checkout.begin(self.learner_id, Locale::En).await.map_err(|failure| failure.reason)
    }

    fn is_cancelled_at_stripe(&self) -> bool {
        self.stand_in.subscription.lock().unwrap()["status"] == "canceled"
    }
}

#[sqlx::test]
async fn only_a_signed_event_starts_premium(pool: PgPool) {
    let scene = Scene::new(pool).await;
    assert_eq!(scene.begin_checkout().await.as_deref(), Ok(CHECKOUT_URL));
    scene.subscribe("paid");
    assert_eq!(scene.post_event("another secret").await.unwrap_err().reason, ErrorReason::SignatureInvalid);
    assert_eq!(scene.plan().await, Plan::Free);

    scene.post_event(WEBHOOK_SECRET).await.unwrap();
    assert_eq!(scene.plan().await, Plan::Premium);
    assert_eq!(scene.checkout.open_portal(scene.learner_id, Locale::En).await.unwrap(), PORTAL_URL);
}

#[sqlx::test]
async fn a_second_checkout_is_refused_even_before_the_webhook_arrives(pool: PgPool) {
    let scene = Scene::new(pool).await;
    scene.subscribe("open");
    assert_eq!(scene.begin_checkout().await, Err(ErrorReason::PaymentPending));
    assert_eq!(scene.plan().await, Plan::Free);
    scene.subscribe("paid");
    assert_eq!(scene.begin_checkout().await, Err(ErrorReason::AlreadySubscribed));
    assert_eq!(scene.plan().await, Plan::Premium);
}

#[sqlx::test]
async fn a_cancelled_subscription_ends_with_its_period_though_no_event_says_so(pool: PgPool) {
    let scene = Scene::new(pool).await;
    let period_end = scene.subscribe("paid");
    scene.stand_in.subscription.lock().unwrap()["cancel_at_period_end"] = json!(true);
    scene.post_event(WEBHOOK_SECRET).await.unwrap();

    scene.clock.set(period_end - SignedDuration::from_secs(1));
    assert_eq!(scene.plan().await, Plan::Premium);
    assert_eq!(scene.begin_checkout().await, Err(ErrorReason::AlreadySubscribed));
    scene.clock.set(period_end);
    assert_eq!(scene.plan().await, Plan::Free);
    assert_eq!(scene.begin_checkout().await.as_deref(), Ok(CHECKOUT_URL));
}

#[sqlx::test]
async fn a_failed_first_payment_cancels_the_subscription(pool: PgPool) {
    let scene = Scene::new(pool).await;
    scene.subscribe("void");
    scene.post_event(WEBHOOK_SECRET).await.unwrap();
    assert_eq!(scene.plan().await, Plan::Free);
    assert!(scene.is_cancelled_at_stripe());
}

#[sqlx::test]
async fn an_erased_learner_pays_no_more_even_for_a_checkout_that_ends_later(pool: PgPool) {
    let scene = Scene::new(pool).await;
    scene.subscribe("paid");
    scene.post_event(WEBHOOK_SECRET).await.unwrap();
    scene.subscriptions.erase(scene.learner_id).await.unwrap();
    assert!(scene.is_cancelled_at_stripe());

    scene.subscribe("paid");
    scene.post_event(WEBHOOK_SECRET).await.unwrap();
    assert!(scene.is_cancelled_at_stripe());
    assert_eq!(scene.plan().await, Plan::Free);
}
