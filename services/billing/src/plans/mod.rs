//! Which plan a learner is on, and what it allows.

mod rules;
mod store;

use fallweise_proto::billing::v1::{Entitlements, GetPlanResponse, Plan};
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::clock::{self, Clock};
use fallweise_runtime::{Result, input};
use sqlx::PgPool;
use uuid::Uuid;

use self::rules::CurrentPlan;
pub use self::rules::Payments;
use self::store::Gift;

#[derive(Clone)]
pub struct Plans {
    pub pool: PgPool,
    pub clock: Clock,
    pub free_daily_exercises: u32,
    pub payments: Payments,
}

impl Plans {
    pub fn entitlements(&self, plan: Plan) -> Entitlements {
        let is_premium = plan == Plan::Premium;
        Entitlements {
            plan: plan.into(),
            daily_exercises: (!is_premium).then_some(self.free_daily_exercises),
            premium_content: is_premium,
            priority_support: is_premium,
        }
    }

    pub async fn plan_of(&self, learner_id: Uuid) -> Result<GetPlanResponse> {
        let holdings = store::find_holdings(&self.pool, learner_id).await?;
        let (plan, end_time) = match holdings.plan_at(self.clock.now(), self.payments) {
            CurrentPlan::Free => (Plan::Free, None),
            CurrentPlan::Premium => (Plan::Premium, None),
            CurrentPlan::PremiumUntil(end) => (Plan::Premium, clock::to_proto(end)),
        };
        Ok(GetPlanResponse {
            entitlements: Some(self.entitlements(plan)),
            end_time,
            has_portal: holdings.has_ever_subscribed && self.payments == Payments::ThroughStripe,
            granted: holdings.is_granted_by_admin,
            payment_pending: holdings.awaits_first_payment,
        })
    }

    pub async fn renews(&self, learner_id: Uuid) -> Result<bool> {
        store::will_be_charged(&self.pool, learner_id).await
    }

    /// Changes the plan without payment, which only an installation with no provider offers.
    pub async fn switch(&self, learner_id: Uuid, plan: Plan) -> Result<GetPlanResponse> {
        if self.payments == Payments::ThroughStripe {
            return Err(ErrorReason::NotOffered.into());
        }
        match plan {
            Plan::Unspecified => return Err(input::invalid("plan")),
            Plan::Premium => store::add_gift(&self.pool, learner_id, Gift::Switch).await?,
            Plan::Free => store::remove_all_gifts(&self.pool, learner_id).await?,
        }
        self.plan_of(learner_id).await
    }

    pub async fn grant(&self, learner_id: Uuid) -> Result<()> {
        store::add_gift(&self.pool, learner_id, Gift::Admin).await
    }

    pub async fn revoke_grant(&self, learner_id: Uuid) -> Result<()> {
        store::remove_gift(&self.pool, learner_id, Gift::Admin).await
    }
}
