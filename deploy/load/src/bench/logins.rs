//! How much a burst of logins, with its password hashing, slows answers.

use std::time::Duration;

use anyhow::ensure;
use fallweise_launcher::stack::Stack;
use fallweise_proto::bff::v1::{LogInRequest, LogInResponse};
use tokio::task::JoinSet;

use super::answers;
use super::measure::{ROUNDS, SECONDS, median};
use crate::browser::Browser;
use crate::learner::Learner;

const LOGINS_AT_ONCE: usize = 8;

/// The p99 of answers during the burst, as a multiple of that without it.
pub async fn burst_ratio(stack: &Stack, origin: &str, learners: &[Learner]) -> anyhow::Result<f64> {
    let mut ratios = Vec::new();
    for _ in 0..ROUNDS {
        let quiet = answers::speed(stack, learners, SECONDS / 2).await?;
        let mut logins = JoinSet::new();
        for learner in learners.iter().take(LOGINS_AT_ONCE) {
            let request = LogInRequest { credentials: Some(learner.credentials.clone()) };
            logins.spawn(log_in_until_refused(Browser::new(origin), request));
        }
        let busy = answers::speed(stack, learners, SECONDS / 2).await?;
        ratios.push(busy.p99_ms / quiet.p99_ms);
        ensure!(logins.try_join_next().is_none(), "a login failed");
        logins.shutdown().await;
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    Ok(median(ratios))
}

async fn log_in_until_refused(mut browser: Browser, request: LogInRequest) {
    while browser.call::<LogInResponse>("bff.v1.SessionService/LogIn", &request).await.is_ok() {}
}
