//! The questions that a drill can ask, and choosing among them.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use fallweise_german::rule::RuleId;
use fallweise_german::{Case, Topic};
use fallweise_practice::items::ReviewItems;
use fallweise_practice::question::Question;
use fallweise_practice::setting::Setting;
use rand::Rng;
use rand::seq::SliceRandom;

use super::draft::Draft;
use super::wrong_options;
use crate::provenance::Provenance;

/// One question that a drill can ask. Its text is only made when it is served.
#[derive(Clone)]
pub struct Recipe {
    /// A round takes one recipe from a frame. Where there are no frames, this is the word.
    pub frame: String,
    /// Tells it from the frame's other recipes.
    pub variant: String,
    pub topic: Option<Topic>,
    /// What it tests. A learner's own word has no rule.
    pub rule: Option<RuleId>,
    /// What it also needs of a single word, such as its gender.
    pub word_fact: Option<RuleId>,
    /// The text that it is about, where that is only heard.
    pub heard: Option<String>,
    /// It is below its drill's level, so only a review asks it.
    pub is_too_easy: bool,
    pub draft: Arc<dyn Fn() -> Draft + Send + Sync>,
}

impl Recipe {
    /// One that tests nothing yet, and has no topic.
    pub fn new(frame: &str, variant: &str, draft: impl Fn() -> Draft + Send + Sync + 'static) -> Self {
        Self {
            frame: frame.to_owned(),
            variant: variant.to_owned(),
            topic: None,
            rule: None,
            word_fact: None,
            heard: None,
            is_too_easy: false,
            draft: Arc::new(draft),
        }
    }

    /// The same, with no article among its wrong options that belongs only to a later case.
    pub(crate) fn with_options_up_to(&self, last_case: Case) -> Self {
        let inner = self.draft.clone();
        let draft = move || {
            let mut draft = inner();
            wrong_options::withhold_later_cases(&mut draft.answers, last_case);
            draft
        };
        Self { draft: Arc::new(draft), ..self.clone() }
    }

    pub fn question_id(&self, provenance: &Provenance) -> String {
        provenance.question_id(format_args!("{}/{}", self.frame, self.variant))
    }

    /// As [`Self::serve`], and adds what is heard to the round's setting.
    pub fn serve_with_sound(&self, provenance: &Provenance, setting: &mut Setting, rng: &mut impl Rng) -> Question {
        let mut question = self.serve(provenance, rng);
        if let Some(text) = &self.heard {
            question.heading.heard = setting.add_clip(text);
            // Shown with the question, it would spare the listening.
            question.explanation.solution.translation = std::mem::take(&mut question.heading.translation);
        }
        question
    }

    pub fn serve(&self, provenance: &Provenance, rng: &mut impl Rng) -> Question {
        let id = self.question_id(provenance);
        let items = ReviewItems { rule: self.rule.clone(), word_fact: self.word_fact.clone() };
        (self.draft)().into_question(id, provenance.origin.clone(), items, rng)
    }
}

/// Up to `count` recipes. No two share a frame, nor a word fact where that can be helped. Those of the topic come first.
pub fn choose<'a>(
    recipes: impl Iterator<Item = &'a Recipe>,
    topic: Option<Topic>,
    count: usize,
    rng: &mut impl Rng,
) -> Vec<&'a Recipe> {
    let mut by_frame: BTreeMap<&str, Vec<&Recipe>> = BTreeMap::new();
    for recipe in recipes {
        by_frame.entry(&recipe.frame).or_default().push(recipe);
    }
    let mut frames: Vec<_> = by_frame.into_values().collect();
    frames.shuffle(rng);
    let is_off_topic = |frame: &Vec<&Recipe>| topic.is_some() && frame[0].topic != topic;
    frames.sort_by_key(is_off_topic);

    let mut chosen = Vec::new();
    let mut asked_facts = HashSet::new();
    for mut frame in frames.into_iter().take(count) {
        frame.shuffle(rng);
        let has_new_fact = |recipe: &&Recipe| recipe.word_fact.as_ref().is_none_or(|fact| !asked_facts.contains(fact));
        let recipe = frame.iter().copied().find(has_new_fact).unwrap_or(frame[0]);
        asked_facts.extend(recipe.word_fact.as_ref());
        chosen.push(recipe);
    }
    chosen
}
