//! Whole rounds in PostgreSQL. [`super::turn_store`] holds the two statements of a turn.

use fallweise_content::exercise::Access;
use fallweise_content::seen::{FrameMark, SeenFrames};
use fallweise_german::rule::RuleId;
use fallweise_practice::policy::RoundKind;
use fallweise_practice::question::Question;
use fallweise_practice::round::{self, NewRound, Round, Step};
use fallweise_practice::setting::Setting;
use fallweise_practice::verdict::Verdict;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::Result;
use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use sqlx::PgPool;
use uuid::Uuid;

use super::source::Source;
use crate::storage::{self, Storable};

/// A frame that is in none of this many latest rounds counts as unseen.
const REMEMBERED_ROUNDS: i64 = 200;

/// Makes a `RoundState` from a row that has the columns of one.
macro_rules! round_state {
    ($row:expr) => {
        fallweise_practice::state::RoundState {
            created_at: $row.created_at.to_jiff(),
            position: $row.position.unsigned_abs(),
            tries: $row.tries.unsigned_abs(),
            tally: fallweise_practice::state::Tally {
                length: $row.length.unsigned_abs(),
                settled: $row.settled.unsigned_abs(),
                passed_over: $row.withdrawn.unsigned_abs(),
                right_at_first_try: $row.right_at_first_try.unsigned_abs(),
            },
            answered_at: $row.answered_at.map(jiff_sqlx::Timestamp::to_jiff),
            finished_at: $row.finished_at.map(jiff_sqlx::Timestamp::to_jiff),
            goal_missed: $row.goal_missed,
        }
    };
}
pub(crate) use round_state;

pub struct StoredRound {
    pub id: Uuid,
    pub kind: RoundKind,
    /// See [`Source::key`].
    pub source_key: String,
    pub plays_used: u16,
    pub round: Round,
}

/// What a round's first answer asks of the learner's plan. It is fixed as the round is made.
#[derive(Clone, Copy)]
pub struct Cost {
    pub counts_toward_limit: bool,
    pub needed_access: Access,
}

pub struct UnfinishedRound {
    pub id: Uuid,
    pub cost: Cost,
    pub created_at: Timestamp,
    pub has_answer: bool,
    pub has_settled_question: bool,
}

/// Another learner's round is not found.
pub async fn get(pool: &PgPool, learner_id: Uuid, id: Uuid) -> Result<StoredRound> {
    // One statement, so that the state and the verdicts are of the same moment.
    let query = sqlx::query!(
        r#"SELECT source, kind, created_at, position, tries, length, settled, withdrawn, right_at_first_try,
                  answered_at, finished_at, goal_missed, plays,
                  (SELECT setting FROM setting WHERE round_id = $1),
                  ARRAY(SELECT served FROM question WHERE round_id = $1 ORDER BY position) AS "questions!",
                  ARRAY(SELECT position FROM turn WHERE round_id = $1 ORDER BY position, try_number) AS "turn_positions!",
                  ARRAY(SELECT verdict FROM turn WHERE round_id = $1 ORDER BY position, try_number) AS "verdicts!"
           FROM round WHERE id = $1 AND learner_id = $2"#,
        id,
        learner_id
    );
    let row = query.fetch_optional(pool).await?.ok_or(ErrorReason::NotFound)?;
    let kind = storage::round_kind(row.kind)?;
    let policy = kind.policy();
    let state = round_state!(row);
    let mut steps = Vec::new();
    for (position, question) in (0..).zip(&row.questions) {
        let turns = row.turn_positions.iter().zip(&row.verdicts);
        let own_turns = turns.filter(|(turn_position, _)| turn_position.unsigned_abs() == position);
        let verdicts = own_turns.map(|(_, verdict)| Verdict::decode(verdict)).collect::<Result<Vec<_>, _>>()?;
        if round::is_reached(&policy, &state, position, verdicts.len()) {
            steps.push(Step { position, question: Question::decode(question)?, verdicts });
        }
    }
    let setting = Setting::decode(&row.setting.unwrap_or_default())?;
    let plays_used = row.plays.unwrap_or_default().len() as u16;
    Ok(StoredRound { id, kind, source_key: row.source, plays_used, round: Round { policy, state, setting, steps } })
}

/// `None` also for a round whose setting is empty.
pub async fn setting(pool: &PgPool, learner_id: Uuid, round_id: Uuid) -> Result<Option<Setting>> {
    let query = sqlx::query_scalar!(
        "SELECT setting FROM setting JOIN round ON id = round_id WHERE id = $1 AND learner_id = $2",
        round_id,
        learner_id
    );
    Ok(query.fetch_optional(pool).await?.as_deref().map(Setting::decode).transpose()?)
}

