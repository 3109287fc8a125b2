//! One small piece of a rule, and what it teaches.

use fallweise_german::Bilingual;
use fallweise_practice::card::{RuleCard, Translated};
use serde::Deserialize;

use super::inflections::Inflection;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Piece {
    pub title: Bilingual,
    #[serde(default)]
    pub text: Bilingual,
    /// One sentence, which is the hint after a miss.
    #[serde(default)]
    pub summary: Bilingual,
    #[serde(default)]
    pub rows: Vec<Vec<String>>,
    #[serde(default)]
    pub examples: Vec<Translated>,
    /// The ids of rules, or their beginnings.
    #[serde(default)]
    pub teaches: Vec<String>,
    /// The words and phrases that it shows.
    #[serde(default)]
    pub forms: Vec<String>,
    #[serde(default)]
    pub opens: Vec<Inflection>,
    #[serde(default, rename = "frame")]
    pub frames: Vec<toml::Table>,
}

impl Piece {
    pub fn card(&self) -> RuleCard {
        RuleCard {
            title: self.title.clone(),
            text: self.text.clone(),
            rows: self.rows.clone(),
            examples: self.examples.clone(),
        }
    }
}
