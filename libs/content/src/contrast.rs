//! A round on two forms that a learner confuses, such as *dem* and *den*.

use std::collections::HashSet;

use fallweise_german::diagnosis::Answers;
use fallweise_german::rule::RuleId;
use fallweise_practice::round::{NewRound, Withdrawn};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::catalogue::{Candidate, Catalogue};
use crate::course::step::StepKind;
use crate::exercise::{Access, Exercise, ROUND_LENGTH};
use crate::met::Met;

/// How many questions are drafted in search of each form.
const DRAFTS_PER_FORM: usize = 250;
/// The room that is kept for questions whose key is the form that the learner gave.
const CONTRASTS_WANTED: usize = ROUND_LENGTH / 2 - 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Confusion {
    pub expected: String,
    pub given: String,
    /// The rules under which it happened.
    pub rules: Vec<RuleId>,
}

impl Catalogue {
    /// Questions that want one of the forms and tempt to the other.
    pub fn compose_contrast(
        &self,
        confusion: &Confusion,
        met: &Met,
        access: Access,
        withdrawn: &Withdrawn,
        rng: &mut impl Rng,
    ) -> NewRound {
        let Confusion { expected, given, rules } = confusion;
        let mut questions = Vec::new();
        let mut contrasts = Vec::new();
        let mut used_frames = HashSet::new();
        for candidate in self.contrast_candidates(rules, met, access, rng) {
            if candidate.is_withdrawn(withdrawn) {
                continue;
            }
            let answers = (candidate.recipe.draft)().answers;
            let found = if sets_against(&answers, expected, given) {
                &mut questions
            } else if sets_against(&answers, given, expected) {
                &mut contrasts
            } else {
                continue;
            };
            if found.len() < ROUND_LENGTH && used_frames.insert(candidate.frame_id()) {
                found.push(candidate.serve(rng));
            }
        }
        contrasts.truncate(CONTRASTS_WANTED.max(ROUND_LENGTH - questions.len()));
        questions.truncate(ROUND_LENGTH - contrasts.len());
        questions.append(&mut contrasts);
        questions.shuffle(rng);
        questions.into()
    }

    /// Questions on these rules, and then others that are no harder, since the other form is right under other rules.
    /// Someone who knows the rules from the course alone stays within the steps that they have finished.
    fn contrast_candidates(
        &self,
        rules: &[RuleId],
        met: &Met,
        access: Access,
        rng: &mut impl Rng,
    ) -> Vec<Candidate<'_>> {
        let mut candidates: Vec<_> =
            rules.iter().flat_map(|rule| self.familiar_candidates(rule, None, met, access)).collect();
        candidates.shuffle(rng);
        let top_level = candidates.iter().map(|candidate| candidate.exercise.level).max();
        let is_from_course = candidates.iter().all(|candidate| candidate.exercise.step().is_some());
        let has_contrasts = |exercise: &&Exercise| match exercise.step() {
            Some(step) => is_from_course && step.kind == StepKind::Practice && met.includes(exercise),
            None => !is_from_course && Some(exercise.level) <= top_level && exercise.is_open_to(access),
        };
        let mut others = Vec::new();
        for exercise in self.exercises.iter().filter(has_contrasts) {
            let with_topic =
                exercise.recipes().iter().filter(|recipe| recipe.topic.is_some() && recipe.heard.is_none());
            others.extend(with_topic.map(|recipe| Candidate { exercise, recipe }));
        }
        candidates.truncate(DRAFTS_PER_FORM);
        candidates.extend(others.sample(rng, DRAFTS_PER_FORM));
        candidates
    }
}

fn sets_against(answers: &Answers, key: &str, wrong_form: &str) -> bool {
    answers.accepted[0] == key && answers.mistakes.iter().any(|mistake| mistake.form == wrong_form)
}
