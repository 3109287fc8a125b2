//! The programs that speak and encode. Text reaches them on stdin, never in a command line.

use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, ensure};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStderr, ChildStdin, Command};

use super::install::Installation;

/// For one run of espeak-ng or lame.
const TIMEOUT: Duration = Duration::from_secs(5);

/// Kept running, since loading a voice takes seconds.
pub struct Piper {
    input: ChildStdin,
    log: Lines<BufReader<ChildStderr>>,
    _process: Child,
    _output_folder: TempDir,
}

impl Piper {
    pub fn start(installation: &Installation) -> anyhow::Result<Self> {
        let output_folder = tempfile::tempdir()?;
        let mut command = Command::new(installation.python());
        command
            .args(["-m", "piper", "--model"])
            .arg(installation.model())
            .arg("--output-dir")
            .arg(output_folder.path());
        command.env("PYTHONUTF8", "1").stdin(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
        let mut process = command.spawn()?;
        let input = process.stdin.take().context("Piper has no pipes")?;
        let stderr = process.stderr.take().context("Piper has no pipes")?;
        Ok(Self { input, log: BufReader::new(stderr).lines(), _process: process, _output_folder: output_folder })
    }

    /// Returns WAV audio. Piper writes a file for each line that it reads, and logs the path.
    pub async fn speak(&mut self, text: &str) -> anyhow::Result<Vec<u8>> {
        self.input.write_all(format!("{}\n", one_line(text)).as_bytes()).await?;
        loop {
            let line = self.log.next_line().await?.context("Piper has stopped")?;
            if let Some(path) = line.strip_prefix("INFO:__main__:Wrote ") {
                let wav = tokio::fs::read(path).await?;
                tokio::fs::remove_file(path).await?;
                return Ok(wav);
            }
        }
    }
}

/// Both engines read `[[…]]` as phonemes, and Piper skips an empty line.
fn one_line(text: &str) -> String {
    let words: Vec<&str> = text
        .split(|letter: char| letter.is_whitespace() || letter.is_control() || "[]<>".contains(letter))
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() { ".".to_owned() } else { words.join(" ") }
}

pub async fn espeak(text: &str, variant: Option<&str>) -> anyhow::Result<Vec<u8>> {
    let voice = with_variant("de", variant);
    pipe_through("espeak-ng", &["-v", &voice, "-s", "140", "-b", "1", "--stdin", "--stdout"], one_line(text).as_bytes())
        .await
}

/// As espeak-ng writes it: `de+f2`.
pub fn with_variant(name: &str, variant: Option<&str>) -> String {
    variant.map_or_else(|| name.to_owned(), |variant| format!("{name}+{variant}"))
}

pub async fn mp3(wav: &[u8]) -> anyhow::Result<Vec<u8>> {
    pipe_through("lame", &["--quiet", "-m", "m", "-b", "32", "-", "-"], wav).await
}

/// Runs the program with `input` on its stdin, and returns its stdout.
async fn pipe_through(program: &str, arguments: &[&str], input: &[u8]) -> anyhow::Result<Vec<u8>> {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).kill_on_drop(true);
    let mut process = command.spawn().with_context(|| format!("{program} is not installed"))?;
    let mut stdin = process.stdin.take().context("no pipe")?;
    // Writing and reading run together, or a full pipe would block both sides.
    let write_input = async move { stdin.write_all(input).await };
    let run = async { tokio::try_join!(write_input, process.wait_with_output()) };
    let ((), output) = tokio::time::timeout(TIMEOUT, run).await??;
    ensure!(output.status.success() && !output.stdout.is_empty(), "{program} failed");
    Ok(output.stdout)
}
