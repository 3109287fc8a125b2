//! Cuts a sentence into segments, the pieces that clauses are made of.

use std::ops::Range;

use crate::entry::Entry;
use crate::phrases::Phrase;
use crate::tag::Tag;
use crate::tokens::Token;

/// Ranges of tokens with at most one finite verb, each beginning with its comma or conjunction.
pub fn split(tokens: &[Token], phrases: &[Phrase]) -> Vec<Range<usize>> {
    let is_inside_phrase = |index: usize| phrases.iter().any(|phrase| phrase.start < index && index <= phrase.head);
    let mut segments = Vec::new();
    let mut start = 0;
    let mut has_finite = false;
    let mut has_word = false;
    for (index, token) in tokens.iter().enumerate() {
        let divides = match token.tag {
            // Before a segment's first verb, a conjunction joins phrases and not clauses.
            Tag::Conjunction => {
                tokens[start..index].iter().any(|token| token.tag.is_verb()) && !is_inside_phrase(index)
            }
            Tag::Comma | Tag::Break => !is_inside_phrase(index),
            Tag::Subjunction => true,
            Tag::Finite => has_finite,
            _ => false,
        };
        if divides && has_word {
            segments.push(start..index);
            start = index;
            has_finite = false;
            has_word = false;
        }
        has_finite |= token.tag == Tag::Finite;
        has_word |= !token.tag.is_separator();
    }
    segments.push(start..tokens.len());
    segments
}

/// What decides the clause that a segment belongs to.
pub struct Segment<'a> {
    pub range: Range<usize>,
    /// Its tokens after the leading punctuation and conjunctions.
    pub content: &'a [Token],
    pub after_conjunction: bool,
    /// An index into `content`.
    pub finite: Option<usize>,
    pub has_verb: bool,
    /// It has a finite verb, and only verbs follow that.
    pub is_verb_last: bool,
    pub has_zu_infinitive: bool,
}

impl<'a> Segment<'a> {
    pub fn new(sentence: &'a [Token], range: Range<usize>) -> Self {
        let tokens = &sentence[range.clone()];
        let separator_count = tokens.iter().take_while(|token| token.tag.is_separator()).count();
        let (separators, content) = tokens.split_at(separator_count);
        let finite = content.iter().position(|token| token.tag == Tag::Finite);
        let is_verb_or_punctuation = |token: &Token| token.tag.is_verb() || token.tag.is_punctuation();
        Self {
            range,
            content,
            after_conjunction: separators.iter().any(|token| token.tag == Tag::Conjunction),
            finite,
            has_verb: content.iter().any(|token| token.tag.is_verb()),
            is_verb_last: finite.is_some_and(|finite| content[finite + 1..].iter().all(is_verb_or_punctuation)),
            has_zu_infinitive: content.iter().any(marks_zu_infinitive),
        }
    }

    pub fn begins_with_finite(&self) -> bool {
        self.finite == Some(0)
    }
}

/// *zu* in *zu gehen*, or *anzurufen*.
fn marks_zu_infinitive(token: &Token) -> bool {
    token.tag == Tag::Zu || (token.tag.is_verb() && token.entry.has(Entry::ZU_INFINITIVE))
}
