//! Runs the whole product on one machine. `./fallweise` builds everything first, and then calls this.

mod cli;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;
use fallweise_launcher::hot_reload::{self, Profile};
use fallweise_launcher::lifetime::{exit_code, run_until_stopped};
use fallweise_launcher::processes::{self, Mode};
use fallweise_launcher::secrets::Secrets;
use fallweise_launcher::settings::{Settings, as_variables};
use fallweise_launcher::stack::Stack;
use fallweise_launcher::{backup, data};
use tokio::process::Command;

use crate::cli::{ChildCommand, Cli, DataOption, ServerOptions, Task};

// One thread, because Linux ends a child when the thread that started it ends.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let cli = Cli::parse();
    // A server is meant to be stopped, but an interrupted test run has not passed.
    let is_server = matches!(cli.task, Task::Up(_) | Task::Dev(_));
    run_until_stopped(exit_code(is_server), async |slot| run(cli, slot).await).await
}

async fn run(cli: Cli, slot: &mut Option<Stack>) -> anyhow::Result<ExitCode> {
    let root = cli.root.as_path();
    match &cli.task {
        Task::Up(options) => serve(root, options, Mode::Built, slot).await,
        Task::Dev(options) => serve(root, options, Mode::HotReload, slot).await,
        Task::Admin { change, who, data } => {
            let settings = reach_stores(root, data, slot).await?;
            change_role(&settings, change, who).await
        }
        Task::Backup { folder, data } => {
            let settings = reach_stores(root, data, slot).await?;
            backup::save(&settings, folder).await.map(|()| ExitCode::SUCCESS)
        }
        Task::Restore { folder, data } => {
            let stack = slot.insert(Stack::in_folder(root, &data.folder(root))?);
            stack.start_stores().await?;
            backup::restore(&stack.installation, folder).await.map(|()| ExitCode::SUCCESS)
        }
        Task::Secrets => print_new_secrets().map(|()| ExitCode::SUCCESS),
        Task::WithStack(child) => {
            let stack = slot.insert(Stack::throwaway(root)?);
            stack.start(None, Mode::Built).await?;
            run_child(child, stack).await
        }
        Task::WithDatabases(child) => {
            let stack = slot.insert(Stack::throwaway(root)?);
            stack.start_migrated_databases().await?;
            run_child(child, stack).await
        }
    }
}

/// Returns only on an error; a signal ends it from outside.
async fn serve(root: &Path, options: &ServerOptions, mode: Mode, slot: &mut Option<Stack>) -> anyhow::Result<ExitCode> {
    let stack = slot.insert(Stack::in_folder(root, &options.data.folder(root))?);
    let address = stack.start(Some(options.port), mode).await?;
    println!("Fallweise is running at {address}");
    if mode == Mode::HotReload {
        let profile = if options.release { Profile::Release } else { Profile::Debug };
        hot_reload::watch(root, stack, profile).await?;
    }
    std::future::pending().await
}

/// The installation's settings. If it is not running, its stores are started and left in `slot`.
async fn reach_stores(root: &Path, option: &DataOption, slot: &mut Option<Stack>) -> anyhow::Result<Settings> {
    let folder = option.folder(root);
    if let Some(settings) = data::running_settings(&folder)? {
        return Ok(settings);
    }
    let has_external_database = ["FALLWEISE_DATABASE_URL", "FALLWEISE_IDENTITY_DATABASE_URL"]
        .iter()
        .any(|name| std::env::var_os(name).is_some());
    anyhow::ensure!(
        has_external_database || folder.join("secrets.json").exists(),
        "{} holds no installation; name one with --data",
        folder.display()
    );
    let stack = slot.insert(Stack::in_folder(root, &folder)?);
    stack.start_stores().await?;
    Ok(stack.installation.clone())
}

/// Only identity may touch its tables, so its program makes the change.
async fn change_role(settings: &Settings, change: &str, who: &str) -> anyhow::Result<ExitCode> {
    let mut command = Command::new(processes::program("identity")?);
    command.args([change, "--", who]).env("FALLWEISE_DATABASE_URL", &settings["IDENTITY_DATABASE_URL"]);
    if let Some(url) = settings.get("REDIS_URL") {
        command.env("FALLWEISE_REDIS_URL", url);
    }
    Ok(exit_code(command.status().await?.success()))
}

fn print_new_secrets() -> anyhow::Result<()> {
    let secrets = Secrets::load(tempfile::tempdir()?.path())?;
    for (name, value) in as_variables(&secrets.settings()?) {
        println!("{name}={value}");
    }
    Ok(())
}

async fn run_child(child: &ChildCommand, stack: &Stack) -> anyhow::Result<ExitCode> {
    let program = &child.command[0];
    let mut command = Command::new(program);
    command.args(&child.command[1..]).envs(stack.variables()).kill_on_drop(true);
    let status = command.status().await.with_context(|| format!("cannot run {program}"))?;
    Ok(exit_code(status.success()))
}
