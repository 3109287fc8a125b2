//! A text with questions.

use anyhow::{Context, anyhow, bail, ensure};
use fallweise_german::glossary;
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleId;
use fallweise_practice::explanation::{Explanation, Solution};
use fallweise_practice::items::ReviewItems;
use fallweise_practice::question::Question;
use fallweise_practice::round::NewRound;
use fallweise_practice::setting::{Gloss, Passage, Sentence, Setting};
use fallweise_practice::shown::Heading;
use rand::Rng;
use serde::Deserialize;

use super::text_question::Format;
use crate::provenance::Provenance;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Text {
    pub form: Genre,
    /// One sentence a line, and a blank line between paragraphs.
    pub text: String,
    /// In English, line by line; may be empty.
    #[serde(default)]
    pub translation: String,
    #[serde(default)]
    pub names: Vec<String>,
    #[serde(default)]
    glossary: Vec<String>,
    question: Vec<QuestionEntry>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Genre {
    Message,
    Letter,
    Notice,
    Story,
    Article,
    Announcement,
    Voicemail,
    Dialogue,
    Interview,
    Discussion,
    Talk,
}

#[derive(Deserialize)]
struct QuestionEntry {
    /// Words from each sentence that holds the answer.
    evidence: Vec<String>,
    /// What a miss puts on the review schedule.
    review: RuleId,
    #[serde(flatten)]
    format: Format,
}

impl Text {
    pub(super) fn check(&self) -> anyhow::Result<()> {
        self.glossary()?;
        let is_line_by_line = self.translations().count() == self.sentences().count();
        ensure!(self.translation.is_empty() || is_line_by_line, "the translation needs one line for each sentence");
        for (number, entry) in (1..).zip(&self.question) {
            let evidence = self.evidence(entry).with_context(|| format!("question {number}"))?;
            ensure!(!evidence.is_empty(), "no evidence");
        }
        Ok(())
    }

    pub(super) fn question_count(&self) -> usize {
        self.question.len()
    }

    pub fn sentences(&self) -> impl Iterator<Item = &str> {
        self.text.lines().filter(|line| !line.is_empty())
    }

    fn translations(&self) -> impl Iterator<Item = &str> {
        self.translation.lines().filter(|line| !line.is_empty())
    }

    pub fn glossary(&self) -> anyhow::Result<Vec<Gloss>> {
        self.glossary.iter().map(|line| gloss(line)).collect()
    }

    pub(super) fn compose(&self, provenance: &Provenance, rng: &mut impl Rng) -> NewRound {
        let numbered = (1..).zip(&self.question);
        let questions = numbered.map(|(number, entry)| self.question(entry, provenance, number, rng)).collect();
        NewRound { setting: self.setting(), questions, shortest_way: None }
    }

    fn setting(&self) -> Setting {
        let mut setting = Setting::default();
        let mut paragraphs = Vec::new();
        let mut translations = self.translations();
        for paragraph in self.text.trim().split("\n\n") {
            let sentence = |line: &str| Sentence {
                text: line.to_owned(),
                translation: translations.next().unwrap_or_default().to_owned(),
                clip: setting.add_clip(line),
            };
            paragraphs.push(paragraph.lines().map(sentence).collect());
        }
        let glossary = self.glossary().unwrap_or_default();
        let passage = Passage { paragraphs, glossary, names: self.names.clone(), speakers: Vec::new() };
        Setting { passage: Some(passage), ..setting }
    }

    fn question(&self, entry: &QuestionEntry, provenance: &Provenance, number: usize, rng: &mut impl Rng) -> Question {
        let posed = entry.format.pose(rng);
        let solution = Solution { evidence: self.evidence(entry).unwrap_or_default(), ..Solution::of(posed.solution) };
        Question {
            id: provenance.question_id(number),
            heading: Heading::new(provenance.origin.clone(), posed.task),
            problem: posed.problem,
            explanation: Explanation { solution, hints: vec![because(ReasonKind::HintText)], ..Explanation::default() },
            items: ReviewItems { rule: None, word_fact: Some(entry.review.clone()) },
            branches: None,
        }
    }

    /// The numbers of the sentences that hold the answer, from 0.
    fn evidence(&self, entry: &QuestionEntry) -> anyhow::Result<Vec<u32>> {
        let mut numbers = Vec::new();
        for quote in &entry.evidence {
            let holders = (0..).zip(self.sentences()).filter(|(_, sentence)| sentence.contains(quote));
            match Vec::from_iter(holders)[..] {
                [(number, _)] => numbers.push(number),
                ref holders => bail!("{quote:?} stands in {} sentences", holders.len()),
            }
        }
        numbers.sort_unstable();
        numbers.dedup();
        Ok(numbers)
    }
}

fn gloss(line: &str) -> anyhow::Result<Gloss> {
    let (word, reading) = glossary::entry(line).map_err(|fault| anyhow!("{line}: {fault}"))?;
    Ok(Gloss {
        word,
        lemma: reading.lemma,
        part_of_speech: reading.part_of_speech,
        meaning: reading.gloss,
        forms: reading.forms,
    })
}
