//! What the learner sees of a question and its setting.

use fallweise_german_wire::{readings, text, wire_or_zero};
use fallweise_practice::setting::{Clip, Gloss, Passage, Scene, Sentence, Utterance};
use fallweise_practice::shown::{
    Chunks, Continuation, GappedText, Matching, Next, Prompt, SentenceTask, ShownQuestion,
};
use fallweise_proto::exercises::v1 as pb;

use super::card::card;
use super::explanation::reasons;

pub fn question(ShownQuestion { heading, prompt: shown }: ShownQuestion) -> pb::Question {
    pb::Question {
        exercise_id: heading.origin.exercise_id().unwrap_or_default().to_owned(),
        type_id: heading.origin.type_id().to_owned(),
        level: wire_or_zero(heading.origin.level()),
        task: Some(text(heading.task)),
        cues: heading.cues.into_iter().map(text).collect(),
        translation: heading.translation,
        guidance: reasons(heading.guidance),
        partner: heading.partner.map(utterance),
        meaning: heading.meaning.unwrap_or_default(),
        prompt: Some(prompt(shown)),
        cards: heading.cards.into_iter().map(card).collect(),
        heard_clip: clip_number(heading.heard),
        has_english_options: heading.has_english_options,
    }
}

fn prompt(prompt: Prompt) -> pb::question::Prompt {
    use pb::question::Prompt::*;
    match prompt {
        Prompt::Gap(GappedText { segments, options }) => Gap(pb::GapPrompt { segments, options, sentence: None }),
        Prompt::Sentence(task) => {
            let GappedText { segments, options } = task.as_gap();
            let SentenceTask { given, is_faulty, before, after } = task;
            let sentence = Some(pb::SentenceTask { given, is_faulty, before, after });
            Gap(pb::GapPrompt { segments, options, sentence })
        }
        Prompt::Choice(GappedText { segments, options }) => Choice(pb::ChoicePrompt { segments, options }),
        Prompt::Letter(GappedText { segments, options }) => Letter(pb::LetterPrompt { segments, options }),
        Prompt::Match(Matching { ask, items, options }) => Match(pb::MatchPrompt { ask, items, options }),
        Prompt::Order(Chunks { before, chunks, after }) => Order(pb::OrderPrompt { before, chunks, after }),
        Prompt::Dictation(clip) => Dictation(pb::DictationPrompt { clip: clip_number(clip) }),
    }
}

pub fn continuation(continuation: Continuation) -> pb::Continuation {
    let next = match continuation.next {
        Next::Question(next) => pb::continuation::Next::Question(question(*next)),
        Next::Ending(ending) => pb::continuation::Next::Ending(pb::continuation::Ending {
            partner: ending.partner.map(utterance),
            goal_reached: ending.goal_reached,
            level: wire_or_zero(ending.level),
        }),
    };
    pb::Continuation { position: continuation.position.into(), next: Some(next) }
}

pub fn utterance(Utterance { text, translation, clip }: Utterance) -> pb::Utterance {
    pb::Utterance { text, translation, clip: clip_number(clip) }
}

pub fn scene(scene: Scene) -> pb::Conversation {
    pb::Conversation { partner: Some(text(scene.partner)), goal: Some(text(scene.goal)) }
}

pub fn passage(passage: Passage) -> pb::Passage {
    let sentence =
        |Sentence { text, translation, clip }| pb::passage::Sentence { text, translation, clip: clip_number(clip) };
    let mut speakers = passage.speakers.into_iter();
    let paragraph = |sentences: Vec<_>| pb::passage::Paragraph {
        sentences: sentences.into_iter().map(sentence).collect(),
        speaker: speakers.next().unwrap_or_default(),
    };
    pb::Passage {
        paragraphs: passage.paragraphs.into_iter().map(paragraph).collect(),
        glossary: passage.glossary.into_iter().map(gloss).collect(),
        names: passage.names,
    }
}

fn gloss(gloss: Gloss) -> pb::passage::Gloss {
    let reading = readings::reading(&gloss.lemma, gloss.part_of_speech, &gloss.meaning, &gloss.forms);
    pb::passage::Gloss { word: gloss.word, reading: Some(reading) }
}

fn clip_number(clip: Option<Clip>) -> u32 {
    clip.map_or(0, Clip::get)
}
