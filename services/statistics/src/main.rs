//! The statistics service: figures derived from practice events.

mod activity;
mod events;
mod facets;
mod service;
mod streak;
mod summary;
#[cfg(test)]
mod tests;

use clap::Parser;
use fallweise_proto::statistics::internal::v1::activity_service_server::ActivityServiceServer;
use fallweise_proto::statistics::internal::v1::erasure_service_server::ErasureServiceServer;
use fallweise_proto::statistics::internal::v1::event_service_server::EventServiceServer;
use fallweise_proto::statistics::v1::statistics_service_server::StatisticsServiceServer;
use fallweise_runtime::cache::Cache;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::database::{self, DatabaseConfig};
use fallweise_runtime::process;
use fallweise_runtime::server::{self, ServerConfig};
use tonic::service::Routes;

use crate::service::Statistics;

#[derive(Parser)]
struct Config {
    #[command(flatten)]
    server: ServerConfig,
    #[command(flatten)]
    database: DatabaseConfig,
    #[arg(long, env = "FALLWEISE_REDIS_URL", hide_env_values = true)]
    redis_url: String,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    process::prepare("statistics").await?;
    database::migrate_if_asked(sqlx::migrate!()).await?;
    let config = Config::parse();
    let cache = Cache::new(&config.redis_url)?;
    let pool = config.database.open(sqlx::migrate!()).await?;
    let statistics = Statistics { pool: pool.clone(), clock: Clock::default(), cache };
    let handlers = Routes::new(StatisticsServiceServer::new(statistics.clone()))
        .add_service(ErasureServiceServer::new(statistics.clone()))
        .add_service(ActivityServiceServer::new(statistics.clone()))
        .add_service(EventServiceServer::new(statistics));
    server::serve("statistics", config.server, handlers, Some(pool)).await
}
