//! The outside dictionary. It is read when it is first needed, since many installations never need it.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use clap::Args;
use fallweise_german::grading::normalise;
use fallweise_lookup::beyond;
use fallweise_lookup::ding::Ding;
use fallweise_proto::analyzer::v1::Meaning;
use fallweise_runtime::{Failure, Result};

use super::wire;

#[derive(Args)]
pub struct OutsideConfig {
    /// The German-English word list of the Ding dictionary
    #[arg(long, env = "FALLWEISE_TRANSLATIONS", default_value = "/usr/share/trans/de-en")]
    translations: PathBuf,
}

#[derive(Clone)]
pub struct Outside {
    path: PathBuf,
    ding: Arc<OnceLock<Ding>>,
}

impl Outside {
    pub fn new(config: OutsideConfig) -> Self {
        Self { path: config.translations, ding: Arc::default() }
    }

    /// Without the file, only base forms and compounds of the lexicon's words get a meaning.
    pub async fn meanings(&self, word: &str) -> Result<Vec<Meaning>> {
        let outside = self.clone();
        let word = normalise(word);
        let found =
            tokio::task::spawn_blocking(move || beyond::explain(&word, outside.ding.get_or_init(|| outside.read())));
        Ok(found.await.map_err(Failure::internal)?.into_iter().map(wire::meaning).collect())
    }

    fn read(&self) -> Ding {
        let text = std::fs::read_to_string(&self.path).inspect_err(|error| {
            tracing::warn!(%error, path = %self.path.display(), "fewer words get a meaning; install trans-de-en");
        });
        Ding::parse(&text.unwrap_or_default())
    }
}
