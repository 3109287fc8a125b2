//! The one statement that stores a turn's effects. It decides nothing but whether the daily limit has room, which
//! only the database can do without a race.

use fallweise_german_wire::{Wire, wire_or_zero};
use fallweise_practice::question::Question;
use fallweise_practice::schedule::Scheduled;
use fallweise_practice::turn::Effects;
use fallweise_runtime::access::Learner;
use fallweise_runtime::batch::{Job, column};
use fallweise_runtime::database::is_duplicate;
use fallweise_runtime::outbox::Receiver;
use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use prost::Message;
use sqlx::PgPool;
use uuid::Uuid;

use crate::rounds::turn_key::TurnKey;
use crate::statistics::StatisticsFeed;
use crate::storage::Storable;
use crate::wire;

/// One of the day's exercises, which a round's first answer uses up.
#[derive(Clone, Copy)]
pub struct Charge {
    pub daily_limit: Option<u32>,
    /// Applies if this is the day's first exercise.
    pub day_ends_at: Timestamp,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Written {
    Stored,
    /// Nothing was stored, because the turn exists or the daily limit is reached.
    Refused,
}

/// A turn's effects as the statement takes them.
pub struct TurnRecord {
    effects: EffectsRow,
    schedule: Vec<ScheduleRow>,
}

/// The migration that creates this type explains its fields.
#[derive(Clone, sqlx::Type)]
#[sqlx(type_name = "turn_effects")]
struct EffectsRow {
    learner_id: Uuid,
    round_id: Uuid,
    position: i16,
    try_number: i16,
    verdict: Vec<u8>,
    local_date: jiff_sqlx::Date,
    duration_ms: i32,
    taken_at: jiff_sqlx::Timestamp,
    event: Option<Vec<u8>>,
    next_position: i16,
    tries: i16,
    settled: i16,
    withdrawn: i16,
    right_at_first_try: i16,
    answered_at: Option<jiff_sqlx::Timestamp>,
    finished_at: Option<jiff_sqlx::Timestamp>,
    goal_missed: bool,
    final_percent: Option<i16>,
    day_ends_at: Option<jiff_sqlx::Timestamp>,
    daily_limit: Option<i64>,
    level: Option<i16>,
}

#[derive(Clone, sqlx::Type)]
#[sqlx(type_name = "schedule_entry")]
struct ScheduleRow {
    learner_id: Uuid,
    item_id: String,
    stability: f32,
    difficulty: f32,
    reviewed_at: jiff_sqlx::Timestamp,
    due_at: jiff_sqlx::Timestamp,
    question_id: String,
    level: i16,
}

impl TurnRecord {
    pub fn new(
        learner: &Learner,
        key: TurnKey,
        question: &Question,
        effects: &Effects,
        charge: Option<Charge>,
        now: Timestamp,
    ) -> Self {
        let state = &effects.state;
        let local_date = learner.date_at(now);
        let type_id = question.heading.origin.type_id();
        let event = effects.event.clone().map(|event| wire::event::event(event, learner.id, key, local_date, type_id));
        let row = EffectsRow {
            learner_id: learner.id,
            round_id: key.round_id,
            position: key.position.cast_signed(),
            try_number: key.try_number.cast_signed(),
            verdict: effects.verdict.encode(),
            local_date: local_date.to_sqlx(),
            duration_ms: effects.duration.as_millis() as i32,
            taken_at: now.to_sqlx(),
            event: event.as_ref().map(Message::encode_to_vec),
            next_position: state.position.cast_signed(),
            tries: state.tries.cast_signed(),
            settled: state.tally.settled.cast_signed(),
            withdrawn: state.tally.passed_over.cast_signed(),
            right_at_first_try: state.tally.right_at_first_try.cast_signed(),
            answered_at: state.answered_at.map(ToSqlx::to_sqlx),
            finished_at: state.finished_at.map(ToSqlx::to_sqlx),
            goal_missed: state.goal_missed,
            final_percent: effects.final_percent.map(|percent| percent as i16),
            day_ends_at: charge.map(|charge| charge.day_ends_at.to_sqlx()),
            daily_limit: charge.and_then(|charge| charge.daily_limit).map(i64::from),
            level: effects.level.map(|level| level.wire() as i16),
        };
        let schedule = effects.schedule.iter().map(|entry| schedule_row(learner.id, entry, question)).collect();
        Self { effects: row, schedule }
    }
}

fn schedule_row(learner_id: Uuid, entry: &Scheduled, question: &Question) -> ScheduleRow {
    ScheduleRow {
        learner_id,
        item_id: entry.item.to_string(),
        stability: entry.memory.stability,
        difficulty: entry.memory.difficulty,
        reviewed_at: entry.memory.reviewed_at.to_sqlx(),
        due_at: entry.due_at.to_sqlx(),
        question_id: question.id.clone(),
        level: wire_or_zero(question.heading.origin.level()) as i16,
    }
}

impl Job for TurnRecord {
    type Output = Written;

