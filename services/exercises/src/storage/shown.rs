//! The shown part of a question, and the continuations that hold one.

use fallweise_german_wire::{Wire, wire_or_zero};
use fallweise_practice::setting::Clip;
use fallweise_practice::shown::{
    Chunks, Continuation, Ending, GappedText, Heading, LIBRARY_TYPE_ID, Matching, Next, Origin, Prompt,
    SAVED_WORDS_TYPE_ID, SentenceTask, ShownQuestion,
};

use super::card::card;
use super::codec::{Damaged, each, required, unless_empty};
use super::explanation::{bilingual, reasons};
use super::setting::clip_number;
use super::stored;
use super::stored::continuation::Next as StoredNext;
use super::stored::shown_question::Prompt as StoredPrompt;

impl From<ShownQuestion> for stored::ShownQuestion {
    fn from(ShownQuestion { heading, prompt }: ShownQuestion) -> Self {
        Self {
            exercise_id: heading.origin.exercise_id().unwrap_or_default().to_owned(),
            type_id: heading.origin.type_id().to_owned(),
            level: wire_or_zero(heading.origin.level()),
            task: Some((&heading.task).into()),
            cues: each(&heading.cues),
            translation: heading.translation,
            guidance: each(&heading.guidance),
            partner: heading.partner.as_ref().map(Into::into),
            meaning: heading.meaning.unwrap_or_default(),
            sentence: sentence_task(&prompt),
            prompt: Some(prompt.into()),
            cards: each(heading.cards),
            heard_clip: clip_number(heading.heard),
            has_english_options: heading.has_english_options,
        }
    }
}

impl TryFrom<stored::ShownQuestion> for ShownQuestion {
    type Error = Damaged;

    fn try_from(question: stored::ShownQuestion) -> Result<Self, Damaged> {
        let origin = match question.type_id.as_str() {
            LIBRARY_TYPE_ID => Origin::Library,
            SAVED_WORDS_TYPE_ID => Origin::SavedWords,
            _ => {
                let level = required("level", Wire::from_wire(question.level))?;
                Origin::Exercise { id: question.exercise_id, type_id: question.type_id, level }
            }
        };
        let heading = Heading {
            origin,
            task: bilingual(question.task),
            cues: each(question.cues),
            translation: question.translation,
            guidance: reasons(question.guidance),
            partner: question.partner.map(Into::into),
            meaning: unless_empty(question.meaning),
            cards: question.cards.into_iter().filter_map(card).collect(),
            heard: Clip::new(question.heard_clip),
            has_english_options: question.has_english_options,
        };
        let prompt = match question.sentence {
            Some(stored::SentenceTask { given, is_faulty, before, after }) => {
                Prompt::Sentence(SentenceTask { given, is_faulty, before, after })
            }
            None => required("prompt", question.prompt)?.into(),
        };
        Ok(Self { heading, prompt })
    }
}

fn sentence_task(prompt: &Prompt) -> Option<stored::SentenceTask> {
    let Prompt::Sentence(task) = prompt else { return None };
    let SentenceTask { given, is_faulty, before, after } = task.clone();
    Some(stored::SentenceTask { given, is_faulty, before, after })
}

impl From<Prompt> for StoredPrompt {
    fn from(prompt: Prompt) -> Self {
        let gapped = |GappedText { segments, options }| stored::GappedText { segments, options };
        match prompt {
            Prompt::Gap(text) => Self::Gap(gapped(text)),
            Prompt::Sentence(task) => Self::Gap(gapped(task.as_gap())),
            Prompt::Choice(text) => Self::Choice(gapped(text)),
            Prompt::Letter(text) => Self::Letter(gapped(text)),
            Prompt::Match(Matching { ask, items, options }) => Self::Match(stored::Matching { ask, items, options }),
            Prompt::Order(Chunks { before, chunks, after }) => Self::Order(stored::Chunks { before, chunks, after }),
            Prompt::Dictation(clip) => Self::Dictation(stored::Dictation { clip: clip_number(clip) }),
        }
    }
}

impl From<StoredPrompt> for Prompt {
    fn from(prompt: StoredPrompt) -> Self {
        let gapped = |stored::GappedText { segments, options }| GappedText { segments, options };
        match prompt {
            StoredPrompt::Gap(text) => Self::Gap(gapped(text)),
            StoredPrompt::Choice(text) => Self::Choice(gapped(text)),
            StoredPrompt::Letter(text) => Self::Letter(gapped(text)),
            StoredPrompt::Match(stored::Matching { ask, items, options }) => {
                Self::Match(Matching { ask, items, options })
            }
            StoredPrompt::Order(stored::Chunks { before, chunks, after }) => {
                Self::Order(Chunks { before, chunks, after })
            }
            StoredPrompt::Dictation(dictation) => Self::Dictation(Clip::new(dictation.clip)),
        }
    }
}

impl From<&Continuation> for stored::Continuation {
    fn from(continuation: &Continuation) -> Self {
        let next = match &continuation.next {
            Next::Question(question) => StoredNext::Question(question.as_ref().clone().into()),
            Next::Ending(ending) => StoredNext::Ending(stored::Ending {
                partner: ending.partner.as_ref().map(Into::into),
                goal_reached: ending.goal_reached,
                level: wire_or_zero(ending.level),
            }),
        };
        Self { position: continuation.position.into(), next: Some(next) }
    }
}

impl TryFrom<stored::Continuation> for Continuation {
    type Error = Damaged;

    fn try_from(continuation: stored::Continuation) -> Result<Self, Damaged> {
        let next = match required("next step", continuation.next)? {
            StoredNext::Question(question) => Next::Question(Box::new(question.try_into()?)),
            StoredNext::Ending(ending) => Next::Ending(Ending {
                partner: ending.partner.map(Into::into),
                goal_reached: ending.goal_reached,
                level: Wire::from_wire(ending.level),
            }),
        };
        Ok(Self { position: required("position", continuation.position.try_into().ok())?, next })
    }
}
