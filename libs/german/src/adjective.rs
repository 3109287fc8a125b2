//! Adjectives and their degrees.

use crate::determiner::{Determiner, dieser_ending, ein_ending};
use crate::lexicon::line::{Line, Parsed};
use crate::{Case, Gender, Level};

pub const ENDINGS: [&str; 5] = ["e", "en", "em", "er", "es"];

/// The required columns of an adjective's line.
mod column {
    pub const LEMMA: usize = 0;
    pub const COMPARATIVE: usize = 1;
    pub const SUPERLATIVE: usize = 2;
    pub const GLOSS: usize = 3;
    pub const LEVEL: usize = 4;
    pub const COUNT: usize = 5;
}

#[derive(Debug)]
pub struct Adjective {
    pub lemma: String,
    /// What endings are added to (*teur-*); `None` if it takes none (*rosa*).
    pub stem: Option<String>,
    pub comparatives: Vec<String>,
    /// Without an ending: *ältest-*.
    pub superlative_stems: Vec<String>,
    pub gloss: String,
    pub level: Level,
}

impl Adjective {
    pub(crate) fn parse(text: &str) -> Parsed<Self> {
        let line = Line::split(text, column::COUNT, &["stem", "invariable"])?;
        let lemma = line.text(column::LEMMA);
        let regular_stem = lemma.strip_suffix('e').unwrap_or(lemma);
        let stem = line.flag("stem").unwrap_or(regular_stem);
        let superlatives = line.variants(column::SUPERLATIVE);
        let superlative_stems: Option<Vec<String>> =
            superlatives.iter().map(|form| form.strip_suffix("en").map(String::from)).collect();
        Ok(Self {
            lemma: lemma.to_owned(),
            stem: (!line.has("invariable")).then(|| stem.to_owned()),
            comparatives: line.variants(column::COMPARATIVE),
            superlative_stems: superlative_stems.ok_or("a superlative ends in -en")?,
            gloss: line.text(column::GLOSS).to_owned(),
            level: line.parse(column::LEVEL)?,
        })
    }
}

/// The ending after *der* or *dieser*, which already shows the case.
pub fn weak_ending(case: Case, gender: Gender) -> &'static str {
    match (case, gender) {
        (_, Gender::Plural) | (Case::Dative | Case::Genitive, _) | (Case::Accusative, Gender::Masculine) => "en",
        _ => "e",
    }
}

/// The ending where no article shows the case.
pub fn strong_ending(case: Case, gender: Gender) -> &'static str {
    match (case, gender) {
        (Case::Genitive, Gender::Masculine | Gender::Neuter) => "en",
        _ => dieser_ending(case, gender),
    }
}

/// Whether the article has an ending, and so spares the adjective from showing case and gender.
pub fn is_weak(article: Option<Determiner>, case: Case, gender: Gender) -> bool {
    match article {
        None => false,
        Some(Determiner::Indefinite | Determiner::Kein) => !ein_ending(case, gender).is_empty(),
        Some(_) => true,
    }
}

pub fn ending(article: Option<Determiner>, case: Case, gender: Gender) -> &'static str {
    if is_weak(article, case, gender) { weak_ending(case, gender) } else { strong_ending(case, gender) }
}
