//! Recognises the words that stand for a verb's objects, as in `sich auf etw. freuen`.

use fallweise_german::lexicon::Lexicon;

const PLACEHOLDERS: [&str; 20] = [
    "etw",
    "etwas",
    "jdn",
    "jdm",
    "jmd",
    "jmdn",
    "jmdm",
    "j-n",
    "j-m",
    "jn",
    "jm",
    "jemanden",
    "jemandem",
    "akk",
    "dat",
    "gen",
    "a",
    "d",
    "akkusativ",
    "dativ",
];

/// `etw.`, `jdn./etw.` or `+Akk`.
pub fn is_placeholder(word: &str) -> bool {
    let is_listed = |variant: &str| PLACEHOLDERS.contains(&variant.trim_matches(['.', '+']).to_lowercase().as_str());
    word.starts_with('+') || word.split('/').all(is_listed)
}

pub fn is_sich(word: &str) -> bool {
    ["sich", "s.", "Sich"].contains(&word)
}

/// `warten auf` and `auf+Akk` name what a verb governs.
pub fn is_preposition(word: &str) -> bool {
    word.split(['/', '+']).next().is_some_and(|first| Lexicon::get().prepositions.contains_key(first))
}
