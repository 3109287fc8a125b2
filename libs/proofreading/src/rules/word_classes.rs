//! Sets of words that several rules ask about.

use crate::parse::Parse;

/// With these, a verb may have an inseparable twin: *übersetzen*.
pub const SOMETIMES_INSEPARABLE: [&str; 6] = ["über", "unter", "um", "durch", "wieder", "voll"];
/// The pronouns that can only be a subject. *sie*, *es* and *ihr* may be objects too.
const SUBJECT_PRONOUNS: [&str; 5] = ["ich", "du", "er", "wir", "man"];

pub fn is_subject_pronoun(parse: &Parse, index: usize) -> bool {
    SUBJECT_PRONOUNS.contains(&parse.small(index).as_str())
}
