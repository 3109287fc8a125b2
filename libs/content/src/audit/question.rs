//! What must hold for each question.

use std::collections::HashSet;

use fallweise_german::cause::{Cause, CauseKind};
use fallweise_german::reason::ReasonKind;
use fallweise_german::sentence;
use fallweise_german::wording;
use fallweise_practice::answer::Answer;
use fallweise_practice::feedback::{self, Outcome, ShownVerdict};
use fallweise_practice::grading::{self, Try};
use fallweise_practice::question::{Problem, Question};

type Check = fn(&Question) -> Option<String>;

const CHECKS: [Check; 7] = [
    refuses_a_right_form,
    has_unfair_options,
    has_vague_cause,
    gives_solution_away,
    has_unmarked_table,
    has_unsound_chunks,
    has_unsound_patterns,
];
const VAGUE_CAUSES: [CauseKind; 3] = [CauseKind::UnknownForm, CauseKind::Spelling, CauseKind::OtherSentence];
/// What a slot that was left unfilled, or filled with nothing, leaves behind.
const DEBRIS: [&str; 10] = ["{", "}", "[", "]", "|", "#", "  ", " ,", " .", " ?"];

pub fn faults(question: &Question, is_sentence: bool) -> Vec<String> {
    CHECKS.iter().filter_map(|check| check(question)).chain(is_broken(question, is_sentence)).collect()
}

/// What the learner sees after this first try. `None` if it cannot be graded.
fn first_try(question: &Question, answer: &Answer) -> Option<ShownVerdict> {
    let verdict = grading::grade(question, answer, Try { number: 1, allowed: 2 }).ok()?;
    Some(feedback::at_once(question, verdict))
}

fn typed(question: &Question, text: &str) -> Option<ShownVerdict> {
    first_try(question, &Answer::Typed(text.to_owned()))
}

/// The verdict on each option, and on a faulty sentence that is handed in unchanged.
fn verdicts_on_offer(question: &Question) -> Vec<ShownVerdict> {
    match &question.problem {
        Problem::Gap(text, _) | Problem::Choice(text, _) => {
            (0..text.options.len()).filter_map(|index| first_try(question, &Answer::Picked(index))).collect()
        }
        Problem::Sentence(task, _) if task.is_faulty => Vec::from_iter(typed(question, &task.given)),
        _ => Vec::new(),
    }
}

fn is_plainly_right(verdict: Option<ShownVerdict>) -> bool {
    verdict.is_some_and(|verdict| {
        let mut notes = verdict.assessment.notes.iter();
        verdict.outcome == Outcome::Correct && notes.all(|note| note.kind == ReasonKind::NoteRareForm)
    })
}

fn refuses_a_right_form(question: &Question) -> Option<String> {
    let Problem::Gap(_, key) = &question.problem else { return None };
    key.accepted()
        .find(|form| !is_plainly_right(typed(question, form)))
        .map(|form| format!("{form:?} is not plainly right"))
}

fn has_unfair_options(question: &Question) -> Option<String> {
    question.problem.form_key()?;
    let options = question.problem.options();
    let right_count = verdicts_on_offer(question).iter().filter(|verdict| verdict.outcome == Outcome::Correct).count();
    let are_distinct = HashSet::<&String>::from_iter(options).len() == options.len();
    let are_fair = options.len() >= 2 && are_distinct && right_count == 1;
    (!are_fair).then(|| format!("{options:?} must differ, and have one right and some wrong"))
}

fn has_vague_cause(question: &Question) -> Option<String> {
    let is_vague = |cause: &Cause| VAGUE_CAUSES.contains(&cause.kind);
    let wrong = verdicts_on_offer(question).into_iter().filter(|verdict| verdict.outcome != Outcome::Correct);
    let vague = wrong
        .map(|verdict| verdict.assessment)
        .find(|found| found.causes.is_empty() || found.causes.iter().any(is_vague))?;
    Some(format!("{:?} gets no specific cause", vague.given))
}

fn gives_solution_away(question: &Question) -> Option<String> {
    let key = format!("*{}*", question.problem.expected());
    // The task itself names *nicht* and *kein*, and the cue may be the key: *wir kommen*, *die Löffel*.
    let is_told = question.heading.cues.iter().chain([&question.heading.task]).any(|text| text.en.contains(&key));
    for verdict in verdicts_on_offer(question).into_iter().filter(|verdict| verdict.outcome == Outcome::TryAgain) {
        let assessment = verdict.assessment;
        if verdict.solution.is_some() || verdict.table.is_some() || assessment.reasons.is_empty() {
            return Some("a first miss must show a hint, and no solution".to_owned());
        }
        let mut texts =
            assessment.causes.iter().map(wording::cause).chain(assessment.reasons.iter().map(wording::reason));
        if let Some(leak) = texts.find(|text| !is_told && (text.en.contains(&key) || text.de.contains(&key))) {
            return Some(format!("a first miss names the key: {}", leak.en));
        }
    }
    None
}

fn is_broken(question: &Question, is_sentence: bool) -> Option<String> {
    let translation = &question.heading.translation;
    let mut texts = vec![question.explanation.solution.text(), translation.clone()];
    texts.extend(question.problem.options().iter().cloned());
    if let Problem::Sentence(task, _) = &question.problem {
        texts.push(task.given.clone());
    }
    let has_debris = texts.iter().any(|text| DEBRIS.iter().any(|piece| text.contains(piece)));
    let lacks_something = question.explanation.reasons.is_empty() || is_sentence == translation.is_empty();
    (has_debris || lacks_something).then(|| format!("it is not whole: {texts:?}"))
}

fn has_unmarked_table(question: &Question) -> Option<String> {
    let rows = &question.explanation.table.as_ref()?.rows;
    let has_mark = rows.iter().flat_map(|row| &row.cells).any(|cell| cell.marked);
    (!has_mark).then(|| "its table marks no cell".to_owned())
}

fn has_unsound_chunks(question: &Question) -> Option<String> {
    let Problem::Order(_, key) = &question.problem else { return None };
    let as_shown = first_try(question, &Answer::Sequence(Vec::from_iter(0..key.roles.len())));
    let is_shown_wrong = as_shown.is_some_and(|verdict| verdict.assessment.causes.len() == 1);
    let is_written_right = is_plainly_right(first_try(question, &Answer::Sequence(key.neutral_order.clone())));
    let solution = question.explanation.solution.text().to_lowercase();
    let is_solution = solution.contains(&question.problem.expected().to_lowercase());
    (!is_shown_wrong || !is_written_right || !is_solution).then(|| "only its written order may be right".to_owned())
}

fn has_unsound_patterns(question: &Question) -> Option<String> {
    let Problem::Sentence(task, key) = &question.problem else { return None };
    let is_right = |text: &str| typed(question, text).is_some_and(|verdict| verdict.outcome == Outcome::Correct);
    if is_right(&task.given) {
        return Some("what is given is right as it stands".to_owned());
    }
    if !is_plainly_right(typed(question, &question.explanation.solution.text())) {
        return Some("its solution is not plainly right".to_owned());
    }
    for text in key.patterns.iter().map(sentence::Pattern::text) {
        if !is_right(&text) {
            return Some(format!("{text:?} breaks the rules of its own clause"));
        }
        if let Some(mistake) = key.mistakes.iter().find(|mistake| sentence::contains(&text, &mistake.form)) {
            return Some(format!("the wrong words {:?} stand in a right answer", mistake.form));
        }
    }
    None
}
