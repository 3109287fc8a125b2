//! The RPCs of the course.

use fallweise_german_wire::Wire;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::exercises::v1::course_service_server::CourseService;
use fallweise_proto::exercises::v1::{GetCourseRequest, GetCourseResponse, GetUnitRequest, GetUnitResponse};
use fallweise_runtime::access::Learner;
use fallweise_runtime::{Failure, Reply};
use tonic::Request;

use super::progress::Progress;
use crate::wire;

pub struct CourseHandler {
    pub progress: Progress,
}

#[tonic::async_trait]
impl CourseService for CourseHandler {
    async fn get_course(&self, request: Request<GetCourseRequest>) -> Reply<GetCourseResponse> {
        let (_, course) = self.progress.with_course(Learner::of(&request)?.id).await?;
        let units = course.units.iter().map(wire::course::unit).collect();
        Ok(GetCourseResponse { units, level: course.level.wire() }.into())
    }

    async fn get_unit(&self, request: Request<GetUnitRequest>) -> Reply<GetUnitResponse> {
        let (_, course) = self.progress.with_course(Learner::of(&request)?.id).await?;
        let wanted = course.units.iter().find(|unit| unit.has_id(&request.get_ref().id));
        let unit = wanted.ok_or(Failure::from(ErrorReason::NotFound))?;
        let cards = unit.steps.iter().filter_map(|step| step.exercise.step()).flat_map(|step| step.cards());
        Ok(GetUnitResponse {
            unit: Some(wire::course::unit(unit)),
            cards: cards.cloned().map(wire::card::card).collect(),
            current_unit: course.current().map(wire::course::unit),
        }
        .into())
    }
}
