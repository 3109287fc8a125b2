//! What the kinds of question get from an exercise's file.

use std::collections::HashMap;

use fallweise_german::{Level, Tense};

use super::function_words::Uses;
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

/// For each part of speech, the ids of the words in each field of meaning.
#[derive(Default)]
pub struct Fields {
    pub nouns: HashMap<String, Vec<String>>,
    pub verbs: HashMap<String, Vec<String>>,
    pub adjectives: HashMap<String, Vec<String>>,
}
