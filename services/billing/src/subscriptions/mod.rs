//! Paid Premium. Only what Stripe's API says changes a plan.

mod checkout;
mod mirror;
mod rules;
mod store;

pub use self::checkout::Checkout;
pub use self::mirror::Subscriptions;
