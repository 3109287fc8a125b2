//! A whole round: its questions, the verdicts so far, and what the learner sees of them.

use std::collections::HashSet;

use jiff::Timestamp;

use crate::feedback::{self, ShownVerdict};
use crate::policy::{Policy, Route};
use crate::question::Question;
use crate::setting::Setting;
use crate::shown::ShownQuestion;
use crate::state::{RoundEnd, RoundState, Score};
use crate::verdict::Verdict;

/// The ids of the questions that an admin has taken out.
pub type Withdrawn = HashSet<String>;

/// A round that is composed, and not yet begun.
#[derive(Clone, Debug, Default)]
pub struct NewRound {
    pub setting: Setting,
    /// In a branching round, those of every branch.
    pub questions: Vec<Question>,
    /// Of a branching round: the number of questions on its shortest way.
    pub shortest_way: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub policy: Policy,
    pub state: RoundState,
    pub setting: Setting,
    /// In a branching round, only those that were reached.
    pub steps: Vec<Step>,
}

/// One question of a round, with a verdict for each turn taken on it.
#[derive(Clone, Debug)]
pub struct Step {
    pub position: u16,
    pub question: Question,
    pub verdicts: Vec<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundResult {
    pub end: RoundEnd,
    pub score: Score,
}

/// A round without its keys and its withdrawn questions.
#[derive(Debug)]
pub struct ShownRound {
    pub steps: Vec<ShownStep>,
    /// The index of the first step that is not settled; the number of steps once the round is finished.
    pub open_step: usize,
    /// The questions on the shortest way through.
    pub length: usize,
    pub setting: Setting,
    pub result: Option<RoundResult>,
}

#[derive(Debug)]
pub struct ShownStep {
    pub position: u16,
    pub question: ShownQuestion,
    pub verdicts: Vec<ShownVerdict>,
}

impl From<Vec<Question>> for NewRound {
    fn from(questions: Vec<Question>) -> Self {
        Self { questions, ..Self::default() }
    }
}

impl NewRound {
    pub fn length(&self) -> usize {
        self.shortest_way.unwrap_or(self.questions.len())
    }

    pub fn begin(self, policy: Policy, now: Timestamp) -> Round {
        let state = RoundState::new(self.length() as u16, now);
        let steps = (0..).zip(self.questions).map(|(position, question)| Step { position, question, verdicts: vec![] });
        let steps = steps.filter(|step| is_reached(&policy, &state, step.position, 0)).collect();
        Round { policy, state, setting: self.setting, steps }
    }
}

/// Whether the question at this position, with this many turns taken on it, is one of a round's steps.
pub fn is_reached(policy: &Policy, state: &RoundState, position: u16, turns: usize) -> bool {
    policy.route == Route::Linear || turns > 0 || position == state.position
}

impl Step {
    pub fn is_settled(&self) -> bool {
        self.verdicts.last().is_some_and(Verdict::settles)
    }

    pub fn was_passed_over(&self) -> bool {
        self.verdicts.last().is_some_and(Verdict::is_passed_over)
    }

    /// The verdict that counts for the score and the review. There is none for a question that was passed over.
    pub fn first_verdict(&self) -> Option<&Verdict> {
        self.verdicts.first().filter(|_| !self.was_passed_over())
    }

    fn is_left_out(&self, withdrawn: &Withdrawn) -> bool {
        let will_be_passed_over = !self.is_settled() && withdrawn.contains(&self.question.id);
        self.was_passed_over() || will_be_passed_over
    }
}

impl Round {
    /// The step that takes the next turn.
    pub fn open_step(&self) -> Option<&Step> {
        self.steps.iter().find(|step| !step.is_settled()).filter(|_| !self.state.is_finished())
    }

    /// `None` until the round is finished.
    pub fn result(&self) -> Option<RoundResult> {
        self.state.finished_at?;
        let last_verdict = self.steps.last().and_then(|step| step.verdicts.last());
        let is_good_ending = last_verdict.and_then(Verdict::ending).is_some_and(|ending| ending.goal_reached);
        Some(RoundResult { end: self.state.end(&self.policy, is_good_ending), score: self.state.tally.score() })
    }

    pub fn shown(self, withdrawn: &Withdrawn) -> ShownRound {
        let result = self.result();
        let Self { policy, state, mut setting, steps } = self;
        let hides_transcript = setting.recording.is_some() && !state.is_finished();
        if hides_transcript {
            setting.passage = None;
        }
        let (left_out, kept): (Vec<_>, Vec<_>) = steps.into_iter().partition(|step| step.is_left_out(withdrawn));
        let open_step = kept.iter().take_while(|step| step.is_settled() || state.is_finished()).count();
        let length = usize::from(state.tally.length).saturating_sub(left_out.len());
        let steps = kept.into_iter().map(|step| shown_step(&policy, &state, step)).collect();
        ShownRound { steps, open_step, length, setting, result }
    }
}

fn shown_step(policy: &Policy, state: &RoundState, step: Step) -> ShownStep {
    let Step { position, question, verdicts } = step;
    let verdicts = verdicts.into_iter().map(|verdict| feedback::in_round(policy, state, &question, verdict)).collect();
    ShownStep { position, question: question.shown(), verdicts }
}
