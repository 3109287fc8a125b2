//! Properties of every question that the content can make.

use std::collections::HashSet;
use std::sync::LazyLock;

use fallweise_content::exercise::ROUND_LENGTH;
use fallweise_exercises::content::catalogue;
use fallweise_german::cause::{Cause, CauseKind};
use fallweise_german::governor::{Governor, GovernorKind};
use fallweise_german::{Case, Topic};
use fallweise_practice::answer::Answer;
use fallweise_practice::feedback::Outcome;
use fallweise_practice::question::{Problem, Question};
use fallweise_practice::round::Withdrawn;
use fallweise_practice::verdict::Verdict;
use rand::SeedableRng;
use rand::rngs::StdRng;
use strum::VariantArray;

use crate::{answer, grade, picks, typed, worded};

pub static QUESTIONS: LazyLock<Vec<Question>> = LazyLock::new(|| {
    let rng = &mut StdRng::seed_from_u64(7);
    let mut questions = Vec::new();
    for drill in catalogue().drills() {
        questions.extend(drill.recipes().iter().map(|recipe| drill.serve(recipe, rng)));
    }
    questions
});

/// Lists every question of which `fault` has something to say.
#[track_caller]
pub fn assert_none(fault: impl Fn(&Question) -> Option<String>) {
    let faults: Vec<_> =
        QUESTIONS.iter().filter_map(|question| Some(format!("{}: {}", question.id, fault(question)?))).collect();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults[..faults.len().min(30)].join("\n"));
}

fn is_right_without_notes(verdict: &Verdict) -> bool {
    matches!(verdict, Verdict::Correct { assessment, .. } if assessment.notes.is_empty())
}

#[test]
fn every_accepted_form_is_graded_right() {
    assert_none(|question| {
        let Problem::Gap(_, key) = &question.problem else { return None };
        key.accepted().find(|form| !is_right_without_notes(&grade(question, typed(form), 1))).map(String::from)
    });
}

#[test]
fn options_are_distinct_and_exactly_one_is_right() {
    assert_none(|question| {
        question.problem.form_key()?;
        let options = question.problem.options();
        let right_count = picks(question).filter(|pick| grade(question, pick.clone(), 1).is_correct()).count();
        let are_distinct = HashSet::<&String>::from_iter(options).len() == options.len();
        (options.len() < 2 || !are_distinct || right_count != 1).then(|| options.join(", "))
    });
}

#[test]
fn every_distractor_gets_a_specific_cause() {
    let is_vague = |cause: &Cause| matches!(cause.kind, CauseKind::UnknownForm | CauseKind::Spelling);
    assert_none(|question| {
        let verdicts = picks(question).map(|pick| answer(question, pick, 1));
        let mut wrong =
            verdicts.filter(|verdict| verdict.outcome != Outcome::Correct).map(|verdict| verdict.assessment);
        wrong.find(|found| found.causes.is_empty() || found.causes.iter().any(is_vague)).map(|found| found.given)
    });
}

#[test]
fn a_first_miss_does_not_give_the_solution_away() {
    assert_none(|question| {
        let key = format!("*{}*", question.problem.expected());
        // The task itself names *nicht* and *kein*, and the cue may be the key: *wir kommen*, *die Löffel*.
        let is_told = question.heading.cues.iter().chain([&question.heading.task]).any(|text| text.en.contains(&key));
        let verdicts = picks(question).map(|pick| answer(question, pick, 1));
        verdicts.filter(|verdict| verdict.outcome == Outcome::TryAgain).find_map(|verdict| {
            let leak = worded(&verdict).into_iter().find(|text| text.en.contains(&key) || text.de.contains(&key));
            let shows_more = verdict.solution.is_some() || verdict.table.is_some();
            let lacks_hint = verdict.assessment.reasons.is_empty();
            leak.filter(|_| !is_told).map(|text| text.en).or((shows_more || lacks_hint).then(String::new))
        })
    });
}

