//! Which words of one version of a sentence became which of another.

use fallweise_analysis::dictionary;

use crate::labels::{FUNCTION_WORDS, joined};
use crate::words::{is_capitalised, is_punctuation, with_small_initial};

const COST_OF_GAP: f32 = 1.0;
/// Where two words have swapped places, these make the verb the one that has moved, and above all the finite one.
const COST_OF_VERB_GAP: f32 = 0.95;
const COST_OF_FINITE_VERB_GAP: f32 = 0.9;
const COST_OF_OTHER_CASE: f32 = 0.01;
const COST_OF_OTHER_SPACING: f32 = 0.5;
const COST_OF_OTHER_FUNCTION_WORD: f32 = 1.4;
/// Less the likeness of the two words, which is at most 1.
const COST_OF_OTHER_WORD: f32 = 1.75;
const HELPING_VERBS: [&str; 9] = ["haben", "sein", "werden", "können", "müssen", "wollen", "sollen", "dürfen", "mögen"];

/// Indexes are of the old and of the new version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The two may be equal.
    Pair {
        old: usize,
        new: usize,
    },
    Delete {
        old: usize,
    },
    /// `before` is the old word that follows.
    Insert {
        before: usize,
        new: usize,
    },
    /// Two old words became one.
    Join {
        old: usize,
        new: usize,
    },
    /// One old word became two.
    Split {
        old: usize,
        new: usize,
    },
}

#[derive(Clone, Copy)]
struct Way {
    cost: f32,
    last_step: Option<Step>,
}

/// The cheapest steps from `old` to `new`.
pub fn align(old: &[String], new: &[String]) -> Vec<Step> {
    let old_gaps: Vec<f32> = old.iter().map(|word| gap_cost(word)).collect();
    let new_gaps: Vec<f32> = new.iter().map(|word| gap_cost(word)).collect();
    let mut best = vec![vec![Way { cost: f32::INFINITY, last_step: None }; new.len() + 1]; old.len() + 1];
    best[0][0].cost = 0.0;
    for at_old in 0..=old.len() {
        for at_new in 0..=new.len() {
            let so_far = best[at_old][at_new].cost;
            let mut offer = |step: Step, cost: f32| {
                let (old_count, new_count) = step.word_counts();
                let way = &mut best[at_old + old_count][at_new + new_count];
                if so_far + cost < way.cost {
                    *way = Way { cost: so_far + cost, last_step: Some(step) };
                }
            };
            if let (Some(old_word), Some(new_word)) = (old.get(at_old), new.get(at_new)) {
                offer(Step::Pair { old: at_old, new: at_new }, pair_cost(old_word, new_word));
                if is_joined_from(new_word, &old[at_old..]) {
                    offer(Step::Join { old: at_old, new: at_new }, COST_OF_OTHER_SPACING);
                }
                if is_joined_from(old_word, &new[at_new..]) {
                    offer(Step::Split { old: at_old, new: at_new }, COST_OF_OTHER_SPACING);
                }
            }
            if let Some(cost) = old_gaps.get(at_old) {
                offer(Step::Delete { old: at_old }, *cost);
            }
            if let Some(cost) = new_gaps.get(at_new) {
                offer(Step::Insert { before: at_old, new: at_new }, *cost);
            }
        }
    }
    steps_to_end(&best)
}

fn steps_to_end(best: &[Vec<Way>]) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut at_old = best.len() - 1;
    let mut at_new = best[0].len() - 1;
    while let Some(step) = best[at_old][at_new].last_step {
        let (old_count, new_count) = step.word_counts();
        at_old -= old_count;
        at_new -= new_count;
        steps.push(step);
    }
    steps.reverse();
    steps
}

impl Step {
    /// How many old and how many new words it covers.
    fn word_counts(self) -> (usize, usize) {
        match self {
            Self::Pair { .. } => (1, 1),
            Self::Delete { .. } => (1, 0),
            Self::Insert { .. } => (0, 1),
            Self::Join { .. } => (2, 1),
            Self::Split { .. } => (1, 2),
        }
    }
}

fn is_joined_from(word: &str, parts: &[String]) -> bool {
    let [first, second, ..] = parts else { return false };
    let extra_bytes = word.len().checked_sub(first.len() + second.len());
    let may_be = matches!(extra_bytes, Some(0 | 1)) && !is_punctuation(first) && !is_punctuation(second);
    may_be && joined(first, second).iter().any(|form| form.to_lowercase() == word.to_lowercase())
}

fn gap_cost(word: &str) -> f32 {
    let listed = dictionary::look_up(word);
    let is_non_finite = listed.is_infinitive() || listed.is_participle();
    let is_helping_verb = listed.finite_of().is_some_and(|verb| HELPING_VERBS.contains(&verb));
    if is_capitalised(word) || !(is_non_finite || listed.is_finite_verb()) {
        COST_OF_GAP
    } else if is_non_finite && !is_helping_verb {
        COST_OF_VERB_GAP
    } else {
        COST_OF_FINITE_VERB_GAP
    }
}

fn pair_cost(old: &str, new: &str) -> f32 {
    if old == new {
        return 0.0;
    }
    if is_punctuation(old) != is_punctuation(new) {
        return f32::INFINITY;
    }
    let old = with_small_initial(old);
    let new = with_small_initial(new);
    if old == new {
        return COST_OF_OTHER_CASE;
    }
    let cost = COST_OF_OTHER_WORD - strsim::normalized_levenshtein(&old, &new) as f32;
    let are_function_words = FUNCTION_WORDS.contains(&old.as_str()) && FUNCTION_WORDS.contains(&new.as_str());
    if are_function_words { cost.min(COST_OF_OTHER_FUNCTION_WORD) } else { cost }
}
