//! What a subscription at Stripe means for its learner.

use crate::stripe::{Payment, Subscription};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SubscriptionState {
    /// It gives Premium.
    Active,
    /// Stripe calls it active, but the first direct debit is still on its way.
    AwaitingFirstPayment,
    /// Stripe would charge again next month for something that never began, so it must be cancelled.
    FirstPaymentFailed,
    Inactive,
}

/// Premium begins with the first payment, and then lasts while a renewal is on its way.
pub fn state_of(subscription: &Subscription, was_active: bool) -> SubscriptionState {
    if !subscription.is_active() {
        return SubscriptionState::Inactive;
    }
    match subscription.payment() {
        _ if was_active => SubscriptionState::Active,
        Payment::Arrived => SubscriptionState::Active,
        Payment::Awaited => SubscriptionState::AwaitingFirstPayment,
        Payment::Failed => SubscriptionState::FirstPaymentFailed,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn subscription(status: &str, invoice_status: &str) -> Subscription {
        let object = json!({
            "customer": "cus_1", "status": status, "metadata": {}, "cancel_at_period_end": false,
            "items": { "data": [] }, "latest_invoice": { "status": invoice_status },
        });
        serde_json::from_value(object).unwrap()
    }

    #[test]
    fn premium_begins_with_the_first_payment() {
        let first = |invoice_status| state_of(&subscription("active", invoice_status), false);
        assert_eq!(first("paid"), SubscriptionState::Active);
        assert_eq!(first("open"), SubscriptionState::AwaitingFirstPayment);
        assert_eq!(first("void"), SubscriptionState::FirstPaymentFailed);
    }

    #[test]
    fn premium_lasts_while_stripe_retries_a_renewal() {
        assert_eq!(state_of(&subscription("past_due", "open"), true), SubscriptionState::Active);
        assert_eq!(state_of(&subscription("unpaid", "open"), true), SubscriptionState::Inactive);
        assert_eq!(state_of(&subscription("canceled", "paid"), true), SubscriptionState::Inactive);
    }
}
