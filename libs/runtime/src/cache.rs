//! Redis, for what may be lost. A slow or absent Redis counts as a miss.

use std::time::Duration;

use futures_util::{Stream, StreamExt};
use redis::aio::MultiplexedConnection;
use redis::{Cmd, FromRedisValue, RedisResult};
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use crate::redis_link::{self, CHECK_INTERVAL, CHECK_TIMEOUT, Link};
use crate::{production, secret, token};

const CHANGES_CHANNEL: &str = "statistics-changed";
const COMMAND_TIMEOUT: Duration = Duration::from_millis(50);
/// A cached token expires this much before the token itself, so that a call that reads it can finish.
const TOKEN_MARGIN_SECONDS: i64 = 15;
const UUID_BYTES: usize = 16;

#[derive(Clone)]
pub struct Cache {
    link: Link,
    client: redis::Client,
}

impl Cache {
    pub fn new(url: &str) -> anyhow::Result<Self> {
        let is_verified_tls = url.starts_with("rediss://") && !url.contains("#insecure");
        production::require(is_verified_tls, "FALLWEISE_REDIS_URL must begin with rediss://")?;
        let client = redis::Client::open(url)?;
        Ok(Self { link: redis_link::keep_connected(client.clone()), client })
    }

    /// Waits a moment for the connection. A command-line run needs this, or it would end before Redis is reached.
    pub async fn connected(self) -> Self {
        let _ = timeout(CHECK_TIMEOUT, self.link.clone().wait_for(Option::is_some)).await;
        self
    }

    fn connection(&self) -> Option<MultiplexedConnection> {
        self.link.borrow().clone()
    }

    async fn run<T: FromRedisValue>(&self, command: &Cmd) -> Option<T> {
        reply_or_miss(command.query_async(&mut self.connection()?)).await
    }

    /// Counts one more use of the key, and returns the uses in the current window. The first use starts a window.
    pub async fn count(&self, key: &str, window: Duration) -> Option<u64> {
        let mut pipeline = redis::pipe();
        pipeline.atomic();
        pipeline.cmd("SET").arg(key).arg(0).arg("NX").arg("EX").arg(window.as_secs()).ignore();
        pipeline.incr(key, 1);
        let (count,): (u64,) = reply_or_miss(pipeline.query_async(&mut self.connection()?)).await?;
        Some(count)
    }

    /// Tells every replica of the BFF that these learners' statistics have changed.
    pub async fn announce_changes(&self, learner_ids: impl Iterator<Item = Uuid>) {
        let payload: Vec<u8> = learner_ids.flat_map(Uuid::into_bytes).collect();
        self.run::<()>(&Cmd::publish(CHANGES_CHANNEL, payload)).await;
    }

    /// The learners of each announcement. The stream ends when the connection closes or stops answering pings.
    pub async fn changes(&self) -> anyhow::Result<impl Stream<Item = Vec<Uuid>> + use<>> {
        let connection = timeout(CHECK_TIMEOUT, self.client.get_async_pubsub()).await??;
        let (mut commands, messages) = connection.split();
        timeout(CHECK_TIMEOUT, commands.subscribe(CHANGES_CHANNEL)).await??;
        let connection_lost = async move {
            while matches!(timeout(CHECK_TIMEOUT, commands.ping::<redis::Value>()).await, Ok(Ok(_))) {
                sleep(CHECK_INTERVAL).await;
            }
        };
        Ok(messages.map(announced_learners).take_until(connection_lost))
    }

    /// The access token that was last issued for the sign-in with this hash.
    pub async fn token(&self, sign_in_hash: &[u8]) -> Option<String> {
        let entry = self.run::<Option<String>>(&Cmd::get(token_key(sign_in_hash))).await?;
        // `drop_token` leaves an empty entry.
        entry.filter(|token| !token.is_empty())
    }

    /// Never replaces an entry, so a dropped token stays dropped.
    pub async fn keep_token(&self, sign_in_hash: &[u8], token: &str) {
        let seconds = token::LIFETIME_SECONDS - TOKEN_MARGIN_SECONDS;
        let key = token_key(sign_in_hash);
        self.run::<()>(redis::cmd("SET").arg(key).arg(token).arg("NX").arg("EX").arg(seconds)).await;
    }

    /// Leaves an empty entry, so that an exchange still under way cannot put the token back.
    pub async fn drop_token(&self, sign_in_hash: &[u8]) {
        self.run::<()>(&Cmd::set_ex(token_key(sign_in_hash), "", token::LIFETIME_SECONDS.unsigned_abs())).await;
    }
}

fn announced_learners(message: redis::Msg) -> Vec<Uuid> {
    let ids = message.get_payload_bytes().chunks(UUID_BYTES);
    ids.filter_map(|id| Uuid::from_slice(id).ok()).collect()
}

/// `None` if Redis fails or is too slow.
async fn reply_or_miss<T>(call: impl Future<Output = RedisResult<T>>) -> Option<T> {
    let reply = timeout(COMMAND_TIMEOUT, call).await;
    reply.ok()?.inspect_err(|error| tracing::debug!(%error, "going on without Redis")).ok()
}

fn token_key(sign_in_hash: &[u8]) -> String {
    format!("token:{}", secret::encode(sign_in_hash))
}
