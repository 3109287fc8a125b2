//! The names of countries, regions and rivers.

use crate::lexicon::line::{Line, Parsed};

/// The required columns of a line.
mod column {
    pub const NAME: usize = 0;
    pub const GLOSS: usize = 1;
    pub const COUNT: usize = 2;
}

#[derive(Debug)]
pub struct Place {
    pub name: String,
    /// With its article, where German uses one: *die Schweiz*.
    pub headword: String,
    pub gloss: String,
}

impl Place {
    pub(crate) fn parse(text: &str) -> Parsed<Self> {
        let line = Line::split(text, column::COUNT, &[])?;
        let headword = line.text(column::NAME);
        let name = headword.trim_start_matches(char::is_lowercase).trim_start();
        Ok(Self { name: name.to_owned(), headword: headword.to_owned(), gloss: line.text(column::GLOSS).to_owned() })
    }
}
