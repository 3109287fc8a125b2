//! What a learner does in a turn.

use std::time::Duration;

/// The most characters in a typed answer.
pub const MAX_TYPED: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Nothing was given.
    Blank,
    /// What belongs in the gaps, or a dictated sentence.
    Typed(String),
    /// An index into the prompt's options.
    Picked(usize),
    /// An option for each item or gap, or the chunks in their order.
    Sequence(Vec<usize>),
}

/// Why an answer cannot be graded. It costs no try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnswerError {
    #[error("the answer is empty")]
    Empty,
    #[error("the answer has more than {MAX_TYPED} characters")]
    TooLong,
    #[error("the answer does not fit the prompt")]
    DoesNotFit,
}

#[derive(Clone, Debug)]
pub enum Move {
    Answer {
        answer: Answer,
        /// From question to answer, as the client reports it.
        duration: Duration,
    },
    Skip,
    /// Made for the learner, at a question that an admin has withdrawn.
    PassOver,
}
