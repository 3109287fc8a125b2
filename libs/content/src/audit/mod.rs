//! What every drill must be: varied, sound in each question, and proof against guessing.

mod guesser;
mod question;

use std::collections::HashSet;

use fallweise_german::{Level, Topic};
use rand::SeedableRng;
use rand::rngs::StdRng;

pub use self::guesser::{Lead, MAX_LEAD};
use crate::catalogue::Catalogue;
use crate::exercise::Exercise;

const SENTENCES_PER_FRAME: usize = 3;
/// They ask about the words of their level, and have no frames.
const WORD_TYPES: [&str; 3] = ["articles", "plural", "words"];

pub struct DrillAudit {
    pub frames: usize,
    pub sentences: usize,
    pub guesser: Lead,
    pub faults: Vec<String>,
}

impl Catalogue {
    pub fn audit_drill(&self, drill: &Exercise) -> DrillAudit {
        let rng = &mut StdRng::seed_from_u64(7);
        let mut faults = Vec::new();
        let mut ids = HashSet::new();
        let mut frames = HashSet::new();
        let mut sentences = HashSet::new();
        for recipe in drill.recipes() {
            let question = drill.serve(recipe, rng);
            let is_sentence = !WORD_TYPES.contains(&drill.r#type.id.as_str());
            let mut found = question::faults(&question, is_sentence);
            if !ids.insert(question.id.clone()) {
                found.push("its id is taken".to_owned());
            }
            faults.extend(found.into_iter().map(|fault| format!("{}: {fault}", question.id)));
            if !recipe.is_too_easy {
                frames.insert(&recipe.frame);
                sentences.insert(question.explanation.solution.text());
            }
        }
        let mut audit =
            DrillAudit { frames: frames.len(), sentences: sentences.len(), guesser: self.guessers_lead(drill), faults };
        let of_whole = self.faults_of_whole(drill, &audit).map(|fault| format!("{}: {fault}", drill.id));
        audit.faults.splice(..0, Vec::from_iter(of_whole));
        audit
    }

    fn faults_of_whole(&self, drill: &Exercise, audit: &DrillAudit) -> impl Iterator<Item = String> + use<> {
        let needed_frames = if drill.level <= Level::B1 { 60 } else { 40 };
        let needed_sentences = needed_frames * SENTENCES_PER_FRAME;
        let is_word_drill = WORD_TYPES.contains(&drill.r#type.id.as_str());
        let has_topic = |topic: Topic| drill.recipes().iter().any(|recipe| recipe.topic == Some(topic));
        let sections = self.lesson(drill).map_or(&[][..], |lesson| &lesson.sections);
        let mut faults = Vec::new();
        if audit.frames < needed_frames || (audit.sentences < needed_sentences && !is_word_drill) {
            faults.push(format!("it needs {needed_frames} frames and {needed_sentences} sentences"));
        }
        faults
            .extend(Topic::all().filter(|topic| !has_topic(*topic)).map(|topic| format!("it lacks the topic {topic}")));
        if sections.iter().all(|section| section.examples.is_empty()) {
            faults.push("its lesson has no example".to_owned());
        }
        if audit.guesser.points > MAX_LEAD {
            faults.push(format!("a guesser may lead by {MAX_LEAD} points at most"));
        }
        faults.into_iter()
    }
}
