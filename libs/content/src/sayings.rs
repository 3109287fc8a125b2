//! Sentences to say aloud.

use anyhow::ensure;
use fallweise_german::{Bilingual, Level};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SayingSet {
    /// The name of its file.
    #[serde(skip)]
    pub id: String,
    pub level: Level,
    pub kind: SayingKind,
    pub title: Bilingual,
    pub tip: Bilingual,
    #[serde(rename = "sentence")]
    pub sentences: Vec<Bilingual>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SayingKind {
    /// Pairs of sentences that differ in one sound.
    Sounds,
    Sentences,
}

impl SayingSet {
    pub(crate) fn check(&self) -> anyhow::Result<()> {
        ensure!(!self.sentences.is_empty(), "it has no sentences");
        let is_paired = self.sentences.len().is_multiple_of(2);
        ensure!(is_paired || self.kind != SayingKind::Sounds, "a sentence lacks its partner");
        Ok(())
    }
}
