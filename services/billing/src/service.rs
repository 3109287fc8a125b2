//! The gRPC handlers, which convert a request and leave the work to `Plans`.

use fallweise_proto::billing::internal::v1::entitlement_service_server::EntitlementService;
use fallweise_proto::billing::internal::v1::erasure_service_server::ErasureService;
use fallweise_proto::billing::internal::v1::webhook_service_server::WebhookService;
use fallweise_proto::billing::internal::v1::*;
use fallweise_proto::billing::v1::plan_service_server::PlanService;
use fallweise_proto::billing::v1::*;
use fallweise_runtime::access::Learner;
use fallweise_runtime::{Reply, input};
use tonic::Request;

use crate::plans::{Gift, Plans};

#[tonic::async_trait]
impl PlanService for Plans {
    async fn list_plans(&self, _: Request<ListPlansRequest>) -> Reply<ListPlansResponse> {
        let plans = [Plan::Free, Plan::Premium].map(|plan| self.entitlements(plan)).into();
        Ok(ListPlansResponse { plans, paid: self.stripe.is_some() }.into())
    }

    async fn get_plan(&self, request: Request<GetPlanRequest>) -> Reply<GetPlanResponse> {
        let learner = Learner::of(&request)?;
        self.refresh_pending_payments(learner.id).await?;
        Ok(self.plan_of(learner.id).await?.into())
    }

    async fn switch_plan(&self, request: Request<SwitchPlanRequest>) -> Reply<SwitchPlanResponse> {
        let learner = Learner::of(&request)?;
        let plan = self.switch(learner.id, request.get_ref().plan()).await?;
        Ok(SwitchPlanResponse { entitlements: plan.entitlements }.into())
    }

    async fn begin_checkout(&self, request: Request<BeginCheckoutRequest>) -> Reply<BeginCheckoutResponse> {
        let learner = Learner::of(&request)?;
        let url = self.checkout(learner.id, request.get_ref().locale()).await?;
        Ok(BeginCheckoutResponse { url }.into())
    }

    async fn open_portal(&self, request: Request<OpenPortalRequest>) -> Reply<OpenPortalResponse> {
        let learner = Learner::of(&request)?;
        let url = self.portal(learner.id, request.get_ref().locale()).await?;
        Ok(OpenPortalResponse { url }.into())
    }

    async fn get_learner_plan(&self, request: Request<GetLearnerPlanRequest>) -> Reply<GetLearnerPlanResponse> {
        let learner_id = input::uuid("learner_id", &request.get_ref().learner_id)?;
        let plan = self.plan_of(learner_id).await?;
        let renews = self.renews(learner_id).await?;
        Ok(GetLearnerPlanResponse { entitlements: plan.entitlements, granted: plan.granted, renews }.into())
    }

    async fn grant_premium(&self, request: Request<GrantPremiumRequest>) -> Reply<GrantPremiumResponse> {
        let learner_id = input::uuid("learner_id", &request.get_ref().learner_id)?;
        if request.get_ref().granted {
            self.add_gift(learner_id, Gift::Admin).await?;
        } else {
            self.remove_gift(learner_id, Gift::Admin).await?;
        }
        Ok(GrantPremiumResponse {}.into())
    }
}

#[tonic::async_trait]
impl EntitlementService for Plans {
    async fn get_entitlements(&self, request: Request<GetEntitlementsRequest>) -> Reply<GetEntitlementsResponse> {
        let learner_id = input::uuid("learner_id", &request.get_ref().learner_id)?;
        let plan = self.plan_of(learner_id).await?;
        Ok(GetEntitlementsResponse { entitlements: plan.entitlements }.into())
    }
}

#[tonic::async_trait]
impl WebhookService for Plans {
    async fn receive_webhook(&self, request: Request<ReceiveWebhookRequest>) -> Reply<ReceiveWebhookResponse> {
        let webhook = request.get_ref();
        self.handle_webhook(&webhook.payload, &webhook.signature).await?;
        Ok(ReceiveWebhookResponse {}.into())
    }
}

#[tonic::async_trait]
impl ErasureService for Plans {
    async fn erase_learner(&self, request: Request<EraseLearnerRequest>) -> Reply<EraseLearnerResponse> {
        let learner_id = input::uuid("learner_id", &request.get_ref().learner_id)?;
        self.erase(learner_id).await?;
        Ok(EraseLearnerResponse {}.into())
    }
}
