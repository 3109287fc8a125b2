mod content;
mod course;
mod drill_rounds;
mod formats;
mod history;
mod listening;
mod placement;
mod saved_words;
mod scenarios;
mod scene;
mod speaking;
mod speech;
mod verdicts;

use fallweise_german::{Bilingual, wording};
use fallweise_practice::answer::Answer;
use fallweise_practice::feedback::{self, ShownVerdict};
use fallweise_practice::grading::{self, Try};
use fallweise_practice::key::FormKey;
use fallweise_practice::question::{Problem, Question};
use fallweise_practice::verdict::Verdict;

fn typed(text: &str) -> Answer {
    Answer::Typed(text.to_owned())
}

/// With the two tries of a drill.
fn grade(question: &Question, answer: Answer, number: u16) -> Verdict {
    grading::grade(question, &answer, Try { number, allowed: 2 }).unwrap()
}

/// What the learner sees after this answer.
fn answer(question: &Question, answer: Answer, number: u16) -> ShownVerdict {
    feedback::at_once(question, grade(question, answer, number))
}

fn key(question: &Question) -> &FormKey {
    question.problem.form_key().unwrap()
}

/// The text around the gaps, where a question has one form for an answer.
fn segments(question: &Question) -> &[String] {
    match &question.problem {
        Problem::Gap(text, _) | Problem::Choice(text, _) => &text.segments,
        _ => &[],
    }
}

/// One answer for each option, where a single pick answers the question.
fn picks(question: &Question) -> impl Iterator<Item = Answer> + use<> {
    let count = if question.problem.form_key().is_some() { question.problem.options().len() } else { 0 };
    (0..count).map(Answer::Picked)
}

/// The causes, notes and reasons of a verdict.
fn worded(verdict: &ShownVerdict) -> Vec<Bilingual> {
    let assessment = &verdict.assessment;
    let reasons = assessment.notes.iter().chain(&assessment.reasons).map(wording::reason);
    assessment.causes.iter().map(wording::cause).chain(reasons).collect()
}
