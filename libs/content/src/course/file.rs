//! A unit as its file has it.

use fallweise_german::{Bilingual, Level, Topic};
use fallweise_practice::card::Line;
use serde::Deserialize;

use super::piece::Piece;
use super::step::StepKind;
use super::word::CourseWord;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnitFile {
    /// The file's name.
    #[serde(skip)]
    pub id: String,
    pub level: Level,
    pub topic: Topic,
    pub goal: Bilingual,
    pub grammar: Bilingual,
    #[serde(default)]
    pub(super) names: Vec<String>,
    #[serde(rename = "step")]
    pub(super) steps: Vec<StepEntry>,
}

/// Which fields a kind of step needs is left to the audit, so that a unit can be tried while it is being written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StepEntry {
    pub id: String,
    pub kind: StepKind,
    pub title: Bilingual,
    #[serde(default)]
    pub words: Vec<CourseWord>,
    pub scene: Option<Bilingual>,
    #[serde(default)]
    pub lines: Vec<Line>,
    #[serde(default, rename = "piece")]
    pub pieces: Vec<Piece>,
    #[serde(default, rename = "frame")]
    pub frames: Vec<toml::Table>,
}
