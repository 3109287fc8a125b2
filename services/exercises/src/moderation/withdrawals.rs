//! The questions that an admin has withdrawn. Every turn asks for them, so they are kept in memory for a moment.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use fallweise_practice::round::Withdrawn;
use fallweise_runtime::Result;
use sqlx::PgPool;

use super::store;

/// How long a withdrawal may take to reach another replica.
const LIFETIME: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Withdrawals {
    pool: PgPool,
    snapshot: Arc<Mutex<Option<Snapshot>>>,
}

struct Snapshot {
    read_at: Instant,
    question_ids: Arc<Withdrawn>,
}

impl Withdrawals {
    pub fn new(pool: PgPool) -> Self {
        Self { pool, snapshot: Arc::default() }
    }

    pub async fn current(&self) -> Result<Arc<Withdrawn>> {
        match self.fresh() {
            Some(question_ids) => Ok(question_ids),
            None => self.reload().await,
        }
    }

    pub async fn reload(&self) -> Result<Arc<Withdrawn>> {
        let read_at = Instant::now();
        let question_ids = Arc::new(store::withdrawn(&self.pool).await?);
        let mut snapshot = self.snapshot.lock().expect("no holder panics");
        // A slow read must not replace one that began after it.
        if snapshot.as_ref().is_none_or(|kept| kept.read_at < read_at) {
            *snapshot = Some(Snapshot { read_at, question_ids: question_ids.clone() });
        }
        Ok(question_ids)
    }

    fn fresh(&self) -> Option<Arc<Withdrawn>> {
        let snapshot = self.snapshot.lock().expect("no holder panics");
        let fresh = snapshot.as_ref().filter(|kept| kept.read_at.elapsed() < LIFETIME)?;
        Some(fresh.question_ids.clone())
    }
}
