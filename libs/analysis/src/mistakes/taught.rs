//! The nouns of the teaching lexicon, whose genders and forms are certain.

use std::sync::LazyLock;

use fallweise_german::determiner;
use fallweise_german::lexicon::Lexicon;
use fallweise_german::noun::Noun;
use rustc_hash::FxHashMap;

use crate::folding::fold_hash;
use crate::tokens::Token;

/// The noun that this is a form of.
pub fn taught_noun(head: &Token) -> Option<&'static Noun> {
    static BY_FORM: LazyLock<FxHashMap<u64, &Noun>> = LazyLock::new(nouns_by_form);
    BY_FORM.get(&head.word).copied()
}

fn nouns_by_form() -> FxHashMap<u64, &'static Noun> {
    let mut by_form = FxHashMap::default();
    // A noun with two meanings is left out, since either may be meant.
    for noun in Lexicon::get().nouns.values().filter(|noun| noun.sense.is_none()) {
        for form in determiner::cells().flat_map(|(case, gender)| noun.forms(case, gender.number())) {
            by_form.insert(fold_hash(&form), noun);
        }
    }
    by_form
}
