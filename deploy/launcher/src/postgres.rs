//! A private PostgreSQL server in the data folder.

use std::fs::{self, File};
use std::ops::Range;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::{MetadataExt, chown, lchown};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use nix::sys::signal::Signal;
use nix::unistd::{Uid, User, dup};
use tempfile::NamedTempFile;
use walkdir::WalkDir;

use crate::supervisor::Process;

pub const SUPERUSER: &str = "fallweise";
const MAJOR_VERSIONS: Range<u32> = 13..30;
/// Where Debian, Red Hat and Homebrew install a version. Its number and `/bin` follow.
const INSTALL_PREFIXES: [&str; 4] =
    ["/usr/lib/postgresql/", "/usr/pgsql-", "/opt/homebrew/opt/postgresql@", "/usr/local/opt/postgresql@"];

pub struct Cluster {
    programs: PathBuf,
    /// The data folder as the server reaches it.
    folder: PathBuf,
    user: Option<User>,
    _folder_handle: Option<OwnedFd>,
}

impl Cluster {
    pub async fn prepare(folder: &Path, password: &str) -> anyhow::Result<Self> {
        let version = fs::read_to_string(folder.join("PG_VERSION")).ok();
        let mut cluster = Self {
            programs: find_programs(version.as_deref())?,
            folder: folder.to_owned(),
            user: None,
            _folder_handle: None,
        };
        if Uid::effective().is_root() {
            cluster.hand_to_ordinary_user()?;
        }
        if version.is_none() {
            cluster.initialise(password).await?;
        }
        Ok(cluster)
    }

    /// PostgreSQL refuses to run as root, and another user may be unable to walk to the folder (under /root, say).
    /// So it inherits an open handle to the folder, and goes through that.
    fn hand_to_ordinary_user(&mut self) -> anyhow::Result<()> {
        let user = ["postgres", "nobody"].into_iter().find_map(|name| User::from_name(name).ok()?);
        let user = user.context("PostgreSQL needs a user named postgres or nobody")?;
        if fs::metadata(&self.folder)?.uid() != user.uid.as_raw() {
            for entry in WalkDir::new(&self.folder) {
                lchown(entry?.path(), Some(user.uid.as_raw()), Some(user.gid.as_raw()))?;
            }
        }
        if cfg!(target_os = "linux") {
            let handle = dup(File::open(&self.folder)?)?;
            self.folder = format!("/proc/self/fd/{}", handle.as_raw_fd()).into();
            self._folder_handle = Some(handle);
        }
        self.user = Some(user);
        Ok(())
    }

    async fn initialise(&self, password: &str) -> anyhow::Result<()> {
        let password_file = NamedTempFile::new_in("/tmp")?;
        fs::write(&password_file, password)?;
        chown(&password_file, self.user.as_ref().map(|user| user.uid.as_raw()), None)?;
        let mut command = self.program("initdb").command();
        command.args(["--username", SUPERUSER, "--auth=scram-sha-256", "--encoding=UTF8", "--locale=C", "--pwfile"]);
        let output = command.arg(password_file.path()).output().await?;
        ensure!(output.status.success(), "initdb failed:\n{}", String::from_utf8_lossy(&output.stderr));
        Ok(())
    }

    pub fn server(&self, port: u16) -> Process {
        let mut server = self.program("postgres");
        for setting in ["listen_addresses=127.0.0.1", &format!("port={port}"), "unix_socket_directories="] {
            server.arguments.extend(["-c".into(), setting.into()]);
        }
        // SIGTERM would wait for every client to leave.
        Process { stop_signal: Signal::SIGINT, ..server }
    }

    fn program(&self, name: &str) -> Process {
        let arguments = vec!["-D".into(), self.folder.clone().into()];
        // On macOS, looking for a locale starts a thread, and PostgreSQL then refuses to run.
        let environment = vec![("LC_ALL".to_owned(), "C".to_owned())];
        Process { arguments, environment, user: self.user.clone(), ..Process::new(name, self.programs.join(name)) }
    }
}

/// The folder of PostgreSQL's programs, which Debian keeps off the PATH.
/// It prefers the version that made the data, and then the newest.
pub fn find_programs(data_version: Option<&str>) -> anyhow::Result<PathBuf> {
    let preferred = data_version.map(|version| version.trim().to_owned());
    let newest_first = MAJOR_VERSIONS.rev().map(|major| major.to_string());
    let versions = preferred.into_iter().chain(newest_first);
    let folders =
        versions.flat_map(|major| INSTALL_PREFIXES.map(|prefix| PathBuf::from(format!("{prefix}{major}/bin"))));
    folders
        .chain(programs_on_path())
        .find(|folder| folder.join("initdb").exists())
        .context("PostgreSQL is not installed")
}

fn programs_on_path() -> Option<PathBuf> {
    let initdb = which::which("initdb").ok()?.canonicalize().ok()?;
    Some(initdb.parent()?.to_owned())
}
