//! The queue for synthesis, and the choice between the natural voice and its fallback.

use std::path::PathBuf;
use std::time::Duration;

use bytes::Bytes;
use clap::Args;
use fallweise_runtime::{Failure, Result};
use tokio::sync::{mpsc, oneshot, watch};

use super::engines::{self, Piper};
use super::install::Installation;

pub const FALLBACK_VOICE: &str = "espeak-ng";
pub(super) const NO_VOICE: &str = "none";
const QUEUE_LENGTH: usize = 32;
/// In waiting jobs.
const BUSY_FROM: usize = 4;
/// Keeps a call inside its deadline, with time left for the fallback.
const PIPER_TIMEOUT: Duration = Duration::from_secs(7);
const FIRST_RETRY_PAUSE: Duration = Duration::from_secs(30);
const MAX_RETRY_PAUSE: Duration = Duration::from_secs(6 * 3600);

#[derive(Args, Clone)]
pub struct SpeechConfig {
    /// A voice of rhasspy/piper-voices, or `none` for espeak-ng alone
    #[arg(long, env = "FALLWEISE_VOICE", default_value = "de_DE-thorsten-medium")]
    pub voice: String,
    /// Where Piper and its voice are installed
    #[arg(long, env = "FALLWEISE_SPEECH_DIR")]
    pub speech_dir: PathBuf,
}

pub struct Spoken {
    pub voice: String,
    pub mp3: Bytes,
}

struct Job {
    text: String,
    reply: oneshot::Sender<anyhow::Result<Spoken>>,
}

pub struct Speaker {
    queue: mpsc::Sender<Job>,
    voice: watch::Receiver<String>,
    configured_voice: String,
}

impl Speaker {
    pub fn start(config: SpeechConfig) -> Self {
        Self::with_variant(config, None)
    }

    /// `variant` is that of espeak-ng.
    pub(super) fn with_variant(config: SpeechConfig, variant: Option<&'static str>) -> Self {
        let (queue, jobs) = mpsc::channel(QUEUE_LENGTH);
        let (current_voice, voice) = watch::channel(engines::with_variant(FALLBACK_VOICE, variant));
        let configured_voice = config.voice.clone();
        tokio::spawn(work(config, variant, jobs, current_voice));
        Self { queue, voice, configured_voice }
    }

    pub fn voice(&self) -> String {
        self.voice.borrow().clone()
    }

    /// The voices whose stored clips will do, the better first. Another replica may have a voice that this one still lacks.
    pub fn stored_voices(&self) -> Vec<String> {
        let mut voices = vec![self.configured_voice.clone(), self.voice()];
        voices.retain(|voice| voice != NO_VOICE);
        voices.dedup();
        voices
    }

    pub fn is_busy(&self) -> bool {
        QUEUE_LENGTH - self.queue.capacity() >= BUSY_FROM
    }

    pub async fn speak(&self, text: String) -> Result<Spoken> {
        let (reply, spoken) = oneshot::channel();
        self.queue.try_send(Job { text, reply }).map_err(|_| Failure::unavailable("the queue for speech is full"))?;
        let outcome = spoken.await.map_err(Failure::unavailable)?;
        outcome.map_err(|error| Failure::unavailable(format!("{error:#}")))
    }
}

/// Takes the jobs one by one. espeak-ng speaks while Piper starts, and again after Piper has failed.
async fn work(
    config: SpeechConfig,
    variant: Option<&str>,
    mut jobs: mpsc::Receiver<Job>,
    current_voice: watch::Sender<String>,
) {
    let installation = Installation { folder: config.speech_dir, voice: config.voice };
    let mut piper: Option<Piper> = None;
    let mut starting = Box::pin(start_piper(&installation));
    loop {
        let Job { text, reply } = tokio::select! {
            started = &mut starting, if piper.is_none() => {
                current_voice.send_replace(installation.voice.clone());
                piper = Some(started);
                continue;
            }
            job = jobs.recv() => match job {
                Some(job) => job,
                None => return,
            },
        };
        // The caller's deadline has passed.
        if reply.is_closed() {
            continue;
        }
        let mut wav = None;
        if let Some(running) = &mut piper {
            wav = speak_in_time(running, &text).await.inspect_err(|error| tracing::warn!(%error, "Piper failed")).ok();
            if wav.is_none() {
                current_voice.send_replace(engines::with_variant(FALLBACK_VOICE, variant));
                piper = None;
                starting = Box::pin(start_piper(&installation));
            }
        }
        let voice = current_voice.borrow().clone();
        let spoken = encode(wav, &text, variant).await.map(|mp3| Spoken { voice, mp3 });
        // The caller may have given up meanwhile.
        let _ = reply.send(spoken);
    }
}

async fn speak_in_time(piper: &mut Piper, text: &str) -> anyhow::Result<Vec<u8>> {
    tokio::time::timeout(PIPER_TIMEOUT, piper.speak(text)).await?
}

/// Piper's audio as MP3. Without any, espeak-ng speaks the text.
async fn encode(wav: Option<Vec<u8>>, text: &str, variant: Option<&str>) -> anyhow::Result<Bytes> {
    let wav = match wav {
        Some(wav) => wav,
        None => engines::espeak(text, variant).await?,
    };
    Ok(engines::mp3(&wav).await?.into())
}

/// Returns once Piper has spoken a first word, however long that takes.
async fn start_piper(installation: &Installation) -> Piper {
    if installation.voice == NO_VOICE {
        return std::future::pending().await;
    }
    let mut pause = FIRST_RETRY_PAUSE;
    loop {
        match install_and_start(installation).await {
            Ok(piper) => return piper,
            Err(error) => {
                tracing::warn!(voice = installation.voice, error = format!("{error:#}"), "espeak-ng speaks meanwhile")
            }
        }
        tokio::time::sleep(pause).await;
        pause = MAX_RETRY_PAUSE.min(pause * 4);
    }
}

/// Piper's downloader does not notice a file that was cut short, so only a voice that speaks counts as installed.
async fn install_and_start(installation: &Installation) -> anyhow::Result<Piper> {
    installation.ensure_piper().await?;
    if let Ok(piper) = start_and_test(installation).await {
        return Ok(piper);
    }
    installation.download_voice().await?;
    start_and_test(installation).await
}

async fn start_and_test(installation: &Installation) -> anyhow::Result<Piper> {
    let mut piper = Piper::start(installation)?;
    piper.speak("Hallo.").await?;
    Ok(piper)
}
