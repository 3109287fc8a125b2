//! The RPCs of a round.

use std::time::Duration;

use fallweise_content::catalogue::Catalogue;
use fallweise_practice::answer::Move;
use fallweise_proto::exercises::v1::practice_service_server::PracticeService;
use fallweise_proto::exercises::v1::*;
use fallweise_runtime::access::Learner;
use fallweise_runtime::{Reply, input};
use tonic::Request;

use super::plays;
use super::start::Starter;
use super::turns::{TurnReply, Turns};
use crate::moderation::Reports;
use crate::wire;

pub struct PracticeHandler {
    pub(crate) catalogue: &'static Catalogue,
    pub(crate) starter: Starter,
    pub(crate) turns: Turns,
    pub(crate) reports: Reports,
}

#[tonic::async_trait]
impl PracticeService for PracticeHandler {
    async fn start_round(&self, request: Request<StartRoundRequest>) -> Reply<StartRoundResponse> {
        let learner = Learner::of(&request)?;
        let source = wire::request::source(self.catalogue, request.get_ref())?;
        let round = self.starter.start(&learner, source).await?;
        Ok(StartRoundResponse { round: Some(wire::round::round(round)) }.into())
    }

    async fn get_round(&self, request: Request<GetRoundRequest>) -> Reply<GetRoundResponse> {
        let learner = Learner::of(&request)?;
        let id = input::uuid("id", &request.get_ref().id)?;
        let round = self.turns.view(&learner, id).await?;
        Ok(GetRoundResponse { round: Some(wire::round::round(round)) }.into())
    }

    async fn submit_answer(&self, request: Request<SubmitAnswerRequest>) -> Reply<SubmitAnswerResponse> {
        let learner = Learner::of(&request)?;
        let SubmitAnswerRequest { turn, answer, duration_ms } = request.into_inner();
        let key = wire::request::turn_key(turn.as_ref())?;
        let answer = wire::request::answer(answer);
        let duration = Duration::from_millis(duration_ms.into());
        let TurnReply { verdict, superseded } =
            self.turns.take(&learner, key, Move::Answer { answer, duration }).await?;
        Ok(SubmitAnswerResponse { verdict: Some(wire::verdict::verdict(verdict)), superseded }.into())
    }

    async fn skip_question(&self, request: Request<SkipQuestionRequest>) -> Reply<SkipQuestionResponse> {
        let learner = Learner::of(&request)?;
        let key = wire::request::turn_key(request.get_ref().turn.as_ref())?;
        let TurnReply { verdict, superseded } = self.turns.take(&learner, key, Move::Skip).await?;
        Ok(SkipQuestionResponse { verdict: Some(wire::verdict::verdict(verdict)), superseded }.into())
    }

    async fn start_play(&self, request: Request<StartPlayRequest>) -> Reply<StartPlayResponse> {
        let learner = Learner::of(&request)?;
        let round_id = input::uuid("round_id", &request.get_ref().round_id)?;
        let play_id = input::uuid("play_id", &request.get_ref().play_id)?;
        let plays_used = plays::start(&self.turns.pool, learner.id, round_id, play_id).await?;
        Ok(StartPlayResponse { plays_used: plays_used.into() }.into())
    }

    async fn report_question(&self, request: Request<ReportQuestionRequest>) -> Reply<ReportQuestionResponse> {
        let learner = Learner::of(&request)?;
        let ReportQuestionRequest { round_id, position, comment } = request.get_ref();
        let round_id = input::uuid("round_id", round_id)?;
        let position = wire::request::smallint("position", *position)?;
        self.reports.add(learner.id, round_id, position, comment).await?;
        Ok(ReportQuestionResponse {}.into())
    }
}
