//! How much a long history slows the home page.

use std::time::Instant;

use anyhow::ensure;
use fallweise_launcher::stack::Stack;
use fallweise_proto::bff::v1::{GetHomeRequest, GetHomeResponse};
use fallweise_proto::statistics::internal::v1::event_service_client::EventServiceClient;
use fallweise_proto::statistics::internal::v1::{Attempt, PracticeEvent, RecordEventsRequest};
use fallweise_runtime::clock::Clock;
use fallweise_runtime::peer::Peer;
use jiff::ToSpan;
use jiff::civil::Date;
use uuid::Uuid;

use super::measure::{ROUNDS, median, milliseconds};
use crate::installation::database;
use crate::learner::Learner;

const ATTEMPTS_PER_DAY: i32 = 100;
const SHORT_HISTORY_DAYS: i32 = 100;
const LONG_HISTORY_DAYS: i32 = 1_000;
const EVENTS_PER_CALL: i32 = 2_000;
const LOADS_PER_ROUND: usize = 200;
const FORMS: [&str; 5] = ["der", "die", "das", "dem", "den"];

/// The time that it takes with the long history, as a multiple of that with the short one.
pub async fn ratio(stack: &Stack, origin: &str) -> anyhow::Result<f64> {
    let mut newcomer = Learner::sign_up(origin).await?;
    let mut veteran = Learner::sign_up(origin).await?;
    give_history(stack, newcomer.id, SHORT_HISTORY_DAYS).await?;
    give_history(stack, veteran.id, LONG_HISTORY_DAYS).await?;
    for service in ["exercises", "statistics"] {
        sqlx::raw_sql("VACUUM ANALYZE").execute(&mut database(stack, service).await?).await?;
    }
    let mut ratios = Vec::new();
    for _ in 0..ROUNDS {
        let mut short_times = Vec::new();
        let mut long_times = Vec::new();
        for _ in 0..LOADS_PER_ROUND {
            short_times.push(load_time_ms(&mut newcomer).await?);
            long_times.push(load_time_ms(&mut veteran).await?);
        }
        let short = median(short_times);
        let long = median(long_times);
        eprintln!("dashboard: {short:.2} ms and {long:.2} ms");
        ratios.push(long / short);
    }
    Ok(median(ratios))
}

async fn load_time_ms(learner: &mut Learner) -> anyhow::Result<f64> {
    let started = Instant::now();
    let home: GetHomeResponse = learner.browser.call("bff.v1.HomeService/GetHome", &GetHomeRequest {}).await?;
    let elapsed = started.elapsed();
    let shows_history = home.summary.is_some_and(|summary| summary.streak_days >= SHORT_HISTORY_DAYS.unsigned_abs());
    ensure!(home.overview.is_some() && shows_history, "the dashboard is incomplete");
    Ok(milliseconds(elapsed))
}

async fn give_history(stack: &Stack, learner_id: Uuid, days: i32) -> anyhow::Result<()> {
    let attempts = days * ATTEMPTS_PER_DAY;
    record_events(stack, learner_id, attempts).await?;
    insert_finished_rounds(stack, learner_id, attempts).await
}

async fn record_events(stack: &Stack, learner_id: Uuid, attempts: i32) -> anyhow::Result<()> {
    let peer = Peer::new(stack.installation["STATISTICS_URL"].parse().map_err(anyhow::Error::msg)?);
    let mut statistics =
        EventServiceClient::new(peer.as_service(&stack.installation["EXERCISES_SERVICE_SECRET"].parse()?));
    let today = Clock::default().now().in_tz("UTC")?.date();
    for first in (0..attempts).step_by(EVENTS_PER_CALL as usize) {
        let events = (first..first + EVENTS_PER_CALL).map(|number| past_event(learner_id, today, number)).collect();
        statistics.record_events(RecordEventsRequest { events }).await?;
    }
    Ok(())
}

/// Events are numbered backwards from today. The remainders spread them over types, cases, genders, forms and rules.
fn past_event(learner_id: Uuid, today: Date, number: i32) -> PracticeEvent {
    PracticeEvent {
        learner_id: learner_id.to_string(),
        round_id: Uuid::new_v4().to_string(),
        try_number: 1,
        local_date: (today - (number / ATTEMPTS_PER_DAY).days()).to_string(),
        type_id: format!("type-{}", number % 23),
        attempt: Some(Attempt {
            case: number % 4 + 1,
            gender: number / 4 % 4 + 1,
            confused: number % 3 == 0,
            expected: FORMS[number as usize % 5].to_owned(),
            given: FORMS[number as usize / 5 % 5].to_owned(),
            rule_id: format!("rule-{}", number % 37),
            ..Attempt::default()
        }),
        ..PracticeEvent::default()
    }
}

/// One round for every ten attempts.
async fn insert_finished_rounds(stack: &Stack, learner_id: Uuid, attempts: i32) -> anyhow::Result<()> {
    let rounds = "INSERT INTO round (id, learner_id, source, exercise_id, kind, counts_toward_limit, premium, length, created_at)
                      SELECT gen_random_uuid(), $1, n, (ARRAY['dative-a1', 'dative-a2', 'plural-a1'])[n % 3 + 1], 1, true, false, 10, now()
                      FROM generate_series(1, $2 / 10) n";
    let mut exercises = database(stack, "exercises").await?;
    sqlx::query(rounds).bind(learner_id).bind(attempts).execute(&mut exercises).await?;
    let finish =
        "UPDATE round SET answered_at = now(), finished_at = now(), position = 10, settled = 10 WHERE learner_id = $1";
    Ok(sqlx::query(finish).bind(learner_id).execute(&mut exercises).await.map(drop)?)
}
