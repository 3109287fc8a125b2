//! Serves a service's handlers behind the gate, beside health and reflection.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::time::Duration;

use clap::Args;
use fallweise_proto::{DESCRIPTORS, rpc};
use sqlx::PgPool;
use tonic::service::Routes;
use tonic::transport::Server;
use tonic_health::ServingStatus;
use tonic_health::server::HealthReporter;
use tonic_reflection::server::Builder as Reflection;

use crate::access::Trust;
use crate::{gate, process};

const HEALTH_INTERVAL: Duration = Duration::from_secs(2);
/// In the gRPC health protocol, the empty service name stands for the whole server.
const WHOLE_SERVER: &str = "";

#[derive(Args)]
pub struct ServerConfig {
    #[arg(long, env = "FALLWEISE_LISTEN")]
    pub listen: SocketAddr,
    #[command(flatten)]
    pub trust: Trust,
}

/// Returns after SIGTERM or Ctrl-C, once the calls under way are answered.
pub async fn serve(name: &str, config: ServerConfig, handlers: Routes, database: Option<PgPool>) -> anyhow::Result<()> {
    let (reporter, health) = tonic_health::server::health_reporter();
    let database_check = database.map(|pool| tokio::spawn(report_database_health(reporter.clone(), pool)));
    let routes = Routes::from(gate::guard(handlers.into_axum_router(), config.trust))
        .add_service(health)
        .add_service(reflection(name).build_v1()?)
        .add_service(reflection(name).build_v1alpha()?);

    let stop = async {
        process::stop_requested().await;
        if let Some(task) = database_check {
            task.abort();
        }
        reporter.set_service_status(WHOLE_SERVER, ServingStatus::NotServing).await;
        tracing::info!("stopping");
    };
    tracing::info!(address = %config.listen, "serving");
    Ok(Server::builder().add_routes(routes).serve_with_shutdown(config.listen, stop).await?)
}

/// Lists only the gRPC services that this process serves.
fn reflection(owner: &str) -> Reflection<'static> {
    let services: BTreeSet<String> = rpc::all()
        .filter(|rpc| rpc.owner == owner)
        .map(|rpc| rpc.descriptor.parent_service().full_name().to_owned())
        .collect();
    let builder = Reflection::configure().register_encoded_file_descriptor_set(DESCRIPTORS);
    services.into_iter().fold(builder, Reflection::with_service_name)
}

async fn report_database_health(reporter: HealthReporter, pool: PgPool) {
    loop {
        let reply = tokio::time::timeout(HEALTH_INTERVAL, sqlx::query("SELECT 1").execute(&pool)).await;
        let status = if matches!(reply, Ok(Ok(_))) { ServingStatus::Serving } else { ServingStatus::NotServing };
        reporter.set_service_status(WHOLE_SERVER, status).await;
        tokio::time::sleep(HEALTH_INTERVAL).await;
    }
}
