//! The queries on customers and subscriptions. All of their ids are Stripe's.

use fallweise_runtime::Result;
use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use super::rules::SubscriptionState;
use crate::stripe::Subscription;

/// Locks a customer or a subscription until the transaction ends.
pub async fn lock(transaction: &mut PgConnection, id: &str) -> Result<()> {
    let lock = sqlx::query!("SELECT true AS locked FROM pg_advisory_xact_lock(hashtext($1))", id);
    lock.fetch_one(transaction).await?;
    Ok(())
}

pub async fn find_customer(executor: impl PgExecutor<'_>, learner_id: Uuid) -> Result<Option<String>> {
    let select = sqlx::query_scalar!(
        "SELECT coalesce((SELECT id FROM customer WHERE learner_id = $1),
                         (SELECT customer_id FROM subscription WHERE learner_id = $1 ORDER BY active DESC LIMIT 1))",
        learner_id
    );
    Ok(select.fetch_one(executor).await?)
}

/// `replaced` was deleted at Stripe, which ends its subscriptions whether or not a webhook has said so.
pub async fn set_customer(
    executor: impl PgExecutor<'_>,
    learner_id: Uuid,
    id: &str,
    replaced: Option<&str>,
) -> Result<()> {
    let upsert = sqlx::query!(
        "WITH ended AS (DELETE FROM subscription WHERE learner_id = $1 AND customer_id = $3)
         INSERT INTO customer VALUES ($1, $2) ON CONFLICT (learner_id) DO UPDATE SET id = $2",
        learner_id,
        id,
        replaced
    );
    upsert.execute(executor).await?;
    Ok(())
}

/// A subscription that gives Premium now, or will once its first payment arrives.
pub struct RunningSubscription {
    pub awaits_first_payment: bool,
}

pub async fn find_running(
    executor: impl PgExecutor<'_>,
    learner_id: Uuid,
    now: Timestamp,
) -> Result<Option<RunningSubscription>> {
    let select = sqlx::query_as!(
        RunningSubscription,
        "SELECT awaits_first_payment FROM subscription
         WHERE learner_id = $1 AND (awaits_first_payment OR (active AND coalesce(ends_at > $2, true)))",
        learner_id,
        now.to_sqlx() as _,
    );
    Ok(select.fetch_optional(executor).await?)
}

pub async fn ids_awaiting_payment(executor: impl PgExecutor<'_>, learner_id: Uuid) -> Result<Vec<String>> {
    let select =
        sqlx::query_scalar!("SELECT id FROM subscription WHERE learner_id = $1 AND awaits_first_payment", learner_id);
    Ok(select.fetch_all(executor).await?)
}

pub async fn is_active(executor: impl PgExecutor<'_>, id: &str) -> Result<bool> {
    let select = sqlx::query_scalar!("SELECT active FROM subscription WHERE id = $1", id);
    Ok(select.fetch_optional(executor).await?.unwrap_or_default())
}

/// False if the learner is erased. Nothing is stored then.
pub async fn save(
    executor: impl PgExecutor<'_>,
    id: &str,
    learner_id: Uuid,
    subscription: &Subscription,
    state: SubscriptionState,
) -> Result<bool> {
    let upsert = sqlx::query!(
        "INSERT INTO subscription SELECT $1, $2, $3, $4, to_timestamp($5::bigint), $6
         WHERE NOT EXISTS (SELECT FROM erased WHERE learner_id = $2)
         ON CONFLICT (id) DO UPDATE SET (active, ends_at, awaits_first_payment) = ($4, excluded.ends_at, $6)",
        id,
        learner_id,
        subscription.customer,
        state == SubscriptionState::Active,
        subscription.ends_at(),
        state == SubscriptionState::AwaitingFirstPayment,
    );
    Ok(upsert.execute(executor).await?.rows_affected() > 0)
}

pub async fn delete(executor: impl PgExecutor<'_>, id: &str) -> Result<()> {
    sqlx::query!("DELETE FROM subscription WHERE id = $1", id).execute(executor).await?;
    Ok(())
}

/// Remembers the learner as erased, and deletes all but their subscriptions, whose ids it returns.
pub async fn begin_erasure(executor: impl PgExecutor<'_>, learner_id: Uuid) -> Result<Vec<String>> {
    let erasure = sqlx::query_scalar!(
        "WITH remembered AS (INSERT INTO erased VALUES ($1) ON CONFLICT DO NOTHING),
              customers AS (DELETE FROM customer WHERE learner_id = $1),
              gifts AS (DELETE FROM gift WHERE learner_id = $1)
         SELECT id FROM subscription WHERE learner_id = $1",
        learner_id
    );
    Ok(erasure.fetch_all(executor).await?)
}
