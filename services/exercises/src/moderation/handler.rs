//! The RPCs with which admins judge reported questions.

use fallweise_practice::shown::LIBRARY_TYPE_ID;
use fallweise_proto::exercises::v1::moderation_service_server::ModerationService;
use fallweise_proto::exercises::v1::{
    JudgeQuestionRequest, JudgeQuestionResponse, ListReportedQuestionsRequest, ListReportedQuestionsResponse,
};
use fallweise_runtime::page::{Page, Paged};
use fallweise_runtime::{Reply, input};
use sqlx::PgPool;
use tonic::Request;

use super::store::{self, Judgement};
use super::withdrawals::Withdrawals;
use crate::wire;

const MAX_QUESTION_ID: usize = 500;

pub struct ModerationHandler {
    pub pool: PgPool,
    pub withdrawals: Withdrawals,
}

#[tonic::async_trait]
impl ModerationService for ModerationHandler {
    async fn list_reported_questions(
        &self,
        request: Request<ListReportedQuestionsRequest>,
    ) -> Reply<ListReportedQuestionsResponse> {
        let page = Page::parse(request.get_ref().page_size, &request.get_ref().page_token)?;
        let Paged { items: reported, next_page_token } = page.cut(store::reported_questions(&self.pool, &page).await?);
        let questions = reported.into_iter().map(wire::records::reported_question).collect();
        Ok(ListReportedQuestionsResponse { questions, next_page_token }.into())
    }

    async fn judge_question(&self, request: Request<JudgeQuestionRequest>) -> Reply<JudgeQuestionResponse> {
        let JudgeQuestionRequest { question_id, withdraw } = request.get_ref();
        input::required("question_id", question_id, MAX_QUESTION_ID)?;
        // The copy of a withdrawn question would outlive the erasure of the learner whose material it quotes.
        let is_own_material = question_id.starts_with(LIBRARY_TYPE_ID);
        let judgement = if *withdraw && !is_own_material { Judgement::Withdraw } else { Judgement::Keep };
        store::judge(&self.pool, question_id, judgement).await?;
        self.withdrawals.reload().await?;
        Ok(JudgeQuestionResponse {}.into())
    }
}
