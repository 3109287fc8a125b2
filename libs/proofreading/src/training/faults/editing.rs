//! A sentence's words with one edit. The capital of its first word follows.

use std::ops::Range;

use fallweise_analysis::tag::Tag;

use crate::parse::Parse;
use crate::words::{self, with_case_of};

/// `text` may be empty, or several words.
pub fn replaced(parse: &Parse, index: usize, text: &str) -> Vec<String> {
    let mut edited = opened(parse);
    edited.splice(index..=index, words::texts(text));
    closed(parse, edited)
}

pub fn inserted(parse: &Parse, before: usize, word: &str) -> Vec<String> {
    let mut edited = opened(parse);
    edited.insert(before, word.to_owned());
    closed(parse, edited)
}

pub fn moved(parse: &Parse, block: Range<usize>, before: usize) -> Vec<String> {
    let mut edited = opened(parse);
    if before >= block.end {
        edited[block.start..before].rotate_left(block.len());
    } else if before < block.start {
        edited[before..block.end].rotate_right(block.len());
    }
    closed(parse, edited)
}

/// The words with no capital that only the sentence's start explains.
pub fn opened(parse: &Parse) -> Vec<String> {
    let mut words = parse.words.clone();
    if !matches!(parse.tag(0), Tag::Noun | Tag::Name) {
        words[0] = parse.small(0);
    }
    words
}

pub fn closed(parse: &Parse, mut words: Vec<String>) -> Vec<String> {
    if let Some(first) = words.first_mut() {
        *first = with_case_of(&parse.words[0], first);
    }
    words
}