    fn owner(&self) -> Uuid {
        self.effects.learner_id
    }

    async fn run(pool: &PgPool, records: &[Self]) -> sqlx::Result<Vec<Written>> {
        let effects = column(records, |record| record.effects.clone());
        let schedule: Vec<_> = records.iter().flat_map(|record| record.schedule.clone()).collect();
        let stored_learners = match store(pool, &effects, &schedule).await {
            // In a larger batch, the error makes the batcher try each turn alone.
            Err(error) if records.len() == 1 && is_duplicate(&error) => Vec::new(),
            other => other?,
        };
        let written =
            |record: &Self| if stored_learners.contains(&record.owner()) { Written::Stored } else { Written::Refused };
        Ok(column(records, written))
    }
}

/// Returns the learners whose turn was stored. The key of `turn` admits one writer to a round at a time, so the
/// round's counts can be set to what was computed from the read.
async fn store(pool: &PgPool, effects: &[EffectsRow], schedule: &[ScheduleRow]) -> sqlx::Result<Vec<Uuid>> {
    // As in the read, subqueries hide the batch's size. ANY keeps the lookup of a round by its key.
    let statement = sqlx::query_scalar!(
        r#"WITH batch AS (
               SELECT * FROM unnest((SELECT $1::turn_effects[]))
           ), charged AS (
               INSERT INTO daily_usage AS day SELECT learner_id, 1, day_ends_at FROM batch
               WHERE day_ends_at IS NOT NULL AND coalesce(daily_limit > 0, true)
               ON CONFLICT (learner_id) DO UPDATE SET (used, ends_at) = (
                   SELECT CASE WHEN day.ends_at > taken_at THEN day.used + 1 ELSE 1 END,
                          CASE WHEN day.ends_at > taken_at THEN day.ends_at ELSE day_ends_at END
                   FROM batch WHERE learner_id = day.learner_id)
               WHERE (SELECT day.ends_at <= taken_at OR coalesce(day.used < daily_limit, true)
                      FROM batch WHERE learner_id = day.learner_id)
               RETURNING learner_id
           ), allowed AS (
               SELECT * FROM batch WHERE day_ends_at IS NULL OR learner_id IN (SELECT learner_id FROM charged)
           ), turns AS (
               INSERT INTO turn
               SELECT round_id, position, try_number, verdict, local_date, duration_ms, taken_at, event FROM allowed
           ), rounds AS (
               UPDATE round SET position = next_position, tries = allowed.tries, settled = allowed.settled,
                                withdrawn = allowed.withdrawn, right_at_first_try = allowed.right_at_first_try,
                                answered_at = allowed.answered_at, finished_at = allowed.finished_at,
                                goal_missed = allowed.goal_missed, final_percent = allowed.final_percent
               FROM allowed WHERE id = ANY(ARRAY[round_id])
               RETURNING round.learner_id, exercise_id, topic, round.final_percent, round.answered_at
           ), progressed AS (
               INSERT INTO progress
               SELECT learner_id, exercise_id, coalesce(topic, ''), 1, final_percent, final_percent, answered_at
               FROM rounds WHERE final_percent IS NOT NULL AND exercise_id IS NOT NULL
               ON CONFLICT (learner_id, exercise_id, topic) DO UPDATE SET
                   rounds = progress.rounds + 1, best_percent = greatest(progress.best_percent, excluded.best_percent),
                   last_percent = excluded.last_percent, answered_at = excluded.answered_at
           ), scheduled AS (
               INSERT INTO schedule SELECT entry.* FROM unnest((SELECT $2::schedule_entry[])) entry
               JOIN allowed USING (learner_id)
               ON CONFLICT (learner_id, item_id) DO UPDATE SET
                   (stability, difficulty, reviewed_at, due_at, question_id, level) =
                   (excluded.stability, excluded.difficulty, excluded.reviewed_at, excluded.due_at,
                    excluded.question_id, excluded.level)
           ), placed AS (
               INSERT INTO learner (learner_id, level) SELECT learner_id, level FROM allowed WHERE level IS NOT NULL
               ON CONFLICT (learner_id) DO UPDATE SET level = excluded.level
           ), events AS (
               INSERT INTO outbox (destination, payload) SELECT $3, event FROM allowed WHERE event IS NOT NULL
           )
           SELECT learner_id AS "learner_id!" FROM allowed"#,
        effects as _,
        schedule as _,
        StatisticsFeed::DESTINATION,
    );
    statement.fetch_all(pool).await
}
