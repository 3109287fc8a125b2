//! A learner's own texts and word lists.

mod gaps;
mod handler;
mod materials;
mod passage;
pub mod store;
mod word_lists;

pub use self::materials::Library;
