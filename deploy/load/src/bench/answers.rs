//! How fast answers are graded and stored.

use std::time::{Duration, Instant};

use anyhow::ensure;
use fallweise_launcher::stack::Stack;

use super::measure::{Speed, milliseconds};
use crate::installation::{count, let_statistics_catch_up};
use crate::learner::{Learner, Practice};

struct StoredRows {
    turns: i64,
    events: i64,
}

/// The rate is that of stored rows, over the time until statistics has them all.
pub async fn speed(stack: &Stack, learners: &[Learner], seconds: u64) -> anyhow::Result<Speed> {
    let before = stored_rows(stack).await?;
    let practice = Practice::begin(learners, Duration::ZERO);
    let started = Instant::now();
    tokio::time::sleep(Duration::from_secs(seconds)).await;
    let answers = practice.end().await;
    let_statistics_catch_up(stack).await?;
    let elapsed_seconds = started.elapsed().as_secs_f64();

    let after = stored_rows(stack).await?;
    let acknowledged = answers.len() as i64;
    let is_each_stored_once =
        after.turns - before.turns == acknowledged && after.events - before.events == acknowledged;
    ensure!(is_each_stored_once, "the stored rows differ from the acknowledged answers");
    Speed::of(answers.iter().map(|answer| milliseconds(answer.latency)).collect(), elapsed_seconds)
}

async fn stored_rows(stack: &Stack) -> anyhow::Result<StoredRows> {
    Ok(StoredRows {
        turns: count(stack, "exercises", "SELECT count(*) FROM turn").await?,
        events: count(stack, "statistics", "SELECT count(*) FROM event").await?,
    })
}
