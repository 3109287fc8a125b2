//! Prepositions, their cases and their contractions.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::spelling::is_vowel;
use crate::{Bilingual, Case, Level};

/// A preposition and an article in one word.
#[derive(Clone, Copy)]
pub struct Contraction {
    pub preposition: &'static str,
    pub article: &'static str,
    pub merged: &'static str,
}

/// These are the rule in writing, unless the article is stressed.
pub const CONTRACTIONS: [Contraction; 8] = [
    Contraction { preposition: "an", article: "das", merged: "ans" },
    Contraction { preposition: "an", article: "dem", merged: "am" },
    Contraction { preposition: "bei", article: "dem", merged: "beim" },
    Contraction { preposition: "in", article: "das", merged: "ins" },
    Contraction { preposition: "in", article: "dem", merged: "im" },
    Contraction { preposition: "von", article: "dem", merged: "vom" },
    Contraction { preposition: "zu", article: "dem", merged: "zum" },
    Contraction { preposition: "zu", article: "der", merged: "zur" },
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
    let found = CONTRACTIONS.iter().find(|listed| listed.preposition == preposition && listed.article == article);
    found.map(|contraction| contraction.merged)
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
