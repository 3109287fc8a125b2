//! What sets a spoken text apart from a written one.

use super::feedback::Proofreading;

/// In a transcript, these are the recogniser's work and not the learner's.
const KINDS_OF_WRITING: [&str; 3] = ["spelling", "capital", "punctuation"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delivery {
    pub length_ms: u32,
    pub word_count: u32,
    pub pause_count: u32,
    pub longest_pause_ms: u32,
}

impl Proofreading {
    pub fn of_speech(mut self) -> Self {
        self.findings.retain(|finding| !KINDS_OF_WRITING.contains(&finding.kind_id.as_str()));
        self
    }
}
