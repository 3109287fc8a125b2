//! The data folder, which one launcher holds at a time.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::Write;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use tempfile::NamedTempFile;

use crate::settings::Settings;

pub const SETTINGS_FILE: &str = "run/settings.json";
const LOCK_FILE: &str = "run/lock";

pub struct DataFolder {
    pub path: PathBuf,
    _lock: File,
}

impl DataFolder {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        for name in ["run", "logs", "mail", "postgres"] {
            create_private_folder(&path.join(name))
                .with_context(|| format!("cannot use {} as the data folder", path.display()))?;
        }
        let lock = File::create(path.join(LOCK_FILE))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("Fallweise is already running on {}", path.display()),
            other => other?,
        }
        Ok(Self { path: fs::canonicalize(path)?, _lock: lock })
    }

    pub fn pid_file(&self, name: &str) -> PathBuf {
        self.path.join(format!("run/{name}.pid"))
    }

    pub fn log_file(&self, name: &str) -> PathBuf {
        self.path.join(format!("logs/{name}.log"))
    }
}

pub fn create_private_folder(path: &Path) -> std::io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

/// Goes through a temporary file, which only its owner can read and which is renamed once it is complete.
pub fn write_private(path: &Path, content: &[u8]) -> anyhow::Result<()> {
    let mut file = NamedTempFile::new_in(path.parent().context("the file has no folder")?)?;
    file.write_all(content)?;
    file.as_file().sync_all()?;
    Ok(file.persist(path).map(drop)?)
}

/// The settings of the installation that is running on this folder, if one is.
pub fn running_settings(folder: &Path) -> anyhow::Result<Option<Settings>> {
    let is_locked =
        File::open(folder.join(LOCK_FILE)).is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
    if !is_locked {
        return Ok(None);
    }
    let json = fs::read(folder.join(SETTINGS_FILE)).context("Fallweise is still starting")?;
    Ok(Some(serde_json::from_slice(&json)?))
}
