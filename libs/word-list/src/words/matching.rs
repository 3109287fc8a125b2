//! What nouns and verbs share in matching an entry with the lexicon.

use fallweise_german::readings::{self, PartOfSpeech};

const ENGLISH_STOP_WORDS: [&str; 5] = ["the", "to", "an", "of", "be"];

/// *für* and *sondern*, whatever else the dictionary knows them as.
pub fn is_function_word(word: &str) -> bool {
    let is_noun_or_verb = |class| matches!(class, PartOfSpeech::Noun | PartOfSpeech::Verb);
    readings::look_up(word, "").iter().any(|reading| reading.lemma == word && !is_noun_or_verb(reading.part_of_speech))
}

/// "to go".
pub fn is_english_infinitive(meaning: &str) -> bool {
    meaning.to_lowercase().starts_with("to ")
}

/// Whether the lexicon's gloss and the row's meaning have a content word in common.
pub fn shares_word(gloss: &str, meaning: &str) -> bool {
    let meaning_words = content_words(meaning);
    content_words(gloss).iter().any(|word| meaning_words.contains(word))
}

fn content_words(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphabetic()).map(str::to_lowercase);
    words.filter(|word| word.len() > 1 && !ENGLISH_STOP_WORDS.contains(&word.as_str())).collect()
}

/// All the candidates that share the best fit.
pub fn best_fitting<'a, T, Fit: Ord>(candidates: &[&'a T], fit: impl Fn(&T) -> Fit) -> Vec<&'a T> {
    let best_fit = candidates.iter().map(|candidate| fit(candidate)).max();
    candidates.iter().copied().filter(|candidate| Some(fit(candidate)) == best_fit).collect()
}
