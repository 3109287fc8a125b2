//! Everything that a written word can be.

mod index;
mod reading;

use std::sync::LazyLock;

use self::index::Index;
pub use self::reading::{Form, Reading};
use crate::grading::normalise;
use crate::lexicon::Lexicon;
pub use crate::lexicon::part_of_speech::PartOfSpeech;

/// What stands before the first word of a sentence or a quotation.
const SENTENCE_OPENERS: [&str; 8] = [": ", "„", "»", "\"", ". ", "! ", "? ", "– "];

static INDEX: LazyLock<Index> = LazyLock::new(|| Index::build(Lexicon::get()));

/// The readings of a word in its sentence, which may be empty.
pub fn look_up(word: &str, sentence: &str) -> Vec<&'static Reading> {
    let word = normalise(word);
    let sentence = normalise(sentence);
    let words = words_of(&sentence);

    let mut readings: Vec<&'static Reading> = INDEX.readings_of(&word).iter().collect();
    // Inside a sentence, a capital marks a noun or the polite pronoun, and nothing else.
    let lower_case = word.to_lowercase();
    if word != lower_case && may_begin_sentence(&word, &sentence, &words) {
        readings.extend(INDEX.readings_of(&lower_case));
    }

    let clause_ends = last_words_of_clauses(&sentence);
    readings.retain(|reading| finds_its_partner(reading, &word, &words, &clause_ends));
    // A separable verb whose two parts were both found comes first.
    readings.sort_by_key(|reading| reading.partners.is_empty());
    readings
}

/// Every reading of exactly this spelling, also those of separable verbs that need their prefix.
pub fn of_spelling(word: &str) -> &'static [Reading] {
    INDEX.readings_of(word)
}

fn words_of(sentence: &str) -> Vec<&str> {
    let is_separator = |letter: char| !letter.is_alphabetic() && letter != '-';
    sentence.split(is_separator).filter(|word| !word.is_empty()).collect()
}

fn may_begin_sentence(word: &str, sentence: &str, words: &[&str]) -> bool {
    let stands_alone = words.len() < 2;
    let follows_opener = SENTENCE_OPENERS.iter().any(|opener| sentence.contains(&format!("{opener}{word}")));
    stands_alone || words[0] == word || follows_opener
}

fn last_words_of_clauses(sentence: &str) -> Vec<&str> {
    let clauses = sentence.split([',', '.', '!', '?', ';', ':']).flat_map(|clause| clause.split(" und "));
    clauses.filter_map(|clause| clause.split_whitespace().next_back()).collect()
}

/// Whether the sentence has the other part of a separable verb. True of any reading that needs none.
///
/// A separated prefix closes its clause, so the *ein* of *Ich kaufe ein Brot* is no prefix.
fn finds_its_partner(reading: &Reading, word: &str, words: &[&str], clause_ends: &[&str]) -> bool {
    if reading.partners.is_empty() {
        return true;
    }
    let is_partner = |other: &&str| reading.partners.contains(&other.to_lowercase());
    if reading.forms[0] == Form::SeparablePrefix {
        clause_ends.contains(&word) && words.iter().any(is_partner)
    } else {
        clause_ends.iter().any(is_partner)
    }
}
