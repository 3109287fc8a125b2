//! The German for an English meaning, for every noun, verb and adjective of a level.

use std::collections::HashSet;
use std::sync::LazyLock;

use fallweise_german::adjective::Adjective;
use fallweise_german::diagnosis::{Answers, Cause, CauseKind, Plausibility};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::noun::Noun;
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::RuleId;
use fallweise_german::verb::Verb;
use fallweise_german::wording::phrase;
use fallweise_german::{Bilingual, Level, Topic};

use super::draft::{AnswerFormat, Draft};
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};
use super::source::Source;

const DISTRACTORS: usize = 3;
/// They join the words of a gloss, and say nothing about its meaning.
const STOP_WORDS: [&str; 12] = ["to", "a", "an", "the", "of", "be", "for", "in", "on", "with", "one", "s"];

struct Word {
    id: &'static str,
    lemma: &'static str,
    /// With its article or its *sich*.
    shown: String,
    gloss: String,
    level: Level,
    topic: Option<Topic>,
}

/// The words of one part of speech, in the order of the alphabet.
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

pub fn recipes(source: &Source) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for class in CLASSES.iter() {
        for (index, word) in class.words.iter().enumerate() {
            if word.level == source.level {
                recipes.push(recipe(class, index));
            }
        }
    }
    recipes
}

fn recipe(class: &'static WordClass, index: usize) -> Recipe {
    let word = &class.words[index];
    let recipe = Recipe::new(word.id, class.name, move || draft(&class.words, index));
    Recipe { topic: word.topic, rule: Some(RuleId::meaning_of(word.id)), ..recipe }
}

/// The word's neighbours in the alphabet. Words that begin alike are easily confused, and seldom mean the same.
fn distractors(words: &[Word], index: usize) -> Vec<&Word> {
    let word = &words[index];
    // From the next word to the end of the alphabet, and on from its start.
    let others = words[index + 1..].iter().chain(&words[..index]);
    let candidates = others.filter(|other| is_fair_distractor(other, word));
    // The number of earlier words varies, or the key would always have the same place in the alphabet.
    let earlier_count = index % (DISTRACTORS + 1);
    let mut chosen = Vec::new();
    fill_up(&mut chosen, earlier_count, candidates.clone().rev());
    fill_up(&mut chosen, DISTRACTORS, candidates);
    chosen
}

/// Adds candidates until there are `total` words, no two of which look the same.
fn fill_up<'a>(chosen: &mut Vec<&'a Word>, total: usize, candidates: impl Iterator<Item = &'a Word>) {
    for candidate in candidates {
        if chosen.len() == total {
            break;
        }
        if chosen.iter().all(|known| known.shown != candidate.shown) {
            chosen.push(candidate);
        }
    }
}

/// It is at most one level harder, is not related like *Tisch* and *Schreibtisch*, and shares no meaning.
fn is_fair_distractor(other: &Word, word: &Word) -> bool {
    let is_within_reach = other.level as u8 <= word.level as u8 + 1;
    let lemma = word.lemma.to_lowercase();
    let other_lemma = other.lemma.to_lowercase();
    let is_related = lemma.contains(&other_lemma) || other_lemma.contains(&lemma);
    is_within_reach && !is_related && content_words(&other.gloss).is_disjoint(&content_words(&word.gloss))
}

pub fn content_words(gloss: &str) -> HashSet<&str> {
    gloss
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty() && !STOP_WORDS.contains(word))
        .collect()
}

fn draft(words: &[Word], index: usize) -> Draft {
    let word = &words[index];
    let gloss = |word: &Word| Bilingual { en: word.gloss.clone(), de: word.gloss.clone() };
    let mut answers = Answers::new([word.shown.clone()]);
    for other in distractors(words, index) {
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
