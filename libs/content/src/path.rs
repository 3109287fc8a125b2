//! The way through a topic at one level.

use fallweise_german::{Bilingual, Level, Topic};
use fallweise_practice::policy::RoundKind;
use fallweise_practice::round::Withdrawn;

use crate::catalogue::Catalogue;
use crate::exercise::Exercise;

impl Catalogue {
    /// What the learner can do after the path.
    pub fn goal_of_path(&self, topic: Topic, level: Level) -> Option<&Bilingual> {
        self.goal_of_path.get(&level)?.get(&topic)
    }

    /// Words, their genders, a point of grammar, the texts, the dictation and the conversation nearest in level.
    pub fn path(&self, topic: Topic, level: Level, withdrawn: &Withdrawn) -> Vec<&Exercise> {
        let mut steps = Vec::new();
        for vocabulary in self.types.iter().filter(|r#type| r#type.by_topic) {
            steps.extend(self.drills().filter(|drill| drill.r#type.id == vocabulary.id && drill.level == level));
        }
        let grammar_id = self.grammar_on_path.get(&level).and_then(|by_topic| by_topic.get(&topic));
        steps.extend(grammar_id.and_then(|id| self.exercise(id)));

        let scenarios = |kind| {
            let on_topic = self.exercises.iter().filter(move |exercise| exercise.topic() == Some(topic));
            on_topic.filter(move |exercise| exercise.kind() == kind && !exercise.is_withdrawn(withdrawn))
        };
        for kind in [RoundKind::Text, RoundKind::Dictation] {
            steps.extend(scenarios(kind).filter(|exercise| exercise.level == level));
        }
        let levels_away = |exercise: &&Exercise| (exercise.level as u8).abs_diff(level as u8);
        steps.extend(scenarios(RoundKind::Conversation).min_by_key(levels_away));
        steps
    }
}
