//! The verdict on a turn.

use fallweise_german::dictation::Difference;
use fallweise_german::rule::RuleId;
use fallweise_practice::verdict::{Assessment, ComparedWords, Comparison, Detail, Verdict};

use super::codec::{Damaged, Storable, each, stored_enum, try_each};
use super::explanation::{causes, reasons};
use super::stored::{self, Outcome};

stored_enum!(Difference: None, Capital, Ending, Spelling, Misheard, Missing, Extra, Split, Joined);

impl Storable for Verdict {
    type Message = stored::Verdict;

    fn to_message(&self) -> stored::Verdict {
        let outcome = match self {
            Self::Correct { .. } => Outcome::Correct,
            Self::TryAgain { .. } => Outcome::TryAgain,
            Self::Incorrect { .. } => Outcome::Incorrect,
            Self::Skipped { .. } | Self::PassedOver { .. } => Outcome::Skipped,
        };
        stored::Verdict {
            outcome: outcome.into(),
            continuation: self.onward().map(Into::into),
            missed_item_ids: self.missed().iter().map(RuleId::to_string).collect(),
            passed_over: self.is_passed_over(),
            ..self.assessment().map(assessment_fields).unwrap_or_default()
        }
    }

    fn from_message(mut message: stored::Verdict) -> Result<Self, Damaged> {
        let outcome = message.outcome();
        let detail = take_detail(&mut message)?;
        let onward = message.continuation.map(TryInto::try_into).transpose()?;
        let assessment = Assessment {
            given: message.given,
            causes: causes(message.causes),
            reasons: reasons(message.reasons),
            notes: reasons(message.notes),
            missed: message.missed_item_ids.into_iter().map(RuleId::from_stored).collect(),
            detail,
        };
        match outcome {
            Outcome::Correct => Ok(Self::Correct { assessment, onward }),
            Outcome::TryAgain => Ok(Self::TryAgain { assessment }),
            Outcome::Incorrect => Ok(Self::Incorrect { assessment, onward }),
            Outcome::Skipped if message.passed_over => Ok(Self::PassedOver { onward }),
            Outcome::Skipped => Ok(Self::Skipped { missed: assessment.missed, onward }),
            Outcome::Unspecified => Err(Damaged::Field("outcome")),
        }
    }
}

fn assessment_fields(assessment: &Assessment) -> stored::Verdict {
    let mut message = stored::Verdict {
        given: assessment.given.clone(),
        causes: each(&assessment.causes),
        reasons: each(&assessment.reasons),
        notes: each(&assessment.notes),
        ..stored::Verdict::default()
    };
    match &assessment.detail {
        Some(Detail::RightParts(parts)) => message.right_parts.clone_from(parts),
        Some(Detail::Comparison(Comparison { pieces, score })) => {
            message.comparison = Some(stored::Comparison { pieces: each(pieces), score: *score });
        }
        Some(Detail::Reaction(reaction)) => message.reaction = Some(reaction.into()),
        Some(Detail::OwnSolution(solution)) => message.own_solution = Some(solution.into()),
        None => {}
    }
    message
}

fn take_detail(message: &mut stored::Verdict) -> Result<Option<Detail>, Damaged> {
    Ok(if let Some(stored::Comparison { pieces, score }) = message.comparison.take() {
        Some(Detail::Comparison(Comparison { pieces: try_each(pieces)?, score }))
    } else if let Some(reaction) = message.reaction.take() {
        Some(Detail::Reaction(reaction.into()))
    } else if let Some(solution) = message.own_solution.take() {
        Some(Detail::OwnSolution(solution.into()))
    } else if message.right_parts.is_empty() {
        None
    } else {
        Some(Detail::RightParts(std::mem::take(&mut message.right_parts)))
    })
}

impl From<&ComparedWords> for stored::ComparedWords {
    fn from(piece: &ComparedWords) -> Self {
        let ComparedWords { difference, expected, typed, comma_expected, comma_typed } = piece.clone();
        Self { difference: stored::Difference::from(difference).into(), expected, typed, comma_expected, comma_typed }
    }
}

impl TryFrom<stored::ComparedWords> for ComparedWords {
    type Error = Damaged;

    fn try_from(piece: stored::ComparedWords) -> Result<Self, Damaged> {
        let difference = piece.difference().try_into()?;
        let stored::ComparedWords { expected, typed, comma_expected, comma_typed, .. } = piece;
        Ok(Self { difference, expected, typed, comma_expected, comma_typed })
    }
}
