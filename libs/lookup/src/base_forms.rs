//! The dictionary words that an inflected word may come from.

use fallweise_analysis::dictionary;
use fallweise_german::adjective;

const NOUN_ENDINGS: [&str; 7] = ["n", "s", "e", "en", "es", "er", "ern"];
/// They show an adjective that the analyzer has never met.
const ADJECTIVE_SUFFIXES: [&str; 12] =
    ["isch", "lich", "ig", "iv", "al", "ell", "är", "ös", "bar", "los", "ant", "iert"];
/// Those of the comparative and the superlative.
const DEGREE_ENDINGS: [&str; 3] = ["er", "st", "est"];

/// The likelier first. Only what is known as such a form has any, so a misspelt word seldom gets a meaning.
pub fn of(word: &str) -> Vec<String> {
    let known = dictionary::look_up_as_compound(word);
    let lower_case = word.to_lowercase();
    let mut bases = Vec::new();
    if word != lower_case && (known.is_noun() || known.is_name()) {
        bases.extend(of_noun(word));
    }
    bases.extend(known.finite_of().into_iter().chain(known.participle_of()).map(String::from));
    if known.is_declined_adjective() || known.is_other_headword() {
        bases.extend(of_adjective(&lower_case));
    }
    let stems = adjective::ENDINGS.iter().filter_map(|ending| lower_case.strip_suffix(ending));
    let is_adjective = |stem: &&str| ADJECTIVE_SUFFIXES.iter().any(|suffix| stem.ends_with(suffix));
    bases.extend(stems.filter(is_adjective).map(String::from));
    bases
}

fn of_noun(word: &str) -> Vec<String> {
    let mut bases = Vec::from_iter(word.strip_suffix("innen").map(|stem| format!("{stem}in")));
    bases.extend(NOUN_ENDINGS.iter().filter_map(|ending| word.strip_suffix(ending)).map(String::from));
    let without_umlaut: Vec<String> =
        bases.iter().map(String::as_str).chain([word]).filter_map(last_umlaut_undone).collect();
    bases.extend(without_umlaut);
    bases
}

/// Also of a participle that is used as an adjective.
fn of_adjective(word: &str) -> Vec<String> {
    let mut stems = vec![word];
    stems.extend(adjective::ENDINGS.iter().filter_map(|ending| word.strip_suffix(ending)));
    let mut bases = Vec::new();
    for stem in stems {
        bases.extend([stem.to_owned(), format!("{stem}e")]);
        bases.extend(dictionary::look_up(stem).participle_of().map(String::from));
        bases.extend(stem.strip_suffix("end").map(|root| format!("{root}en")));
        for positive in DEGREE_ENDINGS.iter().filter_map(|ending| stem.strip_suffix(ending)) {
            bases.push(positive.to_owned());
            bases.extend(last_umlaut_undone(positive));
        }
    }
    bases
}

fn last_umlaut_undone(word: &str) -> Option<String> {
    let (place, umlaut) = word.rmatch_indices(['ä', 'ö', 'ü']).next()?;
    let vowel = fallweise_german::spelling::without_umlauts(umlaut);
    Some(format!("{}{vowel}{}", &word[..place], &word[place + umlaut.len()..]))
}
