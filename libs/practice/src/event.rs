//! What the statistics learn of a turn.

use std::time::Duration;

use fallweise_german::rule::RuleId;
use fallweise_german::{Case, Gender, Level};

use crate::key::ForeseenMistake;
use crate::question::{Problem, Question};
use crate::shown::Origin;
use crate::verdict::Verdict;

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// `None` for a skip that completes an exercise.
    pub attempt: Option<Attempt>,
    pub starts_exercise: bool,
    pub completes_exercise: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub is_correct: bool,
    pub level: Option<Level>,
    pub rule: Option<RuleId>,
    pub case: Option<Case>,
    pub gender: Option<Gender>,
    pub forms: Forms,
    pub duration: Duration,
}

/// The right form, and the learner's.
#[derive(Clone, Debug, PartialEq)]
pub enum Forms {
    /// One known word for another, such as *den* for *dem*. `given` is its usual spelling.
    Confused {
        expected: String,
        given: String,
    },
    Other {
        expected: String,
        given: String,
    },
    /// Statistics outlast a deleted material, so they get none of its sentences.
    Private,
}

impl Attempt {
    /// `None` where the learner gave no answer.
    pub(crate) fn of(question: &Question, verdict: &Verdict, duration: Duration) -> Option<Self> {
        let given = &verdict.assessment()?.given;
        let expected = question.problem.expected();
        let forms = match confusion(question, given) {
            // Even a foreseen mistake is made of the learner's own word there.
            _ if question.heading.origin == Origin::SavedWords => Forms::Private,
            Some(mistake) => Forms::Confused { expected, given: mistake.form.clone() },
            None if question.heading.origin.is_private() => Forms::Private,
            None => Forms::Other { expected, given: given.clone() },
        };
        Some(Self {
            is_correct: verdict.is_correct(),
            level: question.heading.origin.level(),
            rule: question.items.rule.clone(),
            case: question.explanation.solution.case,
            gender: question.explanation.solution.gender,
            forms,
            duration,
        })
    }

    /// For a question that may be far above the learner, whose miss shows no weak spot.
    pub(crate) fn without_grammar(self) -> Self {
        let forms = match self.forms {
            Forms::Confused { expected, given } => Forms::Other { expected, given },
            other => other,
        };
        Self { rule: None, case: None, gender: None, forms, ..self }
    }
}

/// One word in a gap for another, under a rule that can be practised.
fn confusion<'a>(question: &'a Question, given: &str) -> Option<&'a ForeseenMistake> {
    let Problem::Gap(_, key) = &question.problem else { return None };
    let mistake = ForeseenMistake::find(&key.mistakes, given)?;
    let are_single_words = !mistake.form.contains(' ') && !key.form.contains(' ');
    (are_single_words && question.items.rule.is_some()).then_some(mistake)
}
