//! Lessons for anyone. Nothing is stored.

use fallweise_content::catalogue::Catalogue;
use fallweise_content::exercise::Exercise;
use fallweise_content::lesson::Lesson;
use fallweise_content::progress::LearnerProgress;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::exercises::v1 as pb;
use fallweise_proto::exercises::v1::public_lesson_service_server::PublicLessonService;
use fallweise_proto::exercises::v1::{
    AnswerTrialRequest, AnswerTrialResponse, ListLessonsRequest, ListLessonsResponse, ReadLessonRequest,
    ReadLessonResponse,
};
use fallweise_runtime::{Failure, Reply, Result};
use tonic::Request;

use crate::moderation::Withdrawals;
use crate::{demo, wire};

pub struct PublicLessonHandler {
    pub catalogue: &'static Catalogue,
    pub withdrawals: Withdrawals,
}

#[tonic::async_trait]
impl PublicLessonService for PublicLessonHandler {
    async fn list_lessons(&self, _: Request<ListLessonsRequest>) -> Reply<ListLessonsResponse> {
        Ok(ListLessonsResponse { exercises: self.catalogue.drills().map(|drill| self.describe(drill)).collect() }
            .into())
    }

    async fn read_lesson(&self, request: Request<ReadLessonRequest>) -> Reply<ReadLessonResponse> {
        let (exercise, lesson) = self.lesson(&request.get_ref().exercise_id)?;
        let lesson = wire::catalogue::lesson_with_trials(lesson, &*self.withdrawals.current().await?);
        Ok(ReadLessonResponse { exercise: Some(self.describe(exercise)), lesson: Some(lesson) }.into())
    }

    async fn answer_trial(&self, request: Request<AnswerTrialRequest>) -> Reply<AnswerTrialResponse> {
        let AnswerTrialRequest { exercise_id, section, try_number, answer } = request.into_inner();
        let (_, lesson) = self.lesson(&exercise_id)?;
        let trial = lesson.sections.get(section as usize).and_then(|section| section.trial.as_ref());
        let question = trial.ok_or(Failure::from(ErrorReason::NotFound))?;
        Ok(AnswerTrialResponse { verdict: Some(demo::verdict_on(question, try_number, answer)?) }.into())
    }
}

impl PublicLessonHandler {
    fn lesson(&self, exercise_id: &str) -> Result<(&'static Exercise, &'static Lesson)> {
        let exercise = wire::request::exercise(self.catalogue, exercise_id)?;
        Ok((exercise, self.catalogue.lesson(exercise).ok_or(ErrorReason::NotFound)?))
    }

    fn describe(&self, exercise: &'static Exercise) -> pb::Exercise {
        wire::catalogue::exercise(self.catalogue, LearnerProgress::of_visitor(self.catalogue).of(exercise))
    }
}
