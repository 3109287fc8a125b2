//! What the questions of a round share: a passage, a conversation's scene, and the texts that can be heard.

use std::num::NonZeroU32;

use fallweise_german::Bilingual;
use fallweise_german::readings::{Form, PartOfSpeech};

/// The longest text that is spoken as one clip.
pub const MAX_CLIP_CHARACTERS: usize = 600;

/// The number of a spoken text within its setting. A clip's address holds this, and never the text.
pub type Clip = NonZeroU32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setting {
    pub passage: Option<Passage>,
    pub scene: Option<Scene>,
    /// The text of clip 1, 2, ….
    pub clips: Vec<String>,
    /// Set where the clips speak a learner's own material.
    pub material_id: Option<String>,
    /// The clips speak a learner's own words, which belong to no material, so they are never stored.
    pub is_private: bool,
    /// Set where the passage is to be heard, and is shown only once the round is finished.
    pub recording: Option<Recording>,
}

/// Its clips are the passage's sentences, in their order.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    /// One for each clip.
    pub voices: Vec<Voice>,
    /// Of the voices' own pace.
    pub pace_percent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Voice {
    Man,
    Woman,
    SecondMan,
    SecondWoman,
}

/// A text to read or hear.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Passage {
    pub paragraphs: Vec<Vec<Sentence>>,
    pub glossary: Vec<Gloss>,
    /// The words of proper names, as they are written.
    pub names: Vec<String>,
    /// Of a recording: who speaks each paragraph.
    pub speakers: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    pub text: String,
    /// In English; may be empty.
    pub translation: String,
    pub clip: Option<Clip>,
}

/// A word of a passage that the lexicon lacks.
#[derive(Clone, Debug, PartialEq)]
pub struct Gloss {
    /// As it is written.
    pub word: String,
    /// As a dictionary lists it.
    pub lemma: String,
    pub part_of_speech: PartOfSpeech,
    /// In English.
    pub meaning: String,
    pub forms: Vec<Form>,
}

/// Whom the learner talks to in a conversation, and what for.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub partner: Bilingual,
    pub goal: Bilingual,
}

/// Something that the partner of a conversation says.
#[derive(Clone, Debug, PartialEq)]
pub struct Utterance {
    pub text: String,
    /// In English; may be empty.
    pub translation: String,
    pub clip: Option<Clip>,
}

impl Setting {
    /// The clip that speaks this text, which is added if it is new. `None` if the text is too long to be spoken.
    pub fn add_clip(&mut self, text: &str) -> Option<Clip> {
        if text.chars().count() > MAX_CLIP_CHARACTERS {
            return None;
        }
        let index = self.clips.iter().position(|known| known == text).unwrap_or_else(|| {
            self.clips.push(text.to_owned());
            self.clips.len() - 1
        });
        Clip::new(index as u32 + 1)
    }

    pub fn add_utterance(&mut self, text: &str, translation: &str) -> Utterance {
        Utterance { text: text.to_owned(), translation: translation.to_owned(), clip: self.add_clip(text) }
    }

    /// `None` for the usual voice.
    pub fn voice_of(&self, clip: Clip) -> Option<Voice> {
        self.recording.as_ref()?.voices.get(clip.get() as usize - 1).copied()
    }

    pub fn text_of(&self, clip: Clip) -> Option<&str> {
        self.clips.get(clip.get() as usize - 1).map(String::as_str)
    }
}
