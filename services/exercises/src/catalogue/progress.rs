//! Gathers what `libs/content` needs to say how far a learner has come.

use fallweise_content::catalogue::Catalogue;
use fallweise_content::exercise::Access;
use fallweise_content::progress::{ExerciseProgress, LearnerProgress, Suggestion};
use fallweise_german::Level;
use fallweise_runtime::Result;
use sqlx::PgPool;
use uuid::Uuid;

use super::store;
use crate::allowance::Allowance;
use crate::moderation::Withdrawals;
use crate::review::Review;

pub struct Progress {
    pub(crate) catalogue: &'static Catalogue,
    pub(crate) pool: PgPool,
    pub(crate) allowance: Allowance,
    pub(crate) withdrawals: Withdrawals,
    pub(crate) review: Review,
}

/// Where to continue, what is due, and what is left of today's allowance.
pub struct Overview {
    pub next: Option<Suggestion<'static>>,
    pub path_step: Option<ExerciseProgress<'static>>,
    pub due_count: usize,
    pub exercises_used_today: u32,
    pub daily_exercises: Option<u32>,
}

impl Progress {
    pub async fn of(&self, learner_id: Uuid) -> Result<LearnerProgress<'static>> {
        let entitlements = self.allowance.entitlements(learner_id).await?;
        self.with_access(learner_id, entitlements.access).await
    }

    pub async fn overview(&self, learner_id: Uuid, level: Level) -> Result<Overview> {
        let entitlements = self.allowance.entitlements(learner_id).await?;
        let progress = self.with_access(learner_id, entitlements.access).await?;
        Ok(Overview {
            next: progress.suggestion(level),
            path_step: progress.next_on_path(level),
            due_count: self.review.due_items(learner_id, entitlements.access).await?.len(),
            exercises_used_today: self.allowance.used_today(learner_id).await?,
            daily_exercises: entitlements.daily_exercises,
        })
    }

    async fn with_access(&self, learner_id: Uuid, access: Access) -> Result<LearnerProgress<'static>> {
        let records = store::records(&self.pool, learner_id).await?;
        let withdrawn = self.withdrawals.current().await?;
        Ok(LearnerProgress { catalogue: self.catalogue, access, records, withdrawn })
    }
}
