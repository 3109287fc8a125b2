//! What the questions of a round share.

use fallweise_german::readings::{Form, PartOfSpeech};
use fallweise_german_wire::{Wire, wire_or_zero};
use fallweise_practice::setting::{Clip, Gloss, Passage, Recording, Scene, Sentence, Setting, Utterance, Voice};

use super::codec::{Damaged, Storable, each, required, stored_enum, try_each, unless_empty};
use super::explanation::bilingual;
use super::stored::{self, FormKind};

stored_enum!(PartOfSpeech: Noun, Verb, Adjective, Article, Pronoun, Preposition, Adverb, Conjunction, Numeral);
stored_enum!(Voice: Man, Woman, SecondMan, SecondWoman);

pub fn clip_number(clip: Option<Clip>) -> u32 {
    clip.map_or(0, Clip::get)
}

impl Storable for Setting {
    type Message = stored::Setting;

    fn to_message(&self) -> stored::Setting {
        let scene =
            |Scene { partner, goal }: &Scene| stored::Scene { partner: Some(partner.into()), goal: Some(goal.into()) };
        stored::Setting {
            passage: self.passage.as_ref().map(Into::into),
            scene: self.scene.as_ref().map(scene),
            clips: self.clips.clone(),
            material_id: self.material_id.clone().unwrap_or_default(),
            is_private: self.is_private,
            recording: self.recording.as_ref().map(Into::into),
        }
    }

    fn from_message(message: stored::Setting) -> Result<Self, Damaged> {
        let scene = |stored::Scene { partner, goal }| Scene { partner: bilingual(partner), goal: bilingual(goal) };
        Ok(Self {
            passage: message.passage.map(TryInto::try_into).transpose()?,
            scene: message.scene.map(scene),
            clips: message.clips,
            material_id: unless_empty(message.material_id),
            is_private: message.is_private,
            recording: message.recording.map(TryInto::try_into).transpose()?,
        })
    }
}

impl From<&Recording> for stored::Recording {
    fn from(Recording { voices, pace_percent }: &Recording) -> Self {
        Self {
            voices: voices.iter().map(|voice| stored::Voice::from(*voice).into()).collect(),
            pace_percent: *pace_percent,
        }
    }
}

impl TryFrom<stored::Recording> for Recording {
    type Error = Damaged;

    fn try_from(recording: stored::Recording) -> Result<Self, Damaged> {
        Ok(Self { voices: try_each(recording.voices().collect())?, pace_percent: recording.pace_percent })
    }
}

impl From<&Utterance> for stored::Utterance {
    fn from(utterance: &Utterance) -> Self {
        let Utterance { text, translation, clip } = utterance.clone();
        Self { text, translation, clip: clip_number(clip) }
    }
}

impl From<stored::Utterance> for Utterance {
    fn from(stored::Utterance { text, translation, clip }: stored::Utterance) -> Self {
        Self { text, translation, clip: Clip::new(clip) }
    }
}

impl From<&Passage> for stored::Passage {
    fn from(passage: &Passage) -> Self {
        let sentence = |Sentence { text, translation, clip }: &Sentence| stored::Sentence {
            text: text.clone(),
            translation: translation.clone(),
            clip: clip_number(*clip),
        };
        let paragraph = |sentences: &Vec<_>| stored::Paragraph { sentences: sentences.iter().map(sentence).collect() };
        Self {
            paragraphs: passage.paragraphs.iter().map(paragraph).collect(),
            glossary: each(&passage.glossary),
            names: passage.names.clone(),
            speakers: passage.speakers.clone(),
        }
    }
}

impl TryFrom<stored::Passage> for Passage {
    type Error = Damaged;

    fn try_from(passage: stored::Passage) -> Result<Self, Damaged> {
        let sentence =
            |stored::Sentence { text, translation, clip }| Sentence { text, translation, clip: Clip::new(clip) };
        let paragraph = |stored::Paragraph { sentences }| sentences.into_iter().map(sentence).collect();
        Ok(Self {
            paragraphs: passage.paragraphs.into_iter().map(paragraph).collect(),
            glossary: try_each(passage.glossary)?,
            names: passage.names,
            speakers: passage.speakers,
        })
    }
}

impl From<&Gloss> for stored::Gloss {
    fn from(gloss: &Gloss) -> Self {
        let reading = stored::Reading {
            lemma: gloss.lemma.clone(),
            part_of_speech: stored::PartOfSpeech::from(gloss.part_of_speech).into(),
            meaning: gloss.meaning.clone(),
            forms: gloss.forms.iter().filter_map(stored_form).collect(),
        };
        Self { word: gloss.word.clone(), reading: Some(reading) }
    }
}

impl TryFrom<stored::Gloss> for Gloss {
    type Error = Damaged;

    fn try_from(gloss: stored::Gloss) -> Result<Self, Damaged> {
        let reading = required("reading", gloss.reading)?;
        Ok(Self {
            word: gloss.word,
            part_of_speech: reading.part_of_speech().try_into()?,
            lemma: reading.lemma,
            meaning: reading.meaning,
            forms: reading.forms.iter().filter_map(form).collect(),
        })
    }
}

/// `None` for a plain form, of which there is nothing to say.
fn stored_form(form: &Form) -> Option<stored::Form> {
    let blank = stored::Form::default();
    let of_kind = |kind: FormKind| stored::Form { kind: kind.into(), ..blank };
    Some(match *form {
        Form::Plain => return None,
        Form::Declined(case, gender) => stored::Form { case: case.wire(), gender: wire_or_zero(gender), ..blank },
        Form::Finite(tense, person) => stored::Form { tense: tense.wire(), person: person.wire(), ..blank },
        Form::Subjunctive(person) => stored::Form { person: person.wire(), ..of_kind(FormKind::Subjunctive) },
        Form::Imperative => of_kind(FormKind::Imperative),
        Form::Infinitive => of_kind(FormKind::Infinitive),
        Form::Participle => of_kind(FormKind::Participle),
        Form::Comparative => of_kind(FormKind::Comparative),
        Form::Superlative => of_kind(FormKind::Superlative),
        Form::SeparablePrefix => of_kind(FormKind::SeparablePrefix),
    })
}

fn form(form: &stored::Form) -> Option<Form> {
    Some(match form.kind() {
        FormKind::Unspecified => match Wire::from_wire(form.case) {
            Some(case) => Form::Declined(case, Wire::from_wire(form.gender)),
            None => Form::Finite(Wire::from_wire(form.tense)?, Wire::from_wire(form.person)?),
        },
        FormKind::Subjunctive => Form::Subjunctive(Wire::from_wire(form.person)?),
        FormKind::Imperative => Form::Imperative,
        FormKind::Infinitive => Form::Infinitive,
        FormKind::Participle => Form::Participle,
        FormKind::Comparative => Form::Comparative,
        FormKind::Superlative => Form::Superlative,
        FormKind::SeparablePrefix => Form::SeparablePrefix,
    })
}
