//! Saving and checking a text, and what follows from a check.

use std::collections::BTreeSet;

use fallweise_content::catalogue::Catalogue;
use fallweise_content::writing::Task;
use fallweise_german::Level;
use fallweise_german::rule::RuleId;
use fallweise_practice::writing::{self, Checks, Conflict, Draft, DraftChange, Feedback, Proofreading, WritingResult};
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::access::Learner;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::outbox::Outbox;
use fallweise_runtime::{Failure, Result};
use jiff::Timestamp;
use sqlx::{PgConnection, PgPool};

use super::reports::{self, FindingReport};
use super::store::{self, StoredWriting, WritingKey};
use crate::allowance::{self, Allowance, Entitlements};
use crate::analyzer::Analyzer;
use crate::learner::preferences;
use crate::{review, statistics, wire};

const MAX_WRITINGS: usize = 2_000;

pub struct Coach {
    pub catalogue: &'static Catalogue,
    pub pool: PgPool,
    pub clock: Clock,
    pub allowance: Allowance,
    pub statistics_outbox: Outbox,
}

pub struct WritingView {
    pub stored: StoredWriting,
    pub task: Option<&'static Task>,
    /// Of the items that it made due, those that still are and that the learner's plan has questions for.
    pub due_count: usize,
    pub reports: Vec<FindingReport>,
}

pub struct SavedDraft {
    /// As it is stored now.
    pub draft: Draft,
    pub conflict: Option<Conflict>,
}

impl Coach {
    pub(super) async fn view(&self, key: WritingKey) -> Result<WritingView> {
        let stored = store::get(&self.pool, key).await?.ok_or(ErrorReason::NotFound)?;
        let task = stored.task_id.as_deref().and_then(|id| self.catalogue.writing_task(id));
        let due_count = match &stored.result {
            Some(result) => self.due_count(key, result).await?,
            None => 0,
        };
        Ok(WritingView { stored, task, due_count, reports: reports::of_writing(&self.pool, key).await? })
    }

    pub(super) fn is_talk(&self, task_id: Option<&str>) -> bool {
        task_id.and_then(|id| self.catalogue.writing_task(id)).is_some_and(|task| task.talk.is_some())
    }

    pub(super) async fn save(&self, key: WritingKey, task: Option<&Task>, change: DraftChange) -> Result<SavedDraft> {
        let mut transaction = self.pool.begin().await?;
        let mut stored = store::get(&mut *transaction, key).await?;
        // A tab that has seen the text stored must not bring it back once it is deleted.
        let is_new = stored.is_none() && change.base_revision == 0;
        if is_new {
            let task_id = task.map(|task| task.id.as_str());
            store::add_if_room(&mut transaction, key, task_id, MAX_WRITINGS, self.clock.now()).await?;
            stored = store::get(&mut *transaction, key).await?;
        }
        let stored = match stored {
            Some(stored) => stored,
            None if is_new => return Err(Failure::from(ErrorReason::TooManyWritings).with_limit(MAX_WRITINGS)),
            None => return Err(ErrorReason::NotFound.into()),
        };
        let draft = match stored.draft.changed_by(change) {
            Ok(draft) => draft,
            Err(conflict) => return Ok(SavedDraft { draft: stored.draft, conflict: Some(conflict) }),
        };
        store::set_draft(&mut transaction, key, &draft).await?;
        transaction.commit().await?;
        Ok(SavedDraft { draft, conflict: None })
    }

    pub(super) async fn check(&self, learner: &Learner, key: WritingKey, analyzer: &Analyzer) -> Result<()> {
        let stored = store::get(&self.pool, key).await?.ok_or(ErrorReason::NotFound)?;
        let text = stored.draft.text;
        let is_talk = self.is_talk(stored.task_id.as_deref());
        let for_learner = |found: Proofreading| if is_talk { found.of_speech() } else { found };
        let Some(WritingResult { checks, .. }) = stored.result else {
            let entitlements = self.allowance.entitlements(learner.id).await?;
            self.allowance.check_room_today(learner.id, entitlements).await?;
            let proofreading = for_learner(analyzer.proofread(&text, None).await?);
            return self.store_first_try(learner, key, Feedback { text, proofreading }, entitlements).await;
        };
        if checks.latest.is_complete_for(&text) {
            return Ok(());
        }
        let fresh = for_learner(analyzer.proofread(&text, Some(checks.latest.stale_in(&text))).await?);
        let feedback = checks.latest.carried_over(text, fresh);
        self.change_checks(key, |checks| {
            checks.add(feedback);
            Ok(())
        })
        .await
    }

