//! The files that the proofreader needs beside the program: the base model, and a spelling dictionary.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::Args;
use fallweise_proofreading::speller::Speller;
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

const REPOSITORY: &str = "deepset/gbert-base";
/// For the connection and for each read, not for the whole download.
const NETWORK_TIMEOUT: Duration = Duration::from_secs(120);

pub struct ModelFile {
    pub name: &'static str,
    sha256: &'static str,
}

pub const WEIGHTS: ModelFile =
    ModelFile { name: "model.safetensors", sha256: "1c3d31aa6461261d8714a4ba57033437dba5afce502be1faaa068368132461fe" };
pub const VOCABULARY: ModelFile =
    ModelFile { name: "vocab.txt", sha256: "bf186f7fb9cb667d811c08b45ce64d1e8e262277bb053f05d1aef3e9f13039a3" };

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
            let path = folder.join(file.name);
            if path.exists() {
                file.check(&path)?;
            } else {
                ensure!(self.model_hub != "none", "{} is missing", path.display());
                self.download(&file, folder)
                    .with_context(|| format!("cannot download {} of {REPOSITORY}", file.name))?;
            }
        }
        Ok(folder)
    }

    /// The file gets its name only once it is whole and right, so a broken download leaves nothing behind.
    fn download(&self, file: &ModelFile, folder: &Path) -> anyhow::Result<()> {
        fs::create_dir_all(folder)?;
        let url = format!("{}/{REPOSITORY}/resolve/main/{}", self.model_hub.trim_end_matches('/'), file.name);
        let client = reqwest::blocking::Client::builder().timeout(NETWORK_TIMEOUT).build()?;
        let mut reply = client.get(url).send()?.error_for_status()?;
        let mut download = NamedTempFile::new_in(folder)?;
        std::io::copy(&mut reply, &mut download)?;
        file.check(download.path())?;
        download.persist(folder.join(file.name))?;
        Ok(())
    }
}

impl ModelFile {
    fn check(&self, path: &Path) -> anyhow::Result<()> {
        let mut reader = BufReader::new(File::open(path)?);
        let mut hash = Sha256::new();
        while let bytes @ [_, ..] = reader.fill_buf()? {
            hash.update(bytes);
            let count = bytes.len();
            reader.consume(count);
        }
        let is_right = hex::encode(hash.finalize()) == self.sha256;
        ensure!(is_right, "{} is not {} of {REPOSITORY}: its checksum differs", path.display(), self.name);
        Ok(())
    }
}
