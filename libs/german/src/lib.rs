//! German words, their inflection, and the grading and diagnosis of answers. Nothing here does I/O.

pub mod adjectival_noun;
pub mod adjective;
pub mod cause;
pub mod conjugation;
pub mod determiner;
pub mod diagnosis;
pub mod dictation;
pub mod dictionary;
pub mod example;
pub mod explanation;
pub mod gender_reliability;
pub mod gender_rule;
pub mod glossary;
pub mod governor;
pub mod grading;
mod grammar;
pub mod heard;
pub mod learner_mistakes;
pub mod lexicon;
mod moods;
pub mod noun;
pub mod numbers;
pub mod place;
pub mod plural;
pub mod preposition;
pub mod pronoun;
pub mod readings;
pub mod reason;
pub mod rule;
pub mod sentence;
pub mod spelling;
pub mod spoken;
pub mod verb;
pub mod word_order;
pub mod wording;

pub use grammar::*;
