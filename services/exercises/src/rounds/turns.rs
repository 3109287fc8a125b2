//! Taking a turn: one read, the rules of `libs/practice`, and one write.

use fallweise_content::catalogue::Catalogue;
use fallweise_content::exercise::Access;
use fallweise_german::Level;
use fallweise_german::rule::{RuleFamily, RuleId};
use fallweise_practice::answer::Move;
use fallweise_practice::feedback::{self, ShownVerdict};
use fallweise_practice::round::{Step, Withdrawn};
use fallweise_practice::turn::{self, Effects, Turn};
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::Result;
use fallweise_runtime::access::Learner;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::outbox::Outbox;
use jiff::Timestamp;
use sqlx::PgPool;
use uuid::Uuid;

use super::store::{self, Cost, StoredRound};
use super::turn_key::TurnKey;
use super::turn_store::{Charge, TurnContext, TurnRecord, TurnStore, Written};
use super::view::RoundView;
use crate::allowance::{Allowance, limit_reached};
use crate::learner::preferences::{self, Preferences};
use crate::moderation::Withdrawals;
use crate::wire;

pub struct TurnReply {
    pub verdict: ShownVerdict,
    /// The turn had been taken with another move, as in a second tab, and the verdict is on that.
    pub superseded: bool,
}

#[derive(Clone)]
pub struct Turns {
    pub(crate) catalogue: &'static Catalogue,
    pub(crate) pool: PgPool,
    pub(crate) clock: Clock,
    pub(crate) store: TurnStore,
    pub(crate) allowance: Allowance,
    pub(crate) withdrawals: Withdrawals,
    pub(crate) statistics_outbox: Outbox,
}

impl Turns {
    pub async fn view(&self, learner: &Learner, round_id: Uuid) -> Result<RoundView> {
        let withdrawn = self.withdrawals.current().await?;
        let stored = self.pass_over_withdrawn(learner, round_id, &withdrawn).await?;
        Ok(RoundView::new(self.catalogue, stored, &withdrawn))
    }

    pub async fn take(&self, learner: &Learner, key: TurnKey, learners_move: Move) -> Result<TurnReply> {
        let withdrawn = self.withdrawals.current().await?;
        match self.take_if_open(learner, key, &learners_move, &withdrawn).await {
            // A round is shown without its withdrawn questions, so one of those may be all that stands before this turn.
            Err(failure) if failure.reason == ErrorReason::OutOfTurn => {
                self.pass_over_withdrawn(learner, key.round_id, &withdrawn).await?;
                self.take_if_open(learner, key, &learners_move, &withdrawn).await
            }
            reply => reply,
        }
    }

    /// Moves the round on until its open question is one that may be asked.
    async fn pass_over_withdrawn(
        &self,
        learner: &Learner,
        round_id: Uuid,
        withdrawn: &Withdrawn,
    ) -> Result<StoredRound> {
        loop {
            let stored = store::get(&self.pool, learner.id, round_id).await?;
            let is_withdrawn = stored.round.open_step().is_some_and(|step| withdrawn.contains(&step.question.id));
            if !is_withdrawn {
                return Ok(stored);
            }
            let state = stored.round.state;
            let key = TurnKey { round_id, position: state.position, try_number: state.tries + 1 };
            self.take_if_open(learner, key, &Move::PassOver, withdrawn).await?;
        }
    }

    async fn take_if_open(
        &self,
        learner: &Learner,
        key: TurnKey,
        learners_move: &Move,
        withdrawn: &Withdrawn,
    ) -> Result<TurnReply> {
        let context = self.store.read(learner.id, key).await?;
        let now = self.clock.now();
        if let Some(reply) = repeated(&context, key, learners_move, now) {
            return Ok(reply);
        }
        let actual_move = if withdrawn.contains(&context.question.id) { &Move::PassOver } else { learners_move };
        let effects = self.effects(learner.id, key, &context, actual_move, now).await?;

        if matches!(actual_move, Move::Skip) && !context.state.has_answer() {
            self.allowance.check_may_skip(learner.id).await?;
        }
        let charge = if effects.starts_round { self.charge(learner, context.cost, now).await? } else { None };
        let record = TurnRecord::new(learner, key, &context.question, &effects, charge, now);
        if self.store.write(record).await? == Written::Refused {
            // Either the same turn from another tab was quicker, or the day's allowance is used up.
            let context = self.store.read(learner.id, key).await?;
            let daily_limit = charge.and_then(|charge| charge.daily_limit).unwrap_or_default();
            return repeated(&context, key, learners_move, now).ok_or_else(|| limit_reached(daily_limit));
        }
        self.statistics_outbox.notify();
        let verdict = feedback::in_round(&context.policy, &effects.state, &context.question, effects.verdict);
        Ok(TurnReply { verdict, superseded: false })
    }

    async fn effects(
        &self,
        learner_id: Uuid,
        key: TurnKey,
        context: &TurnContext,
        learners_move: &Move,
        now: Timestamp,
    ) -> Result<Effects> {
        let mut history = Vec::new();
        if turn::needs_history(&context.policy, &context.state) {
            history = store::get(&self.pool, learner_id, key.round_id).await?.round.steps;
        }
        let turn = turn_in(context, key, &history, now);
        let mut effects = turn::apply(&turn, learners_move).map_err(wire::errors::of_turn)?;
        // An item that nothing asks about could never be reviewed.
        let can_come_back =
            |item: &RuleId| item.is_in(RuleFamily::Saved) || self.catalogue.can_review(item, Access::Premium);
        effects.schedule.retain(|entry| can_come_back(&entry.item));
        if let Some(level) = effects.level {
            self.open_course(learner_id, level, &history).await?;
        }
        Ok(effects)
    }

    /// It is written before the turn, so that a retry after a failure between the two writes it again.
    async fn open_course(&self, learner_id: Uuid, level: Level, history: &[Step]) -> Result<()> {
        let unit = self.catalogue.unit_after_placement(level, history);
        let changes = Preferences { start_unit_id: unit.map(|unit| unit.id.clone()), ..Preferences::default() };
        preferences::update(&self.pool, learner_id, changes).await
    }

    /// What the round's first answer uses up. The plan may have changed since the round was made.
    async fn charge(&self, learner: &Learner, cost: Cost, now: Timestamp) -> Result<Option<Charge>> {
        if !cost.counts_toward_limit {
            return Ok(None);
        }
        let entitlements = self.allowance.entitlements(learner.id).await?;
        entitlements.require(cost.needed_access)?;
        Ok(Some(Charge { daily_limit: entitlements.daily_exercises, day_ends_at: learner.midnight_after(now) }))
    }
}

fn turn_in<'a>(context: &'a TurnContext, key: TurnKey, history: &'a [Step], now: Timestamp) -> Turn<'a> {
    let TurnContext { policy, state, question, memories, .. } = context;
    Turn { policy, state, question, position: key.position, try_number: key.try_number, memories, history, now }
}

/// The reply to a turn that is stored already, if this one is.
fn repeated(context: &TurnContext, key: TurnKey, learners_move: &Move, now: Timestamp) -> Option<TurnReply> {
    let stored = context.stored_verdict.clone()?;
    let superseded = !turn_in(context, key, &[], now).is_repeated_by(learners_move, &stored);
    let verdict = feedback::in_round(&context.policy, &context.state, &context.question, stored);
    Some(TurnReply { verdict, superseded })
}
