//! A branching role-play.

use anyhow::ensure;
use fallweise_german::Bilingual;
use fallweise_german::cause::{Cause, CauseKind};
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleId;
use fallweise_german::wording::phrase;
use fallweise_practice::explanation::{Explanation, Solution};
use fallweise_practice::items::ReviewItems;
use fallweise_practice::key::{ForeseenMistake, FormKey};
use fallweise_practice::question::{Branch, Branches, Problem, Question};
use fallweise_practice::round::NewRound;
use fallweise_practice::setting::{Scene, Setting};
use fallweise_practice::shown::{self, Continuation, GappedText, Heading, Next};
use rand::Rng;
use rand::seq::SliceRandom;
use serde::Deserialize;

use crate::drills::sentence::{GAP, Sentence};
use crate::provenance::Provenance;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Conversation {
    partner: Bilingual,
    goal: Bilingual,
    turn: Vec<Turn>,
    ending: Vec<Ending>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Turn {
    id: String,
    says: String,
    en: String,
    task: Bilingual,
    /// A sentence whose gap the reply fills. Without one, whole replies are picked.
    complete: Option<String>,
    right: Vec<RightReply>,
    wrong: Vec<WrongReply>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RightReply {
    de: String,
    /// The id of a turn or an ending.
    next: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrongReply {
    de: String,
    reaction: String,
    why: Bilingual,
    review: RuleId,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Ending {
    id: String,
    says: String,
    en: String,
    /// Whether the learner has reached the goal.
    reached: bool,
}

impl Conversation {
    /// Every reply leads onward, so every branch ends.
    pub(super) fn check(&self) -> anyhow::Result<()> {
        for (index, turn) in self.turn.iter().enumerate() {
            ensure!(!turn.right.is_empty() && !turn.wrong.is_empty(), "{} lacks replies", turn.id);
            ensure!(self.position(&turn.id) == Some(index), "the id {} is taken", turn.id);
            for RightReply { next, .. } in &turn.right {
                let leads_onward = match self.position(next) {
                    Some(position) => position > index,
                    None => self.ending(next).is_some(),
                };
                ensure!(leads_onward, "{next} is neither a turn after {} nor an ending", turn.id);
            }
        }
        let later_turns = self.turn.iter().skip(1).map(|turn| &turn.id);
        for id in later_turns.chain(self.ending.iter().map(|ending| &ending.id)) {
            let mut replies = self.turn.iter().flat_map(|turn| &turn.right);
            ensure!(replies.any(|reply| reply.next == *id), "nothing leads to {id}");
        }
        Ok(())
    }

    pub(super) fn shortest_way(&self) -> usize {
        let mut turns_from = vec![0; self.turn.len()];
        for (index, turn) in self.turn.iter().enumerate().rev() {
            let after = |reply: &RightReply| self.position(&reply.next).map_or(0, |next| turns_from[next]);
            turns_from[index] = 1 + turn.right.iter().map(after).min().unwrap_or_default();
        }
        turns_from.first().copied().unwrap_or_default()
    }

    pub(super) fn compose(&self, provenance: &Provenance, rng: &mut impl Rng) -> NewRound {
        let scene = Scene { partner: self.partner.clone(), goal: self.goal.clone() };
        let mut setting = Setting { scene: Some(scene), ..Setting::default() };
        let mut questions: Vec<_> = self.turn.iter().map(|turn| turn.question(provenance, &mut setting, rng)).collect();
        for (index, turn) in self.turn.iter().enumerate() {
            let branch = |reply: &RightReply| Branch {
                form: Some(reply.de.clone()),
                continuation: self.continuation(&reply.next, &questions, &mut setting),
                solution: Some(turn.solution(&reply.de)),
            };
            let after_right: Vec<_> = turn.right.iter().map(branch).collect();
            // After a miss the learner is shown the first right reply, and the talk goes on from that.
            let after_miss = after_right[0].continuation.clone();
            questions[index].branches = Some(Branches { after_right, after_miss });
        }
        NewRound { setting, questions, shortest_way: Some(self.shortest_way()) }
    }

    fn position(&self, turn_id: &str) -> Option<usize> {
        self.turn.iter().position(|turn| turn.id == turn_id)
    }

    fn ending(&self, id: &str) -> Option<&Ending> {
        self.ending.iter().find(|ending| ending.id == id)
    }

    fn continuation(&self, id: &str, questions: &[Question], setting: &mut Setting) -> Continuation {
        if let Some(position) = self.position(id) {
            let next = Next::Question(Box::new(questions[position].shown()));
            return Continuation { position: position as u16, next };
        }
        let ending = self.ending(id).expect("the check found a turn or an ending for each reply");
        let partner = Some(setting.add_utterance(&ending.says, &ending.en));
        let next = Next::Ending(shown::Ending { partner, goal_reached: ending.reached, level: None });
        Continuation { position: questions.len() as u16, next }
    }
}

impl Turn {
    fn question(&self, provenance: &Provenance, setting: &mut Setting, rng: &mut impl Rng) -> Question {
        let partner = Some(setting.add_utterance(&self.says, &self.en));
        let key = self.key(setting);
        let options = self.options(rng);
        let explanation = Explanation {
            solution: self.solution(&key.form),
            hints: vec![because(ReasonKind::HintReply)],
            ..Explanation::default()
        };
        let problem = match self.complete {
            Some(_) => Problem::Gap(GappedText { segments: self.sentence(&key.form).segments, options }, key),
            None => Problem::Choice(GappedText { segments: Vec::new(), options }, key),
        };
        Question {
            id: provenance.question_id(&self.id),
            heading: Heading { partner, ..Heading::new(provenance.origin.clone(), self.task.clone()) },
            problem,
            explanation,
            items: ReviewItems { rule: None, word_fact: Some(self.wrong[0].review.clone()) },
            branches: None,
        }
    }

    fn key(&self, setting: &mut Setting) -> FormKey {
        let accepted = self.right.iter().map(|reply| reply.de.clone()).collect();
        let mistakes = self.wrong.iter().map(|reply| reply.mistake(setting)).collect();
        let pardon = phrase("not_understood");
        FormKey { reaction: Some(setting.add_utterance(&pardon.de, &pardon.en)), ..FormKey::new(accepted, mistakes) }
    }

    fn options(&self, rng: &mut impl Rng) -> Vec<String> {
        let mut options = Vec::new();
        for (index, reply) in self.right.iter().enumerate() {
            // All that fits a gap is listed, for those who type. Only a reply that leads elsewhere is worth an option.
            let leads_elsewhere = self.right[..index].iter().all(|earlier| earlier.next != reply.next);
            if self.complete.is_none() || leads_elsewhere {
                options.push(reply.de.clone());
            }
        }
        options.extend(self.wrong.iter().map(|reply| reply.de.clone()));
        options.shuffle(rng);
        options
    }

    fn sentence(&self, reply: &str) -> Sentence {
        Sentence::new(self.complete.as_deref().unwrap_or(GAP), &[reply])
    }

    fn solution(&self, reply: &str) -> Solution {
        Solution::of(self.sentence(reply).spans())
    }
}

impl WrongReply {
    fn mistake(&self, setting: &mut Setting) -> ForeseenMistake {
        ForeseenMistake {
            form: self.de.clone(),
            causes: vec![Cause { remark: Some(self.why.clone()), ..CauseKind::UnfittingReply.of("") }],
            reaction: Some(setting.add_utterance(&self.reaction, "")),
            item: Some(self.review.clone()),
        }
    }
}
