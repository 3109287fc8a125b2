//! Fetches and loads the model in the background, so that the service answers from its start.

use std::sync::Arc;
use std::time::Duration;

use fallweise_encoder::Encoder;
use fallweise_encoder::files::ModelFiles;
use tokio::sync::watch;

const FIRST_RETRY: Duration = Duration::from_secs(30);
const LONGEST_RETRY: Duration = Duration::from_hours(1);

#[derive(Clone)]
pub enum ModelState {
    Loading,
    Missing,
    Ready(Arc<Encoder>),
}

/// After a failure it tries again, since a hub may be down or a folder not yet filled.
pub fn start(files: ModelFiles) -> watch::Receiver<ModelState> {
    let (state, watcher) = watch::channel(ModelState::Loading);
    // Not a blocking task, for which a shutdown would wait.
    std::thread::spawn(move || {
        let mut pause = FIRST_RETRY;
        loop {
            match files.fetch().and_then(Encoder::load) {
                Ok(encoder) => {
                    state.send_replace(ModelState::Ready(Arc::new(encoder)));
                    return tracing::info!("the proofreader's model is ready");
                }
                Err(error) => tracing::warn!("only the rules proofread: {error:#}"),
            }
            state.send_replace(ModelState::Missing);
            std::thread::sleep(pause);
            pause = LONGEST_RETRY.min(pause * 2);
        }
    });
    watcher
}

pub fn never() -> watch::Receiver<ModelState> {
    watch::channel(ModelState::Missing).1
}
