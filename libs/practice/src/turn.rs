//! Applying a turn. This decides all that a move changes; the service only stores it.

use std::time::Duration;

use fallweise_german::Level;
use jiff::Timestamp;

use crate::answer::{AnswerError, Move};
use crate::event::{Attempt, Event};
use crate::grading::{self, Try};
use crate::placement::{LevelAnswer, likeliest_level};
use crate::policy::{Goal, Policy};
use crate::question::Question;
use crate::round::Step;
use crate::schedule::{self, InvalidMemory, Memories, Scheduled};
use crate::shown::Next;
use crate::state::{RoundEnd, RoundState};
use crate::verdict::Verdict;

/// One try at one question, with everything that its effects depend on.
pub struct Turn<'a> {
    pub policy: &'a Policy,
    /// Before the turn.
    pub state: &'a RoundState,
    pub question: &'a Question,
    pub position: u16,
    /// From 1.
    pub try_number: u16,
    /// Of those of the question's review items that are on the schedule.
    pub memories: &'a Memories,
    /// The round's steps so far. They may be left out unless [`needs_history`] asks for them.
    pub history: &'a [Step],
    pub now: Timestamp,
}

#[derive(Debug)]
pub struct Effects {
    pub verdict: Verdict,
    /// After the turn.
    pub state: RoundState,
    /// What the turn adds to the time spent.
    pub duration: Duration,
    /// It is the round's first answer, at which the round counts toward the daily limit if it counts at all.
    pub starts_round: bool,
    pub schedule: Vec<Scheduled>,
    /// Set by the last turn of a round that has an answer.
    pub final_percent: Option<u32>,
    /// Set by the last turn of a placement test.
    pub level: Option<Level>,
    pub event: Option<Event>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TurnError {
    #[error("another question or try is open")]
    OutOfTurn,
    #[error(transparent)]
    Answer(#[from] AnswerError),
    #[error(transparent)]
    Memory(#[from] InvalidMemory),
}

/// Whether the next turn may end a round whose result rests on each of its answers.
pub fn needs_history(policy: &Policy, state: &RoundState) -> bool {
    let may_be_last = state.tally.settled + 1 >= state.tally.length || policy.time_limit.is_some();
    policy.goal == Goal::FindLevel && may_be_last
}

pub fn apply(turn: &Turn, learners_move: &Move) -> Result<Effects, TurnError> {
    if !turn.is_open() {
        return Err(TurnError::OutOfTurn);
    }
    let mut verdict = if turn.is_too_late() {
        Verdict::Skipped { missed: Vec::new(), onward: None }
    } else {
        grading::verdict_on(turn.question, learners_move, turn.this_try())?
    };
    let mut state = turn.state_after(&verdict);

    let mut end = None;
    let mut level = None;
    if state.is_finished() {
        let is_good_ending = verdict.ending().is_some_and(|ending| ending.goal_reached);
        end = Some(state.end(turn.policy, is_good_ending));
        level = (turn.policy.goal == Goal::FindLevel).then(|| turn.level_found(&verdict));
        let needs_good_ending = matches!(turn.policy.goal, Goal::GoodEnding { .. });
        state.goal_missed = needs_good_ending && end != Some(RoundEnd::Completed);
        if let Some(Next::Ending(ending)) = verdict.onward_mut().map(|onward| &mut onward.next) {
            ending.goal_reached &= !state.goal_missed;
            ending.level = level;
        }
    }

    let duration = turn.time_spent(learners_move, &verdict);
    let starts_round = state.has_answer() && !turn.state.has_answer();
    let attempt = Attempt::of(turn.question, &verdict, duration);
    let event = Event {
        attempt: if turn.policy.goal == Goal::FindLevel { attempt.map(Attempt::without_grammar) } else { attempt },
        starts_exercise: turn.policy.counts_as_exercise && starts_round,
        completes_exercise: turn.policy.counts_as_exercise && end == Some(RoundEnd::Completed),
    };
    Ok(Effects {
        schedule: turn.schedule_after(&verdict)?,
        final_percent: (state.is_finished() && state.has_answer()).then(|| state.progress_percent()),
        event: Some(event).filter(|event| event.attempt.is_some() || event.completes_exercise),
        verdict,
        state,
        duration,
        starts_round,
        level,
    })
}

impl Turn<'_> {
    /// Whether `stored`, the verdict on this turn, was given for the same move. If not, another tab took the turn.
    pub fn is_repeated_by(&self, learners_move: &Move, stored: &Verdict) -> bool {
        let fresh = grading::verdict_on(self.question, learners_move, self.this_try());
        fresh.is_ok_and(|fresh| fresh.given() == stored.given())
    }

    fn this_try(&self) -> Try {
        Try { number: self.try_number, allowed: self.policy.tries() }
    }

    fn is_open(&self) -> bool {
        let is_next = self.position == self.state.position && self.try_number == self.state.tries + 1;
        is_next && !self.state.is_finished()
    }

    fn is_too_late(&self) -> bool {
        self.policy.time_limit.is_some_and(|limit| self.now > self.state.created_at + limit)
    }

    fn is_right_at_first_try(&self, verdict: &Verdict) -> bool {
        self.try_number == 1 && verdict.is_correct()
    }

    fn state_after(&self, verdict: &Verdict) -> RoundState {
        let mut state = *self.state;
        if verdict.assessment().is_some() {
            state.answered_at = Some(self.now);
        }
        if !verdict.settles() {
            state.tries = self.try_number;
            return state;
        }
        state.tries = 0;
        state.position = verdict.onward().map_or(self.position + 1, |onward| onward.position);
        state.tally.settled += 1;
        state.tally.passed_over += u16::from(verdict.is_passed_over());
        state.tally.right_at_first_try += u16::from(self.is_right_at_first_try(verdict));
        let was_last = match verdict.onward() {
            Some(onward) => onward.ending().is_some(),
            None => state.position == state.tally.length,
        };
        if was_last || self.is_too_late() {
            state.finished_at = Some(self.now);
        }
        state
    }

    fn time_spent(&self, learners_move: &Move, verdict: &Verdict) -> Duration {
        match learners_move {
            Move::Answer { duration, .. } if verdict.assessment().is_some() => {
                self.policy.max_answer_time.min(*duration)
            }
            _ => Duration::ZERO,
        }
    }

    fn schedule_after(&self, verdict: &Verdict) -> Result<Vec<Scheduled>, InvalidMemory> {
        if !self.policy.schedules_review || self.try_number > 1 {
            return Ok(Vec::new());
        }
        schedule::reschedule(&self.question.items, verdict, self.memories, self.state.created_at, self.now)
    }

    fn level_found(&self, last_verdict: &Verdict) -> Level {
        let answer = |question: &Question, is_right| {
            question.heading.origin.level().map(|level| LevelAnswer { level, is_right })
        };
        let earlier = self.history.iter().filter(|step| step.is_settled());
        let mut answers: Vec<_> =
            earlier.filter_map(|step| answer(&step.question, step.first_verdict()?.is_correct())).collect();
        if !last_verdict.is_passed_over() {
            answers.extend(answer(self.question, self.is_right_at_first_try(last_verdict)));
        }
        likeliest_level(&answers)
    }
}
