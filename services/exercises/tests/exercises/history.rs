//! A learner over days and weeks.

use std::collections::{HashMap, HashSet};

use fallweise_exercises::content::catalogue;
use fallweise_exercises::rounds::Source;
use fallweise_german::Level;
use fallweise_practice::question::Question;
use fallweise_practice::state::RoundEnd;
use fallweise_proto::common::v1::{ErrorReason, Role};
use fallweise_runtime::access::Learner;
use futures_util::future::join_all;
use jiff::SignedDuration;
use jiff::tz::TimeZone;
use sqlx::PgPool;
use uuid::Uuid;

use crate::scene::{Scene, exercise, rule_of};
use crate::segments;

#[sqlx::test]
async fn a_missed_rule_comes_back_often_and_a_mastered_one_recedes(pool: PgPool) {
    const MISSED: &str = "dative/preposition/mit";
    let scene = Scene::new(pool, "2026-01-05T09:00Z");
    scene.last_seen_plan(None, false).await;
    let misses = |question: &Question| rule_of(question) == MISSED;
    while !scene.play(exercise("dative-a1"), misses).await.unwrap().iter().any(misses) {}

    let mut days_met: HashMap<String, Vec<i64>> = HashMap::new();
    let mut sentences = Vec::new();
    for day in 1..=40 {
        scene.wait(24);
        for question in scene.play(Source::Review, misses).await.unwrap() {
            let days = days_met.entry(rule_of(&question).to_owned()).or_default();
            days.extend((days.last() != Some(&day)).then_some(day));
            sentences.extend(misses(&question).then_some(question.id));
        }
    }

    assert_eq!(days_met.remove(MISSED).unwrap().len(), 40);
    assert!(sentences.iter().collect::<HashSet<_>>().len() > 15);
    assert!(!days_met.is_empty());
    for (rule, days) in days_met {
        let pauses: Vec<i64> = days.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!((2..=3).contains(&days.len()) && pauses.is_sorted() && pauses[0] > days[0], "{rule}: {days:?}");
    }
}

#[sqlx::test]
async fn a_miss_stays_due_through_its_own_round_and_a_lesson(pool: PgPool) {
    let scene = Scene::new(pool, "2026-01-05T09:00Z");
    let first = std::cell::Cell::new(true);
    scene
        .play(exercise("nominative-a1"), |question| rule_of(question) == "nominative/subject" && first.replace(false))
        .await
        .unwrap();
    let due = scene.due().await;
    assert!(due > 0);
    scene.wait(1);
    scene.play(Source::Lesson(catalogue().exercise("nominative-a1").unwrap()), |_| false).await.unwrap();
    assert_eq!(scene.due().await, due);
    scene.play(Source::Review, |_| false).await.unwrap();
    assert_eq!(scene.due().await, 0);
}

#[sqlx::test]
async fn the_limit_follows_the_learners_own_day(pool: PgPool) {
    // Monday, 23:30 in Berlin.
    let scene = Scene::new(pool, "2026-01-05T22:30Z");
    scene.last_seen_plan(Some(1), false).await;
    scene.play(exercise("articles-a1"), |_| false).await.unwrap();
    assert_eq!(scene.play(exercise("plural-a1"), |_| false).await.unwrap_err().reason, ErrorReason::DailyLimitReached);
    scene.play(Source::Lesson(catalogue().exercise("genitive-b1").unwrap()), |_| false).await.unwrap();

    scene.wait(1);
    scene.play(exercise("plural-a1"), |_| true).await.unwrap();
    assert_eq!(scene.play(Source::Review, |_| false).await.unwrap_err().reason, ErrorReason::DailyLimitReached);
}

#[sqlx::test]
async fn learners_who_answer_together_keep_their_own_limits_and_results(pool: PgPool) {
    let shared = &Scene::new(pool, "2026-01-05T09:00Z");
    let practise = |number: u32| async move {
        let scene = Scene { learner: Learner::new(Uuid::new_v4(), Role::Learner), ..shared.clone() };
        let limit = number % 3 + 1;
        let misses = number.is_multiple_of(2);
        scene.last_seen_plan(Some(limit), false).await;
        // All begin at once, so that it falls to the shared statement to enforce the limit.
        let rounds = ["articles-a1", "plural-a1", "dative-a1"].map(|id| scene.play(exercise(id), move |_| misses));
        let played = join_all(rounds).await.iter().flatten().count() as u32;
        let right = sqlx::query_scalar("SELECT sum(right_at_first_try) FROM round WHERE learner_id = $1");
        let right: i64 = right.bind(scene.learner.id).fetch_one(&scene.pool).await.unwrap();
        assert_eq!((played, right), (limit, if misses { 0 } else { 10 * i64::from(limit) }));
        assert_eq!(scene.due().await > 0, misses);
    };
    join_all((0..12).map(practise)).await;
}

#[sqlx::test]
async fn a_change_of_time_zone_resets_no_limit(pool: PgPool) {
    let mut scene = Scene::new(pool, "2026-01-05T15:00Z");
    scene.last_seen_plan(Some(1), false).await;
    scene.play(exercise("articles-a1"), |_| false).await.unwrap();
    scene.learner.time_zone = TimeZone::get("Australia/Sydney").unwrap();
    assert_eq!(scene.play(exercise("plural-a1"), |_| false).await.unwrap_err().reason, ErrorReason::DailyLimitReached);
    scene.wait(8);
    scene.play(exercise("plural-a1"), |_| false).await.unwrap();
}

