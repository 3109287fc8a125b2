//! Records events in PostgreSQL, and checks the summary that results.

use fallweise_proto::common::v1::Role;
use fallweise_proto::statistics::internal::v1::{Attempt, PracticeEvent};
use fallweise_proto::statistics::v1::Summary;
use fallweise_runtime::access::Learner;
use jiff::ToSpan;
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use sqlx::PgPool;
use uuid::Uuid;

use crate::{events, summary};

const FORMS: [&str; 5] = ["der", "die", "das", "dem", "den"];
const RULE_ID: &str = "dative/fixed/sich freuen an";

fn answer(learner_id: Uuid, day: Date) -> PracticeEvent {
    PracticeEvent {
        learner_id: learner_id.to_string(),
        round_id: Uuid::new_v4().to_string(),
        try_number: 1,
        local_date: day.to_string(),
        type_id: "dative".to_owned(),
        attempt: Some(Attempt::default()),
        ..PracticeEvent::default()
    }
}

fn random_attempt(rng: &mut StdRng) -> Attempt {
    let correct = rng.random_ratio(2, 3);
    Attempt {
        correct,
        case: rng.random_range(0..5),
        gender: rng.random_range(0..5),
        expected: FORMS.choose(rng).unwrap().to_string(),
        given: FORMS.choose(rng).unwrap().to_string(),
        confused: !correct && rng.random(),
        rule_id: RULE_ID.to_owned(),
        duration_ms: rng.random_range(0..120_000),
        level: 1,
    }
}

fn random_history(learner_id: Uuid, today: Date, rng: &mut StdRng) -> Vec<PracticeEvent> {
    let mut history = Vec::new();
    let practised_days_ago: Vec<i32> = (0..400).filter(|_| rng.random_ratio(7, 8)).collect();
    for ago in practised_days_ago {
        for _ in 0..rng.random_range(1..12) {
            let attempt = random_attempt(rng);
            history.push(PracticeEvent {
                try_number: rng.random_range(1..3),
                type_id: ["dative", "plural", "reading"].choose(rng).unwrap().to_string(),
                attempt: rng.random_ratio(9, 10).then_some(attempt),
                starts_exercise: rng.random_ratio(1, 3),
                completes_exercise: rng.random_ratio(1, 4),
                ..answer(learner_id, today - ago.days())
            });
        }
    }
    history
}

/// The figures of a history, counted event by event.
struct Recount {
    history: Vec<PracticeEvent>,
    today: Date,
}

impl Recount {
    fn events(&self, matches: impl Fn(&PracticeEvent) -> bool) -> u32 {
        self.history.iter().filter(|event| matches(event)).count() as u32
    }

    fn attempts(&self, matches: impl Fn(&PracticeEvent, &Attempt) -> bool) -> u32 {
        self.events(|event| event.attempt.as_ref().is_some_and(|attempt| matches(event, attempt)))
    }

    fn all_attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.history.iter().filter_map(|event| event.attempt.as_ref())
    }

    fn date(&self, days_ago: i32) -> String {
        (self.today - days_ago.days()).to_string()
    }

    fn completed(&self, days_ago: i32) -> u32 {
        let date = self.date(days_ago);
        self.events(|event| event.completes_exercise && event.local_date == date)
    }

    fn has_practised(&self, days_ago: i32) -> bool {
        let date = self.date(days_ago);
        self.attempts(|event, _| event.local_date == date) > 0
    }

    fn confusions(&self, expected: &str, given: &str) -> u32 {
        self.attempts(|_, attempt| attempt.confused && attempt.expected == expected && attempt.given == given)
    }
}

#[sqlx::test]
async fn the_summary_equals_a_recount_of_400_days_repeated_and_reordered(pool: PgPool) {
    let rng = &mut StdRng::seed_from_u64(400);
    let today = date(2026, 11, 3);
    let learner_id = Uuid::new_v4();
    let history = random_history(learner_id, today, rng);
    let repeats: Vec<PracticeEvent> = history.sample(rng, 900).cloned().collect();
    let other_learners_history = random_history(Uuid::new_v4(), today, rng);
    let mut sent = [history.clone(), repeats, other_learners_history].concat();
    sent.shuffle(rng);
    for batch in sent.chunks(257) {
        events::record(&pool, batch).await.unwrap();
    }

    let summary = summary::load(&pool, learner_id, today).await.unwrap();
    let recount = Recount { history, today };
    check_all_time(&summary, &recount);
    check_days(&summary, &recount);
    check_types_and_cells(&summary, &recount);
    check_confusions(&summary, &recount);
}

fn check_all_time(summary: &Summary, recount: &Recount) {
    let attempts = recount.attempts(|_, _| true);
    let correct = recount.attempts(|_, attempt| attempt.correct);
    let started = recount.events(|event| event.starts_exercise);
    let completed = recount.events(|event| event.completes_exercise);
    let milliseconds: u64 = recount.all_attempts().map(|attempt| u64::from(attempt.duration_ms)).sum();

    let totals = summary.all_time.unwrap();
    assert_eq!(totals.attempts, attempts);
    assert_eq!(totals.correct_attempts, correct);
    assert_eq!(totals.exercises_started, started);
    assert_eq!(totals.exercises_completed, completed);
    assert_eq!(u64::from(totals.seconds_spent), milliseconds / 1000);
    assert_eq!(summary.accuracy, Some(f64::from(correct) / f64::from(attempts)));
    assert_eq!(summary.completion, Some(f64::from(completed) / f64::from(started)));
}

