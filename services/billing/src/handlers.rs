//! The gRPC handlers, which convert, delegate and convert back.

use fallweise_proto::billing::internal::v1::entitlement_service_server::EntitlementService;
use fallweise_proto::billing::internal::v1::erasure_service_server::ErasureService;
use fallweise_proto::billing::internal::v1::webhook_service_server::WebhookService;
use fallweise_proto::billing::internal::v1::*;
use fallweise_proto::billing::v1::plan_service_server::PlanService;
use fallweise_proto::billing::v1::*;
use fallweise_runtime::access::Learner;
use fallweise_runtime::{Reply, input};
use tonic::Request;

use crate::plans::{Payments, Plans};
use crate::subscriptions::{Checkout, Subscriptions};

pub struct PlanHandler {
    pub plans: Plans,
    pub checkout: Checkout,
    pub subscriptions: Subscriptions,
}

#[tonic::async_trait]
impl PlanService for PlanHandler {
    async fn list_plans(&self, _: Request<ListPlansRequest>) -> Reply<ListPlansResponse> {
        let plans = [Plan::Free, Plan::Premium].map(|plan| self.plans.entitlements(plan)).into();
        Ok(ListPlansResponse { plans, paid: self.plans.payments == Payments::ThroughStripe }.into())
    }

    async fn get_plan(&self, request: Request<GetPlanRequest>) -> Reply<GetPlanResponse> {
        let learner = Learner::of(&request)?;
        self.subscriptions.refresh_pending_payments(learner.id).await?;
        Ok(self.plans.plan_of(learner.id).await?.into())
    }

    async fn switch_plan(&self, request: Request<SwitchPlanRequest>) -> Reply<SwitchPlanResponse> {
        let learner = Learner::of(&request)?;
        let plan = self.plans.switch(learner.id, request.get_ref().plan()).await?;
        Ok(SwitchPlanResponse { entitlements: plan.entitlements }.into())
    }

    async fn begin_checkout(&self, request: Request<BeginCheckoutRequest>) -> Reply<BeginCheckoutResponse> {
        let learner = Learner::of(&request)?;
        let url = self.checkout.begin(learner.id, request.get_ref().locale()).await?;
        Ok(BeginCheckoutResponse { url }.into())
    }

    async fn open_portal(&self, request: Request<OpenPortalRequest>) -> Reply<OpenPortalResponse> {
        let learner = Learner::of(&request)?;
        let url = self.checkout.open_portal(learner.id, request.get_ref().locale()).await?;
        Ok(OpenPortalResponse { url }.into())
    }

    async fn get_learner_plan(&self, request: Request<GetLearnerPlanRequest>) -> Reply<GetLearnerPlanResponse> {
        let learner_id = input::uuid("learner_id", &request.get_ref().learner_id)?;
        let plan = self.plans.plan_of(learner_id).await?;
        let renews = self.plans.renews(learner_id).await?;
        Ok(GetLearnerPlanResponse { entitlements: plan.entitlements, granted: plan.granted, renews }.into())
    }

    async fn grant_premium(&self, request: Request<GrantPremiumRequest>) -> Reply<GrantPremiumResponse> {
        let learner_id = input::uuid("learner_id", &request.get_ref().learner_id)?;
        if request.get_ref().granted {
            self.plans.grant(learner_id).await?;
        } else {
            self.plans.revoke_grant(learner_id).await?;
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
impl WebhookService for Subscriptions {
    async fn receive_webhook(&self, request: Request<ReceiveWebhookRequest>) -> Reply<ReceiveWebhookResponse> {
        let webhook = request.get_ref();
        self.handle_webhook(&webhook.payload, &webhook.signature).await?;
        Ok(ReceiveWebhookResponse {}.into())
    }
}

#[tonic::async_trait]
impl ErasureService for Subscriptions {
    async fn erase_learner(&self, request: Request<EraseLearnerRequest>) -> Reply<EraseLearnerResponse> {
        let learner_id = input::uuid("learner_id", &request.get_ref().learner_id)?;
        self.erase(learner_id).await?;
        Ok(EraseLearnerResponse {}.into())
    }
}
