//! A learner's own texts, across the analyzer, the review, the daily limit and the statistics.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::deployment::{Caller, Reply, reason};

pub struct Writing<'a> {
    learner: &'a Caller,
    id: String,
}

impl<'a> Writing<'a> {
    async fn drafted(learner: &'a Caller, text: &str) -> Self {
        let writing = Self { learner, id: Uuid::new_v4().to_string() };
        writing.save(text, 1).await.unwrap();
        writing
    }

    pub async fn checked(learner: &'a Caller, text: &str) -> Self {
        let writing = Self::drafted(learner, text).await;
        writing.check().await.unwrap();
        writing
    }

    async fn save(&self, text: &str, revision: u32) -> Reply {
        let draft = json!({ "text": text, "revision": revision });
        let request = json!({ "id": self.id, "draft": draft, "baseRevision": revision - 1, "editorId": "tab" });
        self.learner.call("WritingService/SaveDraft", request).await
    }

    async fn check(&self) -> Reply {
        self.learner.call("WritingService/CheckWriting", json!({ "id": self.id })).await
    }

    pub async fn call(&self, rpc: &str, mut request: Value) -> Reply {
        request["writingId"] = json!(self.id);
        self.learner.call(&format!("WritingService/{rpc}"), request).await
    }

    pub async fn findings(&self) -> Vec<Value> {
        let reply = self.learner.call("WritingService/GetWriting", json!({ "id": self.id })).await.unwrap();
        reply["writing"]["latest"]["proofreading"]["findings"].as_array().unwrap().clone()
    }
}

async fn overview(learner: &Caller) -> Value {
    learner.call("CatalogueService/GetOverview", json!({})).await.unwrap()["overview"].take()
}

async fn scheduled_items(learner: &Caller) -> Vec<String> {
    let records = learner.call("LearnerService/GetRecords", json!({})).await.unwrap();
    let mut items: Vec<String> =
        records["schedule"].as_array().unwrap().iter().map(|item| item["itemId"].as_str().unwrap().into()).collect();
    items.sort();
    items
}

#[tokio::test]
async fn a_mistake_is_due_at_once_and_stays_due_when_it_is_mended() {
    let learner = Caller::new_learner().await;
    let writing = Writing::checked(&learner, "Ich helfe den Mann. Es regnet. Wir fahren mit die Bahn.").await;
    let expected = ["dative/preposition/mit", "dative/verb/helfen"];
    assert_eq!(scheduled_items(&learner).await, expected);

    writing.save("Ich helfe dem alten Mann. Es regnet. Wir fahren mit die Bahn.", 2).await.unwrap();
    writing.check().await.unwrap();
    let findings = writing.findings().await;
    assert_eq!(findings.len(), 1);
    assert_eq!(findings[0]["span"], json!({ "start": 52, "end": 55 }));
    assert_eq!(scheduled_items(&learner).await, expected);
    let review = learner.call("PracticeService/StartRound", json!({ "review": {} })).await.unwrap();
    assert!(review["round"]["steps"].as_array().unwrap().len() >= 2);
}

#[tokio::test]
async fn a_dismissed_finding_leaves_the_review_and_can_come_back() {
    let learner = Caller::new_learner().await;
    let writing = Writing::checked(&learner, "Ich helfe den Mann.").await;
    let id = writing.findings().await[0]["id"].clone();
    writing.call("DismissFinding", json!({ "findingId": id })).await.unwrap();
    assert_eq!(scheduled_items(&learner).await, [""; 0]);
    writing.call("DismissFinding", json!({ "findingId": id, "restore": true })).await.unwrap();
    assert_eq!(scheduled_items(&learner).await, ["dative/verb/helfen"]);
}

#[tokio::test]
async fn a_text_counts_as_one_exercise_however_often_it_is_checked() {
    let learner = Caller::new_learner().await;
    let writing = Writing::drafted(&learner, "Ich wohne in Bonn.").await;
    for reply in join_all((0..4).map(|_| writing.check())).await {
        reply.unwrap();
    }
    writing.save("Ich wohne in Köln.", 2).await.unwrap();
    writing.check().await.unwrap();
    assert_eq!(overview(&learner).await["exercisesUsedToday"], 1);

    for _ in 0..150 {
        let summary = learner.call("StatisticsService/GetSummary", json!({})).await.unwrap()["summary"].take();
        if summary["allTime"]["exercisesCompleted"] == 1 {
            assert_eq!(summary["allTime"]["attempts"], 0);
            assert_eq!(summary["streakKeptToday"], true);
            return assert_eq!(summary["streakDays"], 1);
        }
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    panic!("statistics has not heard of the text");
}

#[tokio::test]
async fn the_daily_limit_stops_a_first_check_but_no_draft_and_no_mending() {
    let learner = Caller::new_learner().await;
    let begun = Writing::checked(&learner, "Es regnet.").await;
    for _ in 1..10 {
        Writing::checked(&learner, "Es schneit.").await;
    }
    let eleventh = Writing::drafted(&learner, "Die Sonne scheint.").await;
    assert_eq!(reason(eleventh.check().await), "DAILY_LIMIT_REACHED");
    begun.save("Es regnet heute.", 2).await.unwrap();
    begun.check().await.unwrap();
}

#[tokio::test]
async fn a_text_that_cannot_be_checked_is_kept_and_costs_nothing() {
    let learner = Caller::new_learner().await;
    let writing = Writing::drafted(&learner, "The weather was lovely, so we walked home.").await;
    assert_eq!(reason(writing.check().await), "NOT_GERMAN");
    assert_eq!(reason(writing.save(&"ä".repeat(6_001), 2).await), "FIELD_TOO_LONG");
    writing.save(&"ä".repeat(6_000), 2).await.unwrap();
    assert_eq!(overview(&learner).await["exercisesUsedToday"], 0);
}

#[tokio::test]
async fn nobody_else_can_read_or_change_a_text_and_a_deleted_one_stays_deleted() {
    let learner = Caller::new_learner().await;
    let stranger = Caller::new_learner().await;
    let writing = Writing::checked(&learner, "Ich helfe den Mann.").await;
    let by_id = json!({ "id": writing.id });
    let strangers_view = Writing { learner: &stranger, id: writing.id.clone() };
    assert_eq!(reason(stranger.call("WritingService/GetWriting", by_id.clone()).await), "NOT_FOUND");
    assert_eq!(reason(strangers_view.check().await), "NOT_FOUND");
    assert_eq!(reason(strangers_view.save("Weg damit.", 2).await), "NOT_FOUND");
    stranger.call("WritingService/DeleteWriting", by_id.clone()).await.unwrap();
    assert_eq!(writing.findings().await.len(), 1);

    learner.call("WritingService/DeleteWriting", by_id).await.unwrap();
    assert_eq!(reason(writing.save("Ich bin wieder da.", 2).await), "NOT_FOUND");
}
