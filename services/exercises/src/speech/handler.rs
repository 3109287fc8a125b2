//! The RPCs for spoken German.

use fallweise_proto::exercises::v1::speech_service_server::SpeechService;
use fallweise_proto::exercises::v1::{
    GetClipRequest, GetClipResponse, GetVoiceRequest, GetVoiceResponse, SayRequest, SayResponse,
};
use fallweise_runtime::access::{Learner, client_network};
use fallweise_runtime::{Reply, input};
use tonic::Request;

use super::clips::Clips;
use super::sayings::{Listener, MAX_SAID_CHARACTERS};
use super::speaker::FALLBACK_VOICE;

#[tonic::async_trait]
impl SpeechService for Clips {
    async fn get_clip(&self, request: Request<GetClipRequest>) -> Reply<GetClipResponse> {
        let learner = Learner::of(&request)?;
        let source_id = input::uuid("source_id", &request.get_ref().source_id)?;
        let mp3 = self.mp3(learner.id, source_id, request.get_ref().clip).await?;
        Ok(GetClipResponse { mp3: mp3.into() }.into())
    }

    async fn say(&self, request: Request<SayRequest>) -> Reply<SayResponse> {
        let text = input::required("text", &request.get_ref().text, MAX_SAID_CHARACTERS)?;
        let listener = match Learner::of(&request) {
            Ok(learner) => Listener::Learner(learner.id),
            Err(_) => Listener::Visitor(client_network(&request)),
        };
        let mp3 = self.sayings.mp3(&self.cast.usual, text, listener).await?;
        Ok(SayResponse { mp3: mp3.into() }.into())
    }

    async fn get_voice(&self, _: Request<GetVoiceRequest>) -> Reply<GetVoiceResponse> {
        let name = self.cast.usual.voice();
        Ok(GetVoiceResponse { fallback: name == FALLBACK_VOICE, name }.into())
    }
}
