//! Articles, possessives and adjectives with another ending.

use std::sync::LazyLock;

use fallweise_analysis::dictionary;
use fallweise_german::adjective::{Adjective, ENDINGS};
use fallweise_german::determiner::{definite, dieser_ending, ein_ending};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::pronoun::possessive_form;
use fallweise_german::{Case, Gender};
use rustc_hash::FxHashMap;

use crate::words::{with_case_of, with_small_initial};

pub const DEFINITE_ARTICLES: [&str; 6] = ["der", "die", "das", "den", "dem", "des"];
/// These have no ending in some cells.
pub const EIN_WORDS: [&str; 8] = ["ein", "kein", "mein", "dein", "sein", "ihr", "unser", "euer"];
pub const DIESER_WORDS: [&str; 12] =
    ["dies", "jed", "jen", "welch", "all", "manch", "solch", "einig", "viel", "beid", "mehrer", "ander"];

/// By plain form and by stem: *teuer* and *teur*.
static ADJECTIVES: LazyLock<FxHashMap<&str, &Adjective>> = LazyLock::new(|| {
    let adjectives = Lexicon::get().adjectives.values();
    let by_stem = adjectives.clone().filter_map(|adjective| Some((adjective.stem.as_deref()?, adjective)));
    by_stem.chain(adjectives.map(|adjective| (adjective.lemma.as_str(), adjective))).collect()
});

/// The word with this ending, which may be empty. *schöner* has two stems, and so gives *schönen* and *schöneren*.
pub fn with_ending(word: &str, ending: &str) -> Vec<String> {
    let small = with_small_initial(word);
    let forms: Vec<String> = if DEFINITE_ARTICLES.contains(&small.as_str()) {
        definite_article(ending).map(String::from).into_iter().collect()
    } else if let Some(stem) = determiner_stem(&small) {
        vec![possessive_form(stem, ending)]
    } else {
        adjective_stems(&small).filter_map(|stem| adjective_form(stem, ending)).collect()
    };
    forms.iter().map(|form| with_case_of(word, form)).collect()
}

fn definite_article(ending: &str) -> Option<&'static str> {
    match ending {
        "e" => Some("die"),
        "en" => Some("den"),
        "em" => Some("dem"),
        "er" => Some("der"),
        "es" => Some("das"),
        _ => None,
    }
}

/// *mein* for *meinem*, *euer* for *eure*.
pub fn determiner_stem(small_word: &str) -> Option<&'static str> {
    let declines_to_word =
        |stem: &&str| *stem == small_word || ENDINGS.iter().any(|ending| possessive_form(stem, ending) == small_word);
    EIN_WORDS.into_iter().chain(DIESER_WORDS).find(declines_to_word)
}

/// The same article or possessive in this cell of the declension table.
pub fn determiner_form(word: &str, case: Case, gender: Gender) -> Option<String> {
    if DEFINITE_ARTICLES.contains(&word) {
        return Some(definite(case, gender).to_owned());
    }
    let stem = determiner_stem(word)?;
    let ending = if EIN_WORDS.contains(&stem) { ein_ending(case, gender) } else { dieser_ending(case, gender) };
    Some(possessive_form(stem, ending))
}

/// The shorter stem first, since a comparative is seldom meant.
fn adjective_stems(word: &str) -> impl Iterator<Item = &str> {
    let stems = ENDINGS.into_iter().filter_map(|ending| word.strip_suffix(ending)).chain([word]);
    stems.filter(|stem| ADJECTIVES.contains_key(stem) || takes_endings(stem))
}

fn takes_endings(stem: &str) -> bool {
    dictionary::look_up_as_compound(&format!("{stem}em")).is_declined_adjective()
}

fn adjective_form(stem: &str, ending: &str) -> Option<String> {
    match ADJECTIVES.get(stem) {
        Some(adjective) if ending.is_empty() => Some(adjective.lemma.clone()),
        Some(adjective) => Some(format!("{}{ending}", adjective.stem.as_ref()?)),
        None => Some(format!("{stem}{ending}")),
    }
}
