//! Every turn that a learner has taken, page by page.

use fallweise_practice::question::Question;
use fallweise_practice::verdict::Verdict;
use fallweise_proto::statistics::internal::v1::PracticeEvent;
use fallweise_runtime::Result;
use jiff::Timestamp;
use jiff::civil::Date;
use prost::Message;
use sqlx::PgPool;
use uuid::Uuid;

use crate::rounds::TurnKey;
use crate::storage::{self, Storable};

pub struct PastTurn {
    pub key: TurnKey,
    pub taken_at: Timestamp,
    pub local_date: Date,
    pub duration_ms: u32,
    pub content: TurnContent,
}

pub enum TurnContent {
    Whole(Box<WholeTurn>),
    /// Its library material is deleted, and only its event is left.
    Event(Box<PracticeEvent>),
    /// Its round gives no feedback before the end, and has not ended.
    KeptBack,
}

pub struct WholeTurn {
    pub question: Question,
    pub verdict: Verdict,
    /// The question has a try left, so its solution must stay hidden.
    pub is_open: bool,
}

/// Up to `limit` turns after this one, round by round.
pub async fn turns_after(pool: &PgPool, learner_id: Uuid, after: TurnKey, limit: u32) -> Result<Vec<PastTurn>> {
    let query = sqlx::query_as!(
        Row,
        r#"SELECT round_id AS "round_id!", position AS "position!", try_number AS "try_number!",
                  local_date AS "local_date!", duration_ms AS "duration_ms!", taken_at AS "taken_at!",
                  verdict, served, is_open AS "is_open!", unfinished_kind, event
           FROM ((SELECT turn.round_id, turn.position, try_number, local_date, duration_ms, taken_at, verdict, served,
                         turn.position = round.position AS is_open,
                         CASE WHEN finished_at IS NULL THEN kind END AS unfinished_kind, NULL::bytea AS event
                  FROM round JOIN turn ON turn.round_id = id
                  JOIN question ON (question.round_id, question.position) = (id, turn.position)
                  WHERE learner_id = $1 AND id >= $2 AND (id, turn.position, try_number) > ($2, $3, $4)
                  ORDER BY id, turn.position, try_number LIMIT $5)
                 UNION ALL
                 (SELECT round_id, position, try_number, local_date, duration_ms, taken_at, NULL, NULL, false, NULL, event
                  FROM kept_turn WHERE learner_id = $1 AND (round_id, position, try_number) > ($2, $3, $4)
                  ORDER BY round_id, position, try_number LIMIT $5)) turns
           ORDER BY round_id, position, try_number LIMIT $5"#,
        learner_id,
        after.round_id,
        after.position.cast_signed(),
        after.try_number.cast_signed(),
        i64::from(limit),
    );
    query.fetch_all(pool).await?.iter().map(Row::past_turn).collect()
}

struct Row {
    round_id: Uuid,
    position: i16,
    try_number: i16,
    local_date: jiff_sqlx::Date,
    duration_ms: i32,
    taken_at: jiff_sqlx::Timestamp,
    verdict: Option<Vec<u8>>,
    served: Option<Vec<u8>>,
    is_open: bool,
    /// The kind of its round, while that is unfinished.
    unfinished_kind: Option<i16>,
    event: Option<Vec<u8>>,
}

impl Row {
    fn past_turn(&self) -> Result<PastTurn> {
        let position = self.position.unsigned_abs();
        let try_number = self.try_number.unsigned_abs();
        Ok(PastTurn {
            key: TurnKey { round_id: self.round_id, position, try_number },
            taken_at: self.taken_at.to_jiff(),
            local_date: self.local_date.to_jiff(),
            duration_ms: self.duration_ms.unsigned_abs(),
            content: self.content()?,
        })
    }

    fn content(&self) -> Result<TurnContent> {
        let (Some(served), Some(verdict)) = (&self.served, &self.verdict) else {
            let event = PracticeEvent::decode(self.event.as_deref().unwrap_or_default())?;
            return Ok(TurnContent::Event(Box::new(event)));
        };
        let unfinished_kind = self.unfinished_kind.map(storage::round_kind).transpose()?;
        if unfinished_kind.is_some_and(|kind| kind.policy().keeps_verdicts_back()) {
            return Ok(TurnContent::KeptBack);
        }
        let question = Question::decode(served)?;
        let verdict = Verdict::decode(verdict)?;
        Ok(TurnContent::Whole(Box::new(WholeTurn { question, verdict, is_open: self.is_open })))
    }
}
