//! The objects in Stripe's replies, with only the fields that billing reads.

use std::collections::HashMap;

use serde::Deserialize;
use uuid::Uuid;

#[derive(Deserialize)]
pub struct Subscription {
    pub customer: String,
    pub status: String,
    metadata: HashMap<String, String>,
    cancel_at: Option<i64>,
    cancel_at_period_end: bool,
    items: Listing<Item>,
    latest_invoice: Option<Invoice>,
}

#[derive(Deserialize)]
struct Item {
    current_period_end: i64,
}

#[derive(Deserialize)]
struct Invoice {
    status: String,
}

/// Where the money for a subscription's latest invoice is.
#[derive(Clone, Copy, PartialEq)]
pub enum Payment {
    Arrived,
    Awaited,
    Failed,
}

impl Subscription {
    /// `None` if it was not begun by Fallweise.
    pub fn learner_id(&self) -> Option<Uuid> {
        self.metadata.get("learner_id")?.parse().ok()
    }

    /// Stripe retries a failed payment for a while, and Premium lasts meanwhile.
    pub fn is_active(&self) -> bool {
        matches!(self.status.as_str(), "active" | "trialing" | "past_due")
    }

    /// With a delayed method, Stripe leaves a subscription active whether its invoice is paid, open or void.
    pub fn payment(&self) -> Payment {
        match self.latest_invoice.as_ref().map(|invoice| invoice.status.as_str()) {
            None | Some("paid") => Payment::Arrived,
            Some("void" | "uncollectible") => Payment::Failed,
            Some(_) => Payment::Awaited,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status.as_str(), "canceled" | "incomplete_expired")
    }

    /// In seconds since the epoch.
    pub fn ends_at(&self) -> Option<i64> {
        let period_end = self.items.data.iter().map(|item| item.current_period_end).max();
        self.cancel_at.or(period_end.filter(|_| self.cancel_at_period_end))
    }
}

#[derive(Deserialize)]
pub struct Customer {
    pub id: String,
    #[serde(default)]
    pub deleted: bool,
}

/// A page at Stripe, for a checkout or for the customer portal.
#[derive(Deserialize)]
pub struct Session {
    pub url: String,
}

/// A checkout that is neither paid nor expired.
#[derive(Deserialize)]
pub struct OpenSession {
    pub id: String,
    pub url: String,
    pub locale: Option<String>,
}

#[derive(Deserialize)]
pub struct Listing<T> {
    pub data: Vec<T>,
}

/// Any object of which only the id is needed.
#[derive(Deserialize)]
pub struct Reference {
    pub id: String,
}
