//! Tells a client which lesson teaches a rule.

use fallweise_content::catalogue::Catalogue;
use fallweise_german::rule::RuleId;
use fallweise_proto::exercises::v1::lesson_service_server::LessonService;
use fallweise_proto::exercises::v1::{FindLessonRequest, FindLessonResponse};
use fallweise_runtime::{Reply, input};
use tonic::Request;

const MAX_RULE_ID: usize = 500;

pub struct LessonHandler {
    pub catalogue: &'static Catalogue,
}

#[tonic::async_trait]
impl LessonService for LessonHandler {
    async fn find_lesson(&self, request: Request<FindLessonRequest>) -> Reply<FindLessonResponse> {
        let id = input::required("rule_id", &request.get_ref().rule_id, MAX_RULE_ID)?;
        // A newer analyzer may name a rule that this release does not know, which is no error.
        let rule: Option<RuleId> = id.parse().ok();
        let exercise = rule.and_then(|rule| self.catalogue.exercise_teaching(&rule));
        Ok(FindLessonResponse { exercise_id: exercise.map(|exercise| exercise.id.clone()).unwrap_or_default() }.into())
    }
}
