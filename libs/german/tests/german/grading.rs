//! Which typed answers count as right.

use fallweise_german::grading::find;
use fallweise_german::lexicon::Lexicon;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use unicode_normalization::UnicodeNormalization;

#[derive(Debug, PartialEq)]
enum Grade {
    Right,
    /// Right, and the learner is shown the standard spelling.
    SpellingShown,
    /// Right, and the learner is shown the capital.
    CapitalShown,
    Wrong,
}

/// `key` lists the accepted forms, separated by `/`.
#[track_caller]
fn check(key: &str, typed: &str, expected: Grade) {
    let graded = match find(key.split('/'), typed) {
        None => Grade::Wrong,
        Some(found) if found.spelled_out => Grade::SpellingShown,
        Some(found) if found.lacks_capital => Grade::CapitalShown,
        Some(_) => Grade::Right,
    };
    assert_eq!(graded, expected, "{typed:?} for {key:?}");
}

#[test]
fn what_nobody_can_see_is_no_mistake() {
    check("Tür", "Tu\u{308}r", Grade::Right);
    check("dem", "dem ", Grade::Right);
    check("dem", "dem\u{a0}", Grade::Right);
    check("geht's", "geht’s", Grade::Right);
    check("bin aufgestanden", "bin \u{a0}auf\u{ad}gestanden", Grade::Right);
}

#[test]
fn umlauts_count_but_may_be_spelled_out() {
    check("Mütter", "Mutter", Grade::Wrong);
    check("Mütter", "Muetter", Grade::SpellingShown);
    check("Mütter", "Mütter", Grade::Right);
    check("Äpfel", "Aepfel", Grade::SpellingShown);
}

#[test]
fn variants_come_from_the_key() {
    check("Straße", "Strasse", Grade::SpellingShown);
    check("dass", "daß", Grade::Wrong);
    check("aktuell", "aktüll", Grade::Wrong);
}

#[test]
fn the_tested_form_gets_no_tolerance_for_typos() {
    check("dem", "den", Grade::Wrong);
    check("kommt", "komt", Grade::Wrong);
    check("bin aufgestanden", "bin", Grade::Wrong);
    check("dem", "dem dem", Grade::Wrong);
}

#[test]
fn every_listed_form_is_right() {
    check("des Tages/des Tags", "des Tags", Grade::Right);
    check("des Tages/des Tags", "des Tages", Grade::Right);
}

#[test]
fn a_capital_matters_only_where_it_makes_another_word() {
    check("dem", "Dem", Grade::Right);
    check("Mütter", "mütter", Grade::CapitalShown);
    check("Ihnen", "ihnen", Grade::Wrong);
    check("ihnen", "Ihnen", Grade::Wrong);
}

#[test]
fn any_way_of_typing_a_noun_is_right_and_no_shorter_word_is() {
    let rng = &mut StdRng::seed_from_u64(1);
    for key in Lexicon::get().nouns.values().flat_map(|noun| &noun.plurals) {
        let mut typed = String::new();
        for letter in key.chars() {
            let spellings = [('ä', "ae"), ('ö', "oe"), ('ü', "ue"), ('ß', "ss")];
            let spelled = spellings.into_iter().find(|(special, _)| *special == letter);
            match spelled.filter(|_| rng.random_bool(0.5)) {
                Some((_, pair)) => typed += pair,
                None => typed.extend(letter.to_string().nfd()),
            }
        }
        typed += ["", " ", "\u{a0}", "\u{200b}", "\t"].choose(rng).unwrap();
        assert!(find([key.as_str()], &typed).is_some(), "{typed:?} for {key}");

        let dropped = rng.random_range(0..key.chars().count());
        let mut letters: Vec<char> = key.chars().collect();
        letters.remove(dropped);
        let shorter = String::from_iter(letters);
        assert_eq!(find([key.as_str()], &shorter), None, "{shorter} for {key}");
    }
}
