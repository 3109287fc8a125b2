//! Shares the model among the calls, and lets the rules read what it does not get to.

use std::sync::Arc;
use std::time::Duration;

use fallweise_encoder::Encoder;
use fallweise_encoder::files::ModelFiles;
use fallweise_proofreading::finding::Finding;
use fallweise_proofreading::speller::Speller;
use fallweise_proofreading::{Proofreader, Sentence};
use fallweise_proto::analyzer::v1::{Limitation, LimitationReason};
use fallweise_runtime::{Failure, Result};
use tokio::sync::{Semaphore, watch};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, timeout_at};

use super::loading::{self, ModelState};

/// The texts that may wait for the model. One more gets the rules at once.
const QUEUE_LENGTH: usize = 16;
/// Leaves room for the rules within a call's ten seconds.
const TIME_FOR_MODEL: Duration = Duration::from_secs(7);
const MAX_CHARACTERS_FOR_MODEL: u32 = 6_000;
/// Texts take turns in parts of about this size, so that a long one holds up no short one.
const CHARACTERS_AT_ONCE: u32 = 600;

pub struct Engine {
    speller: Option<Arc<Speller>>,
    model: watch::Receiver<ModelState>,
    queue: Semaphore,
    /// The model uses every core, so one part runs at a time.
    turn: Arc<Semaphore>,
}

#[derive(Default)]
pub struct Checked {
    pub findings: Vec<Finding>,
    pub limitation: Option<Limitation>,
}

impl Engine {
    pub fn start(files: ModelFiles) -> Self {
        let speller = files.read_speller().inspect_err(|error| tracing::warn!("spelling is not checked: {error:#}"));
        let can_have_model = speller.is_ok() && files.model_dir.is_some();
        Self {
            speller: speller.ok().map(Arc::new),
            model: if can_have_model { loading::start(files) } else { loading::never() },
            queue: Semaphore::new(QUEUE_LENGTH),
            turn: Arc::new(Semaphore::new(1)),
        }
    }

    pub async fn check(&self, sentences: &[Sentence]) -> Result<Checked> {
        let mut checked = Checked::default();
        let mut unread = sentences;
        let stopped = self.read_with_model(&mut unread, &mut checked.findings).await.err();
        if let (Some(reason), Some(first)) = (stopped, unread.first()) {
            let without_spelling = self.speller.is_none();
            checked.limitation =
                Some(Limitation { reason: reason.into(), start: first.span().start, without_spelling });
            checked.findings.extend(self.read_with_rules(unread.to_vec()).await?);
        }
        Ok(checked)
    }

    /// Takes what it has read off the start of `unread`.
    async fn read_with_model(
        &self,
        unread: &mut &[Sentence],
        findings: &mut Vec<Finding>,
    ) -> Result<(), LimitationReason> {
        let state = self.model.borrow().clone();
        let (encoder, speller) = match (state, &self.speller) {
            (ModelState::Ready(encoder), Some(speller)) => (encoder, speller),
            (ModelState::Loading, _) => return Err(LimitationReason::ModelLoading),
            _ => return Err(LimitationReason::ModelMissing),
        };
        let _place = self.queue.try_acquire().map_err(|_| LimitationReason::Busy)?;
        let deadline = Instant::now() + TIME_FOR_MODEL;
        let start = unread.first().map_or(0, |first| first.span().start);
        while let Some(next) = unread.first().map(Sentence::span) {
            if next.start - start >= MAX_CHARACTERS_FOR_MODEL {
                return Err(LimitationReason::TooLong);
            }
            let count = unread.partition_point(|sentence| sentence.span().start - next.start < CHARACTERS_AT_ONCE);
            let part = self.read_part(unread[..count].to_vec(), encoder.clone(), speller.clone());
            findings.extend(timeout_at(deadline, part).await.map_err(|_| LimitationReason::Busy)??);
            *unread = &unread[count..];
        }
        Ok(())
    }

    async fn read_part(
        &self,
        part: Vec<Sentence>,
        encoder: Arc<Encoder>,
        speller: Arc<Speller>,
    ) -> Result<Vec<Finding>, LimitationReason> {
        let turn = self.turn.clone().acquire_owned().await;
        let reading = spawn_blocking(move || {
            // Held until the work ends, even if its caller has given up.
            let _turn = turn;
            Proofreader::WithModel { speller: &speller, model: &*encoder }.check_sentences(&part)
        });
        reading.await.map_err(|error| {
            tracing::error!(panicked = error.is_panic(), "the model has failed on a text");
            LimitationReason::ModelMissing
        })
    }

    async fn read_with_rules(&self, sentences: Vec<Sentence>) -> Result<Vec<Finding>> {
        let speller = self.speller.clone();
        let reading =
            spawn_blocking(move || Proofreader::RulesOnly { speller: speller.as_deref() }.check_sentences(&sentences));
        reading.await.map_err(Failure::internal)
    }
}
