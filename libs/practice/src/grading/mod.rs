//! From a move to its verdict.

mod copied;
mod dictation;
mod forms;
mod graded;
mod sentences;
mod sequences;

use fallweise_german::grading::normalise;

use self::graded::Graded;
use crate::answer::{Answer, AnswerError, MAX_TYPED, Move};
use crate::question::{Problem, Question};
use crate::verdict::{Detail, Verdict};

/// Which try an answer is.
#[derive(Clone, Copy, Debug)]
pub struct Try {
    /// From 1.
    pub number: u16,
    pub allowed: u16,
}

pub fn verdict_on(question: &Question, learners_move: &Move, this_try: Try) -> Result<Verdict, AnswerError> {
    match learners_move {
        Move::Answer { answer, .. } => grade(question, answer, this_try),
        Move::Skip => Ok(skip(question)),
        Move::PassOver => Ok(Verdict::PassedOver { onward: question.after_miss() }),
    }
}

pub fn skip(question: &Question) -> Verdict {
    Verdict::Skipped { missed: question.items.blamed_for(&[]), onward: question.after_miss() }
}

pub fn grade(question: &Question, answer: &Answer, this_try: Try) -> Result<Verdict, AnswerError> {
    // With two options, a second try could not go wrong.
    let is_either_or = matches!(answer, Answer::Picked(_)) && question.problem.options().len() == 2;
    let has_try_left = this_try.number < this_try.allowed && !is_either_or;
    Ok(match assess(question, answer)? {
        Graded::Right { mut assessment, form } => {
            let branch = question.branch_for(form);
            if let Some(own) = branch.and_then(|branch| branch.solution.clone()) {
                assessment.detail = Some(Detail::OwnSolution(own));
            }
            Verdict::Correct { assessment, onward: branch.map(|branch| branch.continuation.clone()) }
        }
        Graded::Wrong(assessment) if has_try_left => Verdict::TryAgain { assessment },
        Graded::Wrong(assessment) => Verdict::Incorrect { assessment, onward: question.after_miss() },
    })
}

fn assess<'a>(question: &'a Question, answer: &Answer) -> Result<Graded<'a>, AnswerError> {
    let items = &question.items;
    match (&question.problem, answer) {
        (_, Answer::Blank) => Err(AnswerError::Empty),
        (Problem::Gap(text, key), Answer::Typed(typed)) => Ok(forms::grade(key, items, tidy(typed)?, &text.segments)),
        (Problem::Gap(text, key) | Problem::Choice(text, key), Answer::Picked(index)) => {
            let picked = text.options.get(*index).ok_or(AnswerError::DoesNotFit)?;
            Ok(forms::grade(key, items, picked.clone(), &[]))
        }
        (Problem::Match(_, key) | Problem::Letter(_, key), Answer::Sequence(picks)) => {
            sequences::assignment(key, items, question.problem.options(), picks)
        }
        (Problem::Order(prompt, key), Answer::Sequence(order)) => sequences::order(key, items, &prompt.chunks, order),
        (Problem::Dictation(_, key), Answer::Typed(typed)) => Ok(dictation::grade(key, tidy(typed)?)),
        (Problem::Sentence(task, key), Answer::Typed(typed)) => Ok(sentences::grade(key, items, task, tidy(typed)?)),
        _ => Err(AnswerError::DoesNotFit),
    }
}

fn tidy(typed: &str) -> Result<String, AnswerError> {
    if typed.chars().nth(MAX_TYPED).is_some() {
        return Err(AnswerError::TooLong);
    }
    let normalised = normalise(typed);
    if normalised.is_empty() { Err(AnswerError::Empty) } else { Ok(normalised) }
}
