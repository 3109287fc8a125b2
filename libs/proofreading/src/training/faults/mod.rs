//! Puts learners' typical mistakes into right sentences.

mod editing;
mod habits;
mod order;
mod phrases;
mod small_words;
mod spelling;
mod verbs;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

pub use self::habits::Habits;
use crate::parse::Parse;

/// The sentence with one mistake, or `None` if it has no place for this kind.
type Fault = fn(&Parse, &mut StdRng) -> Option<Vec<String>>;

/// With how often each is tried. Those that few sentences have a place for are tried more often.
const FAULTS: [(Fault, u32); 27] = [
    (phrases::other_cell, 16),
    (phrases::other_article_ending, 4),
    (phrases::other_adjective_ending, 12),
    (phrases::declined_predicate, 2),
    (phrases::noun_without_ending, 14),
    (phrases::other_noun_ending, 4),
    (phrases::other_pronoun_case, 8),
    (phrases::without_article, 2),
    (verbs::other_person, 4),
    (verbs::regularised, 7),
    (verbs::other_non_finite_form, 5),
    (verbs::other_auxiliary, 10),
    (verbs::wrong_zu, 8),
    (verbs::wrong_reflexive, 20),
    (order::verb_third, 6),
    (order::verb_not_last, 14),
    (order::verb_last_in_main_clause, 1),
    (order::bracket_closed_early, 4),
    (order::prefix_not_separated, 14),
    (order::misplaced_nicht, 5),
    (small_words::wrong_preposition, 9),
    (small_words::mixed_up, 10),
    (small_words::without_comma, 7),
    (small_words::comma_after_opening, 2),
    (spelling::misspelt, 3),
    (spelling::wrong_capital, 3),
    (spelling::compound_apart, 1),
];
const TRIES: usize = 20;

pub fn with_typical_mistake(words: Vec<String>, rng: &mut StdRng) -> Vec<String> {
    let parse = Parse::of(words);
    for _ in 0..TRIES {
        let (fault, _) = FAULTS.choose_weighted(rng, |(_, weight)| *weight).expect("the weights are positive");
        if let Some(faulty) = fault(&parse, rng).filter(|faulty| *faulty != parse.words) {
            return faulty;
        }
    }
    parse.words
}
