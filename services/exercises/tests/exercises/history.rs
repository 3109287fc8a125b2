//! A learner over days and weeks, on PostgreSQL and with a set clock. Billing is down throughout.

use std::collections::{HashMap, HashSet};
use std::net::TcpListener;
use std::sync::Arc;

use fallweise_exercises::catalogue::Catalogue;
use fallweise_exercises::practice::{Move, Practice, Source, TurnKey, TurnStore};
use fallweise_proto::billing::v1::Entitlements;
use fallweise_proto::common::v1::{ErrorReason, Role};
use fallweise_proto::exercises::internal::v1::ServedQuestion;
use fallweise_proto::exercises::v1::{CauseKind, Outcome, Round, RoundEnd};
use fallweise_runtime::Result;
use fallweise_runtime::access::Learner;
use fallweise_runtime::peer::Peer;
use futures_util::future::join_all;
use jiff::SignedDuration;
use jiff::tz::TimeZone;
use prost::Message;
use sqlx::PgPool;
use uuid::Uuid;

use crate::typed;

struct Scene {
    practice: Arc<Practice>,
    learner: Learner,
}

impl Scene {
    fn new(pool: PgPool, time: &str) -> Self {
        let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let billing = Peer::new(format!("http://{closed}").parse().unwrap());
        let practice = Practice {
            catalogue: Catalogue::get(),
            turns: TurnStore::start(&pool),
            pool,
            clock: Default::default(),
            billing,
            statistics_outbox: Default::default(),
            withdrawals: Default::default(),
        };
        practice.clock.set(time.parse().unwrap());
        let time_zone = TimeZone::get("Europe/Berlin").unwrap();
        Self {
            practice: Arc::new(practice),
            learner: Learner { time_zone, ..Learner::new(Uuid::new_v4(), Role::Learner) },
        }
    }

    fn wait(&self, hours: i64) {
        self.practice.clock.set(self.practice.clock.now() + SignedDuration::from_hours(hours));
    }

    async fn last_seen_plan(&self, daily_exercises: Option<u32>, premium_content: bool) {
        let entitlements = Entitlements { daily_exercises, premium_content, ..Entitlements::default() }.encode_to_vec();
        let upsert =
            "INSERT INTO last_entitlements VALUES ($1, $2) ON CONFLICT (learner_id) DO UPDATE SET entitlements = $2";
        sqlx::query(upsert).bind(self.learner.id).bind(entitlements).execute(&self.practice.pool).await.unwrap();
    }

    /// Plays a round, missing the questions that `misses` picks, and returns its questions.
    async fn play(&self, source: Source, misses: impl Fn(&ServedQuestion) -> bool) -> Result<Vec<ServedQuestion>> {
        let round_id = self.practice.start(&self.learner, source).await?.id.parse().unwrap();
        let stored =
            sqlx::query_scalar("SELECT served FROM question WHERE round_id = $1 ORDER BY position").bind(round_id);
        let stored: Vec<Vec<u8>> = stored.fetch_all(&self.practice.pool).await.unwrap();
        let questions: Vec<_> = stored.iter().map(|bytes| ServedQuestion::decode(bytes.as_slice()).unwrap()).collect();
        for (position, served) in (0..).zip(&questions) {
            // A slip of case alone, where there is one, so that the noun takes none of the blame.
            let of_case = served
                .mistakes
                .iter()
                .find(|slip| slip.causes.iter().all(|cause| cause.kind() == CauseKind::WrongCase));
            let form = if misses(served) { &of_case.unwrap_or(&served.mistakes[0]).form } else { &served.accepted[0] };
            let answer = Some(typed(form));
            let key = TurnKey { round_id, position, try_number: 1 };
            let verdict =
                self.practice.take_turn(&self.learner, key, Move::Answer { answer, duration_ms: 1000 }).await?.verdict;
            if verdict.outcome() == Outcome::TryAgain {
                self.practice.take_turn(&self.learner, TurnKey { try_number: 2, ..key }, Move::Skip).await?;
            }
        }
        Ok(questions)
    }

