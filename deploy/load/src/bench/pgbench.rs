//! The baseline: one durable insert, as a prepared statement, into the server that holds the answers.

use std::fs;
use std::path::Path;

use anyhow::Context;
use fallweise_launcher::postgres_client;
use fallweise_launcher::stack::Stack;

use super::measure::{CLIENTS, SECONDS, Speed};
use crate::installation::database;

const SCRIPT_FILE: &str = "script";

pub async fn speed(stack: &Stack) -> anyhow::Result<Speed> {
    let table = "CREATE TABLE IF NOT EXISTS bench (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, payload text)";
    sqlx::raw_sql(table).execute(&mut database(stack, "exercises").await?).await?;
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join(SCRIPT_FILE), "INSERT INTO bench (payload) VALUES ('dem');")?;
    let mut command = postgres_client::command("pgbench", &stack.installation["EXERCISES_DATABASE_URL"])?;
    command.args(["-n", "-M", "prepared", "-j", "2", "-f", SCRIPT_FILE, "--log", "--log-prefix=log"]);
    command.arg("-c").arg(CLIENTS.to_string()).arg("-T").arg(SECONDS.to_string());
    let report = postgres_client::run(command.current_dir(folder.path())).await?;
    let latencies_ms = logged_latencies_ms(folder.path())?;
    let per_second = reported_rate(&report).context("pgbench gave no rate")?;
    Ok(Speed { per_second, ..Speed::of(latencies_ms, SECONDS as f64)? })
}

/// Every file in the folder but the script is a log.
fn logged_latencies_ms(folder: &Path) -> anyhow::Result<Vec<f64>> {
    let mut latencies_ms = Vec::new();
    for entry in fs::read_dir(folder)?.flatten().filter(|entry| entry.file_name() != SCRIPT_FILE) {
        let log = fs::read_to_string(entry.path())?;
        latencies_ms.extend(log.lines().filter_map(latency_ms));
    }
    Ok(latencies_ms)
}

/// The third column of a log line is the transaction's time in microseconds.
fn latency_ms(line: &str) -> Option<f64> {
    let microseconds: f64 = line.split(' ').nth(2)?.parse().ok()?;
    Some(microseconds / 1000.0)
}

fn reported_rate(report: &str) -> Option<f64> {
    let after_label = report.split("tps = ").nth(1)?;
    after_label.split(' ').next()?.parse().ok()
}
