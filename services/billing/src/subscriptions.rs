//! Paid Premium. Only what Stripe's API says changes a plan.

use std::time::Duration;

use fallweise_proto::common::v1::{ErrorReason, Locale};
use fallweise_runtime::Result;
use serde_json::Value;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::plans::Plans;
use crate::signature;
use crate::stripe::{Payment, Stripe, Subscription};

/// How long a request for the plan waits for Stripe to report on a pending payment.
const PAYMENT_CHECK_TIMEOUT: Duration = Duration::from_secs(2);

impl Plans {
    fn stripe(&self) -> Result<&Stripe> {
        self.stripe.as_ref().ok_or(ErrorReason::NotOffered.into())
    }

    async fn stored_customer(&self, learner_id: Uuid) -> Result<Option<String>> {
        let stored = sqlx::query_scalar!(
            "SELECT coalesce((SELECT id FROM customer WHERE learner_id = $1),
                             (SELECT customer_id FROM subscription WHERE learner_id = $1 ORDER BY active DESC LIMIT 1))",
            learner_id
        );
        Ok(stored.fetch_one(&self.pool).await?)
    }

    /// The learner's one customer. A new one is made only if there is none, or if it was deleted at Stripe.
    async fn customer(&self, learner_id: Uuid) -> Result<String> {
        let stored = self.stored_customer(learner_id).await?;
        if let Some(id) = &stored
            && self.stripe()?.has_customer(id).await?
        {
            return Ok(id.clone());
        }
        let id = self.stripe()?.create_customer(learner_id, stored.as_deref()).await?;
        // Deleting a customer ends its subscriptions, whether or not a webhook has said so.
        let upsert = sqlx::query!(
            "WITH ended AS (DELETE FROM subscription WHERE learner_id = $1 AND customer_id = $3)
             INSERT INTO customer VALUES ($1, $2) ON CONFLICT (learner_id) DO UPDATE SET id = $2",
            learner_id,
            id,
            stored
        );
        upsert.execute(&self.pool).await?;
        Ok(id)
    }

    /// Returns the address of the learner's only open checkout, so that they cannot pay twice.
    pub async fn checkout(&self, learner_id: Uuid, locale: Locale) -> Result<String> {
        let stripe = self.stripe()?;
        let customer = self.customer(learner_id).await?;
        let mut transaction = self.pool.begin().await?;
        lock(&mut transaction, &customer).await?;
        let open_checkout = stripe.keep_one_checkout(&customer, locale).await?;
        // Asked after the checkouts are closed, so that none can be paid unseen. Its webhook may still be on its way.
        for id in stripe.subscription_ids(&customer).await? {
            self.refresh_in(&mut transaction, &id).await?;
        }
        let running_subscription = sqlx::query_scalar!(
            "SELECT awaits_first_payment FROM subscription
             WHERE learner_id = $1 AND (awaits_first_payment OR (active AND coalesce(ends_at > now(), true)))",
            learner_id
        );
        // `None` if no subscription is running.
        let awaits_first_payment = running_subscription.fetch_optional(&mut *transaction).await?;
        let outcome = match (awaits_first_payment, open_checkout) {
            (Some(true), _) => Err(ErrorReason::PaymentPending.into()),
            (Some(false), _) => Err(ErrorReason::AlreadySubscribed.into()),
            (None, Some(url)) => Ok(url),
            (None, None) => stripe.checkout(learner_id, &customer, locale).await,
        };
        // The refreshed subscriptions are kept even if the checkout is refused.
        transaction.commit().await?;
        outcome
    }

    pub async fn portal(&self, learner_id: Uuid, locale: Locale) -> Result<String> {
        let stripe = self.stripe()?;
        let customer = self.stored_customer(learner_id).await?.ok_or(ErrorReason::NotFound)?;
        stripe.portal(&customer, locale).await?.ok_or(ErrorReason::NotFound.into())
    }

    /// Asks Stripe, since the webhook may not be set up for events on invoices. A failure leaves the payment pending.
    pub async fn refresh_pending_payments(&self, learner_id: Uuid) -> Result<()> {
        let pending = sqlx::query_scalar!(
            "SELECT id FROM subscription WHERE learner_id = $1 AND awaits_first_payment",
            learner_id
        );
        for id in pending.fetch_all(&self.pool).await? {
            let _ = tokio::time::timeout(PAYMENT_CHECK_TIMEOUT, self.refresh(&id)).await;
        }
        Ok(())
    }

    /// Events repeat and overtake each other, so an event only says which subscription to fetch.
    pub async fn handle_webhook(&self, payload: &[u8], header: &str) -> Result<()> {
        if !signature::is_valid(payload, header, &self.stripe()?.webhook_secret, self.clock.now()) {
            return Err(ErrorReason::SignatureInvalid.into());
        }
        let event: Value = serde_json::from_slice(payload).map_err(|_| ErrorReason::MalformedRequest)?;
        match subscription_id_in(&event) {
            Some(id) => self.refresh(id).await,
            None => Ok(()),
        }
    }

    /// Replaces the stored subscription with what Stripe says now.
    async fn refresh(&self, id: &str) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        self.refresh_in(&mut transaction, id).await?;
        Ok(transaction.commit().await?)
    }

    async fn refresh_in(&self, transaction: &mut PgConnection, id: &str) -> Result<()> {
        // Fetched under the lock, so that an older state cannot be stored after a newer one.
        lock(transaction, id).await?;
        let Some(subscription) = self.stripe()?.subscription(id).await? else {
            sqlx::query!("DELETE FROM subscription WHERE id = $1", id).execute(transaction).await?;
            return Ok(());
        };
        // The Stripe account may sell other things too.
        let Some(learner_id) = subscription.metadata.get("learner_id").and_then(|id| id.parse::<Uuid>().ok()) else {
            return Ok(());
        };
        self.store_subscription(transaction, id, learner_id, &subscription).await
    }

    /// Also cancels the subscription at Stripe if its learner is erased or its first payment failed.
    async fn store_subscription(
        &self,
        transaction: &mut PgConnection,
        id: &str,
        learner_id: Uuid,
        subscription: &Subscription,
    ) -> Result<()> {
        let stored = sqlx::query_scalar!("SELECT active FROM subscription WHERE id = $1", id);
        let was_active = stored.fetch_optional(&mut *transaction).await?.unwrap_or_default();
        // Premium begins with the first payment, and then lasts while a renewal is on its way.
        let is_paid = was_active || subscription.payment() == Payment::Arrived;
        let is_unpaid = subscription.is_active() && !is_paid;
        let upsert = sqlx::query!(
            "INSERT INTO subscription SELECT $1, $2, $3, $4, to_timestamp($5::bigint), $6
             WHERE NOT EXISTS (SELECT FROM erased WHERE learner_id = $2)
             ON CONFLICT (id) DO UPDATE SET (active, ends_at, awaits_first_payment) = ($4, excluded.ends_at, $6)",
            id,
            learner_id,
            subscription.customer,
            subscription.is_active() && is_paid,
            subscription.ends_at(),
            is_unpaid && subscription.payment() == Payment::Awaited,
        );
        let is_erased = upsert.execute(transaction).await?.rows_affected() == 0;
        // After a failed first payment, Stripe would charge again next month for something that never began.
        let first_payment_failed = is_unpaid && subscription.payment() == Payment::Failed;
        if is_erased || first_payment_failed {
            self.stripe()?.cancel(id).await?;
        }
        Ok(())
    }

    /// Nobody may go on paying for an account that is gone, so a failed cancellation fails the erasure, which is retried.
    pub async fn erase(&self, learner_id: Uuid) -> Result<()> {
        let erasure = sqlx::query_scalar!(
            "WITH remembered AS (INSERT INTO erased VALUES ($1) ON CONFLICT DO NOTHING),
                  customers AS (DELETE FROM customer WHERE learner_id = $1),
                  gifts AS (DELETE FROM gift WHERE learner_id = $1)
             SELECT id FROM subscription WHERE learner_id = $1",
            learner_id
        );
        for id in erasure.fetch_all(&self.pool).await? {
            if let Some(stripe) = &self.stripe {
                stripe.cancel(&id).await?;
            }
            sqlx::query!("DELETE FROM subscription WHERE id = $1", id).execute(&self.pool).await?;
        }
        Ok(())
    }
}

/// The subscription that a webhook's event is about, if any.
fn subscription_id_in(event: &Value) -> Option<&str> {
    let kind = event["type"].as_str()?;
    let object = &event["data"]["object"];
    if kind.starts_with("customer.subscription.") {
        object["id"].as_str()
    } else if kind.starts_with("checkout.session.") {
        object["subscription"].as_str()
    } else if kind.starts_with("invoice.") {
        // An event has the API version of its endpoint, and the field has moved between versions.
        object["parent"]["subscription_details"]["subscription"].as_str().or(object["subscription"].as_str())
    } else {
        None
    }
}

/// Locks a customer or a subscription, by its id at Stripe, until the transaction ends.
async fn lock(transaction: &mut PgConnection, id: &str) -> Result<()> {
    let lock = sqlx::query!("SELECT true AS locked FROM pg_advisory_xact_lock(hashtext($1))", id);
    Ok(lock.fetch_one(transaction).await.map(drop)?)
}
