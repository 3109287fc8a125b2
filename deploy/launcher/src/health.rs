//! Waiting until a process answers.

use std::fs;
use std::time::Duration;

use anyhow::{anyhow, ensure};
use sqlx::{Connection, PgConnection};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tonic::transport::Endpoint;
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;

use crate::data::DataFolder;

const TIMEOUT: Duration = Duration::from_secs(90);
const INTERVAL: Duration = Duration::from_millis(50);
const LOG_LINES: usize = 15;

#[derive(Clone)]
pub enum Probe {
    Postgres(String),
    Grpc(u16),
    Http(u16),
    Tcp(u16),
}

impl Probe {
    /// On failure, the error ends with the last lines of the process's log.
    pub async fn wait(&self, name: &str, data: &DataFolder) -> anyhow::Result<()> {
        let mut last_error = anyhow!("no answer");
        let attempts = async {
            while let Err(error) = self.check().await {
                last_error = error;
                tokio::time::sleep(INTERVAL).await;
            }
        };
        tokio::time::timeout(TIMEOUT, attempts)
            .await
            .map_err(|_| anyhow!("{name} did not become healthy: {last_error}\n{}", end_of_log(name, data)))
    }

    async fn check(&self) -> anyhow::Result<()> {
        match self {
            Self::Postgres(url) => PgConnection::connect(url).await?.close().await?,
            Self::Grpc(port) => {
                let channel = Endpoint::new(format!("http://127.0.0.1:{port}"))?.connect().await?;
                let reply = HealthClient::new(channel).check(HealthCheckRequest::default()).await?;
                ensure!(reply.get_ref().status() == ServingStatus::Serving, "not serving");
            }
            Self::Http(port) => {
                let mut stream = TcpStream::connect(("127.0.0.1", *port)).await?;
                stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").await?;
                let mut status = [0; "HTTP/1.1 200".len()];
                stream.read_exact(&mut status).await?;
                ensure!(status.ends_with(b"200"), "{}", String::from_utf8_lossy(&status));
            }
            Self::Tcp(port) => drop(TcpStream::connect(("127.0.0.1", *port)).await?),
        }
        Ok(())
    }
}

fn end_of_log(name: &str, data: &DataFolder) -> String {
    let log = fs::read_to_string(data.log_file(name)).unwrap_or_default();
    let lines: Vec<&str> = log.lines().collect();
    lines[lines.len().saturating_sub(LOG_LINES)..].join("\n")
}
