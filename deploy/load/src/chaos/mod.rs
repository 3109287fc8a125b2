//! Causes faults while learners practise, and reports what they cost.

mod faults;
mod recount;

use std::time::Duration;

use fallweise_launcher::processes::SERVICES;
use fallweise_launcher::stack::Stack;
use serde_json::json;

use self::faults::{Faults, LEARNERS};
use self::recount::Recount;
use super::installation::{self, let_statistics_catch_up};
use super::learner::{Learner, Practice};
use super::length::Length;

const THINKING_TIME: Duration = Duration::from_millis(60);
/// Practice must go on without these.
const OPTIONAL_PROCESSES: [&str; 4] = ["statistics", "analyzer", "billing", "redis"];

/// Returns whether nothing was lost or doubled, and every promise about availability held.
pub async fn run(stack: &mut Stack, length: Length) -> anyhow::Result<bool> {
    stack.replicas = 2;
    let origin = installation::start(stack).await?;
    let practice = Practice::begin(&Learner::enrol(&origin, LEARNERS).await?, THINKING_TIME);
    let mut faults = Faults { stack, tally: &practice.tally, count: 0, broken_promises: Vec::new() };
    let passes = match length {
        Length::Quick => 1,
        Length::Full => 5,
    };
    for _ in 0..passes {
        cause_each_fault(&mut faults).await?;
    }
    let Faults { count, broken_promises, .. } = faults;

    let answers = practice.end().await;
    let_statistics_catch_up(stack).await?;
    let Recount { lost, doubled } = Recount::of(stack, &answers).await?;
    for promise in &broken_promises {
        eprintln!("failed: {promise}");
    }
    println!("{}", json!({ "faults": count, "acknowledged": answers.len(), "lost": lost, "doubled": doubled }));
    Ok(broken_promises.is_empty() && lost + doubled == 0)
}

async fn cause_each_fault(faults: &mut Faults<'_>) -> anyhow::Result<()> {
    for name in SERVICES.into_iter().chain(["bff", "web", "redis", "postgres"]) {
        faults.kill(name).await?;
    }
    for name in OPTIONAL_PROCESSES {
        faults.keep_down(name).await?;
    }
    faults.freeze("exercises").await?;
    faults.rolling_restart().await
}
