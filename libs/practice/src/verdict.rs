//! The result of one turn, as it is stored. [`crate::feedback`] says how much of it the learner sees.

use fallweise_german::cause::Cause;
use fallweise_german::dictation::Difference;
use fallweise_german::reason::Reason;
use fallweise_german::rule::RuleId;

use crate::explanation::Solution;
use crate::setting::Utterance;
use crate::shown::{Continuation, Ending};

/// `onward` is set in a branching round.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Correct {
        assessment: Assessment,
        onward: Option<Continuation>,
    },
    /// A miss with a try left. The question stays open.
    TryAgain {
        assessment: Assessment,
    },
    Incorrect {
        assessment: Assessment,
        onward: Option<Continuation>,
    },
    Skipped {
        missed: Vec<RuleId>,
        onward: Option<Continuation>,
    },
    /// An admin had withdrawn the question, so it counts for nothing.
    PassedOver {
        onward: Option<Continuation>,
    },
}

/// What grading found in an answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assessment {
    /// The answer as text.
    pub given: String,
    pub causes: Vec<Cause>,
    /// Why the phrases that a dictation got wrong have their case.
    pub reasons: Vec<Reason>,
    /// Remarks on a right answer: its spelling, a capital, a more usual order.
    pub notes: Vec<Reason>,
    /// The review items that it got wrong. A dictation can pass and still have some.
    pub missed: Vec<RuleId>,
    pub detail: Option<Detail>,
}

/// What only one kind of prompt has to say.
#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    /// For each item of a matching or gap of a letter, whether it was right.
    RightParts(Vec<bool>),
    Comparison(Comparison),
    /// What the partner says to a wrong reply.
    Reaction(Utterance),
    /// A conversation's sentence, completed with the learner's own right reply.
    OwnSolution(Solution),
}

/// A typed sentence beside the dictated one.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub pieces: Vec<ComparedWords>,
    /// From 0 to 1.
    pub score: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ComparedWords {
    pub difference: Difference,
    pub expected: String,
    pub typed: String,
    /// Whether a comma follows.
    pub comma_expected: bool,
    pub comma_typed: bool,
}

impl Verdict {
    pub fn is_correct(&self) -> bool {
        matches!(self, Self::Correct { .. })
    }

    pub fn is_passed_over(&self) -> bool {
        matches!(self, Self::PassedOver { .. })
    }

    /// Whether the question is closed after it.
    pub fn settles(&self) -> bool {
        !matches!(self, Self::TryAgain { .. })
    }

    /// `None` where the learner gave no answer.
    pub fn assessment(&self) -> Option<&Assessment> {
        match self {
            Self::Correct { assessment, .. } | Self::TryAgain { assessment } | Self::Incorrect { assessment, .. } => {
                Some(assessment)
            }
            Self::Skipped { .. } | Self::PassedOver { .. } => None,
        }
    }

    /// Empty where the learner gave no answer.
    pub fn given(&self) -> &str {
        self.assessment().map_or("", |assessment| &assessment.given)
    }

    pub fn missed(&self) -> &[RuleId] {
        match self {
            Self::Skipped { missed, .. } => missed,
            _ => self.assessment().map_or(&[], |assessment| &assessment.missed),
        }
    }

    pub fn onward(&self) -> Option<&Continuation> {
        match self {
            Self::Correct { onward, .. }
            | Self::Incorrect { onward, .. }
            | Self::Skipped { onward, .. }
            | Self::PassedOver { onward } => onward.as_ref(),
            Self::TryAgain { .. } => None,
        }
    }

    /// Set for the last verdict of a branching round.
    pub fn ending(&self) -> Option<&Ending> {
        self.onward()?.ending()
    }

    pub(crate) fn onward_mut(&mut self) -> Option<&mut Continuation> {
        match self {
            Self::Correct { onward, .. }
            | Self::Incorrect { onward, .. }
            | Self::Skipped { onward, .. }
            | Self::PassedOver { onward } => onward.as_mut(),
            Self::TryAgain { .. } => None,
        }
    }
}
