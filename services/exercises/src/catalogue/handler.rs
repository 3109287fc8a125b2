//! The RPCs of the catalogue.

use fallweise_content::catalogue::Catalogue;
use fallweise_german::Topic;
use fallweise_german_wire::Wire;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::exercises::v1::catalogue_service_server::CatalogueService;
use fallweise_proto::exercises::v1::*;
use fallweise_runtime::access::Learner;
use fallweise_runtime::page::{Page, Paged};
use fallweise_runtime::{Failure, Reply};
use tonic::Request;

use super::progress::Progress;
use crate::wire;

pub struct CatalogueHandler {
    pub catalogue: &'static Catalogue,
    pub progress: Progress,
}

#[tonic::async_trait]
impl CatalogueService for CatalogueHandler {
    async fn list_exercises(&self, request: Request<ListExercisesRequest>) -> Reply<ListExercisesResponse> {
        let learner = Learner::of(&request)?;
        let filter = wire::request::filter(request.get_ref())?;
        let page = Page::parse(request.get_ref().page_size, &request.get_ref().page_token)?;
        let (progress, course) = self.progress.with_course(learner.id).await?;
        let Paged { items: listed, next_page_token } =
            page.cut_from_all(self.catalogue.list(&filter, &progress.withdrawn));
        let describe = |exercise| wire::catalogue::exercise(self.catalogue, progress.of(exercise));
        let exercises = listed.into_iter().map(describe).collect();
        let types = self.catalogue.types_of(filter.kind).map(wire::catalogue::exercise_type).collect();
        Ok(ListExercisesResponse { exercises, next_page_token, types, learner_level: course.level.wire() }.into())
    }

    async fn get_exercise(&self, request: Request<GetExerciseRequest>) -> Reply<GetExerciseResponse> {
        let learner = Learner::of(&request)?;
        let exercise = wire::request::exercise(self.catalogue, &request.get_ref().id)?;
        let progress = self.progress.of(learner.id).await?.of(exercise);
        Ok(GetExerciseResponse { exercise: Some(wire::catalogue::exercise(self.catalogue, progress)) }.into())
    }

    async fn get_lesson(&self, request: Request<GetLessonRequest>) -> Reply<GetLessonResponse> {
        let learner = Learner::of(&request)?;
        let exercise = wire::request::exercise(self.catalogue, &request.get_ref().exercise_id)?;
        let lesson = self.catalogue.lesson(exercise).ok_or(Failure::from(ErrorReason::NotFound))?;
        let progress = self.progress.of(learner.id).await?.of(exercise);
        let exercise = Some(wire::catalogue::exercise(self.catalogue, progress));
        Ok(GetLessonResponse { exercise, lesson: Some(wire::catalogue::lesson(lesson)) }.into())
    }

    async fn list_paths(&self, request: Request<ListPathsRequest>) -> Reply<ListPathsResponse> {
        let learner = Learner::of(&request)?;
        let wanted = wire::request::optional("level", request.get_ref().level)?;
        let (progress, course) = self.progress.with_course(learner.id).await?;
        let level = wanted.unwrap_or(course.level);
        let path = |topic| wire::catalogue::path(self.catalogue, topic, level, progress.path(topic, level));
        Ok(ListPathsResponse { level: level.wire(), paths: Topic::all().map(path).collect() }.into())
    }

    async fn get_overview(&self, request: Request<GetOverviewRequest>) -> Reply<GetOverviewResponse> {
        let learner = Learner::of(&request)?;
        let overview = Some(wire::catalogue::overview(self.catalogue, self.progress.overview(learner.id).await?));
        Ok(GetOverviewResponse { overview }.into())
    }
}
