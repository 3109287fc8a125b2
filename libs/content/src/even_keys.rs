//! Keeping a round's keys even, so that no form is right more often than chance would have it.

use std::collections::HashMap;

use fallweise_german::learner_mistakes::ending_of;
use fallweise_practice::question::Question;
use strum::VariantArray;

/// What a guesser can notice about an option without reading the sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, strum::Display)]
pub enum Feature {
    #[strum(serialize = "option")]
    Whole,
    #[strum(serialize = "first word")]
    FirstWord,
    #[strum(serialize = "first word's ending")]
    FirstEnding,
    #[strum(serialize = "last word's ending")]
    LastEnding,
}

impl Feature {
    pub(crate) fn of(self, option: &str) -> String {
        let first_word = option.split(' ').next().unwrap_or_default();
        match self {
            Self::Whole => option.to_owned(),
            Self::FirstWord => first_word.to_owned(),
            Self::FirstEnding => ending_of(first_word).to_owned(),
            Self::LastEnding => ending_of(option).to_owned(),
        }
    }
}

/// For each value of each feature, how much more often than by chance it has been the key's.
#[derive(Default)]
pub(crate) struct KeyBalance {
    surplus: HashMap<(Feature, String), f64>,
}

impl KeyBalance {
    /// Above zero if the question would reward a guesser who favours the keys so far.
    pub fn tilt(&self, question: &Question) -> f64 {
        let surplus_of = |value| self.surplus.get(&value).copied().unwrap_or_default();
        changes(question).into_iter().map(|(value, change)| surplus_of(value) * change).sum()
    }

    pub fn add(&mut self, question: &Question) {
        for (value, change) in changes(question) {
            *self.surplus.entry(value).or_default() += change;
        }
    }
}

fn changes(question: &Question) -> Vec<((Feature, String), f64)> {
    let options = question.problem.options();
    let Some(key) = question.problem.form_key().filter(|_| !options.is_empty()) else { return Vec::new() };
    let chance = 1.0 / options.len() as f64;
    let mut changes = Vec::new();
    for &feature in Feature::VARIANTS {
        changes.push(((feature, feature.of(&key.form)), 1.0));
        changes.extend(options.iter().map(|option| ((feature, feature.of(option)), -chance)));
    }
    changes
}
