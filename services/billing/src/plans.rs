//! Which plan a learner is on, and what it allows.

use fallweise_proto::billing::v1::{Entitlements, GetPlanResponse, Plan};
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::clock::{self, Clock};
use fallweise_runtime::{Result, input};
use sqlx::PgPool;
use uuid::Uuid;

use crate::stripe::Stripe;

pub struct Plans {
    pub pool: PgPool,
    pub clock: Clock,
    pub free_daily_exercises: u32,
    pub stripe: Option<Stripe>,
}

/// Premium without payment, by where it came from.
#[derive(strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Gift {
    /// The learner's own choice, which counts only while there is no payment provider.
    Switch,
    Admin,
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
        let query = sqlx::query!(
            r#"SELECT ARRAY(SELECT source FROM gift WHERE learner_id = $1) AS "gifts!", count(*) > 0 AS "is_customer!",
                      bool_or(active AND ends_at IS NULL) AS renews, max(ends_at) FILTER (WHERE active) AS ends_at,
                      bool_or(awaits_first_payment) AS payment_pending
               FROM subscription WHERE learner_id = $1"#,
            learner_id
        );
        let row = query.fetch_one(&self.pool).await?;
        let is_granted = row.gifts.contains(&Gift::Admin.to_string());
        let is_switched_on = row.gifts.contains(&Gift::Switch.to_string()) && self.stripe.is_none();
        let is_open_ended = row.renews == Some(true) || is_granted || is_switched_on;
        // A cancelled subscription runs to its end, which matters only if nothing else gives Premium.
        let ends_at = row.ends_at.map(|end| end.to_jiff()).filter(|end| !is_open_ended && *end > self.clock.now());
        let plan = if is_open_ended || ends_at.is_some() { Plan::Premium } else { Plan::Free };
        Ok(GetPlanResponse {
            entitlements: Some(self.entitlements(plan)),
            end_time: ends_at.and_then(clock::wire),
            has_portal: row.is_customer && self.stripe.is_some(),
            granted: is_granted,
            payment_pending: row.payment_pending == Some(true),
        })
    }

    pub async fn renews(&self, learner_id: Uuid) -> Result<bool> {
        let renews = sqlx::query_scalar!(
            r#"SELECT EXISTS (SELECT FROM subscription
                              WHERE learner_id = $1 AND (active OR awaits_first_payment) AND ends_at IS NULL) AS "renews!""#,
            learner_id
        );
        Ok(renews.fetch_one(&self.pool).await?)
    }

    /// Changes the plan without payment, which only an installation with no provider offers.
    pub async fn switch(&self, learner_id: Uuid, plan: Plan) -> Result<GetPlanResponse> {
        if self.stripe.is_some() {
            return Err(ErrorReason::NotOffered.into());
        }
        match plan {
            Plan::Unspecified => return Err(input::invalid("plan")),
            Plan::Premium => self.add_gift(learner_id, Gift::Switch).await?,
            Plan::Free => {
                sqlx::query!("DELETE FROM gift WHERE learner_id = $1", learner_id).execute(&self.pool).await?;
            }
        }
        self.plan_of(learner_id).await
    }

    pub async fn add_gift(&self, learner_id: Uuid, gift: Gift) -> Result<()> {
        let insert = sqlx::query!(
            "INSERT INTO gift (learner_id, source) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            learner_id,
            gift.to_string()
        );
        insert.execute(&self.pool).await?;
        Ok(())
    }

    pub async fn remove_gift(&self, learner_id: Uuid, gift: Gift) -> Result<()> {
        let delete =
            sqlx::query!("DELETE FROM gift WHERE learner_id = $1 AND source = $2", learner_id, gift.to_string());
        delete.execute(&self.pool).await?;
        Ok(())
    }
}
