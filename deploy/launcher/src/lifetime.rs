//! Runs a task until it ends or a signal arrives, and then stops whatever it has started.

use std::process::ExitCode;

use tokio::signal::unix::{SignalKind, signal};

use crate::stack::Stack;

/// The task leaves its stack in the slot that it is given, so that the stack is stopped however the task ends.
pub async fn run_until_stopped(
    code_after_signal: ExitCode,
    task: impl AsyncFnOnce(&mut Option<Stack>) -> anyhow::Result<ExitCode>,
) -> ExitCode {
    fallweise_runtime::process::allow_tls_and_many_files();
    let mut stack = None;
    let outcome = tokio::select! {
        biased;
        stopped = stop_requested() => stopped.map(|()| code_after_signal),
        outcome = task(&mut stack) => outcome,
    };
    if let Some(stack) = stack {
        stack.stop().await;
    }
    outcome.unwrap_or_else(|error| {
        eprintln!("fallweise: {error:#}");
        ExitCode::FAILURE
    })
}

pub fn exit_code(success: bool) -> ExitCode {
    if success { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

async fn stop_requested() -> anyhow::Result<()> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hang_up = signal(SignalKind::hangup())?;
    tokio::select! {
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
        _ = hang_up.recv() => {}
    }
    Ok(())
}
