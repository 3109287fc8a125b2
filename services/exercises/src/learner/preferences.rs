//! The learner's level and daily goal.

use fallweise_german::Level;
use fallweise_german_wire::Wire;
use fallweise_runtime::Result;
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

const DEFAULT_DAILY_GOAL: u32 = 3;
pub const MAX_DAILY_GOAL: u32 = 50;

/// `None` where the learner has not chosen.
#[derive(Clone, Copy, Default)]
pub struct Preferences {
    pub level: Option<Level>,
    /// Exercises to complete each day.
    pub daily_goal: Option<u32>,
}

impl Preferences {
    pub fn assumed_level(&self) -> Level {
        self.level.unwrap_or(Level::A1)
    }

    pub fn assumed_daily_goal(&self) -> u32 {
        self.daily_goal.unwrap_or(DEFAULT_DAILY_GOAL)
    }
}

pub async fn get(executor: impl PgExecutor<'_>, learner_id: Uuid) -> Result<Preferences> {
    let query = sqlx::query!("SELECT level, daily_goal FROM learner WHERE learner_id = $1", learner_id);
    let preferences = query.map(|row| Preferences {
        level: row.level.and_then(|level| Level::from_wire(level.into())),
        daily_goal: row.daily_goal.map(|goal| goal.unsigned_abs().into()),
    });
    Ok(preferences.fetch_optional(executor).await?.unwrap_or_default())
}

/// What `changes` leaves out stays as it is.
pub async fn update(pool: &PgPool, learner_id: Uuid, changes: Preferences) -> Result<()> {
    let upsert = sqlx::query!(
        "INSERT INTO learner VALUES ($1, $2, $3) ON CONFLICT (learner_id)
         DO UPDATE SET level = coalesce($2, learner.level), daily_goal = coalesce($3, learner.daily_goal)",
        learner_id,
        changes.level.map(|level| level.wire() as i16),
        changes.daily_goal.map(|goal| goal as i16),
    );
    upsert.execute(pool).await?;
    Ok(())
}
