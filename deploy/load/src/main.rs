//! Simulated learners on a throwaway installation, for the benchmark and for the fault test. It is never shipped.

mod bench;
mod browser;
mod chaos;
mod installation;
mod learner;
mod length;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use fallweise_launcher::lifetime::{exit_code, run_until_stopped};
use fallweise_launcher::stack::Stack;

use crate::length::Length;

#[derive(Parser)]
#[command(name = "fallweise", bin_name = "./fallweise")]
struct Cli {
    /// The checkout
    #[arg(long, env = "FALLWEISE_ROOT", hide = true)]
    root: PathBuf,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Kills, freezes and restarts processes while learners practise, and counts their answers
    Chaos(Options),
    /// Measures speed and memory
    Bench(Options),
    /// Measures how fast speech is recognised, and how much that slows answers
    BenchSpeech,
}

#[derive(Args)]
struct Options {
    #[arg(long)]
    quick: bool,
}

impl Options {
    fn length(&self) -> Length {
        if self.quick { Length::Quick } else { Length::Full }
    }
}

// One thread, because Linux ends a child when the thread that started it ends.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let cli = Cli::parse();
    run_until_stopped(ExitCode::FAILURE, async |slot| {
        let stack = slot.insert(Stack::throwaway(&cli.root)?);
        match &cli.task {
            Task::Chaos(options) => chaos::run(stack, options.length()).await.map(exit_code),
            Task::BenchSpeech => bench::speech::run(stack).await.map(|()| ExitCode::SUCCESS),
            Task::Bench(options) => bench::run(stack, options.length()).await.map(|()| ExitCode::SUCCESS),
        }
    })
    .await
}
