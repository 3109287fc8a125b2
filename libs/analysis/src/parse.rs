//! A sentence with its tags, phrases and clauses, before any role is given.

use crate::analysis::Span;
use crate::clauses::{self, Clause};
use crate::phrases::{self, Phrase};
use crate::tagger;
use crate::tokens::Token;
use crate::weights::Weights;
use crate::word_forms::WordForms;

pub struct Parse<'a> {
    pub tokens: &'a [Token],
    pub phrases: Vec<Phrase>,
    pub clauses: Vec<Clause>,
}

impl<'a> Parse<'a> {
    pub fn new(tokens: &'a mut [Token], word_forms: &WordForms, tagger: &impl Weights<{ tagger::WIDTH }>) -> Self {
        tagger::tag(tokens, tagger);
        let mut phrases = phrases::find(tokens);
        let clauses = clauses::find(tokens, &mut phrases, word_forms);
        Self { tokens, phrases, clauses }
    }

    /// The noun or pronoun of the phrase with this index.
    pub fn head_of(&self, phrase: usize) -> &'a Token {
        &self.tokens[self.phrases[phrase].head]
    }

    /// From one token to another, both included.
    pub fn span(&self, first: usize, last: usize) -> Span {
        Span { start: self.tokens[first].span.start, end: self.tokens[last].span.end }
    }
}
