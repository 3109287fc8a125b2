//! Stores events and adds the new ones to the totals.

use std::collections::BTreeMap;

use fallweise_proto::statistics::internal::v1::PracticeEvent;
use fallweise_runtime::{Result, input};
use jiff::civil::Date;
use jiff_sqlx::ToSqlx;
use prost::Message;
use sqlx::PgPool;
use uuid::Uuid;

use crate::facets;

const MAX_TYPE_ID_CHARACTERS: usize = 100;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct EventKey {
    learner_id: Uuid,
    round_id: Uuid,
    position: i16,
    try_number: i16,
}

struct DatedEvent<'a> {
    event: &'a PracticeEvent,
    day: Date,
}

/// A batch as one array for each column, which is how `unnest` takes it.
#[derive(Default)]
struct Columns {
    learner_ids: Vec<Uuid>,
    round_ids: Vec<Uuid>,
    positions: Vec<i16>,
    try_numbers: Vec<i16>,
    payloads: Vec<Vec<u8>>,
    attempted: Vec<bool>,
    correct: Vec<bool>,
    started: Vec<bool>,
    completed: Vec<bool>,
    milliseconds: Vec<i64>,
    days: Vec<jiff_sqlx::Date>,
    keeps_streak: Vec<bool>,
    totals: TotalColumns,
}

/// One row for each total that an event adds to.
#[derive(Default)]
struct TotalColumns {
    /// The event's place in the batch, from 1, as `WITH ORDINALITY` counts.
    event_numbers: Vec<i64>,
    facets: Vec<String>,
    keys: Vec<String>,
}

impl Columns {
    fn push(&mut self, key: &EventKey, event: &PracticeEvent, day: Date) {
        let attempt = event.attempt.as_ref();
        self.learner_ids.push(key.learner_id);
        self.round_ids.push(key.round_id);
        self.positions.push(key.position);
        self.try_numbers.push(key.try_number);
        self.payloads.push(event.encode_to_vec());
        self.attempted.push(attempt.is_some());
        self.correct.push(attempt.is_some_and(|attempt| attempt.correct));
        self.started.push(event.starts_exercise);
        self.completed.push(event.completes_exercise);
        self.milliseconds.push(attempt.map_or(0, |attempt| i64::from(attempt.duration_ms)));
        self.days.push(day.to_sqlx());
        self.keeps_streak.push(attempt.is_some() || event.hands_in_text);

        let event_number = self.learner_ids.len() as i64;
        for total in facets::totals_of(event, day) {
            self.totals.event_numbers.push(event_number);
            self.totals.facets.push(total.facet.to_owned());
            self.totals.keys.push(total.key);
        }
    }
}

fn check(event: &PracticeEvent) -> Result<(EventKey, DatedEvent<'_>)> {
    let key = EventKey {
        learner_id: input::uuid("learner_id", &event.learner_id)?,
        round_id: input::uuid("round_id", &event.round_id)?,
        position: input::narrowed("position", event.position)?,
        try_number: input::narrowed("try_number", event.try_number)?,
    };
    input::required("type_id", &event.type_id, MAX_TYPE_ID_CHARACTERS)?;
    let day = event.local_date.parse().ok().filter(|day: &Date| day.year() > 0).ok_or(input::invalid("local_date"))?;
    Ok((key, DatedEvent { event, day }))
}

/// Returns the learners for whom something was new.
pub async fn record(pool: &PgPool, events: &[PracticeEvent]) -> Result<Vec<Uuid>> {
    // The map drops repeats within the batch, and its order keeps concurrent batches from deadlocking.
    let batch: BTreeMap<EventKey, DatedEvent> = events.iter().map(check).collect::<Result<_>>()?;
    let mut columns = Columns::default();
    for (key, dated) in &batch {
        columns.push(key, dated.event, dated.day);
    }
    insert(pool, columns).await
}

/// One statement stores the new events, marks their days in the calendar and adds them to the totals.
async fn insert(pool: &PgPool, columns: Columns) -> Result<Vec<Uuid>> {
    let changed = sqlx::query_scalar!(
        r#"WITH batch AS (
               SELECT * FROM unnest($1::uuid[], $2::uuid[], $3::smallint[], $4::smallint[], $5::bytea[], $6::bool[],
                                    $7::bool[], $8::bool[], $9::bool[], $10::bigint[], $14::date[], $15::bool[])
               WITH ORDINALITY
               AS batch (learner_id, round_id, position, try_number, payload, attempted, correct, started, completed,
                         milliseconds, day, keeps_streak, number)
           ), fresh AS (
               INSERT INTO event SELECT learner_id, round_id, position, try_number, payload FROM batch
               WHERE NOT EXISTS (SELECT FROM erased WHERE erased.learner_id = batch.learner_id)
               ON CONFLICT DO NOTHING
               RETURNING learner_id, round_id, position, try_number
           ), marked AS (
               INSERT INTO calendar
               SELECT learner_id, day - extract(day FROM day)::int + 1, bit_or(1 << extract(day FROM day)::int - 1)
               FROM fresh JOIN batch USING (learner_id, round_id, position, try_number) WHERE keeps_streak
               GROUP BY 1, 2 ORDER BY 1, 2
               ON CONFLICT (learner_id, month) DO UPDATE SET days = calendar.days | excluded.days
           ), summed AS (
               INSERT INTO total
               SELECT learner_id, facet, key, sum(attempted::int), sum(correct::int), sum(started::int),
                      sum(completed::int), sum(milliseconds)
               FROM fresh JOIN batch USING (learner_id, round_id, position, try_number)
               JOIN unnest($11::bigint[], $12::text[], $13::text[]) AS sums (number, facet, key) USING (number)
               GROUP BY learner_id, facet, key ORDER BY learner_id, facet, key
               ON CONFLICT (learner_id, facet, key) DO UPDATE SET
                   attempts = total.attempts + excluded.attempts,
                   correct_attempts = total.correct_attempts + excluded.correct_attempts,
                   exercises_started = total.exercises_started + excluded.exercises_started,
                   exercises_completed = total.exercises_completed + excluded.exercises_completed,
                   milliseconds_spent = total.milliseconds_spent + excluded.milliseconds_spent
           )
           SELECT DISTINCT learner_id AS "learner_id!" FROM fresh"#,
        &columns.learner_ids,
        &columns.round_ids,
        &columns.positions,
        &columns.try_numbers,
        &columns.payloads,
        &columns.attempted,
        &columns.correct,
        &columns.started,
        &columns.completed,
        &columns.milliseconds,
        &columns.totals.event_numbers,
        &columns.totals.facets,
        &columns.totals.keys,
        columns.days,
        &columns.keeps_streak,
    );
    Ok(changed.fetch_all(pool).await?)
}

pub async fn erase(pool: &PgPool, learner_id: Uuid) -> Result<()> {
    let statement = sqlx::query!(
        "WITH remembered AS (INSERT INTO erased VALUES ($1) ON CONFLICT DO NOTHING),
              events AS (DELETE FROM event WHERE learner_id = $1),
              calendar AS (DELETE FROM calendar WHERE learner_id = $1)
         DELETE FROM total WHERE learner_id = $1",
        learner_id
    );
    Ok(statement.execute(pool).await.map(drop)?)
}
