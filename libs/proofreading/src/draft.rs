//! A sentence while it is being mended.

use std::ops::Range;

use fallweise_analysis::dictionary;
use fallweise_german::spelling::capitalise;

use crate::forms::verbs;
use crate::labels::FUNCTION_WORDS;
use crate::parse::Parse;
use crate::words::{Word, is_capitalised, with_small_initial};
use fallweise_analysis::tag::Tag;

#[derive(Clone)]
pub struct DraftWord {
    pub text: String,
    pub is_protected: bool,
    pub starts_line: bool,
}

#[derive(Clone)]
pub struct Draft {
    pub words: Vec<DraftWord>,
}

/// Puts other words in the place of some. Either may be none.
#[derive(Clone, Debug)]
pub struct Edit {
    pub words: Range<usize>,
    pub replacement: Vec<String>,
}

impl Edit {
    pub fn replace(index: usize, word: impl Into<String>) -> Self {
        Self { words: index..index + 1, replacement: vec![word.into()] }
    }

    pub fn delete(index: usize) -> Self {
        Self { words: index..index + 1, replacement: Vec::new() }
    }

    pub fn insert(before: usize, word: &str) -> Self {
        Self { words: before..before, replacement: vec![word.to_owned()] }
    }

    /// A verb that comes to stand behind its separable prefix is joined to it.
    pub fn shift(sentence: &[String], block: Range<usize>, before: usize) -> Self {
        let mut moved = sentence[block.clone()].to_vec();
        if before < block.start {
            return Self { words: before..block.end, replacement: [&moved, &sentence[before..block.start]].concat() };
        }
        let mut passed = sentence[block.end..before].to_vec();
        if let ([verb], Some(prefix)) = (&moved[..], passed.last_mut()) {
            let joined = format!("{prefix}{verb}");
            if verbs::readings(&joined).iter().any(|reading| reading.prefix == prefix) {
                *prefix = joined;
                moved.clear();
            }
        }
        Self { words: block.start..before, replacement: [passed, moved].concat() }
    }

    /// *aufstehe* becomes *stehe*, and *auf* goes before the word at `before`.
    pub fn detach_prefix(sentence: &[String], verb: usize, before: usize) -> Option<Self> {
        let (prefix, finite) = verbs::detach_prefix(&sentence[verb])?;
        let replacement = [&[finite], sentence.get(verb + 1..before)?, &[prefix.to_owned()]].concat();
        Some(Self { words: verb..before, replacement })
    }

    pub fn is_one_for_one(&self) -> bool {
        self.words.len() == 1 && self.replacement.len() == 1
    }

    /// An insertion at either end of a replaced stretch is no overlap, but two at one place are.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.words == other.words || (self.words.start < other.words.end && other.words.start < self.words.end)
    }
}

impl Draft {
    pub fn of(written: &[Word]) -> Self {
        let word = |word: &Word| DraftWord {
            text: word.text.clone(),
            is_protected: word.is_protected,
            starts_line: word.starts_line,
        };
        Self { words: written.iter().map(word).collect() }
    }

    pub fn texts(&self) -> Vec<String> {
        self.words.iter().map(|word| word.text.clone()).collect()
    }

    pub fn allows(&self, edit: &Edit) -> bool {
        let is_dropped = |word: &DraftWord| word.is_protected && !edit.replacement.contains(&word.text);
        let is_whole_sentence = edit.replacement.is_empty() && edit.words.len() == self.words.len();
        !self.words[edit.words.clone()].iter().any(is_dropped) && !is_whole_sentence
    }

    /// The edits must not overlap. The capital at the start stays at the start.
    pub fn apply(&mut self, mut edits: Vec<Edit>) {
        let start_before = self.words[0].text.clone();
        let is_capital_by_place = self.has_capital_by_place();
        edits.sort_by_key(|edit| (edit.words.start, edit.words.end));
        for edit in edits.into_iter().rev() {
            let replaced = &self.words[edit.words.clone()];
            let starts_line = replaced.first().is_some_and(|word| word.starts_line);
            let word = |(position, text): (usize, String)| DraftWord {
                is_protected: replaced.iter().any(|word| word.is_protected && word.text == text),
                starts_line: starts_line && position == 0,
                text,
            };
            let replacement: Vec<DraftWord> = edit.replacement.into_iter().enumerate().map(word).collect();
            self.words.splice(edit.words, replacement);
        }
        let Some((first, rest)) = self.words.split_first_mut() else { return };
        if first.text != start_before
            && is_capitalised(&start_before)
            && first.text != with_small_initial(&start_before)
        {
            first.text = capitalise(&first.text);
            if let Some(former_first) = rest.iter_mut().find(|word| is_capital_by_place && word.text == start_before) {
                former_first.text = with_small_initial(&former_first.text);
            }
        }
    }

    /// Whether the first word would have no capital elsewhere. *Sie* may be polite, and keeps its own.
    fn has_capital_by_place(&self) -> bool {
        let first = &self.words[0].text;
        let small = with_small_initial(first);
        if FUNCTION_WORDS.contains(&small.as_str()) {
            return !["sie", "ihnen"].contains(&small.as_str());
        }
        let may_be_noun = dictionary::look_up(first).is_noun() || dictionary::look_up(first).is_name();
        let is_tagged_as_noun = || matches!(Parse::of(self.texts()).tag(0), Tag::Noun | Tag::Name);
        dictionary::look_up(first).is_known() && !(may_be_noun && is_tagged_as_noun())
    }
}
