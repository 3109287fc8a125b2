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

#[cfg(test)]
mod tests {
    use super::*;

    /// Of `1000.{}` under `whsec_test`, as Python's `hmac` computes it.
    const SIGNATURE: &str = "291d03e2e8ca99ce6b2dd4a86974b888822bbc53e44c7c5718da223c4c86d444";

    fn passes(payload: &str, header: &str, second: i64) -> bool {
        is_valid(payload.as_bytes(), header, "whsec_test", Timestamp::from_second(second).unwrap())
    }

    #[test]
    fn a_signature_holds_for_its_own_payload_and_time_and_for_five_minutes() {
        let header = format!("t=1000,v1={SIGNATURE}");
        assert!(passes("{}", &header, 1300));
        assert!(!passes("{}", &header, 1301));
        assert!(!passes("{ }", &header, 1000));
        assert!(!passes("{}", &format!("t=1001,v1={SIGNATURE}"), 1000));
    }

    #[test]
    fn one_right_signature_is_needed_and_is_enough() {
        assert!(passes("{}", &format!("t=1000,v1=00ff,v1={SIGNATURE}"), 1000));
        for header in ["", "t=1000", "t=1000,v1=", "t=1000,v1=zz", &format!("t=1000,v0={SIGNATURE}")] {
            assert!(!passes("{}", header, 1000), "{header}");
        }
    }
}
