//! Makes the examples that the model learns from, in the order in which it is to see them.

mod faults;
mod labelling;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use self::faults::{Habits, with_typical_mistake};
use self::labelling::label;
use crate::clues::{self, CluedWord};
use crate::labels::{CHANGES, INSERTIONS};
use crate::speller::Speller;
use crate::words;

const SEED: u64 = 1;
/// Longer sentences are rare, and cost the most.
const MAX_WORDS: usize = 64;
/// How many mistakes a made-up example has, each entry being as likely as the next.
const MISTAKE_COUNTS: [usize; 10] = [0, 0, 0, 1, 1, 1, 1, 2, 2, 3];
/// The share of made-up mistakes that repeat a real learner's, in place of following a rule.
const SHARE_OF_HABITS: f64 = 0.2;
const SHARE_MENDED_IN_PARTLY_CORRECTED: f64 = 0.35;

/// A learner's sentence, with its correction.
#[derive(Deserialize)]
pub struct Corrected {
    text: String,
    corrected: String,
    edits: Vec<GoldEdit>,
}

#[derive(Deserialize)]
struct GoldEdit {
    span: [usize; 2],
    to: String,
}

pub struct Sources {
    pub learners: Vec<Corrected>,
    /// Right sentences of the kind that learners try to write.
    pub everyday: Vec<String>,
    /// Right sentences from public texts.
    pub public: Vec<String>,
}

/// Changes and insertions are given by their numbers.
#[derive(Serialize)]
pub struct Example {
    words: Vec<CluedWord>,
    changes: Vec<usize>,
    insertions: Vec<usize>,
}

struct Pair {
    faulty: Vec<String>,
    right: Vec<String>,
}

/// How many examples of each source a stage has, as a multiple of the source's size.
struct Stage {
    as_written: f64,
    partly_corrected: f64,
    corrected: f64,
    /// Corrected sentences with made-up mistakes.
    spoilt_again: f64,
    everyday: f64,
    public: f64,
}

/// Made-up mistakes come first, and real ones last.
const STAGES: [Stage; 3] = [
    Stage { as_written: 0.0, partly_corrected: 1.0, corrected: 0.0, spoilt_again: 0.3, everyday: 2.5, public: 0.25 },
    Stage { as_written: 0.35, partly_corrected: 0.0, corrected: 0.1, spoilt_again: 0.07, everyday: 0.5, public: 0.05 },
    Stage { as_written: 1.0, partly_corrected: 0.3, corrected: 0.5, spoilt_again: 0.0, everyday: 1.5, public: 0.08 },
];

/// The stages, each shuffled.
pub fn examples(sources: &Sources, speller: &Speller) -> Vec<Vec<Example>> {
    let mut habits = Habits::default();
    for Pair { faulty, right } in sources.learners.iter().map(as_written) {
        habits.learn(&faulty, &right, &label(&faulty, &right, speller));
    }
    let mut maker = Maker { sources, habits, rng: StdRng::seed_from_u64(SEED) };
    let fits = |pair: &Pair| (1..=MAX_WORDS).contains(&pair.faulty.len());
    let stage_examples =
        |stage| maker.pairs(stage).into_iter().filter(fits).map(|pair| example(&pair, speller)).collect();
    STAGES.iter().map(stage_examples).collect()
}

/// For sentences that are held out from training.
pub fn example_as_written(sentence: &Corrected, speller: &Speller) -> Example {
    example(&as_written(sentence), speller)
}

fn as_written(sentence: &Corrected) -> Pair {
    Pair { faulty: words::texts(&sentence.text), right: words::texts(&sentence.corrected) }
}

fn example(Pair { faulty, right }: &Pair, speller: &Speller) -> Example {
    let labels = label(faulty, right, speller);
    Example {
        words: clues::of(faulty, speller),
        changes: labels.changes.iter().map(|change| number_in(&CHANGES, change)).collect(),
        insertions: labels.insertions.iter().map(|insertion| number_in(&INSERTIONS, insertion)).collect(),
    }
}

fn number_in<T: PartialEq>(labels: &[T], label: &T) -> usize {
    labels.iter().position(|listed| listed == label).expect("every label is listed")
}

struct Maker<'a> {
    sources: &'a Sources,
    habits: Habits,
    rng: StdRng,
}

impl Maker<'_> {
    fn pairs(&mut self, stage: &Stage) -> Vec<Pair> {
        let Sources { learners, everyday, public } = self.sources;
        let mut pairs: Vec<Pair> = self.sample(learners, stage.as_written).into_iter().map(as_written).collect();
        for sentence in self.sample(learners, stage.partly_corrected) {
            pairs.push(Pair { faulty: words::texts(&self.partly_corrected(sentence)), ..as_written(sentence) });
        }
        for sentence in self.sample(learners, stage.corrected) {
            let right = words::texts(&sentence.corrected);
            pairs.push(Pair { faulty: right.clone(), right });
        }
        let mut right_texts: Vec<&String> =
            self.sample(learners, stage.spoilt_again).into_iter().map(|sentence| &sentence.corrected).collect();
        right_texts.extend(self.sample(everyday, stage.everyday));
        right_texts.extend(self.sample(public, stage.public));
        pairs.extend(right_texts.into_iter().map(|text| self.spoilt(words::texts(text))));
        pairs.shuffle(&mut self.rng);
        pairs
    }

    /// Each item as often as the whole part of `multiple` says, and some of them once more.
    fn sample<'a, T>(&mut self, items: &'a [T], multiple: f64) -> Vec<&'a T> {
        let mut shuffled: Vec<&T> = items.iter().collect();
        shuffled.shuffle(&mut self.rng);
        shuffled.into_iter().cycle().take((items.len() as f64 * multiple) as usize).collect()
    }

    /// With some of its mistakes mended, as a sentence is between two passes of the proofreader.
    fn partly_corrected(&mut self, sentence: &Corrected) -> String {
        let mut letters: Vec<char> = sentence.text.chars().collect();
        for GoldEdit { span: [start, end], to } in sentence.edits.iter().rev() {
            // Where a word is taken out here and put in there, half of that is no sentence that anyone wrote.
            let is_whole_by_itself = (start < end && !to.is_empty()) || to == ",";
            if is_whole_by_itself && self.rng.random_bool(SHARE_MENDED_IN_PARTLY_CORRECTED) {
                letters.splice(*start..*end, format!(" {to} ").chars());
            }
        }
        letters.into_iter().collect()
    }

    fn spoilt(&mut self, right: Vec<String>) -> Pair {
        let mut faulty = right.clone();
        for _ in 0..*MISTAKE_COUNTS.choose(&mut self.rng).expect("there are counts") {
            if faulty.is_empty() {
                break;
            }
            faulty = if self.rng.random_bool(SHARE_OF_HABITS) {
                self.habits.with_mistake(faulty, &mut self.rng)
            } else {
                with_typical_mistake(faulty, &mut self.rng)
            };
        }
        Pair { faulty, right }
    }
}
