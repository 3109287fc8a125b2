//! An entry in a frame's list of nouns, subjects or adjectives.

use anyhow::Context;
use fallweise_german::Number;
use fallweise_german::lexicon::Lexicon;
use fallweise_german::noun::Noun;

/// What fills a slot: `Kind`, `Kind:pl` for its plural, or `Kind:pl=kids` with its own English.
pub struct Filler<'a> {
    pub german: &'a str,
    pub plural: bool,
    pub english: Option<&'a str>,
}

impl<'a> Filler<'a> {
    pub fn parse(entry: &'a str) -> Self {
        let (german, english) = match entry.split_once('=') {
            Some((german, english)) => (german, Some(english)),
            None => (entry, None),
        };
        let singular = german.strip_suffix(":pl");
        Self { german: singular.unwrap_or(german), plural: singular.is_some(), english }
    }

    pub fn noun(&self) -> anyhow::Result<&'static Noun> {
        Lexicon::get().nouns.get(self.german).with_context(|| format!("unknown noun {}", self.german))
    }

    /// The entry's own English, or else the lexicon's.
    pub fn english_of(&self, noun: &Noun, number: Number) -> String {
        self.english.map_or_else(|| noun.english(number), String::from)
    }
}
