//! What the proofreader asks of a model.

use crate::clues::CluedWord;
use crate::labels::{CHANGES, Change, INSERTIONS, Insertion};

pub trait Model: Sync {
    /// For each sentence, a judgement of each word and one of its end.
    fn judge(&self, sentences: &[Vec<CluedWord>]) -> Vec<Vec<Judgement>>;

    /// For each blank, the logarithm of each filling's probability. Only the fillings of one blank can be compared.
    fn rate(&self, blanks: &[Blank]) -> Vec<Vec<f32>>;

    /// Words that a misspelling may well stand for. The list may hold parts of words too.
    fn common_words(&self) -> &[String];
}

#[derive(Clone)]
pub struct Judgement {
    /// The probability of each of [`CHANGES`].
    pub changes: Vec<f32>,
    /// The probability of each of [`INSERTIONS`], before the word.
    pub insertions: Vec<f32>,
}

/// A gap in a sentence, and the words that might fill it.
pub struct Blank {
    pub before: Vec<String>,
    pub after: Vec<String>,
    pub fillings: Vec<String>,
}

impl Judgement {
    pub(crate) fn changes(&self) -> impl Iterator<Item = (Change, f32)> {
        CHANGES.iter().copied().zip(self.changes.iter().copied())
    }

    pub(crate) fn insertions(&self) -> impl Iterator<Item = (Insertion, f32)> {
        INSERTIONS.iter().copied().zip(self.insertions.iter().copied())
    }

    pub(crate) fn of_change(&self, wanted: Change) -> f32 {
        self.changes().find(|(change, _)| *change == wanted).map_or(0.0, |(_, probability)| probability)
    }

    pub(crate) fn of_insertion(&self, wanted: Insertion) -> f32 {
        self.insertions().find(|(insertion, _)| *insertion == wanted).map_or(0.0, |(_, probability)| probability)
    }

    /// The probability that the word is wrong.
    pub(crate) fn doubt_of_word(&self) -> f32 {
        1.0 - self.of_change(Change::Keep)
    }

    /// The probability that something is missing before the word.
    pub(crate) fn doubt_of_gap(&self) -> f32 {
        1.0 - self.of_insertion(Insertion::Nothing)
    }

    /// The probability of either.
    pub(crate) fn doubt(&self) -> f32 {
        1.0 - self.of_change(Change::Keep) * self.of_insertion(Insertion::Nothing)
    }

    pub(crate) fn rule_out_changes(&mut self) {
        self.changes = CHANGES.iter().map(|change| f32::from(*change == Change::Keep)).collect();
    }

    /// Its probability goes to [`Change::Keep`], which is the first.
    pub(crate) fn rule_out_change(&mut self, ruled_out: Change) {
        for index in (1..CHANGES.len()).filter(|index| CHANGES[*index] == ruled_out) {
            self.changes[0] += std::mem::take(&mut self.changes[index]);
        }
    }

    /// The changes keep their shares of the doubt.
    pub(crate) fn set_doubt_of_word(&mut self, doubt: f32) {
        let factor = doubt / self.changes[1..].iter().sum::<f32>().max(f32::MIN_POSITIVE);
        self.changes.iter_mut().for_each(|probability| *probability *= factor);
        self.changes[0] = 1.0 - doubt;
    }

    /// Their probability goes to [`Insertion::Nothing`], which is the first.
    pub(crate) fn rule_out_insertions(&mut self, is_ruled_out: impl Fn(Insertion) -> bool) {
        for index in (1..INSERTIONS.len()).filter(|index| is_ruled_out(INSERTIONS[*index])) {
            self.insertions[0] += std::mem::take(&mut self.insertions[index]);
        }
    }
}
