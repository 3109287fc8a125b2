//! A recording with questions: a text whose paragraphs are spoken by several voices.

use anyhow::{Context, ensure};
use fallweise_german::Level;
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::wording::phrase;
use fallweise_practice::round::NewRound;
use fallweise_practice::setting::{self, Clip, MAX_CLIP_CHARACTERS, Setting, Voice};
use fallweise_practice::shown::Origin;
use rand::Rng;
use serde::Deserialize;

use super::text::Text;
use crate::provenance::Provenance;

pub struct Recording {
    /// Without the speakers' names.
    pub script: Text,
    /// One for each paragraph.
    turns: Vec<Speaker>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Speaker {
    name: String,
    #[serde(with = "VoiceName")]
    voice: Voice,
}

#[derive(Deserialize)]
#[serde(remote = "Voice", rename_all = "kebab-case")]
enum VoiceName {
    Man,
    Woman,
    SecondMan,
    SecondWoman,
}

impl Recording {
    /// The fields of a text, and `speakers`. Each paragraph begins with `Name: `.
    pub(crate) fn parse(mut fields: toml::Table) -> anyhow::Result<Self> {
        let speakers: Vec<Speaker> = fields.remove("speakers").context("it has no speakers")?.try_into()?;
        let has_own_voice =
            |speaker: &Speaker| speakers.iter().filter(|other| other.voice == speaker.voice).count() == 1;
        ensure!(speakers.iter().all(has_own_voice), "two speakers share a voice");
        let mut script: Text = fields.try_into()?;
        let mut turns = Vec::new();
        let mut paragraphs = Vec::new();
        for paragraph in script.text.trim().split("\n\n") {
            let (name, spoken) = paragraph.split_once(": ").with_context(|| format!("nobody says {paragraph:?}"))?;
            let speaker = speakers.iter().find(|speaker| speaker.name == name);
            turns.push(speaker.with_context(|| format!("{name} is not among the speakers"))?.clone());
            paragraphs.push(spoken);
        }
        script.text = paragraphs.join("\n\n");
        let can_be_spoken = script.sentences().all(|line| line.chars().count() <= MAX_CLIP_CHARACTERS);
        ensure!(can_be_spoken, "a line is too long to be spoken");
        Ok(Self { script, turns })
    }

    pub(super) fn compose(&self, provenance: &Provenance, rng: &mut impl Rng) -> NewRound {
        let mut round = self.script.compose(provenance, rng);
        for question in &mut round.questions {
            question.explanation.hints = vec![because(ReasonKind::Remark).remark(&phrase("hint_recording"))];
        }
        let mut passage = round.setting.passage.unwrap_or_default();
        passage.speakers = self.turns.iter().map(|speaker| speaker.name.clone()).collect();
        let mut clips = Vec::new();
        let mut voices = Vec::new();
        // Each sentence gets a clip of its own, since two people may both say *Ja*.
        for (sentences, speaker) in passage.paragraphs.iter_mut().zip(&self.turns) {
            for sentence in sentences {
                clips.push(sentence.text.clone());
                voices.push(speaker.voice);
                sentence.clip = Clip::new(clips.len() as u32);
            }
        }
        let recording = setting::Recording { voices, pace_percent: pace_percent(&provenance.origin) };
        let setting = Setting { passage: Some(passage), clips, recording: Some(recording), ..Setting::default() };
        NewRound { setting, ..round }
    }
}

fn pace_percent(origin: &Origin) -> u32 {
    let Origin::Exercise { level, .. } = origin else { return 100 };
    match level {
        Level::A1 => 85,
        Level::A2 => 92,
        Level::B1 => 100,
        Level::B2 => 110,
        Level::C1 => 118,
    }
}
