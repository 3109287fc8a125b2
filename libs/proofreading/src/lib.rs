//! Finds and mends the mistakes in a learner's German, and names their causes.
//!
//! A [`model::Model`] says where a sentence is wrong and what kind of edit it needs. The grammar supplies the forms, and
//! the model rates them. The mended sentence is then compared with the written one, and each difference is diagnosed.
//! Without a model, the rules mend what they are sure of.

mod alignment;
pub mod clues;
mod confusions;
mod diagnosis;
mod differences;
mod draft;
pub mod finding;
mod forms;
pub mod labels;
mod mending;
pub mod model;
mod parse;
mod prepositions;
mod report;
mod rules;
pub mod speller;
pub mod style;
pub mod training;
mod words;

use crate::finding::Finding;
use crate::mending::Mended;
use crate::model::Model;
use crate::speller::Speller;
pub use crate::words::Sentence;
use crate::words::Word;

#[derive(Clone, Copy)]
pub enum Proofreader<'a> {
    WithModel {
        speller: &'a Speller,
        model: &'a dyn Model,
    },
    /// Without a speller, spelling and capitals are not checked either.
    RulesOnly {
        speller: Option<&'a Speller>,
    },
}

impl Proofreader<'_> {
    /// In the order of the text. The edits of two findings never overlap.
    pub fn check(&self, text: &str) -> Vec<Finding> {
        self.check_sentences(&Sentence::all_of(text))
    }

    /// A sentence's findings depend on no other sentence.
    pub fn check_sentences(&self, sentences: &[Sentence]) -> Vec<Finding> {
        self.check_each(sentences.iter().collect()).into_iter().flatten().collect()
    }

    /// Faster than one text after another, and with the same result.
    pub fn check_all(&self, texts: &[impl AsRef<str>]) -> Vec<Vec<Finding>> {
        let by_text: Vec<Vec<Sentence>> = texts.iter().map(|text| Sentence::all_of(text.as_ref())).collect();
        let mut by_sentence = self.check_each(by_text.iter().flatten().collect()).into_iter();
        by_text.iter().map(|sentences| by_sentence.by_ref().take(sentences.len()).flatten().collect()).collect()
    }

    fn check_each(&self, sentences: Vec<&Sentence>) -> Vec<Vec<Finding>> {
        let sentences: Vec<&[Word]> = sentences.into_iter().map(Sentence::words).collect();
        let (mended, speller): (Vec<Mended>, _) = match *self {
            Self::WithModel { speller, model } => (mending::with_model(&sentences, speller, model), Some(speller)),
            Self::RulesOnly { speller } => {
                (sentences.iter().map(|sentence| mending::with_rules(sentence, speller)).collect(), speller)
            }
        };
        sentences.iter().zip(mended).map(|(written, mended)| report::findings(written, &mended, speller)).collect()
    }
}
