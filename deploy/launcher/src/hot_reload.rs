//! Rebuilds the Rust code when a source changes, and restarts what was rebuilt. Vite reloads the client itself.

use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::{Duration, SystemTime};

use tokio::process::Command;
use walkdir::WalkDir;

use crate::processes::SERVICES;
use crate::stack::Stack;

const SOURCES: [&str; 5] = ["bff", "libs", "proto", "services", ".sqlx"];
const INTERVAL: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Debug,
    Release,
}

pub async fn watch(root: &Path, stack: &Stack, profile: Profile) -> anyhow::Result<()> {
    let launcher = std::env::current_exe()?;
    let built_at = |name: &str| last_change([launcher.with_file_name(format!("fallweise-{name}"))]);
    let edited_at = || last_change(SOURCES.map(|folder| root.join(folder)));
    let mut handled_edit = edited_at();
    loop {
        tokio::time::sleep(INTERVAL).await;
        let latest_edit = edited_at();
        if latest_edit == handled_edit {
            continue;
        }
        handled_edit = latest_edit;
        let old_builds: Vec<_> = SERVICES.into_iter().chain(["bff"]).map(|name| (name, built_at(name))).collect();
        if !build(root, profile).await?.success() {
            continue;
        }
        for (name, old_time) in old_builds {
            if built_at(name) != old_time {
                stack.restart(name);
            }
        }
    }
}

async fn build(root: &Path, profile: Profile) -> std::io::Result<ExitStatus> {
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--workspace"]).current_dir(root).kill_on_drop(true);
    if profile == Profile::Release {
        cargo.arg("--release");
    }
    cargo.status().await
}

fn last_change(paths: impl IntoIterator<Item = PathBuf>) -> Option<SystemTime> {
    let entries = paths.into_iter().flat_map(WalkDir::new);
    entries.filter_map(|entry| entry.ok()?.metadata().ok()?.modified().ok()).max()
}
