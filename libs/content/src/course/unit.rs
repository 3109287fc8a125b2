//! A unit of the course.

use std::ops::Range;

use fallweise_german::{Bilingual, Level, Topic};

pub struct Unit {
    pub id: String,
    pub level: Level,
    pub topic: Topic,
    /// What the learner can then do.
    pub goal: Bilingual,
    pub grammar: Bilingual,
    /// Where its steps stand among the catalogue's exercises. The last is its check.
    pub(crate) steps: Range<usize>,
}
