//! Plays the exchanges in `proto/examples`, whose README gives their format.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use fallweise_proto::common::v1::Role;
use fallweise_proto::rpc;
use serde::Deserialize;
use serde_json::Value;
use uuid::Uuid;

use crate::deployment::{Caller, find_rpc, new_email};
use crate::mailbox::Mailbox;

/// These succeed only where a mail server, an OpenID provider or Stripe is set up. The browser tests have those.
const NEEDING_AN_OUTSIDE_PEER: [&str; 7] = [
    "ReminderService/StopReminder",
    "SessionService/BeginProviderSignIn",
    "SignInService/BeginProviderSignIn",
    "SignInService/FinishProviderSignIn",
    "PlanService/BeginCheckout",
    "PlanService/OpenPortal",
    "WebhookService/ReceiveWebhook",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Example {
    name: String,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    rpc: String,
    #[serde(rename = "as")]
    caller: String,
    request: Value,
    response: Option<Value>,
    error: Option<String>,
    /// Variables for later steps, each with a JSON pointer into the response.
    #[serde(default)]
    save: BTreeMap<String, String>,
    /// The address that the call sends a link to.
    mail: Option<String>,
}

fn examples() -> Vec<Example> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../proto/examples");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let json_files = files.filter(|path| path.extension().is_some_and(|extension| extension == "json"));
    json_files.flat_map(|path| read_examples(&path)).collect()
}

fn read_examples(path: &Path) -> Vec<Example> {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap_or_else(|error| panic!("{path:?}: {error}"))
}

#[test]
fn every_rpc_has_an_example_that_succeeds() {
    let steps = examples().into_iter().flat_map(|example| example.steps);
    let counts = |step: &Step| step.response.is_some() || NEEDING_AN_OUTSIDE_PEER.contains(&step.rpc.as_str());
    let covered: Vec<&str> = steps.filter(counts).map(|step| find_rpc(&step.rpc).path.as_str()).collect();
    let missing: Vec<_> = rpc::all().map(|rpc| rpc.path.as_str()).filter(|path| !covered.contains(path)).collect();
    assert!(missing.is_empty(), "no example in which these succeed: {missing:?}");
}

fn can_be_played(step: &Step) -> bool {
    let lacks_mailbox = step.mail.is_some() && !Mailbox::is_readable();
    super::is_under_test(&find_rpc(&step.rpc).owner) && !lacks_mailbox
}

#[tokio::test]
async fn every_example_holds() {
    let mut failures = Vec::new();
    for example in examples().into_iter().filter(|example| example.steps.iter().all(can_be_played)) {
        failures.extend(play(&example).await.err());
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

async fn play(example: &Example) -> Result<(), String> {
    let mut variables = BTreeMap::from([
        ("learner".to_owned(), Uuid::new_v4().to_string()),
        ("uuid".to_owned(), Uuid::new_v4().to_string()),
        ("email".to_owned(), new_email()),
    ]);
    let browser = Caller::browser();
    let mut mailbox = Mailbox::default();
    for (number, step) in (1..).zip(&example.steps) {
        let direct_caller = match step.caller.as_str() {
            "browser" => None,
            "anyone" => Some(Caller::default()),
            "learner" => Some(Caller::default().with_token(variables["learner"].parse().unwrap(), Role::Learner)),
            "admin" => Some(Caller::default().with_token(Uuid::new_v4(), Role::Admin)),
            service => Some(Caller::default().with_credential_of(service)),
        };
        let caller = direct_caller.as_ref().unwrap_or(&browser);
        if let Some(secret) = variables.get("totp_secret") {
            variables.insert("totp_code".to_owned(), current_totp_code(secret));
        }
        let reply = caller.call(&step.rpc, fill(&step.request, &variables)).await;
        match (reply, &step.response, &step.error) {
            (Err(refusal), None, Some(error)) if refusal.reason == *error => {}
            (Ok(actual), Some(expected), None) if holds(&fill(expected, &variables), &actual) => {
                for (name, pointer) in &step.save {
                    let value = actual.pointer(pointer).and_then(Value::as_str).expect(pointer);
                    variables.insert(name.clone(), value.to_owned());
                }
            }
            (reply, ..) => {
                let got = reply.map_or_else(|refusal| refusal.reason, |actual| actual.to_string());
                return Err(format!("{}, step {number}: {} gave {got}", example.name, step.rpc));
            }
        }
        if let Some(address) = &step.mail {
            let token = mailbox.next_token(&fill_text(address, &variables)).await;
            variables.insert("mailed_token".to_owned(), token);
        }
    }
    Ok(())
}

fn current_totp_code(secret: &str) -> String {
    let app = totp_rs::Builder::new().with_secret(totp_rs::Secret::try_from_base32(secret).unwrap()).build().unwrap();
    app.generate_current().to_string()
}

fn fill(template: &Value, variables: &BTreeMap<String, String>) -> Value {
    serde_json::from_str(&fill_text(&template.to_string(), variables)).unwrap()
}

/// Replaces each `${name}` with the variable's value.
fn fill_text(template: &str, variables: &BTreeMap<String, String>) -> String {
    let mut text = template.to_owned();
    for (name, value) in variables {
        text = text.replace(&format!("${{{name}}}"), value);
    }
    text
}

/// An expected object may leave out fields, an expected list may be only the start, and `*` is any text that is not empty.
fn holds(expected: &Value, actual: &Value) -> bool {
    match (expected, actual) {
        (Value::Object(fields), Value::Object(_)) => fields.iter().all(|(name, field)| holds(field, &actual[name])),
        (Value::Array(start), Value::Array(items)) => {
            let has_fitting_length = start.len() <= items.len() && start.is_empty() == items.is_empty();
            has_fitting_length && start.iter().zip(items).all(|(expected, actual)| holds(expected, actual))
        }
        (Value::String(pattern), Value::String(text)) if pattern == "*" => !text.is_empty(),
        _ => expected == actual,
    }
}
