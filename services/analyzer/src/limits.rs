//! The limits on a text's length and on a caller's traffic.

use std::time::Duration;

use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::access::{Learner, client_network};
use fallweise_runtime::cache::Cache;
use fallweise_runtime::{Result, input};
use tonic::Request;

pub const MAX_WORD_LENGTH: usize = 100;
const MAX_TEXT_LENGTH: usize = 20_000;
const TRAFFIC_WINDOW: Duration = Duration::from_secs(60);

/// The calls that a minute allows.
pub struct Rate {
    counter: &'static str,
    from_a_network: u64,
    from_a_learner: u64,
}

pub const ANALYSIS: Rate = Rate { counter: "analyze", from_a_network: 60, from_a_learner: 120 };
pub const PROOFREADING: Rate = Rate { counter: "proofread", from_a_network: 30, from_a_learner: 60 };
pub const RECOGNITION: Rate = Rate { counter: "recognise", from_a_network: 0, from_a_learner: 30 };

#[derive(Clone)]
pub struct Traffic {
    pub cache: Cache,
}

impl Traffic {
    /// Without Redis, every call passes.
    pub async fn admit<T>(&self, request: &Request<T>, rate: Rate) -> Result<()> {
        let (caller, limit) = match Learner::of(request) {
            Ok(learner) => (learner.id.to_string(), rate.from_a_learner),
            Err(_) => (client_network(request), rate.from_a_network),
        };
        match self.cache.count(&format!("{}:{caller}", rate.counter), TRAFFIC_WINDOW).await {
            Some(calls) if calls > limit => Err(ErrorReason::TooManyRequests.into()),
            _ => Ok(()),
        }
    }
}

/// Offsets count in the untrimmed text, so that is what must be within the limit.
pub fn check_text(text: &str) -> Result<()> {
    input::at_most("text", text, MAX_TEXT_LENGTH)?;
    input::required("text", text, MAX_TEXT_LENGTH).map(drop)
}