    pub(super) async fn set_dismissed(&self, key: WritingKey, finding_id: &str, is_dismissed: bool) -> Result<()> {
        self.change_checks(key, |checks| {
            checks.finding(finding_id).ok_or(ErrorReason::NotFound)?;
            if is_dismissed {
                checks.dismissed.insert(finding_id.to_owned());
            } else {
                checks.dismissed.remove(finding_id);
            }
            Ok(())
        })
        .await
    }

    pub(super) async fn report(&self, key: WritingKey, finding_id: &str, comment: &str) -> Result<()> {
        let result =
            store::get(&self.pool, key).await?.and_then(|stored| stored.result).ok_or(ErrorReason::NotFound)?;
        let latest = &result.checks.latest;
        let finding = latest
            .proofreading
            .findings
            .iter()
            .find(|finding| finding.id == finding_id)
            .ok_or(ErrorReason::NotFound)?;
        reports::add(&self.pool, key, latest, finding, comment, self.clock.now()).await?;
        self.set_dismissed(key, finding_id, true).await
    }

    /// Only a text that could be read uses up an exercise, and only once however many tabs send it.
    async fn store_first_try(
        &self,
        learner: &Learner,
        key: WritingKey,
        feedback: Feedback,
        entitlements: Entitlements,
    ) -> Result<()> {
        let now = self.clock.now();
        let mut transaction = self.pool.begin().await?;
        let mut stored = store::get(&mut *transaction, key).await?.ok_or(ErrorReason::NotFound)?;
        let result = match stored.result.take() {
            Some(mut of_other_call) => {
                of_other_call.checks.add(feedback);
                of_other_call
            }
            None => {
                allowance::use_one_exercise(&mut transaction, learner, entitlements, now).await?;
                let event = wire::event::of_writing(learner.id, key.id, learner.date_at(now));
                statistics::keep_and_send(&mut transaction, learner, key.id, &event, now).await?;
                WritingResult { checks: Checks::new(feedback), scheduled: Vec::new() }
            }
        };
        self.store_result(&mut transaction, key, stored.task_id.as_deref(), result).await?;
        transaction.commit().await?;
        self.statistics_outbox.notify();
        Ok(())
    }

    async fn change_checks(&self, key: WritingKey, change: impl FnOnce(&mut Checks) -> Result<()>) -> Result<()> {
        let mut transaction = self.pool.begin().await?;
        let stored = store::get(&mut *transaction, key).await?.ok_or(ErrorReason::NotFound)?;
        let mut result = stored.result.ok_or(ErrorReason::NotFound)?;
        change(&mut result.checks)?;
        self.store_result(&mut transaction, key, stored.task_id.as_deref(), result).await?;
        Ok(transaction.commit().await?)
    }

    /// Also brings the review schedule in line with the text's mistakes.
    async fn store_result(
        &self,
        connection: &mut PgConnection,
        key: WritingKey,
        task_id: Option<&str>,
        mut result: WritingResult,
    ) -> Result<()> {
        let rules =
            result.checks.mistakes().flat_map(|mistake| std::iter::once(&mistake.rule).chain(&mistake.word_fact));
        let missed: BTreeSet<_> = rules.filter_map(|rule| self.catalogue.item_practising(rule)).collect();
        let earlier = result.scheduled.iter().map(|mistake| &mistake.item);
        let concerned: Vec<String> = missed.iter().chain(earlier).map(RuleId::to_string).collect();
        let schedule = review::store::entries(&mut *connection, key.learner_id, &concerned).await?;
        let now = self.stored_time();
        let changes = writing::reconcile(&mut result.scheduled, &missed, &schedule, now).map_err(Failure::internal)?;
        let level = match task_id.and_then(|id| self.catalogue.writing_task(id)) {
            Some(task) => task.level,
            None => preferences::get(&mut *connection, key.learner_id).await?.level.unwrap_or(Level::A1),
        };
        review::store::apply(connection, key.learner_id, &changes, level).await?;
        store::set_result(connection, key, &result, now).await
    }

    async fn due_count(&self, key: WritingKey, result: &WritingResult) -> Result<usize> {
        let access = self.allowance.entitlements(key.learner_id).await?.access;
        let items: Vec<String> = result.scheduled.iter().map(|mistake| mistake.item.to_string()).collect();
        let schedule = review::store::entries(&self.pool, key.learner_id, &items).await?;
        let now = self.clock.now();
        Ok(schedule
            .values()
            .filter(|entry| entry.due_at <= now && self.catalogue.can_review(&entry.item, access))
            .count())
    }

    /// Now, as PostgreSQL keeps it, so that it can be compared with what is read back.
    fn stored_time(&self) -> Timestamp {
        let now = self.clock.now();
        Timestamp::from_microsecond(now.as_microsecond()).unwrap_or(now)
    }
}
