//! Starts the installation under load, and looks into its databases and processes.

use std::fs;
use std::time::{Duration, Instant};

use fallweise_launcher::processes::Mode;
use fallweise_launcher::settings::database_url;
use fallweise_launcher::stack::Stack;
use nix::unistd::Pid;
use sqlx::{Connection, PgConnection};

/// Long enough for the lease of a killed worker to run out.
const CATCH_UP_TIMEOUT: Duration = Duration::from_secs(60);
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Returns the origin at which learners reach it.
pub async fn start(stack: &mut Stack) -> anyhow::Result<String> {
    let address = stack.start(None, Mode::Built).await?;
    Ok(address.replace("localhost", "127.0.0.1"))
}

pub async fn database(stack: &Stack, service: &str) -> anyhow::Result<PgConnection> {
    Ok(PgConnection::connect(database_url(&stack.installation, service)).await?)
}

pub async fn count(stack: &Stack, service: &str, query: &'static str) -> anyhow::Result<i64> {
    Ok(sqlx::query_scalar(query).fetch_one(&mut database(stack, service).await?).await?)
}

/// Returns once statistics has been sent every answer, or has had time enough.
pub async fn let_statistics_catch_up(stack: &Stack) -> anyhow::Result<()> {
    let started = Instant::now();
    while count(stack, "exercises", "SELECT count(*) FROM outbox").await? > 0 && started.elapsed() < CATCH_UP_TIMEOUT {
        tokio::time::sleep(POLL_INTERVAL).await;
    }
    Ok(())
}

pub fn pid(stack: &Stack, name: &str) -> anyhow::Result<Pid> {
    let text = fs::read_to_string(stack.data.pid_file(name))?;
    Ok(Pid::from_raw(text.trim().parse()?))
}
