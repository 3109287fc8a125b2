//! Names the cause of a mistake, from the written sentence and the parse of the mended one.
//!
//! Each module knows some kinds, and says nothing of the others. What none knows is worded without a rule.

mod declension;
mod messages;
mod mistake;
mod order;
mod orthography;
mod prepositions;
mod small_words;
mod verbs;

use fallweise_german::rule::RuleFamily;

use self::messages::{Explanation, Message};
pub use self::mistake::Mistake;
use crate::finding::{Diagnosis, Kind};
use crate::mending::Doubt;
use crate::words::is_punctuation;

/// The narrower ones come first: *das* for *dass* is no mistake of declension.
const DIAGNOSES: [fn(&Mistake) -> Option<Diagnosis>; 14] = [
    order::diagnose,
    orthography::punctuation,
    orthography::capital,
    verbs::zu,
    verbs::command,
    verbs::made_up_form,
    declension::made_up_noun_form,
    orthography::spacing,
    orthography::misspelling,
    small_words::diagnose,
    prepositions::diagnose,
    verbs::diagnose,
    declension::diagnose,
    orthography::near_miss,
];

pub fn of(mistake: &Mistake) -> Diagnosis {
    DIAGNOSES.iter().find_map(|diagnose| diagnose(mistake)).unwrap_or_else(|| wording(mistake))
}

fn wording(mistake: &Mistake) -> Diagnosis {
    let old = mistake.old_text();
    let new = mistake.new_text();
    let (message, detail) = match (old.is_empty(), new.is_empty()) {
        (true, _) => (Message::WordMissing, "missing"),
        (_, true) => (Message::WordExtra, "extra"),
        _ => (Message::OtherWord, "other"),
    };
    Explanation::of(Kind::Wording, RuleFamily::Wording.rule(detail)).say(message.given(&old).form(&new)).done()
}

/// For a place that is doubted, and that nothing mends.
pub fn unsure(word: &str, doubt: Doubt, is_misspelt: bool) -> Diagnosis {
    let message = match word {
        _ if is_misspelt => Message::UnsureSpelling,
        _ if is_punctuation(word) => Message::UnsureHere,
        _ if doubt.of_gap > doubt.of_word => Message::UnsureMissing,
        _ => Message::UnsureHere,
    };
    Explanation::of(Kind::Unsure, RuleFamily::Wording.rule("unsure")).say(message.given(word)).done()
}
