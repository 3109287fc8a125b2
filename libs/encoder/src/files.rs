//! The files that the proofreader needs beside the program: the base model, and a spelling dictionary.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Args;
use fallweise_neural::hub::ModelFile;
use fallweise_proofreading::speller::Speller;

const REPOSITORY: &str = "deepset/gbert-base";

pub const WEIGHTS: ModelFile = ModelFile {
    repository: REPOSITORY,
    name: "model.safetensors",
    sha256: "1c3d31aa6461261d8714a4ba57033437dba5afce502be1faaa068368132461fe",
};
pub const VOCABULARY: ModelFile = ModelFile {
    repository: REPOSITORY,
    name: "vocab.txt",
    sha256: "bf186f7fb9cb667d811c08b45ce64d1e8e262277bb053f05d1aef3e9f13039a3",
};

#[derive(Args, Clone)]
pub struct ModelFiles {
    /// Holds model.safetensors and vocab.txt of deepset/gbert-base, or gets them. Without it, only the rules proofread.
    #[arg(long, env = "FALLWEISE_MODEL_DIR")]
    pub model_dir: Option<PathBuf>,
    /// Where missing files of the model come from, or `none`
    #[arg(long, env = "FALLWEISE_MODEL_HUB", default_value = "https://huggingface.co")]
    pub model_hub: String,
    /// A German Hunspell dictionary in UTF-8, without its endings .aff and .dic
    #[arg(long, env = "FALLWEISE_DICTIONARY", default_value = "/usr/share/hunspell/de_DE")]
    pub dictionary: String,
}

impl ModelFiles {
    pub fn read_speller(&self) -> anyhow::Result<Speller> {
        let read = |ending: &str| {
            let path = format!("{}.{ending}", self.dictionary);
            fs::read_to_string(&path)
                .with_context(|| format!("cannot read the dictionary {path}; install hunspell-de-de"))
        };
        Speller::new(&read("aff")?, &read("dic")?)
    }

    /// Downloads what is missing, checks every file, and returns their folder. It blocks meanwhile.
    pub fn fetch(&self) -> anyhow::Result<&Path> {
        let folder = self.model_dir.as_deref().context("FALLWEISE_MODEL_DIR is not set")?;
        for file in [VOCABULARY, WEIGHTS] {
            file.fetch(&self.model_hub, folder, drop)?;
        }
        Ok(folder)
    }
}
