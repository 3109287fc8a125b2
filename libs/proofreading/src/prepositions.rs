//! Which preposition a word holds, and which one a word asks for.

use fallweise_german::lexicon::Lexicon;
use fallweise_german::preposition::CONTRACTIONS;

use crate::parse::{Clause, Parse};

/// The lexicon lists this only for verbs.
const PREPOSITIONS_OF_WORDS: [(&str, &str); 18] = [
    ("abhängig", "von"),
    ("Angst", "vor"),
    ("begeistert", "von"),
    ("bereit", "zu"),
    ("böse", "auf"),
    ("dankbar", "für"),
    ("eifersüchtig", "auf"),
    ("einverstanden", "mit"),
    ("fertig", "mit"),
    ("gespannt", "auf"),
    ("Interesse", "an"),
    ("interessiert", "an"),
    ("Lust", "auf"),
    ("neidisch", "auf"),
    ("stolz", "auf"),
    ("verantwortlich", "für"),
    ("verheiratet", "mit"),
    ("zufrieden", "mit"),
];

pub struct Governing {
    pub word: &'static str,
    pub preposition: &'static str,
}

pub fn word_with_preposition(parse: &Parse, clause: &Clause) -> Option<Governing> {
    let is_in_clause = |word: &str| clause.words.iter().any(|index| parse.words[*index] == word);
    let &(word, preposition) = PREPOSITIONS_OF_WORDS.iter().find(|(word, _)| is_in_clause(word))?;
    Some(Governing { word, preposition })
}

/// *in* for *im*, and for *in*.
pub fn preposition_in(word: &str) -> Option<&str> {
    let contracted = CONTRACTIONS.iter().find(|contraction| contraction.merged == word);
    contracted
        .map(|contraction| contraction.preposition)
        .or(Lexicon::get().prepositions.contains_key(word).then_some(word))
}
