//! Hearing German. A recording is decoded ([`audio`]), searched for speech ([`activity`]), and written down passage by
//! passage. The model gets nothing but the sound, so it cannot be led to an expected sentence.

pub mod activity;
pub mod audio;
pub mod files;
mod spectrum;
mod transcript;
mod whisper;

use std::path::Path;

use crate::whisper::Whisper;

pub struct Recogniser {
    model: Whisper,
}

impl Recogniser {
    /// The folder must have passed [`files::RecogniserFiles::fetch`].
    pub fn load(folder: &Path) -> anyhow::Result<Self> {
        Ok(Self { model: Whisper::load(folder)? })
    }

    /// The words in one of [`activity::Activity::passages`]. `None` if it holds only noise.
    pub fn hear(&self, samples: &[f32]) -> Option<String> {
        transcript::trusted(&self.model.transcribe(samples))
    }
}
