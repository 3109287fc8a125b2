//! How long a spoken sentence waits for its verdict, and how much that slows answers.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use fallweise_launcher::stack::Stack;
use fallweise_proto::analyzer::v1::{RecogniseRequest, RecogniseResponse};
use serde_json::json;

use super::measure::{CLIENTS, ROUNDS, Speed, median, milliseconds};
use crate::installation;
use crate::learner::{Learner, Practice};

/// Five seconds at espeak-ng's 140 words a minute.
const SENTENCE: &str = "Am Wochenende fahren wir mit unseren Freunden ans Meer, wenn es nicht regnet.";
const MEASURED_FOR: Duration = Duration::from_secs(12);
/// Without a pause, answers would use both cores, and the recogniser yields to them.
const PAUSE_AFTER_ANSWER: Duration = Duration::from_secs(1);

pub async fn run(stack: &mut Stack) -> anyhow::Result<()> {
    let origin = installation::start(stack).await?;
    let learners = Learner::enrol(&origin, CLIENTS).await?;
    let mut speaker = Learner::sign_up(&origin).await?;
    let request = RecogniseRequest { audio: spoken_sentence()?, compare_with: vec![SENTENCE.to_owned()] };
    let first_seconds = seconds_to_verdict(&mut speaker, &request).await?;

    let mut ratios = Vec::new();
    let mut verdict_seconds = Vec::new();
    for round in 1..=ROUNDS {
        let practice = Practice::begin(&learners, PAUSE_AFTER_ANSWER);
        tokio::time::sleep(MEASURED_FOR).await;
        let quiet_ms = p99_ms(practice).await?;
        let practice = Practice::begin(&learners, PAUSE_AFTER_ANSWER);
        let started = Instant::now();
        while started.elapsed() < MEASURED_FOR {
            verdict_seconds.push(seconds_to_verdict(&mut speaker, &request).await?);
        }
        let busy_ms = p99_ms(practice).await?;
        eprintln!("round {round}: p99 {quiet_ms:.1} ms, and {busy_ms:.1} ms while someone is heard");
        ratios.push(busy_ms / quiet_ms);
    }
    let slowest = verdict_seconds.iter().copied().fold(0.0, f64::max);
    let figures = json!({
        "first_verdict_seconds": first_seconds,
        "verdict_seconds": median(verdict_seconds),
        "slowest_verdict_seconds": slowest,
        "p99_ratio": median(ratios),
    });
    println!("{figures}");
    Ok(())
}

fn spoken_sentence() -> anyhow::Result<Vec<u8>> {
    let output = Command::new("espeak-ng").args(["-v", "de", "-s", "140", "--stdout", SENTENCE]).output();
    let output = output.context("espeak-ng is not installed")?;
    ensure!(output.status.success(), "espeak-ng failed");
    Ok(output.stdout)
}

/// The call returns once the whole stream has ended well.
async fn seconds_to_verdict(speaker: &mut Learner, request: &RecogniseRequest) -> anyhow::Result<f64> {
    let started = Instant::now();
    speaker.browser.call::<RecogniseResponse>("analyzer.v1.RecognitionService/Recognise", request).await?;
    Ok(started.elapsed().as_secs_f64())
}

async fn p99_ms(practice: Practice) -> anyhow::Result<f64> {
    let latencies = practice.end().await.iter().map(|answer| milliseconds(answer.latency)).collect();
    Ok(Speed::of(latencies, MEASURED_FOR.as_secs_f64())?.p99_ms)
}
