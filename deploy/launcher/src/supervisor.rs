//! Keeps one process running, and its output in a log file.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, User};
use tokio::io::{AsyncBufReadExt, AsyncRead, BufReader};
use tokio::process::{Child, Command};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use crate::data::DataFolder;

const RESTART_DELAY: Duration = Duration::from_millis(500);
/// How long a process may take to stop before it is killed.
const GRACE: Duration = Duration::from_secs(12);

#[derive(Clone)]
pub struct Process {
    pub name: String,
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(String, String)>,
    pub folder: PathBuf,
    pub user: Option<User>,
    pub stop_signal: Signal,
    /// Whether its output also goes to the terminal.
    pub echo: bool,
}

impl Process {
    pub fn new(name: &str, program: PathBuf) -> Self {
        Self {
            name: name.to_owned(),
            program,
            arguments: Vec::new(),
            environment: Vec::new(),
            folder: "/".into(),
            user: None,
            stop_signal: Signal::SIGTERM,
            echo: false,
        }
    }

    pub fn command(&self) -> Command {
        // Where it exists, setpriv has the kernel stop the process even if the launcher is killed outright.
        let mut command = match which::which("setpriv") {
            Ok(setpriv) => {
                let mut command = Command::new(setpriv);
                command.args(["--pdeathsig", self.stop_signal.as_str()]).arg(&self.program);
                command
            }
            Err(_) => Command::new(&self.program),
        };
        // A process sees only the settings meant for it.
        for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("FALLWEISE_")) {
            command.env_remove(name);
        }
        command.args(&self.arguments).envs(self.environment.clone()).current_dir(&self.folder);
        // In a group of its own it does not get Ctrl-C, so the launcher can stop the processes in order.
        command.stdin(Stdio::null()).process_group(0);
        if let Some(user) = &self.user {
            command.uid(user.uid.as_raw()).gid(user.gid.as_raw());
        }
        command
    }
}

pub struct Supervised {
    pub name: String,
    /// A message restarts the process, and closing the channel stops it.
    restarts: mpsc::UnboundedSender<()>,
    task: JoinHandle<()>,
}

impl Supervised {
    pub fn start(process: Process, data: &DataFolder) -> io::Result<Self> {
        let log = Arc::new(File::options().create(true).append(true).open(data.log_file(&process.name))?);
        let name = process.name.clone();
        let pid_file = data.pid_file(&name);
        let (restarts, requests) = mpsc::unbounded_channel();
        let task = tokio::spawn(keep_running(process, log, pid_file, requests));
        Ok(Self { name, restarts, task })
    }

    pub fn restart(&self) {
        let _ = self.restarts.send(());
    }

    pub async fn stop(self) {
        drop(self.restarts);
        let _ = self.task.await;
    }
}

async fn keep_running(process: Process, log: Arc<File>, pid_file: PathBuf, mut requests: mpsc::UnboundedReceiver<()>) {
    let name = &process.name;
    while !requests.is_closed() {
        match spawn(&process, &log, &pid_file) {
            Err(error) => eprintln!("fallweise: cannot start {name}: {error}"),
            Ok(mut child) => tokio::select! {
                status = child.wait() => eprintln!("fallweise: {name} ended ({}); restarting it", describe(status)),
                _ = requests.recv() => {
                    stop_child(child, process.stop_signal).await;
                    continue;
                }
            },
        }
        let _ = tokio::time::timeout(RESTART_DELAY, requests.recv()).await;
    }
    let _ = fs::remove_file(pid_file);
}

fn spawn(process: &Process, log: &Arc<File>, pid_file: &Path) -> io::Result<Child> {
    let mut child = process.command().stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true).spawn()?;
    fs::write(pid_file, format!("{}\n", child.id().unwrap_or_default()))?;
    let label = process.echo.then_some(process.name.clone());
    tokio::spawn(copy_lines(child.stdout.take(), log.clone(), label.clone()));
    tokio::spawn(copy_lines(child.stderr.take(), log.clone(), label));
    Ok(child)
}

/// With a label, the lines go to the terminal as well as the log.
async fn copy_lines(output: Option<impl AsyncRead + Unpin>, log: Arc<File>, label: Option<String>) {
    let Some(mut lines) = output.map(|output| BufReader::new(output).split(b'\n')) else { return };
    while let Ok(Some(line)) = lines.next_segment().await {
        let line = String::from_utf8_lossy(&line);
        let _ = (&*log).write_all(format!("{line}\n").as_bytes());
        if let Some(label) = &label {
            let _ = writeln!(io::stderr(), "{label:>10} | {line}");
        }
    }
}

async fn stop_child(mut child: Child, signal: Signal) {
    if let Some(pid) = child.id() {
        let _ = kill(Pid::from_raw(pid.cast_signed()), signal);
    }
    if tokio::time::timeout(GRACE, child.wait()).await.is_err() {
        let _ = child.kill().await;
    }
}

fn describe(status: io::Result<std::process::ExitStatus>) -> String {
    status.map_or_else(|error| error.to_string(), |status| status.to_string())
}
