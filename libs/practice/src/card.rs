//! What is taught before a question is asked.

use fallweise_german::{Bilingual, Gender};
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq)]
pub enum Card {
    Word(WordCard),
    Rule(RuleCard),
    Scene(SceneCard),
}

/// A German sentence and its English. Content files write it as a pair.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Translated {
    pub german: String,
    pub english: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WordCard {
    /// With its article or its *sich*.
    pub german: String,
    pub meaning: String,
    pub gender: Option<Gender>,
    /// Those that must be learnt with it: *die Tische*, *er fährt*.
    pub forms: Vec<String>,
    pub example: Option<Translated>,
    pub note: Option<Bilingual>,
}

/// One small piece of a rule.
#[derive(Clone, Debug, PartialEq)]
pub struct RuleCard {
    pub title: Bilingual,
    pub text: Bilingual,
    /// Of a table whose cells are German.
    pub rows: Vec<Vec<String>>,
    pub examples: Vec<Translated>,
}

/// A situation, and the dialogue that is heard in it.
#[derive(Clone, Debug, PartialEq)]
pub struct SceneCard {
    pub scene: Bilingual,
    /// Empty where the learner does the talking.
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Line {
    pub speaker: String,
    pub german: String,
    pub english: String,
}
