//! From the bytes of a recording to samples, through FFmpeg.

use std::io::{self, Seek, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

pub const SAMPLE_RATE: usize = 16_000;

/// FFmpeg's names for WAV, Ogg, WebM, MP4 and MP3. Some of its other formats are playlists, which name further files.
const FORMATS: &str = "wav,ogg,matroska,mov,mp3";
const MAX_CPU_SECONDS: &str = "8";
/// A recorder that is stopped at the limit runs a little over.
const GRACE: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
pub enum AudioError {
    #[error("it is damaged, or is no WAV, Ogg, WebM, MP4 or MP3 recording")]
    Unreadable,
    #[error("it is longer than {} minutes", .0.as_secs() / 60)]
    TooLong(Duration),
    #[error("cannot run ffmpeg: {0}")]
    Decoder(#[from] io::Error),
}

/// One channel at [`SAMPLE_RATE`]. It blocks meanwhile.
pub fn decode(recording: &[u8], max_length: Duration) -> Result<Vec<f32>, AudioError> {
    // An MP4 may have its index at its end, which rules out a pipe. This file has no name, and goes when it is closed.
    let mut input = tempfile::tempfile()?;
    input.write_all(recording)?;
    input.rewind()?;
    let max_seconds = (max_length + GRACE).as_secs() as usize;
    let output = Command::new("ffmpeg")
        .args(["-nostdin", "-v", "quiet", "-timelimit", MAX_CPU_SECONDS, "-threads", "1"])
        .args(["-protocol_whitelist", "file", "-format_whitelist", FORMATS, "-i", "file:/dev/stdin"])
        .args(["-map", "0:a:0", "-t", &(max_seconds + 1).to_string()])
        .args(["-ac", "1", "-ar", &SAMPLE_RATE.to_string(), "-f", "s16le", "pipe:1"])
        .stdin(input)
        .stderr(Stdio::null())
        .output()?;
    let (samples, _) = output.stdout.as_chunks();
    if !output.status.success() || samples.is_empty() {
        return Err(AudioError::Unreadable);
    }
    if samples.len() > max_seconds * SAMPLE_RATE {
        return Err(AudioError::TooLong(max_length));
    }
    Ok(samples.iter().map(|sample| f32::from(i16::from_le_bytes(*sample)) / -f32::from(i16::MIN)).collect())
}
