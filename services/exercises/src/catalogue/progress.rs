//! Gathers what `libs/content` needs to say how far a learner has come.

use fallweise_content::catalogue::Catalogue;
use fallweise_content::course::progress::CourseProgress;
use fallweise_content::exercise::Access;
use fallweise_content::progress::{ExerciseProgress, LearnerProgress, Suggestion};
use fallweise_runtime::Result;
use sqlx::PgPool;
use uuid::Uuid;

use super::store;
use crate::allowance::Allowance;
use crate::learner::preferences::{self, Preferences};
use crate::moderation::Withdrawals;
use crate::review::Review;
use crate::saved_words;

#[derive(Clone)]
pub struct Progress {
    pub(crate) catalogue: &'static Catalogue,
    pub(crate) pool: PgPool,
    pub(crate) allowance: Allowance,
    pub(crate) withdrawals: Withdrawals,
    pub(crate) review: Review,
}

/// Where to continue, what is due, and what is left of today's allowance.
pub struct Overview {
    pub preferences: Preferences,
    pub course: CourseProgress<'static>,
    /// Saved words that are due or new.
    pub waiting_word_count: u32,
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

    /// The course, and all other progress with it.
    pub async fn with_course(&self, learner_id: Uuid) -> Result<(LearnerProgress<'static>, CourseProgress<'static>)> {
        let (progress, preferences) = tokio::try_join!(self.of(learner_id), preferences::get(&self.pool, learner_id))?;
        let course = progress.course(preferences.start());
        Ok((progress, course))
    }

    pub async fn overview(&self, learner_id: Uuid) -> Result<Overview> {
        let entitlements = self.allowance.entitlements(learner_id).await?;
        let (progress, preferences, words) = tokio::try_join!(
            self.with_access(learner_id, entitlements.access),
            preferences::get(&self.pool, learner_id),
            saved_words::store::counts(&self.pool, learner_id, self.review.clock.now()),
        )?;
        let course = progress.course(preferences.start());
        Ok(Overview {
            next: progress.suggestion(course.level),
            path_step: progress.next_on_path(course.level, preferences.aim),
            course,
            preferences,
            waiting_word_count: words.due + words.new,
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
