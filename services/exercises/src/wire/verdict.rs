//! What the learner sees of a verdict.

use fallweise_german::dictation::Difference;
use fallweise_german_wire::same_variant;
use fallweise_practice::feedback::{Outcome, ShownVerdict};
use fallweise_practice::verdict::{ComparedWords, Comparison, Detail};
use fallweise_proto::exercises::v1 as pb;

use super::explanation::{cause, reasons, solution, table};
use super::question::{continuation, utterance};

pub fn verdict(shown: ShownVerdict) -> pb::Verdict {
    let assessment = shown.assessment;
    let mut message = pb::Verdict {
        outcome: outcome(shown.outcome).into(),
        given: assessment.given,
        causes: assessment.causes.into_iter().map(cause).collect(),
        reasons: reasons(assessment.reasons),
        notes: reasons(assessment.notes),
        solution: shown.solution.map(solution),
        table: shown.table.map(table),
        continuation: shown.onward.map(continuation),
        missed_item_ids: assessment.missed.into_iter().map(String::from).collect(),
        withdrawn: shown.outcome == Outcome::PassedOver,
        ..pb::Verdict::default()
    };
    match assessment.detail {
        Some(Detail::RightParts(parts)) => message.right_parts = parts,
        Some(Detail::Comparison(compared)) => message.comparison = Some(comparison(compared)),
        Some(Detail::Reaction(reaction)) => message.reaction = Some(utterance(reaction)),
        // The shown verdict has it as its solution already.
        Some(Detail::OwnSolution(_)) | None => {}
    }
    message
}

fn outcome(outcome: Outcome) -> pb::Outcome {
    match outcome {
        Outcome::Correct => pb::Outcome::Correct,
        Outcome::TryAgain => pb::Outcome::TryAgain,
        Outcome::Incorrect => pb::Outcome::Incorrect,
        Outcome::Skipped | Outcome::PassedOver => pb::Outcome::Skipped,
        Outcome::Recorded => pb::Outcome::Recorded,
    }
}

fn comparison(comparison: Comparison) -> pb::Comparison {
    pb::Comparison { pieces: comparison.pieces.into_iter().map(piece).collect(), score: comparison.score }
}

fn piece(words: ComparedWords) -> pb::comparison::Piece {
    let ComparedWords { difference, expected, typed, comma_expected, comma_typed } = words;
    let difference = same_variant!(difference, Difference => pb::Difference:
        None Capital Ending Spelling Misheard Missing Extra Split Joined);
    pb::comparison::Piece { difference, expected, typed, comma_expected, comma_typed }
}
