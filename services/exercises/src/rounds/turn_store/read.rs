//! The one read behind a turn.

use std::collections::HashMap;

use fallweise_content::exercise::Access;
use fallweise_german::rule::RuleId;
use fallweise_practice::policy::Policy;
use fallweise_practice::question::Question;
use fallweise_practice::schedule::{Memories, Memory};
use fallweise_practice::state::RoundState;
use fallweise_practice::verdict::Verdict;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::Result;
use fallweise_runtime::batch::{Job, column};
use sqlx::PgPool;
use uuid::Uuid;

use crate::rounds::store::{Cost, round_state};
use crate::rounds::turn_key::TurnKey;
use crate::storage::{self, Storable};

pub struct TurnQuery {
    pub learner_id: Uuid,
    pub key: TurnKey,
}

/// What is stored about a turn before it is taken.
pub struct TurnContext {
    pub policy: Policy,
    pub state: RoundState,
    pub cost: Cost,
    pub question: Question,
    /// Of those of the question's review items that are on the schedule.
    pub memories: Memories,
    /// Set if this turn was already taken.
    pub stored_verdict: Option<Verdict>,
}

struct Row {
    learner_id: Uuid,
    kind: i16,
    counts_toward_limit: bool,
    premium: bool,
    created_at: jiff_sqlx::Timestamp,
    position: i16,
    tries: i16,
    length: i16,
    settled: i16,
    withdrawn: i16,
    right_at_first_try: i16,
    answered_at: Option<jiff_sqlx::Timestamp>,
    finished_at: Option<jiff_sqlx::Timestamp>,
    goal_missed: bool,
    served: Vec<u8>,
    verdict: Option<Vec<u8>>,
    memories: Vec<MemoryRow>,
}

/// An item's id, stability, difficulty and time of review. sqlx reads an anonymous record only into a tuple.
type MemoryRow = (String, f32, f32, jiff_sqlx::Timestamp);

impl Job for TurnQuery {
    type Output = Result<TurnContext>;

    fn owner(&self) -> Uuid {
        self.learner_id
    }

    async fn run(pool: &PgPool, queries: &[Self]) -> sqlx::Result<Vec<Self::Output>> {
        // Each LIMIT keeps a lookup by key, where the plan made for a young table would scan it.
        // The subquery around $1 hides the batch's size, for which PostgreSQL would plan anew each time.
        let query = sqlx::query_as!(
            Row,
            r#"SELECT round.learner_id, kind, counts_toward_limit, premium, created_at, round.position, tries, length,
                      settled, withdrawn, right_at_first_try, answered_at, finished_at, goal_missed, served,
                      (SELECT verdict FROM turn WHERE (round_id, position, try_number) =
                                                      (asked.round_id, asked.position, asked.try_number)),
                      ARRAY(SELECT (item_id, stability, difficulty, reviewed_at) FROM unnest(question.item_ids) item,
                            LATERAL (SELECT * FROM schedule WHERE learner_id = asked.learner_id AND item_id = item
                                     LIMIT 1) memory) AS "memories!: Vec<MemoryRow>"
               FROM unnest((SELECT $1::uuid[]), $2::uuid[], $3::smallint[], $4::smallint[])
                    AS asked (learner_id, round_id, position, try_number),
               LATERAL (SELECT * FROM round WHERE id = asked.round_id LIMIT 1) round,
               LATERAL (SELECT * FROM question WHERE round_id = asked.round_id AND position = asked.position
                        LIMIT 1) question
               WHERE round.learner_id = asked.learner_id"#,
            &column(queries, |query| query.learner_id),
            &column(queries, |query| query.key.round_id),
            &column(queries, |query| query.key.position.cast_signed()),
            &column(queries, |query| query.key.try_number.cast_signed()),
        );
        let rows = query.fetch_all(pool).await?;
        let mut by_learner: HashMap<_, _> = rows.into_iter().map(|row| (row.learner_id, row)).collect();
        let context = |query: &Self| by_learner.remove(&query.learner_id).ok_or(ErrorReason::NotFound)?.into_context();
        Ok(queries.iter().map(context).collect())
    }
}

impl Row {
    fn into_context(self) -> Result<TurnContext> {
        let memory = |(item_id, stability, difficulty, reviewed_at): MemoryRow| {
            (RuleId::from_stored(item_id), Memory { stability, difficulty, reviewed_at: reviewed_at.to_jiff() })
        };
        Ok(TurnContext {
            policy: storage::round_kind(self.kind)?.policy(),
            state: round_state!(self),
            cost: Cost {
                counts_toward_limit: self.counts_toward_limit,
                needed_access: Access::premium_if(self.premium),
            },
            question: Question::decode(&self.served)?,
            memories: self.memories.into_iter().map(memory).collect(),
            stored_verdict: self.verdict.as_deref().map(Verdict::decode).transpose()?,
        })
    }
}
