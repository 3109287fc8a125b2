//! Sentences, clauses and phrases of German text, with the reason for each case.
//!
//! Words are looked up ([`word_forms`]) and tagged ([`tagger`]). Rules join them into phrases ([`phrases`]) and clauses
//! ([`clauses`]). Each clause's roles are then decoded together ([`roles`]), within what agreement and government allow.

mod ambiguities;
pub mod analysis;
mod cells;
mod clauses;
pub mod dictionary;
mod endings;
mod entry;
mod explain;
mod folding;
mod function_words;
mod hash;
mod mistakes;
mod parse;
mod persons;
mod phrases;
mod predicate;
mod roles;
mod scanner;
mod segments;
mod sentences;
pub mod tag;
mod tagger;
mod tokens;
pub mod training;
mod valency;
mod weights;
mod word_forms;

use std::sync::LazyLock;

use crate::analysis::{Sentence, Span, TaggedText, TaggedWord};
use crate::parse::Parse;
use crate::tokens::Token;
use crate::weights::Table;
use crate::word_forms::WordForms;

pub struct Analyzer {
    word_forms: WordForms,
    tagger: Table<{ tagger::WIDTH }>,
    roles: Table<{ roles::WIDTH }>,
}

impl Analyzer {
    pub fn get() -> &'static Self {
        static ANALYZER: LazyLock<Analyzer> = LazyLock::new(|| Analyzer {
            word_forms: WordForms::new(dictionary::WORDS.into(), dictionary::VERBS),
            tagger: Table { bytes: include_bytes!("../model/tagger.bin").into() },
            roles: Table { bytes: include_bytes!("../model/roles.bin").into() },
        });
        &ANALYZER
    }

    /// Takes time in proportion to the text's length, whatever its punctuation.
    pub fn analyze(&self, text: &str) -> Vec<Sentence> {
        let mut tokens = tokens::split(text, &self.word_forms);
        sentences::split(&mut tokens).into_iter().map(|sentence| self.analyze_sentence(text, sentence)).collect()
    }

    /// As [`Self::analyze`], and with each word's part of speech.
    pub fn analyze_with_tags(&self, text: &str) -> TaggedText {
        let mut tokens = tokens::split(text, &self.word_forms);
        let sentences = sentences::split(&mut tokens).into_iter().map(|sentence| self.analyze_sentence(text, sentence));
        let sentences = sentences.collect();
        let words = tokens.iter().map(|token| TaggedWord { span: token.span, tag: token.tag }).collect();
        TaggedText { sentences, words }
    }

    /// Where the sentences are, without analysing them.
    pub fn sentence_spans(&self, text: &str) -> Vec<Span> {
        let mut tokens = tokens::split(text, &self.word_forms);
        let span_of =
            |sentence: &mut [Token]| Span { start: sentence[0].span.start, end: sentence[sentence.len() - 1].span.end };
        sentences::split(&mut tokens).into_iter().map(span_of).collect()
    }

    fn analyze_sentence(&self, text: &str, tokens: &mut [Token]) -> Sentence {
        let parse = Parse::new(tokens, &self.word_forms, &self.tagger);
        let mut labels = roles::label(&parse, &self.roles);
        let mistakes = mistakes::find(text, &parse, &mut labels);
        explain::sentence(text, &parse, &labels, mistakes, &self.word_forms)
    }

    pub fn is_german(&self, text: &str) -> bool {
        let tokens = tokens::split(text, &self.word_forms);
        let words = tokens.iter().filter(|token| token.is_word());
        let votes: i32 = words.map(Token::vote_for_german).sum();
        votes > 0
    }
}
