//! Texts, recordings, dictations and conversations: their files, and the rounds that they make.

pub mod conversation;
pub mod dictation;
pub mod recording;
pub mod text;
mod text_question;

use fallweise_practice::policy::RoundKind;
use fallweise_practice::round::NewRound;
use rand::Rng;

use crate::provenance::Provenance;

pub enum Scenario {
    Text(text::Text),
    Recording(recording::Recording),
    Dictation(dictation::Dictation),
    Conversation(conversation::Conversation),
}

impl Scenario {
    pub fn kind(&self) -> RoundKind {
        match self {
            Self::Text(_) => RoundKind::Text,
            Self::Recording(_) => RoundKind::Recording,
            Self::Dictation(_) => RoundKind::Dictation,
            Self::Conversation(_) => RoundKind::Conversation,
        }
    }

    /// The questions on the shortest way through.
    pub fn length(&self) -> usize {
        match self {
            Self::Text(text) => text.question_count(),
            Self::Recording(recording) => recording.script.question_count(),
            Self::Dictation(dictation) => dictation.sentence_count(),
            Self::Conversation(conversation) => conversation.shortest_way(),
        }
    }

    /// Finds the faults that the file's format cannot rule out. [`Self::compose`] relies on it.
    pub(crate) fn check(&self) -> anyhow::Result<()> {
        match self {
            Self::Text(text) => text.check(),
            Self::Recording(recording) => recording.script.check(),
            Self::Dictation(dictation) => dictation.check(),
            Self::Conversation(conversation) => conversation.check(),
        }
    }

    pub(crate) fn compose(&self, provenance: &Provenance, rng: &mut impl Rng) -> NewRound {
        match self {
            Self::Text(text) => text.compose(provenance, rng),
            Self::Recording(recording) => recording.compose(provenance, rng),
            Self::Dictation(dictation) => dictation.compose(provenance),
            Self::Conversation(conversation) => conversation.compose(provenance, rng),
        }
    }
}
