//! Whisper, with weights of eight bits.

mod decoder;
mod encoder;
mod layers;
mod tokens;

use std::fs::{self, File};
use std::path::Path;

use fallweise_neural::tensors::TensorFile;

use self::decoder::Decoder;
use self::encoder::Encoder;
use self::tokens::{END, GERMAN, NO_SPEECH, NO_TIMESTAMPS, START, TRANSCRIBE, Vocabulary};
use crate::audio::SAMPLE_RATE;
use crate::files;
use crate::spectrum::{HOP, log_mel};
use crate::transcript::Guess;

/// The 30 seconds that the model was trained on.
const ALL_FRAMES: usize = 3000;
/// A sentence is padded to ten seconds only, which takes a quarter of the time. The model then loops a little more often.
const MIN_FRAMES: usize = 1000;
const SILENT_FRAMES: usize = 300;
/// Nobody speaks faster, so a longer text has got caught in a loop.
const MAX_TOKENS_A_SECOND: usize = 10;
const SPARE_TOKENS: usize = 10;

pub struct Whisper {
    encoder: Encoder,
    decoder: Decoder,
    vocabulary: Vocabulary,
}

impl Whisper {
    pub fn load(folder: &Path) -> anyhow::Result<Self> {
        let mut file = TensorFile::open(File::open(folder.join(files::WEIGHTS))?)?;
        Ok(Self {
            encoder: Encoder::load(&mut file)?,
            decoder: Decoder::load(&mut file)?,
            vocabulary: Vocabulary::parse(&fs::read_to_string(folder.join(files::VOCABULARY))?)?,
        })
    }

    pub fn transcribe(&self, samples: &[f32]) -> Guess {
        let frames = (samples.len() / HOP + SILENT_FRAMES).clamp(MIN_FRAMES, ALL_FRAMES);
        let quick = self.guess(samples, frames);
        if quick.has_ended || frames == ALL_FRAMES { quick } else { self.guess(samples, ALL_FRAMES) }
    }

    /// Always takes the likeliest token.
    fn guess(&self, samples: &[f32], frames: usize) -> Guess {
        let sound = self.encoder.encode(log_mel(samples, frames));
        let mut decoding = self.decoder.start(&sound);
        let no_speech = decoding.push(START)[NO_SPEECH].exp();
        decoding.push(GERMAN);
        decoding.push(TRANSCRIBE);
        let max_tokens = SPARE_TOKENS + MAX_TOKENS_A_SECOND * samples.len().min(ALL_FRAMES * HOP) / SAMPLE_RATE;
        let mut tokens = Vec::new();
        let mut sum = 0.0;
        let mut last = NO_TIMESTAMPS;
        while last != END && tokens.len() < max_tokens {
            let next = decoding.push(last);
            last = (0..=END).max_by(|one, other| next[*one].total_cmp(&next[*other])).unwrap_or(END);
            sum += next[last];
            tokens.push(last);
        }
        let confidence = sum / tokens.len() as f32;
        let has_ended = tokens.pop_if(|token| *token == END).is_some();
        Guess { text: self.vocabulary.text(&tokens), no_speech, confidence, has_ended }
    }
}
