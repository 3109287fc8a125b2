//! What kind of slip one word in place of another is.

use super::difference::Difference;
use crate::readings::{PartOfSpeech, Reading, look_up};
use crate::spelling::capitalise;

const NOUN_ENDINGS: [&str; 8] = ["", "e", "en", "em", "er", "es", "n", "s"];
const MAX_ENDING_LETTERS: usize = 3;
/// With a shorter stem, two words may begin alike by chance.
const MIN_STEM_LETTERS: usize = 4;
/// The largest [`distance`] at which an unknown word counts as a typo: one letter in three.
const MAX_TYPO_DISTANCE: usize = 34;

/// Spellings, each with another that sounds the same. They are replaced in this order.
const SAME_SOUNDS: [(&str, &str); 9] = [
    ("ß", "s"),
    ("ie", "i"),
    ("äu", "eu"),
    ("ä", "e"),
    ("ai", "ei"),
    ("ph", "f"),
    ("v", "f"),
    ("ck", "k"),
    ("tz", "z"),
];
const VOWELS_WITH_SILENT_H: [&str; 7] = ["ah", "eh", "ih", "oh", "uh", "öh", "üh"];

/// From 0 for the same word to 100.
pub fn distance(expected: &str, typed: &str) -> usize {
    100 - (100.0 * strsim::normalized_levenshtein(expected, typed)) as usize
}

pub fn differ_in_capital(expected: &str, typed: &str) -> bool {
    let is_lowered = begins_with_capital(expected) && begins_with_small_letter(typed);
    let is_raised = begins_with_small_letter(expected) && begins_with_capital(typed);
    is_lowered || is_raised
}

fn begins_with_capital(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

fn begins_with_small_letter(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && !begins_with_capital(word)
}

pub fn classify(expected: &str, typed: &str) -> Difference {
    let expected = expected.to_lowercase();
    let typed = typed.to_lowercase();
    let expected_readings = readings_of_either_capitalisation(&expected);
    let typed_readings = readings_of_either_capitalisation(&typed);

    let is_other_form = share_a_lemma(&expected_readings, &typed_readings) && differ_only_at_the_end(&expected, &typed);
    let has_other_ending = may_decline(&expected_readings) && share_a_stem(&expected, &typed);
    let is_typo = typed_readings.is_empty() && distance(&expected, &typed) <= MAX_TYPO_DISTANCE;
    if is_other_form || has_other_ending {
        Difference::Ending
    } else if is_typo || sound(&expected) == sound(&typed) {
        Difference::Spelling
    } else {
        Difference::Misheard
    }
}

/// A capitalised word on its own is looked up in lower case too.
fn readings_of_either_capitalisation(word: &str) -> Vec<&'static Reading> {
    look_up(&capitalise(word), "")
}

fn share_a_lemma(readings: &[&Reading], others: &[&Reading]) -> bool {
    readings.iter().any(|reading| others.iter().any(|other| base_lemma(other) == base_lemma(reading)))
}

/// The lemma, which for *im* and *ins* is their preposition.
fn base_lemma(reading: &Reading) -> &str {
    reading.lemma.split(" + ").next().unwrap_or_default()
}

fn differ_only_at_the_end(one: &str, other: &str) -> bool {
    let shared_letters = one.chars().zip(other.chars()).take_while(|(left, right)| left == right).count();
    let longer_length = one.chars().count().max(other.chars().count());
    shared_letters > 0 && longer_length - shared_letters <= MAX_ENDING_LETTERS
}

/// Whether the word is a noun, an adjective or an article, or is unknown and so may be one.
fn may_decline(readings: &[&Reading]) -> bool {
    use PartOfSpeech::{Adjective, Article, Noun};
    readings.is_empty() || readings.iter().any(|reading| matches!(reading.part_of_speech, Noun | Adjective | Article))
}

/// *kleinen* and *kleine*.
fn share_a_stem(one: &str, other: &str) -> bool {
    let stems = NOUN_ENDINGS.iter().filter_map(|ending| one.strip_suffix(ending));
    let long_stems = stems.filter(|stem| stem.chars().count() >= MIN_STEM_LETTERS);
    let mut other_endings = long_stems.filter_map(|stem| other.strip_prefix(stem));
    other_endings.any(|ending| NOUN_ENDINGS.contains(&ending))
}

/// Roughly how a word sounds: *das* and *dass*, *seid* and *seit*, *wider* and *wieder* come out alike.
fn sound(word: &str) -> String {
    let mut word = word.to_owned();
    for (spelling, same_sound) in SAME_SOUNDS {
        word = word.replace(spelling, same_sound);
    }
    for vowel_and_h in VOWELS_WITH_SILENT_H {
        word = word.replace(vowel_and_h, vowel_and_h.trim_end_matches('h'));
    }
    let mut letters: Vec<char> = word.chars().collect();
    if let Some(last) = letters.last_mut() {
        *last = devoiced(*last);
    }
    letters.dedup();
    letters.into_iter().collect()
}

/// How a letter sounds at the end of a word: *Rad* sounds like *Rat*.
fn devoiced(letter: char) -> char {
    match letter {
        'd' => 't',
        'g' => 'k',
        'b' => 'p',
        _ => letter,
    }
}