#[sqlx::test]
async fn premium_outlasts_an_outage_of_billing_and_nothing_locked_is_reviewed(pool: PgPool) {
    let scene = Scene::new(pool, "2026-01-05T09:00Z");
    assert_eq!(scene.play(exercise("genitive-c1"), |_| true).await.unwrap_err().reason, ErrorReason::PremiumOnly);
    scene.last_seen_plan(None, true).await;
    scene.play(exercise("genitive-c1"), |_| true).await.unwrap();
    assert!(scene.due().await > 0);
    scene.start(Source::Review).await.unwrap();

    scene.last_seen_plan(Some(10), false).await;
    let reviewed = scene.play(Source::Review, |_| false).await.unwrap_or_default();
    assert!(reviewed.iter().all(|question| !question.id.starts_with("genitive")));
    assert_eq!(scene.suggested().await, "articles-a1");
}

#[sqlx::test]
async fn progress_is_the_best_score_and_moves_the_suggestion_on(pool: PgPool) {
    let scene = Scene::new(pool, "2026-01-05T09:00Z");
    scene.play(exercise("articles-a1"), |_| true).await.unwrap();
    assert_eq!(scene.suggested().await, "articles-a1");
    scene.play(exercise("articles-a1"), |_| false).await.unwrap();
    scene.play(exercise("articles-a1"), |_| true).await.unwrap();
    assert_eq!(scene.suggested().await, "nominative-a1");
    let progress = scene.features.progress.of(scene.learner.id).await.unwrap();
    let articles = progress.of(catalogue().exercise("articles-a1").unwrap());
    assert_eq!((articles.rounds, articles.best_percent), (3, 100));
}

#[sqlx::test]
async fn a_skipped_round_is_not_completed_and_its_words_become_due(pool: PgPool) {
    let scene = Scene::new(pool, "2026-01-05T09:00Z");
    let round = scene.skip_all(exercise("articles-a1")).await.unwrap();
    assert_eq!(round.shown.result.unwrap().end, RoundEnd::Unanswered);
    let missed: Vec<_> = round.shown.steps.iter().map(|step| &step.verdicts[0].assessment.missed).collect();
    assert!(missed.iter().all(|items| !items.is_empty()));
    assert_eq!(scene.due().await, missed.into_iter().flatten().collect::<HashSet<_>>().len());
}

#[sqlx::test]
async fn skipping_whole_rounds_has_a_limit_for_a_day(pool: PgPool) {
    let scene = Scene::new(pool, "2026-01-05T09:00Z");
    for _ in 0..20 {
        scene.skip_all(exercise("articles-a1")).await.unwrap();
    }
    assert_eq!(scene.skip_all(exercise("articles-a1")).await.err().unwrap().reason, ErrorReason::TooManySkips);
    scene.wait(25);
    scene.skip_all(exercise("articles-a1")).await.unwrap();
}

#[sqlx::test]
async fn a_review_asks_a_missed_rule_in_another_sentence(pool: PgPool) {
    let scene = Scene::new(pool, "2026-01-05T09:00Z");
    let missed = scene.play(exercise("dative-a1"), |_| true).await.unwrap();
    let reviewed = scene.play(Source::Review, |_| false).await.unwrap();
    let sentence = |question: &Question| segments(question).to_vec();
    assert!(reviewed.iter().any(|question| missed.iter().any(|old| rule_of(old) == rule_of(question))));
    // A noun whose gender was missed may stand in no other sentence that the learner has met.
    let fresh = reviewed.iter().filter(|question| missed.iter().all(|old| sentence(old) != sentence(question)));
    assert!(2 * fresh.count() > reviewed.len());
}

#[sqlx::test]
async fn a_review_that_was_left_takes_up_new_mistakes(pool: PgPool) {
    let scene = Scene::new(pool, "2026-01-05T09:00Z");
    let is_first = std::cell::Cell::new(true);
    scene.play(exercise("articles-a1"), |_| is_first.replace(false)).await.unwrap();
    let left = scene.start(Source::Review).await.unwrap();
    assert_eq!(scene.start(Source::Review).await.unwrap().id, left.id);

    scene.clock.set(scene.clock.now() + SignedDuration::from_mins(1));
    scene.play(exercise("plural-a1"), |_| true).await.unwrap();
    let renewed = scene.play(Source::Review, |_| false).await.unwrap();
    assert!(renewed.iter().any(|question| question.id.starts_with("plural-")));
}

#[sqlx::test]
async fn a_placement_test_stores_its_level_with_its_last_turn(pool: PgPool) {
    let scene = Scene::new(pool, "2026-01-05T09:00Z");
    let round = scene.skip_all(Source::Placement).await.unwrap();
    let last_verdict = &round.shown.steps.last().unwrap().verdicts[0];
    assert_eq!(last_verdict.onward.as_ref().unwrap().ending().unwrap().level, Some(Level::A1));
    let stored: i16 = sqlx::query_scalar("SELECT level FROM learner").fetch_one(&scene.pool).await.unwrap();
    assert_eq!(stored, 1);
}

#[sqlx::test]
async fn a_round_that_the_released_program_finishes_adds_to_the_progress_once(pool: PgPool) {
    let scene = Scene::new(pool, "2026-01-05T09:00Z");
    scene.play(exercise("articles-a1"), |_| true).await.unwrap();
    let id = scene.start(exercise("articles-a1")).await.unwrap().id;
    // Release 316aa86 stores only the counts, and leaves the rest to a trigger.
    let finish =
        "UPDATE round SET settled = 10, right_at_first_try = 8, answered_at = now(), finished_at = now() WHERE id = $1";
    sqlx::query(finish).bind(id).execute(&scene.pool).await.unwrap();
    let progress = scene.features.progress.of(scene.learner.id).await.unwrap();
    let articles = progress.of(catalogue().exercise("articles-a1").unwrap());
    assert_eq!((articles.rounds, articles.best_percent), (2, 80));
}