    /// Skips to the end of the round, and returns it as it is then.
    async fn skip_all(&self, source: Source) -> Result<Round> {
        let round = self.practice.start(&self.learner, source).await?;
        let round_id = round.id.parse().unwrap();
        for position in 0..round.steps.len() as i16 {
            self.practice.take_turn(&self.learner, TurnKey { round_id, position, try_number: 1 }, Move::Skip).await?;
        }
        self.practice.round(&self.learner, round_id).await
    }

    async fn due(&self) -> u32 {
        self.practice.overview(&self.learner).await.unwrap().due_count
    }
}

fn exercise(id: &str) -> Source {
    Source::Exercise(Catalogue::get().exercise(id).unwrap(), None)
}

#[sqlx::test]
async fn a_missed_rule_comes_back_often_and_a_mastered_one_recedes(pool: PgPool) {
    const MISSED: &str = "dative/preposition/mit";
    let scene = Scene::new(pool, "2026-01-05T09:00Z");
    scene.last_seen_plan(None, false).await;
    let misses = |served: &ServedQuestion| served.rule_id == MISSED;
    while !scene.play(exercise("dative-a1"), misses).await.unwrap().iter().any(misses) {}

    let mut days_met: HashMap<String, Vec<i64>> = HashMap::new();
    let mut sentences = Vec::new();
    for day in 1..=40 {
        scene.wait(24);
        for served in scene.play(Source::Review, misses).await.unwrap() {
            let days = days_met.entry(served.rule_id.clone()).or_default();
            days.extend((days.last() != Some(&day)).then_some(day));
            sentences.extend(misses(&served).then_some(served.id));
        }
    }

    assert_eq!(days_met.remove(MISSED).unwrap().len(), 40);
    assert!(sentences.iter().collect::<std::collections::HashSet<_>>().len() > 15);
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
        .play(exercise("nominative-a1"), |served| served.rule_id == "nominative/subject" && first.replace(false))
        .await
        .unwrap();
    let due = scene.due().await;
    assert!(due > 0);
    scene.wait(1);
    scene.play(Source::Lesson(Catalogue::get().exercise("nominative-a1").unwrap()), |_| false).await.unwrap();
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
    scene.play(Source::Lesson(Catalogue::get().exercise("genitive-b1").unwrap()), |_| false).await.unwrap();

    scene.wait(1);
    scene.play(exercise("plural-a1"), |_| true).await.unwrap();
    assert_eq!(scene.play(Source::Review, |_| false).await.unwrap_err().reason, ErrorReason::DailyLimitReached);
}

