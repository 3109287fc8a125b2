//! The German for an English meaning, for every noun, verb and adjective of a level.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, LazyLock};

use anyhow::Context;
use fallweise_german::adjective::Adjective;
use fallweise_german::diagnosis::{Answers, Cause, CauseKind, Plausibility};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::noun::Noun;
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleId;
use fallweise_german::verb::Verb;
use fallweise_german::wording::phrase;
use fallweise_german::{Bilingual, Level, Topic};

use super::difficulty;
use super::draft::{AnswerFormat, Draft};
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};
use super::source::{Fields, Source};

const DISTRACTORS: usize = 3;
/// They join or qualify the words of a gloss, and do not make two words synonyms.
const STOP_WORDS: [&str; 16] = [
    "to",
    "a",
    "an",
    "the",
    "of",
    "be",
    "for",
    "in",
    "on",
    "with",
    "one",
    "s",
    "male",
    "female",
    "colloquial",
    "formal",
];

struct Word {
    id: &'static str,
    lemma: &'static str,
    /// With its article or its *sich*.
    shown: String,
    gloss: String,
    level: Level,
    topic: Option<Topic>,
}

/// The words of one part of speech, in the order of their ids.
struct WordClass {
    name: &'static str,
    words: Vec<Word>,
}

static CLASSES: LazyLock<[WordClass; 3]> = LazyLock::new(|| {
    let lexicon = Lexicon::get();
    [
        WordClass { name: "noun", words: lexicon.nouns.values().map(Word::of_noun).collect() },
        WordClass { name: "verb", words: lexicon.verbs.values().map(Word::of_verb).collect() },
        WordClass { name: "adjective", words: lexicon.adjectives.values().map(Word::of_adjective).collect() },
    ]
});

impl Word {
    fn is_cognate(&self) -> bool {
        difficulty::is_cognate(self.lemma, &self.gloss)
    }

    fn of_noun(noun: &'static Noun) -> Self {
        Self {
            id: &noun.id,
            lemma: &noun.lemma,
            shown: noun.with_article(),
            gloss: noun.gloss.clone(),
            level: noun.level,
            topic: noun.topic,
        }
    }

    fn of_verb(verb: &'static Verb) -> Self {
        Self {
            id: &verb.id,
            lemma: &verb.infinitive,
            shown: verb.name(),
            gloss: format!("to {}", verb.gloss),
            level: verb.level,
            topic: None,
        }
    }

    fn of_adjective(adjective: &'static Adjective) -> Self {
        Self {
            id: &adjective.lemma,
            lemma: &adjective.lemma,
            shown: adjective.lemma.clone(),
            gloss: adjective.gloss.clone(),
            level: adjective.level,
            topic: None,
        }
    }
}

/// The words that are near a word in meaning, itself among them.
type Field = Arc<[&'static Word]>;

pub fn recipes(source: &Source) -> anyhow::Result<Vec<Recipe>> {
    let Fields { nouns, verbs, adjectives } = source.fields;
    let mut recipes = Vec::new();
    for (class, listed) in CLASSES.iter().zip([nouns, verbs, adjectives]) {
        let fields = class.fields_by_word(listed)?;
        for (index, word) in class.words.iter().enumerate().filter(|(_, word)| word.level == source.level) {
            recipes.push(recipe(class, index, fields.get(word.id).cloned().unwrap_or_default()));
        }
    }
    Ok(recipes)
}

impl WordClass {
    fn fields_by_word(
        &'static self,
        listed: &HashMap<String, Vec<String>>,
    ) -> anyhow::Result<HashMap<&'static str, Field>> {
        let mut fields = HashMap::new();
        for ids in listed.values() {
            let field: Field = ids.iter().map(|id| self.word(id)).collect::<anyhow::Result<_>>()?;
            fields.extend(field.iter().map(|word| (word.id, field.clone())));
        }
        Ok(fields)
    }

    fn word(&self, id: &str) -> anyhow::Result<&Word> {
        let index = self.words.binary_search_by_key(&id, |word| word.id).ok();
        Ok(&self.words[index.with_context(|| format!("a field has the unknown {} {id}", self.name))?])
    }
}

fn recipe(class: &'static WordClass, index: usize, field: Field) -> Recipe {
    let word = &class.words[index];
    let recipe = Recipe::new(word.id, class.name, move || draft(word, &distractors(&class.words, index, &field)));
    Recipe { topic: word.topic, rule: Some(RuleId::meaning_of(word.id)), is_too_easy: word.is_cognate(), ..recipe }
}

/// Those of the word's field. If they are too few, words of its topic and level fill up.
fn distractors<'a>(words: &'a [Word], index: usize, field: &[&'a Word]) -> Vec<&'a Word> {
    let word = &words[index];
    let mut chosen: Vec<&Word> = field.iter().copied().filter(|other| is_fair_distractor(other, word)).collect();
    // Starting far away in the alphabet keeps its neighbours out.
    let far_away = words.iter().cycle().skip(index + words.len() / 2).take(words.len());
    let mut alike = far_away.filter(|other| other.topic == word.topic && other.level == word.level);
    while chosen.len() < DISTRACTORS {
        let is_new = |other: &Word| chosen.iter().all(|known| known.shown != other.shown);
        let Some(next) = alike.find(|other| is_new(other) && is_fair_distractor(other, word)) else { break };
        chosen.push(next);
    }
    chosen
}

/// It is at most one level harder, is not related like *Tisch* and *Schreibtisch*, shares no meaning, and cannot be
/// ruled out by its English look.
fn is_fair_distractor(other: &Word, word: &Word) -> bool {
    let is_within_reach = other.level as u8 <= word.level as u8 + 1;
    let lemma = word.lemma.to_lowercase();
    let other_lemma = other.lemma.to_lowercase();
    let is_related = lemma.contains(&other_lemma) || other_lemma.contains(&lemma);
    let shares_meaning = !content_words(&other.gloss).is_disjoint(&content_words(&word.gloss));
    is_within_reach && !is_related && !shares_meaning && !other.is_cognate()
}

pub fn content_words(gloss: &str) -> HashSet<&str> {
    gloss
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty() && !STOP_WORDS.contains(word))
        .collect()
}

fn draft(word: &Word, distractors: &[&Word]) -> Draft {
    let gloss = |word: &Word| Bilingual { en: word.gloss.clone(), de: word.gloss.clone() };
    let mut answers = Answers::new([word.shown.clone()]);
    for other in distractors {
        let cause = Cause { remark: Some(gloss(other)), ..CauseKind::OtherWord.of(&other.shown) };
        answers.foresee(&other.shown, vec![cause], Plausibility::Typical);
    }
    Draft {
        format: AnswerFormat::ChoiceOfWord(word.gloss.clone()),
        hints: vec![because(ReasonKind::HintWord)],
        reasons: vec![because(ReasonKind::WordMeaning).word(&word.shown).remark(&gloss(word))],
        ..Draft::new(phrase("task_word"), Sentence::fragment(GAP, &[&word.shown]), answers)
    }
}
