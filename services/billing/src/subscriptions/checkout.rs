//! Sending a learner to Stripe's pages, to subscribe or to manage the subscription.

use fallweise_proto::common::v1::{ErrorReason, Locale};
use fallweise_runtime::Result;
use fallweise_runtime::clock::Clock;
use sqlx::PgPool;
use uuid::Uuid;

use super::mirror::Subscriptions;
use super::store;

pub struct Checkout {
    pub pool: PgPool,
    pub clock: Clock,
    pub subscriptions: Subscriptions,
}

impl Checkout {
    /// Returns the address of the learner's only open checkout, so that they cannot pay twice.
    pub async fn begin(&self, learner_id: Uuid, locale: Locale) -> Result<String> {
        let stripe = self.subscriptions.stripe()?;
        let customer = self.customer(learner_id).await?;
        let mut transaction = self.pool.begin().await?;
        store::lock(&mut transaction, &customer).await?;
        let open_checkout = stripe.keep_one_checkout(&customer, locale).await?;
        // Asked after the checkouts are closed, so that none can be paid unseen. Its webhook may still be on its way.
        for id in stripe.subscription_ids(&customer).await? {
            self.subscriptions.refresh_in(&mut transaction, &id).await?;
        }
        let running = store::find_running(&mut *transaction, learner_id, self.clock.now()).await?;
        let outcome = match (running, open_checkout) {
            (Some(running), _) if running.awaits_first_payment => Err(ErrorReason::PaymentPending.into()),
            (Some(_), _) => Err(ErrorReason::AlreadySubscribed.into()),
            (None, Some(url)) => Ok(url),
            (None, None) => stripe.checkout(learner_id, &customer, locale).await,
        };
        // The refreshed subscriptions are kept even if the checkout is refused.
        transaction.commit().await?;
        outcome
    }

    pub async fn open_portal(&self, learner_id: Uuid, locale: Locale) -> Result<String> {
        let stripe = self.subscriptions.stripe()?;
        let customer = store::find_customer(&self.pool, learner_id).await?.ok_or(ErrorReason::NotFound)?;
        stripe.portal(&customer, locale).await?.ok_or(ErrorReason::NotFound.into())
    }

    /// The learner's one customer. A new one is made only if there is none, or if it was deleted at Stripe.
    async fn customer(&self, learner_id: Uuid) -> Result<String> {
        let stripe = self.subscriptions.stripe()?;
        let stored = store::find_customer(&self.pool, learner_id).await?;
        if let Some(id) = &stored
            && stripe.has_customer(id).await?
        {
            return Ok(id.clone());
        }
        let id = stripe.create_customer(learner_id, stored.as_deref()).await?;
        store::set_customer(&self.pool, learner_id, &id, stored.as_deref()).await?;
        Ok(id)
    }
}
