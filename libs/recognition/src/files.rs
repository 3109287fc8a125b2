//! The sizes of Whisper, and their files.

use std::path::PathBuf;

use anyhow::Context;
use clap::ValueEnum;
use fallweise_neural::hub::ModelFile;

pub(crate) const WEIGHTS: &str = "model.safetensors";
pub(crate) const VOCABULARY: &str = "vocab.json";
/// All sizes share it.
const VOCABULARY_SHA256: &str = "8f680bba319e01a653d2e8a5dbc17a9157179e0576e6ce74ce0c06356c6e24f9";

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Size {
    Tiny,
    Base,
    #[default]
    Small,
}

impl Size {
    fn weights(self) -> ModelFile {
        let (repository, sha256) = match self {
            Self::Tiny => ("openai/whisper-tiny", "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395"),
            Self::Base => ("openai/whisper-base", "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b"),
            Self::Small => ("openai/whisper-small", "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b"),
        };
        ModelFile { repository, name: WEIGHTS, sha256 }
    }
}

#[derive(Clone)]
pub struct RecogniserFiles {
    pub size: Size,
    /// The model has a folder in it, such as `whisper-small`.
    pub model_dir: PathBuf,
    pub model_hub: String,
}

impl RecogniserFiles {
    /// Downloads what is missing, checks every file, and returns their folder. It blocks meanwhile.
    pub fn fetch(&self, on_progress: impl FnMut(u32)) -> anyhow::Result<PathBuf> {
        let weights = self.size.weights();
        let (_, name) = weights.repository.split_once('/').context("a repository has an owner")?;
        let folder = self.model_dir.join(name);
        let vocabulary = ModelFile { name: VOCABULARY, sha256: VOCABULARY_SHA256, ..weights };
        vocabulary.fetch(&self.model_hub, &folder, drop)?;
        weights.fetch(&self.model_hub, &folder, on_progress)?;
        Ok(folder)
    }
}