#[test]
fn sentences_are_whole_and_translated() {
    assert_none(|question| {
        let translation = &question.heading.translation;
        let text = format!("{} | {translation}", question.explanation.solution.text());
        let is_sentence = !["articles", "plural", "words"].contains(&question.heading.origin.type_id());
        let is_broken = ["{", "}", "[", "]", "  ", " ,", " .", " ?"].iter().any(|piece| text.contains(piece));
        (is_broken || question.explanation.reasons.is_empty() || is_sentence == translation.is_empty()).then_some(text)
    });
}

#[test]
fn a_table_marks_the_cell_that_was_asked_for() {
    assert_none(|question| {
        let rows = &question.explanation.table.as_ref()?.rows;
        let has_mark = rows.iter().flat_map(|row| &row.cells).any(|cell| cell.marked);
        (!has_mark).then(String::new)
    });
}

#[test]
fn chunks_come_in_a_wrong_order_and_their_written_one_is_right() {
    assert_none(|question| {
        let Problem::Order(_, key) = &question.problem else { return None };
        let as_shown = answer(question, Answer::Sequence(Vec::from_iter(0..key.roles.len())), 1).assessment;
        let as_written = grade(question, Answer::Sequence(key.neutral_order.clone()), 1);
        let solution = question.explanation.solution.text().to_lowercase();
        let is_solution = solution.contains(&as_written.given().to_lowercase());
        (!is_right_without_notes(&as_written) || !is_solution || as_shown.causes.len() != 1).then_some(as_shown.given)
    });
}

#[test]
fn ids_are_unique() {
    let mut ids = HashSet::new();
    assert_eq!(QUESTIONS.iter().map(|question| &question.id).find(|id| !ids.insert(*id)), None);
}

#[test]
fn every_exercise_has_variety_and_a_lesson() {
    for drill in catalogue().drills() {
        let id = drill.id.as_str();
        let frames: HashSet<_> = drill.recipes().iter().map(|recipe| &recipe.frame).collect();
        let own = QUESTIONS.iter().filter(|question| question.heading.origin.exercise_id() == Some(id));
        let sentences: HashSet<_> = own.map(|question| question.explanation.solution.text()).collect();
        assert!(frames.len() >= 20 && sentences.len() >= 200, "{id}: {} and {}", frames.len(), sentences.len());
        assert!(Topic::all().all(|topic| drill.recipes().iter().any(|recipe| recipe.topic == Some(topic))), "{id}");
        let sections = &catalogue().lesson(drill).unwrap().sections;
        assert!(sections.iter().any(|section| !section.examples.is_empty()), "{id}");
    }
}

#[test]
fn a_round_is_full_and_repeats_nothing() {
    let rng = &mut StdRng::seed_from_u64(11);
    for drill in catalogue().drills() {
        for topic in Topic::all().map(Some).chain([None]) {
            let round = drill.compose_round(topic, &Withdrawn::new(), rng);
            let frames: HashSet<_> = round.questions.iter().map(|question| question.id.split('/').nth(1)).collect();
            assert_eq!(frames.len(), ROUND_LENGTH, "{}", drill.id);
        }
    }
}

#[test]
fn every_rule_of_a_drill_or_the_analyzer_has_a_lesson() {
    assert_none(|question| {
        question.items.iter().find(|item| catalogue().exercise_teaching(item).is_none()).map(ToString::to_string)
    });
    for kind in GovernorKind::VARIANTS {
        for case in Case::all() {
            let rule = Governor { kind: *kind, word: "xyz".into(), case }.rule_id();
            assert!(catalogue().exercise_teaching(&rule).is_some(), "{rule}");
        }
    }
    for (rule, exercise) in [
        ("dative/verb/helfen", "dative-a1"),
        ("dative/recipient", "dative-a2"),
        ("accusative/direction/in", "two-way-a2"),
        ("conjugation/present_perfect", "conjugation-perfect-a1"),
        ("gender/Tür", "articles-a1"),
    ] {
        assert_eq!(catalogue().exercise_teaching(&rule.parse().unwrap()).unwrap().id, exercise);
    }
}

#[test]
fn the_demo_replaces_a_withdrawn_question() {
    for number in 0..10 {
        let usual = catalogue().demo_question(number, &Withdrawn::new()).unwrap();
        let withdrawn = Withdrawn::from([usual.id.clone()]);
        assert_ne!(catalogue().demo_question(number, &withdrawn).unwrap().id, usual.id);
    }
}
