//! The rounds that a learner's material makes.

use std::ops::RangeInclusive;

use fallweise_german::dictation::words;
use fallweise_practice::key::DictatedPhrase;
use fallweise_practice::policy::RoundKind;
use fallweise_practice::round::NewRound;
use fallweise_practice::setting::Setting;
use fallweise_practice::shown::{LIBRARY_TYPE_ID, Origin};
use fallweise_word_list::{Phrase, Word};
use rand::Rng;
use rand::seq::IndexedRandom;
use strum::VariantArray;

use super::gap::Gap;
use crate::drills::{Recipe, choose, own};
use crate::exercise::ROUND_LENGTH;
use crate::provenance::Provenance;
use crate::scenarios::dictation::{DictatedSentence, dictated_phrase};

/// More than this cannot be kept in mind.
const DICTATED_WORDS: RangeInclusive<usize> = 3..=18;
const MAX_DICTATED_CHARACTERS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum MaterialContent {
    Text {
        /// As it was pasted.
        text: String,
        /// Its sentences, to read and hear.
        setting: Box<Setting>,
        gaps: Vec<Gap>,
    },
    WordList {
        words: Vec<Word>,
        phrases: Vec<Phrase>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum MaterialDrill {
    Cases,
    Dictation,
    Genders,
    Plurals,
    Conjugation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrillOffer {
    pub drill: MaterialDrill,
    /// The different questions that it can ask.
    pub question_count: usize,
}

impl MaterialDrill {
    pub fn kind(self) -> RoundKind {
        if self == Self::Dictation { RoundKind::Dictation } else { RoundKind::Drill }
    }
}

impl MaterialContent {
    /// The drills for which it has questions.
    pub fn offers(&self) -> Vec<DrillOffer> {
        let question_count = |drill| match (self, drill) {
            (Self::Text { setting, .. }, MaterialDrill::Dictation) => dictated_clips(setting).len(),
            _ => self.recipes(drill).len(),
        };
        let all =
            MaterialDrill::VARIANTS.iter().map(|&drill| DrillOffer { drill, question_count: question_count(drill) });
        all.filter(|offer| offer.question_count > 0).collect()
    }

    /// It has no questions if the material does not offer the drill.
    pub fn compose(&self, material_id: &str, drill: MaterialDrill, rng: &mut impl Rng) -> NewRound {
        let provenance = Provenance { origin: Origin::Library, id_prefix: format!("{LIBRARY_TYPE_ID}/{material_id}") };
        if let (Self::Text { setting, gaps, .. }, MaterialDrill::Dictation) = (self, drill) {
            let mut round = compose_dictation(&provenance, setting, gaps, rng);
            round.setting.material_id = Some(material_id.to_owned());
            return round;
        }
        let recipes = self.recipes(drill);
        let chosen = choose(recipes.iter(), None, ROUND_LENGTH, rng);
        Vec::from_iter(chosen.into_iter().map(|recipe| recipe.serve(&provenance, rng))).into()
    }

    fn recipes(&self, drill: MaterialDrill) -> Vec<Recipe> {
        let words = match self {
            Self::Text { gaps, .. } if drill == MaterialDrill::Cases => return case_recipes(gaps),
            Self::Text { .. } => return Vec::new(),
            Self::WordList { words, .. } => words,
        };
        let nouns = words.iter().filter(|word| !word.verb);
        let verbs = words.iter().filter(|word| word.verb);
        match drill {
            MaterialDrill::Genders => nouns.filter_map(own::gender).collect(),
            MaterialDrill::Plurals => nouns.filter_map(own::plural).collect(),
            MaterialDrill::Conjugation => verbs.flat_map(own::verb_forms).collect(),
            MaterialDrill::Cases | MaterialDrill::Dictation => Vec::new(),
        }
    }
}

/// Whether a word is a web or mail address.
pub fn is_address(word: &str) -> bool {
    word.contains("://") || word.contains("www.") || word.trim_matches('@').contains('@')
}

/// The gaps of one sentence give each other away, so they share a frame.
fn case_recipes(gaps: &[Gap]) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for (frame, of_sentence) in gaps.chunk_by(Gap::is_in_sentence_of).enumerate() {
        recipes.extend(of_sentence.iter().filter_map(|gap| own::case(gap, frame)));
    }
    recipes
}

/// Some of the text's sentences, in their order.
fn compose_dictation(provenance: &Provenance, text: &Setting, gaps: &[Gap], rng: &mut impl Rng) -> NewRound {
    let mut chosen: Vec<usize> = dictated_clips(text).sample(rng, ROUND_LENGTH).copied().collect();
    chosen.sort_unstable();
    let mut round = NewRound::default();
    for index in chosen {
        let sentence = &text.clips[index];
        let phrases = gaps.iter().filter_map(|gap| phrase_in(sentence, gap)).collect();
        let dictated = DictatedSentence { text: sentence.clone(), phrases };
        round.questions.push(dictated.into_question(provenance, index, &mut round.setting));
    }
    round
}

/// The indices of the clips that are fit to dictate.
fn dictated_clips(setting: &Setting) -> Vec<usize> {
    let is_fit = |sentence: &str| {
        let is_short = sentence.chars().count() <= MAX_DICTATED_CHARACTERS;
        is_short && DICTATED_WORDS.contains(&words(sentence).len()) && !sentence.split(' ').any(is_address)
    };
    (0..setting.clips.len()).filter(|index| is_fit(&setting.clips[*index])).collect()
}

fn phrase_in(sentence: &str, gap: &Gap) -> Option<DictatedPhrase> {
    let words = gap.words_in(sentence)?;
    // The lexicon may have changed since the gap was stored.
    let governor = gap.governor.clone().checked().ok()?;
    dictated_phrase(&gap.before, words, &governor)
}
