//! One way to read a written word.

use crate::lexicon::part_of_speech::PartOfSpeech;
use crate::{Case, Gender, Person, Tense};

/// One cell of a word's paradigm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plain,
    Declined(Case, Option<Gender>),
    Finite(Tense, Person),
    Subjunctive(Person),
    Imperative,
    Infinitive,
    Participle,
    Comparative,
    Superlative,
    SeparablePrefix,
}

/// One dictionary word that a written word can be a form of.
#[derive(Clone, Debug)]
pub struct Reading {
    /// As a dictionary lists it.
    pub lemma: String,
    pub part_of_speech: PartOfSpeech,
    pub gloss: String,
    pub forms: Vec<Form>,
    /// Its id in the lexicon, if it is a noun, verb or adjective.
    pub id: Option<String>,
    /// The sentence must hold one of these words too: the other part of a separable verb.
    pub(super) partners: Vec<String>,
}

impl Reading {
    /// Whether the word is only one part of a separable verb in this reading.
    pub fn is_partial(&self) -> bool {
        !self.partners.is_empty()
    }

    /// A reading that has no forms yet.
    pub(crate) fn new(lemma: &str, part_of_speech: PartOfSpeech, gloss: &str) -> Self {
        Self {
            lemma: lemma.to_owned(),
            part_of_speech,
            gloss: gloss.to_owned(),
            forms: Vec::new(),
            id: None,
            partners: Vec::new(),
        }
    }
}
