//! Answers that pick several options in turn.

use std::collections::HashSet;

use fallweise_german::cause::{Cause, CauseKind};
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::word_order::{self, Chunk};

use super::graded::Graded;
use crate::answer::AnswerError;
use crate::items::ReviewItems;
use crate::key::{AssignmentKey, OrderKey};
use crate::question::OPTION_SEPARATOR;
use crate::verdict::{Assessment, Detail};

/// An option for each item of a matching, or for each gap of a letter.
pub fn assignment(
    key: &AssignmentKey,
    items: &ReviewItems,
    options: &[String],
    picks: &[usize],
) -> Result<Graded<'static>, AnswerError> {
    let given = picked(options, picks, key.options.len())?.join(OPTION_SEPARATOR);
    let right_parts = picks.iter().zip(&key.options).map(|(pick, right)| pick == right).collect();
    let assessment = Assessment { given, detail: Some(Detail::RightParts(right_parts)), ..Assessment::default() };
    if picks == key.options {
        return Ok(Graded::right(assessment));
    }
    Ok(wrong(assessment, CauseKind::NotInText.of(""), items))
}

pub fn order(
    key: &OrderKey,
    items: &ReviewItems,
    chunks: &[String],
    order: &[usize],
) -> Result<Graded<'static>, AnswerError> {
    let texts = picked(chunks, order, chunks.len())?;
    let uses_each_once = HashSet::<&usize>::from_iter(order).len() == chunks.len();
    if !uses_each_once {
        return Err(AnswerError::DoesNotFit);
    }
    let clause: Vec<_> = order.iter().map(|&index| Chunk { role: key.roles[index], text: &chunks[index] }).collect();
    let mut assessment = Assessment { given: texts.join(" "), ..Assessment::default() };
    if let Some(cause) = word_order::fault(key.clause, &clause) {
        return Ok(wrong(assessment, cause, items));
    }
    if order != key.neutral_order {
        assessment.notes.push(because(ReasonKind::NoteOtherOrder));
    }
    Ok(Graded::right(assessment))
}

/// The texts of exactly `count` options.
fn picked<'a>(options: &'a [String], picks: &[usize], count: usize) -> Result<Vec<&'a str>, AnswerError> {
    if picks.len() != count {
        return Err(AnswerError::DoesNotFit);
    }
    picks.iter().map(|pick| options.get(*pick).map(String::as_str).ok_or(AnswerError::DoesNotFit)).collect()
}

fn wrong(assessment: Assessment, cause: Cause, items: &ReviewItems) -> Graded<'static> {
    let causes = vec![cause];
    let missed = items.blamed_for(&causes);
    Graded::Wrong(Assessment { causes, missed, ..assessment })
}
