//! Which plan follows from what a learner holds.

use jiff::Timestamp;

/// All that can give a learner Premium.
#[derive(Default)]
pub struct Holdings {
    pub is_granted_by_admin: bool,
    /// The learner's own choice, which counts only while there is no payment provider.
    pub is_switched_on: bool,
    pub has_renewing_subscription: bool,
    /// The latest end among the subscriptions that are cancelled but paid for.
    pub paid_until: Option<Timestamp>,
    pub has_ever_subscribed: bool,
    pub awaits_first_payment: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Payments {
    ThroughStripe,
    /// Learners switch their plan freely.
    NotTaken,
}

#[derive(Debug, PartialEq)]
pub enum CurrentPlan {
    Free,
    Premium,
    PremiumUntil(Timestamp),
}

impl Holdings {
    pub fn plan_at(&self, now: Timestamp, payments: Payments) -> CurrentPlan {
        let switch_counts = self.is_switched_on && payments == Payments::NotTaken;
        if self.has_renewing_subscription || self.is_granted_by_admin || switch_counts {
            return CurrentPlan::Premium;
        }
        match self.paid_until {
            Some(end) if end > now => CurrentPlan::PremiumUntil(end),
            _ => CurrentPlan::Free,
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::SignedDuration;

    use super::*;

    const NOW: Timestamp = Timestamp::UNIX_EPOCH;

    #[test]
    fn the_free_switch_stops_counting_once_payments_are_taken() {
        let switched = Holdings { is_switched_on: true, ..Holdings::default() };
        assert_eq!(switched.plan_at(NOW, Payments::NotTaken), CurrentPlan::Premium);
        assert_eq!(switched.plan_at(NOW, Payments::ThroughStripe), CurrentPlan::Free);
    }

    #[test]
    fn a_cancelled_subscription_runs_to_its_end_unless_something_else_gives_premium() {
        let end = NOW + SignedDuration::from_hours(1);
        let cancelled = Holdings { paid_until: Some(end), ..Holdings::default() };
        assert_eq!(cancelled.plan_at(NOW, Payments::ThroughStripe), CurrentPlan::PremiumUntil(end));
        assert_eq!(cancelled.plan_at(end, Payments::ThroughStripe), CurrentPlan::Free);
        let also_granted = Holdings { is_granted_by_admin: true, ..cancelled };
        assert_eq!(also_granted.plan_at(NOW, Payments::ThroughStripe), CurrentPlan::Premium);
    }
}
