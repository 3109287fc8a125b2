//! Starting a round, or resuming the unfinished one.

use std::collections::HashSet;

use fallweise_content::catalogue::Catalogue;
use fallweise_content::drill_round::DrillLearner;
use fallweise_content::exercise::{Access, Exercise};
use fallweise_content::review::{missed_in, questions_missed_in};
use fallweise_content::saved;
use fallweise_practice::policy::RoundKind;
use fallweise_practice::round::{NewRound, Withdrawn};
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::Result;
use fallweise_runtime::access::Learner;
use fallweise_runtime::clock::Clock;
use sqlx::PgPool;
use uuid::Uuid;

use super::source::Source;
use super::store::{self, Cost, StoredRound, UnfinishedRound};
use super::turns::Turns;
use super::view::RoundView;
use crate::allowance::{Allowance, Entitlements};
use crate::moderation::Withdrawals;
use crate::review::Review;
use crate::{library, saved_words};

pub struct Starter {
    pub(crate) catalogue: &'static Catalogue,
    pub(crate) pool: PgPool,
    pub(crate) clock: Clock,
    pub(crate) allowance: Allowance,
    pub(crate) withdrawals: Withdrawals,
    pub(crate) review: Review,
    pub(crate) turns: Turns,
}

impl Starter {
    pub async fn start(&self, learner: &Learner, source: Source) -> Result<RoundView> {
        let withdrawn = self.withdrawals.current().await?;
        if source.exercise().is_some_and(|exercise| exercise.is_withdrawn(&withdrawn)) {
            return Err(ErrorReason::NoQuestions.into());
        }
        let unfinished = store::unfinished(&self.pool, learner.id, &source).await?;
        // A round that is under way is never cut off, and one that costs nothing needs no check.
        if let Some(round) = unfinished.as_ref().filter(|round| round.has_answer || !round.cost.counts_toward_limit) {
            return self.turns.view(learner, round.id).await;
        }

        let entitlements = self.allowance.entitlements(learner.id).await?;
        entitlements.require(source.needed_access())?;
        let counts_toward_limit =
            source.kind().policy().counts_as_exercise && !self.is_retry(learner.id, &source).await?;
        if counts_toward_limit {
            self.allowance.check_room_today(learner.id, entitlements).await?;
        }
        if let Some(round) = unfinished {
            if self.is_still_wanted(learner.id, &source, &round, entitlements).await? {
                return self.turns.view(learner, round.id).await;
            }
            store::delete_unanswered(&self.pool, round.id).await?;
        }

        let round = self.compose(learner.id, &source, entitlements.access, &withdrawn).await?;
        let needed_access = Access::premium_if(counts_toward_limit && self.has_premium_content(&source, &round));
        self.begin(learner, &source, round, Cost { counts_toward_limit, needed_access }, &withdrawn).await
    }

    /// Whether the learner's last round of this exercise was failed.
    async fn is_retry(&self, learner_id: Uuid, source: &Source) -> Result<bool> {
        let policy = source.kind().policy();
        let Some(exercise) = source.exercise().filter(|_| policy.pass_percent().is_some()) else { return Ok(false) };
        let last_percent = store::last_percent(&self.pool, learner_id, &exercise.id).await?;
        Ok(last_percent.is_some_and(|percent| policy.is_failed(percent)))
    }

    /// A round without an answer is made anew if the plan no longer covers it, or if other items are due by now.
    async fn is_still_wanted(
        &self,
        learner_id: Uuid,
        source: &Source,
        round: &UnfinishedRound,
        entitlements: Entitlements,
    ) -> Result<bool> {
        let since = round.created_at;
        let is_outdated = match source {
            _ if round.has_settled_question => false,
            Source::Review => self.review.has_changed(learner_id, since).await?,
            Source::SavedWords => {
                let has_new_words = saved_words::store::has_added_since(&self.pool, learner_id, since).await?;
                has_new_words || self.review.has_changed(learner_id, since).await?
            }
            _ => false,
        };
        Ok(entitlements.covers(round.cost.needed_access) && !is_outdated)
    }

