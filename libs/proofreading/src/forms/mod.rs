//! The other forms of a word as a learner wrote it, which may itself be no form at all.

pub mod declension;
pub mod nouns;
pub mod verbs;