#[sqlx::test]
async fn learners_who_answer_together_keep_their_own_limits_and_results(pool: PgPool) {
    let practice = &Scene::new(pool, "2026-01-05T09:00Z").practice;
    let practise = |number: u32| async move {
        let scene = Scene { practice: practice.clone(), learner: Learner::new(Uuid::new_v4(), Role::Learner) };
        let (limit, misses) = (number % 3 + 1, number.is_multiple_of(2));
        scene.last_seen_plan(Some(limit), false).await;
        // All begin at once, so that it falls to the shared statement to enforce the limit.
        let rounds = ["articles-a1", "plural-a1", "dative-a1"].map(|id| scene.play(exercise(id), move |_| misses));
        let played = join_all(rounds).await.iter().flatten().count() as u32;
        let right = sqlx::query_scalar("SELECT sum(right_at_first_try) FROM round WHERE learner_id = $1");
        let right: i64 = right.bind(scene.learner.id).fetch_one(&practice.pool).await.unwrap();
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
    scene.practice.start(&scene.learner, Source::Review).await.unwrap();

    scene.last_seen_plan(Some(10), false).await;
    let reviewed = scene.play(Source::Review, |_| false).await.unwrap_or_default();
    assert!(reviewed.iter().all(|served| !served.id.starts_with("genitive")));
    let next = scene.practice.overview(&scene.learner).await.unwrap().next.unwrap();
    assert_eq!(next.exercise.unwrap().id, "articles-a1");
}

#[sqlx::test]
async fn progress_is_the_best_score_and_moves_the_suggestion_on(pool: PgPool) {
    let scene = Scene::new(pool, "2026-01-05T09:00Z");
    let next = async || scene.practice.overview(&scene.learner).await.unwrap().next.unwrap().exercise.unwrap().id;
    scene.play(exercise("articles-a1"), |_| true).await.unwrap();
    assert_eq!(next().await, "articles-a1");
    scene.play(exercise("articles-a1"), |_| false).await.unwrap();
    scene.play(exercise("articles-a1"), |_| true).await.unwrap();
    assert_eq!(next().await, "nominative-a1");
    let standing = scene.practice.standing(&scene.learner).await.unwrap();
    let articles = standing.describe(Catalogue::get().exercise("articles-a1").unwrap());
    assert_eq!((articles.attempts, articles.progress_percent), (3, 100));
}

#[sqlx::test]
async fn a_skipped_round_is_not_completed_and_its_words_become_due(pool: PgPool) {
    let scene = Scene::new(pool, "2026-01-05T09:00Z");
    let round = scene.skip_all(exercise("articles-a1")).await.unwrap();
    assert_eq!(round.result.unwrap().end(), RoundEnd::Unanswered);
    let missed: Vec<_> = round.steps.iter().map(|step| &step.verdicts[0].missed_item_ids).collect();
    assert!(missed.iter().all(|items| !items.is_empty()));
    assert_eq!(scene.due().await as usize, missed.into_iter().flatten().collect::<HashSet<_>>().len());
}

#[sqlx::test]
async fn skipping_whole_rounds_has_a_limit_for_a_day(pool: PgPool) {
    let scene = Scene::new(pool, "2026-01-05T09:00Z");
    for _ in 0..20 {
        scene.skip_all(exercise("articles-a1")).await.unwrap();
    }
    assert_eq!(scene.skip_all(exercise("articles-a1")).await.unwrap_err().reason, ErrorReason::TooManySkips);
    scene.wait(25);
    scene.skip_all(exercise("articles-a1")).await.unwrap();
}

#[sqlx::test]
async fn a_review_asks_a_missed_rule_in_another_sentence(pool: PgPool) {
    let scene = Scene::new(pool, "2026-01-05T09:00Z");
    let missed = scene.play(exercise("dative-a1"), |_| true).await.unwrap();
    let reviewed = scene.play(Source::Review, |_| false).await.unwrap();
    let sentence = |served: &ServedQuestion| crate::prompt(served).0.to_vec();
    assert!(reviewed.iter().any(|served| missed.iter().any(|old| old.rule_id == served.rule_id)));
    assert!(reviewed.iter().all(|served| missed.iter().all(|old| sentence(old) != sentence(served))));
}

#[sqlx::test]
async fn a_review_that_was_left_takes_up_new_mistakes(pool: PgPool) {
    let scene = Scene::new(pool, "2026-01-05T09:00Z");
    let is_first = std::cell::Cell::new(true);
    scene.play(exercise("articles-a1"), |_| is_first.replace(false)).await.unwrap();
    let left = scene.practice.start(&scene.learner, Source::Review).await.unwrap();
    assert_eq!(scene.practice.start(&scene.learner, Source::Review).await.unwrap().id, left.id);

    scene.practice.clock.set(scene.practice.clock.now() + SignedDuration::from_mins(1));
    scene.play(exercise("plural-a1"), |_| true).await.unwrap();
    let renewed = scene.play(Source::Review, |_| false).await.unwrap();
    assert!(renewed.iter().any(|served| served.id.starts_with("plural-")));
}
