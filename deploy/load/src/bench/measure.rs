//! The sizes and the arithmetic that all measurements share.

use std::process::Command;
use std::time::Duration;

use anyhow::Context;
use fallweise_launcher::processes::SERVICES;
use fallweise_launcher::stack::Stack;

use crate::installation::pid;

pub const CLIENTS: usize = 32;
pub const ROUNDS: usize = 3;
/// The length of one measurement.
pub const SECONDS: u64 = 8;

#[derive(Clone, Copy)]
pub struct Speed {
    pub per_second: f64,
    pub p99_ms: f64,
}

impl Speed {
    pub fn of(mut latencies_ms: Vec<f64>, seconds: f64) -> anyhow::Result<Self> {
        latencies_ms.sort_by(f64::total_cmp);
        let count = latencies_ms.len();
        let p99_ms = *latencies_ms.get(count * 99 / 100).context("nothing was measured")?;
        Ok(Self { per_second: count as f64 / seconds, p99_ms })
    }
}

/// Rounded to three decimal places.
pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[values.len() / 2] * 1000.0).round() / 1000.0
}

pub fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}

/// The resident memory of the six Rust processes.
pub fn resident_mib(stack: &Stack) -> anyhow::Result<u64> {
    let mut kib = 0;
    for name in SERVICES.into_iter().chain(["bff"]) {
        let output = Command::new("ps").args(["-o", "rss=", "-p", &pid(stack, name)?.to_string()]).output()?;
        kib += String::from_utf8(output.stdout)?.trim().parse::<u64>()?;
    }
    Ok(kib / 1024)
}
