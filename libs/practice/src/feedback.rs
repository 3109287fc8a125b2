//! How much of a verdict the learner sees: hints while the question is open, and the solution once it is settled.

use crate::explanation::{Solution, Table};
use crate::policy::Policy;
use crate::question::Question;
use crate::shown::Continuation;
use crate::state::RoundState;
use crate::verdict::{Assessment, Detail, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Correct,
    TryAgain,
    Incorrect,
    Skipped,
    PassedOver,
    /// The answer is stored, and the round's policy keeps its verdict back until the end.
    Recorded,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShownVerdict {
    pub outcome: Outcome,
    /// Its reasons end with the question's hints or reasons.
    pub assessment: Assessment,
    pub solution: Option<Solution>,
    pub table: Option<Table>,
    pub onward: Option<Continuation>,
}

/// The verdict as a round in this state shows it.
pub fn in_round(policy: &Policy, state: &RoundState, question: &Question, verdict: Verdict) -> ShownVerdict {
    let is_kept_back = policy.keeps_verdicts_back() && !state.is_finished();
    if is_kept_back { recorded(&verdict) } else { at_once(question, verdict) }
}

pub fn at_once(question: &Question, verdict: Verdict) -> ShownVerdict {
    match verdict {
        Verdict::TryAgain { assessment } => hinted(question, assessment),
        Verdict::Correct { assessment, onward } => solved(question, Outcome::Correct, assessment, onward),
        Verdict::Incorrect { assessment, onward } => solved(question, Outcome::Incorrect, assessment, onward),
        Verdict::Skipped { missed, onward } => {
            solved(question, Outcome::Skipped, Assessment { missed, ..Assessment::default() }, onward)
        }
        Verdict::PassedOver { onward } => solved(question, Outcome::PassedOver, Assessment::default(), onward),
    }
}

fn recorded(verdict: &Verdict) -> ShownVerdict {
    ShownVerdict {
        outcome: Outcome::Recorded,
        assessment: Assessment { given: verdict.given().to_owned(), ..Assessment::default() },
        solution: None,
        table: None,
        onward: verdict.onward().cloned(),
    }
}

fn hinted(question: &Question, mut assessment: Assessment) -> ShownVerdict {
    assessment.reasons.extend_from_slice(&question.explanation.hints);
    // The id of an item and the dictated words would give the solution away.
    assessment.missed.clear();
    if let Some(Detail::Comparison(comparison)) = &mut assessment.detail {
        comparison.pieces.iter_mut().for_each(|piece| piece.expected.clear());
    }
    ShownVerdict { outcome: Outcome::TryAgain, assessment, solution: None, table: None, onward: None }
}

fn solved(
    question: &Question,
    outcome: Outcome,
    mut assessment: Assessment,
    onward: Option<Continuation>,
) -> ShownVerdict {
    let explanation = &question.explanation;
    assessment.reasons.extend_from_slice(&explanation.reasons);
    let solution = match &assessment.detail {
        Some(Detail::OwnSolution(own)) => own.clone(),
        _ => explanation.solution.clone(),
    };
    ShownVerdict { outcome, assessment, solution: Some(solution), table: explanation.table.clone(), onward }
}
