//! Comparing a typed sentence with the one that was read out, word by word.

mod alignment;
mod difference;
mod slips;
mod spellings;
mod words;

use self::alignment::{Pairing, align};
pub use self::difference::Difference;
pub use self::words::{Word, words};

/// A dictation passes with one edit in this many words, which is a score of 75%.
const WORDS_PER_ALLOWED_EDIT: usize = 4;

/// Words of the target, and what was typed for them. Either side may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub difference: Difference,
    pub expected: String,
    pub typed: String,
    /// The index of its first word in the target.
    pub word: usize,
    pub comma_expected: bool,
    pub comma_typed: bool,
}

#[derive(Debug)]
pub struct Comparison {
    pub pieces: Vec<Piece>,
    pub edits: usize,
    pub target_words: usize,
}

impl Comparison {
    pub fn score(&self) -> f64 {
        self.target_words.saturating_sub(self.edits) as f64 / self.target_words.max(1) as f64
    }

    /// Compares whole numbers and not the score, so that no rounding decides.
    pub fn passes(&self) -> bool {
        self.target_words > 0 && WORDS_PER_ALLOWED_EDIT * self.edits <= self.target_words
    }
}

pub fn compare(target: &str, typed: &str) -> Comparison {
    let target = words(target);
    let typed = words(typed);
    let alignment = align(&target, &typed);

    let mut pieces = Vec::new();
    let mut target_start = 0;
    let mut typed_start = 0;
    for step in alignment.steps {
        let target_end = target_start + step.target_words;
        let typed_end = typed_start + step.typed_words;
        pieces.push(piece(
            target_start,
            &target[target_start..target_end],
            &typed[typed_start..typed_end],
            step.pairing,
        ));
        target_start = target_end;
        typed_start = typed_end;
    }
    Comparison { pieces, edits: alignment.edits, target_words: target.len() }
}

fn piece(first_word: usize, target: &[Word], typed: &[Word], pairing: Pairing) -> Piece {
    let expected_text = text_of(target);
    let typed_text = text_of(typed);
    let differs_in_capital = target.len() == typed.len() && slips::differ_in_capital(&expected_text, &typed_text);
    let difference = match pairing {
        Pairing::Same if differs_in_capital => Difference::Capital,
        Pairing::Same => Difference::None,
        Pairing::Substituted => slips::classify(&expected_text, &typed_text),
        Pairing::Missing => Difference::Missing,
        Pairing::Extra => Difference::Extra,
        Pairing::Split => Difference::Split,
        Pairing::Joined => Difference::Joined,
    };
    Piece {
        difference,
        expected: expected_text,
        typed: typed_text,
        word: first_word,
        comma_expected: ends_in_comma(target),
        comma_typed: ends_in_comma(typed),
    }
}

fn text_of(words: &[Word]) -> String {
    let texts: Vec<&str> = words.iter().map(|word| word.text.as_str()).collect();
    texts.join(" ")
}

fn ends_in_comma(words: &[Word]) -> bool {
    words.last().is_some_and(|word| word.comma)
}
