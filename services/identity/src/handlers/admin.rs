//! The handlers of `AdminService`: users, the support queue and the maintenance switch.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::v1::admin_service_server::AdminService;
use fallweise_proto::identity::v1::*;
use fallweise_runtime::access::Learner;
use fallweise_runtime::page::{Page, Paged};
use fallweise_runtime::{Reply, Result, input};
use tonic::Request;
use uuid::Uuid;

use crate::admin::Admin;
use crate::erasure::Erasure;
use crate::maintenance::MaintenanceSwitch;
use crate::support::{Support, SupportQueue};

pub struct AdminHandler {
    pub admin: Admin,
    pub erasure: Erasure,
    pub maintenance: MaintenanceSwitch,
    pub support: Support,
}

#[tonic::async_trait]
impl AdminService for AdminHandler {
    async fn find_users(&self, request: Request<FindUsersRequest>) -> Reply<FindUsersResponse> {
        let form = request.get_ref();
        let page = Page::parse(form.page_size, &form.page_token)?;
        let found = self.admin.search_users(&form.query, &page).await?;
        let Paged { items: users, next_page_token } = page.cut(found);
        Ok(FindUsersResponse { users, next_page_token }.into())
    }

    async fn suspend_user(&self, request: Request<SuspendUserRequest>) -> Reply<SuspendUserResponse> {
        let form = request.get_ref();
        let learner_id = another_learners_id(&request, &form.learner_id)?;
        self.admin.set_suspended(learner_id, form.suspended).await?;
        Ok(SuspendUserResponse {}.into())
    }

    async fn delete_user(&self, request: Request<DeleteUserRequest>) -> Reply<DeleteUserResponse> {
        let learner_id = another_learners_id(&request, &request.get_ref().learner_id)?;
        self.erasure.erase_account(learner_id).await?;
        Ok(DeleteUserResponse {}.into())
    }

    async fn reset_second_factor(
        &self,
        request: Request<ResetSecondFactorRequest>,
    ) -> Reply<ResetSecondFactorResponse> {
        let learner_id = another_learners_id(&request, &request.get_ref().learner_id)?;
        self.admin.remove_second_factor_of(learner_id).await?;
        Ok(ResetSecondFactorResponse {}.into())
    }

    async fn list_support_requests(
        &self,
        request: Request<ListSupportRequestsRequest>,
    ) -> Reply<ListSupportRequestsResponse> {
        let form = request.get_ref();
        let page = Page::parse(form.page_size, &form.page_token)?;
        let queue = if form.closed { SupportQueue::Closed } else { SupportQueue::Open };
        let found = self.support.requests_in(queue, &page).await?;
        let Paged { items: requests, next_page_token } = page.cut(found);
        Ok(ListSupportRequestsResponse { requests, next_page_token }.into())
    }

    async fn answer_support_request(
        &self,
        request: Request<AnswerSupportRequestRequest>,
    ) -> Reply<AnswerSupportRequestResponse> {
        let form = request.get_ref();
        let request_id = input::uuid("request_id", &form.request_id)?;
        self.support.answer(request_id, &form.answer).await?;
        Ok(AnswerSupportRequestResponse {}.into())
    }

    async fn close_support_request(
        &self,
        request: Request<CloseSupportRequestRequest>,
    ) -> Reply<CloseSupportRequestResponse> {
        let request_id = input::uuid("request_id", &request.get_ref().request_id)?;
        self.support.dismiss(request_id).await?;
        Ok(CloseSupportRequestResponse {}.into())
    }

    async fn set_maintenance(&self, request: Request<SetMaintenanceRequest>) -> Reply<SetMaintenanceResponse> {
        let form = request.get_ref();
        self.maintenance.set(form.maintenance).await?;
        Ok(SetMaintenanceResponse {}.into())
    }
}

/// Refuses the caller's own id: an admin may not suspend, delete or reset their own account here.
fn another_learners_id<T>(request: &Request<T>, learner_id: &str) -> Result<Uuid> {
    let id = input::uuid("learner_id", learner_id)?;
    if id == Learner::of(request)?.id { Err(ErrorReason::Forbidden.into()) } else { Ok(id) }
}
