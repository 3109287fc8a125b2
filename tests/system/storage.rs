//! What is kept about a learner, and that none of it outlasts them.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use fallweise_runtime::objects::Objects;
use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use uuid::Uuid;

use super::writing::Writing;
use crate::deployment::{Caller, PASSWORD, SignedUp, new_email, setting};

const ONE_PIXEL_PNG: &str =
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

/// Every table and folder that mentions the learner, but for those that remember the erasure.
async fn traces(id: Uuid) -> Vec<String> {
    let mut found = Vec::new();
    for service in ["identity", "exercises", "statistics", "billing"] {
        let mut database = PgConnection::connect(&setting(&format!("{service}_database_url"))).await.unwrap();
        let tables = "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' AND tablename NOT IN ('erased', 'outbox')";
        for table in sqlx::query_scalar::<_, String>(tables).fetch_all(&mut database).await.unwrap() {
            let search = AssertSqlSafe(format!("SELECT FROM {table} row WHERE row::text LIKE '%{id}%' LIMIT 1"));
            if sqlx::query(search).fetch_optional(&mut database).await.unwrap().is_some() {
                found.push(format!("{service}.{table}"));
            }
        }
    }
    fallweise_runtime::process::allow_tls_and_many_files();
    let objects = Objects::open(&setting("object_store_url").parse().unwrap()).unwrap();
    for folder in ["avatars", "speech/learners"] {
        let keys = objects.keys(&format!("{folder}/{id}")).await.unwrap();
        if !keys.is_empty() {
            found.push(folder.to_owned());
        }
    }
    found
}

async fn wait_for_traces(id: Uuid, wanted: impl Fn(&[String]) -> bool) {
    for _ in 0..150 {
        if wanted(&traces(id).await) {
            return;
        }
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    panic!("{:?}", traces(id).await);
}

async fn add_word_list(learner: &Caller) {
    let list = json!({ "id": Uuid::new_v4().to_string(), "title": "Lektion", "file": BASE64_STANDARD.encode("der Tisch, -e\ngehen") });
    let reply = learner.call("LibraryService/AddWordList", list).await.unwrap();
    assert_eq!(reply["material"]["drills"].as_array().unwrap().len(), 3);
}

/// Returns the text's id.
async fn add_text(learner: &Caller) -> String {
    let text_id = Uuid::new_v4().to_string();
    let pasted = json!({ "id": text_id, "title": "Brief", "text": "Ich fahre mit dem Bus. Er kauft einen Apfel. Wir besuchen die Tante. Die Katze sieht die Maus. Ich kriege den Schlüssel nicht rein." });
    let reply = learner.call("LibraryService/AddText", pasted).await.unwrap();
    assert_eq!(reply["material"]["drills"][0]["questionCount"], 3);
    text_id
}

/// Listens to the text and answers one question on it.
async fn practise_text(learner: &Caller, text_id: &str) {
    learner.call("SpeechService/GetClip", json!({ "sourceId": text_id, "clip": 1 })).await.unwrap();
    let source = json!({ "material": { "id": text_id, "drill": "MATERIAL_DRILL_CASES" } });
    let reply = learner.call("PracticeService/StartRound", source).await.unwrap();
    let turn = json!({ "roundId": reply["round"]["id"], "tryNumber": 1 });
    learner.call("PracticeService/SubmitAnswer", json!({ "turn": turn, "answer": { "text": "die" } })).await.unwrap();
}

#[tokio::test]
async fn own_material_is_private_and_erased_with_everything_else() {
    let SignedUp { browser: learner, id } = Caller::sign_up(&new_email()).await;
    learner.call("PlanService/SwitchPlan", json!({ "plan": "PLAN_PREMIUM" })).await.unwrap();
    learner.call("AccountService/SetAvatar", json!({ "image": ONE_PIXEL_PNG })).await.unwrap();
    add_word_list(&learner).await;
    let text_id = add_text(&learner).await;
    practise_text(&learner, &text_id).await;
    let writing = Writing::checked(&learner, "Ich helfe den Mann.").await;
    writing.call("ReportFinding", json!({ "findingId": writing.findings().await[0]["id"] })).await.unwrap();

    let stranger = Caller::new_learner().await;
    let reply = stranger.call("LibraryService/GetMaterial", json!({ "id": text_id })).await;
    assert_eq!(reply.unwrap_err().reason, "NOT_FOUND");

    let expected = [
        "statistics.total",
        "exercises.material",
        "exercises.schedule",
        "exercises.finding_report",
        "billing.gift",
        "avatars",
        "speech/learners",
    ];
    wait_for_traces(id, |found| expected.iter().all(|place| found.iter().any(|trace| trace == place))).await;
    learner.call("AccountService/DeleteAccount", json!({ "currentPassword": PASSWORD })).await.unwrap();
    wait_for_traces(id, <[String]>::is_empty).await;
}
