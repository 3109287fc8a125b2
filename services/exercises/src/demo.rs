//! Single questions for visitors. Nothing is stored.

use fallweise_content::catalogue::Catalogue;
use fallweise_practice::feedback;
use fallweise_practice::grading::{self, Try};
use fallweise_practice::policy::Policy;
use fallweise_practice::question::Question;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::exercises::v1::demo_service_server::DemoService;
use fallweise_proto::exercises::v1::{
    AnswerDemoQuestionRequest, AnswerDemoQuestionResponse, GetDemoQuestionRequest, GetDemoQuestionResponse,
};
use fallweise_runtime::{Reply, Result, input};
use tonic::Request;

use crate::moderation::Withdrawals;
use crate::wire;

pub struct DemoHandler {
    pub catalogue: &'static Catalogue,
    pub withdrawals: Withdrawals,
}

#[tonic::async_trait]
impl DemoService for DemoHandler {
    async fn get_demo_question(&self, request: Request<GetDemoQuestionRequest>) -> Reply<GetDemoQuestionResponse> {
        let question = self.question(request.get_ref().number).await?;
        Ok(GetDemoQuestionResponse { question: Some(wire::question::question(question.shown())) }.into())
    }

    async fn answer_demo_question(
        &self,
        request: Request<AnswerDemoQuestionRequest>,
    ) -> Reply<AnswerDemoQuestionResponse> {
        let AnswerDemoQuestionRequest { number, try_number, answer } = request.into_inner();
        let this_try = Try { number: input::narrowed("try_number", try_number)?, allowed: Policy::DRILL.tries() };
        if !(1..=this_try.allowed).contains(&this_try.number) {
            return Err(input::invalid("try_number").into());
        }
        let question = self.question(number).await?;
        let answer = wire::request::answer(answer);
        let verdict = grading::grade(&question, &answer, this_try).map_err(wire::errors::of_answer)?;
        let shown = feedback::at_once(&question, verdict);
        Ok(AnswerDemoQuestionResponse { verdict: Some(wire::verdict::verdict(shown)) }.into())
    }
}

impl DemoHandler {
    async fn question(&self, number: u32) -> Result<Question> {
        let withdrawn = self.withdrawals.current().await?;
        self.catalogue.demo_question(number, &withdrawn).ok_or(ErrorReason::NoQuestions.into())
    }
}
