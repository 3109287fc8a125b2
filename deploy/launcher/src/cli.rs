//! The launcher's command line. Doc comments in this file are its help texts.

use std::path::{Path, PathBuf};

use clap::{Args, Parser, Subcommand};

#[derive(Parser)]
#[command(name = "fallweise", bin_name = "./fallweise")]
pub struct Cli {
    /// The checkout
    #[arg(long, env = "FALLWEISE_ROOT", hide = true)]
    pub root: PathBuf,
    #[command(subcommand)]
    pub task: Task,
}

#[derive(Subcommand)]
pub enum Task {
    /// Runs the product until Ctrl-C or SIGTERM
    Up(ServerOptions),
    /// The same, with hot reload
    Dev(ServerOptions),
    /// Makes an account an admin, or a learner again
    Admin {
        #[arg(value_parser = ["grant", "revoke"])]
        change: String,
        /// A confirmed address, or an account's id
        who: String,
        #[command(flatten)]
        data: DataOption,
    },
    /// Copies the databases and uploads, as they are at one instant, into a new folder
    Backup {
        folder: PathBuf,
        #[command(flatten)]
        data: DataOption,
    },
    /// Fills an installation that is stopped and has no accounts from a backup
    Restore {
        folder: PathBuf,
        #[command(flatten)]
        data: DataOption,
    },
    /// Prints new keys and service secrets for a deployment
    Secrets,
    /// Runs a command against a throwaway installation, described in its FALLWEISE_* variables
    WithStack(ChildCommand),
    /// Runs a command with the address of a freshly migrated database for each service
    WithDatabases(ChildCommand),
}

#[derive(Args)]
pub struct ServerOptions {
    #[arg(long, default_value_t = 8080)]
    pub port: u16,
    #[command(flatten)]
    pub data: DataOption,
    /// Runs an optimised build
    #[arg(long)]
    pub release: bool,
}

#[derive(Args)]
pub struct DataOption {
    /// Where accounts, progress, secrets and logs are kept [default: .data in the checkout]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

#[derive(Args)]
pub struct ChildCommand {
    #[arg(required = true, trailing_var_arg = true)]
    pub command: Vec<String>,
}

impl DataOption {
    pub fn folder(&self, root: &Path) -> PathBuf {
        self.data.clone().unwrap_or_else(|| root.join(".data"))
    }
}
