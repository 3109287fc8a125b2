//! Single questions for visitors. Nothing is stored.

use fallweise_content::catalogue::Catalogue;
use fallweise_practice::feedback;
use fallweise_practice::grading::{self, Try};
use fallweise_practice::policy::Policy;
use fallweise_practice::question::Question;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::exercises::v1::demo_service_server::DemoService;
use fallweise_proto::exercises::v1::{
    Answer, AnswerDemoQuestionRequest, AnswerDemoQuestionResponse, GetDemoQuestionRequest, GetDemoQuestionResponse,
    Verdict,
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
        let question = self.question(number).await?;
        Ok(AnswerDemoQuestionResponse { verdict: Some(verdict_on(&question, try_number, answer)?) }.into())
    }
}

impl DemoHandler {
    async fn question(&self, number: u32) -> Result<Question> {
        let withdrawn = self.withdrawals.current().await?;
        self.catalogue.demo_question(number, &withdrawn).ok_or(ErrorReason::NoQuestions.into())
    }
}

/// The caller counts the tries, since nothing is stored.
pub fn verdict_on(question: &Question, try_number: u32, answer: Option<Answer>) -> Result<Verdict> {
    let this_try = Try { number: input::narrowed("try_number", try_number)?, allowed: Policy::DRILL.tries() };
    if !(1..=this_try.allowed).contains(&this_try.number) {
        return Err(input::invalid("try_number"));
    }
    let verdict =
        grading::grade(question, &wire::request::answer(answer), this_try).map_err(wire::errors::of_answer)?;
    Ok(wire::verdict::verdict(feedback::at_once(question, verdict)))
}
