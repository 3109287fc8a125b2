//! Keeps one usable connection to Redis.
//!
//! The `redis` crate's own manager neither reconnects nor reports after a failover, a silent network or a refused
//! password.

use std::time::Duration;

use redis::aio::MultiplexedConnection;
use redis::{Client, Cmd, RedisResult};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

pub const CHECK_INTERVAL: Duration = Duration::from_secs(1);
pub const CHECK_TIMEOUT: Duration = Duration::from_secs(3);
const RECONNECT_PAUSE: Duration = Duration::from_millis(500);

/// The current connection, or `None` while Redis cannot be used.
pub type Link = watch::Receiver<Option<MultiplexedConnection>>;

/// Connects and reconnects in the background, until the last clone of the link is dropped.
pub fn keep_connected(client: Client) -> Link {
    let (publisher, link) = watch::channel(None);
    tokio::spawn(async move {
        let mut last_fault = String::new();
        while !publisher.is_closed() {
            let fault = stay_connected(&client, &publisher).await.to_string();
            let was_connected = publisher.send_replace(None).is_some();
            let is_new_fault = was_connected || fault != last_fault;
            if is_new_fault {
                tracing::error!(
                    fault,
                    "Redis cannot be used; check FALLWEISE_REDIS_URL and its password. Calls go on without it"
                );
            }
            last_fault = fault;
            if !was_connected {
                sleep(RECONNECT_PAUSE).await;
            }
        }
    });
    link
}

/// Connects, publishes the connection, and checks it until it fails. Returns that failure.
async fn stay_connected(client: &Client, publisher: &watch::Sender<Option<MultiplexedConnection>>) -> anyhow::Error {
    let checking = async {
        let mut connection = timeout(CHECK_TIMEOUT, client.get_multiplexed_async_connection()).await??;
        connection.set_response_timeout(CHECK_TIMEOUT);
        check(&mut connection).await?;
        publisher.send_replace(Some(connection.clone()));
        loop {
            sleep(CHECK_INTERVAL).await;
            check(&mut connection).await?;
        }
    };
    let Err(fault): anyhow::Result<std::convert::Infallible> = checking.await;
    fault
}

/// A write, since a primary that has become a replica still answers a ping.
async fn check(connection: &mut MultiplexedConnection) -> RedisResult<()> {
    Cmd::del("fallweise:check").exec_async(connection).await
}
