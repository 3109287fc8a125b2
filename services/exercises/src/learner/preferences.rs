//! The learner's level, aim and daily goal.

use fallweise_content::course::progress::Start;
use fallweise_content::progress::Aim;
use fallweise_german::Level;
use fallweise_german_wire::{Wire, same_variant};
use fallweise_proto::exercises::v1 as pb;
use fallweise_runtime::Result;
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

const DEFAULT_DAILY_GOAL: u32 = 3;
pub const MAX_DAILY_GOAL: u32 = 50;

/// `None` where the learner has not chosen.
#[derive(Clone, Default)]
pub struct Preferences {
    pub level: Option<Level>,
    /// Exercises to complete each day.
    pub daily_goal: Option<u32>,
    pub aim: Option<Aim>,
    /// Where a placement test opened the course.
    pub start_unit_id: Option<String>,
}

impl Preferences {
    pub fn assumed_level(&self) -> Level {
        self.level.unwrap_or(Level::A1)
    }

    pub fn start(&self) -> Start<'_> {
        Start { level: self.assumed_level(), unit_id: self.start_unit_id.as_deref() }
    }

    pub fn assumed_daily_goal(&self) -> u32 {
        self.daily_goal.unwrap_or(DEFAULT_DAILY_GOAL)
    }
}

/// The number is both sent and stored.
pub fn aim_number(aim: Aim) -> i32 {
    same_variant!(aim, Aim => pb::Aim: Everyday Work Study Exam)
}

pub fn aim_of(aim: pb::Aim) -> Option<Aim> {
    match aim {
        pb::Aim::Unspecified => None,
        pb::Aim::Everyday => Some(Aim::Everyday),
        pb::Aim::Work => Some(Aim::Work),
        pb::Aim::Study => Some(Aim::Study),
        pb::Aim::Exam => Some(Aim::Exam),
    }
}

pub async fn get(executor: impl PgExecutor<'_>, learner_id: Uuid) -> Result<Preferences> {
    let query =
        sqlx::query!("SELECT level, daily_goal, aim, start_unit_id FROM learner WHERE learner_id = $1", learner_id);
    let preferences = query.map(|row| Preferences {
        level: row.level.and_then(|level| Level::from_wire(level.into())),
        daily_goal: row.daily_goal.map(|goal| goal.unsigned_abs().into()),
        aim: row.aim.and_then(|number| aim_of(i32::from(number).try_into().ok()?)),
        start_unit_id: row.start_unit_id,
    });
    Ok(preferences.fetch_optional(executor).await?.unwrap_or_default())
}

/// What `changes` leaves out stays as it is.
pub async fn update(pool: &PgPool, learner_id: Uuid, changes: Preferences) -> Result<()> {
    let upsert = sqlx::query!(
        "INSERT INTO learner VALUES ($1, $2, $3, $4, $5) ON CONFLICT (learner_id)
         DO UPDATE SET level = coalesce($2, learner.level), daily_goal = coalesce($3, learner.daily_goal),
                       aim = coalesce($4, learner.aim), start_unit_id = coalesce($5, learner.start_unit_id)",
        learner_id,
        changes.level.map(|level| level.wire() as i16),
        changes.daily_goal.map(|goal| goal as i16),
        changes.aim.map(|aim| aim_number(aim) as i16),
        changes.start_unit_id,
    );
    upsert.execute(pool).await?;
    Ok(())
}
