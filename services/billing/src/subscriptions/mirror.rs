//! Keeps the stored subscriptions in step with Stripe's.

use std::sync::Arc;
use std::time::Duration;

use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::Result;
use fallweise_runtime::clock::Clock;
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::rules::{self, SubscriptionState};
use super::store;
use crate::stripe::{Stripe, event, signature};

/// How long a request for the plan waits for Stripe to report on a pending payment.
const PAYMENT_CHECK_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Subscriptions {
    pub pool: PgPool,
    pub clock: Clock,
    /// `None` where no payments are taken.
    pub stripe: Option<Arc<Stripe>>,
}

impl Subscriptions {
    pub(super) fn stripe(&self) -> Result<&Stripe> {
        self.stripe.as_deref().ok_or(ErrorReason::NotOffered.into())
    }

    /// Asks Stripe, since the webhook may not be set up for events on invoices. A failure leaves the payment pending.
    pub async fn refresh_pending_payments(&self, learner_id: Uuid) -> Result<()> {
        for id in store::ids_awaiting_payment(&self.pool, learner_id).await? {
            let _ = tokio::time::timeout(PAYMENT_CHECK_TIMEOUT, self.refresh(&id)).await;
        }
        Ok(())
    }

    /// Events repeat and overtake each other, so an event only says which subscription to fetch.
    pub async fn handle_webhook(&self, payload: &[u8], header: &str) -> Result<()> {
        if !signature::is_valid(payload, header, &self.stripe()?.webhook_secret, self.clock.now()) {
            return Err(ErrorReason::SignatureInvalid.into());
        }
        let event = serde_json::from_slice(payload).map_err(|_| ErrorReason::MalformedRequest)?;
        match event::subscription_id(&event) {
            Some(id) => self.refresh(id).await,
            None => Ok(()),
        }
    }

    async fn refresh(&self, id: &str) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        self.refresh_in(&mut transaction, id).await?;
        Ok(transaction.commit().await?)
    }

    /// Replaces the stored subscription with what Stripe says now.
    /// Also cancels it at Stripe if its learner is erased or its first payment failed.
    pub(super) async fn refresh_in(&self, transaction: &mut PgConnection, id: &str) -> Result<()> {
        let stripe = self.stripe()?;
        // Fetched under the lock, so that an older state cannot be stored after a newer one.
        store::lock(transaction, id).await?;
        let Some(subscription) = stripe.subscription(id).await? else { return store::delete(transaction, id).await };
        // The Stripe account may sell other things too.
        let Some(learner_id) = subscription.learner_id() else { return Ok(()) };
        let was_active = store::is_active(&mut *transaction, id).await?;
        let state = rules::state_of(&subscription, was_active);
        let learner_exists = store::save(transaction, id, learner_id, &subscription, state).await?;
        if !learner_exists || state == SubscriptionState::FirstPaymentFailed {
            stripe.cancel(id).await?;
        }
        Ok(())
    }

    /// Nobody may go on paying for an account that is gone, so a failed cancellation fails the erasure, which is retried.
    pub async fn erase(&self, learner_id: Uuid) -> Result<()> {
        for id in store::begin_erasure(&self.pool, learner_id).await? {
            if let Some(stripe) = &self.stripe {
                stripe.cancel(&id).await?;
            }
            store::delete(&self.pool, &id).await?;
        }
        Ok(())
    }
}
