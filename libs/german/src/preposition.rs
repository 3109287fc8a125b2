//! Prepositions, their cases and their contractions.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::spelling::is_vowel;
use crate::{Bilingual, Case, Level};

/// Preposition, article and what they merge into. These are the rule in writing, unless the article is stressed.
pub const CONTRACTIONS: [(&str, &str, &str); 8] = [
    ("an", "das", "ans"),
    ("an", "dem", "am"),
    ("bei", "dem", "beim"),
    ("in", "das", "ins"),
    ("in", "dem", "im"),
    ("von", "dem", "vom"),
    ("zu", "dem", "zum"),
    ("zu", "der", "zur"),
];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preposition {
    /// The standard one first, unless it is a two-way preposition.
    pub cases: Vec<Case>,
    pub level: Level,
    pub gloss: String,
    pub summary: Bilingual,
    #[serde(default)]
    pub uses: BTreeMap<String, Bilingual>,
}

impl Preposition {
    pub fn is_two_way(&self) -> bool {
        self.cases == [Case::Accusative, Case::Dative]
    }
}

/// *zum* for *zu* and *dem*.
pub fn contraction(preposition: &str, article: &str) -> Option<&'static str> {
    let (_, _, merged) = CONTRACTIONS.into_iter().find(|&(listed_preposition, listed_article, _)| {
        listed_preposition == preposition && listed_article == article
    })?;
    Some(merged)
}

/// `zum`, or `zu den` where there is no contraction.
pub fn with_article(preposition: &str, article: &str) -> String {
    contraction(preposition, article).map_or_else(|| format!("{preposition} {article}"), String::from)
}

/// *darauf* and *womit*: `head` is *da* or *wo*.
pub fn compound(head: &str, preposition: &str) -> String {
    let link = if preposition.starts_with(is_vowel) { "r" } else { "" };
    format!("{head}{link}{preposition}")
}
