//! The events that Stripe posts to the webhook.

use serde_json::Value;

/// The subscription that the event is about, if any.
pub fn subscription_id(event: &Value) -> Option<&str> {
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_kind_of_event_names_its_subscription_in_another_field() {
        let id =
            |kind, object| subscription_id(&json!({ "type": kind, "data": { "object": object } })).map(String::from);
        let events = [
            ("customer.subscription.deleted", json!({ "id": "sub_1" })),
            ("checkout.session.completed", json!({ "id": "cs_1", "subscription": "sub_1" })),
            ("invoice.paid", json!({ "id": "in_1", "subscription": "sub_1" })),
            ("invoice.paid", json!({ "parent": { "subscription_details": { "subscription": "sub_1" } } })),
        ];
        for (kind, object) in events {
            assert_eq!(id(kind, object).as_deref(), Some("sub_1"), "{kind}");
        }
        assert_eq!(id("customer.created", json!({ "id": "cus_1" })), None);
    }
}
