//! Stripe's signature of a webhook: `t=<seconds>,v1=<HMAC-SHA256 of "t.payload">`, with several `v1` while secrets roll.

use hmac::{Hmac, KeyInit, Mac};
use jiff::Timestamp;
use sha2::Sha256;

const TOLERANCE_SECONDS: u64 = 300;

pub fn is_valid(payload: &[u8], header: &str, secret: &str, now: Timestamp) -> bool {
    let values = |name: &'static str| header.split(',').filter_map(move |part| part.trim().strip_prefix(name));
    let Some(time) = values("t=").next() else { return false };
    let Ok(mac) = Hmac::<Sha256>::new_from_slice(secret.as_bytes()) else { return false };
    let mac = mac.chain_update(time).chain_update(".").chain_update(payload);
    let is_fresh = time.parse::<i64>().is_ok_and(|time| time.abs_diff(now.as_second()) <= TOLERANCE_SECONDS);
    let mut signatures = values("v1=").filter_map(|signature| hex::decode(signature).ok());
    is_fresh && signatures.any(|signature| mac.clone().verify_slice(&signature).is_ok())
}
