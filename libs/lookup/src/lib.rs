//! The dictionary: search, a word's page, and meanings for the words that the lexicon lacks.
//! The caller reads the outside dictionary's file, so nothing here does I/O.

mod base_forms;
pub mod beyond;
pub mod context;
pub mod ding;
pub mod notes;
pub mod paradigms;
pub mod search;
