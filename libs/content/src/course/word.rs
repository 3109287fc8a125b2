//! A word or phrase that the course teaches, and its card.

use anyhow::{Context, bail};
use fallweise_german::adjective::Adjective;
use fallweise_german::lexicon::Lexicon;
use fallweise_german::noun::Noun;
use fallweise_german::rule::RuleId;
use fallweise_german::verb::Verb;
use fallweise_german::{Bilingual, Tense};
use fallweise_practice::card::{Translated, WordCard};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(try_from = "WordEntry")]
pub(super) struct CourseWord {
    pub headword: Headword,
    pub meaning: String,
    example: Translated,
    note: Option<Bilingual>,
}

pub(super) enum Headword {
    Noun(&'static Noun),
    Verb(&'static Verb),
    Adjective(&'static Adjective),
    Phrase(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WordEntry {
    noun: Option<String>,
    verb: Option<String>,
    adjective: Option<String>,
    phrase: Option<String>,
    meaning: Option<String>,
    example: Translated,
    note: Option<Bilingual>,
}

impl TryFrom<WordEntry> for CourseWord {
    type Error = anyhow::Error;

    fn try_from(entry: WordEntry) -> anyhow::Result<Self> {
        let lexicon = Lexicon::get();
        let adjective = |id: &str| lexicon.adjectives.get(id).or(lexicon.gradable_adverbs.get(id));
        let headword = match (entry.noun, entry.verb, entry.adjective, entry.phrase) {
            (Some(id), None, None, None) => Headword::Noun(lexicon.nouns.get(&id).context("unknown noun")?),
            (None, Some(id), None, None) => Headword::Verb(lexicon.verbs.get(&id).context("unknown verb")?),
            (None, None, Some(id), None) => Headword::Adjective(adjective(&id).context("unknown adjective")?),
            (None, None, None, Some(phrase)) => Headword::Phrase(phrase),
            _ => bail!("a word is one of noun, verb, adjective and phrase"),
        };
        let meaning = entry.meaning.or_else(|| headword.gloss()).context("a phrase needs a meaning")?;
        Ok(Self { headword, meaning, example: entry.example, note: entry.note })
    }
}

impl Headword {
    /// As the lexicon names it. A phrase is its own id.
    pub fn id(&self) -> &str {
        match self {
            Self::Noun(noun) => &noun.id,
            Self::Verb(verb) => &verb.id,
            Self::Adjective(adjective) => &adjective.lemma,
            Self::Phrase(phrase) => phrase,
        }
    }

    pub fn german(&self) -> String {
        match self {
            Self::Noun(noun) => noun.with_article(),
            Self::Verb(verb) => verb.name(),
            Self::Adjective(_) | Self::Phrase(_) => self.id().to_owned(),
        }
    }

    fn gloss(&self) -> Option<String> {
        match self {
            Self::Noun(noun) => Some(noun.gloss.clone()),
            Self::Verb(verb) => Some(format!("to {}", verb.gloss)),
            Self::Adjective(adjective) => Some(adjective.gloss.clone()),
            Self::Phrase(_) => None,
        }
    }
}

impl CourseWord {
    pub fn review_item(&self) -> RuleId {
        RuleId::meaning_of(self.headword.id())
    }

    /// A verb's card shows the perfect once the course has come to it.
    pub fn card(&self, knows_perfect: bool) -> WordCard {
        let mut card = WordCard {
            german: self.headword.german(),
            meaning: self.meaning.clone(),
            example: Some(self.example.clone()),
            note: self.note.clone(),
            ..WordCard::default()
        };
        match self.headword {
            Headword::Noun(noun) => {
                card.gender = Some(noun.gender());
                let plural = noun.plurals.first().filter(|_| noun.has_singular());
                card.forms.extend(plural.map(|plural| format!("die {plural}")));
            }
            Headword::Verb(verb) => {
                let has_unexpected_present = verb.changed_stem().is_some() || !verb.prefix().is_empty();
                card.forms.extend(verb.with_subject(Tense::Present).filter(|_| has_unexpected_present));
                card.forms.extend(verb.with_subject(Tense::PresentPerfect).filter(|_| knows_perfect && !verb.modal));
            }
            Headword::Adjective(_) | Headword::Phrase(_) => {}
        }
        card
    }
}
