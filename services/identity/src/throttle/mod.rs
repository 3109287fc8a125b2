//! Limits on how often something may be tried within a window.

mod store;

use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::{Result, secret};
use sqlx::PgPool;
use uuid::Uuid;

use crate::credentials::Identifier;

const GUESS_WINDOW_MINUTES: i32 = 15;
const GUESSES_PER_ADDRESS_AND_NETWORK: i32 = 10;
const GUESSES_PER_NETWORK: i32 = 300;
const GUESSES_PER_ADDRESS: i32 = 200;
const GUESSES_AFTER_FIRST_FACTOR: i32 = 10;

const HOUR_MINUTES: i32 = 60;
const ADDRESS_CHANGES_PER_HOUR: i32 = 10;
const MESSAGES_PER_HOUR_FROM_ONE_SENDER: i32 = 6;
const MESSAGES_PER_HOUR_FROM_ALL_SENDERS: i32 = 24;
const SUPPORT_REQUESTS_PER_HOUR: i32 = 20;

pub struct Limit {
    key_hash: [u8; 32],
    max_tries: i32,
    window_minutes: i32,
}

impl Limit {
    fn per_guess_window(key: &str, max_tries: i32) -> Self {
        Self { key_hash: secret::hash(key), max_tries, window_minutes: GUESS_WINDOW_MINUTES }
    }

    fn per_hour(key: &str, max_tries: i32) -> Self {
        Self { key_hash: secret::hash(key), max_tries, window_minutes: HOUR_MINUTES }
    }

    /// Tight for an address and a network together and loose for each alone, so a stranger locks nobody out.
    /// The tight one comes first, so that a network which it has blocked no longer counts against the address.
    pub fn guesses(address_key: &str, network: &str) -> [Self; 3] {
        [
            Self::per_guess_window(&format!("guess {address_key} {network}"), GUESSES_PER_ADDRESS_AND_NETWORK),
            Self::per_guess_window(&format!("guess from {network}"), GUESSES_PER_NETWORK),
            Self::per_guess_window(&format!("guess for {address_key}"), GUESSES_PER_ADDRESS),
        ]
    }

    /// For guesses that only someone can make who is signed in, or whose login waits for its second factor.
    pub fn guesses_after_first_factor(account_id: Uuid) -> Self {
        Self::per_guess_window(&format!("guess inside {account_id}"), GUESSES_AFTER_FIRST_FACTOR)
    }

    /// Also counts requests for a link, and visits to a provider.
    pub fn sign_ups(network: &str, per_hour: i32) -> Self {
        Self::per_hour(&format!("sign-up {network}"), per_hour)
    }

    pub fn address_changes(account_id: Uuid) -> Self {
        Self::per_hour(&format!("sign-up {account_id}"), ADDRESS_CHANGES_PER_HOUR)
    }

    /// Tight for one sender, so that a stranger cannot use up what the owner needs for recovery.
    /// The sender is a network or an account.
    pub fn messages_to(address: &Identifier, sender: &str) -> [Self; 2] {
        [
            Self::per_hour(&format!("message {} {sender}", address.key), MESSAGES_PER_HOUR_FROM_ONE_SENDER),
            Self::per_hour(&format!("message {}", address.key), MESSAGES_PER_HOUR_FROM_ALL_SENDERS),
        ]
    }

    pub fn support_requests(network: &str) -> Self {
        Self::per_hour(&format!("support {network}"), SUPPORT_REQUESTS_PER_HOUR)
    }

    /// Counts one try, before it is made, so that parallel tries cannot slip past.
    pub async fn spend(&self, pool: &PgPool) -> Result<()> {
        let tries = store::count_try(pool, &self.key_hash, self.window_minutes).await?;
        if tries > self.max_tries { Err(ErrorReason::TooManyRequests.into()) } else { Ok(()) }
    }

    /// Stops at the first limit that is reached.
    pub async fn spend_all(limits: &[Self], pool: &PgPool) -> Result<()> {
        for limit in limits {
            limit.spend(pool).await?;
        }
        Ok(())
    }

    /// Takes back a guess that was right.
    pub async fn refund(&self, pool: &PgPool) -> Result<()> {
        store::take_back_try(pool, &self.key_hash).await
    }

    pub async fn refund_all(limits: &[Self], pool: &PgPool) -> Result<()> {
        for limit in limits {
            limit.refund(pool).await?;
        }
        Ok(())
    }
}
