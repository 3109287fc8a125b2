//! What the kinds of question get from an exercise's file.

use fallweise_german::{Level, Tense};

use super::function_words::Uses;
use super::meanings::Fields;
use super::points::Points;

pub struct Source<'a> {
    pub level: Level,
    /// For the frames that name none.
    pub tense: Option<Tense>,
    pub frames: Vec<toml::Table>,
    pub uses: &'a Uses,
    pub points: &'a Points,
    pub fields: &'a Fields,
}
