//! Fetches and loads the model when it is first wanted, since it is large and many installations never use it.

use std::sync::Arc;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Args, ValueEnum};
use fallweise_encoder::files::ModelFiles;
use fallweise_recognition::Recogniser;
use fallweise_recognition::files::{RecogniserFiles, Size};
use tokio::sync::watch;

#[derive(Args)]
pub struct RecognitionConfig {
    /// The size of Whisper, or `none` to switch speech recognition off
    #[arg(long, env = "FALLWEISE_RECOGNISER", default_value = "small", value_parser = sizes_or_none())]
    recogniser: String,
}

fn sizes_or_none() -> PossibleValuesParser {
    let sizes = Size::value_variants().iter().filter_map(Size::to_possible_value);
    PossibleValuesParser::new(sizes.chain([PossibleValue::new("none")]))
}

impl RecognitionConfig {
    /// `None` if it is switched off, or there is no folder for models.
    pub fn files(&self, models: &ModelFiles) -> Option<RecogniserFiles> {
        let size = Size::from_str(&self.recogniser, false).ok()?;
        Some(RecogniserFiles { size, model_dir: models.model_dir.clone()?, model_hub: models.model_hub.clone() })
    }
}

#[derive(Clone)]
pub enum ModelState {
    /// It was never wanted, or the last try failed.
    Missing,
    Downloading {
        percent: u32,
    },
    Loading,
    Ready(Arc<Recogniser>),
}

#[derive(Clone)]
pub struct Loader {
    files: RecogniserFiles,
    state: watch::Sender<ModelState>,
}

impl Loader {
    pub fn new(files: RecogniserFiles) -> Self {
        Self { files, state: watch::Sender::new(ModelState::Missing) }
    }

    /// Begins to load the model if it is missing. The loading outlasts a caller who gives up.
    pub fn request(&self) -> watch::Receiver<ModelState> {
        let is_first = self.state.send_if_modified(|state| {
            let is_missing = matches!(state, ModelState::Missing);
            if is_missing {
                *state = ModelState::Loading;
            }
            is_missing
        });
        if is_first {
            let loader = self.clone();
            // Not a blocking task, for which a shutdown would wait.
            std::thread::spawn(move || loader.state.send_replace(loader.load()));
        }
        self.state.subscribe()
    }

    fn load(&self) -> ModelState {
        let fetched = self.files.fetch(|percent| drop(self.state.send_replace(ModelState::Downloading { percent })));
        self.state.send_replace(ModelState::Loading);
        match fetched.and_then(|folder| Recogniser::load(&folder)) {
            Ok(recogniser) => {
                tracing::info!("the recogniser's model is ready");
                ModelState::Ready(Arc::new(recogniser))
            }
            Err(error) => {
                tracing::warn!("speech cannot be recognised: {error:#}");
                ModelState::Missing
            }
        }
    }
}
