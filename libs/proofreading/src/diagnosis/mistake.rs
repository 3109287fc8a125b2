//! One difference between the written and the mended sentence, and what a diagnosis asks about it.

use crate::differences::{Difference, Part};
use crate::parse::Parse;
use crate::words::with_small_initial;

pub struct Mistake<'a> {
    pub written: &'a [String],
    pub mended: &'a Parse,
    pub difference: &'a Difference,
    /// Whether a word is none of German.
    pub is_misspelt: &'a dyn Fn(&str) -> bool,
}

impl Mistake<'_> {
    pub(super) fn parts(&self) -> &[Part] {
        &self.difference.parts
    }

    pub(super) fn old_words(&self) -> &[String] {
        &self.written[self.difference.extent().old]
    }

    pub(super) fn new_words(&self) -> &[String] {
        &self.mended.words[self.difference.extent().new]
    }

    pub(super) fn old_text(&self) -> String {
        self.old_words().join(" ")
    }

    pub(super) fn new_text(&self) -> String {
        self.new_words().join(" ")
    }

    /// The index of its first mended word, or of the word after a dropped one.
    pub(super) fn place(&self) -> usize {
        self.parts()[0].new.start
    }

    /// The written words that have changed, without a capital at their start.
    pub(super) fn dropped(&self) -> Vec<String> {
        self.changed(|part| (&self.written[part.old.clone()], &self.mended.words[part.new.clone()]))
    }

    /// The mended words that have changed, without a capital at their start.
    pub(super) fn added(&self) -> Vec<String> {
        self.changed(|part| (&self.mended.words[part.new.clone()], &self.written[part.old.clone()]))
    }

    fn changed<'w>(&self, sides: impl Fn(&Part) -> (&'w [String], &'w [String])) -> Vec<String> {
        let small = |words: &[String]| words.iter().map(|word| with_small_initial(word)).collect::<Vec<_>>();
        let differing = self.parts().iter().map(sides).filter(|(own, other)| small(own) != small(other));
        differing.flat_map(|(own, _)| small(own)).collect()
    }

    /// The written and the mended word, if one word has replaced one.
    pub(super) fn swap(&self) -> Option<(&str, &str)> {
        match (self.old_words(), self.new_words()) {
            ([old], [new]) => Some((old, new)),
            _ => None,
        }
    }

    /// What was written in the place of this mended word, if it has replaced one.
    pub(super) fn written_for(&self, index: usize) -> Option<&str> {
        let part = self.parts().iter().find(|part| part.new == (index..index + 1) && part.old.len() == 1)?;
        Some(&self.written[part.old.start])
    }
}
