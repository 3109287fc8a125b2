//! The RPCs for spoken German.

use fallweise_proto::exercises::v1::speech_service_server::SpeechService;
use fallweise_proto::exercises::v1::{GetClipRequest, GetClipResponse, GetVoiceRequest, GetVoiceResponse};
use fallweise_runtime::access::Learner;
use fallweise_runtime::{Reply, input};
use tonic::Request;

use super::clips::Clips;
use super::speaker::FALLBACK_VOICE;

#[tonic::async_trait]
impl SpeechService for Clips {
    async fn get_clip(&self, request: Request<GetClipRequest>) -> Reply<GetClipResponse> {
        let learner = Learner::of(&request)?;
        let source_id = input::uuid("source_id", &request.get_ref().source_id)?;
        let mp3 = self.mp3(learner.id, source_id, request.get_ref().clip).await?;
        Ok(GetClipResponse { mp3: mp3.into() }.into())
    }

    async fn get_voice(&self, _: Request<GetVoiceRequest>) -> Reply<GetVoiceResponse> {
        let name = self.speaker.voice();
        Ok(GetVoiceResponse { fallback: name == FALLBACK_VOICE, name }.into())
    }
}
