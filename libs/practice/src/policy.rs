//! How each kind of round behaves. No other rule asks which kind a round is.

use std::time::Duration;

/// Of first answers: from here on a round is good, a text or dictation set passed, and a drill done.
pub const GOOD_PERCENT: u32 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum RoundKind {
    Drill,
    Text,
    Dictation,
    Conversation,
    Review,
    /// The guided questions at the end of a lesson.
    Lesson,
    Placement,
    /// A step of a unit of the course, other than its last.
    CourseStep,
    /// A unit's closing check, with which it can also be tested out of.
    UnitCheck,
    /// Questions on something that is only heard.
    Recording,
    /// The same under the conditions of an exam.
    ExamRecording,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    pub feedback: Feedback,
    pub route: Route,
    pub goal: Goal,
    /// From the round's start. The first turn after it is not graded, and ends the round.
    pub time_limit: Option<Duration>,
    /// The most that one answer adds to the time spent, since a learner may have walked away.
    pub max_answer_time: Duration,
    /// Whether it is one of the day's exercises, for the plan's limit and in the statistics.
    pub counts_as_exercise: bool,
    /// Whether first answers move their items on the review schedule.
    pub schedules_review: bool,
    /// How often its recording may be started. With a limit, it is also played only whole and at its own pace.
    pub max_plays: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// A miss gets a hint, until the tries are used up.
    AtOnce { tries: u16 },
    /// One answer to each question, and no verdict before the round is finished.
    AtEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// Every question in turn. All are shown from the start.
    Linear,
    /// Each verdict brings the next question, and the others stay hidden.
    Branching,
}

/// What a learner must do to complete a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Get to the end.
    Finish,
    /// Get this share of first answers right. The round after a failed one is free.
    Pass { percent: u32 },
    /// Reach a good ending. The round goes on with the solution after a miss, so this share of first answers must be
    /// right for the ending to be the learner's own.
    GoodEnding { own_percent: u32 },
    /// Get to the end, where the answers decide the learner's level.
    FindLevel,
}

impl RoundKind {
    pub const fn policy(self) -> Policy {
        let pass = Goal::Pass { percent: GOOD_PERCENT };
        // A lesson shows its hints first, and a placement test asks what was never taught.
        let uncounted = Policy { counts_as_exercise: false, schedules_review: false, ..Policy::DRILL };
        match self {
            Self::Drill | Self::Review | Self::CourseStep => Policy::DRILL,
            // Someone who tests out of a unit may not have been taught what they miss.
            Self::UnitCheck => {
                Policy { goal: pass, feedback: Feedback::AtOnce { tries: 1 }, schedules_review: false, ..Policy::DRILL }
            }
            Self::Text => Policy { goal: pass, max_answer_time: Duration::from_mins(10), ..Policy::DRILL },
            Self::Recording => Self::Text.policy(),
            Self::ExamRecording => {
                Policy { feedback: Feedback::AtOnce { tries: 1 }, max_plays: Some(2), ..Self::Text.policy() }
            }
            // The learner tries until it passes, or skips. The number only bounds what a round stores.
            Self::Dictation => Policy { goal: pass, feedback: Feedback::AtOnce { tries: 20 }, ..Policy::DRILL },
            Self::Conversation => {
                Policy { route: Route::Branching, goal: Goal::GoodEnding { own_percent: 50 }, ..Policy::DRILL }
            }
            Self::Lesson => uncounted,
            Self::Placement => Policy {
                route: Route::Branching,
                goal: Goal::FindLevel,
                feedback: Feedback::AtOnce { tries: 1 },
                ..uncounted
            },
        }
    }
}

impl Policy {
    /// The others are written as their differences from this one.
    pub const DRILL: Self = Self {
        feedback: Feedback::AtOnce { tries: 2 },
        route: Route::Linear,
        goal: Goal::Finish,
        time_limit: None,
        max_answer_time: Duration::from_mins(2),
        counts_as_exercise: true,
        schedules_review: true,
        max_plays: None,
    };

    /// For each question.
    pub fn tries(&self) -> u16 {
        match self.feedback {
            Feedback::AtOnce { tries } => tries,
            Feedback::AtEnd => 1,
        }
    }

    /// Whether nothing may show a verdict before the round is finished.
    pub fn keeps_verdicts_back(&self) -> bool {
        self.feedback == Feedback::AtEnd
    }

    /// `None` where a round cannot be failed by its score.
    pub fn pass_percent(&self) -> Option<u32> {
        match self.goal {
            Goal::Pass { percent } => Some(percent),
            _ => None,
        }
    }

    pub fn is_failed(&self, percent: u32) -> bool {
        self.pass_percent().is_some_and(|needed| percent < needed)
    }

    /// Whether a finished round with this progress ticks its exercise off.
    pub fn is_done(&self, progress_percent: u32) -> bool {
        match self.goal {
            // Any other ending makes no progress at all.
            Goal::GoodEnding { .. } => progress_percent > 0,
            Goal::Pass { percent } => progress_percent >= percent,
            Goal::Finish | Goal::FindLevel => progress_percent >= GOOD_PERCENT,
        }
    }
}
