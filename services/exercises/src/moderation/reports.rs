//! Takes a learner's complaint about a question.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::{Result, input};
use sqlx::PgPool;
use uuid::Uuid;

use super::store;
use crate::rounds;

const MAX_COMMENT: usize = 1_000;

pub struct Reports {
    pub pool: PgPool,
    pub clock: Clock,
}

impl Reports {
    /// The question must be one that the learner has been shown.
    pub async fn add(&self, learner_id: Uuid, round_id: Uuid, position: u16, comment: &str) -> Result<()> {
        let comment = input::at_most("comment", comment.trim(), MAX_COMMENT)?;
        let steps = rounds::store::get(&self.pool, learner_id, round_id).await?.round.steps;
        let step = steps.iter().find(|step| step.position == position).ok_or(ErrorReason::NotFound)?;
        store::add_report(&self.pool, learner_id, round_id, step, comment, self.clock.now()).await
    }
}
