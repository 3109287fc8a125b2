//! The part of a question that may leave the server. No type here can hold a key.

use fallweise_german::reason::Reason;
use fallweise_german::{Bilingual, Level};

use crate::card::Card;
use crate::setting::{Clip, Utterance};

/// What the statistics call a learner's own material, and what the ids of its questions begin with.
pub const LIBRARY_TYPE_ID: &str = "library";
/// The same, for the words that a learner has saved.
pub const SAVED_WORDS_TYPE_ID: &str = "saved-words";

#[derive(Clone, Debug, PartialEq)]
pub struct ShownQuestion {
    pub heading: Heading,
    pub prompt: Prompt,
}

/// Where a question comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// This exercise's lesson explains the question.
    Exercise {
        id: String,
        type_id: String,
        level: Level,
    },
    /// A learner's own text or word list.
    Library,
    SavedWords,
}

/// All that is shown beside the prompt.
#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    pub origin: Origin,
    pub task: Bilingual,
    /// What is wanted: the word, its meaning, the number, the tense. A cue may be empty in one language.
    pub cues: Vec<Bilingual>,
    /// In English. A single word has none.
    pub translation: String,
    /// Hints shown before the first try, in lessons.
    pub guidance: Vec<Reason>,
    /// What the partner says, in a conversation.
    pub partner: Option<Utterance>,
    /// An English meaning for which the German word is wanted.
    pub meaning: Option<String>,
    /// What is taught before it is asked.
    pub cards: Vec<Card>,
    /// What the question is about, where that is heard and not shown.
    pub heard: Option<Clip>,
    pub has_english_options: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Prompt {
    /// Typed, or picked from the options.
    Gap(GappedText),
    /// Picked from the options. A single segment has no gap.
    Choice(GappedText),
    /// An option for each item.
    Match(Matching),
    /// An option for each gap.
    Letter(GappedText),
    /// Each chunk once.
    Order(Chunks),
    /// Typed as it is heard.
    Dictation(Option<Clip>),
    /// Typed as a whole clause.
    Sentence(SentenceTask),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SentenceTask {
    /// What the learner works from: a sentence, or some words.
    pub given: String,
    /// Whether `given` has a mistake, and is mended in place.
    pub is_faulty: bool,
    /// The text around the answer.
    pub before: String,
    pub after: String,
}

impl SentenceTask {
    /// The same task, for a program that knows only gaps.
    pub fn as_gap(&self) -> GappedText {
        let segments = vec![format!("{}\n{}", self.given, self.before), self.after.clone()];
        GappedText { segments, options: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GappedText {
    /// The text before, between and after the gaps.
    pub segments: Vec<String>,
    pub options: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Matching {
    pub ask: String,
    pub items: Vec<String>,
    pub options: Vec<String>,
}

/// The parts of a clause in a wrong order, with the text around the clause.
#[derive(Clone, Debug, PartialEq)]
pub struct Chunks {
    pub before: String,
    pub chunks: Vec<String>,
    pub after: String,
}

/// Where a branching round goes on.
#[derive(Clone, Debug, PartialEq)]
pub struct Continuation {
    /// Of the next question; past the last one at an ending.
    pub position: u16,
    pub next: Next,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    Question(Box<ShownQuestion>),
    Ending(Ending),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ending {
    /// The last words of a conversation.
    pub partner: Option<Utterance>,
    pub goal_reached: bool,
    /// The result of a placement test.
    pub level: Option<Level>,
}

impl Origin {
    pub fn exercise_id(&self) -> Option<&str> {
        match self {
            Self::Exercise { id, .. } => Some(id),
            Self::Library | Self::SavedWords => None,
        }
    }

    pub fn type_id(&self) -> &str {
        match self {
            Self::Exercise { type_id, .. } => type_id,
            Self::Library => LIBRARY_TYPE_ID,
            Self::SavedWords => SAVED_WORDS_TYPE_ID,
        }
    }

    /// Whether its sentences are the learner's own.
    pub fn is_private(&self) -> bool {
        matches!(self, Self::Library | Self::SavedWords)
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Exercise { level, .. } => Some(*level),
            Self::Library | Self::SavedWords => None,
        }
    }
}

impl Heading {
    pub fn new(origin: Origin, task: Bilingual) -> Self {
        Self {
            origin,
            task,
            cues: Vec::new(),
            translation: String::new(),
            guidance: Vec::new(),
            partner: None,
            meaning: None,
            cards: Vec::new(),
            heard: None,
            has_english_options: false,
        }
    }
}

impl Continuation {
    pub fn ending(&self) -> Option<&Ending> {
        match &self.next {
            Next::Ending(ending) => Some(ending),
            Next::Question(_) => None,
        }
    }
}
