//! What one learner has met, and so may be asked again.

use std::collections::HashSet;

use fallweise_german::Level;
use fallweise_german::rule::RuleId;

use crate::catalogue::{Candidate, Catalogue};
use crate::exercise::{Access, Exercise};

pub struct Met {
    /// The drills below it count as met.
    pub level: Level,
    /// The ids of the exercises and steps in which the learner has answered.
    pub begun: HashSet<String>,
    pub finished: HashSet<String>,
}

/// How much a question takes for granted, from the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Novelty {
    Met,
    /// It asks about the item and needs no other rule, as *___ Koffer* does.
    ItemAlone,
    OtherRule,
}

impl Met {
    /// A step counts once it is finished, since its later cards may teach what a question needs.
    pub(crate) fn includes(&self, exercise: &Exercise) -> bool {
        match exercise.step() {
            Some(_) => self.finished.contains(&exercise.id),
            None => self.begun.contains(&exercise.id) || exercise.level < self.level,
        }
    }
}

impl Catalogue {
    /// The questions on an item that take the least for granted. An item from a text or a writing may have none in
    /// anything that the learner has met. `last_frame` is the frame in which it was last asked, if any.
    pub(crate) fn familiar_candidates(
        &self,
        item: &RuleId,
        last_frame: Option<&str>,
        met: &Met,
        access: Access,
    ) -> Vec<Candidate<'_>> {
        let is_met =
            |candidate: &Candidate| met.includes(candidate.exercise) || last_frame == Some(&candidate.frame_id());
        let novelty = |candidate: &Candidate| {
            let is_on_single_word = candidate.exercise.r#type.by_topic;
            match candidate.recipe.rule.as_ref() {
                _ if is_met(candidate) => Novelty::Met,
                rule if rule == Some(item) || is_on_single_word => Novelty::ItemAlone,
                _ => Novelty::OtherRule,
            }
        };
        let from_course = self.candidates(self.course_recipes_by_item.get(item)).filter(is_met);
        let mut candidates: Vec<_> = from_course.chain(self.candidates_for(item, access)).collect();
        let least = candidates.iter().map(novelty).min();
        candidates.retain(|candidate| Some(novelty(candidate)) == least);
        candidates
    }
}
