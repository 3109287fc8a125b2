//! The German for an English meaning, for every noun, verb and adjective of a level.

use std::collections::HashSet;
use std::sync::LazyLock;

use fallweise_german::diagnosis::{Answers, Appeal, Cause, CauseKind};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::reason::ReasonKind;
use fallweise_german::rule::RuleId;
use fallweise_german::{Bilingual, Level, Topic};

use super::draft::Draft;
use super::draft::{Form, GAP, Sentence};
use super::recipe::Recipe;
use super::source::Source;
use fallweise_german::reason::because;
use fallweise_german::wording::phrase;

const DISTRACTORS: usize = 3;
/// They join the words of a gloss, and say nothing about its meaning.
const FILLERS: [&str; 12] = ["to", "a", "an", "the", "of", "be", "for", "in", "on", "with", "one", "s"];

struct Word {
    id: &'static str,
    lemma: &'static str,
    /// With its article or its *sich*.
    shown: String,
    gloss: String,
    level: Level,
    topic: Option<Topic>,
}

/// Nouns, verbs and adjectives, each in the order of the alphabet.
static CLASSES: LazyLock<[Vec<Word>; 3]> = LazyLock::new(|| {
    let lexicon = Lexicon::get();
    let word = |id, lemma, shown, gloss, level| Word { id, lemma, shown, gloss, level, topic: None };
    let nouns = lexicon
        .nouns
        .values()
        .map(|n| Word { topic: n.topic, ..word(&n.id, &n.lemma, n.with_article(), n.gloss.clone(), n.level) });
    let verbs =
        lexicon.verbs.values().map(|v| word(&v.id, &v.infinitive, v.name(), format!("to {}", v.gloss), v.level));
    let adjectives =
        lexicon.adjectives.values().map(|a| word(&a.lemma, &a.lemma, a.lemma.clone(), a.gloss.clone(), a.level));
    [nouns.collect(), verbs.collect(), adjectives.collect()]
});

pub fn recipes(source: &Source) -> Vec<Recipe> {
    let all = CLASSES.iter().enumerate().flat_map(|(class, words)| (0..words.len()).map(move |index| (class, index)));
    let recipe = |(class, index): (usize, usize)| {
        let word = &CLASSES[class][index];
        (word.level == source.level).then(|| Recipe {
            frame: word.id.to_owned(),
            variant: ["noun", "verb", "adjective"][class].to_owned(),
            topic: word.topic,
            rule: Some(RuleId::meaning_of(word.id)),
            word_fact: None,
            draft: Box::new(move || draft(&CLASSES[class], index)),
        })
    };
    all.filter_map(recipe).collect()
}

fn senses(gloss: &str) -> HashSet<&str> {
    gloss
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty() && !FILLERS.contains(word))
        .collect()
}

/// Words that begin alike are easily confused, and seldom mean the same.
fn distractors(words: &[Word], index: usize) -> Vec<&Word> {
    let word = &words[index];
    let meant = senses(&word.gloss);
    // In a fixed order the key would always be the middle one of the alphabet, so the search leans to one side.
    let lean = (index % (DISTRACTORS + 1)) as isize;
    let is_fair = |other: &&Word| {
        let (own, others) = (word.lemma.to_lowercase(), other.lemma.to_lowercase());
        let is_akin = own.contains(&others) || others.contains(&own);
        other.level as u8 <= word.level as u8 + 1 && !is_akin && senses(&other.gloss).is_disjoint(&meant)
    };
    let around = |step: isize| {
        (1..words.len() as isize)
            .map(move |far| &words[(index as isize + step * far).rem_euclid(words.len() as isize) as usize])
    };
    let mut chosen: Vec<&Word> = Vec::new();
    for (step, total) in [(-1, lean as usize), (1, DISTRACTORS)] {
        for other in around(step).filter(is_fair) {
            if chosen.len() == total {
                break;
            }
            if chosen.iter().all(|known| known.shown != other.shown) {
                chosen.push(other);
            }
        }
    }
    chosen
}

fn draft(words: &[Word], index: usize) -> Draft {
    let word = &words[index];
    let gloss = |word: &Word| Bilingual { en: word.gloss.clone(), de: word.gloss.clone() };
    let mut answers = Answers::new([word.shown.clone()]);
    for other in distractors(words, index) {
        let cause = Cause { remark: Some(gloss(other)), ..CauseKind::OtherWord.of(&other.shown) };
        answers.foresee(&other.shown, vec![cause], Appeal::Typical);
    }
    Draft {
        form: Form::ChoiceOfWord(word.gloss.clone()),
        hints: vec![because(ReasonKind::HintWord)],
        reasons: vec![because(ReasonKind::WordMeaning).word(&word.shown).remark(&gloss(word))],
        ..Draft::new(phrase("task_word"), Sentence::fragment(GAP, &[&word.shown]), answers)
    }
}
