//! The RPCs of the writing coach.

use fallweise_proto::exercises::v1::list_writing_tasks_response::Entry;
use fallweise_proto::exercises::v1::writing_service_server::WritingService;
use fallweise_proto::exercises::v1::*;
use fallweise_runtime::access::Learner;
use fallweise_runtime::page::{Page, Paged};
use fallweise_runtime::peer::Peer;
use fallweise_runtime::{Reply, Result, input};
use tonic::Request;

use super::coach::Coach;
use super::progress::Progress;
use super::reports;
use super::store::{self, Summary, WritingKey};
use crate::analyzer::Analyzer;
use crate::wire;

const MAX_COMMENT: usize = 1_000;
const TEXTS_IN_PROGRESS: i64 = 20;

pub struct WritingHandler {
    pub coach: Coach,
    pub analyzer: Peer,
}

fn key_of<T>(request: &Request<T>, field: &'static str, id: &str) -> Result<WritingKey> {
    Ok(WritingKey { learner_id: Learner::of(request)?.id, id: input::uuid(field, id)? })
}

impl WritingHandler {
    async fn writing(&self, key: WritingKey) -> Result<Option<Writing>> {
        Ok(Some(wire::writing::writing(self.coach.view(key).await?)))
    }
}

#[tonic::async_trait]
impl WritingService for WritingHandler {
    async fn list_writing_tasks(&self, request: Request<ListWritingTasksRequest>) -> Reply<ListWritingTasksResponse> {
        let states = store::task_states(&self.coach.pool, Learner::of(&request)?.id).await?;
        let tasks = self.coach.catalogue.writing_tasks.iter();
        let entries = tasks.filter(|task| task.talk.is_some() == request.get_ref().talks).map(|task| {
            let state = states.iter().find(|state| state.task_id == task.id);
            Entry {
                task: Some(wire::writing::task(task)),
                writing_id: state.map(|state| state.newest_id.to_string()).unwrap_or_default(),
                checked: state.is_some_and(|state| state.is_checked),
            }
        });
        Ok(ListWritingTasksResponse { entries: entries.collect() }.into())
    }

    async fn list_writings(&self, request: Request<ListWritingsRequest>) -> Reply<ListWritingsResponse> {
        let learner = Learner::of(&request)?;
        let page = Page::parse(request.get_ref().page_size, &request.get_ref().page_token)?;
        let Paged { items, next_page_token } = page.cut(store::summaries(&self.coach.pool, learner.id, &page).await?);
        let summary = |item: Summary| WritingSummary {
            is_talk: self.coach.is_talk(item.task_id.as_deref()),
            ..wire::writing::summary(item)
        };
        Ok(ListWritingsResponse { writings: items.into_iter().map(summary).collect(), next_page_token }.into())
    }

    async fn get_writing(&self, request: Request<GetWritingRequest>) -> Reply<GetWritingResponse> {
        let key = key_of(&request, "id", &request.get_ref().id)?;
        Ok(GetWritingResponse { writing: self.writing(key).await? }.into())
    }

    async fn save_draft(&self, request: Request<SaveDraftRequest>) -> Reply<SaveDraftResponse> {
        let key = key_of(&request, "id", &request.get_ref().id)?;
        let task = match request.get_ref().task_id.as_str() {
            "" => None,
            id => Some(self.coach.catalogue.writing_task(id).ok_or(input::invalid("task_id"))?),
        };
        let saved = self.coach.save(key, task, wire::writing::draft_change(request.into_inner())?).await?;
        Ok(SaveDraftResponse { draft: Some(wire::writing::draft(saved.draft)), conflict: saved.conflict.is_some() }
            .into())
    }

    async fn save_delivery(&self, request: Request<SaveDeliveryRequest>) -> Reply<SaveDeliveryResponse> {
        let key = key_of(&request, "writing_id", &request.get_ref().writing_id)?;
        let delivery = wire::writing::spoken(input::present("delivery", request.get_ref().delivery)?);
        store::set_delivery(&self.coach.pool, key, delivery).await?;
        Ok(SaveDeliveryResponse { writing: self.writing(key).await? }.into())
    }

    async fn check_writing(&self, request: Request<CheckWritingRequest>) -> Reply<CheckWritingResponse> {
        let key = key_of(&request, "id", &request.get_ref().id)?;
        let analyzer = Analyzer::for_caller_of(&self.analyzer, &request);
        self.coach.check(&Learner::of(&request)?, key, &analyzer).await?;
        Ok(CheckWritingResponse { writing: self.writing(key).await? }.into())
    }

    async fn dismiss_finding(&self, request: Request<DismissFindingRequest>) -> Reply<DismissFindingResponse> {
        let DismissFindingRequest { writing_id, finding_id, restore } = request.get_ref();
        let key = key_of(&request, "writing_id", writing_id)?;
        self.coach.set_dismissed(key, finding_id, !restore).await?;
        Ok(DismissFindingResponse { writing: self.writing(key).await? }.into())
    }

    async fn report_finding(&self, request: Request<ReportFindingRequest>) -> Reply<ReportFindingResponse> {
        let ReportFindingRequest { writing_id, finding_id, comment } = request.get_ref();
        let key = key_of(&request, "writing_id", writing_id)?;
        self.coach.report(key, finding_id, input::at_most("comment", comment.trim(), MAX_COMMENT)?).await?;
        Ok(ReportFindingResponse { writing: self.writing(key).await? }.into())
    }

    async fn delete_writing(&self, request: Request<DeleteWritingRequest>) -> Reply<DeleteWritingResponse> {
        store::delete(&self.coach.pool, key_of(&request, "id", &request.get_ref().id)?).await?;
        Ok(DeleteWritingResponse {}.into())
    }

    async fn get_writing_progress(
        &self,
        request: Request<GetWritingProgressRequest>,
    ) -> Reply<GetWritingProgressResponse> {
        // A transcript hides some kinds of mistake, and would look like progress.
        let talks = self.coach.catalogue.writing_tasks.iter().filter(|task| task.talk.is_some());
        let talk_ids: Vec<String> = talks.map(|task| task.id.clone()).collect();
        let writings =
            store::latest_checked(&self.coach.pool, Learner::of(&request)?.id, &talk_ids, TEXTS_IN_PROGRESS).await?;
        let progress = Progress::of(&writings, self.coach.catalogue);
        Ok(GetWritingProgressResponse { progress: Some(wire::writing::progress(progress)) }.into())
    }

    async fn list_finding_reports(
        &self,
        request: Request<ListFindingReportsRequest>,
    ) -> Reply<ListFindingReportsResponse> {
        let page = Page::parse(request.get_ref().page_size, &request.get_ref().page_token)?;
        let Paged { items, next_page_token } = page.cut(reports::list(&self.coach.pool, &page).await?);
        Ok(ListFindingReportsResponse {
            reports: items.into_iter().map(wire::writing::report).collect(),
            next_page_token,
        }
        .into())
    }

    async fn close_finding_report(
        &self,
        request: Request<CloseFindingReportRequest>,
    ) -> Reply<CloseFindingReportResponse> {
        reports::close(&self.coach.pool, input::uuid("id", &request.get_ref().id)?).await?;
        Ok(CloseFindingReportResponse {}.into())
    }
}
