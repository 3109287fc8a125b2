//! How far a round has come, and the one formula for its score.

use jiff::Timestamp;

use crate::policy::{GOOD_PERCENT, Goal, Policy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundState {
    pub created_at: Timestamp,
    /// The open question, and the turns taken on it.
    pub position: u16,
    pub tries: u16,
    pub tally: Tally,
    /// The time of the latest answer. A skip is none.
    pub answered_at: Option<Timestamp>,
    pub finished_at: Option<Timestamp>,
    /// It needed a good ending, and has finished without one.
    pub goal_missed: bool,
}

/// The counts that a score is made from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The questions on the shortest way through the round.
    pub length: u16,
    pub settled: u16,
    /// Those of the settled questions that an admin had withdrawn.
    pub passed_over: u16,
    pub right_at_first_try: u16,
}

/// Right first answers, of the questions that count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub right: u32,
    pub questions: u32,
}

/// What a finished round comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundEnd {
    Completed,
    /// It stayed under its pass mark.
    NotPassed,
    /// The replies led away from the good ending.
    GoalMissed,
    /// Too few replies were the learner's own.
    TooMuchHelp,
    /// Every question was skipped.
    Unanswered,
}

impl RoundState {
    pub fn new(length: u16, created_at: Timestamp) -> Self {
        Self {
            created_at,
            position: 0,
            tries: 0,
            tally: Tally { length, ..Tally::default() },
            answered_at: None,
            finished_at: None,
            goal_missed: false,
        }
    }

    pub fn has_answer(&self) -> bool {
        self.answered_at.is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.finished_at.is_some()
    }

    /// What the round adds to its exercise's progress, from 0 to 100.
    pub fn progress_percent(&self) -> u32 {
        if self.goal_missed { 0 } else { self.tally.score().percent() }
    }

    /// For a round with no question left. `is_good_ending` is false where it has no endings.
    pub(crate) fn end(&self, policy: &Policy, is_good_ending: bool) -> RoundEnd {
        let percent = self.tally.score().percent();
        match policy.goal {
            _ if !self.has_answer() => RoundEnd::Unanswered,
            _ if policy.is_failed(percent) => RoundEnd::NotPassed,
            Goal::GoodEnding { own_percent } if percent < own_percent => RoundEnd::TooMuchHelp,
            Goal::GoodEnding { .. } if !is_good_ending => RoundEnd::GoalMissed,
            _ => RoundEnd::Completed,
        }
    }
}

impl Tally {
    /// A question that is still open counts as missed.
    pub fn score(&self) -> Score {
        // A branching round may take a longer way than its shortest.
        let asked = self.length.max(self.settled);
        Score { right: self.right_at_first_try.into(), questions: asked.saturating_sub(self.passed_over).into() }
    }
}

impl Score {
    /// Rounded down, like every percentage that a learner sees.
    pub fn percent(self) -> u32 {
        100 * self.right / self.questions.max(1)
    }

    pub fn is_good(self) -> bool {
        self.percent() >= GOOD_PERCENT
    }
}