    async fn compose(
        &self,
        learner_id: Uuid,
        source: &Source,
        access: Access,
        withdrawn: &Withdrawn,
    ) -> Result<NewRound> {
        let round = match source {
            Source::Exercise(exercise, _) if exercise.step().is_some() => {
                let missed = self.missed_last_time(learner_id, exercise, source).await?;
                exercise.compose_repeat(&missed, withdrawn, &mut rand::rng())
            }
            Source::Exercise(drill, topic) if drill.kind() == RoundKind::Drill => {
                let met = self.review.met(learner_id).await?;
                let seen = store::seen_frames(&self.pool, learner_id).await?;
                let learner = DrillLearner { access, met: &met, seen: &seen };
                self.catalogue.compose_drill(drill, *topic, &learner, withdrawn, &mut rand::rng())
            }
            Source::Exercise(exercise, topic) => exercise.compose_round(*topic, withdrawn, &mut rand::rng()),
            Source::ExamRecording(exercise) => exercise.compose_round(None, withdrawn, &mut rand::rng()),
            Source::Lesson(exercise) => exercise.compose_guided(withdrawn),
            Source::Placement => self.catalogue.compose_placement(withdrawn, &mut rand::rng()),
            Source::Confusion(forms) => {
                let met = self.review.met(learner_id).await?;
                self.catalogue.compose_contrast(forms, &met, access, withdrawn, &mut rand::rng())
            }
            Source::SavedWords => {
                let words = saved_words::store::waiting(&self.pool, learner_id, self.clock.now()).await?;
                saved::compose(&words, &mut rand::rng())
            }
            Source::Review => {
                let due = self.review.due_items(learner_id, access).await?;
                self.review.compose(learner_id, &due, access, withdrawn).await?
            }
            Source::Mistakes(round_id) => {
                let earlier = store::get(&self.pool, learner_id, *round_id).await?;
                self.review.compose(learner_id, &missed_in(&earlier.round), access, withdrawn).await?
            }
            Source::Material(id, drill) => {
                let material = library::store::get(&self.pool, learner_id, *id).await?.ok_or(ErrorReason::NotFound)?;
                material.content.compose(&id.to_string(), *drill, &mut rand::rng())
            }
        };
        if round.questions.is_empty() { Err(ErrorReason::NoQuestions.into()) } else { Ok(round) }
    }

    /// The ids of the questions that the learner missed in their last finished round of a step.
    async fn missed_last_time(&self, learner_id: Uuid, step: &Exercise, source: &Source) -> Result<HashSet<String>> {
        // The score is cheap to read, and spares the search where there was no round or no miss.
        let last_percent = store::last_percent(&self.pool, learner_id, &step.id).await?;
        let last_round = match last_percent {
            Some(..100) => store::last_finished(&self.pool, learner_id, source).await?,
            _ => None,
        };
        let Some(round_id) = last_round else { return Ok(HashSet::new()) };
        Ok(questions_missed_in(&store::get(&self.pool, learner_id, round_id).await?.round))
    }

    /// A review is open to every plan, but may draw on Premium drills.
    fn has_premium_content(&self, source: &Source, round: &NewRound) -> bool {
        let exercise_ids = round.questions.iter().filter_map(|question| question.heading.origin.exercise_id());
        let mut exercises = exercise_ids.filter_map(|id| self.catalogue.exercise(id));
        source.needed_access() == Access::Premium || exercises.any(|exercise| exercise.r#type.premium)
    }

    async fn begin(
        &self,
        learner: &Learner,
        source: &Source,
        round: NewRound,
        cost: Cost,
        withdrawn: &Withdrawn,
    ) -> Result<RoundView> {
        let now = self.clock.now();
        let Some(id) = store::insert(&self.pool, learner.id, source, &round, cost, now).await? else {
            // Another tab was quicker.
            let other = store::unfinished(&self.pool, learner.id, source).await?.ok_or(ErrorReason::Unavailable)?;
            return self.turns.view(learner, other.id).await;
        };
        let kind = source.kind();
        let stored =
            StoredRound { id, kind, source_key: source.key(), plays_used: 0, round: round.begin(kind.policy(), now) };
        Ok(RoundView::new(self.catalogue, stored, withdrawn))
    }
}
