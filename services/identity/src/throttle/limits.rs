//! How often each thing may be tried within a window.

use fallweise_runtime::secret;
use jiff::SignedDuration;
use uuid::Uuid;

use crate::credentials::Identifier;

const GUESS_WINDOW: SignedDuration = SignedDuration::from_mins(15);
const GUESSES_PER_ADDRESS_AND_NETWORK: i32 = 10;
const GUESSES_PER_NETWORK: i32 = 300;
const GUESSES_PER_ADDRESS: i32 = 200;
const GUESSES_AFTER_FIRST_FACTOR: i32 = 10;

const HOUR: SignedDuration = SignedDuration::from_hours(1);
const ADDRESS_CHANGES_PER_HOUR: i32 = 10;
const MESSAGES_PER_HOUR_FROM_ONE_SENDER: i32 = 6;
const MESSAGES_PER_HOUR_FROM_ALL_SENDERS: i32 = 24;
const SUPPORT_REQUESTS_PER_HOUR: i32 = 20;

pub struct Limit {
    pub(super) key_hash: [u8; 32],
    pub(super) max_tries: i32,
    pub(super) window: SignedDuration,
}

impl Limit {
    fn per_guess_window(key: &str, max_tries: i32) -> Self {
        Self { key_hash: secret::hash(key), max_tries, window: GUESS_WINDOW }
    }

    fn per_hour(key: &str, max_tries: i32) -> Self {
        Self { key_hash: secret::hash(key), max_tries, window: HOUR }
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

    pub(super) fn sign_ups(network: &str, per_hour: i32) -> Self {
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
}
