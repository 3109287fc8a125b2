//! What learners are told about particular questions of the content.

use fallweise_practice::answer::Answer;
use fallweise_practice::feedback::{self, Outcome, ShownVerdict};
use fallweise_practice::grading;
use fallweise_practice::question::{Problem, Question};

use crate::content::QUESTIONS;
use crate::{answer, grade, key, segments, typed, worded};

fn find(id: &str) -> Option<&'static Question> {
    QUESTIONS.iter().find(|question| question.id.starts_with(id))
}

fn type_in(id: &str, text: &str, try_number: u16) -> ShownVerdict {
    answer(find(id).unwrap(), typed(text), try_number)
}

fn english(verdict: &ShownVerdict) -> String {
    Vec::from_iter(worded(verdict).into_iter().map(|text| text.en)).join(" ")
}

#[test]
fn a_first_miss_gets_a_hint_and_a_second_the_reason() {
    let first = type_in("articles-a1/Mädchen/", "der", 1);
    assert_eq!(first.outcome, Outcome::TryAgain);
    assert!(english(&first).contains("Look at the ending *-chen*") && !english(&first).contains("neuter"));
    let second = type_in("articles-a1/Mädchen/", "der", 2);
    assert_eq!(second.outcome, Outcome::Incorrect);
    assert!(english(&second).contains("Diminutives in *-chen* and *-lein* are neuter"));
}

#[test]
fn with_two_options_the_first_miss_is_the_last() {
    let yoghurt = find("articles-a1/Joghurt/").unwrap();
    assert_eq!(yoghurt.problem.options(), ["der", "die"]);
    assert_eq!(answer(yoghurt, Answer::Picked(1), 1).outcome, Outcome::Incorrect);
    assert_eq!(answer(yoghurt, typed("die"), 1).outcome, Outcome::TryAgain);
    assert_eq!(answer(yoghurt, typed("das"), 1).outcome, Outcome::Correct);
}

#[test]
fn spelling_and_capitals_are_pointed_out() {
    assert!(english(&type_in("plural-a1/Mutter/", "Muetter", 1)).starts_with("It is spelled *Mütter*."));
    assert!(english(&type_in("plural-a1/Mutter/", "mütter", 1)).starts_with("Nouns begin with a capital"));
}

#[test]
fn words_copied_from_around_the_gap_do_no_harm() {
    assert_eq!(type_in("plural-a1/Mutter/", "die Mütter", 1).outcome, Outcome::Correct);
    assert_eq!(type_in("articles-a1/Tür/", "die Tür", 1).outcome, Outcome::Correct);
    assert_eq!(type_in("articles-a1/Tür/", "der Tür", 1).outcome, Outcome::TryAgain);
    assert_eq!(type_in("plural-a1/Mutter/", "der Mütter", 1).outcome, Outcome::TryAgain);
}

#[test]
fn a_noun_is_not_asked_for_what_it_lacks() {
    assert!(find("articles-a1/Milch/").is_some() && find("plural-a1/Milch/").is_none());
    assert!(find("articles-a1/Eltern/").is_none() && find("plural-a1/Eltern/").is_none());
}

#[test]
fn a_question_says_which_meaning_number_and_tense_it_wants() {
    let has_cue = |id: &str, wanted: &str| find(id).unwrap().heading.cues.iter().any(|cue| cue.de == wanted);
    assert!(has_cue("articles-a1/See (Binnengewässer)/", "Binnengewässer"));
    assert!(has_cue("conjugation-perfect-a1/", "Perfekt"));
    assert!(has_cue("dative-a1/", "Singular") || has_cue("dative-a1/", "Plural"));
}

#[test]
fn a_reason_is_true_of_its_word_or_frame() {
    let reasons = |wanted: &str| {
        let tests_rule = |question: &Question| question.items.rule.as_ref().is_some_and(|rule| rule.as_str() == wanted);
        let question = QUESTIONS.iter().find(|question| question.id.contains(wanted) || tests_rule(question));
        let question = question.unwrap_or_else(|| panic!("no {wanted}"));
        english(&feedback::at_once(question, grading::skip(question)))
    };
    assert!(reasons("articles-a1/Buch/").starts_with("None of the rules"));
    assert!(reasons("articles-a1/Regen/").starts_with("Words for rain"));
    let mut of_present = QUESTIONS.iter().filter(|question| question.id.starts_with("modal-verbs-a1/"));
    assert!(of_present.all(|question| {
        let is_regular = ["sollt", "wollen", "können", "müsst"].contains(&question.problem.expected().as_str());
        !is_regular || !english(&feedback::at_once(question, grading::skip(question))).contains("irregular")
    }));
    assert!(reasons("perfect-a2/bleiben/").contains("exception"));
    assert!(reasons("perfect-a2/tanzen/").contains("takes *haben*, as most verbs do"));
    assert!(reasons("dative/time/vor").contains("says when"));
}

#[test]
fn the_whole_sentence_is_right_wherever_its_gaps_are() {
    let mut two_gaps = 0;
    for question in QUESTIONS.iter().filter(|question| matches!(question.problem, Problem::Gap(..))).step_by(7) {
        let key = &key(question).form;
        let answers = match segments(question) {
            [before, after] => vec![format!("{before}{key}{after}")],
            [before, between, after] => {
                two_gaps += 1;
                let (first, last) = key.rsplit_once(' ').unwrap();
                let doubled = format!("{key} {last}");
                vec![format!("{before}{first}{between}{last}{after}"), key.clone(), doubled]
            }
            _ => Vec::new(),
        };
        for text in answers {
            assert!(grade(question, typed(&text), 1).is_correct(), "{}: {text}", question.id);
        }
    }
    assert!(two_gaps > 0);
}

#[test]
fn a_whole_sentence_with_a_wrong_form_stays_wrong() {
    for question in QUESTIONS.iter().filter(|question| question.id.starts_with("dative-")).step_by(5) {
        let [before, after] = segments(question) else { continue };
        let text = format!("{before}{}{after}", key(question).mistakes[0].form);
        assert!(!grade(question, typed(&text), 1).is_correct(), "{text}");
    }
}
