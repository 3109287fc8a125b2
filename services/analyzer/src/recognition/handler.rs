//! The RPCs that hear a recording.

use std::sync::Arc;
use std::time::Duration;

use fallweise_proto::analyzer::v1::recognition_service_server::RecognitionService;
use fallweise_proto::analyzer::v1::{
    PrepareRecogniserRequest, PrepareRecogniserResponse, RecogniseRequest, RecogniseResponse,
};
use fallweise_proto::common::v1::ErrorReason;
use fallweise_recognition::activity::Activity;
use fallweise_recognition::audio::{self, AudioError};
use fallweise_recognition::files::RecogniserFiles;
use fallweise_runtime::access::Learner;
use fallweise_runtime::{Failure, Reply, Result, input};
use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use tonic::{Request, Response, Status};

use super::job::Job;
use super::loading::Loader;
use super::queue::Queue;
use crate::limits::{self, Traffic};

const MAX_MEGABYTES: usize = 8;
const MAX_MINUTES: usize = 3;
const MAX_SENTENCES: usize = 8;
const MAX_SENTENCE_LENGTH: usize = 300;

pub struct RecognitionHandler {
    loader: Option<Loader>,
    queue: Arc<Queue>,
    traffic: Traffic,
}

impl RecognitionHandler {
    pub fn new(files: Option<RecogniserFiles>, traffic: Traffic) -> anyhow::Result<Self> {
        Ok(Self { loader: files.map(Loader::new), queue: Queue::new()?, traffic })
    }

    fn loader(&self) -> Result<&Loader> {
        self.loader.as_ref().ok_or(ErrorReason::NotOffered.into())
    }
}

#[tonic::async_trait]
impl RecognitionService for RecognitionHandler {
    type RecogniseStream = BoxStream<'static, Result<RecogniseResponse, Status>>;

    async fn prepare_recogniser(&self, _: Request<PrepareRecogniserRequest>) -> Reply<PrepareRecogniserResponse> {
        self.loader()?.request();
        Ok(PrepareRecogniserResponse {}.into())
    }

    async fn recognise(&self, request: Request<RecogniseRequest>) -> Reply<Self::RecogniseStream> {
        let learner = Learner::of(&request)?;
        let loader = self.loader()?.clone();
        check(request.get_ref())?;
        self.traffic.admit(&request, limits::RECOGNITION).await?;
        let place = self.queue.join(learner.id)?;
        let RecogniseRequest { audio, compare_with } = request.into_inner();
        // The place goes along, so that the queue bounds the decoders too.
        let decoding = tokio::task::spawn_blocking(move || -> Result<Job> {
            let samples = audio::decode(&audio, Duration::from_mins(MAX_MINUTES as u64)).map_err(refusal)?;
            Ok(Job { place, loader, activity: Activity::of(&samples), samples, compare_with })
        });
        let job = decoding.await.map_err(Failure::internal)??;
        let replies = job.events().map_ok(|event| RecogniseResponse { event: Some(event) }).map_err(Status::from);
        Ok(Response::new(replies.boxed()))
    }
}

fn check(RecogniseRequest { audio, compare_with }: &RecogniseRequest) -> Result<()> {
    if audio.is_empty() {
        return Err(Failure::of_field(ErrorReason::FieldRequired, "audio"));
    }
    if audio.len() > MAX_MEGABYTES * 1_000_000 {
        return Err(Failure::of_field(ErrorReason::FileTooLarge, "audio").with_limit(MAX_MEGABYTES));
    }
    if compare_with.len() > MAX_SENTENCES {
        return Err(input::invalid("compare_with").with_limit(MAX_SENTENCES));
    }
    compare_with
        .iter()
        .try_for_each(|sentence| input::required("compare_with", sentence, MAX_SENTENCE_LENGTH).map(drop))
}

fn refusal(error: AudioError) -> Failure {
    match error {
        AudioError::Unreadable => Failure::of_field(ErrorReason::FileUnreadable, "audio"),
        AudioError::TooLong(_) => Failure::of_field(ErrorReason::RecordingTooLong, "audio").with_limit(MAX_MINUTES),
        AudioError::Decoder(_) => {
            tracing::warn!("speech cannot be recognised: {error}");
            ErrorReason::NotOffered.into()
        }
    }
}
