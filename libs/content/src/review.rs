//! A round of fresh questions on what a learner should meet again.

use std::collections::HashSet;

use fallweise_german::Level;
use fallweise_german::rule::RuleId;
use fallweise_practice::round::{NewRound, Round, Withdrawn};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::catalogue::{Candidate, Catalogue};
use crate::exercise::{Access, ROUND_LENGTH};
use crate::met::Met;

/// How often one item may come up in a review that has room to spare.
const MAX_REPEATS: usize = 3;

/// A rule or word fact to practise.
pub struct DueItem {
    pub id: RuleId,
    /// The question in which it was last met, so that the next one differs and is no harder.
    pub question_id: String,
    pub level: Level,
}

/// What speaks against a question, the weightiest first.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Drawback {
    same_question: bool,
    higher_level: bool,
    same_frame: bool,
}

/// The ids of the questions and frames that the learner has just seen.
struct Seen<'a> {
    questions: HashSet<&'a str>,
    frames: HashSet<&'a str>,
}

impl Catalogue {
    /// The review item that practises a rule: the rule itself or, where no drill asks about it, its nearest relative.
    /// For `dative/verb/drohen` that is another verb with the dative. A fact about one word has no relatives.
    pub fn item_practising(&self, rule: &RuleId) -> Option<RuleId> {
        if self.recipes_by_item.contains_key(rule) {
            return Some(rule.clone());
        }
        let nearest = |scope: &str| {
            let relatives = self.recipes_by_item.iter().filter(|(item, _)| item.scopes().any(|wider| wider == scope));
            let earliest_in_course = relatives.min_by_key(|(_, recipes)| (recipes[0].exercise, recipes[0].recipe));
            earliest_in_course.map(|(item, _)| item.clone())
        };
        // A whole family, such as `preposition`, is too wide to practise the same thing.
        rule.scopes().filter(|scope| scope.contains('/')).find_map(nearest)
    }

    /// `items` come in order of urgency. `lately_met` holds the ids of questions to avoid.
    pub fn compose_review(
        &self,
        items: &[DueItem],
        lately_met: &HashSet<String>,
        met: &Met,
        access: Access,
        withdrawn: &Withdrawn,
        rng: &mut impl Rng,
    ) -> NewRound {
        let seen = Seen::new(items, lately_met);
        let mut questions = Vec::new();
        let mut used_frames = HashSet::new();
        for (index, item) in items.iter().cycle().take(items.len() * MAX_REPEATS).enumerate() {
            if questions.len() == ROUND_LENGTH {
                break;
            }
            let mut candidates = self.familiar_candidates(&item.id, frame_of(&item.question_id), met, access);
            candidates.retain(|candidate| !used_frames.contains(&candidate.frame_id()));
            candidates.retain(|candidate| !candidate.is_withdrawn(withdrawn));
            let Some(least) = candidates.iter().map(|candidate| seen.drawback(candidate, item)).min() else { continue };
            // A repeat only fills the round, so it is not worth any drawback.
            let is_repeat = index >= items.len();
            if is_repeat && least != Drawback::default() {
                continue;
            }
            candidates.retain(|candidate| seen.drawback(candidate, item) == least);
            if let Some(chosen) = candidates.choose(rng) {
                used_frames.insert(chosen.frame_id());
                questions.push(chosen.serve(rng));
            }
        }
        questions.shuffle(rng);
        questions.into()
    }
}

/// What the first answers of a round got wrong, each item once.
pub fn missed_in(round: &Round) -> Vec<DueItem> {
    let mut items: Vec<DueItem> = Vec::new();
    for step in &round.steps {
        let Some(verdict) = step.first_verdict() else { continue };
        let level = step.question.heading.origin.level().unwrap_or(Level::A1);
        for id in verdict.missed() {
            if items.iter().all(|known| known.id != *id) {
                items.push(DueItem { id: id.clone(), question_id: step.question.id.clone(), level });
            }
        }
    }
    items
}

/// The ids of the questions whose first answer was not right.
pub fn questions_missed_in(round: &Round) -> HashSet<String> {
    let missed = round.steps.iter().filter(|step| step.first_verdict().is_some_and(|verdict| !verdict.is_correct()));
    missed.map(|step| step.question.id.clone()).collect()
}

impl<'a> Seen<'a> {
    fn new(items: &'a [DueItem], lately_met: &'a HashSet<String>) -> Self {
        let last_met = items.iter().map(|item| &item.question_id);
        let questions: HashSet<&str> = lately_met.iter().chain(last_met).map(String::as_str).collect();
        let frames = questions.iter().filter_map(|id| frame_of(id)).collect();
        Self { questions, frames }
    }

    fn drawback(&self, candidate: &Candidate, item: &DueItem) -> Drawback {
        Drawback {
            same_question: self.questions.contains(candidate.question_id().as_str()),
            higher_level: candidate.exercise.level > item.level,
            same_frame: self.frames.contains(candidate.frame_id().as_str()),
        }
    }
}

/// `dative-a1/bus/` for `dative-a1/bus/Zug definite singular`.
fn frame_of(question_id: &str) -> Option<&str> {
    let (second_slash, _) = question_id.match_indices('/').nth(1)?;
    Some(&question_id[..=second_slash])
}
