//! The billing service: plans and entitlements.

mod handlers;
mod plans;
mod stripe;
mod subscriptions;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use clap::Parser;
use fallweise_proto::billing::internal::v1::entitlement_service_server::EntitlementServiceServer;
use fallweise_proto::billing::internal::v1::erasure_service_server::ErasureServiceServer;
use fallweise_proto::billing::internal::v1::webhook_service_server::WebhookServiceServer;
use fallweise_proto::billing::v1::plan_service_server::PlanServiceServer;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::database::{self, DatabaseConfig};
use fallweise_runtime::process;
use fallweise_runtime::server::{self, ServerConfig};
use tonic::service::Routes;

use crate::handlers::PlanHandler;
use crate::plans::{Payments, Plans};
use crate::stripe::{Stripe, StripeConfig};
use crate::subscriptions::{Checkout, Subscriptions};

#[derive(Parser)]
struct Config {
    #[command(flatten)]
    server: ServerConfig,
    #[command(flatten)]
    database: DatabaseConfig,
    /// Exercises a day on Free
    #[arg(long, env = "FALLWEISE_FREE_DAILY_EXERCISES", default_value_t = 10)]
    free_daily_exercises: u32,
    #[command(flatten)]
    stripe: StripeConfig,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    process::prepare("billing").await?;
    database::migrate_if_asked(sqlx::migrate!()).await?;
    let config = Config::parse();
    let stripe = Stripe::new(config.stripe)?;
    let pool = config.database.open(sqlx::migrate!()).await?;
    let clock = Clock::default();
    let payments = if stripe.is_some() { Payments::ThroughStripe } else { Payments::NotTaken };
    let plans =
        Plans { pool: pool.clone(), clock: clock.clone(), free_daily_exercises: config.free_daily_exercises, payments };
    let subscriptions = Subscriptions { pool: pool.clone(), clock: clock.clone(), stripe: stripe.map(Arc::new) };
    let checkout = Checkout { pool: pool.clone(), clock, subscriptions: subscriptions.clone() };
    let plan_handler = PlanHandler { plans: plans.clone(), checkout, subscriptions: subscriptions.clone() };
    let handlers = Routes::new(PlanServiceServer::new(plan_handler))
        .add_service(EntitlementServiceServer::new(plans))
        .add_service(ErasureServiceServer::new(subscriptions.clone()))
        .add_service(WebhookServiceServer::new(subscriptions));
    server::serve("billing", config.server, handlers, Some(pool)).await
}
