//! Speed and memory, with durability on. Ratios are the median of three interleaved rounds.

mod answers;
mod dashboard;
mod logins;
mod measure;
mod pgbench;
pub mod speech;
mod streams;

use fallweise_launcher::stack::Stack;
use serde_json::{Value, json};

use self::measure::{CLIENTS, ROUNDS, SECONDS, median, resident_mib};
use super::installation;
use super::learner::Learner;
use super::length::Length;

const WARM_UP_SECONDS: u64 = 2;

pub async fn run(stack: &mut Stack, length: Length) -> anyhow::Result<()> {
    let origin = installation::start(stack).await?;
    let idle_mib = resident_mib(stack)?;
    let learners = Learner::enrol(&origin, CLIENTS).await?;
    answers::speed(stack, &learners, WARM_UP_SECONDS).await?;

    let mut figures = compare_with_pgbench(stack, &learners).await?;
    if length == Length::Full {
        figures["dashboard_ratio"] = dashboard::ratio(stack, &origin).await?.into();
        figures["login_burst_ratio"] = logins::burst_ratio(stack, &origin, &learners).await?.into();
        let stream_cost = streams::cost(stack, &origin, &learners).await?;
        figures["streams_mib"] = stream_cost.added_mib.into();
        figures["answers_per_second_with_streams"] = stream_cost.answers_per_second.into();
        figures["idle_mib"] = idle_mib.into();
    }
    println!("{figures}");
    Ok(())
}

/// The rate and the p99 of answers, each as a multiple of that of a bare insert.
async fn compare_with_pgbench(stack: &Stack, learners: &[Learner]) -> anyhow::Result<Value> {
    let mut rate_ratios = Vec::new();
    let mut p99_ratios = Vec::new();
    for round in 1..=ROUNDS {
        let baseline = pgbench::speed(stack).await?;
        let product = answers::speed(stack, learners, SECONDS).await?;
        eprintln!(
            "round {round}: pgbench {:.0}/s, p99 {:.1} ms; answers {:.0}/s, p99 {:.1} ms",
            baseline.per_second, baseline.p99_ms, product.per_second, product.p99_ms
        );
        rate_ratios.push(product.per_second / baseline.per_second);
        p99_ratios.push(product.p99_ms / baseline.p99_ms);
    }
    Ok(json!({ "rate_ratio": median(rate_ratios), "p99_ratio": median(p99_ratios) }))
}