fn check_days(summary: &Summary, recount: &Recount) {
    // A streak still stands on a day that has no answer yet.
    let streak_end = if recount.has_practised(0) { 0 } else { 1 };
    let streak_days = (streak_end..).take_while(|&ago| recount.has_practised(ago)).count();
    assert_eq!(summary.streak_days as usize, streak_days);

    assert_eq!(summary.days.len(), 30);
    for (ago, day) in (0..).zip(summary.days.iter().rev()) {
        assert_eq!(day.date, recount.date(ago));
        assert_eq!(day.totals.unwrap().exercises_completed, recount.completed(ago));
    }
    let completed_in_week: u32 = (0..7).map(|ago| recount.completed(ago)).sum();
    assert_eq!(summary.weekly_average, f64::from(completed_in_week) / 7.0);
    assert_eq!(summary.change_since_yesterday, recount.completed(0) as i32 - recount.completed(1) as i32);
}

fn check_types_and_cells(summary: &Summary, recount: &Recount) {
    assert_eq!(summary.breakdown.len(), 3);
    assert!(summary.breakdown.iter().rev().is_sorted_by_key(|row| row.totals.unwrap().attempts));
    for row in &summary.breakdown {
        assert_eq!(row.totals.unwrap().attempts, recount.attempts(|event, _| event.type_id == row.type_id));
    }
    assert_eq!(summary.mastery.len(), 16);
    for cell in &summary.mastery {
        let is_in_cell = |event: &PracticeEvent, attempt: &Attempt| {
            event.try_number == 1 && attempt.case == cell.case && attempt.gender == cell.gender
        };
        let correct = recount.attempts(|event, attempt| is_in_cell(event, attempt) && attempt.correct);
        assert_eq!(cell.correct_attempts, correct);
        assert_eq!(cell.attempts, recount.attempts(is_in_cell));
    }
}

fn check_confusions(summary: &Summary, recount: &Recount) {
    assert_eq!(summary.confusions.len(), 5);
    // This many attempts hold every pair of forms.
    let sample = recount.all_attempts().take(300);
    let highest_count = sample.map(|attempt| recount.confusions(&attempt.expected, &attempt.given)).max();
    assert_eq!(Some(summary.confusions[0].count), highest_count);
    for pair in &summary.confusions {
        assert_eq!(pair.count, recount.confusions(&pair.expected, &pair.given));
        assert_eq!(pair.rule_ids, [RULE_ID]);
    }
}

/// The learner's date at an instant, if their time zone is `zone`.
fn date_in(zone: &str, instant: &str) -> Date {
    let learner = Learner { time_zone: TimeZone::get(zone).unwrap(), ..Learner::new(Uuid::new_v4(), Role::Learner) };
    learner.date_at(instant.parse().unwrap())
}

/// The streak that a new learner has on `today`, after one answer on each of `days`.
async fn streak(pool: &PgPool, days: &[Date], today: Date) -> u32 {
    let id = Uuid::new_v4();
    let answers: Vec<_> = days.iter().map(|day| answer(id, *day)).collect();
    events::record(pool, &answers).await.unwrap();
    summary::load(pool, id, today).await.unwrap().streak_days
}

#[sqlx::test]
async fn days_are_the_learners_own(pool: PgPool) {
    let in_berlin = |instant: &str| date_in("Europe/Berlin", instant);
    let around_midnight = ["2026-01-05T22:30Z", "2026-01-05T23:30Z"].map(in_berlin);
    assert_eq!(streak(&pool, &around_midnight, in_berlin("2026-01-07T22:59Z")).await, 2);
    assert_eq!(streak(&pool, &around_midnight, in_berlin("2026-01-07T23:00Z")).await, 0);

    let into_summer_time = ["2026-03-28T22:30Z", "2026-03-29T21:30Z", "2026-03-29T22:30Z"].map(in_berlin);
    let into_winter_time = ["2026-10-24T21:30Z", "2026-10-25T22:30Z", "2026-10-25T23:30Z"].map(in_berlin);
    for days in [into_summer_time, into_winter_time] {
        assert_eq!(streak(&pool, &days, days[2]).await, 3);
    }

    let in_sydney = |instant: &str| date_in("Australia/Sydney", instant);
    let before_moving_west = ["2026-03-01T01:00Z", "2026-03-01T20:00Z", "2026-03-02T20:00Z"].map(in_sydney);
    assert_eq!(streak(&pool, &before_moving_west, in_berlin("2026-03-02T20:05Z")).await, 3);
}

#[sqlx::test]
async fn a_streak_runs_through_months_and_years_up_to_its_gap(pool: PgPool) {
    let id = Uuid::new_v4();
    let today = date(2029, 1, 31);
    let history: Vec<_> = (0..800).filter(|ago| *ago != 500).map(|ago| answer(id, today - ago.days())).collect();
    events::record(&pool, &history).await.unwrap();
    assert_eq!(summary::load(&pool, id, today).await.unwrap().streak_days, 500);
}

#[sqlx::test]
async fn a_late_event_does_not_bring_an_erased_learner_back(pool: PgPool) {
    let id = Uuid::new_v4();
    let today = date(2026, 1, 5);
    events::record(&pool, &[answer(id, today)]).await.unwrap();
    events::erase(&pool, id).await.unwrap();
    assert!(events::record(&pool, &[answer(id, today)]).await.unwrap().is_empty());
    let left: i64 = sqlx::query_scalar(
        "SELECT (SELECT count(*) FROM event) + (SELECT count(*) FROM total) + (SELECT count(*) FROM calendar)",
    )
    .fetch_one(&pool)
    .await
    .unwrap();
    assert_eq!(left, 0);
}
