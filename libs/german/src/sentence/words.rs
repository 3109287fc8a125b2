//! The words of a text, and what each can be.

use crate::readings::{self, PartOfSpeech, Reading};

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |letter: char| !letter.is_alphanumeric() && !matches!(letter, '-' | '\'');
    text.split(is_separator).filter(|word| word.contains(char::is_alphanumeric))
}

/// Also those of the word in lower case, since it may have begun the sentence.
pub(super) fn readings_of(word: &str) -> impl Iterator<Item = &'static Reading> + Clone + use<> {
    let lower_case = word.to_lowercase();
    let as_lower_case = if lower_case == word { &[] } else { readings::of_spelling(&lower_case) };
    readings::of_spelling(word).iter().chain(as_lower_case)
}

/// The readings of both words as forms of one word of this kind, the written one's first.
pub(super) fn shared_word(
    written: &str,
    wanted: &str,
    kind: PartOfSpeech,
) -> Option<(&'static Reading, &'static Reading)> {
    let mut of_kind = readings_of(wanted).filter(|reading| reading.part_of_speech == kind);
    of_kind.find_map(|right| {
        let is_same_word = |given: &&Reading| given.lemma == right.lemma && given.gloss == right.gloss;
        Some((readings_of(written).find(is_same_word)?, right))
    })
}
