//! Limits on how often something may be tried within a window.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::{Result, secret};
use sqlx::PgPool;

use crate::credentials::Identifier;

pub struct Limit {
    key_hash: [u8; 32],
    count: i32,
    minutes: i32,
}

impl Limit {
    fn new(key: &str, count: i32, minutes: i32) -> Self {
        Self { key_hash: secret::hash(key), count, minutes }
    }

    /// Tight for an account and an address together and loose for each alone, so a stranger locks nobody out.
    pub fn guesses(key: &str, network: &str) -> [Self; 3] {
        [
            Self::new(&format!("guess {key} {network}"), 10, 15),
            Self::new(&format!("guess from {network}"), 300, 15),
            Self::new(&format!("guess for {key}"), 200, 15),
        ]
    }

    /// For guesses that only someone who has passed a first check can make.
    pub fn guesses_inside(account_id: uuid::Uuid) -> Self {
        Self::new(&format!("guess inside {account_id}"), 10, 15)
    }

    pub fn sign_ups(network: &str, per_hour: i32) -> Self {
        Self::new(&format!("sign-up {network}"), per_hour, 60)
    }

    /// Tight for one sender, so that a stranger cannot use up what the owner needs for recovery.
    pub fn messages_to(address: &Identifier, sender: &str) -> [Self; 2] {
        [
            Self::new(&format!("message {} {sender}", address.key), 6, 60),
            Self::new(&format!("message {}", address.key), 24, 60),
        ]
    }

    pub fn support_requests(network: &str) -> Self {
        Self::new(&format!("support {network}"), 20, 60)
    }

    /// Counts one try, before it is made, so that parallel tries cannot slip past.
    pub async fn spend(&self, pool: &PgPool) -> Result<()> {
        let count = sqlx::query_scalar!(
            "INSERT INTO throttle VALUES ($1, 1, now() + make_interval(mins => $2))
             ON CONFLICT (key_hash) DO UPDATE SET
                 count = CASE WHEN throttle.resets_at > now() THEN throttle.count + 1 ELSE 1 END,
                 resets_at = CASE WHEN throttle.resets_at > now() THEN throttle.resets_at ELSE excluded.resets_at END
             RETURNING count",
            &self.key_hash,
            self.minutes
        )
        .fetch_one(pool)
        .await?;
        if count > self.count { Err(ErrorReason::TooManyRequests.into()) } else { Ok(()) }
    }

    /// Stops at the first that is reached.
    pub async fn spend_all(limits: &[Self], pool: &PgPool) -> Result<()> {
        for limit in limits {
            limit.spend(pool).await?;
        }
        Ok(())
    }

    pub async fn refund(&self, pool: &PgPool) -> Result<()> {
        sqlx::query!("UPDATE throttle SET count = count - 1 WHERE key_hash = $1", &self.key_hash).execute(pool).await?;
        Ok(())
    }
}
