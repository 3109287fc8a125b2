//! The mistakes in a learner's first tries, text by text and rule by rule.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use fallweise_content::catalogue::Catalogue;
use fallweise_content::exercise::Exercise;
use fallweise_german::Bilingual;
use jiff::Timestamp;
use uuid::Uuid;

use super::store::CheckedWriting;

pub struct Progress {
    /// The oldest first.
    pub texts: Vec<MeasuredText>,
    /// The most missed first.
    pub rules: Vec<RuleSeries>,
}

pub struct MeasuredText {
    pub id: Uuid,
    pub checked_at: Timestamp,
    pub word_count: u32,
}

/// Mistakes of one kind that one lesson teaches. Single rules, such as each noun's gender, are too many to follow.
pub struct RuleSeries {
    pub kind_name: Bilingual,
    pub lesson: Option<&'static Exercise>,
    /// One count for each text.
    pub mistakes: Vec<u32>,
}

impl Progress {
    /// `writings` come with the newest first.
    pub fn of(writings: &[CheckedWriting], catalogue: &'static Catalogue) -> Self {
        let measured: Vec<_> = writings
            .iter()
            .rev()
            .filter_map(|writing| Some((writing, writing.result.checks.mistakes_of_first_try()?)))
            .collect();
        let text_count = measured.len();
        let mut texts = Vec::new();
        let mut series = BTreeMap::new();
        for (index, (writing, mistakes)) in measured.into_iter().enumerate() {
            let word_count = writing.result.checks.first.proofreading.word_count;
            texts.push(MeasuredText { id: writing.id, checked_at: writing.checked_at, word_count });
            for mistake in mistakes {
                let lesson = catalogue.exercise_teaching(&mistake.rule);
                let empty =
                    || RuleSeries { kind_name: mistake.kind_name.clone(), lesson, mistakes: vec![0; text_count] };
                let key = (&mistake.kind_id, lesson.map(|exercise| &exercise.id));
                series.entry(key).or_insert_with(empty).mistakes[index] += 1;
            }
        }
        let mut rules: Vec<RuleSeries> = series.into_values().collect();
        rules.sort_by_key(|rule| Reverse(rule.mistakes.iter().sum::<u32>()));
        Self { texts, rules }
    }
}
