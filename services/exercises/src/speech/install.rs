//! Installs Piper and a voice. Piper is under the GPL, so it is fetched here and only ever run as a subprocess.

use std::path::PathBuf;

use anyhow::ensure;
use tokio::process::Command;
use tokio::sync::Mutex;

const PIPER: &str = "piper-tts==1.8.0";

/// All voices share one Piper.
static INSTALLING: Mutex<()> = Mutex::const_new(());

pub struct Installation {
    pub folder: PathBuf,
    pub voice: String,
}

impl Installation {
    pub fn python(&self) -> PathBuf {
        self.folder.join("venv/bin/python")
    }

    pub fn model(&self) -> PathBuf {
        self.folder.join(format!("{}.onnx", self.voice))
    }

    pub async fn ensure_piper(&self) -> anyhow::Result<()> {
        let _turn = INSTALLING.lock().await;
        tokio::fs::create_dir_all(&self.folder).await?;
        let mut create_venv = Command::new("python3");
        create_venv.args(["-m", "venv", "--clear"]).arg(self.folder.join("venv"));
        self.run_once("venv", &mut create_venv).await?;
        let mut install_piper = self.python_module(&["pip", "install", "--quiet", PIPER]);
        self.run_once(PIPER, &mut install_piper).await
    }

    pub async fn download_voice(&self) -> anyhow::Result<()> {
        let mut download =
            self.python_module(&["piper.download_voices", &self.voice, "--force-redownload", "--download-dir"]);
        run(&self.voice, download.arg(&self.folder)).await
    }

    fn python_module(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(self.python());
        command.arg("-m").args(arguments);
        command
    }

    /// A finished step leaves a marker file. One that was interrupted leaves none, and so runs again.
    async fn run_once(&self, step: &str, command: &mut Command) -> anyhow::Result<()> {
        let marker = self.folder.join(format!("{step}.done"));
        if !marker.exists() {
            run(step, command).await?;
            tokio::fs::write(marker, "").await?;
        }
        Ok(())
    }
}

async fn run(step: &str, command: &mut Command) -> anyhow::Result<()> {
    let output = command.kill_on_drop(true).output().await?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    let last_line = stderr.lines().next_back().unwrap_or_default();
    ensure!(output.status.success(), "installing {step}: {last_line}");
    Ok(())
}
