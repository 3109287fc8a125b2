//! Small questions, and a learner who plays them with no database.

use std::time::Duration;

use fallweise_german::cause::CauseKind;
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleId;
use fallweise_german::{Bilingual, Level};
use fallweise_practice::answer::{Answer, Move};
use fallweise_practice::explanation::{Explanation, Solution, Span};
use fallweise_practice::items::ReviewItems;
use fallweise_practice::key::{ForeseenMistake, FormKey};
use fallweise_practice::policy::Policy;
use fallweise_practice::question::{Branch, Branches, Problem, Question};
use fallweise_practice::round::{NewRound, Round, Step};
use fallweise_practice::schedule::Memories;
use fallweise_practice::shown::{Continuation, Ending, GappedText, Heading, Next, Origin};
use fallweise_practice::turn::{self, Effects, Turn, TurnError};
use jiff::Timestamp;

pub const RIGHT: &str = "dem";
pub const WRONG_CASE: &str = "den";
pub const WRONG_GENDER: &str = "der";

pub fn rule() -> RuleId {
    "dative/preposition/mit".parse().unwrap()
}

pub fn word_fact() -> RuleId {
    "gender/Bus".parse().unwrap()
}

/// *Ich fahre mit ___ Bus.*
pub fn gap() -> Question {
    let text = GappedText {
        segments: vec!["Ich fahre mit ".into(), " Bus.".into()],
        options: vec![RIGHT.into(), WRONG_CASE.into(), WRONG_GENDER.into()],
    };
    let mistakes = vec![
        ForeseenMistake::new(WRONG_CASE, vec![CauseKind::WrongCase.of(WRONG_CASE)]),
        ForeseenMistake::new(WRONG_GENDER, vec![CauseKind::WrongGender.of(WRONG_GENDER)]),
    ];
    let origin = Origin::Exercise { id: "dative-b1".into(), type_id: "dative".into(), level: Level::B1 };
    Question {
        id: "dative-b1/bus".into(),
        heading: Heading::new(origin, Bilingual::default()),
        problem: Problem::Gap(text, FormKey::new(vec![RIGHT.into()], mistakes)),
        explanation: Explanation {
            solution: Solution::of(vec![Span::answer(RIGHT)]),
            hints: vec![because(ReasonKind::HintPreposition)],
            reasons: vec![because(ReasonKind::GovernedByPreposition)],
            table: None,
        },
        items: ReviewItems { rule: Some(rule()), word_fact: Some(word_fact()) },
        branches: None,
    }
}

pub fn linear(length: usize) -> NewRound {
    let numbered = |number| Question { id: format!("question-{number}"), ..gap() };
    Vec::from_iter((0..length).map(numbered)).into()
}

/// Every answer leads to the next question, and the last to an ending.
pub fn branching(length: u16, goal_reached: bool) -> NewRound {
    let mut round = linear(length.into());
    for (position, question) in (1..).zip(&mut round.questions) {
        let next = match position == length {
            true => Next::Ending(Ending { goal_reached, ..Ending::default() }),
            false => Next::Question(Box::new(gap().shown())),
        };
        let continuation = Continuation { position, next };
        let branch = Branch { form: None, continuation: continuation.clone(), solution: None };
        question.branches = Some(Branches { after_right: vec![branch], after_miss: continuation });
    }
    round
}

pub fn typed(text: &str) -> Move {
    Move::Answer { answer: Answer::Typed(text.into()), duration: Duration::from_secs(3) }
}

pub struct Player {
    pub round: Round,
    pub memories: Memories,
    pub now: Timestamp,
    questions: Vec<Question>,
}

impl Player {
    pub fn new(policy: Policy, round: NewRound) -> Self {
        let now = "2026-01-05T09:00Z".parse().unwrap();
        let questions = round.questions.clone();
        Self { round: round.begin(policy, now), memories: Memories::new(), now, questions }
    }

    pub fn try_at(&mut self, position: u16, try_number: u16, learners_move: &Move) -> Result<Effects, TurnError> {
        let Round { policy, state, steps, .. } = &self.round;
        let turn = Turn {
            policy,
            state,
            question: &self.questions[usize::from(position)],
            position,
            try_number,
            memories: &self.memories,
            history: if turn::needs_history(policy, state) { steps } else { &[] },
            now: self.now,
        };
        let effects = turn::apply(&turn, learners_move)?;
        self.store(position, &effects);
        Ok(effects)
    }

    pub fn play(&mut self, learners_move: Move) -> Effects {
        self.try_at(self.round.state.position, self.round.state.tries + 1, &learners_move).unwrap()
    }

    /// Answers the first `right` questions and misses the others. Returns the effects of the last turn.
    pub fn finish(&mut self, right: u16) -> Effects {
        loop {
            let knows = self.round.state.tally.settled < right;
            let effects = self.play(typed(if knows { RIGHT } else { WRONG_CASE }));
            if effects.state.is_finished() {
                return effects;
            }
        }
    }

    fn store(&mut self, position: u16, effects: &Effects) {
        let steps = &mut self.round.steps;
        steps[usize::from(position)].verdicts.push(effects.verdict.clone());
        let next = effects.state.position;
        if let Some(question) = self.questions.get(usize::from(next)).filter(|_| steps.len() == usize::from(next)) {
            steps.push(Step { position: next, question: question.clone(), verdicts: Vec::new() });
        }
        self.round.state = effects.state;
        self.memories.extend(effects.schedule.iter().map(|entry| (entry.item.clone(), entry.memory)));
    }
}
