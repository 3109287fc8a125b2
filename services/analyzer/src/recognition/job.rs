//! One recording, from its samples to its recognition. Dropping its stream cancels it before the next passage.

use std::sync::Arc;
use std::time::Duration;

use async_stream::try_stream;
use fallweise_german::heard::{self, HeardWord};
use fallweise_proofreading::style;
use fallweise_proto::analyzer::v1::recognise_response::Event;
use fallweise_proto::analyzer::v1::{
    Comparison, Delivery, Recognition, RecognitionProgress, RecognitionStage, comparison,
};
use fallweise_proto::common::v1::ErrorReason;
use fallweise_recognition::activity::Activity;
use fallweise_runtime::{Failure, Result};
use futures_util::Stream;

use super::loading::{Loader, ModelState};
use super::queue::Place;

/// Comparing takes time by the product of the lengths, and no sentence is near to a talk.
const MAX_COMPARED_WORDS: usize = 100;

pub struct Job {
    pub place: Place,
    pub loader: Loader,
    pub samples: Vec<f32>,
    pub activity: Activity,
    pub compare_with: Vec<String>,
}

impl Job {
    pub fn events(self) -> impl Stream<Item = Result<Event>> {
        let Self { place, loader, samples, activity, compare_with } = self;
        try_stream! {
            let passages = activity.passages();
            if passages.is_empty() {
                drop(place);
                yield Event::Recognition(Recognition::default());
                return;
            }
            let mut model = loader.request();
            let recogniser = loop {
                let state = model.borrow_and_update().clone();
                match state {
                    ModelState::Ready(recogniser) => break recogniser,
                    ModelState::Downloading { percent } => yield progress(RecognitionStage::DownloadingModel, percent),
                    ModelState::Loading => yield progress(RecognitionStage::LoadingModel, 0),
                    ModelState::Missing => Err(Failure::from(ErrorReason::NotOffered))?,
                }
                model.changed().await.map_err(Failure::internal)?;
            };
            let samples = Arc::new(samples);
            let count = passages.len();
            let mut texts = Vec::new();
            for (index, passage) in passages.into_iter().enumerate() {
                let percent = (100 * index / count) as u32;
                let stage = if place.must_wait() { RecognitionStage::Waiting } else { RecognitionStage::Listening };
                // Sent before the turn is taken, so that a caller who stops reading holds up nobody.
                yield progress(stage, percent);
                let recogniser = recogniser.clone();
                let samples = samples.clone();
                texts.extend(place.turn().await?.run(move || recogniser.hear(&samples[passage])).await?);
            }
            drop(place);
            let comparing = tokio::task::spawn_blocking(move || recognition(texts.join(" "), &activity, &compare_with));
            yield Event::Recognition(comparing.await.map_err(Failure::internal)?);
        }
    }
}

fn progress(stage: RecognitionStage, percent: u32) -> Event {
    Event::Progress(RecognitionProgress { stage: stage.into(), percent })
}

fn recognition(text: String, activity: &Activity, compare_with: &[String]) -> Recognition {
    if text.is_empty() {
        return Recognition::default();
    }
    let milliseconds = |duration: Duration| duration.as_millis() as u32;
    let pauses = activity.pauses();
    let delivery = Delivery {
        length_ms: milliseconds(activity.length()),
        word_count: style::word_count(&text) as u32,
        pause_count: pauses.len() as u32,
        longest_pause_ms: pauses.into_iter().max().map_or(0, milliseconds),
    };
    Recognition { comparisons: comparisons(compare_with, &text), delivery: Some(delivery), text }
}

fn comparisons(sentences: &[String], transcript: &str) -> Vec<Comparison> {
    let beginning = transcript.split(' ').take(MAX_COMPARED_WORDS).collect::<Vec<_>>().join(" ");
    let nearest = heard::nearest(sentences, &beginning);
    let word =
        |HeardWord { text, is_understood, instead }| comparison::Word { text, understood: is_understood, instead };
    let comparison = |(index, sentence): (usize, &String)| Comparison {
        words: heard::words(sentence, &beginning).into_iter().map(word).collect(),
        may_have_been_said: nearest.contains(&index),
        has_other_words: heard::has_other_words(sentence, &beginning),
    };
    sentences.iter().enumerate().map(comparison).collect()
}
