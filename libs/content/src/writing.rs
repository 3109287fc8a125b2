//! The tasks for writing, and those for talks, whose transcripts the same coach reads.

use anyhow::ensure;
use fallweise_german::{Bilingual, Level, Topic};
use serde::Deserialize;

const MAX_TALK_SECONDS: u32 = 180;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    /// The name of its file.
    #[serde(skip)]
    pub id: String,
    pub level: Level,
    pub genre: Genre,
    pub topic: Topic,
    pub register: Register,
    pub min_words: u32,
    pub max_words: u32,
    pub title: Bilingual,
    pub situation: Bilingual,
    /// What the text must say.
    pub points: Vec<Bilingual>,
    pub model_answer: String,
    /// Set where it is to be spoken.
    pub talk: Option<Talk>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Talk {
    pub preparation_seconds: u32,
    pub speaking_seconds: u32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Genre {
    Message,
    Email,
    ForumPost,
    Complaint,
    Essay,
    Introduction,
    Description,
    Presentation,
    Opinion,
}

/// How the text addresses its reader.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Register {
    #[serde(rename = "du")]
    Familiar,
    #[serde(rename = "Sie")]
    Polite,
    #[serde(rename = "neutral")]
    Neutral,
}

impl Task {
    pub(crate) fn check(&self) -> anyhow::Result<()> {
        let words = self.model_answer.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count();
        ensure!((self.min_words..=self.max_words).contains(&(words as u32)), "the model answer has {words} words");
        ensure!(!self.points.is_empty(), "it has no content points");
        ensure!(
            self.talk.is_none_or(|talk| talk.speaking_seconds <= MAX_TALK_SECONDS),
            "the talk is too long to be heard"
        );
        Ok(())
    }
}
