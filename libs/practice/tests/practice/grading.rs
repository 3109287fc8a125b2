//! Single answers, and what is shown of their verdicts.

use fallweise_german::cause::CauseKind;
use fallweise_german::reason::ReasonKind;
use fallweise_german::word_order::{Clause, Role};
use fallweise_practice::answer::{Answer, AnswerError, MAX_TYPED};
use fallweise_practice::event::Forms;
use fallweise_practice::feedback;
use fallweise_practice::grading::{Try, grade};
use fallweise_practice::key::OrderKey;
use fallweise_practice::policy::Policy;
use fallweise_practice::question::{Problem, Question};
use fallweise_practice::shown::{Chunks, Origin};

use crate::player::{Player, RIGHT, WRONG_CASE, gap, typed};

const FIRST: Try = Try { number: 1, allowed: 2 };
const LAST: Try = Try { number: 2, allowed: 2 };

#[test]
fn an_open_question_shows_hints_and_a_settled_one_the_solution() {
    let question = gap();
    let answer = Answer::Typed(WRONG_CASE.into());
    let open = feedback::at_once(&question, grade(&question, &answer, FIRST).unwrap());
    assert_eq!(open.assessment.reasons, question.explanation.hints);
    assert!(open.solution.is_none() && open.assessment.missed.is_empty());

    let settled = feedback::at_once(&question, grade(&question, &answer, LAST).unwrap());
    assert_eq!(settled.assessment.reasons, question.explanation.reasons);
    assert_eq!(settled.assessment.causes[0].kind, CauseKind::WrongCase);
    assert_eq!(settled.solution.unwrap().text(), RIGHT);
}

#[test]
fn an_answer_that_cannot_be_graded_is_refused() {
    for (answer, error) in [
        (Answer::Blank, AnswerError::Empty),
        (Answer::Typed(" \u{a0}".into()), AnswerError::Empty),
        (Answer::Typed("ü".repeat(MAX_TYPED + 1)), AnswerError::TooLong),
        (Answer::Picked(3), AnswerError::DoesNotFit),
        (Answer::Sequence(vec![0]), AnswerError::DoesNotFit),
    ] {
        assert_eq!(grade(&gap(), &answer, FIRST), Err(error));
    }
    assert!(grade(&gap(), &Answer::Typed("ü".repeat(MAX_TYPED)), FIRST).is_ok());
}

#[test]
fn every_grammatical_order_is_right_and_each_chunk_is_used_once() {
    let chunks =
        Chunks { before: "".into(), chunks: vec!["komme".into(), "heute".into(), "ich".into()], after: ".".into() };
    let key = OrderKey {
        clause: Clause::Main,
        roles: vec![Role::Verb, Role::Free, Role::Subject],
        neutral_order: vec![2, 0, 1],
    };
    let question = Question { problem: Problem::Order(chunks, key), ..gap() };
    let verdict = |order: &[usize]| grade(&question, &Answer::Sequence(order.to_vec()), FIRST);

    assert_eq!(question.problem.expected(), "ich komme heute");
    let stressed = verdict(&[1, 0, 2]).unwrap();
    assert!(stressed.is_correct());
    assert_eq!(stressed.assessment().unwrap().notes[0].kind, ReasonKind::NoteOtherOrder);
    assert_eq!(verdict(&[1, 2, 0]).unwrap().assessment().unwrap().causes[0].kind, CauseKind::VerbNotSecond);
    for order in [&[2, 0][..], &[2, 0, 0], &[2, 0, 7]] {
        assert_eq!(verdict(order), Err(AnswerError::DoesNotFit));
    }
}

#[test]
fn statistics_get_a_confusion_but_no_other_words_of_own_material() {
    let mut question = gap();
    question.heading.origin = Origin::Library;
    let forms = |answer| {
        let effects = Player::new(Policy::DRILL, vec![question.clone()].into()).play(typed(answer));
        effects.event.unwrap().attempt.unwrap().forms
    };
    assert_eq!(forms("Den"), Forms::Confused { expected: RIGHT.into(), given: WRONG_CASE.into() });
    assert_eq!(forms("mit dem Bus"), Forms::Private);
}
