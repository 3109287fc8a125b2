//! The ids that learners' data refers to, and that must therefore outlast every release.

use std::collections::BTreeSet;

use fallweise_german::lexicon::Lexicon;

use crate::catalogue::Catalogue;

impl Catalogue {
    /// Each with its kind in front, as in `exercise dative-a1`.
    pub fn stable_ids(&self) -> BTreeSet<String> {
        let lexicon = Lexicon::get();
        let mut ids = BTreeSet::new();
        ids.extend(self.types.iter().map(|r#type| format!("type {}", r#type.id)));
        ids.extend(self.exercises.iter().map(|exercise| format!("exercise {}", exercise.id)));
        ids.extend(self.units.iter().map(|unit| format!("unit {}", unit.id)));
        ids.extend(self.writing_tasks.iter().map(|task| format!("writing-task {}", task.id)));
        ids.extend(self.saying_sets.iter().map(|set| format!("saying-set {}", set.id)));
        let items = self.recipes_by_item.keys().chain(self.course_recipes_by_item.keys());
        ids.extend(items.map(|id| format!("review-item {id}")));
        ids.extend(lexicon.nouns.keys().map(|id| format!("noun {id}")));
        ids.extend(lexicon.verbs.keys().map(|id| format!("verb {id}")));
        ids
    }
}
