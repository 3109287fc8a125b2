//! The one read and the one write of a turn. Turns of different learners that arrive together share both.

mod read;
mod write;

use std::sync::Arc;

use fallweise_runtime::Result;
use fallweise_runtime::batch::Batcher;
use sqlx::PgPool;
use uuid::Uuid;

pub use self::read::TurnContext;
use self::read::TurnQuery;
pub use self::write::{Charge, TurnRecord, Written};
use super::turn_key::TurnKey;

#[derive(Clone)]
pub struct TurnStore {
    reads: Arc<Batcher<TurnQuery>>,
    writes: Arc<Batcher<TurnRecord>>,
}

impl TurnStore {
    pub fn start(pool: &PgPool) -> Self {
        Self { reads: Arc::new(Batcher::start(pool.clone())), writes: Arc::new(Batcher::start(pool.clone())) }
    }

    pub(super) async fn read(&self, learner_id: Uuid, key: TurnKey) -> Result<TurnContext> {
        self.reads.run(TurnQuery { learner_id, key }).await?
    }

    pub(super) async fn write(&self, record: TurnRecord) -> Result<Written> {
        self.writes.run(record).await
    }
}