pub async fn unfinished(pool: &PgPool, learner_id: Uuid, source: &Source) -> Result<Option<UnfinishedRound>> {
    let query = sqlx::query!(
        "SELECT id, counts_toward_limit, premium, created_at, answered_at, settled
         FROM round WHERE learner_id = $1 AND source = $2 AND finished_at IS NULL",
        learner_id,
        source.key()
    );
    let rounds = query.map(|row| UnfinishedRound {
        id: row.id,
        cost: Cost { counts_toward_limit: row.counts_toward_limit, needed_access: Access::premium_if(row.premium) },
        created_at: row.created_at.to_jiff(),
        has_answer: row.answered_at.is_some(),
        has_settled_question: row.settled > 0,
    });
    Ok(rounds.fetch_optional(pool).await?)
}

pub async fn last_finished(pool: &PgPool, learner_id: Uuid, source: &Source) -> Result<Option<Uuid>> {
    let query = sqlx::query_scalar!(
        "SELECT id FROM round WHERE learner_id = $1 AND source = $2 AND finished_at IS NOT NULL AND answered_at IS NOT NULL
         ORDER BY id DESC LIMIT 1",
        learner_id,
        source.key()
    );
    Ok(query.fetch_optional(pool).await?)
}

/// The frames of the learner's latest rounds.
pub async fn seen_frames(pool: &PgPool, learner_id: Uuid) -> Result<SeenFrames> {
    let query = sqlx::query_scalar!(
        r#"SELECT frames AS "frames!" FROM round WHERE learner_id = $1 AND frames IS NOT NULL AND settled + tries > 0
           ORDER BY id DESC LIMIT $2"#,
        learner_id,
        REMEMBERED_ROUNDS
    );
    let mut seen = SeenFrames::default();
    for frames in query.fetch_all(pool).await?.into_iter().rev() {
        seen.add_round(frames.into_iter().map(FrameMark));
    }
    Ok(seen)
}

/// Keeps the round if another tab has just answered in it.
pub async fn delete_unanswered(pool: &PgPool, id: Uuid) -> Result<()> {
    sqlx::query!("DELETE FROM round WHERE id = $1 AND answered_at IS NULL", id).execute(pool).await?;
    Ok(())
}

/// The score of the learner's last finished round of a scenario.
pub async fn last_percent(pool: &PgPool, learner_id: Uuid, exercise_id: &str) -> Result<Option<u32>> {
    let query = sqlx::query_scalar!(
        "SELECT last_percent FROM progress WHERE learner_id = $1 AND exercise_id = $2",
        learner_id,
        exercise_id
    );
    Ok(query.fetch_optional(pool).await?.map(i32::unsigned_abs))
}

/// The new round's id, or `None` if there is an unfinished round from this source by now.
pub async fn insert(
    pool: &PgPool,
    learner_id: Uuid,
    source: &Source,
    round: &NewRound,
    cost: Cost,
    now: Timestamp,
) -> Result<Option<Uuid>> {
    let policy = source.kind().policy();
    let questions: Vec<_> =
        round.questions.iter().map(|question| storage::encode_for_round(question, &policy)).collect();
    let item_ids: Vec<_> = round.questions.iter().map(joined_item_ids).collect();
    let draws_on_frames = matches!(source.kind(), RoundKind::Drill | RoundKind::Review);
    let frame_marks = round.questions.iter().map(|question| FrameMark::of_question(&question.id).0);
    let frames: Option<Vec<i32>> = draws_on_frames.then(|| frame_marks.collect());
    let statement = sqlx::query_scalar!(
        r#"WITH new AS (
               INSERT INTO round (id, learner_id, source, exercise_id, topic, material_id, kind, counts_toward_limit,
                                  premium, created_at, length, frames)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $15)
               ON CONFLICT DO NOTHING RETURNING id
           ), setting AS (
               INSERT INTO setting SELECT id, $12 FROM new WHERE length($12::bytea) > 0
           ), questions AS (
               INSERT INTO question SELECT id, number - 1, served, string_to_array(item_ids, '|')
               FROM new, unnest($13::bytea[], $14::text[]) WITH ORDINALITY AS q (served, item_ids, number)
           )
           SELECT id FROM new"#,
        Uuid::now_v7(),
        learner_id,
        source.key(),
        source.exercise().map(|exercise| &exercise.id),
        source.topic().map(|topic| topic.to_string()),
        source.material_id(),
        storage::round_kind_number(source.kind()),
        cost.counts_toward_limit,
        cost.needed_access == Access::Premium,
        now.to_sqlx(),
        round.length() as i16,
        round.setting.encode(),
        &questions,
        &item_ids,
        frames.as_deref(),
    );
    Ok(statement.fetch_optional(pool).await?)
}

/// One text for each question, since PostgreSQL has no arrays of uneven arrays.
fn joined_item_ids(question: &Question) -> String {
    let ids: Vec<&str> = question.review_items().into_iter().map(RuleId::as_str).collect();
    ids.join("|")
}
