//! Rounds under concurrent calls, daily limits and changes of plan.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::deployment::{Caller, Reply, reason};

async fn start(learner: &Caller, id: &str) -> Reply {
    Ok(learner.call("PracticeService/StartRound", json!({ "exercise": { "id": id } })).await?["round"].take())
}

fn turn(round: &Value, position: u32, try_number: u32) -> Value {
    json!({ "roundId": round["id"], "position": position, "tryNumber": try_number })
}

async fn answer(learner: &Caller, turn: Value, option: usize) -> Reply {
    let request = json!({ "turn": turn, "answer": { "option": option }, "durationMs": 900_000 });
    learner.call("PracticeService/SubmitAnswer", request).await
}

fn allows_another_try(reply: &Reply) -> bool {
    reply.as_ref().unwrap()["verdict"]["outcome"] == "OUTCOME_TRY_AGAIN"
}

async fn skip(learner: &Caller, turn: Value) {
    learner.call("PracticeService/SkipQuestion", json!({ "turn": turn })).await.unwrap();
}

/// Whether a learner on Free can start the exercise, and answer its questions by picking an option.
fn is_free_multiple_choice(exercise: &Value) -> bool {
    let has_only_options =
        ["word-order", "modal-verbs", "sentences", "transform", "mend"].iter().all(|id| exercise["type"]["id"] != *id);
    exercise["locked"] == false && has_only_options
}

/// The home page's data, once statistics has counted this many completed exercises and answers.
async fn home_with(learner: &Caller, completed: u64, attempts: u64) -> Value {
    for _ in 0..300 {
        let home = learner.call("HomeService/GetHome", json!({})).await.unwrap();
        let totals = &home["summary"]["allTime"];
        let has_caught_up =
            totals["exercisesCompleted"].as_u64() >= Some(completed) && totals["attempts"].as_u64() >= Some(attempts);
        if has_caught_up {
            return home;
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    panic!("statistics did not catch up");
}

#[tokio::test]
async fn a_repeated_answer_counts_once() {
    let learner = Caller::new_learner().await;
    let round = start(&learner, "dative-a1").await.unwrap();
    let verdicts = join_all((0..12).map(|tab| answer(&learner, turn(&round, 0, 1), tab % 3))).await;
    let replies: Vec<&Value> = verdicts.iter().map(|reply| reply.as_ref().unwrap()).collect();
    assert!(replies.iter().all(|reply| reply["verdict"] == replies[0]["verdict"]), "{replies:?}");
    assert_eq!(replies.iter().filter(|reply| reply["superseded"] == true).count(), 8);

    if allows_another_try(&verdicts[0]) {
        skip(&learner, turn(&round, 0, 2)).await;
    }
    for position in 1..10 {
        skip(&learner, turn(&round, position, 1)).await;
    }
    let home = home_with(&learner, 1, 1).await;
    let totals = &home["summary"]["allTime"];
    assert_eq!(totals["attempts"], 1);
    assert_eq!(totals["exercisesStarted"], 1);
    assert_eq!(totals["secondsSpent"], 120);
    assert_eq!(home["summary"]["streakDays"], 1);
    assert_eq!(home["overview"]["exercisesUsedToday"], 1);
}

#[tokio::test]
async fn twenty_rounds_begun_at_once_never_pass_the_daily_limit() {
    let learner = Caller::new_learner().await;
    let list = learner.call("CatalogueService/ListExercises", json!({})).await.unwrap();
    let exercises = list["exercises"].as_array().unwrap();
    let chosen = exercises.iter().filter(|exercise| is_free_multiple_choice(exercise)).take(20);
    let rounds = join_all(chosen.map(|exercise| start(&learner, exercise["id"].as_str().unwrap()))).await;
    let rounds: Vec<Value> = rounds.into_iter().map(Result::unwrap).collect();
    let replies = join_all(rounds.iter().map(|round| answer(&learner, turn(round, 0, 1), 0))).await;

    let (counted, refused): (Vec<_>, Vec<_>) = rounds.iter().zip(replies).partition(|(_, reply)| reply.is_ok());
    assert_eq!(counted.len(), 10);
    assert_eq!(refused.len(), 10);
    for (round, reply) in refused {
        assert_eq!(reason(reply), "DAILY_LIMIT_REACHED", "{}", round["steps"][0]);
    }
    assert_eq!(home_with(&learner, 0, 10).await["overview"]["exercisesUsedToday"], 10);

    // A round that was counted is never cut off.
    let (round, first_reply) = &counted[0];
    let next_turn = if allows_another_try(first_reply) { turn(round, 0, 2) } else { turn(round, 1, 1) };
    answer(&learner, next_turn, 1).await.unwrap();
    assert_eq!(reason(start(&learner, "articles-c1").await), "DAILY_LIMIT_REACHED");
    learner.call("PlanService/SwitchPlan", json!({ "plan": "PLAN_PREMIUM" })).await.unwrap();
    start(&learner, "articles-c1").await.unwrap();
}

#[tokio::test]
async fn tabs_that_start_at_once_share_one_round() {
    let learner = Caller::new_learner().await;
    let rounds = join_all((0..8).map(|_| start(&learner, "plural-a1"))).await;
    assert!(rounds.iter().all(|round| round.is_ok() && *round == rounds[0]));
}

#[tokio::test]
async fn one_learner_cannot_touch_anothers_round() {
    let (owner, other) = tokio::join!(Caller::new_learner(), Caller::new_learner());
    let round = start(&owner, "accusative-a1").await.unwrap();
    for (rpc, request) in [
        ("GetRound", json!({ "id": round["id"] })),
        ("SubmitAnswer", json!({ "turn": turn(&round, 0, 1), "answer": { "option": 0 } })),
        ("SkipQuestion", json!({ "turn": turn(&round, 0, 1) })),
        ("ReportQuestion", json!({ "roundId": round["id"] })),
        ("StartRound", json!({ "mistakesOfRoundId": round["id"] })),
    ] {
        assert_eq!(reason(other.call(&format!("PracticeService/{rpc}"), request).await), "NOT_FOUND", "{rpc}");
    }
    assert_eq!(start(&owner, "accusative-a1").await.unwrap(), round);
}

#[tokio::test]
async fn a_premium_round_that_was_only_opened_is_locked_again_on_free() {
    let learner = Caller::new_learner().await;
    learner.call("PlanService/SwitchPlan", json!({ "plan": "PLAN_PREMIUM" })).await.unwrap();
    let round = start(&learner, "genitive-b1").await.unwrap();
    learner.call("PlanService/SwitchPlan", json!({ "plan": "PLAN_FREE" })).await.unwrap();
    assert_eq!(reason(answer(&learner, turn(&round, 0, 1), 0).await), "PREMIUM_ONLY");
    assert_eq!(reason(start(&learner, "genitive-b1").await), "PREMIUM_ONLY");
}
