//! What the learner's plan allows, and how much of it is used.

mod store;

use std::time::Duration;

use fallweise_content::exercise::Access;
use fallweise_proto::billing::internal::v1::GetEntitlementsRequest;
use fallweise_proto::billing::internal::v1::entitlement_service_client::EntitlementServiceClient;
use fallweise_proto::billing::v1 as billing;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::access::Learner;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::peer::Peer;
use fallweise_runtime::{Failure, Result};
use jiff::Timestamp;
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

const BILLING_TIMEOUT: Duration = Duration::from_secs(1);
/// For a learner of whom billing has never said anything, while it is down.
const FALLBACK: Entitlements = Entitlements { access: Access::Free, daily_exercises: Some(10) };
/// A round of nothing but skips is stored like any other, but counts toward no other limit.
const MAX_SKIPPED_ROUNDS: usize = 20;
const SKIPPED_ROUNDS_WINDOW: Duration = Duration::from_hours(24);

#[derive(Clone, Copy)]
pub struct Entitlements {
    pub access: Access,
    /// `None` where there is no limit.
    pub daily_exercises: Option<u32>,
}

#[derive(Clone)]
pub struct Allowance {
    pub pool: PgPool,
    pub clock: Clock,
    pub billing: Peer,
}

impl Allowance {
    /// Billing's answer, or during its outage the last one that it gave.
    pub async fn entitlements(&self, learner_id: Uuid) -> Result<Entitlements> {
        if let Some(current) = self.ask_billing(learner_id).await {
            store::remember_entitlements(&self.pool, learner_id, &current).await?;
            return Ok(current.into());
        }
        let last = store::last_entitlements(&self.pool, learner_id).await?;
        Ok(last.map_or(FALLBACK, Entitlements::from))
    }

    pub async fn used_today(&self, learner_id: Uuid) -> Result<u32> {
        store::exercises_used(&self.pool, learner_id, self.clock.now()).await
    }

    /// Tells the learner before the first question. The limit itself is enforced as the first answer is stored.
    pub async fn check_room_today(&self, learner_id: Uuid, entitlements: Entitlements) -> Result<()> {
        match entitlements.daily_exercises {
            Some(limit) if self.used_today(learner_id).await? >= limit => Err(limit_reached(limit)),
            _ => Ok(()),
        }
    }

    /// For a skip in a round that has no answer yet.
    pub async fn check_may_skip(&self, learner_id: Uuid) -> Result<()> {
        let since = self.clock.now() - SKIPPED_ROUNDS_WINDOW;
        if store::skipped_rounds(&self.pool, learner_id, since).await? >= MAX_SKIPPED_ROUNDS {
            return Err(Failure::from(ErrorReason::TooManySkips).with_limit(MAX_SKIPPED_ROUNDS));
        }
        Ok(())
    }

    /// `None` if billing is down or slow.
    async fn ask_billing(&self, learner_id: Uuid) -> Option<billing::Entitlements> {
        let mut client = EntitlementServiceClient::new(self.billing.clone());
        let call = client.get_entitlements(GetEntitlementsRequest { learner_id: learner_id.to_string() });
        let reply = tokio::time::timeout(BILLING_TIMEOUT, call).await.ok()?.ok()?;
        reply.into_inner().entitlements
    }
}

impl Entitlements {
    pub fn covers(&self, needed: Access) -> bool {
        needed == Access::Free || self.access == Access::Premium
    }

    pub fn require(&self, needed: Access) -> Result<()> {
        if self.covers(needed) { Ok(()) } else { Err(ErrorReason::PremiumOnly.into()) }
    }
}

impl From<billing::Entitlements> for Entitlements {
    fn from(message: billing::Entitlements) -> Self {
        Self { access: Access::premium_if(message.premium_content), daily_exercises: message.daily_exercises }
    }
}

/// For an exercise that is no round. A turn does the same within its own statement.
pub async fn use_one_exercise(
    connection: &mut PgConnection,
    learner: &Learner,
    entitlements: Entitlements,
    now: Timestamp,
) -> Result<()> {
    let used = store::count_exercise(connection, learner.id, now, learner.midnight_after(now)).await?;
    match entitlements.daily_exercises {
        Some(limit) if used > limit => Err(limit_reached(limit)),
        _ => Ok(()),
    }
}

pub fn limit_reached(limit: u32) -> Failure {
    Failure::from(ErrorReason::DailyLimitReached).with_limit(limit as usize)
}
