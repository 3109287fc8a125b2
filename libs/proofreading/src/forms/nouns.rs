//! A noun in another number or case.

use std::sync::LazyLock;

use fallweise_analysis::dictionary;
use fallweise_german::lexicon::Lexicon;
use fallweise_german::noun::Noun;
use fallweise_german::spelling::{capitalise, with_umlaut, without_umlauts};
use fallweise_german::{Case, Gender, Number, determiner};
use rustc_hash::FxHashMap;

const ENDINGS: [&str; 9] = ["", "e", "n", "en", "er", "ern", "s", "es", "nen"];
const MIN_STEM_LETTERS: usize = 2;

/// The forms that differ from each other in most nouns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum NounForm {
    Singular,
    Plural,
    DativePlural,
    /// For a weak noun, this is the accusative and dative too.
    Genitive,
}

impl NounForm {
    fn cell(self) -> (Case, Number) {
        match self {
            Self::Singular => (Case::Nominative, Number::Singular),
            Self::Plural => (Case::Nominative, Number::Plural),
            Self::DativePlural => (Case::Dative, Number::Plural),
            Self::Genitive => (Case::Genitive, Number::Singular),
        }
    }
}

static BY_FORM: LazyLock<FxHashMap<String, Vec<&Noun>>> = LazyLock::new(|| {
    let mut by_form: FxHashMap<String, Vec<&Noun>> = FxHashMap::default();
    for noun in Lexicon::get().nouns.values() {
        for form in determiner::cells().flat_map(|(case, gender)| noun.forms(case, gender.number())) {
            let nouns = by_form.entry(form).or_default();
            if nouns.last().is_none_or(|last| last.id != noun.id) {
                nouns.push(noun);
            }
        }
    }
    by_form
});

/// The nouns of the lexicon that this is a form of.
pub fn taught(word: &str) -> &'static [&'static Noun] {
    BY_FORM.get(word).map_or(&[], Vec::as_slice)
}

/// The lexicon decides where it has the noun. Otherwise any like word counts that the dictionary lists in this form.
pub fn in_form(word: &str, form: NounForm) -> Vec<String> {
    let word = capitalise(word);
    let (case, number) = form.cell();
    let stems = stems_of(&word);
    let mut nouns = taught(&word).to_vec();
    if nouns.is_empty() && !dictionary::look_up(&word).is_noun() {
        // A wrongly built form, such as *Kinden*.
        nouns.extend(stems.iter().flat_map(|stem| taught(stem)));
    }
    if !nouns.is_empty() {
        return nouns.iter().flat_map(|noun| noun.taught_forms(case, number)).collect();
    }
    let is_in_cell = |candidate: &String| {
        let listed = dictionary::look_up_as_compound(candidate);
        Gender::all().any(|gender| gender.number() == number && listed.fits(case, gender))
    };
    stems.iter().flat_map(|stem| ENDINGS.map(|ending| format!("{stem}{ending}"))).filter(is_in_cell).collect()
}

/// Without each ending, and with and without an umlaut.
fn stems_of(word: &str) -> Vec<String> {
    let bare = ENDINGS.iter().filter_map(|ending| word.strip_suffix(ending));
    let bare = bare.filter(|stem| stem.chars().count() >= MIN_STEM_LETTERS);
    bare.flat_map(|stem| [Some(stem.to_owned()), with_umlaut(stem), Some(without_umlauts(stem))]).flatten().collect()
}
