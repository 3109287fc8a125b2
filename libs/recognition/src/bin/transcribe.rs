//! `./fallweise transcribe`: for each recording, one JSON line with its words.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use clap::Parser;
use fallweise_recognition::activity::Activity;
use fallweise_recognition::files::{RecogniserFiles, Size};
use fallweise_recognition::{Recogniser, audio};
use serde_json::json;

const MAX_LENGTH: Duration = Duration::from_mins(30);

#[derive(Parser)]
#[command(name = "fallweise", bin_name = "./fallweise transcribe")]
struct Options {
    /// WAV, Ogg, WebM, MP4 or MP3, of at most 30 minutes each
    #[arg(required_unless_present = "fetch", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The size of Whisper
    #[arg(long, env = "FALLWEISE_RECOGNISER", value_enum, default_value_t)]
    recogniser: Size,
    /// Holds the model's folder, such as whisper-small, or gets it
    #[arg(long, env = "FALLWEISE_MODEL_DIR")]
    model_dir: PathBuf,
    /// Where missing files of the model come from, or `none`
    #[arg(long, env = "FALLWEISE_MODEL_HUB", default_value = "https://huggingface.co")]
    model_hub: String,
    /// Only fetches the model
    #[arg(long, conflicts_with = "files")]
    fetch: bool,
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("fallweise: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> anyhow::Result<()> {
    let Options { files, recogniser: size, model_dir, model_hub, fetch } = Options::parse();
    #[expect(deprecated)]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let model_files = RecogniserFiles { size, model_dir, model_hub };
    if fetch {
        return model_files.fetch(show_progress).map(drop);
    }
    // Loaded late, so that a bad file is refused without waiting for a download.
    let mut loaded = None;
    for path in files {
        let cannot_read = || format!("cannot read {}", path.display());
        let recording = std::fs::read(&path).with_context(cannot_read)?;
        let samples = audio::decode(&recording, MAX_LENGTH).with_context(cannot_read)?;
        let mut heard = Vec::new();
        for passage in Activity::of(&samples).passages() {
            let recogniser = match &mut loaded {
                Some(recogniser) => recogniser,
                None => loaded.insert(Recogniser::load(&model_files.fetch(show_progress)?)?),
            };
            heard.extend(recogniser.hear(&samples[passage]));
        }
        writeln!(std::io::stdout(), "{}", json!({ "text": heard.join(" ") }))?;
    }
    Ok(())
}

fn show_progress(percent: u32) {
    let line_end = if percent == 100 { "\n" } else { "" };
    eprint!("\rDownloading the speech model: {percent}%{line_end}");
}
